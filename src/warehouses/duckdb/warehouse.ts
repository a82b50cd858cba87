import type { Warehouse } from "../warehouse.ts";
import { duckdb as adapter } from "./adapter.ts";
import { duckdb as dialect } from "./dialect.ts";
import { duckdbEvidence as evidence } from "./evidence.ts";
import { localDatabase } from "./local-database.ts";

export const duckdb: Warehouse = { adapter, dialect, evidence, defaultSchema: "main", localDatabase };
