import { formatSeconds, formatTime } from "../diagnostics/wording.ts";
import type { ScheduleStatus } from "../schedules/details.ts";
import type { View } from "../workspace/result.ts";
import { code, folded, joinBlocks, table } from "./markdown.ts";
import { STATUS_MARKS } from "./result-markdown.ts";
import { columns } from "./text.ts";

function lastSuccessOf({ lastSuccess }: ScheduleStatus): string {
  return lastSuccess === undefined ? "never" : formatTime(lastSuccess);
}

function nextSlotOf({ paused, isDue, nextSlot }: ScheduleStatus): string {
  if (paused) return "paused";
  if (isDue) return "now";
  return nextSlot === undefined ? "none" : formatTime(nextSlot);
}

function runRows({ unfinishedSince, runs }: ScheduleStatus): string[][] {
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

function statusText(schedule: ScheduleStatus): string {
  const head = `${schedule.name}: last success ${lastSuccessOf(schedule)}, next slot ${nextSlotOf(schedule)}`;
  return `${head}\n${columns(runRows(schedule).map((row) => ["", ...row])) || "  no runs yet"}`;
}

/** Markdown blocks: where each schedule stands, and its recent runs. */
export function statusBlocks(standings: readonly ScheduleStatus[]): string[] {
  if (standings.length === 0) return [];
  const overview = standings.map((schedule) => [
    code(schedule.name),
    schedule.runs.map(({ status }) => STATUS_MARKS[status]).join(" "),
    lastSuccessOf(schedule),
    nextSlotOf(schedule),
  ]);
  const runs = standings.flatMap((schedule) => runRows(schedule).map((row) => [code(schedule.name), ...row]));
  return [
    table(["Schedule", "Runs, newest first", "Last success", "Next slot"], overview),
    runs.length > 0 ? folded("Recent runs", table(["Schedule", "Started", "Outcome", "Time", "Commit"], runs)) : "",
  ];
}

export const statusView: View<ScheduleStatus[]> = {
  text: (standings) => standings.map(statusText).join("\n\n"),
  markdown: (standings, maxBytes) => joinBlocks(statusBlocks(standings), maxBytes),
};
