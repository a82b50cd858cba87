import type { Warehouse } from "../warehouse.ts";
import { duckdb as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { duckdb as dialect } from "./dialect.ts";
import { duckdbEvidence as evidence } from "./evidence.ts";
import { localDatabase } from "./local-database.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const duckdb: Warehouse = {
  adapter,
  columns,
  dialect,
  evidence,
  databaseFiles: ["*.duckdb", "*.duckdb.wal"],
  defaultSchema: "main",
  localDatabase,
  review,
  syntax,
};
