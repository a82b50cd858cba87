import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import type { WarehouseColumn } from "../precompile/declared-types/columns-lookup.ts";
import { type Fold, findColumn } from "../precompile/declared-types/find-column.ts";
import {
  type CatalogNode,
  type Declaration,
  type DeclaredColumn,
  describeNode,
  placeOfNode,
} from "../project/catalog/node.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

/** The table's columns that are not declared, not even in the wrong letter case. */
export function unlistedColumns({ columns }: Declaration, table: WarehouseTable, fold: Fold): WarehouseColumn[] {
  const listed = new Set(
    columns.map((column) => findColumn(column, table, fold) ?? findColumn(column, table, undefined)),
  );
  return table.columns.filter((column) => !listed.has(column));
}

export function explainAbsentColumn(node: CatalogNode, column: DeclaredColumn, table: WarehouseTable): Diagnostic {
  const cause = `Column "${column.name}" of ${describeNode(node)} is not in ${table.relation}.`;
  return error(cause, absentColumnFix(node, column, table), column.entry?.place ?? column.place);
}

function absentColumnFix(node: CatalogNode, column: DeclaredColumn, table: WarehouseTable): string {
  if (node.kind === "seed") return `Load the seed again with dbt itself: dbt seed --full-refresh --select ${node.name}`;
  const similar = findColumn(column, table, undefined);
  if (similar !== undefined) return `The warehouse spells it "${similar.name}". Give it that name, and "quote: true".`;
  const names = table.columns.map(({ name }) => name);
  return `Rename or remove this entry. ${suggestName(column.name, names)}`;
}

export function explainUncertainType(node: CatalogNode, name: string): Diagnostic {
  const cause = `The type of column "${name}" of ${describeNode(node)} cannot be told from its SQL.`;
  return error(
    cause,
    "Declare the types of what it reads, cast it in the SQL, or leave out --offline.",
    placeOfNode(node),
  );
}

/** Why the warehouse gave no columns for a node. */
export function explainAbsentTable(node: CatalogNode, table: WarehouseTable | undefined): Diagnostic {
  const subject = `The ${describeNode(node)}`;
  const place = placeOfNode(node);
  if (table === undefined) return error(`${subject} is disabled.`, "Enable it, or write its types by hand.", place);
  if (table.isInferred) {
    const cause = `The columns of ${describeNode(node)} cannot be told without the warehouse.`;
    const fix =
      "--offline reads SQL models that name their columns, or that take all of a parent whose columns are known.";
    return error(cause, `Leave out --offline, or write its types by hand. ${fix}`, place);
  }
  if (table.relation === null) {
    return error(
      `${subject} is ephemeral, so the warehouse does not know its columns.`,
      "Pass --offline to read them off its SQL, or write its types by hand.",
      place,
    );
  }
  const fix =
    node.kind === "source"
      ? "Load it, check the source's database, schema and identifier, or pass a --target that has it."
      : "Pass --build to build it first, or a --target that has it.";
  return error(`${subject} is not in the warehouse as ${table.relation}.`, fix, place);
}
