import type { Warehouse } from "../warehouse.ts";
import { bigquery as adapter } from "./adapter.ts";
import { bigquery as dialect } from "./dialect.ts";
import { bigqueryEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

const columns = { textType: "string", allowsDots: false };

export const bigquery: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
