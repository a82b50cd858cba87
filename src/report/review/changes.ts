import { listNames, plural } from "../../diagnostics/wording.ts";
import { type Change, type ColumnChanges, isTest, type Setting } from "../../review/review.ts";
import { escapeText, table } from "../markdown.ts";
import {
  countByKind,
  describeCause,
  groupsOf,
  lineCounts,
  MARKS,
  name,
  names,
  nounOf,
  number,
  shorten,
} from "./wording.ts";

const MOST_ROWS = 15;
/** This many nodes that change in the same way share a row. */
const LEAST_IN_GROUP = 4;
const LONGEST_VALUE = 24;

type Group = readonly [Change, ...Change[]];

/** One row for each changed node, or for each set of nodes that change alike. */
export function changesTable(changes: readonly Change[]): string {
  const described = new Map(changes.map((change) => [change, describe(change)]));
  const keyOf = (change: Change): string => `${nounOf(change.kind)} ${described.get(change)}`;
  const isCrowded = changes.length > MOST_ROWS;
  const groups = groupsOf(changes, keyOf).flatMap((group): Group[] => {
    const [{ kind, via }] = group;
    const shares = isTest(kind) || (group.length >= LEAST_IN_GROUP && (isCrowded || via.length > 0));
    return shares ? [group] : group.map((change) => [change]);
  });
  const rows = groups.slice(0, MOST_ROWS).map((group) => {
    const [first] = group;
    const downstream = group.length === 1 && first.effect === "data" ? first.downstream : 0;
    return [
      `${MARKS[first.status]}\u00A0${subject(group)}`,
      described.get(first) ?? "",
      lineCounts(group),
      downstream > 0 ? number(downstream) : "",
    ];
  });
  const header = ["Node", "Change", "Lines", "Downstream"];
  const used = (cells: readonly string[]): string[] => cells.filter((_, index) => rows.some((row) => row[index]));
  const rest = groups.slice(MOST_ROWS).flat();
  const shown = table(used(header), rows.map(used));
  return rest.length > 0 ? `${shown}\n\n_The table leaves out another ${escapeText(countByKind(rest))}._` : shown;
}

function subject(group: Group): string {
  const [{ name: first, kind, materialized }] = group;
  if (group.length > 1) {
    const examples = isTest(kind)
      ? ""
      : `: ${names(
          group.map((change) => change.name),
          2,
        )}`;
    return `**${escapeText(countByKind(group))}**${examples}`;
  }
  return `${name(first)} <sub>${escapeText(shorten((kind === "model" && materialized) || nounOf(kind)))}</sub>`;
}

function describe(change: Change): string {
  const { status, formerName, effect, via, settings, diffs, sourceReason } = change;
  if (status === "added") return "Added";
  if (status === "removed") return "Removed";
  if (effect === "docs" && change.columns.broken.length === 0)
    return settings.every((setting) => setting.name === "file") ? "Moved to another folder" : "Documentation";
  const causes =
    via.length > 0
      ? ` through ${listNames(
          via.map((cause) => describeCause(cause, name)),
          2,
        )}`
      : "";
  const shownSettings = settings.filter((setting) => !(formerName && ["file", "relation"].includes(setting.name)));
  const parts = [
    formerName === undefined ? "" : `Renamed from ${name(formerName)}`,
    diffs.length > 0 ? `${codeLabel(change)}${causes}${sourceReason ? " (not compiled)" : ""}` : "",
    change.reach === "rows" && diffs.some(({ part }) => part !== "rows") ? "may change rows" : "",
    ...describeColumns(change.columns),
    change.reach === "columns" && describeColumns(change.columns).length === 0 ? "reorders columns" : "",
    describeSettings(shownSettings),
  ];
  return parts.filter(Boolean).join("; ");
}

function codeLabel({ diffs, effect, sourceReason }: Change): string {
  const parts = new Set(diffs.map(({ part }) => part));
  if (effect === "layout") return "Layout only";
  if (parts.has("rows")) return "Rows";
  if (sourceReason || parts.has("source")) return "Source";
  if (parts.has("compiled") || parts.has("full")) return "SQL";
  return parts.has("incremental") ? "SQL of incremental runs" : "Hooks or materialization";
}

function describeColumns({ added, changed, broken }: ColumnChanges): string[] {
  const lists = {
    adds: added,
    changes: changed,
    removes: broken.filter(({ types }) => !types).map(({ column }) => column),
    retypes: broken.filter(({ types }) => types).map(({ column }) => column),
  };
  return Object.entries(lists).flatMap(([verb, columns]) => (columns.length > 0 ? `${verb} ${names(columns, 2)}` : []));
}

function describeSettings(settings: readonly Setting[]): string {
  const topics = groupsOf(settings, (setting) => setting.name.split(".")[0] ?? "").map(([first, ...others]) => {
    const { name: path, before, after } = first;
    const isBrief = others.length === 0 && [before, after].every((value) => value && value.length <= LONGEST_VALUE);
    return isBrief ? `${name(path)}: ${name(before ?? "")} → ${name(after ?? "")}` : name(path.split(".")[0] ?? "");
  });
  return topics.length > 3 ? plural(topics.length, "setting") : topics.join(", ");
}
