import { attempt } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { secondsSince, withTimeAndTarget } from "../../workspace/build-summary.ts";
import { failureOf } from "../../workspace/failure.ts";
import type { PassedSlots } from "../cron.ts";
import type { ScheduleRun } from "../details.ts";
import { type DueReason, passedSlots, slotHandledAt, type Tick, timingOf, whyDue } from "../due.ts";
import { findOverride } from "../environments.ts";
import { type History, type RunRecord, withIdleDay, withRun } from "../history.ts";
import { afterRun, failingIn } from "../runs/after-run.ts";
import { type FinishedRun, findingsOfStale, foundNothingStale, NO_FINDINGS } from "../runs/finished-run.ts";
import type { Schedule } from "../schedule.ts";
import { findSharedSchema, schemaHash } from "./apart.ts";
import { type Change, claim } from "./claim.ts";
import { createBuilder, type Occasion } from "./ingest-and-build.ts";
import type { Scheduler } from "./scheduler.ts";
import { describeSlots, missedSlots } from "./slot-notices.ts";

const MOST_TRIES = 2;

const REASONS: Readonly<Record<Exclude<DueReason, "slot">, string>> = {
  named: "it was asked for by name",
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
  /** It is in the history, and its failure among the incidents. */
  readonly isOnRecord?: boolean;
}

/** A build of part of a schedule, such as a backfill. */
export interface ByHand {
  /** dbt's flags. With none, the schedule's own. */
  readonly selection: readonly string[];
  readonly fullRefresh: boolean;
  readonly args: readonly string[];
}

export interface RunOptions {
  readonly force: boolean;
  readonly byHand: ByHand | undefined;
}

interface Start extends Occasion {
  readonly now: Date;
  /** Undefined where another run has handled the schedule meanwhile. */
  readonly reason: DueReason | undefined;
  readonly slots: PassedSlots | undefined;
  /** Set where the last run was killed too often to get another try. */
  readonly killedTries: number | undefined;
  /** As it stands while the run is at work. */
  readonly history: History | undefined;
}

const NOT_RUN: RunOutcome = { exitCode: 0, diagnostics: [] };

export interface Runner {
  /** Why the schedule must not run, as far as that can be told before anything is written. */
  refusalsOf(schedule: Schedule, others: readonly History[]): Promise<Diagnostic[]>;
  /** Runs one schedule and keeps its history. */
  run(schedule: Schedule): Promise<RunOutcome>;
}

