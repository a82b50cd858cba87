// What YAML, a TypeScript model or an earlier run says of a table's columns.
import type { KnownColumn, KnownTable } from "../analysis/analysis.ts";
import { type DataType, parseType } from "../analysis/data-type.ts";
import { storedName } from "../analysis/names.ts";
import type { Syntax } from "../analysis/syntax.ts";
import type { Manifest, ManifestColumn, ManifestEntry } from "../dbt/manifest.ts";
import type { ModelLineage } from "../precompile/result.ts";
import { textsIn } from "../project/texts-in.ts";
import { valueAt } from "../project/yaml-file.ts";
import type { SavedColumns } from "./graph.ts";
import { createMacroSearch, writtenMacros } from "./offline/querying.ts";

/** A macro is told this for a column whose type is not known, and may print it in a cast. */
export const UNKNOWN_TYPE = "type_known_only_in_warehouse";

/** So that a cast to that gives no type, where the reader would take it for one of the warehouse's own. */
export function withUnknownType(syntax: Syntax): Syntax {
  const typeNamed: Syntax["typeNamed"] = (name) =>
    columnKey(name) === UNKNOWN_TYPE ? undefined : syntax.typeNamed(name);
  return { ...syntax, typeNamed };
}

/** A node's columns, by how far they can be trusted. */
export interface Tables {
  /** A certain mistake may rest on this alone. */
  readonly sure: KnownTable;
  /** Also takes in what is only likely, such as saved columns. */
  readonly likely: KnownTable;
  /** The keys of those of its columns that may not be there. */
  readonly assumed: ReadonlySet<string>;
}

export const columnKey = (name: string): string => name.toLowerCase();

export function sureTables(table: KnownTable): Tables {
  return { sure: table, likely: table, assumed: new Set() };
}

/** For a node with no SQL to go by. */
export function declaredTables(entry: ManifestEntry, syntax: Syntax, saved: SavedColumns | undefined): Tables {
  const id = entry.unique_id;
  if (hasContract(entry)) return sureTables({ id, columns: listedColumns(entry, syntax), complete: true });
  const seen = saved?.get(id)?.map(({ name, type }) => ({ name, type: typeNamed(type, syntax) }));
  const columns = seen?.length ? seen : listedColumns(entry, syntax);
  const sure = { id, columns, complete: false };
  const assumed = new Set(columns.map(({ name }) => columnKey(name)));
  return { sure, likely: seen?.length ? { ...sure, complete: true } : sure, assumed };
}

/** dbt holds these materializations to their contracts. */
export function hasContract({ resource_type, config }: ManifestEntry): boolean {
  const isHeld = resource_type === "model" && ["table", "view", "incremental"].includes(String(config.materialized));
  return isHeld && valueAt(config, ["contract", "enforced"]) === true;
}

/** A name with a dot describes a field within a column. */
export function listedColumns(entry: ManifestEntry, syntax: Syntax): KnownColumn[] {
  const columns = new Map<string, KnownColumn>();
  for (const { name: written, quote, data_type } of Object.values<ManifestColumn>(Object(entry.columns))) {
    const inQuotes = /^["`](.*)["`]$/.exec(written)?.[1];
    const quoted = Boolean(quote) || inQuotes !== undefined;
    const text = inQuotes ?? (quoted ? written : written.replace(/\..*/s, ""));
    const name = storedName({ text, quoted }, syntax);
    const type = quoted || text === written ? typeNamed(data_type, syntax) : undefined;
    if (!columns.has(columnKey(name))) columns.set(columnKey(name), { name, type });
  }
  return [...columns.values()];
}

export function typeScriptColumns({ columns }: ModelLineage, syntax: Syntax): KnownColumn[] {
  return columns.map(({ name, type }) => ({
    name: storedName({ text: name, quoted: false }, syntax),
    type: parseType(type),
  }));
}

/** Gives each column that has no type the one that `others` have for it. */
export function withTypes(table: KnownTable, others: readonly KnownColumn[]): KnownTable {
  const types = new Map(others.map(({ name, type }) => [columnKey(name), type]));
  const columns = table.columns.map((column) => ({
    ...column,
    type: column.type ?? types.get(columnKey(column.name)),
  }));
  return { ...table, columns };
}

/** With the columns that dbt adds to a snapshot's query. */
export function withSnapshotColumns(table: KnownTable, { config }: ManifestEntry, syntax: Syntax): KnownTable {
  const usual = ["dbt_scd_id", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to"];
  const added = [...usual, ...(config.hard_deletes === "new_record" ? ["dbt_is_deleted"] : [])]
    .map((name) => String(valueAt(config, ["snapshot_meta_column_names", name]) ?? name))
    .map((text) => ({ name: storedName({ text, quoted: false }, syntax) }))
    .filter(({ name }) => !hasColumn(table, name));
  return { ...table, columns: [...table.columns, ...added] };
}

export function hasColumn({ columns }: Pick<KnownTable, "columns">, name: string): boolean {
  return columns.some((column) => columnKey(column.name) === columnKey(name));
}

export function typeNamed(spelling: unknown, syntax: Syntax): DataType | undefined {
  return typeof spelling === "string" && spelling.trim() !== "" ? syntax.typeNamed(spelling) : undefined;
}

const RESHAPES =
  /\balter\s+(table|view)\b[^;]*?\b(rename|add(?!\s+(constraint|primary|foreign|unique|row\s+access)))\b/i;

/** Tells whether a node's post-hook may give its table a column that its query lacks. Hooks are not compiled. */
export function createHookReader(manifest: Manifest): (entry: ManifestEntry) => boolean {
  const reshapes = createMacroSearch(writtenMacros(manifest), (text) => RESHAPES.test(text));
  return ({ config }) => textsIn(config["post-hook"]).some(reshapes);
}
