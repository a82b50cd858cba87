import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import type { WarehouseColumn } from "../precompile/declared-types/columns-lookup.ts";
import { type Fold, findColumn } from "../precompile/declared-types/find-column.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { isDescribedByPackage, untypedColumns } from "../project/catalog/missing-types.ts";
import { type CatalogNode, type DeclaredColumn, describeNode } from "../project/catalog/node.ts";
import type { Project } from "../project/project.ts";
import type { YamlFile } from "../project/yaml-file.ts";
import type { PlainValue } from "../project/yaml-text.ts";
import { explainAbsentColumn, explainAbsentTable, explainUncertainType, unlistedColumns } from "./column-match.ts";
import { nodesIn, sharersOf } from "./sharers.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";
import type { Addition } from "./yaml-additions.ts";

/** Types for one node, and the YAML that declares them. */
export interface PlannedTypes extends Addition {
  readonly node: CatalogNode;
  readonly file: string;
  /** The file as it was read, where `path` depends on that. */
  readonly basis?: YamlFile;
  readonly columns: readonly WarehouseColumn[];
}

export interface PlanContext {
  readonly project: Project;
  readonly catalog: Catalog;
  readonly tables: ReadonlyMap<string, WarehouseTable>;
  readonly fold: Fold;
  readonly allColumns?: boolean;
}

type Planned = PlannedTypes | Diagnostic;

/** What to write for a node with missing types, and why the rest cannot be written. */
export function planTypes(node: CatalogNode, context: PlanContext): Planned[] {
  const table = context.tables.get(node.uniqueId);
  if (table === undefined || table.columns.length === 0) return [explainAbsentTable(node, table)];
  const declaration = context.catalog.declarationOf(node);
  const uncertain = (columns: readonly WarehouseColumn[]): Diagnostic[] =>
    columns.filter(({ type }) => type === "").map(({ name }) => explainUncertainType(node, name));
  if (declaration.columns.length === 0)
    return [planColumnList(node, table.columns, context), ...uncertain(table.columns)];
  const planned: Planned[] = [];
  const unlisted = context.allColumns && node.kind !== "seed" ? unlistedColumns(declaration, table, context.fold) : [];
  for (const column of untypedColumns(declaration)) {
    const actual = findColumn(column, table, context.fold);
    if (node.kind !== "seed" && column.entry !== undefined)
      planned.push(planListedColumn(node, column, table, context));
    else if (actual === undefined) planned.push(explainAbsentColumn(node, column, table));
    else unlisted.push(node.kind === "seed" ? { ...actual, name: column.name } : actual);
  }
  if (unlisted.length === 0) return planned;
  return [
    ...planned,
    (node.kind === "seed" ? planSeed : planColumnList)(node, unlisted, context),
    ...uncertain(unlisted),
  ];
}

/** An error where a table that shares the column's entry has another type for it. */
export function findRival(
  node: CatalogNode,
  column: DeclaredColumn,
  actual: WarehouseColumn,
  context: PlanContext,
): Diagnostic | undefined {
  for (const other of sharersOf(node, [column], context.catalog)) {
    const theirs = context.tables.get(other.uniqueId)?.columns.find((found) => found.name === actual.name);
    if (!theirs?.type || theirs.type === actual.type) continue;
    const cause = `Column "${column.name}" is ${actual.type} in ${describeNode(node)} but ${theirs.type} in ${describeNode(other)}, and they share this entry.`;
    return error(cause, "Give each its own entry for the column, then run declare again.", column.place);
  }
  return undefined;
}

function planListedColumn(
  node: CatalogNode,
  column: DeclaredColumn,
  table: WarehouseTable,
  context: PlanContext,
): Planned {
  const { name, entry } = column;
  const unquoted = findColumn(column, table, context.fold);
  const actual =
    unquoted ?? (entry?.at("quote").exists ? undefined : findColumn({ name, quote: true }, table, context.fold));
  if (actual === undefined || entry === undefined) return explainAbsentColumn(node, column, table);
  if (actual.type === "") return explainUncertainType(node, name);
  const rival = findRival(node, column, actual, context);
  if (rival !== undefined) return rival;
  const value = { data_type: asText(actual.type), ...(unquoted === undefined && { quote: true }) };
  const columns = [{ name, type: actual.type }];
  return { node, file: entry.yaml.file, basis: entry.yaml, path: entry.path, value, mayShare: true, columns };
}

/** A column with no type is listed too, or a model would lose it in silence. */
function planColumnList(node: CatalogNode, found: readonly WarehouseColumn[], context: PlanContext): PlannedTypes {
  const columns = found.filter(({ type }) => type !== "");
  const items = found.map(({ name, type }) => {
    const plain = context.fold?.(name.toLowerCase()) === name ? name.toLowerCase() : name;
    const quote = !/^[A-Za-z_]\w*$/.test(name) || (context.fold?.(plain) ?? name) !== name;
    return {
      name: asText(quote ? name : plain),
      ...(type !== "" && { data_type: asText(type) }),
      ...(quote && { quote }),
    };
  });
  const entry = node.override ?? node.versionProperties ?? node.properties;
  if (entry === undefined) return planNewEntry(node, { columns: items }, columns, context);
  return { node, file: entry.yaml.file, basis: entry.yaml, path: [...entry.path, "columns"], value: items, columns };
}

function planSeed(node: CatalogNode, columns: readonly WarehouseColumn[], context: PlanContext): PlannedTypes {
  const value = Object.fromEntries(columns.map(({ name, type }) => [name, asText(type)]));
  const entry = node.properties;
  if (isDescribedByPackage(node)) {
    const { file } = context.catalog.root.settings.yaml;
    return { node, file, path: ["seeds", ...node.fqn, "+column_types"], value, columns };
  }
  if (entry === undefined) return planNewEntry(node, { config: { column_types: value } }, columns, context);
  const path = [...entry.path, "config", "column_types"];
  return { node, file: entry.yaml.file, basis: entry.yaml, path, value, columns };
}

function planNewEntry(
  node: CatalogNode,
  keys: Record<string, PlainValue>,
  columns: readonly WarehouseColumn[],
  context: PlanContext,
): PlannedTypes {
  const value = [{ name: node.name, ...keys }];
  return { node, file: propertiesFileFor(node, context), path: [`${node.kind}s`], value, columns };
}

/** The file that describes the node's neighbours, unless each has a file of its own. Or else one named after it. */
function propertiesFileFor(node: CatalogNode, { project, catalog }: PlanContext): string {
  const dir = node.package.isRoot ? dirname(node.file) : (project.modelPaths[0] ?? project.dir);
  const shared = nodesIn(dir, catalog).find(
    ({ kind, name, properties }) =>
      kind === node.kind && properties?.yaml.file.replace(/\.ya?ml$/i, "") !== join(dir, name),
  )?.properties?.yaml.file;
  const own = join(dir, node.name);
  return shared ?? (existsSync(`${own}.yaml`) ? `${own}.yaml` : `${own}.yml`);
}

/** dbt renders the values of a properties file, and the warehouse's text must come through that unchanged. */
function asText(text: string): string {
  return text.replace(/\{(?=[{%#])/g, "{{ '{' }}");
}
