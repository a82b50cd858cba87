import type { Warehouse } from "../warehouse.ts";
import { snowflake as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { snowflake as dialect } from "./dialect.ts";
import { snowflakeEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const snowflake: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
