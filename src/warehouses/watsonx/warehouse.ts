import { spark as dialect } from "../spark/dialect.ts";
import type { Warehouse } from "../warehouse.ts";
import { watsonx as adapter } from "./adapter.ts";

export const watsonx: Warehouse = { adapter, dialect };
