import { isDiagnostic } from "../diagnostics/attempt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { type Dialects, differenceOf, explainDifference } from "../precompile/declared-types/agreement.ts";
import { type Fold, findColumn } from "../precompile/declared-types/find-column.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { isDescribedByPackage } from "../project/catalog/missing-types.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { Project } from "../project/project.ts";
import { explainAbsentColumn, explainAbsentTable } from "./column-match.ts";
import { planDialectTypes } from "./dialect-types.ts";
import { sharersOf } from "./sharers.ts";
import { respell } from "./spelling.ts";
import { type PlannedTypes, planTypes } from "./type-plan.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";
import { type WrittenTypes, writeTypes } from "./write-types.ts";

export interface DeclareContext {
  readonly project: Project;
  readonly catalog: Catalog;
  /** Undefined on an adapter that has none. */
  readonly dialects?: Dialects;
  readonly fold: Fold;
  /** Also list the columns that a table has and its YAML leaves out. */
  readonly allColumns?: boolean;
  /** Starts dbt, so it is called once at most. The types are in that warehouse's spelling. */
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
  const { catalog, dialects } = context;
  const canWrite = (node: CatalogNode): boolean =>
    catalog.declarationOf(node).diagnostics.length === 0 && (node.kind === "seed" || !isDescribedByPackage(node));
  const blocked = nodes.filter((node) => !canWrite(node)).flatMap((node) => catalog.checkReadable(node));
  const mayLack = (node: CatalogNode): boolean =>
    (context.allColumns && node.kind !== "seed") || catalog.checkReadable(node).length > 0;
  const lacking = nodes.filter((node) => canWrite(node) && mayLack(node));
  // A type that is right for one dialect may be wrong for this one.
  const compared = dialects !== undefined && dialects.served.length > 1 ? nodes.filter(canWrite) : [];
  const asked = [...new Set([...lacking, ...compared])];
  if (asked.length === 0) return { written: [], diagnostics: blocked };

  const sharers = asked.flatMap((node) => sharersOf(node, catalog.declarationOf(node).columns, catalog));
  const tables = await context.askWarehouse([...new Set([...asked, ...sharers])]);
  const respelled = new Map([...tables].map(([id, table]) => [id, respell(table, dialects)]));
  const planned = [
    ...lacking.flatMap((node) => planTypes(node, { ...context, tables: respelled })),
    ...compared.flatMap((node) => (dialects ? planDialectTypes(node, { ...context, tables }, dialects) : [])),
  ];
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
  dialects: Dialects,
): Promise<CheckedTypes> {
  const { catalog } = context;
  const typeCount = (node: CatalogNode): number =>
    catalog.declarationOf(node).columns.filter(({ dataType, isImplied }) => dataType !== undefined && !isImplied)
      .length;
  const nodes = [...new Set([...needed, ...others])].filter((node) => typeCount(node) > 0);
  const tables = nodes.length === 0 ? undefined : await context.askWarehouse(nodes);
  const diagnostics = needed.flatMap((node) => catalog.declarationOf(node).diagnostics);
  const isNeeded = new Set(needed);
  let count = 0;
  for (const node of nodes) {
    const table = tables?.get(node.uniqueId);
    if (table !== undefined && table.columns.length > 0) {
      count += typeCount(node);
      diagnostics.push(...findContradictions(node, table, context, dialects));
    } else if (table?.relation) {
      diagnostics.push({ ...explainAbsentTable(node, table), severity: isNeeded.has(node) ? "error" : "warning" });
    }
  }
  return { count, diagnostics };
}

/** An error for each typed column that the table lacks or has with another type. */
function findContradictions(
  node: CatalogNode,
  table: WarehouseTable,
  { catalog, fold }: DeclareContext,
  dialects: Dialects,
): Diagnostic[] {
  return catalog.declarationOf(node).columns.flatMap((column) => {
    if (column.dataType === undefined || column.isImplied) return [];
    const actual = findColumn(column, table, fold);
    if (actual === undefined) return explainAbsentColumn(node, column, table);
    const difference = differenceOf(column, actual.type, dialects);
    if (difference === undefined) return [];
    // declare gives a dialect its own type only where values are at stake.
    const served = difference === "values" ? dialects.served : ([dialects.current] as const);
    return explainDifference(node, column, actual.type, { ...dialects, served });
  });
}
