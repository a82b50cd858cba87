import type { Diagnostic } from "../diagnostics/diagnostic.ts";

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
  readonly risks: readonly Risk[];
  /** The changed nodes and their descendants, without tests. */
  readonly graph: readonly GraphNode[];
}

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
  readonly columns: ColumnChanges;
  readonly settings: readonly Setting[];
  readonly diffs: readonly Diff[];
  readonly sourceReason?: SourceReason;
  /** How many models, snapshots and exposures descend from it. */
  readonly downstream: number;
}

export interface ColumnChanges {
  readonly added: readonly string[];
  /** Removed or retyped. */
  readonly broken: readonly Pick<ColumnRisk, "column" | "types">[];
}

export interface Cause {
  readonly kind: "macro" | "var" | "parent" | "helper";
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
  ColumnRisk | RelationRisk | MaterializationRisk | RefreshRisk | AdapterRisk | TargetRisk | VariableRisk;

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
  /** False where only its SQL text suggests that it reads the column. */
  readonly certain: boolean;
}

/** A table or view that dbt stops updating, and does not drop. */
export interface RelationRisk {
  readonly kind: "relation";
  readonly node: string;
  readonly before: string;
  readonly after?: string;
  readonly exposures: readonly string[];
}

interface MaterializationRisk {
  readonly kind: "materialization";
  readonly node: string;
  readonly before: string;
  readonly after: string;
}

export interface RefreshRisk {
  readonly kind: "full-refresh";
  readonly node: string;
  readonly refreshReason: "columns" | "sql" | "settings" | "upstream";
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
  readonly key: readonly string[];
  /** Absent without a key that is unique and never null on both sides. */
  readonly byKey?: {
    readonly added: number;
    readonly removed: number;
    readonly changed: number;
    /** Only the columns that differ in some row. */
    readonly columns: readonly { readonly name: string; readonly changed: number }[];
  };
}

export function isTest(kind: string): boolean {
  return kind === "test" || kind === "unit_test";
}
