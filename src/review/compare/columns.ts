import { formatType } from "../../analysis/data-type.ts";
import type { ColumnChanges } from "../review.ts";
import type { RevisionNode } from "../revision.ts";
import type { Impact } from "./impact.ts";

interface Column {
  readonly name: string;
  readonly type?: string;
}

/** Compares the columns of a model, snapshot, seed or source. The code has the last word, then the YAML. */
export function compareColumns(base: RevisionNode, head: RevisionNode, impact: Impact | undefined): ColumnChanges {
  const { added = [], removed = [], changed = [], branches = [], kind = "same" } = impact ?? {};
  const { before, after } = branches[0] ?? {};
  const isRead = before === undefined || (before.parsed && after?.parsed === true);
  const isClosed = after ? after.complete && !head.isPartial : head.kind === "seed" || head.lineage !== undefined;
  // A star that is new may bring back a column that is no longer named, and one that is gone may have held any.
  const mayHide = (from = before, to = after): boolean =>
    to?.passesOn.some((id) => !from?.passesOn.includes(id)) === true;
  const now = [...(after?.columns ?? head.table?.columns ?? []).flatMap(({ name }) => name ?? [])];
  // Taking a column out of the YAML alone drops nothing, unless the YAML is all that is known of the table.
  const listed = base.columns.filter(({ type }) => (head.kind === "source" ? type !== undefined : kind !== "same"));
  const byYaml = isClosed
    ? before?.complete === false
      ? missingFrom(now, listed)
      : []
    : missingFrom([...now, ...head.columns.map(({ name }) => name)], listed);
  const lost = [...(mayHide() ? [] : removed.filter(isNamed)), ...(isRead ? byYaml : [])];

  // Portable types and the warehouse's are spelled differently.
  const sameSpelling = (base.lineage === undefined) === (head.lineage === undefined);
  const retyped = [
    ...(sameSpelling && kind !== "same" && head.kind !== "seed" ? retypes(typesOf(base), typesOf(head)) : []),
    ...(head.lineage ? [] : retypes(base.columns, head.columns)),
  ];
  const broken = [...lost.map((column) => ({ column })), ...retyped];
  return {
    added: mayHide(after, before) ? [] : added.filter(isNamed),
    changed: changed.filter((name) => isNamed(name) && !retyped.some(({ column }) => sameName(column, name))),
    broken: broken.filter(({ column }, index) => broken.findIndex((each) => sameName(each.column, column)) === index),
  };
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** A column with no name of its own goes by its place. */
function isNamed(name: string): boolean {
  return !/^column \d+$/.test(name);
}

function typesOf({ lineage, table }: RevisionNode): readonly Column[] {
  return lineage?.columns ?? table?.columns.map(({ name, type }) => ({ name, type: type && formatType(type) })) ?? [];
}

function missingFrom(names: readonly string[], wanted: readonly Column[]): string[] {
  const present = new Set(names.map((name) => name.toLowerCase()));
  return wanted.map(({ name }) => name).filter((name) => !present.has(name.toLowerCase()));
}

function retypes(before: readonly Column[], after: readonly Column[]): ColumnChanges["broken"] {
  const spelling = (type: string): string => type.toLowerCase().replaceAll(" ", "");
  const former = new Map(before.map(({ name, type }) => [name.toLowerCase(), type]));
  return after.flatMap(({ name, type }) => {
    const was = former.get(name.toLowerCase());
    if (was === undefined || type === undefined || spelling(was) === spelling(type)) return [];
    // A decimal has its digits only where those are known.
    const isVague = [was, type].includes("decimal") && [was, type].every((each) => each.startsWith("decimal"));
    return isVague ? [] : [{ column: name, types: { before: was, after: type } }];
  });
}
