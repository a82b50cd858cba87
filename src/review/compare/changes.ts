import type { Syntax } from "../../analysis/syntax.ts";
import { type Cause, type Change, type Diff, isTest, type Setting } from "../review.ts";
import { compiledOf, type RevisionNode } from "../revision.ts";
import { diffCode, diffDefinitions, withoutGuesses } from "./code-diff.ts";
import { isDocumentation } from "./kinds-of-setting.ts";
import type { Pair } from "./pairs.ts";

export interface NodeChange extends Omit<Change, "downstream" | "columns"> {
  /** The edits behind `via` that `diffs` does not show. */
  readonly causes: readonly Diff[];
}

/** The pairs whose table or view gets another name, by the id in the base. */
export type Moves = ReadonlyMap<string, { readonly base: RevisionNode; readonly head: RevisionNode }>;

/** Undefined where the node is the same in both revisions. */
export function changeOf(pair: Pair, moves: Moves, syntax: Syntax): NodeChange | undefined {
  const { base, head } = pair;
  const node = pair.head ?? pair.base;
  const identity = { id: node.id, baseId: base?.id, name: node.name, kind: node.kind, materialized: node.materialized };
  if (!base || !head) {
    const side = head ? "after" : "before";
    const settings = node.stated.map((name) => ({ name, [side]: node.settings.get(name) }));
    // A YAML test's arguments say more than its SQL.
    const { diffs, sourceReason } = node.generic ? { diffs: [], sourceReason: undefined } : diffCode(pair, syntax);
    const status = head ? "added" : "removed";
    return {
      ...identity,
      status,
      effect: "data",
      via: [],
      causes: [],
      settings,
      diffs,
      sourceReason,
    };
  }

  const code = diffCode({ base: isTest(base.kind) ? withParentsMoved(base, moves) : base, head }, syntax);
  const settings = diffSettings(base.settings, head.settings);
  const atBuild = diffDefinitions(
    withoutGuesses(base.buildUses),
    withoutGuesses(head.buildUses),
    settings.length === 0,
  ).filter((diff) => !code.diffs.some(({ part, name }) => part === diff.part && name === diff.name));
  const isRenamed = base.id !== head.id && head.generic === undefined;
  if (code.diffs.length + atBuild.length + settings.length === 0 && !isRenamed) return undefined;

  const isIndirect = code.diffs.length > 0 && (base.typescript ?? base.source) === (head.typescript ?? head.source);
  const reached = isIndirect ? diffDefinitions(base.codeUses, head.codeUses, base.source === head.source) : [];
  const changesData =
    isRenamed ||
    atBuild.length > 0 ||
    (code.diffs.length > 0 && !code.layoutOnly) ||
    settings.some(({ name }) => !isDocumentation(name, head));
  return {
    ...identity,
    formerName: isRenamed ? base.name : undefined,
    status: isRenamed ? "renamed" : "modified",
    effect: changesData ? "data" : code.diffs.length > 0 ? "layout" : "docs",
    via: [...[...reached, ...atBuild].map(causeOf), ...(isIndirect ? otherCauses(base, head, moves) : [])],
    causes: code.sourceReason ? [] : reached,
    settings,
    diffs: [...code.diffs, ...atBuild],
    sourceReason: code.diffs.length > 0 ? code.sourceReason : undefined,
  };
}

export function diffSettings(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): Setting[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .sort()
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }));
}

/** A test that only follows its model to a new name has not changed. */
function withParentsMoved(test: RevisionNode, moves: Moves): RevisionNode {
  const compiled = compiledOf(test);
  if (compiled === undefined) return test;
  const full = test.parents
    .flatMap((id) => moves.get(id) ?? [])
    .reduce((sql, { base, head }) => sql.replaceAll(base.relation ?? "", () => head.relation ?? ""), compiled.full);
  return { ...test, compiled: { full } };
}

function otherCauses(base: RevisionNode, head: RevisionNode, moves: Moves): Cause[] {
  const movedParents = base.parents.flatMap((id) => moves.get(id) ?? []);
  return [
    ...(base.source === head.source ? [] : [{ kind: "helper" } as const]),
    ...movedParents.map(({ head: parent }): Cause => ({ kind: "parent", name: parent.name })),
  ];
}

function causeOf({ part, name }: Diff): Cause {
  return { kind: part === "var" ? "var" : "macro", name };
}
