import type { DeclaredColumn } from "../../project/catalog/node.ts";
import type { Project } from "../../project/project.ts";
import type { Dialect } from "../../sql/dialects/dialect.ts";
import { foldName } from "../../sql/names.ts";
import { readLetterCase } from "../letter-case.ts";
import type { WarehouseColumn } from "./columns-lookup.ts";

/** The name that the warehouse stores for an unquoted one. Undefined where letter case does not count. */
export type Fold = ((name: string) => string) | undefined;

export function foldOf(project: Project, dialect: Dialect | undefined): Fold {
  if (dialect?.names.fold === undefined) return undefined;
  const letterCase = readLetterCase(project, dialect, []);
  return (name) => {
    const { warehouseName, quoted } = letterCase.inWarehouse(name);
    return quoted ? warehouseName : foldName(warehouseName, dialect);
  };
}

/** The warehouse's column that a declared one means. */
export function findColumn<Column extends WarehouseColumn>(
  { name, quote }: Pick<DeclaredColumn, "name" | "quote">,
  table: { readonly columns: readonly Column[] },
  fold: Fold,
): Column | undefined {
  if (fold === undefined) return table.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
  const stored = quote ? name : fold(name);
  return table.columns.find((column) => column.name === stored);
}
