import type { Warehouse } from "../warehouse.ts";
import { snowflake as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { snowflake as dialect } from "./dialect.ts";
import { snowflakeEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

function dropAlone(kind: string, relation: string, materialized: string): string | undefined {
  if (materialized === "dynamic_table") return `drop dynamic table ${relation}`;
  // By default it would take other tables' foreign keys with it.
  return kind === "table" ? `drop table ${relation} restrict` : undefined;
}

export const snowflake: Warehouse = { adapter, columns, dialect, dropAlone, evidence, review, syntax };
