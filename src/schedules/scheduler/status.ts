import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import { type ScheduleStanding, statusView } from "../../report/schedule-status.ts";
import { formatTime } from "../../report/text.ts";
import type { Result } from "../../workspace/result.ts";
import { nextSlot, whyDue } from "../due.ts";
import { isFailure } from "../history.ts";
import type { Schedule } from "../schedule.ts";
import type { HistoryBook, Timetable } from "./timetable.ts";

const RUNS_SHOWN = 5;

export async function showStatus(timetable: Timetable, schedules: readonly Schedule[]): Promise<Result> {
  const book = await timetable.readHistory();
  const failing = lastFailures(schedules, book, timetable);
  const result: Result<ScheduleStanding[]> = {
    status: failing.length + book.diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${plural(schedules.length, "schedule")}, ${failing.length} failing.`,
    diagnostics: [...book.diagnostics, ...failing],
    details: standingsOf(schedules, book, timetable.now()),
    view: statusView,
  };
  return result;
}

export function standingsOf(schedules: readonly Schedule[], book: HistoryBook, now: Date): ScheduleStanding[] {
  return schedules.map((schedule) => {
    const history = book.of(schedule);
    return {
      name: schedule.name,
      paused: schedule.paused,
      nextSlot: nextSlot(schedule, history, now)?.toISOString(),
      // A new schedule does not wait for its slot.
      isDue: whyDue(schedule, history, { now, commit: undefined, repeatedJob: undefined }) === "new",
      lastSuccess: history?.lastSuccess,
      unfinishedSince: history?.unfinished?.startedAt,
      runs: history?.runs.slice(0, RUNS_SHOWN) ?? [],
    };
  });
}

/** A warning for each schedule whose last run failed, so that a quiet tick does not look like health. */
export function lastFailures(schedules: readonly Schedule[], book: HistoryBook, timetable: Timetable): Diagnostic[] {
  return schedules.flatMap((schedule) => {
    const [last] = book.of(schedule)?.runs ?? [];
    if (last === undefined || !isFailure(last.status)) return [];
    const cause = `The last run of ${schedule.name}, at ${formatTime(last.startedAt)}, ended as ${last.status}.`;
    const fix = `Mend the cause, then wait for its next slot or ${howToRun(schedule, timetable)}`;
    return [warning(cause, fix, schedule.place)];
  });
}

/** A laptop has its own state and target, so a run there would change nothing for a workflow. */
export function howToRun({ name }: Schedule, { workspace }: Timetable): string {
  return workspace.host.github?.run || workspace.settings.stateStore === "branch"
    ? `start the workflow with the input schedule: ${name}`
    : `run: dbt-ts schedule run ${name}`;
}
