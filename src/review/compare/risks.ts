import type { Change, ColumnRisk, RefreshRisk, RelationRisk, Risk } from "../review.ts";
import type { Revision, RevisionNode } from "../revision.ts";
import { changesRows } from "./code-diff.ts";
import type { Dag } from "./dag.ts";
import { createReaderFinder } from "./readers.ts";

export interface NodesAndDag {
  readonly nodes: Revision;
  readonly dag: Dag;
}

const BUILT_KINDS = ["model", "snapshot", "seed"];
const ORDER: readonly Risk["kind"][] = ["column", "relation", "materialization", "full-refresh"];
/** Settings that shape the rows that a table holds already. */
const SHAPING = /^(unique_key|partition_by|cluster_by|dist|sort|file_format|event_time|begin|column_types)\b/;

/** What can break when the changes are merged, gravest kind first. */
export function findRisks(changes: readonly Change[], base: NodesAndDag, head: NodesAndDag): Risk[] {
  const findReaders = createReaderFinder(base.nodes, head.dag);
  const risks: Risk[] = [];
  const withNewRows: string[] = [];
  for (const change of changes) {
    const before = base.nodes.get(change.baseId ?? "");
    const after = change.status === "removed" ? undefined : head.nodes.get(change.id);
    if (before === undefined || ![...BUILT_KINDS, "source"].includes(before.kind)) continue;
    risks.push(...leftBehind(before, after, base.dag));
    if (after === undefined) continue;

    const codeChanged = changesRows(change, before, after);
    for (const broken of change.columns.broken) {
      const readers = findReaders(after.id, broken.column);
      const affected = [...head.dag.children(after.id), ...head.dag.descendants(readers.map(({ id }) => id))];
      const risk: ColumnRisk = {
        kind: "column",
        node: after.name,
        ...broken,
        readers,
        exposures: exposuresIn(affected),
      };
      risks.push(risk);
    }
    if (before.materialized && after.materialized && before.materialized !== after.materialized) {
      risks.push({ kind: "materialization", node: after.name, before: before.materialized, after: after.materialized });
    }
    const reason = keepsItsTable(before, after) ? reasonToRefresh(change, codeChanged) : undefined;
    if (reason) risks.push({ kind: "full-refresh", node: after.name, refreshReason: reason });
    if (codeChanged && !change.via.some(({ kind }) => kind === "parent")) withNewRows.push(after.id);
  }

  const refreshed = new Set(risks.flatMap((risk) => (risk.kind === "full-refresh" ? [risk.node] : [])));
  for (const node of head.dag.descendants(withNewRows)) {
    if (
      node.materialized === "incremental" &&
      keepsItsTable(base.nodes.get(node.id), node) &&
      !refreshed.has(node.name)
    ) {
      risks.push({ kind: "full-refresh", node: node.name, refreshReason: "upstream" });
    }
  }
  return risks.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

function leftBehind(before: RevisionNode, after: RevisionNode | undefined, dag: Dag): RelationRisk[] {
  if (!BUILT_KINDS.includes(before.kind) || before.relation === undefined || before.relation === after?.relation) {
    return [];
  }
  const exposures = exposuresIn(dag.children(before.id));
  return [
    { kind: "relation", node: (after ?? before).name, before: before.relation, after: after?.relation, exposures },
  ];
}

/** Whether the next build adds to the table that production has, or empties and fills it. */
function keepsItsTable(before: RevisionNode | undefined, after: RevisionNode): boolean {
  if (before === undefined || before.relation !== after.relation) return false;
  return after.kind === "seed" || (after.materialized === "incremental" && before.materialized !== "view");
}

function reasonToRefresh(change: Change, codeChanged: boolean): RefreshRisk["refreshReason"] | undefined {
  if (change.effect !== "data") return undefined;
  if (change.columns.added.length + change.columns.broken.length > 0) return "columns";
  if (codeChanged && change.kind !== "seed") return "sql";
  return change.settings.some(({ name }) => SHAPING.test(name)) ? "settings" : undefined;
}

function exposuresIn(nodes: readonly RevisionNode[]): string[] {
  return [...new Set(nodes.filter(({ kind }) => kind === "exposure").map(({ name }) => name))].sort();
}
