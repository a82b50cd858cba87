import { isTest, type Unchecked } from "../review.ts";
import type { RevisionNode } from "../revision.ts";
import type { NodeChange } from "./changes.ts";
import type { Branch, Impact, Impacts } from "./impact.ts";
import type { Revisions } from "./pairs.ts";

/** The affected nodes of which nothing shows that they will run. */
export function findUnchecked(
  { head }: Revisions,
  changes: ReadonlyMap<string, NodeChange>,
  impacts: Impacts,
): Unchecked[] {
  return [...impacts].flatMap(([id, impact]) => {
    const node = head.get(id);
    const change = changes.get(id)?.effect === "data" ? changes.get(id) : undefined;
    // A test that is only given other rows still runs.
    if (node === undefined || (isTest(node.kind) && !change && impact.branches.length === 0)) return [];
    const reason = reasonOf(node, change, impact);
    return reason === undefined ? [] : { id, name: node.name, kind: node.kind, reason };
  });
}

function reasonOf(node: RevisionNode, change: NodeChange | undefined, { branches }: Impact): string | undefined {
  const { kind, gap, compiled } = node;
  if (kind === "analysis") return undefined;
  if (kind === "file") return change && "the project could not be compiled";
  if (kind === "unit_test") return change && "only a build runs it";
  if (kind === "operation" || kind === "function") return change && "only a build runs it";
  if (change?.sourceReason === "branch") return "the edit is in a branch that this compile does not take";
  if (compiled === "error" && gap?.kind !== "error") return "it was not compiled";
  if (gap && !(gap.kind === "columns" && branches.every(usesNoNewNames) && change?.status !== "added"))
    return gap.reason;
  const editsHooks =
    change?.settings.some(({ name, after }) => /^((pre|post)-hook|sql_header)/.test(name) && after !== undefined) ||
    (!change?.sourceReason && change?.diffs.some(({ part }) => part === "macro"));
  return editsHooks ? "only a build runs its hooks and its materialization" : undefined;
}

/** What the base took from a table whose columns are not all known is there, or production would be failing. */
function usesNoNewNames({ before, after }: Branch): boolean {
  const key = ({ table, column }: { table: string; column: string }): string => `${table} ${column.toLowerCase()}`;
  const unlisted = new Set(before.unlisted.map(key));
  const named = new Set(before.named.map(key));
  const isInexact = after.unlisted.length === 0 || after.columns.some(({ exact }) => !exact);
  return (
    after.unknowns.length === 0 &&
    after.tables.every((id) => before.tables.includes(id)) &&
    after.passesOn.every((id) => before.passesOn.includes(id)) &&
    after.unlisted.every((name) => unlisted.has(key(name))) &&
    // A bare name that could be either of two such tables' is in no list of one.
    (!isInexact ||
      after.named.every((name) => named.has(key(name)) || !after.bareNames.includes(name.column.toLowerCase())))
  );
}
