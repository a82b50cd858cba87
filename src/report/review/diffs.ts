import { plural } from "../../diagnostics/wording.ts";
import { editsOf } from "../../review/compare/text-diff.ts";
import {
  type Change,
  type Comparison,
  type Diff,
  isTest,
  type Setting,
  type SourceReason,
} from "../../review/review.ts";
import { fence, folded, htmlCode } from "../markdown.ts";
import { printable } from "../text.ts";
import { groupsOf, lineCounts, MARKS, name, names, number, shorten, signedCounts } from "./wording.ts";

type Group = readonly [Change, ...Change[]];

interface Limits {
  readonly lines: number;
  readonly lineLength: number;
  readonly names: number;
}

/** Tried in turn, until all the diffs fit. */
const LIMITS: readonly [Limits, ...Limits[]] = [
  { lines: Number.POSITIVE_INFINITY, lineLength: Number.POSITIVE_INFINITY, names: Number.POSITIVE_INFINITY },
  { lines: 400, lineLength: 1000, names: 100 },
  { lines: 120, lineLength: 400, names: 40 },
  { lines: 40, lineLength: 200, names: 20 },
];
/** The other folds go inside one more. */
const MOST_IN_SIGHT = 10;
const MOST_CAUSES = 5;
const ROOM_FOR_OUTER_FOLD = 100;

const SOURCE_REASONS: Readonly<Record<SourceReason, string>> = {
  connection: "it cannot compile without a connection",
  clock: "its compiled SQL holds the time of day",
  branch: "the edit is in a branch that another command, target or var takes",
  error: "one side does not compile",
  adapter: "this dbt or adapter cannot compile without a connection",
};

export interface DiffSection {
  readonly markdown: string;
  /** The nodes that have no fold. */
  readonly leftOut: readonly Change[];
  /** Whether a fold may lack lines, parts of lines or names. */
  readonly isCut: boolean;
}

/** The macros and vars behind the changes, then one fold for each node or each set with the same edits. */
export function diffSection({ changes, causes }: Comparison, maxBytes: number): DiffSection {
  const groups = groupsOf(changes, editKey);
  const shownCauses = causes.slice(0, MOST_CAUSES);
  const folds = [
    ...shownCauses.map((diff) => (limits: Limits) => causeFold(diff, limits)),
    ...groups.map((group) => (limits: Limits) => fold(group, limits)),
  ];
  let blocks: string[] = [];
  let isCut = false;
  for (const limits of LIMITS) {
    blocks = [];
    isCut = limits !== LIMITS[0];
    let room = maxBytes - ROOM_FOR_OUTER_FOLD;
    for (const render of folds) {
      const block = render(limits);
      room -= Buffer.byteLength(block) + 1;
      if (room < 0) break;
      blocks.push(block);
    }
    if (blocks.length === folds.length) break;
  }
  const inner = blocks.length > MOST_IN_SIGHT + 1 ? blocks.slice(MOST_IN_SIGHT) : [];
  const outer = inner.length > 0 ? [folded(`<b>${number(inner.length)} more diffs</b>`, inner.join("\n"))] : [];
  return {
    markdown: [...blocks.slice(0, blocks.length - inner.length), ...outer].join("\n"),
    leftOut: groups.slice(Math.max(blocks.length - shownCauses.length, 0)).flat(),
    isCut,
  };
}

function causeFold({ part, name: definition = "", lines, added, removed }: Diff, limits: Limits): string {
  return folded(
    `🔧 ${part} ${htmlCode(shorten(definition))} · ${signedCounts(added, removed)}`,
    diffFence(lines, limits),
  );
}

function isListedTest({ kind, diffs, status }: Change): boolean {
  return isTest(kind) && diffs.length === 0 && (status === "added" || status === "removed");
}

function editKey(change: Change): string {
  if (isListedTest(change)) return `tests ${change.status}`;
  const { status, formerName, sourceReason, settings, diffs } = change;
  return JSON.stringify([status, formerName, sourceReason, settings, diffs.map((diff) => [diff.part, editsOf(diff)])]);
}

function fold(group: Group, limits: Limits): string {
  const [first] = group;
  const mark = MARKS[first.status];
  if (isListedTest(first)) {
    const sign = first.status === "added" ? "+" : "-";
    const lines = group.flatMap((test) => [...signed(sign, test.name), ...settingLines(test.settings, "  ")]);
    return folded(`${mark} ${plural(group.length, "test")} ${first.status}`, diffFence(lines, limits));
  }
  const others = group.slice(1).map((change) => change.name);
  const subject = htmlCode(shorten(first.name)) + (others.length > 0 ? ` and ${number(others.length)} more alike` : "");
  const hasTitles = first.settings.length > 0 || first.diffs.length > 1;
  const body = [
    first.sourceReason ? `_Source diff, not compiled SQL: ${SOURCE_REASONS[first.sourceReason]}._` : "",
    first.formerName === undefined ? "" : `Renamed from ${name(first.formerName)}.`,
    first.settings.length > 0 ? diffFence(settingLines(first.settings, ""), limits) : "",
    ...first.diffs.map((diff) => {
      const title = hasTitles || !["compiled", "source", "rows"].includes(diff.part) ? `${titleOf(diff)}\n` : "";
      return title + diffFence(diff.lines, limits);
    }),
    others.length > 0 ? `<sub>The same lines change in ${names(others, limits.names)}.</sub>` : "",
  ];
  const notes = [
    lineCounts([first]),
    first.settings.length > 0 ? "settings" : "",
    first.sourceReason ? "source diff" : "",
  ];
  return folded([`${mark} ${subject}`, ...notes.filter(Boolean)].join(" · "), body.filter(Boolean).join("\n\n"));
}

function titleOf({ part, name: definition = "" }: Diff): string {
  const titles: Readonly<Record<Diff["part"], string>> = {
    compiled: "Compiled SQL",
    full: "First run and full refresh",
    incremental: "Incremental runs",
    source: "Source",
    rows: "Rows",
    macro: `Macro ${name(definition)}`,
    var: `Var ${name(definition)}`,
  };
  return titles[part];
}

function settingLines(settings: readonly Setting[], indent: string): string[] {
  return settings.flatMap(({ name: path, before, after }) => [
    ...(before === undefined ? [] : signed("-", `${indent}${path}: ${before}`)),
    ...(after === undefined ? [] : signed("+", `${indent}${path}: ${after}`)),
  ]);
}

function signed(sign: string, text: string): string[] {
  return text.split("\n").map((line) => sign + line);
}

function diffFence(lines: readonly string[], limits: Limits): string {
  const shown = lines.slice(0, limits.lines).map((line) => shorten(printable(line), limits.lineLength));
  const block = fence(shown.join("\n"), "diff");
  const more = lines.length - shown.length;
  return more > 0 ? `${block}\n_${number(more)} more ${more === 1 ? "line is" : "lines are"} left out._` : block;
}
