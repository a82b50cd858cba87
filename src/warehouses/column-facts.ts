import { type ColumnFacts, USUAL_COLUMNS } from "../project/catalog/column-facts.ts";
import { warehouseFor } from "./registry.ts";

/** By a profile's `type`. */
export function columnFactsOf(type: string | undefined): ColumnFacts {
  return { ...USUAL_COLUMNS, ...warehouseFor(type ?? "")?.columns };
}
