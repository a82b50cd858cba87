import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  nextSlot,
  whyDue
} from "./chunk-Z7SFUPKV.js";
import {
  isFailure
} from "./chunk-3OIJFXJU.js";
import {
  STATUS_MARKS
} from "./chunk-NEB3UP3J.js";
import {
  code,
  columns,
  folded,
  formatSeconds,
  formatTime,
  joinBlocks,
  table
} from "./chunk-YUIQM44Y.js";
import {
  plural
} from "./chunk-DE2BVKDR.js";
import {
  warning
} from "./chunk-V2LZSF2H.js";

// src/report/schedule-status.ts
function lastSuccessOf({ lastSuccess }) {
  return lastSuccess === void 0 ? "never" : formatTime(lastSuccess);
}
function nextSlotOf({ paused, isDue, nextSlot: nextSlot2 }) {
  if (paused) return "paused";
  if (isDue) return "now";
  return nextSlot2 === void 0 ? "none" : formatTime(nextSlot2);
}
function runRows({ unfinishedSince, runs }) {
  return [
    ...unfinishedSince === void 0 ? [] : [[formatTime(unfinishedSince), "running or killed", "", ""]],
    ...runs.map(({ startedAt, status, seconds, commit = "" }) => [
      formatTime(startedAt),
      status,
      formatSeconds(seconds),
      commit.match(/^[\da-f]{7}/)?.[0] ?? ""
    ])
  ];
}
function standingText(standing) {
  const head = `${standing.name}: last success ${lastSuccessOf(standing)}, next slot ${nextSlotOf(standing)}`;
  return `${head}
${columns(runRows(standing).map((row) => ["", ...row])) || "  no runs yet"}`;
}
function standingBlocks(standings) {
  if (standings.length === 0) return [];
  const overview = standings.map((standing) => [
    code(standing.name),
    standing.runs.map(({ status }) => STATUS_MARKS[status]).join(" "),
    lastSuccessOf(standing),
    nextSlotOf(standing)
  ]);
  const runs = standings.flatMap((standing) => runRows(standing).map((row) => [code(standing.name), ...row]));
  return [
    table(["Schedule", "Runs, newest first", "Last success", "Next slot"], overview),
    runs.length > 0 ? folded("Recent runs", table(["Schedule", "Started", "Outcome", "Time", "Commit"], runs)) : ""
  ];
}
var statusView = {
  text: (standings) => standings.map(standingText).join("\n\n"),
  markdown: (standings, maxBytes) => joinBlocks(standingBlocks(standings), maxBytes)
};

// src/commands/schedule/status.ts
var RUNS_SHOWN = 5;
async function showStatus(timetable, schedules) {
  const book = await timetable.readHistory();
  const failing = lastFailures(schedules, book, timetable);
  const result = {
    status: failing.length + book.diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${plural(schedules.length, "schedule")}, ${failing.length} failing.`,
    diagnostics: [...book.diagnostics, ...failing],
    details: standingsOf(schedules, book, timetable.now()),
    view: statusView
  };
  return result;
}
function standingsOf(schedules, book, now) {
  return schedules.map((schedule) => {
    const history = book.of(schedule);
    return {
      name: schedule.name,
      paused: schedule.paused,
      nextSlot: nextSlot(schedule, history, now)?.toISOString(),
      // A new schedule does not wait for its slot.
      isDue: whyDue(schedule, history, { now, commit: void 0, repeatedJob: void 0 }) === "new",
      lastSuccess: history?.lastSuccess,
      unfinishedSince: history?.unfinished?.startedAt,
      runs: history?.runs.slice(0, RUNS_SHOWN) ?? []
    };
  });
}
function lastFailures(schedules, book, timetable) {
  return schedules.flatMap((schedule) => {
    const [last] = book.of(schedule)?.runs ?? [];
    if (last === void 0 || !isFailure(last.status)) return [];
    const cause = `The last run of ${schedule.name}, at ${formatTime(last.startedAt)}, ended as ${last.status}.`;
    const fix = `Mend the cause, then wait for its next slot or ${howToRun(schedule, timetable)}`;
    return [warning(cause, fix, schedule.place)];
  });
}
function howToRun({ name }, { workspace }) {
  return workspace.host.github?.run || workspace.settings.stateStore === "branch" ? `start the workflow with the input schedule: ${name}` : `run: dbt-ts schedule run ${name}`;
}

export {
  standingBlocks,
  showStatus,
  standingsOf,
  lastFailures,
  howToRun
};
