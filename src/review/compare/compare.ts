import { posix } from "node:path";
import type { Syntax } from "../../analysis/syntax.ts";
import { type Change, type Comparison, type GraphNode, isTest, type Reach } from "../review.ts";
import type { Revision } from "../revision.ts";
import { changeOf, type Moves, type NodeChange } from "./changes.ts";
import { compareColumns } from "./columns.ts";
import { contractMistakes } from "./contracts.ts";
import { Dag } from "./dag.ts";
import { type Impact, type Impacts, traceImpacts } from "./impact.ts";
import { findMistakes } from "./mistakes.ts";
import { type Pair, pairNodes, type Revisions, revisionsOf } from "./pairs.ts";
import { findRisks } from "./risks.ts";
import { findUnchecked } from "./unchecked.ts";

/** What a comparison must know of the warehouse. */
export interface Rules {
  readonly syntax: Syntax;
  readonly enforcedConstraints: readonly string[];
}

const HAS_COLUMNS = ["model", "snapshot", "seed", "source"];
const DRAWN_KINDS = [...HAS_COLUMNS, "function", "exposure", "semantic_model", "metric"];
const EFFECTS: readonly Change["effect"][] = ["data", "layout", "docs"];

export function compareRevisions(base: Revision, head: Revision, { syntax, enforcedConstraints }: Rules): Comparison {
  const pairs = pairNodes(base, head);
  const revisions = revisionsOf(base, head, pairs);
  const moves = movesOf(pairs);
  const found = new Map(pairs.flatMap((pair) => changeOf(pair, moves, syntax) ?? []).map((each) => [each.id, each]));
  const causes = [...found.values()].flatMap((change) => change.causes);
  const impacts = traceImpacts(revisions, found, syntax);
  const downstream = countDownstream(revisions, found, impacts);
  const changes = [...found.values()]
    .map((change) => ({ ...withColumns(change, revisions, impacts), downstream: downstream.get(change.id) ?? 0 }))
    .sort(byWeight);
  return {
    changes,
    causes: [...new Map(causes.map((diff) => [`${diff.part} ${diff.name}`, diff])).values()],
    mistakes: [
      ...findMistakes(revisions, found, impacts),
      ...pairs.flatMap((pair) => contractMistakes(pair, enforcedConstraints)),
    ].sort((a, b) => Number(b.certain) - Number(a.certain)),
    risks: findRisks(changes, revisions, impacts, new Dag(head)),
    unchecked: findUnchecked(revisions, found, impacts),
    graph: drawGraph(changes, revisions, impacts),
    affected: [...impacts.keys()],
  };
}

function movesOf(pairs: readonly Pair[]): Moves {
  return new Map(
    pairs.flatMap(({ base, head }) =>
      base?.relation && head?.relation && base.relation !== head.relation ? [[base.id, { base, head }]] : [],
    ),
  );
}

function withColumns(found: NodeChange, { head, baseOf }: Revisions, impacts: Impacts): Omit<Change, "downstream"> {
  const { causes: _causes, ...change } = found;
  const [before, after, impact] = [baseOf(change.id), head.get(change.id), impacts.get(change.id)];
  if (!before || !after || !HAS_COLUMNS.includes(change.kind)) {
    return { ...change, columns: { added: [], changed: [], broken: [] } };
  }
  // Its own code is the same, and yet its SQL is not: a macro lists the columns of a parent.
  const isListing =
    change.via.length === 0 && before.source === after.source && change.diffs.some(({ part }) => part !== "rows");
  const via = isListing
    ? (impact?.from ?? []).map((id) => ({ kind: "columns" as const, name: head.get(id)?.name }))
    : change.via;
  const own = change.effect === "data" ? impact : undefined;
  return { ...change, via, columns: compareColumns(before, after, own), reach: own && reachOf(own) };
}

function reachOf({ kind, changed, removed, reordered }: Impact): Reach {
  if (kind !== "columns") return kind === "same" ? "nothing" : "rows";
  return changed.length + removed.length > 0 || reordered ? "columns" : "adds";
}

/** A node below several changes counts for one of them, so the counts add up. */
function countDownstream(
  { head }: Revisions,
  changes: ReadonlyMap<string, NodeChange>,
  impacts: Impacts,
): Map<string, number> {
  const origins = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const [id, { from }] of impacts) {
    const origin = changes.get(id)?.effect === "data" ? id : (origins.get(from[0] ?? "") ?? id);
    origins.set(id, origin);
    if (origin !== id && DRAWN_KINDS.includes(head.get(id)?.kind ?? ""))
      counts.set(origin, (counts.get(origin) ?? 0) + 1);
  }
  return counts;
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

function drawGraph(changes: readonly Change[], { base, head }: Revisions, impacts: Impacts): GraphNode[] {
  const changed = changes.filter(({ effect }) => effect === "data");
  const statuses = new Map<string, GraphNode["status"]>(changed.map(({ id, status }) => [id, status]));
  for (const id of impacts.keys()) if (!statuses.has(id)) statuses.set(id, "downstream");
  return [...statuses].flatMap(([id, status]) => {
    const node = head.get(id) ?? base.get(id);
    if (node === undefined || !DRAWN_KINDS.includes(node.kind)) return [];
    const removedParents = (base.get(id)?.parents ?? []).filter((parent) => statuses.get(parent) === "removed");
    const reaching = status === "downstream" ? (impacts.get(id)?.from ?? []) : node.parents;
    const parents = [...new Set([...reaching, ...removedParents])].filter((parent) => statuses.has(parent));
    return [{ id, name: node.name, kind: node.kind, folder: posix.dirname(node.file), status, parents }];
  });
}
