import type { KnownTable, SourceColumn } from "../analysis/analysis.ts";
import type { ModelLineage, NodeColumn } from "../precompile/result.ts";
import { groupBy } from "../project/group-by.ts";
import type { Context } from "./context.ts";
import { distinctColumns, type GraphColumn, type GraphNode, type Query } from "./graph.ts";
import { columnKey } from "./tables.ts";

type Lineage = Pick<GraphNode, "columns" | "rowSources" | "reads">;

/** Where the columns of `table` come from, in any branch. What a branch leaves unknown may come from any parent. */
export function lineageOfQueries(node: GraphNode, queries: readonly Query[], table: KnownTable): Lineage {
  const analyses = queries.map(({ analysis }) => analysis);
  const isPartial = node.gap?.kind === "connection" || analyses.some(({ parsed }) => !parsed);
  const unknown = isPartial ? node.reads : [];
  const outputs = groupBy(
    analyses.flatMap(({ columns }) => columns),
    ({ name = "" }) => columnKey(name),
  );
  const passedOn = analyses.flatMap(({ passesOn }) => passesOn);
  const columns = table.columns.map(({ name }): GraphColumn => {
    const found = outputs.get(columnKey(name));
    const sources = found?.flatMap((column) => column.sources) ?? passedOn.map((id) => ({ table: id, column: name }));
    const exact = !isPartial && (found?.every((column) => column.exact) ?? passedOn.length < 2);
    return { name, sources: distinctColumns([...sources, ...unknown]), exact };
  });
  const rowSources = distinctColumns([...analyses.flatMap((analysis) => analysis.rowSources), ...unknown]);
  const wholes = [...passedOn, ...node.restsOn].map((id) => ({ table: id, column: "*" }));
  const used = analyses.flatMap(({ named, columns, unlistedSources }) => [
    ...named,
    ...unlistedSources,
    ...columns.flatMap(({ sources }) => sources),
  ]);
  return { columns, rowSources, reads: distinctColumns([...used, ...rowSources, ...wholes]) };
}

/** A TypeScript model knows its own lineage, also where dbt cannot compile it or its SQL has a macro. */
export function withTypeScriptLineage(node: GraphNode, lineage: ModelLineage | undefined, context: Context): GraphNode {
  if (lineage === undefined) return node;
  const asStored = ({ uniqueId, column }: NodeColumn): SourceColumn => {
    const listed = node.parents.includes(uniqueId) ? context.tablesOf(uniqueId, node.id).sure.columns : [];
    return {
      table: uniqueId,
      column: listed.find(({ name }) => columnKey(name) === columnKey(column))?.name ?? column,
    };
  };
  const fromSql = new Map(node.columns.map((column) => [columnKey(column.name), column]));
  const columns = lineage.columns.map(({ name, from }) => ({
    name: fromSql.get(columnKey(name))?.name ?? name,
    sources: from.map(asStored),
    exact: true,
  }));
  const reads = lineage.reads.map(asStored);
  const isRead = node.queries.length > 0 && node.queries.every(({ analysis }) => analysis.parsed);
  if (!isRead) return { ...node, columns, rowSources: reads, reads };
  return { ...node, columns, reads: distinctColumns([...node.reads, ...reads]) };
}
