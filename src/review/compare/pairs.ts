import { groupBy } from "../../project/group-by.ts";
import type { Revision, RevisionNode } from "../revision.ts";

/** One node across the two revisions. */
export type Pair =
  | { readonly base: RevisionNode; readonly head: RevisionNode }
  | { readonly base: RevisionNode; readonly head?: undefined }
  | { readonly base?: undefined; readonly head: RevisionNode };

/** Both revisions, and the way from a node's id in one to the node in the other. */
export interface Revisions {
  readonly base: Revision;
  readonly head: Revision;
  baseOf(headId: string): RevisionNode | undefined;
  headOf(baseId: string): RevisionNode | undefined;
}

const LEAST_LIKENESS = 0.7;
const MOST_COMPARISONS = 40_000;

/** Matches nodes by id, then renamed ones by their text, then YAML tests by what they test. */
export function pairNodes(base: Revision, head: Revision): Pair[] {
  const gone = new Set([...base.values()].filter((node) => !head.has(node.id)));
  const fresh = new Set([...head.values()].filter((node) => !base.has(node.id)));
  const headIds = new Map([...base.keys()].filter((id) => head.has(id)).map((id) => [id, id]));
  const match = (before: RevisionNode, after: RevisionNode): void => {
    headIds.set(before.id, after.id);
    gone.delete(before);
    fresh.delete(after);
  };
  const matchBy = (keyOf: (node: RevisionNode) => string | undefined): void => {
    const waiting = groupBy([...fresh], (node) => keyOf(node) ?? "");
    waiting.delete("");
    for (const node of gone) {
      const twin = waiting.get(keyOf(node) ?? "")?.shift();
      if (twin) match(node, twin);
    }
  };

  matchBy((node) => (canBeRenamed(node) ? `${node.kind} ${node.typescript ?? node.source}` : undefined));
  for (const [before, after] of likeliestPairs([...gone].filter(canBeRenamed), [...fresh].filter(canBeRenamed))) {
    if (gone.has(before) && fresh.has(after)) match(before, after);
  }
  // A test's id holds a hash of its arguments and the name of its model.
  matchBy(
    ({ generic }) =>
      generic && JSON.stringify([headIds.get(generic.subject) ?? generic.subject, generic.test, generic.column]),
  );

  const pairs = [...base.values()].map((node): Pair => {
    const twin = head.get(headIds.get(node.id) ?? "");
    return twin ? { base: node, head: twin } : { base: node };
  });
  return [...pairs, ...[...fresh].map((node) => ({ head: node }))];
}

export function revisionsOf(base: Revision, head: Revision, pairs: readonly Pair[]): Revisions {
  const byHead = new Map(pairs.map((pair) => [pair.head?.id, pair.base]));
  const byBase = new Map(pairs.map((pair) => [pair.base?.id, pair.head]));
  return { base, head, baseOf: (id) => byHead.get(id), headOf: (id) => byBase.get(id) };
}

function canBeRenamed(node: RevisionNode): boolean {
  return node.generic === undefined && node.source !== "";
}

function likeliestPairs(gone: readonly RevisionNode[], fresh: readonly RevisionNode[]): [RevisionNode, RevisionNode][] {
  if (gone.length * fresh.length > MOST_COMPARISONS) return [];
  const withLines = (node: RevisionNode): { node: RevisionNode; lines: Set<string> } => ({
    node,
    lines: new Set((node.typescript ?? node.source).split("\n").flatMap((line) => line.trim() || [])),
  });
  const candidates = fresh.map(withLines);
  return gone
    .map(withLines)
    .flatMap((before) =>
      candidates
        .filter((after) => after.node.kind === before.node.kind)
        .map((after) => ({ before: before.node, after: after.node, likeness: likeness(before.lines, after.lines) })),
    )
    .filter((pair) => pair.likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ before, after }) => [before, after]);
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * [...a].filter((line) => b.has(line)).length) / (a.size + b.size);
}
