import { isDiagnostic } from "../diagnostics/attempt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { isDescribedByPackage, untypedColumns } from "../project/catalog/missing-types.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { Project } from "../project/project.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { explainAbsentTable } from "./column-match.ts";
import { findContradictions } from "./contradictions.ts";
import type { Fold } from "./spelling.ts";
import { type PlannedTypes, planTypes, sharersOf } from "./type-plan.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";
import { type WrittenTypes, writeTypes } from "./write-types.ts";

export interface DeclareContext {
  readonly project: Project;
  readonly catalog: Catalog;
  readonly fold: Fold;
  /** Also list the columns that a table has and its YAML leaves out. */
  readonly allColumns?: boolean;
  /** Starts dbt, so it is called once at most. */
  askWarehouse(nodes: readonly CatalogNode[]): Promise<ReadonlyMap<string, WarehouseTable>>;
}

export interface CheckedTypes {
  /** How many declared types were compared. */
  readonly count: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Writes the types that these nodes lack. One that cannot be done does not hold up the others. */
export async function declareTypes(
  nodes: readonly CatalogNode[],
  context: DeclareContext,
  dryRun: boolean,
): Promise<WrittenTypes> {
  const { catalog } = context;
  const canWrite = (node: CatalogNode): boolean =>
    catalog.declarationOf(node).diagnostics.length === 0 && (node.kind === "seed" || !isDescribedByPackage(node));
  const blocked = nodes.filter((node) => !canWrite(node)).flatMap((node) => catalog.checkReadable(node));
  const mayLack = (node: CatalogNode): boolean =>
    (context.allColumns && node.kind !== "seed") || catalog.checkReadable(node).length > 0;
  const lacking = nodes.filter((node) => canWrite(node) && mayLack(node));
  if (lacking.length === 0) return { written: [], diagnostics: blocked };

  const sharers = lacking.flatMap((node) => sharersOf(node, untypedColumns(catalog.declarationOf(node)), catalog));
  const tables = await context.askWarehouse([...new Set([...lacking, ...sharers])]);
  const planned = lacking.flatMap((node) => planTypes(node, { ...context, tables }));
  const { written, diagnostics } = writeTypes(
    planned.filter((item): item is PlannedTypes => !isDiagnostic(item)),
    dryRun,
  );
  return { written, diagnostics: [...blocked, ...planned.filter(isDiagnostic), ...diagnostics] };
}

/** Compares declared types with the warehouse. A table that is not there is an error for the `needed` nodes alone. */
export async function checkTypes(
  needed: readonly CatalogNode[],
  others: readonly CatalogNode[],
  context: DeclareContext,
  dialect: Dialect,
): Promise<CheckedTypes> {
  const { catalog, fold } = context;
  const typeCount = (node: CatalogNode): number =>
    catalog.declarationOf(node).columns.filter(({ dataType, isImplied }) => dataType !== undefined && !isImplied)
      .length;
  const nodes = [...new Set([...needed, ...others])].filter((node) => typeCount(node) > 0);
  const tables = nodes.length === 0 ? undefined : await context.askWarehouse(nodes);
  const diagnostics = needed.flatMap((node) => catalog.declarationOf(node).diagnostics);
  let count = 0;
  for (const node of nodes) {
    const table = tables?.get(node.uniqueId);
    if (table !== undefined && table.columns.length > 0) {
      count += typeCount(node);
      diagnostics.push(...findContradictions(node, catalog.declarationOf(node), table, dialect, fold));
    } else if (table?.relation) {
      diagnostics.push({ ...explainAbsentTable(node, table), severity: needed.includes(node) ? "error" : "warning" });
    }
  }
  return { count, diagnostics };
}
