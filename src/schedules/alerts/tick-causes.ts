import { attemptAsync } from "../../diagnostics/attempt.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { nextSlot, type Tick } from "../due.ts";
import { DAY_MS } from "../history.ts";
import { WHOLE_PROJECT } from "../runs/finished-run.ts";
import type { Scheduler, StoredHistories } from "../scheduler/scheduler.ts";
import { keyOf } from "./causes.ts";
import { type Cause, type Findings, hasAlerts, type Incident, noteFindings } from "./incidents.ts";
import { ownersIn } from "./owners.ts";

/** Stands for a fault that stops every schedule. */
export const WHOLE_FILE = "schedules.yml";

/** The targets that a call's schedules build. */
export function targetsOf({ call, inCall }: Scheduler): string[] {
  return [...new Set([call.target, ...inCall.map(({ target }) => target)].filter((target) => target !== undefined))];
}

/**
 * The incidents that no build meets: schedules that are overdue by `histories`, which are from before the tick, and
 * those named in `stopped`, which could not run. It also ends those of schedules and pipelines that are gone.
 */
export async function noteIncidentsOfTick(
  scheduler: Scheduler,
  histories: StoredHistories,
  stopped: readonly string[],
  tick: Tick,
): Promise<void> {
  const { workspace, inCall, faulty, pipelines, call } = scheduler;
  if (!hasAlerts(workspace)) return;
  const targetOf = (name: string): string => inCall.find((each) => each.name === name)?.target ?? call.target ?? "";
  const overdue = inCall.filter((schedule) => {
    const slot = nextSlot(schedule, histories.of(schedule), tick.now);
    return slot !== undefined && tick.now.getTime() - slot.getTime() > DAY_MS && !stopped.includes(schedule.name);
  });
  const causes = [
    ...overdue.map(({ name }) => ({ kind: "overdue", name, target: targetOf(name) }) as const),
    ...stopped.map((name) => ({ kind: "run", name, routine: name, target: targetOf(name) }) as const),
  ];
  const targets = targetsOf(scheduler);
  const names = new Set([WHOLE_PROJECT, ...[...scheduler.schedules, ...faulty].map(({ name }) => name)]);
  function hasEnded(_key: string, { kind, name, target, routine }: Incident): boolean {
    if (!targets.includes(target)) return false;
    if (kind === "pipeline") return !pipelines.some((pipeline) => pipeline.name === name);
    return kind === "overdue" || (kind === "run" && routine !== undefined && !names.has(routine));
  }
  await note(workspace, causes, { at: tick.now.toISOString(), commit: tick.commit, hasEnded });
}

export async function noteStoppedTick(workspace: Workspace, target: string, commit: string | undefined): Promise<void> {
  const cause = { kind: "run", name: WHOLE_FILE, routine: WHOLE_FILE, target } as const;
  await note(workspace, [cause], { at: new Date().toISOString(), commit, hasEnded: () => false });
}

async function note(workspace: Workspace, found: readonly Cause[], findings: Omit<Findings, "causes">): Promise<void> {
  const owner = found.length > 0 ? ownersIn(workspace.project).ofSchedules() : undefined;
  const causes = new Map(found.map((cause) => [keyOf(cause), { ...cause, owner }]));
  const job = workspace.host.github?.run?.id;
  const failure = await attemptAsync(() => noteFindings(workspace, { ...findings, job, causes }));
  if (failure) workspace.host.log.info(`The incidents of this tick are not on record. ${failure.message}`);
}
