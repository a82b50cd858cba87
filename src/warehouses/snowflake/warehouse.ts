import type { Warehouse } from "../warehouse.ts";
import { snowflake as adapter } from "./adapter.ts";
import { snowflake as dialect } from "./dialect.ts";
import { snowflakeEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";

export const snowflake: Warehouse = { adapter, dialect, evidence, review };
