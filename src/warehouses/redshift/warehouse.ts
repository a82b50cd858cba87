import type { Warehouse } from "../warehouse.ts";
import { redshift as adapter } from "./adapter.ts";
import { columns } from "./columns.ts";
import { redshift as dialect } from "./dialect.ts";
import { redshiftEvidence as evidence } from "./evidence.ts";
import { review } from "./review.ts";
import { syntax } from "./syntax.ts";

export const redshift: Warehouse = { adapter, columns, dialect, evidence, review, syntax };
