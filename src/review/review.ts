import type { Diagnostic, Place } from "../diagnostics/diagnostic.ts";

/** All that a review found, as plain data. */
export interface Review extends Comparison {
  readonly project: string;
  readonly target: string;
  readonly baseCommit?: string;
  /** The pull request's newest commit, and the run that reviewed it. Absent on a laptop. */
  readonly run?: { readonly commit: string; readonly url: string };
  /** Why the head does not compile, or why its build was refused. Places are relative to the repository. */
  readonly failure?: { readonly kind: "compile" | "build"; readonly errors: readonly Diagnostic[] };
  /** What limits this review. */
  readonly notes: readonly string[];
  readonly build?: Build;
}

export interface Comparison {
  readonly changes: readonly Change[];
  /** The edits to the macros and vars that brought changes to compiled SQL. */
  readonly causes: readonly Diff[];
  /** Those that the base lacks, the certain ones first. */
  readonly mistakes: readonly Mistake[];
  readonly risks: readonly Risk[];
  readonly unchecked: readonly Unchecked[];
  /** The changed nodes and those that their columns reach, without tests. */
  readonly graph: readonly GraphNode[];
  /** The ids of the head's nodes that may come out otherwise. */
  readonly affected: readonly string[];
}

export interface Mistake {
  readonly node: string;
  /** A build will fail. Otherwise it is only likely to be wrong. */
  readonly certain: boolean;
  readonly cause: string;
  readonly fix?: string;
  readonly place?: Place;
}

/** An affected node, or a submodule, of which nothing shows that it will run. */
export interface Unchecked {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** A phrase such as `it is written in Python`. */
  readonly reason: string;
}

/** What a change does to a node's table: nothing, only new columns, named columns, or perhaps any row. */
export type Reach = "nothing" | "adds" | "columns" | "rows";

export type ChangeStatus = "added" | "removed" | "renamed" | "modified";

/** Why a node's source stands in for its compiled SQL. */
export type SourceReason = "connection" | "clock" | "branch" | "error" | "adapter";

export interface Change {
  readonly id: string;
  /** The id in the base, where there is one. */
  readonly baseId?: string;
  readonly name: string;
  readonly formerName?: string;
  /** dbt's resource type, or `file`. */
  readonly kind: string;
  readonly materialized?: string;
  readonly status: ChangeStatus;
  /** `layout` is white space and comments. Neither it nor `docs` changes any data. */
  readonly effect: "data" | "layout" | "docs";
  /** What brought the change, where the node's own file did not. */
  readonly via: readonly Cause[];
  readonly reach?: Reach;
  readonly columns: ColumnChanges;
  readonly settings: readonly Setting[];
  readonly diffs: readonly Diff[];
  readonly sourceReason?: SourceReason;
  /** How many unchanged nodes it reaches, without tests. One that several changes reach counts for one of them. */
  readonly downstream: number;
}

export interface ColumnChanges {
  readonly added: readonly string[];
  /** With other values, of the same type. */
  readonly changed: readonly string[];
  /** Removed or retyped. */
  readonly broken: readonly Pick<ColumnRisk, "column" | "types">[];
}

export interface Cause {
  readonly kind: "macro" | "var" | "parent" | "columns" | "helper";
  readonly name?: string;
}

export interface Setting {
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
}

export interface Diff {
  /** `compiled` is the only branch, or what both branches of an incremental model share. */
  readonly part: "compiled" | "full" | "incremental" | "source" | "rows" | "macro" | "var";
  /** Of the macro or var. */
  readonly name?: string;
  /** Unified hunks. */
  readonly lines: readonly string[];
  readonly added: number;
  readonly removed: number;
}

export type Risk =
  | ColumnRisk
  | RelationRisk
  | SettingRisk
  | VersionRisk
  | HistoryRisk
  | ProtectionRisk
  | SeedRisk
  | RefreshRisk
  | AdapterRisk
  | TargetRisk
  | VariableRisk;

export interface ColumnRisk {
  readonly kind: "column";
  readonly node: string;
  readonly column: string;
  /** Absent where the column is removed. */
  readonly types?: { readonly before: string; readonly after: string };
  readonly readers: readonly Reader[];
  readonly exposures: readonly string[];
}

