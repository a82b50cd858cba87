import { formatSeconds, formatTime } from "../diagnostics/wording.ts";
import type { NodeLog } from "../schedules/runs/node-log.ts";
import type { HistoryDetails } from "../schedules/runs/read-log.ts";
import type { View } from "../workspace/result.ts";
import { escapeText, joinBlocks, table } from "./markdown.ts";
import { columns } from "./text.ts";

/** A header, then rows. */
type Rows = readonly (readonly string[])[];

const short = (commit = ""): string => commit.slice(0, 7);
const nameOf = ({ name, schema }: NodeLog): string => (schema === undefined ? name : `${name} in ${schema}`);

function nodeTables(node: NodeLog): Rows[] {
  const streaks = node.streaks.map(({ status, since, until, runs, commit }) => [
    status,
    formatTime(since),
    formatTime(until),
    String(runs),
    short(commit),
  ]);
  const days = Object.entries(node.days)
    .sort()
    .reverse()
    .map(([day, [builds, seconds]]) => [day, String(builds), formatSeconds(seconds / builds)]);
  return [
    [[nameOf(node), "From", "To", "Runs", "First commit"], ...streaks],
    [["Day", "Builds", "Mean time"], ...days],
  ];
}

function tablesOf({ runs, days, nodes, slower, isOfNode }: HistoryDetails): Rows[] {
  const runRows = runs.map(({ startedAt, command, status, built, fresh, failed, blocked, seconds, commit }) => [
    ...[formatTime(startedAt), command, status],
    ...[built, fresh, failed, blocked].map((count) => String(count ?? "")),
    ...[formatSeconds(seconds), short(commit)],
  ]);
  const dayRows = days.map(({ day, runs, idle, failed, secondsSaved }) => [
    day,
    ...[runs, idle, failed].map(String),
    formatSeconds(secondsSaved),
  ]);
  const failing = nodes.flatMap((node) =>
    node.streaks.slice(0, 1).map(({ since, commit }) => [nameOf(node), formatTime(since), short(commit)]),
  );
  const ofRuns = [
    [["Started", "Command", "Outcome", "Built", "Fresh", "Failed", "Blocked", "Time", "Commit"], ...runRows],
    [["Day", "Runs", "Nothing stale", "Failed", "Time saved"], ...dayRows],
    [["Failing", "Since", "First commit"], ...failing],
  ];
  const slowerRows = slower.map(({ name, usual, latest }) => [name, formatSeconds(usual), formatSeconds(latest)]);
  return [
    ...(isOfNode ? nodes.flatMap(nodeTables) : ofRuns),
    [["Slower", "Usually", "Last day"], ...slowerRows],
  ].filter((rows) => rows.length > 1);
}

export const historyView: View<HistoryDetails> = {
  text: (details) => tablesOf(details).map(columns).join("\n\n"),
  markdown(details: HistoryDetails, maxBytes: number): string {
    const escaped = tablesOf(details).map((rows) => rows.map((row) => row.map(escapeText)));
    return joinBlocks(
      escaped.map(([header = [], ...rows]) => table(header, rows)),
      maxBytes,
    );
  },
};
