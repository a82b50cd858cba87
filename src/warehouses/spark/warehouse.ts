import type { Warehouse } from "../warehouse.ts";
import { spark as adapter } from "./adapter.ts";
import { spark as dialect } from "./dialect.ts";
import { sparkEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";

export const spark: Warehouse = { adapter, dialect, evidence, review };
