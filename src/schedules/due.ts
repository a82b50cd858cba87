import { shortHash } from "../project/short-hash.ts";
import { nextSlots, type PassedSlots, slotsBetween } from "./cron.ts";
import { DAY_MS, type History, isFailure } from "./history.ts";
import type { Schedule } from "./schedule.ts";

/** GitHub's own ticks are often this late. */
export const USUAL_DELAY_MS = 3_600_000;

export interface Tick {
  readonly now: Date;
  readonly commit: string | undefined;
  /** The workflow run, where this is a second attempt at it. */
  readonly repeatedJob: number | undefined;
}

export type DueReason = "named" | "new" | "slot" | "push" | "unfinished" | "repeat";

export function passedSlots({ cron }: Schedule, history: History | undefined, now: Date): PassedSlots | undefined {
  return cron && history?.slot !== undefined ? slotsBetween(cron, new Date(history.slot), now) : undefined;
}

export function timingOf({ cron, paused, onPush, fullRefresh }: Schedule): string {
  return shortHash(JSON.stringify([cron?.fields, cron?.timezone, paused, onPush, fullRefresh]), 8);
}

/**
 * The history by which to judge a schedule. A full refresh that is new, or whose timing was edited, has no missed
 * slots: it starts from now, less the time by which this tick may be late. Without any state that may be a day.
 */
export function sinceLastEdit(
  schedule: Schedule,
  stored: History | undefined,
  { now, commit }: Pick<Tick, "now" | "commit">,
  hasState: boolean,
): History | undefined {
  if (!schedule.fullRefresh) return stored;
  const timing = timingOf(schedule);
  if (stored?.timing === timing) return stored;
  if (stored?.slot !== undefined && stored.timing === undefined) return { ...stored, timing };
  const earliest = now.getTime() - (hasState ? USUAL_DELAY_MS : DAY_MS);
  const slot = new Date(Math.max(earliest, stored?.slot === undefined ? 0 : Date.parse(stored.slot))).toISOString();
  return { runs: [], ...stored, unfinished: undefined, timing, slot, commit };
}

/** Why a tick should run the schedule, or undefined where it should not. */
export function whyDue(schedule: Schedule, history: History | undefined, tick: Tick): DueReason | undefined {
  const { cron, onPush, paused } = schedule;
  if (paused) return undefined;
  if (history?.unfinished) return "unfinished";
  if (failedInJob(history, tick.repeatedJob)) return "repeat";
  if (history?.slot === undefined) return cron || onPush ? "new" : undefined;
  if (passedSlots(schedule, history, tick.now)) return "slot";
  return onPush && tick.commit !== undefined && tick.commit !== history.commit ? "push" : undefined;
}

/** The slot that a run at `now` uses up. Missed slots merge into it. */
export function slotHandledAt(schedule: Schedule, history: History | undefined, now: Date): string {
  // A slot in the future was stored under --now, and would hold the schedule back until then.
  if (!schedule.cron || history?.slot === undefined || new Date(history.slot) > now) return now.toISOString();
  return passedSlots(schedule, history, now)?.last.toISOString() ?? history.slot;
}

/** The first slot that is not handled, which may have passed already. */
export function nextSlot({ cron, paused }: Schedule, history: History | undefined, now: Date): Date | undefined {
  return cron && !paused ? nextSlots(cron, new Date(history?.slot ?? now), 1)[0] : undefined;
}

/** Whether the schedule failed in that job, and has not succeeded since. */
function failedInJob(history: History | undefined, job: number | undefined): boolean {
  const run = history?.runs.find((run) => !isFailure(run.status) || run.job === job);
  return job !== undefined && run !== undefined && isFailure(run.status);
}
