import type { Warehouse } from "../warehouse.ts";
import { spark as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { spark as dialect } from "./dialect.ts";
import { sparkEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const spark: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
