import { listNames, plural } from "../../diagnostics/wording.ts";
import { groupBy } from "../../project/group-by.ts";
import type { Cause, Change, ChangeStatus, Diff } from "../../review/review.ts";
import { code } from "../markdown.ts";

const LONGEST_NAME = 100;

/** The graph uses the same colours. */
export const MARKS: Readonly<Record<ChangeStatus, string>> = {
  added: "🟢",
  removed: "🔴",
  renamed: "🔵",
  modified: "🟡",
};

const NOUNS: Readonly<Record<string, readonly [one: string, many?: string]>> = {
  unit_test: ["test"],
  operation: ["hook"],
  analysis: ["analysis", "analyses"],
  semantic_model: ["semantic model"],
  saved_query: ["saved query", "saved queries"],
};

export function nounOf(kind: string): string {
  return NOUNS[kind]?.[0] ?? kind;
}

/** "3 models, 1 seed and 2 tests" */
export function countByKind(nodes: readonly { readonly kind: string }[]): string {
  const groups = groupsOf(nodes, ({ kind }) => nounOf(kind));
  return joinWithAnd(groups.map(([{ kind }, ...others]) => plural(others.length + 1, nounOf(kind), NOUNS[kind]?.[1])));
}

export function joinWithAnd(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

export function shorten(text: string, longest: number = LONGEST_NAME): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

export function name(text: string): string {
  return code(shorten(text));
}

export function names(texts: readonly string[], most: number): string {
  return listNames(texts.map(name), most);
}

/** `show` makes a name safe for where it will stand. */
export function describeCause(cause: Cause, show: (text: string) => string): string {
  if (cause.kind === "helper") return "a TypeScript import or input";
  const words = { parent: "the new name of", columns: "the columns of", macro: "macro", var: "var" };
  return `${words[cause.kind]} ${show(cause.name ?? "")}`;
}

/** "+3 −1". The two branches of an incremental model count once. */
export function lineCounts(changes: readonly Change[]): string {
  const diffs = changes.flatMap(({ diffs }) =>
    diffs.filter(({ part }) => part !== "incremental" || !diffs.some((other) => other.part === "full")),
  );
  const sum = (count: (diff: Diff) => number): number => diffs.reduce((total, diff) => total + count(diff), 0);
  return signedCounts(
    sum(({ added }) => added),
    sum(({ removed }) => removed),
  );
}

export function signedCounts(added: number, removed: number): string {
  return [added > 0 ? `+${number(added)}` : "", removed > 0 ? `−${number(removed)}` : ""]
    .filter(Boolean)
    .join("\u00A0");
}

export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** In the order of each group's first member. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  return [...groupBy(items, keyOf).values()];
}
