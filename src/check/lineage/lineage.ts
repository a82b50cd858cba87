import { formatType } from "../../analysis/data-type.ts";
import { labelOf, type Manifest } from "../../dbt/manifest.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { plural, suggestName } from "../../diagnostics/wording.ts";
import { groupBy } from "../../project/group-by.ts";
import type { Result } from "../../workspace/result.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { entriesOf, parentsOf } from "../entries.ts";
import type { Graph, GraphNode } from "../graph.ts";
import { readProject } from "../read-project.ts";
import { columnKey } from "../tables.ts";
import { findSubject, type Subject } from "./subject.ts";
import { type Link, type Point, traceDown, traceUp } from "./trace.ts";

export interface LineageDetails {
  readonly subject: Point;
  /** By id, each node that a link or a column names. */
  readonly nodes: Readonly<Record<string, LineageNode>>;
  readonly upstream: readonly Link[];
  readonly downstream: readonly Link[];
  /** For a whole node: its columns, and those that each is computed from. */
  readonly columns: readonly { readonly name: string; readonly type?: string; readonly from: readonly Point[] }[];
  /** The node has no other columns. */
  readonly complete: boolean;
}

export interface LineageNode {
  readonly name: string;
  /** dbt's resource type, or `table` for one outside dbt. */
  readonly kind: string;
  /** Why its lineage is not known in full. */
  readonly gap?: string;
}

export async function lineage(workspace: Workspace, name: string): Promise<Result<LineageDetails>> {
  const { graph, diagnostics } = await readProject(workspace, { wanted: (manifest) => relativesOf(name, manifest) });
  const details = lineageIn(graph, name);
  const { subject, upstream, downstream, nodes } = details;
  const count = (points: readonly Point[]): string =>
    plural(new Set(points.map(({ node }) => node).filter((node) => node !== subject.node)).size, "node");
  const [from, to] = [count(upstream.map((link) => link.from)), count(downstream.map((link) => link.to))];
  const summary = `${labelOfPoint(subject, nodes)} comes from ${from}, and reaches ${to}.`;
  return { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, summary, diagnostics, details };
}

export function labelOfPoint({ node, column }: Point, nodes: LineageDetails["nodes"]): string {
  const { name = node, kind } = nodes[node] ?? {};
  return column === undefined || kind === "metric" ? name : `${name}.${column}`;
}

export function lineageIn(graph: Graph, name: string): LineageDetails {
  const found = findSubject(
    name,
    Array.from(graph.values(), ({ entry }) => entry),
  );
  const node = graph.get(found.id) as GraphNode;
  const subject = pointOf(node, found);
  const [upstream, downstream] = [traceUp(graph, subject), traceDown(graph, subject)];
  const types = new Map(node.table.columns.map(({ name, type }) => [name, type && formatType(type)]));
  const columns = (subject.column === undefined ? node.columns : []).map(({ name, sources }) => ({
    name,
    type: types.get(name),
    from: sources.map(({ table, column }) => ({ node: table, column })),
  }));
  const points = [subject, ...upstream.map(({ from }) => from), ...downstream.map(({ to }) => to)];
  const ids = new Set([...points, ...columns.flatMap(({ from }) => from)].map((point) => point.node));
  const nodes = Object.fromEntries([...ids].map((id) => [id, describe(id, graph.get(id))]));
  return { subject, nodes, upstream, downstream, columns, complete: node.table.complete };
}

function pointOf({ id, entry, table }: GraphNode, { column }: Subject): Point {
  const names = table.columns.map(({ name }) => name);
  if (column === undefined) return { node: id, column: entry.resource_type === "metric" ? names[0] : undefined };
  const listed = names.find((name) => columnKey(name) === columnKey(column));
  if (listed === undefined && (table.complete || column === "")) {
    fail(`${labelOf(entry)} has no column "${column}".`, suggestName(column, names));
  }
  return { node: id, column: listed ?? column };
}

function describe(id: string, node: GraphNode | undefined): LineageNode {
  if (node === undefined) return { name: id, kind: "table" };
  const { entry, gap } = node;
  // A name that no list of columns has still leads to its table.
  return { name: labelOf(entry), kind: entry.resource_type, gap: gap?.kind === "columns" ? undefined : gap?.reason };
}

/** All that must be compiled: the node's descendants, and their ancestors. */
function relativesOf(name: string, manifest: Manifest): Set<string> {
  const entries = entriesOf(manifest);
  const edges = [...entries].flatMap(([child, entry]) => parentsOf(entry).map((parent) => ({ parent, child })));
  const children = groupBy(edges, ({ parent }) => parent);
  const ids = new Set([findSubject(name, [...entries.values()]).id]);
  for (const id of ids) for (const { child } of children.get(id) ?? []) ids.add(child);
  for (const id of ids) for (const parent of parentsOf(entries.get(id))) ids.add(parent);
  return ids;
}
