import type { ManifestEntry } from "../../dbt/manifest.ts";
import { isMapping } from "../../project/yaml-file.ts";

/** Fields that vary between runs, are compared another way, or repeat another field. */
const IGNORED = new Set(
  `unique_id name resource_type package_name fqn path original_file_path patch_path build_path root_path created_at
  checksum raw_code compiled compiled_code compiled_path extra_ctes extra_ctes_injected depends_on refs sources metrics
  functions language doc_blocks config config_call_dict unrendered_config unrendered_config_call_dict unrendered_database
  unrendered_schema database schema alias identifier relation_name source_name primary_key contract index attached_node
  file_key_name test_metadata column_name compiled_body node_relation metadata generated_sql_file`.split(/\s+/),
);
/** The relation's name holds these. */
const NAMING_CONFIG = ["database", "schema", "alias"];
/** At any depth. */
const DERIVED = new Set(["doc_blocks", "checksum", "compiled_body"]);

export interface Settings {
  readonly settings: Map<string, string>;
  readonly stated: string[];
}

/** A node's config and properties as one flat list. Leaving fields out, not picking them, also covers those of a newer dbt. */
export function readSettings(entry: ManifestEntry, clean: (text: string) => string): Settings {
  const config = omit(entry.config ?? {}, (key) => NAMING_CONFIG.includes(key));
  const properties = omit(entry, (key) => IGNORED.has(key) || key in config);
  const { kwargs } = Object(entry.test_metadata);
  const fields = {
    ...properties,
    ...config,
    columns: isMapping(entry.columns) ? mapValues(entry.columns, columnSettings) : undefined,
    arguments: isMapping(kwargs) ? omit(kwargs, (key) => key === "model" || key === "column_name") : undefined,
    relation: entry.resource_type === "test" ? config.store_failures && entry.schema : entry.relation_name,
    reads: entry.resource_type === "exposure" ? entry.depends_on?.nodes?.toSorted() : undefined,
  };
  const settings = new Map(flatten(fields, []).map(([name, value]) => [clean(name), clean(value)]));

  const written = Object.keys(Object(entry.unrendered_config)).map((key) => key.replace(/_hook$/, "-hook"));
  const hasCode = "raw_code" in entry;
  const isStated = (key: string): boolean =>
    written.includes(key) || key === "arguments" || (!hasCode && !(key in config));
  return { settings, stated: [...settings.keys()].filter((name) => isStated(name.split(".")[0] ?? "")) };
}

/** A column with nothing but a name has to show too. */
function columnSettings(column: unknown): unknown {
  const { name: _name, config, ...rest } = Object(column);
  return flatten({ ...rest, ...config }, []).length > 0 ? { ...rest, ...config } : { listed: true };
}

/** Each value that is not empty, by its dotted path. */
export function flatten(value: unknown, path: readonly string[]): [string, string][] {
  if (isMapping(value)) {
    return Object.entries(value).flatMap(([key, item]) => (DERIVED.has(key) ? [] : flatten(item, [...path, key])));
  }
  if (value === undefined || value === null || value === "") return [];
  const name = path.join(".");
  if (!Array.isArray(value)) return [[name, String(value)]];
  if (value.length === 0) return [];
  if (!value.some(isMapping)) return [[name, JSON.stringify(value)]];
  return value.flatMap((item, index) => flatten(item, [...path, String(index + 1)]));
}

function omit(mapping: object, isOmitted: (key: string) => boolean): Record<string, unknown> {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !isOmitted(key)));
}

function mapValues(mapping: object, change: (value: unknown) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value)]));
}
