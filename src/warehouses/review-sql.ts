import type { Token } from "../analysis/tokens.ts";
import type { ManifestNode } from "../dbt/manifest.ts";

/** What a review must know of a warehouse. Relations are given as SQL names them. */
export interface ReviewSql {
  /** The most bytes in a schema's or a table's name. */
  readonly longestName?: number;
  /** The types of constraint that its adapter calls enforced. By default, `not_null` and `foreign_key`. */
  readonly enforcedConstraints?: readonly string[];
  /** Makes a table that shares another's storage, and none of its grants. */
  clone?(copy: string, table: string): string;
  /** Copies a table, where `create table as` would lose what makes an insert fail. */
  copy?(copy: string, table: string): string[];
  /** A value of this type as text, where a cast would fail, or would give null for a value that is not. */
  asText?(sql: string, type: string): string | undefined;
  /**
   * Where a view or a constraint is bound to what it reads: a query for those that reach into another schema. Its
   * columns are the schema, the name, `view`, `materialized view` or null, and the other schema.
   */
  readonly dependencies?: string;
  /** Makes the same view so that it is bound to no table. */
  unboundView?(view: NewView): string;
  /** Only a procedure can change a table, and no function that a query calls. */
  readonly functionsCannotWrite?: boolean;
  /** Whether a function with this definition changes no table, though its body cannot be read. */
  isHarmlessRoutine?(definition: string): boolean;
  /** The SQL within a `do` statement, where that can be read. */
  sqlOfBlock?(statement: readonly Token[]): string | undefined;
  /** For a table that cannot be read whole. */
  newestPartitions?(node: ManifestNode, count: number): NewestPartitions | undefined;
}

export interface NewView {
  readonly name: string;
  /** Its name, with any columns and options. */
  readonly heading: string;
  readonly isMaterialized: boolean;
  readonly query: string;
  /** In the same schema, and free. */
  readonly spareName: string;
}

export interface NewestPartitions {
  /** Gives one value, which names the oldest of them. */
  readonly query: string;
  /** The condition that keeps that partition and all later ones. */
  filter(oldest: string): string;
}