export interface Reader {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** False where it takes all of a table's columns, or could not be read. */
  readonly certain: boolean;
  /** It only takes the column with a star, and does not mind the change. */
  readonly passesOn?: boolean;
  /** The measures, dimensions and entities of a semantic model that read it. */
  readonly parts?: readonly string[];
}

/** A table or view that dbt stops updating, and does not drop. */
export interface RelationRisk {
  readonly kind: "relation";
  readonly node: string;
  readonly before: string;
  readonly after?: string;
  readonly exposures: readonly string[];
}

interface SettingRisk {
  readonly kind: "materialization" | "access";
  readonly node: string;
  readonly before: string;
  readonly after: string;
}

interface VersionRisk {
  readonly kind: "latest-version";
  readonly node: string;
  readonly before: string;
  readonly after: string;
  /** The columns of the old version that the new one does not have. */
  readonly lacks: readonly string[];
}

/** What shapes a snapshot's history changes. */
interface HistoryRisk {
  readonly kind: "history";
  readonly node: string;
  /** A config's name, or `key` for the key's values, or `new_record` for that value of `hard_deletes`. */
  readonly setting: string;
}

interface ProtectionRisk {
  readonly kind: "protection";
  readonly node: string;
  readonly settings: readonly string[];
}

/** dbt would guess another type for a seed's column. */
interface SeedRisk {
  readonly kind: "seed-type";
  readonly node: string;
  readonly column: string;
  readonly before: string;
  readonly after: string;
}

export interface RefreshRisk {
  readonly kind: "full-refresh";
  readonly node: string;
  readonly refreshReason: "columns" | "sql" | "settings" | "upstream" | "definition";
}

interface AdapterRisk {
  readonly kind: "adapter";
  readonly text: string;
  readonly consequence?: string;
}

/** The profile sends production somewhere else. */
interface TargetRisk {
  readonly kind: "target";
  readonly target: string;
  readonly fields: readonly string[];
}

/** The head needs an environment variable that the base did not, and that this run lacks. */
interface VariableRisk {
  readonly kind: "variable";
  readonly variable: string;
  readonly file: string;
  /** A known variable with nearly that name. */
  readonly meant?: string;
}

export interface GraphNode {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly folder: string;
  readonly status: ChangeStatus | "downstream";
  /** Only those in the graph. */
  readonly parents: readonly string[];
}

/** What `--build` did. It holds no row values and no messages from the database. */
export interface Build {
  readonly target: string;
  readonly schema: string;
  /** Whether dbt ended with an error, be it in a hook or before the first node. */
  readonly failed: boolean;
  readonly results: readonly BuildResult[];
  readonly data: readonly DataDiff[];
  readonly rehearsals: readonly Rehearsal[];
  /** Views that were built, and then dropped since the warehouse binds them to production's tables. */
  readonly droppedViews: readonly string[];
}

/** A run of an incremental model, a snapshot or a seed as it will be after the merge, on a table that has rows. */
export interface Rehearsal extends BuildResult {
  /** A clone or a copy of production's table, or else what the review has just built. */
  readonly startedFrom: "clone" | "copy" | "build";
}

export interface BuildResult {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly status: "passed" | "warned" | "failed" | "skipped";
  readonly failingRows?: number;
}

export interface DataDiff {
  readonly name: string;
  /** Absent where the warehouse refused the comparison. */
  readonly rows?: number;
  /** Absent where production has no such relation. */
  readonly productionRows?: number;
  readonly addedColumns: readonly string[];
  readonly removedColumns: readonly string[];
  readonly retypedColumns: readonly { readonly name: string; readonly before: string; readonly after: string }[];
  /** The first key that is unique and never null on both sides. Empty where there is none. */
  readonly key: readonly string[];
  /** Absent where there is nothing to compare with. With no key, a changed row is one removed and one added. */
  readonly differences?: {
    readonly added: number;
    readonly removed: number;
    readonly changed: number;
    /** Only those that differ. */
    readonly columns: readonly ColumnDifference[];
  };
  /** Where a table cannot be read whole: how many of production's partitions were compared. */
  readonly newestPartitions?: number;
}

export interface ColumnDifference {
  readonly name: string;
  /** In how many rows. With no key, that is the least number of values that must change. */
  readonly changed: number;
  /** The new total over production's, with one digit of the change. Only with no key, and never in public. */
  readonly totalRatio?: number;
}

export function isTest(kind: string): boolean {
  return kind === "test" || kind === "unit_test";
}
