import type { Adapter } from "../dbt/adapter.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";

/** All that dbt-ts knows about one warehouse. Lower folders are handed the part that they need. */
export interface Warehouse {
  readonly adapter: Adapter;
  /** How TypeScript models are written for it. */
  readonly dialect: Dialect;
}
