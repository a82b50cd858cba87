import type { Warehouse } from "../warehouse.ts";
import { postgres as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { postgres as dialect } from "./dialect.ts";
import { postgresEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const postgres: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
