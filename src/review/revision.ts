import type { KnownTable, SourceColumn, Span } from "../analysis/analysis.ts";
import type { Finding, Gap, GraphColumn } from "../check/graph.ts";
import type { ManifestNode } from "../dbt/manifest.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { ModelLineage } from "../precompile/result.ts";
import type { SourceReason } from "./review.ts";

/** One side of a review, by unique id. Its texts hold no secret and nothing that varies between runs. */
export type Revision = ReadonlyMap<string, RevisionNode>;

export interface RevisionNode {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** The file that a person edits, relative to its package. */
  readonly file: string;
  readonly parents: readonly string[];
  readonly materialized?: string;
  /** As `ref` renders it. */
  readonly relation?: string;
  readonly alias?: string;
  /** What dbt reads: Jinja SQL, Python or a seed's rows. */
  readonly source: string;
  /** The text of a TypeScript model. */
  readonly typescript?: string;
  readonly language?: string;
  /** For a node with code: its SQL, or why there is none. */
  readonly compiled?: Compiled | SourceReason;
  /** A macro was told of only some of a table's columns, so a build may compile it otherwise. */
  readonly isPartial?: boolean;
  /** Its Jinja looks at the clock, so it may compile differently each time. */
  readonly readsClock: boolean;
  /** Config and properties, by dotted path. */
  readonly settings: ReadonlyMap<string, string>;
  /** Those of the settings that the project wrote, and that are not dbt's defaults. */
  readonly stated: readonly string[];
  /** The macros and vars that its code reaches. */
  readonly codeUses: readonly Definition[];
  /** Those that only a build reaches, through hooks and the materialization. */
  readonly buildUses: readonly Definition[];
  /** From YAML, or a seed's header. */
  readonly columns: readonly { readonly name: string; readonly type?: string }[];
  readonly lineage?: ModelLineage;
  /** Its columns as its readers see them, where they come from, and what it reads of its parents. */
  readonly table?: KnownTable;
  readonly outputs?: readonly GraphColumn[];
  readonly reads?: readonly SourceColumn[];
  /** What `check` found in it, and why it could not check all of it. */
  readonly findings: readonly Finding[];
  readonly gap?: Gap;
  /** Each set of columns that a test, a constraint or its config holds unique. */
  readonly uniqueKeys?: readonly (readonly string[])[];
  /** Its entry, where its contract is enforced. */
  readonly contracted?: ManifestNode;
  /** Where a part of its SQL stands in the file that a person edits. */
  placeOf?(sql: string, span: Span): Place | undefined;
  /** For a seed. It reads the whole file. */
  guessTypes?(): ReadonlyMap<string, string>;
  /** For a test written in YAML. */
  readonly generic?: { readonly test: string; readonly subject: string; readonly column?: string };
}

export interface Compiled {
  readonly full: string;
  /** Where the model asks `is_incremental()`. */
  readonly incremental?: string;
}

export interface Definition {
  readonly kind: "macro" | "var";
  readonly name: string;
  readonly text: string;
  /** A var that only a computed name may reach. */
  readonly isGuess?: boolean;
}

export function compiledOf(node: RevisionNode | undefined): Compiled | undefined {
  return typeof node?.compiled === "object" ? node.compiled : undefined;
}
