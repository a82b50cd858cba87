// Walks the graph from a node or a column, up to the sources and down to all that reads it.
import type { SourceColumn } from "../../analysis/analysis.ts";
import type { Graph, GraphNode } from "../graph.ts";
import { columnKey, hasColumn } from "../tables.ts";

/** A node, or one of its columns. The node may be a table outside dbt, by its name. */
export interface Point {
  readonly node: string;
  readonly column?: string;
}

export interface Link {
  readonly from: Point;
  readonly to: Point;
  /**
   * `value`: the one is computed from the other, or reads it. `rows`: the column decides which rows a node has.
   * `named`: a node needs the column to be there, and no more. `maybe`: it is not known whether, or which.
   */
  readonly how: "value" | "rows" | "named" | "maybe";
}

export const keyOf = ({ node, column }: Point): string => JSON.stringify([node, column && columnKey(column)]);

export function traceUp(graph: Graph, start: Point): Link[] {
  return walk(start, "from", (to) => {
    const node = graph.get(to.node);
    if (node === undefined) return [];
    if (to.column === undefined) return tablesReadBy(node).map((id) => ({ from: { node: id }, to, how: "value" }));
    const { sources, exact } = originOf(node, to.column);
    return sources.map(({ table, column }): Link => {
      const from = column === "*" ? { node: table } : { node: table, column };
      return { from, to, how: exact && column !== "*" ? "value" : "maybe" };
    });
  });
}

export function traceDown(graph: Graph, start: Point): Link[] {
  const readers = new Map<string, GraphNode[]>();
  for (const node of graph.values()) {
    for (const id of tablesReadBy(node))
      readers
        .set(id, readers.get(id) ?? [])
        .get(id)
        ?.push(node);
  }
  return walk(start, "to", (from) =>
    (readers.get(from.node) ?? []).flatMap((reader): Link[] => {
      if (from.column !== undefined) return linksFromColumn(graph, from, from.column, reader);
      // Past a node whose rows a column decides, all of its tests would only crowd out the rest.
      const isCrowd = start.column !== undefined && isTest(reader);
      return isCrowd ? [] : [{ from, to: { node: reader.id }, how: "value" }];
    }),
  );
}

/** Its parents, and tables that its SQL names without `ref` or `source`. */
function tablesReadBy({ id, parents, reads }: GraphNode): string[] {
  return [...new Set([...parents, ...reads.map(({ table }) => table)])].filter((table) => table !== id);
}

function isTest({ entry }: GraphNode): boolean {
  return entry.resource_type === "test" || entry.resource_type === "unit_test";
}

function passedOnBy({ queries }: GraphNode): string[] {
  return [...new Set(queries.flatMap(({ analysis }) => analysis.passesOn))];
}

/** A column that no list has has come through a `*`, or from something such as a pivot. */
export function originOf(node: GraphNode, name: string): { sources: readonly SourceColumn[]; exact: boolean } {
  const listed = node.columns.find((column) => columnKey(column.name) === columnKey(name));
  if (listed) return listed;
  const tables = passedOnBy(node);
  if (tables.length === 0) return { sources: node.reads, exact: false };
  return { sources: tables.map((table) => ({ table, column: name })), exact: tables.length === 1 };
}

function linksFromColumn(graph: Graph, from: Point, name: string, reader: GraphNode): Link[] {
  const among = (columns: readonly SourceColumn[], wanted: string): boolean =>
    columns.some(({ table, column }) => table === from.node && columnKey(column) === columnKey(wanted));
  const whole = (how: Link["how"]): Link[] => [{ from, to: { node: reader.id }, how }];
  const { entry, columns, rowSources, reads, queries } = reader;
  if (isTest(reader)) {
    if (among(rowSources, name) || (among(reads, name) && !entry.test_metadata)) return whole("value");
    return among(rowSources, "*") ? whole("maybe") : [];
  }
  if (queries.length === 0 && among(rowSources, "*")) return whole("maybe");

  const values = columns.flatMap(({ name: column, sources, exact }): Link[] => {
    const isNamed = among(sources, name);
    if (!isNamed && !among(sources, "*")) return [];
    return [{ from, to: { node: reader.id, column }, how: exact && isNamed ? "value" : "maybe" }];
  });
  const isListed = hasColumn(graph.get(from.node)?.table ?? { columns: [] }, name);
  if (!isListed && !hasColumn(reader.table, name) && passedOnBy(reader).includes(from.node)) {
    values.push({ from, to: { node: reader.id, column: name }, how: "value" });
  }
  if (among(rowSources, name)) return [...values, ...whole("rows")];
  if (among(rowSources, "*")) return [...values, ...whole("maybe")];
  if (queries.some(({ analysis }) => among(analysis.unlistedSources, name))) return [...values, ...whole("maybe")];
  return values.length === 0 && among(reads, name) ? whole("named") : values;
}

/** Each point is followed once. A node that only needs a column to be there passes nothing of it on. */
function walk(start: Point, next: "from" | "to", linksOf: (point: Point) => Link[]): Link[] {
  const links: Link[] = [];
  const reached = new Map([[keyOf(start), start]]);
  for (const point of reached.values()) {
    for (const link of linksOf(point)) {
      if (keyOf(link.from) === keyOf(link.to)) continue;
      links.push(link);
      if (link.how !== "named" && !reached.has(keyOf(link[next]))) reached.set(keyOf(link[next]), link[next]);
    }
  }
  return links;
}
