// What is known of a project with no warehouse: each node's columns, where they come from, and its mistakes.
import type { KnownTable, Mistake, QueryAnalysis, SourceColumn } from "../analysis/analysis.ts";
import type { ManifestEntry } from "../dbt/manifest.ts";
import type { Place } from "../diagnostics/diagnostic.ts";

/** By unique id, parents first. Every table id in it is a unique id too, or else the name of a table outside dbt. */
export type Graph = ReadonlyMap<string, GraphNode>;

/** An entry of the manifest, such as a model, a source, a data test, a metric or an exposure. */
export interface GraphNode {
  readonly id: string;
  readonly entry: ManifestEntry;
  readonly parents: readonly string[];
  /** Its compiled SQL: none where it has none, and two where a later run differs from the first. */
  readonly queries: readonly Query[];
  /** What its readers see. */
  readonly table: KnownTable;
  /** Over both branches. A semantic model's are its entities, dimensions and measures, and a metric has one. */
  readonly columns: readonly GraphColumn[];
  /** The parents' columns that decide which rows it has. */
  readonly rowSources: readonly SourceColumn[];
  /** Every column of a parent that it needs. `*` stands for all of them, also where nothing more is known. */
  readonly reads: readonly SourceColumn[];
  readonly findings: readonly Finding[];
  /** Why it was not fully checked. */
  readonly gap?: Gap;
  /** The tables that a macro asked about, and got an answer that may not be whole. Its real SQL may differ. */
  readonly restsOn: readonly string[];
}

export interface Query {
  readonly branch: "full" | "incremental";
  readonly sql: string;
  readonly analysis: QueryAnalysis;
}

export interface GraphColumn {
  readonly name: string;
  readonly sources: readonly SourceColumn[];
  /** Otherwise `sources` may hold too many. */
  readonly exact: boolean;
}

export interface Finding {
  /** `compile` is an error of dbt's, and `setting` a config that names a column which is not there. */
  readonly kind: Mistake["kind"] | "compile" | "contract" | "setting" | "unlike-branches";
  /** A build will fail. Otherwise it is only likely to be wrong. */
  readonly certain: boolean;
  /** Holds no line number, so the same mistake reads the same in two revisions. */
  readonly cause: string;
  readonly fix?: string;
  /** In the file that a person edits. A package's files have no place. */
  readonly place?: Place;
}

export interface Gap {
  /**
   * `adapter`: this dbt cannot compile with no warehouse. `connection`: it runs a query while it compiles. `error`:
   * it does not compile. `python` and `materialization`: its code is not run as one query. `syntax`: the reader could
   * not follow its SQL. `introspection`: see `restsOn`. `columns`: it reads a table whose columns are not all known.
   */
  readonly kind:
    | "adapter"
    | "connection"
    | "error"
    | "python"
    | "materialization"
    | "syntax"
    | "introspection"
    | "columns";
  /** A phrase for the user, such as `it runs a query while it compiles`. */
  readonly reason: string;
  readonly place?: Place;
}

/** Columns that a run saw in the warehouse, by unique id, with names and types as it spells them. They may have aged. */
export type SavedColumns = ReadonlyMap<string, readonly { readonly name: string; readonly type?: string }[]>;

/** A node of which nothing is known but its parents and its columns, so it may read all that its parents have. */
export function unreadNode(entry: ManifestEntry, table: KnownTable): GraphNode {
  const parents = [...new Set(entry.depends_on?.nodes)];
  const reads = parents.map((parent) => ({ table: parent, column: "*" }));
  const columns = table.columns.map(({ name }) => ({ name, sources: reads, exact: reads.length === 0 }));
  const nothing = { queries: [], findings: [], restsOn: [] };
  return { id: entry.unique_id, entry, parents, table, columns, rowSources: reads, reads, ...nothing };
}

/** Each column once. */
export function distinctColumns(columns: readonly SourceColumn[]): SourceColumn[] {
  return [...new Map(columns.map(({ table, column }) => [`${table}\n${column}`, { table, column }])).values()];
}
