/** How a dbt adapter names and types columns. */
export interface ColumnFacts {
  /** The type of the text columns that dbt adds to a snapshot. */
  readonly textType: string;
  /** Whether dbt quotes a seed's columns unless told otherwise. */
  readonly quotesSeedColumns: boolean;
  /** Whether a column's name can hold a dot. Where it cannot, `a.b` is always a field of `a`. */
  readonly allowsDots: boolean;
  /** The length that the warehouse reports for text with no length of its own. */
  readonly unlimitedLength?: number;
  /**
   * Jinja that renders as a query for the names and types of a table's columns, or as nothing where dbt's own answer
   * will do. It sees the table's `name` in SQL, and its `node` in dbt's graph.
   */
  readonly query?: string;
  /**
   * Jinja that asks for the names and types of a query's columns, and sets `rows` to the answer. It sees that query,
   * which gives no rows, as `sql`. Without it, dbt's own answer will do.
   */
  readonly describe?: string;
}

export const USUAL_COLUMNS: ColumnFacts = { textType: "text", quotesSeedColumns: true, allowsDots: true };
