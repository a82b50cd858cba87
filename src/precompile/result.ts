import type { Diagnostic } from "../diagnostics/diagnostic.ts";

/** A column of an input. `uniqueId` is the node's id in dbt's manifest. */
export interface NodeColumn {
  readonly uniqueId: string;
  readonly column: string;
}

interface OutputColumn {
  readonly name: string;
  /** The portable type, such as `decimal(18,2)`. */
  readonly type: string;
  /** The input columns that its values come from. */
  readonly from: readonly NodeColumn[];
}

export interface ModelLineage {
  readonly columns: readonly OutputColumn[];
  /** Every input column that the model needs, be it only to filter, join or order. */
  readonly reads: readonly NodeColumn[];
}

/** A TypeScript model or singular test. */
export interface PrecompiledModel {
  readonly name: string;
  /** As in dbt's manifest. */
  readonly uniqueId: string;
  readonly sourceFile: string;
  readonly sqlFile: string;
  /** Undefined where the model, or one that it reads, has errors. */
  readonly sql?: string;
  /** The unique ids of its refs and sources. */
  readonly inputs: readonly string[];
  /** Present when the `lineage` option asks for it and the model compiled. */
  readonly lineage?: ModelLineage;
}

/** All paths are absolute. With any error among the diagnostics, no SQL file has changed. */
export interface PrecompileResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Also lists models that have errors, with those of their inputs that could be found. */
  readonly models: readonly PrecompiledModel[];
  /** The dialect that is about to run, where there is TypeScript. */
  readonly dialect?: string;
  readonly written: readonly string[];
  readonly removed: readonly string[];
  /** The files whose list of generated SQL changed, such as .gitattributes. */
  readonly lists: readonly string[];
}
