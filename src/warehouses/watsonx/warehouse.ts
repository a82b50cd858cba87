import { columns } from "../spark/columns.ts";
import { spark as dialect } from "../spark/dialect.ts";
import { sparkEvidence as evidence } from "../spark/evidence.ts";
import { syntax } from "../spark/syntax.ts";
import type { Warehouse } from "../warehouse.ts";
import { watsonx as adapter } from "./adapter.ts";

export const watsonx: Warehouse = { adapter, columns, dialect, evidence, syntax };
