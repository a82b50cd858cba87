import { labelOf, type ManifestEntry } from "../dbt/manifest.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { isMapping, type Mapping } from "../project/yaml-file.ts";
import type { DataMethod, LoadTime } from "./probe/readings.ts";

const KEYS = ["always_build", "ignore_clock", "new_data", "pure_functions", "declared_inputs_only", "safe_in_review"];
const METHODS = ["auto", "checksum", "loaded_at", "always", "never"];

export type NewData = DataMethod | { readonly by: "always" | "never" };

/** What `meta.dbt_ts` says about a node or source. */
export interface NodeSettings {
  readonly alwaysBuild: boolean;
  readonly ignoreClock: boolean;
  readonly newData: NewData;
  /** Functions whose result is vouched to follow from their arguments alone. Ask `vouchesFor`. */
  readonly pureFunctions: readonly string[];
  /** It is vouched to read nothing but its `ref()` and `source()` parents, whatever it calls or asks while compiling. */
  readonly declaredInputsOnly: boolean;
  /** It is vouched to leave production alone when a review builds it, whatever it runs. */
  readonly safeInReview: boolean;
}

/** `key` is the one under `meta.dbt_ts` that is wrong, where it is not the whole. */
export type Complain = (entry: ManifestEntry, cause: string, fix: string, key?: string) => void;

export function settingsOf(entry: ManifestEntry, complain: Complain): NodeSettings {
  const wrong = (what: string, fix: string, key?: string): void =>
    complain(entry, `${labelOf(entry)}: meta.dbt_ts${what}.`, fix, key);
  const layers = [entry.source_meta, entry.config.meta, entry.meta].flatMap((meta) => Object(meta).dbt_ts ?? []);
  if (!layers.every(isMapping)) wrong(" is not a mapping", "Write it as dbt_ts: { always_build: true }.");
  const written: Mapping = Object.assign({}, ...layers.filter(isMapping));
  for (const key of Object.keys(written))
    if (!KEYS.includes(key)) wrong(` has no key "${key}"`, suggestName(key, KEYS), key);

  function flag(key: string): boolean {
    // Jinja in YAML gives text.
    const text = String(written[key] ?? false).toLowerCase();
    if (text !== "true" && text !== "false")
      wrong(`.${key} is ${JSON.stringify(written[key])}`, "Write true or false.", key);
    return text === "true";
  }

  function newData(): NewData {
    const value = written.new_data ?? "auto";
    if (isMapping(value) && typeof value.query === "string" && value.query.trim() && Object.keys(value).length === 1) {
      return { by: "query", query: value.query };
    }
    if (value === "auto" || value === "checksum" || value === "always" || value === "never") return { by: value };
    const { field, query, filter } = loadTimeOf(entry);
    if (value === "loaded_at" && (field || query)) return { by: "loaded_at", field, query, filter };
    if (value === "loaded_at") {
      wrong(
        ".new_data is loaded_at, but there is no loaded_at_field or loaded_at_query",
        "Add one of them.",
        "new_data",
      );
    } else {
      const fix = typeof value === "string" ? `${suggestName(value, METHODS)} ` : "";
      wrong(
        `.new_data cannot be ${JSON.stringify(value)}`,
        `${fix}A query is written new_data: { query: "select ..." }.`,
        "new_data",
      );
    }
    return { by: "always" };
  }

  function pureFunctions(): string[] {
    const names = [written.pure_functions ?? []].flat();
    if (names.every((name) => typeof name === "string" && name.trim() !== "")) return names.map(String).map(plainName);
    const fix = "Write the functions' names, as in pure_functions: [util.clean_email].";
    wrong(`.pure_functions is ${JSON.stringify(written.pure_functions)}`, fix, "pure_functions");
    return [];
  }

  return {
    alwaysBuild: flag("always_build"),
    ignoreClock: flag("ignore_clock"),
    newData: newData(),
    pureFunctions: pureFunctions(),
    declaredInputsOnly: flag("declared_inputs_only"),
    safeInReview: flag("safe_in_review"),
  };
}

/** A vouched name may leave out the schema or the database, which can differ from target to target. */
export function vouchesFor({ pureFunctions }: NodeSettings, called: string): boolean {
  return pureFunctions.some((name) => `.${plainName(called)}`.endsWith(`.${name}`));
}

function plainName(name: string): string {
  return name
    .trim()
    .replace(/["`]|\(\)$/g, "")
    .toLowerCase();
}

/** Newer versions of dbt keep these in the config. */
export function loadTimeOf(entry: ManifestEntry): LoadTime {
  const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
  return {
    field: text(entry.loaded_at_field) ?? text(entry.config.loaded_at_field),
    query: text(entry.loaded_at_query) ?? text(entry.config.loaded_at_query),
    filter: text(Object(entry.freshness).filter),
  };
}
