import { type Diagnostic, error, warning } from "../../diagnostics/diagnostic.ts";
import { formatTime, plural } from "../../diagnostics/wording.ts";
import { takeLease } from "../../state/lease.ts";
import { failureOf } from "../../workspace/failure.ts";
import { MOST_SLOTS_COUNTED, type PassedSlots } from "../cron.ts";
import type { ScheduleRun } from "../details.ts";
import { DAY_MS, type DueReason, passedSlots, slotHandledAt, type Tick, timingOf, whyDue } from "../due.ts";
import { type History, withRun } from "../history.ts";
import type { Schedule } from "../schedule.ts";
import { schemaHash } from "./apart.ts";
import { createBuilder } from "./ingest-and-build.ts";
import type { Scheduler } from "./scheduler.ts";

const MOST_TRIES = 2;

const REASONS: Readonly<Record<Exclude<DueReason, "slot">, string>> = {
  named: "it was named",
  new: "it is new",
  push: "the commit has changed",
  unfinished: "its last run was killed",
  repeat: "it failed in the last attempt at this job",
};

export interface RunOutcome {
  /** Absent where another run has the schedule, or has just handled it. */
  readonly run?: ScheduleRun;
  readonly exitCode: number;
  readonly diagnostics: readonly Diagnostic[];
}

const NOT_RUN: RunOutcome = { exitCode: 0, diagnostics: [] };

/** Gives the function that runs one schedule and keeps its history. */
export function createRunner(
  scheduler: Scheduler,
  tick: Tick,
  { named, force }: { readonly named: boolean; readonly force: boolean },
): (schedule: Schedule) => Promise<RunOutcome> {
  const { host, settings } = scheduler.workspace;
  const build = createBuilder(scheduler, force);
  const save = async (schedule: Schedule, history: History): Promise<void> => {
    if (!settings.dryRun) await scheduler.saveHistory(schedule, history);
  };

  async function runIfDue(schedule: Schedule): Promise<RunOutcome> {
    const now = scheduler.now();
    let history = (await scheduler.readHistory(tick.commit)).of(schedule);
    let givenUp = NOT_RUN;
    if (history?.unfinished && history.unfinished.tries >= MOST_TRIES) {
      const { tries, forCommit = false, ...started } = history.unfinished;
      const slot = slotHandledAt(schedule, history, new Date(started.startedAt));
      // A loader may have hung. So the commit stays due, until a run without the pipelines has been killed too.
      history = withRun(history, { ...started, seconds: 0, status: "failed" }, slot, forCommit);
      await save(schedule, history);
      givenUp = killedTooOften(schedule, tries);
    }
    const reason = named ? "named" : whyDue(schedule, history, { ...tick, now });
    if (reason === undefined) return givenUp;

    const slots = passedSlots(schedule, history, now);
    const why = reason === "slot" ? describeSlots(slots) : REASONS[reason];
    host.log.info(`${settings.dryRun ? "Planning" : "Running"} the schedule ${schedule.name}: ${why}.`);
    const started = { startedAt: now.toISOString(), commit: tick.commit, job: host.github?.run?.id };
    const tries = (history?.unfinished?.tries ?? 0) + 1;
    const forCommit =
      reason === "push" || (reason === "unfinished" && !slots && history?.unfinished?.forCommit === true);
    const hasUnbuiltCommit = history?.slot !== undefined && tick.commit !== undefined && tick.commit !== history.commit;
    const where = {
      target: scheduler.destinationOf(schedule).target,
      schema: schemaHash(scheduler.workspaceOf(schedule)),
    };
    history = { runs: [], ...history, ...where, timing: timingOf(schedule) };
    await save(schedule, { ...history, unfinished: { ...started, tries, forCommit } });

    const clock = performance.now();
    const {
      exitCode,
      diagnostics,
      started: hasBuilt,
      ...ended
    } = await build(schedule, { forCommit, hasUnbuiltCommit });
    const seconds = Math.round((performance.now() - clock) / 100) / 10;
    const slot = slotHandledAt(schedule, history, now);
    await save(schedule, withRun(history, { ...started, seconds, status: ended.status }, slot, hasBuilt));
    const earlier = givenUp.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: "warning" }));
    return {
      run: { name: schedule.name, why, ...ended },
      exitCode,
      diagnostics: [...earlier, ...missedSlots(schedule, slots, now), ...diagnostics],
    };
  }

  async function runUnderLease(schedule: Schedule): Promise<RunOutcome> {
    if (settings.dryRun) return runIfDue(schedule);
    const store = await scheduler.workspace.state();
    const lease = await takeLease(store, scheduler.leaseOf(schedule), { wait: named, log: host.log });
    if (lease === undefined) {
      const cause = `Another run is at work on the schedule ${schedule.name}.`;
      if (named)
        return { exitCode: 1, diagnostics: [error(cause, "Run it again once that has ended.", schedule.place)] };
      host.log.info(cause);
      return NOT_RUN;
    }
    try {
      return await runIfDue(schedule);
    } finally {
      await lease.release();
    }
  }

  return (schedule) =>
    runUnderLease(schedule).catch((thrown: unknown) => {
      const { exitCode, summary, diagnostics } = failureOf(thrown);
      const why = named ? REASONS.named : "it was due";
      return { run: { name: schedule.name, why, status: "failed", summary, pipelines: [] }, exitCode, diagnostics };
    });
}

function describeSlots(slots: PassedSlots | undefined): string {
  if (slots === undefined) return "its slot has come";
  const missed = slots.count > 1 ? `, and ${plural(slots.count - 1, "missed slot")} before it` : "";
  return `its slot at ${formatTime(slots.last.toISOString())} has come${missed}`;
}

/** GitHub's ticks are often hours late, so only a gap of more than a day is worth a warning. */
function missedSlots(schedule: Schedule, slots: PassedSlots | undefined, now: Date): Diagnostic[] {
  if (slots === undefined || slots.count === 1 || now.getTime() - slots.first.getTime() <= DAY_MS) return [];
  const count = `${slots.count === MOST_SLOTS_COUNTED ? "at least " : ""}${plural(slots.count - 1, "slot")}`;
  return [
    warning(
      `${schedule.name} missed ${count} since ${formatTime(slots.first.toISOString())}. This run stands for all of them.`,
      "Check that the workflow is enabled and that its cron lines cover this schedule. GitHub turns off the schedules of a public repository after 60 idle days.",
      schedule.place,
    ),
  ];
}

function killedTooOften({ name, place }: Schedule, tries: number): RunOutcome {
  const summary = `It was killed ${tries} times in a row, and now waits for its next slot.`;
  const fix = "Look in those runs' logs for a timeout, a cancellation or a lack of memory.";
  return {
    run: { name, why: REASONS.unfinished, status: "failed", summary, pipelines: [] },
    exitCode: 1,
    diagnostics: [error(`The schedule ${name} never ended. ${summary}`, fix, place)],
  };
}
