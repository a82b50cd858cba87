import type { Warehouse } from "../warehouse.ts";
import { duckdb as adapter } from "./adapter.ts";
import { duckdb as dialect } from "./dialect.ts";

export const duckdb: Warehouse = { adapter, dialect };
