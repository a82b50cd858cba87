/** Past this many rows, a table is read in full only where its `new_data` asks for that. */
export const MOST_ROWS_READ = 10_000_000;

/**
 * How to tell that a table changed. `"code-only"` is for streams, which run without pause: nothing is probed, and
 * neither data nor time makes a node stale.
 */
export type ChangeEvidence = TableEvidence | "code-only";

/**
 * Each entry is Jinja that the probe renders with `relation` in scope. It may use `adapter` and `run_query`.
 * Whatever is left out is unknown, and unknown means build.
 */
export interface TableEvidence {
  /**
   * Gives a query that lists the schema of `relation`, and returns no rows where the schema is missing. Without it
   * the probe uses dbt's own listing. Its columns, in this order:
   * 1. the name;
   * 2. `view` or `table`;
   * 3. an identity, which changes when the relation is replaced, or NULL;
   * 4. a version, which every change to the rows moves, or NULL. That of a view is never used.
   */
  readonly catalog?: string;
  /** Gives such a version itself, or nothing, where it takes a query for each table. `relation` is from dbt's listing. */
  readonly version?: string;
  /**
   * Gives one aggregate expression over all values of the rows aliased `probed`. The order of rows must not matter,
   * and equal rows must not cancel out. `columns` is dbt's list of them, each with `name` and `dtype`.
   */
  readonly checksum?: string;
  /**
   * For a table that dbt built and that has no version. Gives a query for one row, with the columns `row_count` and
   * `mark`. The mark moves with every write that changes the rows, or is NULL. Without it the probe counts rows.
   */
  readonly contents?: string;
  /**
   * Gives a query, or nothing, whose result moves when a source is written, even with the rows that it had before.
   * It is compared only within one run, to catch a reload during the build. `kind` is `table`, `view` or `external`.
   */
  readonly writes?: string;
  /** An expression that is true where `source()` gave files, or something else that no catalog lists. */
  readonly external?: string;
  /** Gives a query for the time of the last load, for a source that declares freshness with no field or query. */
  readonly lastLoad?: string;
  /** Gives a query for the warehouse's day. By default, `select current_date`. */
  readonly today?: string;
  /** Gives a query for settings that change what SQL means, such as the time zone. */
  readonly session?: string;
  /** SQL to put before each query, such as one that lets go of the locks taken so far. */
  readonly beforeQuery?: string;
}
