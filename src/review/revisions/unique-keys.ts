import type { Manifest, ManifestNode } from "../../dbt/manifest.ts";

/** Each set of columns that may tell a node's rows apart: its `unique_key`, its primary key, or what a test holds unique. */
export function candidateKeys(node: ManifestNode, manifest: Manifest): string[][] {
  const isPrimary = (constraint: unknown): boolean => Object(constraint).type === "primary_key";
  const tests = (manifest.child_map[node.unique_id] ?? [])
    .flatMap((id) => manifest.nodes[id] ?? [])
    // A source's tests are attached to nothing.
    .filter((test) => (test.attached_node ?? test.depends_on?.nodes?.at(-1)) === node.unique_id && !test.config.where);
  const candidates = [
    node.config.unique_key,
    [node.constraints]
      .flat()
      .filter(isPrimary)
      .flatMap((constraint) => Object(constraint).columns),
    Object.values(node.columns).flatMap(({ name, constraints }) => (constraints?.some(isPrimary) ? [name] : [])),
    ...tests.map(({ test_metadata }) => test_metadata?.name === "unique" && test_metadata.kwargs.column_name),
    ...tests.map(({ test_metadata }) => test_metadata?.kwargs.combination_of_columns),
  ];
  const keys = candidates.map((key) =>
    [key].flat().flatMap((name) => (typeof name === "string" ? name.split(",") : [])),
  );
  const plain = keys
    .filter((key) => key.length > 0)
    .map((key) => key.map((name) => name.trim().replace(/^["`]|["`]$/g, "")));
  return [...new Map(plain.map((key) => [String(key).toLowerCase(), key])).values()];
}
