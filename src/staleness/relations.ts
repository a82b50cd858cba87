import type { ManifestEntry } from "../dbt/manifest.ts";
import type { Mapping } from "../project/yaml-file.ts";

/** A model of another project, which a plugin such as dbt-loom adds. dbt never builds it, so it counts as a source. */
export function isForeign({ resource_type, original_file_path, path }: ManifestEntry): boolean {
  return resource_type === "model" && !original_file_path && !path;
}

/** The view with a model's plain name that a build of its latest version leaves. `flags` are the project's. */
export function pointerOf(node: ManifestEntry, flags: Mapping): string | undefined {
  const { enabled, alias } = Object(node.config.latest_version_pointer);
  const isLatest = node.version != null && String(node.version) === String(node.latest_version);
  if (!isLatest || !(enabled ?? flags.latest_version_pointer_enabled_by_default)) return undefined;
  const [relation, own] = [String(node.relation_name), String(node.alias)];
  const at = relation.lastIndexOf(own);
  return at < 0 ? undefined : relation.slice(0, at) + (alias?.trim() || node.name) + relation.slice(at + own.length);
}
