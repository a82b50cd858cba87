import { type DataType, isNumber } from "../analysis/data-type.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { type CatalogNode, type Declaration, describeNode } from "../project/catalog/node.ts";
import { parseDeclaredType } from "../sql/declared-type.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { disagreement } from "../sql/type-agreement.ts";
import { explainAbsentColumn, findColumn } from "./column-match.ts";
import type { Fold } from "./spelling.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

const INTEGERS_BY_WIDTH: readonly DataType["kind"][] = ["smallint", "integer", "bigint"];

/** An error for each typed column that the table lacks or has with another type. */
export function findContradictions(
  node: CatalogNode,
  declaration: Declaration,
  table: WarehouseTable,
  dialect: Dialect,
  fold: Fold,
): Diagnostic[] {
  return declaration.columns.flatMap((column) => {
    if (column.dataType === undefined || column.isImplied) return [];
    const actual = findColumn(column, table, fold);
    if (actual === undefined) return explainAbsentColumn(node, column, table);
    if (agree(parseDeclaredType(column.dataType, dialect), parseDeclaredType(actual.type, dialect), dialect)) return [];
    const cause = `Column "${column.name}" of ${describeNode(node)} is declared as ${column.dataType}, but is ${actual.type} in the warehouse.`;
    const reload = node.kind === "seed" ? ", or load the seed again with --full-refresh" : "";
    return error(cause, `Change the type to ${actual.type}${reload}.`, column.place);
  });
}

/** A model relies on the scale of what it reads, so a declared scale may be neither too small nor too large. */
function agree(declared: DataType, actual: DataType, dialect: Dialect): boolean {
  if (disagreement(declared, actual, dialect) !== undefined) return false;
  if (!isNumber(declared) || !isNumber(actual)) return true;
  const width = INTEGERS_BY_WIDTH.indexOf(declared.kind);
  const isTooNarrow = width >= 0 && width < INTEGERS_BY_WIDTH.indexOf(actual.kind);
  return !isTooNarrow && disagreement(actual, declared, dialect) === undefined;
}
