import { entryOf, type Manifest, type ManifestEntry, type ManifestSource } from "../dbt/manifest.ts";
import { isForeign } from "./relations.ts";

/**
 * How a node holds data. A `table` keeps what it was built with. A `view` or function reads its parents whenever it is
 * read itself. A `custom` materialization may be either. A `check` is a test.
 */
export type Form = "source" | "table" | "view" | "custom" | "check" | "ephemeral";

const MATERIALIZATIONS: ReadonlyMap<unknown, Form> = new Map([
  ["table", "table"],
  ["incremental", "table"],
  ["view", "view"],
  ["ephemeral", "ephemeral"],
]);

/** Undefined for what builds nothing, such as an exposure. */
export function formOf(entry: ManifestEntry): Form | undefined {
  const { resource_type, config } = entry;
  if (isForeign(entry)) return "source";
  if (resource_type === "model") return MATERIALIZATIONS.get(config.materialized) ?? "custom";
  if (resource_type === "seed" || resource_type === "snapshot") return "table";
  if (resource_type === "test" || resource_type === "unit_test") return "check";
  if (resource_type === "function") return "view";
  return resource_type === "source" ? "source" : undefined;
}

export function parentsOf(manifest: Manifest, entry: ManifestEntry): ManifestEntry[] {
  return [...new Set(entry.depends_on?.nodes)].flatMap((id) => entryOf(manifest, id) ?? []);
}

/** Those of the listed ids that the command would run. dbt runs a unit test only together with its model. */
export function runnableIds(manifest: Manifest, listed: readonly string[], command: "build" | "run"): string[] {
  const all = new Set(listed);
  return listed.filter((id) => {
    const entry = entryOf(manifest, id);
    const form = entry && formOf(entry);
    if (entry === undefined || form === undefined || form === "source" || form === "ephemeral") return false;
    if (command === "run") return entry.resource_type === "model";
    return entry.resource_type !== "unit_test" || all.has(entry.depends_on?.nodes?.[0] ?? "");
  });
}

/** These nodes and all that they read, parents first. The walk ends at tables that are not among them. */
export function scopeOf(manifest: Manifest, ids: readonly string[]): ManifestEntry[] {
  const selected = new Set(ids);
  const seen = new Set<ManifestEntry>();
  const ordered: ManifestEntry[] = [];
  const stack = ids.flatMap((id) => entryOf(manifest, id) ?? []).map((entry) => ({ entry, parentsDone: false }));
  stack.reverse();
  for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
    const { entry, parentsDone } = top;
    if (parentsDone) ordered.push(entry);
    if (seen.has(entry)) continue;
    seen.add(entry);
    stack.push({ entry, parentsDone: true });
    if (formOf(entry) === "table" && !selected.has(entry.unique_id)) continue;
    for (const parent of parentsOf(manifest, entry).reverse()) stack.push({ entry: parent, parentsDone: false });
  }
  return ordered;
}

/** The sources that building these nodes reads, also through views and ephemeral models that are not among them. */
export function sourcesRead(manifest: Manifest, ids: readonly string[]): ManifestSource[] {
  return scopeOf(manifest, ids).flatMap((entry) => manifest.sources[entry.unique_id] ?? []);
}
