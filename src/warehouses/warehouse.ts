import type { Adapter } from "../dbt/adapter.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import type { ReviewSql } from "./review-sql.ts";

/** All that dbt-ts knows about one warehouse. Lower folders are handed the part that they need. */
export interface Warehouse {
  readonly adapter: Adapter;
  readonly review?: ReviewSql;
  /** How TypeScript models are written for it. */
  readonly dialect: Dialect;
}
