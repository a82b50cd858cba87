import { collecting } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { valueAt } from "../yaml-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import { type CatalogNode, type Declaration, type DeclaredColumn, placeOfNode } from "./node.ts";
import { readConfig } from "./node-config.ts";

/** The listed columns, and after them those that dbt adds to a snapshot. */
export function readSnapshotColumns(node: CatalogNode, listed: Declaration, root: DbtPackage): Declaration {
  if (listed.columns.length === 0) return listed;
  const diagnostics: Diagnostic[] = [...listed.diagnostics];
  const added = collecting(diagnostics, () => addedColumns(node, listed.columns, root)) ?? [];
  const columns = listed.columns.map((column) => {
    const implied = column.dataType === undefined ? findColumn(added, column.name) : undefined;
    return implied === undefined
      ? column
      : { ...column, dataType: implied.dataType, typeOn: implied.typeOn, isImplied: implied.isImplied };
  });
  return { columns: [...columns, ...added.filter(({ name }) => !findColumn(columns, name))], diagnostics };
}

function addedColumns(node: CatalogNode, listed: readonly DeclaredColumn[], root: DbtPackage): DeclaredColumn[] {
  const names = readConfig(node, "snapshot_meta_column_names", root);
  const column = (
    usual: string,
    dataType: string | undefined,
    isImplied: boolean,
    description: string,
  ): DeclaredColumn => {
    const name = String(valueAt(names, [usual]) ?? usual);
    return { name, dataType, writtenType: undefined, quote: false, description, place: placeOfNode(node), isImplied };
  };
  const text = root.columnFacts.textType;
  // The times are copies of `updated_at`, or else the warehouse's clock.
  const updatedAt = readConfig(node, "updated_at", root);
  const copied = updatedAt === undefined ? undefined : findColumn(listed, String(updatedAt));
  const time = updatedAt === undefined ? "timestamp" : copied?.dataType;
  const isTimeImplied = updatedAt === undefined || copied !== undefined;
  const timeColumn = (usual: string, description: string): DeclaredColumn => ({
    ...column(usual, time, isTimeImplied, description),
    typeOn: copied?.typeOn,
  });
  const recordsDeletes = readConfig(node, "hard_deletes", root) === "new_record";
  return [
    column("dbt_scd_id", text, true, "The key of this version of the row."),
    timeColumn("dbt_updated_at", "When the row was last updated, as of this version."),
    timeColumn("dbt_valid_from", "When this version of the row became current."),
    timeColumn("dbt_valid_to", "When this version of the row stopped being current."),
    ...(recordsDeletes
      ? [column("dbt_is_deleted", text, true, '"True" where the row was deleted, else "False".')]
      : []),
  ];
}

function findColumn(columns: readonly DeclaredColumn[], name: string): DeclaredColumn | undefined {
  return columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
}
