import type { Manifest, ManifestEntry } from "../dbt/manifest.ts";

const SECTIONS = "sources nodes functions unit_tests semantic_models metrics saved_queries exposures".split(" ");

/** All that can read or be read, by unique id. */
export function entriesOf(manifest: Manifest): Map<string, ManifestEntry> {
  const entries = SECTIONS.flatMap((section) => Object.entries<ManifestEntry>(Object(manifest)[section] ?? {}));
  // dbt's own order is that of the file system.
  return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function parentsOf(entry: ManifestEntry | undefined): readonly string[] {
  return entry?.depends_on?.nodes ?? [];
}

/** Whether its code is a query that a build runs. The tests of a disabled model stay in the manifest. */
export function isBuiltFromCode({ resource_type, raw_code, config }: ManifestEntry): boolean {
  return ["model", "snapshot", "test"].includes(resource_type) && Boolean(raw_code) && config.enabled !== false;
}
