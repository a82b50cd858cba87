import type { Warehouse } from "../warehouse.ts";
import { decodable as adapter } from "./adapter.ts";
import { flink as dialect } from "./flink/dialect.ts";

export const decodable: Warehouse = { adapter, dialect, evidence: "code-only" };
