import { fingerprint } from "../../analysis/fingerprint.ts";
import type { Syntax } from "../../analysis/syntax.ts";
import { regionsOf } from "../../jinja/regions.ts";
import type { Diff, SourceReason } from "../review.ts";
import { type Compiled, compiledOf, type Definition, type RevisionNode } from "../revision.ts";
import type { Pair } from "./pairs.ts";
import { switchedParts } from "./switches.ts";
import { diffText, editsOf } from "./text-diff.ts";

export interface CodeDiff {
  readonly diffs: readonly Diff[];
  readonly sourceReason?: SourceReason;
  /** The SQL differs in white space, comments and the case of keywords alone. */
  readonly layoutOnly?: boolean;
}

/** Compares compiled SQL where both sides have it, and otherwise the source with all that it reaches. */
export function diffCode(pair: Pair, syntax: Syntax): CodeDiff {
  const { base, head } = pair;
  const node = pair.head ?? pair.base;
  if (node.kind === "seed") return { diffs: diffText("rows", base?.source ?? "", head?.source ?? "") };
  const reason = [head?.compiled, base?.compiled].find((compiled) => typeof compiled === "string");
  if (reason !== undefined) return diffSource(pair, reason);

  const before = compiledOf(base) ?? { full: "" };
  const after = compiledOf(head) ?? { full: "" };
  const isSql = node.language !== "python";
  const isSameSql = (from: string, to: string): boolean =>
    from === to || fingerprint(from, syntax) === fingerprint(to, syntax);
  const diffs = diffBranches(before, after, isSql ? isSameSql : () => true);
  if (!base || !head) return { diffs };
  if (base.readsClock && head.readsClock && diffs.some(differsInDigits)) return diffSource(pair, "clock");
  const layoutOnly =
    isSql &&
    isSameSql(before.full, after.full) &&
    isSameSql(before.incremental ?? before.full, after.incremental ?? after.full);
  if (layoutOnly || diffs.length === 0) {
    if (editsSwitchedPart(base, head)) return diffSource(pair, "branch");
    const source = head.isPartial && diffs.length === 0 ? diffSource(pair, "connection") : undefined;
    if (source?.diffs.length) return source;
  }
  return { diffs, layoutOnly };
}

/** A compile takes one branch, and a build may take another, such as that of a full refresh. */
function editsSwitchedPart(base: RevisionNode, head: RevisionNode): boolean {
  const switched = (jinja: string): string => String(switchedParts(regionsOf(jinja)));
  const differs = (before: string | undefined, after: string): boolean =>
    before !== undefined && before !== after && switched(before) !== switched(after);
  const macros = new Map(base.codeUses.filter(({ kind }) => kind === "macro").map(({ name, text }) => [name, text]));
  return (
    differs(base.source, head.source) ||
    head.codeUses.some(({ kind, name, text }) => kind === "macro" && differs(macros.get(name), text))
  );
}

/**
 * The macros and vars whose text differs. One that only a single side reaches usually came with another edit. Where
 * there is none (`isOtherwiseSame`), it is an override that was added or removed.
 */
export function diffDefinitions(
  before: readonly Definition[],
  after: readonly Definition[],
  isOtherwiseSame: boolean,
): Diff[] {
  const keyed = (definitions: readonly Definition[]): Map<string, Definition> =>
    new Map(definitions.map((definition) => [`${definition.kind} ${definition.name}`, definition]));
  const [from, to] = [keyed(before), keyed(after)];
  const all = [...new Map([...from, ...to])];
  const diff = ([key, { kind, name }]: [string, Definition]): Diff[] =>
    diffText(kind, from.get(key)?.text ?? "", to.get(key)?.text ?? "", name);
  const edited = all.filter(([key]) => from.has(key) && to.has(key)).flatMap(diff);
  return edited.length === 0 && isOtherwiseSame ? all.flatMap(diff) : edited;
}

export function withoutGuesses(definitions: readonly Definition[]): Definition[] {
  return definitions.filter(({ isGuess }) => !isGuess);
}

/** Where there is compiled SQL, that shows what a var with a computed name has changed. */
function diffSource({ base, head }: Pair, sourceReason: SourceReason): CodeDiff {
  const usesOf = (node?: RevisionNode): readonly Definition[] =>
    compiledOf(base) && compiledOf(head) ? withoutGuesses(node?.codeUses ?? []) : (node?.codeUses ?? []);
  const own = diffText("source", base?.source ?? "", head?.source ?? "");
  // A node that is added or removed did not change what it calls.
  const reached = base && head ? diffDefinitions(usesOf(base), usesOf(head), own.length === 0) : [];
  return { diffs: [...own, ...reached], sourceReason };
}

function diffBranches(before: Compiled, after: Compiled, isSameSql: (from: string, to: string) => boolean): Diff[] {
  const diff = (part: Diff["part"], from: string, to: string): Diff[] => {
    const tidied = diffText(part, tidy(from), tidy(to));
    // Tidying also reaches into literals of several lines.
    return tidied.length > 0 || isSameSql(from, to) ? tidied : diffText(part, from, to);
  };
  if (before.incremental === undefined && after.incremental === undefined) {
    return diff("compiled", before.full, after.full);
  }
  const full = diff("full", before.full, after.full);
  // A new model's incremental branch reads best as what it adds to the full one.
  const incrementalBefore = before.full === "" ? after.full : (before.incremental ?? before.full);
  const incremental = after.full === "" ? [] : diff("incremental", incrementalBefore, after.incremental ?? after.full);
  const isShared = String(full.map(editsOf)) === String(incremental.map(editsOf));
  return isShared ? full.map((each) => ({ ...each, part: "compiled" })) : [...full, ...incremental];
}

/** Jinja leaves a blank line for each tag. */
function tidy(sql: string): string {
  return sql
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "")
    .join("\n");
}

function differsInDigits(diff: Diff): boolean {
  const edits = editsOf(diff);
  const shapes = (sign: string): string[] =>
    edits.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).replace(/[\d.]+/g, "0"));
  const removed = new Set(shapes("-"));
  return shapes("+").some((shape) => removed.has(shape));
}
