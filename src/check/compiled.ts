/** What came of rendering a node's code once. It has one of `sql`, `queried` and `error`. */
export interface Render {
  readonly sql?: string;
  /** A macro chose what to write by a column's type. */
  readonly goesByTypes?: boolean;
  readonly queried?: boolean;
  /** dbt's message. */
  readonly error?: string;
}

/** A table that a macro asked about, and how much was known of its columns. */
export interface Doubt {
  readonly table: string;
  /** A `likely` list is whole unless the warehouse has changed since it was seen. */
  readonly list: "likely" | "partial" | "none";
}

export interface Compiled {
  /** As on a first build. */
  readonly full: Render;
  /** As when its table is there. Only for a node that asks about that. */
  readonly later?: Render;
  readonly doubts: readonly Doubt[];
}
