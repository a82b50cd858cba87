import type { Warehouse } from "../warehouse.ts";
import { postgres as adapter } from "./adapter.ts";
import { postgres as dialect } from "./dialect.ts";
import { postgresEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";

export const postgres: Warehouse = { adapter, dialect, evidence, review };