export function createRunner(
  scheduler: Scheduler,
  tick: Tick,
  { named, force, byHand }: RunOptions & { readonly named: boolean },
): Runner {
  const { host, settings } = scheduler.workspace;
  const builder = createBuilder(scheduler, force);

  function planStart(schedule: Schedule, stored: History | undefined): Start {
    const now = scheduler.now();
    let history = stored;
    let killedTries: number | undefined;
    if (history?.unfinished && history.unfinished.tries >= MOST_TRIES) {
      const { tries, forCommit = false, ...killed } = history.unfinished;
      const slot = slotHandledAt(schedule, history, new Date(killed.startedAt));
      // A loader may have hung. So the commit stays due, until a run without the pipelines has been killed too.
      history = withRun(history, { ...killed, seconds: 0, status: "failed" }, slot, forCommit);
      killedTries = tries;
    }
    const reason = named ? "named" : whyDue(schedule, history, { ...tick, now });
    const slots = passedSlots(schedule, history, now);
    const forCommit =
      reason === "push" || (reason === "unfinished" && !slots && history?.unfinished?.forCommit === true);
    const hasUnbuiltCommit = history?.slot !== undefined && tick.commit !== undefined && tick.commit !== history.commit;
    const start = { now, reason, slots, killedTries, forCommit, hasUnbuiltCommit, history };
    if (reason === undefined) return start;

    const tries = (history?.unfinished?.tries ?? 0) + 1;
    const { target } = scheduler.destinationOf(schedule);
    const schema = schemaHash(scheduler.workspaceOf(schedule));
    const unfinished = { ...stampOf(now), tries, forCommit };
    return { ...start, history: { runs: [], ...history, target, schema, timing: timingOf(schedule), unfinished } };
  }

  function stampOf(now: Date): Pick<RunRecord, "startedAt" | "commit" | "job"> {
    return { startedAt: now.toISOString(), commit: tick.commit, job: host.github?.run?.id };
  }

  async function run(schedule: Schedule, start: Start): Promise<RunOutcome & { end?: Change }> {
    const { now, reason, slots, killedTries } = start;
    const givenUp = killedTries === undefined ? NOT_RUN : killedTooOften(schedule, killedTries);
    if (reason === undefined) return givenUp;
    const why = reason === "slot" ? describeSlots(slots) : REASONS[reason];
    host.log.info(`${settings.dryRun ? "Planning" : "Running"} the schedule ${schedule.name}: ${why}.`);

    const { outcome, record, finished, started } = await buildOnRecord(schedule, start, why, now);
    const slot = slotHandledAt(schedule, start.history, now);
    const earlier = givenUp.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: "warning" }));
    return {
      ...outcome,
      end(history: History | undefined): History {
        if (!foundNothingStale(finished))
          return { ...withRun(history, record, slot, started), failing: failingIn(finished) };
        const ended = withRun(history, { ...record, idle: true }, slot, started);
        return withIdleDay(ended, record.startedAt, finished.secondsSaved);
      },
      diagnostics: [...earlier, ...missedSlots(schedule, slots, now), ...outcome.diagnostics],
    };
  }

  async function buildOnRecord(
    schedule: Schedule,
    occasion: Occasion,
    why: string,
    now: Date,
  ): Promise<{ outcome: RunOutcome; record: RunRecord; finished: FinishedRun; started: boolean }> {
    const clock = performance.now();
    const { exitCode, diagnostics, started, fullRefresh = false, ...built } = await builder.run(schedule, occasion);
    const workspace = scheduler.workspaceOf(schedule);
    const ended = started ? withTimeAndTarget(built, workspace, clock) : { ...built, seconds: secondsSince(clock) };
    const record = { ...stampOf(now), seconds: ended.seconds, status: ended.status };
    const finished = {
      ...record,
      ...(ended.build ? findingsOfStale(ended.build) : NO_FINDINGS),
      command: `schedule ${schedule.name}${occasion.byHand ? " (by hand)" : ""}`,
      routine: occasion.byHand ? undefined : schedule.name,
      fullRefresh,
      pipelines: ended.pipelines,
    };
    const warnings = settings.dryRun ? [] : await afterRun(workspace, finished);
    const run = { name: schedule.name, why, ...ended };
    return {
      outcome: { run, exitCode, diagnostics: [...diagnostics, ...warnings], isOnRecord: true },
      record,
      finished,
      started,
    };
  }

  /** A run by hand borrows the schedule's target, schema and vars. */
  function asAsked(schedule: Schedule): Schedule {
    if (byHand === undefined) return schedule;
    const { selection, fullRefresh } = byHand;
    return { ...schedule, selection: selection.length > 0 ? selection : schedule.selection, fullRefresh };
  }

  /** It leaves the schedule's slots and its commit alone. */
  async function runByHand(schedule: Schedule, { args }: ByHand): Promise<RunOutcome> {
    const occasion = { forCommit: false, hasUnbuiltCommit: false, byHand: args };
    return (await buildOnRecord(asAsked(schedule), occasion, REASONS.named, scheduler.now())).outcome;
  }

  async function runUnderLease(schedule: Schedule): Promise<RunOutcome> {
    if (settings.dryRun)
      return run(schedule, planStart(schedule, (await scheduler.readHistory(tick.commit)).of(schedule)));
    let start: Start | undefined;
    function begin(history: History | undefined): History | undefined {
      start = planStart(schedule, history);
      return start.history;
    }
    const held = await claim(scheduler, schedule, tick.commit, begin, named);
    if (held === undefined || start === undefined) {
      const cause = `Another run is at work on the schedule ${schedule.name}.`;
      if (named)
        return { exitCode: 1, diagnostics: [error(cause, "Run it again once that has ended.", schedule.place)] };
      host.log.info(cause);
      return NOT_RUN;
    }
    let end: Change | undefined;
    try {
      const outcome = await run(schedule, start);
      end = outcome.end;
      return outcome;
    } finally {
      await held.release(end);
    }
  }

  async function refusalsOf(schedule: Schedule, others: readonly History[]): Promise<Diagnostic[]> {
    const refusal =
      findOverride(schedule, scheduler.call) ?? attempt(() => findSharedSchema(scheduler, schedule, others));
    return refusal ? [refusal] : builder.findSharedTables(asAsked(schedule));
  }

  const runOne = (schedule: Schedule): Promise<RunOutcome> =>
    (byHand ? runByHand(schedule, byHand) : runUnderLease(schedule)).catch((thrown: unknown) => {
      const { exitCode, summary, diagnostics } = failureOf(thrown);
      const why = named ? REASONS.named : "it was due";
      return { run: { name: schedule.name, why, status: "failed", summary, pipelines: [] }, exitCode, diagnostics };
    });
  return { refusalsOf, run: runOne };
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
