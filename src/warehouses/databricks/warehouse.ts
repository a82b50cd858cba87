import { columns } from "../spark/columns.ts";
import type { Warehouse } from "../warehouse.ts";
import { databricks as adapter } from "./adapter.ts";
import { databricks as dialect } from "./dialect.ts";
import { databricksEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const databricks: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
