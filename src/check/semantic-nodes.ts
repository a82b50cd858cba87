// Semantic models and metrics read columns too, through SQL expressions in YAML.
import type { SourceColumn } from "../analysis/analysis.ts";
import { analyzeQuery } from "../analysis/analyze-query.ts";
import type { ManifestEntry } from "../dbt/manifest.ts";
import { valueAt } from "../project/yaml-file.ts";
import type { Checked, Context } from "./context.ts";
import { distinctColumns, type Finding, type GraphColumn, type GraphNode } from "./graph.ts";
import { sureTables } from "./tables.ts";

interface Element {
  readonly name: string;
  readonly expr?: unknown;
}

const SECTIONS = { entities: "entity", dimensions: "dimension", measures: "measure" };

export function checkSemanticModel(node: GraphNode, context: Context): Checked {
  const read = Object.entries(SECTIONS).flatMap(([section, noun]) =>
    ((node.entry[section] ?? []) as Element[]).map((element) => readElement(node, node, noun, element, context)),
  );
  return concluded(node, read);
}

export function checkMetric(node: GraphNode, nodeOf: (id: string) => GraphNode | undefined, context: Context): Checked {
  const { name, type_params: params } = node.entry;
  const parents = node.parents.flatMap((id) => nodeOf(id) ?? []);
  const models = parents.filter(({ entry }) => entry.resource_type === "semantic_model");
  // In the newer form of the YAML, a simple metric has its own expression in place of a measure.
  if (valueAt(params, ["metric_aggregation_params"]) && models[0]) {
    return concluded(node, [
      readElement(node, models[0], "metric", { name, expr: valueAt(params, ["expr"]) }, context),
    ]);
  }
  const measures = measuresOf(node.entry);
  const sources = parents.flatMap(({ id, entry, columns }) =>
    columns
      .filter((column) => entry.resource_type === "metric" || measures.includes(column.name))
      .map((column) => ({ table: id, column: column.name })),
  );
  return concluded(node, [{ column: { name, sources, exact: true }, findings: [] }]);
}

function measuresOf({ type_params: params }: ManifestEntry): unknown[] {
  const inputs = [valueAt(params, ["measure"]), valueAt(params, ["input_measures"])].flat();
  return inputs.map((input) => valueAt(input, ["name"]));
}

interface Reading {
  readonly column: GraphColumn;
  readonly findings: readonly Finding[];
}

/** No build runs these expressions, so a mistake in one is a warning. */
function readElement(node: GraphNode, model: GraphNode, noun: string, element: Element, context: Context): Reading {
  const { name, expr } = element;
  const [parent] = model.parents;
  if (parent === undefined) return { column: { name, sources: [], exact: false }, findings: [] };
  const table = context.tablesOf(parent, node.id).sure;
  const analysis = analyzeQuery(`select (${expr ?? name}\n) from model`, context.syntax, () => table);
  const all: SourceColumn[] = [{ table: parent, column: "*" }];
  const sources = analysis.parsed ? analysis.columns.flatMap((column) => column.sources) : all;
  const findings = analysis.mistakes
    .filter(({ kind }) => kind === "unknown-column")
    .map(({ kind, cause, fix }) => ({
      kind,
      certain: false,
      cause: `In the ${noun} ${name}: ${cause}`,
      fix,
      place: context.lines.ofEntry(node.entry),
    }));
  return { column: { name, sources, exact: analysis.parsed }, findings };
}

function concluded(node: GraphNode, readings: readonly Reading[]): Checked {
  const columns = readings.map(({ column }) => column);
  const table = { id: node.id, columns: columns.map(({ name }) => ({ name })), complete: true };
  const reads = distinctColumns(columns.flatMap(({ sources }) => sources));
  const findings = readings.flatMap((reading) => reading.findings);
  return { node: { ...node, table, columns, rowSources: [], reads, findings }, tables: sureTables(table) };
}
