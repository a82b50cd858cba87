import type { Warehouse } from "../warehouse.ts";
import { bigquery as adapter } from "./adapter.ts";
import { bigquery as dialect } from "./dialect.ts";
import { bigqueryEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";

export const bigquery: Warehouse = { adapter, dialect, evidence, review };
