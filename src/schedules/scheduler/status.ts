import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { formatTime, plural } from "../../diagnostics/wording.ts";
import type { Result } from "../../workspace/result.ts";
import { describeTarget } from "../../workspace/target-and-schema.ts";
import type { ScheduleStatus } from "../details.ts";
import { nextSlot, whyDue } from "../due.ts";
import { isFailure } from "../history.ts";
import type { Schedule } from "../schedule.ts";
import type { Scheduler, StoredHistories } from "./scheduler.ts";

const RUNS_SHOWN = 5;

export async function showStatus(
  scheduler: Scheduler,
  schedules: readonly Schedule[],
): Promise<Result<ScheduleStatus[]>> {
  const histories = await scheduler.readHistory();
  const targets = [...new Set(schedules.map((schedule) => describeTarget(scheduler.destinationOf(schedule))))];
  const failing = lastFailures(schedules, histories, scheduler);
  return {
    status: failing.length + histories.diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${plural(schedules.length, "schedule")}, ${failing.length} failing.${targets.length > 0 ? ` Target: ${targets.join("; ")}.` : ""}`,
    diagnostics: [...histories.diagnostics, ...failing],
    details: statusesOf(schedules, histories, scheduler.now()),
  };
}

export function statusesOf(schedules: readonly Schedule[], histories: StoredHistories, now: Date): ScheduleStatus[] {
  return schedules.map((schedule) => {
    const history = histories.of(schedule);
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
export function lastFailures(
  schedules: readonly Schedule[],
  histories: StoredHistories,
  scheduler: Scheduler,
): Diagnostic[] {
  return schedules.flatMap((schedule) => {
    const [last] = histories.of(schedule)?.runs ?? [];
    if (last === undefined || !isFailure(last.status)) return [];
    const cause = `The last run of ${schedule.name}, at ${formatTime(last.startedAt)}, ended as ${last.status}.`;
    const fix = `Mend the cause, then wait for its next slot or ${howToRun(schedule, scheduler)}`;
    return [warning(cause, fix, schedule.place)];
  });
}

/** A laptop has its own state and target, so a run there would change nothing for a workflow. */
export function howToRun({ name }: Schedule, { workspace }: Scheduler): string {
  return workspace.host.github?.run || workspace.settings.stateStore === "branch"
    ? `start the workflow with the input schedule: ${name}`
    : `run: dbt-ts schedule run ${name}`;
}
