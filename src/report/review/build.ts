import { listNames, plural } from "../../diagnostics/wording.ts";
import {
  type Build,
  type BuildResult,
  type ColumnDifference,
  type DataDiff,
  isTest,
  type Rehearsal,
} from "../../review/review.ts";
import { escapeText, limitedTable } from "../markdown.ts";
import { countByKind, groupsOf, name, names, number } from "./wording.ts";

const MOST_ROWS = 15;
const MOST_COLUMNS = 5;

const STARTS: Readonly<Record<Rehearsal["startedFrom"], string>> = {
  clone: "on a clone of production's table",
  copy: "on a copy of production's table",
  build: "on the table just built, not production's",
};

/** "1 model and 2 tests fail", or undefined for a build that passed. */
export function describeFailures({ failed, results, rehearsals }: Build): string | undefined {
  const [first = [], second = []] = [results, rehearsals].map((all) => all.filter(({ status }) => status === "failed"));
  const fail = (failures: readonly BuildResult[]): string =>
    `${countByKind(failures)} ${failures.length === 1 ? "fails" : "fail"}`;
  if (first.length > 0) return fail([...first, ...second]);
  if (second.length > 0) return `${fail(second)} on an existing table`;
  return failed ? "the build fails" : undefined;
}

export function buildBlocks(build: Build): string[] {
  const { schema, failed, results, data, rehearsals, droppedViews } = build;
  const withStatus = (status: BuildResult["status"]): BuildResult[] => results.filter((each) => each.status === status);
  const built = withStatus("passed").filter(({ kind }) => !isTest(kind));
  const passed = withStatus("passed").length - built.length;
  const skipped = withStatus("skipped");
  const sentences = [
    built.length > 0 ? `Built ${escapeText(countByKind(built))} from nothing.` : "",
    passed > 0 ? `${plural(passed, "test")} passed.` : "",
    skipped.length > 0 ? `Skipped ${escapeText(countByKind(skipped))}.` : "",
    failed ? "The log has the database's messages." : "",
  ];
  const problems = [...withStatus("failed"), ...withStatus("warned")].map(({ name: node, status, failingRows }) => {
    const rows = failingRows ? ` on ${number(failingRows)} ${failingRows === 1 ? "row" : "rows"}` : "";
    return `- ${status === "failed" ? "❌" : "⚠️"} ${name(node)} ${status}${rows}`;
  });
  const more = problems.length > MOST_ROWS ? [`- _${problems.length - MOST_ROWS} more are in the report._`] : [];
  const same = data.filter(isUnchanged).map((table) => table.name);
  const others = data.filter((table) => !isUnchanged(table)).map(dataRow);
  return [
    `#### Build in ${name(schema)}\n\n${sentences.filter(Boolean).join(" ") || "There was nothing to build."}`,
    [...problems.slice(0, MOST_ROWS), ...more, ...rehearsalItems(rehearsals)].join("\n"),
    others.length > 0 ? limitedTable(["Against production", "Rows", "Difference", "Columns"], others, MOST_ROWS) : "",
    same.length > 0 ? `The same as in production, row for row: ${names(same, MOST_ROWS)}.` : "",
    droppedViews.length > 0
      ? `<sub>Dropped after the build, since a view can keep production from changing what it reads: ${names(droppedViews, MOST_COLUMNS)}.</sub>`
      : "",
  ];
}

function rehearsalItems(rehearsals: readonly Rehearsal[]): string[] {
  return groupsOf(rehearsals, ({ status, startedFrom }) => `${status} ${startedFrom}`).map((group) => {
    const [{ status, startedFrom }] = group;
    const nodes = names(
      group.map((each) => each.name),
      MOST_COLUMNS,
    );
    if (status === "skipped") return `- ${nodes} did not run as after the merge, since a parent failed`;
    return `- ${status === "failed" ? "❌ " : ""}${nodes} ${status} as after the merge, ${STARTS[startedFrom]}`;
  });
}

function isUnchanged({
  differences,
  addedColumns,
  removedColumns,
  retypedColumns,
  newestPartitions,
}: DataDiff): boolean {
  if (differences === undefined || newestPartitions !== undefined) return false;
  const columns = addedColumns.length + removedColumns.length + retypedColumns.length;
  return differences.added + differences.removed + differences.changed + columns === 0;
}

function dataRow(table: DataDiff): string[] {
  const { rows, productionRows, differences, newestPartitions } = table;
  const subject = name(table.name) + (newestPartitions ? ` <sub>newest ${newestPartitions} partitions</sub>` : "");
  const notCompared = "_not compared: see the log_";
  if (rows === undefined) return [subject, "", notCompared, ""];
  if (productionRows === undefined) return [subject, number(rows), "_not in production_", ""];
  const columns = [
    ...table.removedColumns.map((column) => `${name(column)}\u00A0removed`),
    ...table.retypedColumns.map((column) => `${name(column.name)} ${name(column.before)} → ${name(column.after)}`),
    ...table.addedColumns.map((column) => `${name(column)}\u00A0added`),
    ...(differences?.columns ?? []).toSorted((a, b) => b.changed - a.changed).map(describeColumn),
  ];
  return [
    subject,
    rows === productionRows ? number(rows) : `${number(productionRows)}\u00A0→\u00A0**${number(rows)}**`,
    differences ? describeRows(differences, table.key) : notCompared,
    listNames(columns, MOST_COLUMNS),
  ];
}

function describeRows(
  { added, removed, changed }: NonNullable<DataDiff["differences"]>,
  key: readonly string[],
): string {
  const counts = Object.entries({ added, removed, changed }).filter(([, count]) => count > 0);
  if (counts.length === 0) return "same rows";
  const how = key.length > 0 ? `by ${names(key, 2)}` : "no unique key";
  return `${counts.map(([what, count]) => `${number(count)}\u00A0${what}`).join(", ")} <sub>${how}</sub>`;
}

function describeColumn({ name: column, changed, totalRatio }: ColumnDifference): string {
  const rows = changed > 0 ? ` differs in\u00A0${number(changed)}` : "";
  if (totalRatio === undefined) return name(column) + rows;
  const percent = Number(((totalRatio - 1) * 100).toPrecision(1));
  const change =
    totalRatio > 0.1 && totalRatio < 2 ? `${percent > 0 ? "+" : "−"}${Math.abs(percent)}%` : `×${totalRatio}`;
  return `${name(column)}${rows} (total\u00A0${change})`;
}
