// Each node's columns, with where they come from.
import type { SourceColumn } from "../analysis/analysis.ts";
import { formatType } from "../analysis/data-type.ts";
import type { Graph, GraphNode } from "../check/graph.ts";
import { originOf } from "../check/lineage/trace.ts";
import { columnKey, UNKNOWN_TYPE } from "../check/tables.ts";
import type { ManifestColumn } from "../dbt/manifest.ts";
import type { ColumnPlace, NodeDocs, SiteColumn } from "./data.ts";

type Lineage = Pick<NodeDocs, "columns" | "rowsFrom">;

/** By id, for the nodes that have a position. */
export function describeColumns(graph: Graph, positions: ReadonlyMap<string, number>): Map<string, Lineage> {
  const lists = new Map([...positions.keys()].map((id) => [id, listColumns(graph.get(id))]));
  const nodes = [...graph.values()].filter(({ id, entry }) => lists.has(id) && !entry.resource_type.endsWith("test"));

  /** A table whose columns are not all known gains each one that a reader takes from it. */
  function placeOf({ table, column }: SourceColumn): ColumnPlace[] {
    const [node, list] = [positions.get(table), lists.get(table)];
    if (node === undefined || list === undefined) return [];
    if (column === "*") return [[node, -1]];
    const listed = list.get(columnKey(column)) ?? { position: list.size, column: { name: column, from: [] } };
    list.set(columnKey(column), listed);
    return [[node, listed.position]];
  }

  // Readers first, so that a column which a parent gains is traced too.
  const rowsFrom = new Map<string, ColumnPlace[]>();
  for (const node of nodes.toReversed()) {
    const ofParents = (columns: readonly SourceColumn[]): ColumnPlace[] =>
      columns.filter(({ table }) => table !== node.id).flatMap(placeOf);
    rowsFrom.set(node.id, ofParents(node.rowSources));
    for (const listed of lists.get(node.id)?.values() ?? []) {
      const { sources, exact } = originOf(node, listed.column.name);
      listed.column = {
        ...listed.column,
        from: ofParents(sources),
        unsure: (!exact && sources.length > 0) || undefined,
      };
    }
  }
  return new Map(
    [...lists].map(([id, list]) => [
      id,
      { columns: [...list.values()].map(({ column }) => column), rowsFrom: rowsFrom.get(id) ?? [] },
    ]),
  );
}

/** Those of its SQL in their order, then those that only its YAML has. The YAML's spelling wins. */
function listColumns(node: GraphNode | undefined): Map<string, { position: number; column: SiteColumn }> {
  const columns = new Map<string, SiteColumn>();
  if (node === undefined || node.entry.resource_type.endsWith("test")) return new Map();
  for (const { name, type } of node.table.columns) {
    const spelling = type && formatType(type);
    columns.set(columnKey(name), { name, type: spelling === UNKNOWN_TYPE ? undefined : spelling, from: [] });
  }
  for (const { name: written, data_type, description } of Object.values<ManifestColumn>(Object(node.entry.columns))) {
    const name = written.replace(/^["`](.*)["`]$/, "$1");
    const type = data_type || columns.get(columnKey(name))?.type;
    columns.set(columnKey(name), { name, type, description: description?.trim() || undefined, from: [] });
  }
  return new Map([...columns].map(([key, column], position) => [key, { position, column }]));
}
