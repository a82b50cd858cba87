import type { RunRecord } from "../schedules/history.ts";
import type { View } from "../workspace/result.ts";
import { code, folded, joinBlocks, table } from "./markdown.ts";
import { STATUS_MARKS } from "./result-markdown.ts";
import { columns, formatSeconds, formatTime } from "./text.ts";

export interface ScheduleStanding {
  readonly name: string;
  readonly paused: boolean;
  readonly nextSlot?: string;
  readonly isDue: boolean;
  readonly lastSuccess?: string;
  readonly unfinishedSince?: string;
  /** Newest first. */
  readonly runs: readonly RunRecord[];
}

function lastSuccessOf({ lastSuccess }: ScheduleStanding): string {
  return lastSuccess === undefined ? "never" : formatTime(lastSuccess);
}

function nextSlotOf({ paused, isDue, nextSlot }: ScheduleStanding): string {
  if (paused) return "paused";
  if (isDue) return "now";
  return nextSlot === undefined ? "none" : formatTime(nextSlot);
}

function runRows({ unfinishedSince, runs }: ScheduleStanding): string[][] {
  return [
    ...(unfinishedSince === undefined ? [] : [[formatTime(unfinishedSince), "running or killed", "", ""]]),
    ...runs.map(({ startedAt, status, seconds, commit = "" }) => [
      formatTime(startedAt),
      status,
      formatSeconds(seconds),
      commit.match(/^[\da-f]{7}/)?.[0] ?? "",
    ]),
  ];
}

function standingText(standing: ScheduleStanding): string {
  const head = `${standing.name}: last success ${lastSuccessOf(standing)}, next slot ${nextSlotOf(standing)}`;
  return `${head}\n${columns(runRows(standing).map((row) => ["", ...row])) || "  no runs yet"}`;
}

/** Markdown blocks: where each schedule stands, and its recent runs. */
export function standingBlocks(standings: readonly ScheduleStanding[]): string[] {
  if (standings.length === 0) return [];
  const overview = standings.map((standing) => [
    code(standing.name),
    standing.runs.map(({ status }) => STATUS_MARKS[status]).join(" "),
    lastSuccessOf(standing),
    nextSlotOf(standing),
  ]);
  const runs = standings.flatMap((standing) => runRows(standing).map((row) => [code(standing.name), ...row]));
  return [
    table(["Schedule", "Runs, newest first", "Last success", "Next slot"], overview),
    runs.length > 0 ? folded("Recent runs", table(["Schedule", "Started", "Outcome", "Time", "Commit"], runs)) : "",
  ];
}

export const statusView: View<ScheduleStanding[]> = {
  text: (standings) => standings.map(standingText).join("\n\n"),
  markdown: (standings, maxBytes) => joinBlocks(standingBlocks(standings), maxBytes),
};
