/** One thing to ask of the warehouse, through dbt's adapter. None of them writes. */
export type Request =
  /** Sent as it is. */
  | { readonly sql: string }
  /** A user's query, which dbt renders first. Only this kind needs a parsed project. */
  | { readonly jinja: string }
  /** What the warehouse's API says of a table, for an adapter that has one: one row with one value, in JSON. */
  | { readonly metadata: readonly [database: string, schema: string, identifier: string] };

export interface Rows {
  readonly columns: readonly string[];
  /** Each value as Python's `str` writes it. */
  readonly rows: readonly (readonly (string | null)[])[];
  readonly seconds: number;
}

/** `error` is the warehouse's own message. */
export type Answer = Rows | { readonly error: string };

/**
 * Gives one answer for each request, in order. A request that fails does not stop the others, and holds no lock
 * afterwards. It rejects only where nothing can be asked at all.
 */
export type Query = (requests: readonly Request[]) => Promise<readonly Answer[]>;
