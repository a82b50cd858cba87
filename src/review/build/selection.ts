import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryOf, type ManifestEntry, type ManifestNode } from "../../dbt/manifest.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { exactSelection } from "../../dbt/selection.ts";
import { failOnErrors } from "../../diagnostics/diagnostic.ts";
import { isTest } from "../review.ts";
import { checkSchemas, checkStorage } from "./destinations.ts";
import type { BuildTarget } from "./target.ts";

const BUILT_KINDS = ["model", "seed", "snapshot", "test", "unit_test", "function"];

/** These nodes with their tests, and what they cannot take from production. Throws where any destination is unsafe. */
export function selectForBuild(target: BuildTarget, wanted: readonly string[]): ManifestEntry[] {
  const { dbt, manifest, production } = target;
  const kindOf = (id: string): string => entryOf(manifest, id)?.resource_type ?? "";
  // Production has no table to read for a node that only the build target enables.
  const onlyHere = (id: string): boolean => id in manifest.nodes && !(id in production.manifests[0].nodes);
  const ids = new Set(wanted);
  for (const id of wanted) for (const child of manifest.child_map[id] ?? []) if (isTest(kindOf(child))) ids.add(child);
  for (const id of ids) {
    const parents = manifest.parent_map[id] ?? [];
    // dbt runs a unit test only with its model.
    const needed = kindOf(id) === "unit_test" ? parents.slice(0, 1) : parents.filter(onlyHere);
    for (const other of [...needed, ...referencedBy(manifest.nodes[id], target)]) ids.add(other);
  }
  const entries = [...ids]
    .filter((id) => BUILT_KINDS.includes(kindOf(id)))
    .flatMap((id) => entryOf(manifest, id) ?? []);
  failOnErrors([
    ...checkSchemas(dbt, manifest, target.schema, production),
    ...checkStorage(dbt, nodesIn(target, entries), production),
  ]);
  return entries;
}

export function nodesIn({ manifest }: BuildTarget, entries: readonly ManifestEntry[]): ManifestNode[] {
  return entries.flatMap(({ unique_id }) => manifest.nodes[unique_id] ?? []);
}

export function foreignKeysOf({ constraints, columns }: ManifestNode): { readonly to?: string | null }[] {
  return [constraints ?? [], ...Object.values(columns).map((column) => column.constraints ?? [])]
    .flat()
    .map((constraint) => Object(constraint))
    .filter(({ type }) => type === "foreign_key");
}

/** A foreign key to production's table would keep production from replacing it, so the review builds its own. */
export function referencedBy(node: ManifestNode | undefined, { manifest }: BuildTarget): string[] {
  const words = node ? foreignKeysOf(node).flatMap(({ to }) => to?.match(/\w+/g) ?? []) : [];
  return (node?.depends_on?.nodes ?? []).filter((id) => words.includes(manifest.nodes[id]?.name ?? ""));
}

/** dbt's command line for one or more nodes, without `--state`. */
export function buildArgs({ dbt, manifest }: BuildTarget, entries: readonly ManifestEntry[]): string[] {
  const selection = exactSelection(entries as [ManifestEntry, ...ManifestEntry[]], dbt.version, manifest);
  // Without --favor-state, what an earlier commit left in the schema would count.
  return ["build", "--defer", "--favor-state", "--no-fail-fast", "--write-json", ...selection];
}

/** The flags that defer to production for all but `own`. dbt defers even a selected node while it has no relation. */
export function stateFlags({ production }: BuildTarget, own: ReadonlySet<string>): string[] {
  const [manifest] = production.manifests;
  const nodes = Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => !own.has(id)));
  const dir = makeScratchDir("state");
  writeFileSync(join(dir, "manifest.json"), JSON.stringify({ ...manifest, nodes }));
  return ["--state", dir, "--defer-state", dir];
}
