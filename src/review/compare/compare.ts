import { posix } from "node:path";
import { type Change, type Comparison, type GraphNode, isTest } from "../review.ts";
import type { Revision } from "../revision.ts";
import { changeOf, type Moves } from "./changes.ts";
import { Dag } from "./dag.ts";
import { pairNodes } from "./pairs.ts";
import { findRisks, type NodesAndDag } from "./risks.ts";

const DRAWN_KINDS = ["source", "seed", "model", "snapshot", "function", "exposure"];
const EFFECTS: readonly Change["effect"][] = ["data", "layout", "docs"];

export function compareRevisions(baseNodes: Revision, headNodes: Revision): Comparison {
  const base: NodesAndDag = { nodes: baseNodes, dag: new Dag(baseNodes) };
  const head: NodesAndDag = { nodes: headNodes, dag: new Dag(headNodes) };
  const pairs = pairNodes(baseNodes, headNodes);
  const moves: Moves = new Map(
    pairs.flatMap(({ base: before, head: after }) =>
      before?.relation && after?.relation && before.relation !== after.relation
        ? [[before.id, { base: before, head: after }]]
        : [],
    ),
  );
  const found = pairs.flatMap((pair) => changeOf(pair, moves) ?? []);
  const causes = new Map(found.flatMap((change) => change.causes).map((diff) => [`${diff.part} ${diff.name}`, diff]));
  const changes = found
    .map(({ causes: _causes, ...change }) => {
      const { dag } = change.status === "removed" ? base : head;
      const downstream = dag.descendants([change.id]).filter(({ kind }) => DRAWN_KINDS.includes(kind)).length;
      return { ...change, downstream };
    })
    .sort(byWeight);
  return {
    changes,
    causes: [...causes.values()],
    risks: findRisks(changes, base, head),
    graph: drawGraph(changes, base, head),
  };
}

/** What a reviewer should read first: data before docs, a cause before its effects, the far-reaching before the rest. */
function byWeight(a: Change, b: Change): number {
  return (
    Number(isTest(a.kind)) - Number(isTest(b.kind)) ||
    EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) ||
    Number(a.via.length > 0) - Number(b.via.length > 0) ||
    b.downstream - a.downstream ||
    (a.name < b.name ? -1 : 1)
  );
}

function drawGraph(changes: readonly Change[], base: NodesAndDag, head: NodesAndDag): GraphNode[] {
  const changed = changes.filter(({ effect, kind }) => effect === "data" && DRAWN_KINDS.includes(kind));
  const statuses = new Map<string, GraphNode["status"]>(changed.map(({ id, status }) => [id, status]));
  for (const { id, kind } of head.dag.descendants([...statuses.keys()])) {
    if (DRAWN_KINDS.includes(kind) && !statuses.has(id)) statuses.set(id, "downstream");
  }
  return [...statuses].flatMap(([id, status]) => {
    const node = head.nodes.get(id) ?? base.nodes.get(id);
    if (node === undefined) return [];
    const removedParents = (base.nodes.get(id)?.parents ?? []).filter((parent) => statuses.get(parent) === "removed");
    const parents = [...new Set([...node.parents, ...removedParents])].filter((parent) => statuses.has(parent));
    return [{ id, name: node.name, kind: node.kind, folder: posix.dirname(node.file), status, parents }];
  });
}
