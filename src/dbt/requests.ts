/** One thing to ask of the warehouse, through dbt's adapter. None of them writes. */
export type Request =
  /** Sent as it is. */
  | { readonly sql: string }
  /** A query that dbt renders first. Only this kind needs a parsed project. */
  | { readonly jinja: string }
  /** A path in the warehouse's REST API, for an adapter that has one. The answer is one value, in JSON. */
  | { readonly resource: string; readonly method: "GET" | "POST" };

/** The error for a `resource` where the adapter's client is out of reach. */
export const NO_API = "The warehouse's API cannot be reached without dbt-ts's plugin.";

/** Each value as Python's `str` writes it. */
export type Row = readonly (string | null)[];

export interface Rows {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  readonly seconds: number;
}

/** `error` is the warehouse's own message. */
export type Answer = Rows | { readonly error: string };

/**
 * Gives one answer for each request, in order. A request that fails does not stop the others, and holds no lock
 * afterwards. It rejects only where nothing can be asked at all.
 */
export type Query = (requests: readonly Request[]) => Promise<readonly Answer[]>;
