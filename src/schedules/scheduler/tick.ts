import { type Diagnostic, error, failOnErrors, warning } from "../../diagnostics/diagnostic.ts";
import { formatTime } from "../../diagnostics/wording.ts";
import { failureOf, stoppedBy } from "../../workspace/failure.ts";
import type { Counts, Result, Status } from "../../workspace/result.ts";
import { noteIncidentsOfTick, WHOLE_FILE } from "../alerts/tick-causes.ts";
import type { ScheduleRun, TickDetails } from "../details.ts";
import { type Tick, whyDue } from "../due.ts";
import { findOverride, whyLeftOut } from "../environments.ts";
import { DAY_MS, isFailure } from "../history.ts";
import { commitOf } from "../runs/finished-run.ts";
import { type Schedule, schedulesPath } from "../schedule.ts";
import type { RunOptions, RunOutcome } from "./run-schedule.ts";
import type { Scheduler, StoredHistories } from "./scheduler.ts";
import { howToRun, lastFailures, statusesOf } from "./status.ts";

const WORST_FIRST: readonly Status[] = ["failed", "ingest_failed", "warning", "success", "skipped"];

/** Runs the named schedules, or else those that are due. With none due it starts no Python. */
export async function tick(
  scheduler: Scheduler,
  named: readonly Schedule[],
  options: RunOptions,
): Promise<Result<TickDetails>> {
  const { workspace, inCall: schedules, faulty } = scheduler;
  const run = workspace.host.github?.run;
  if (scheduler.schedules.length === 0) failOnErrors(faulty.flatMap(({ errors }) => errors));
  failOnErrors(
    named.flatMap((schedule) => refuseLeftOut(schedule, scheduler) ?? findOverride(schedule, scheduler.call) ?? []),
  );
  const moment: Tick = {
    now: scheduler.now(),
    commit: await commitOf(workspace),
    repeatedJob: run && run.attempt > 1 ? run.id : undefined,
  };
  let histories = await scheduler.readHistory(moment.commit);
  const before = histories;
  const wanted =
    named.length > 0 ? named : schedules.filter((schedule) => whyDue(schedule, histories.of(schedule), moment));
  const runner =
    wanted.length > 0
      ? (await import("./run-schedule.ts")).createRunner(scheduler, moment, { named: named.length > 0, ...options })
      : undefined;
  const refusals = new Map<Schedule, Diagnostic[]>();
  for (const schedule of wanted) {
    const errors = (await runner?.refusalsOf(schedule, histories.allOf(schedule))) ?? [];
    if (errors.length > 0) refusals.set(schedule, errors);
  }
  if (named.length > 0) failOnErrors([...refusals.values()].flat());
  const due = wanted.filter((schedule) => !refusals.has(schedule));
  if (due.length > 0) await scheduler.checkPipelines();
  if (!workspace.settings.dryRun) await scheduler.noteEdits(moment.commit);

  const outcomes: RunOutcome[] = [
    ...(named.length > 0 ? [] : faulty).map(({ name, errors }) => notRun(name, errors)),
    ...[...refusals].map(([{ name }, errors]) => notRun(name, errors)),
  ];
  if (runner && due.length > 0) {
    for (const schedule of due) outcomes.push(await runner.run(schedule));
    try {
      histories = await scheduler.readHistory();
    } catch (thrown) {
      // What has run must still be reported.
      outcomes.push(failureOf(thrown));
    }
  }
  const [example] = schedules;
  if (wanted.length === 0 && example && !workspace.host.unattended) {
    workspace.host.log.info(`To run a schedule before it is due, name it: dbt-ts schedule run ${example.name}`);
  }

  const stopped = outcomes.flatMap(({ run, isOnRecord }) => (run && !isOnRecord ? run.name : []));
  if (named.length === 0 && !workspace.settings.dryRun) await noteIncidentsOfTick(scheduler, before, stopped, moment);

  const runs = outcomes.flatMap(({ run }) => run ?? []);
  const idle = schedules.filter(({ name }) => !runs.some((run) => run.name === name));
  const reminders = [
    ...before.diagnostics,
    ...lastFailures(idle, histories, scheduler),
    ...slotsAhead(scheduler, histories),
  ];
  if (named.length > 0)
    reminders.push(
      ...faulty.flatMap(({ errors }) => errors.map((fault) => ({ ...fault, severity: "warning" as const }))),
    );
  if (schedules.length === 0) reminders.push(noSchedules(scheduler));
  const statuses = outcomes.map(({ run, exitCode }) => run?.status ?? (exitCode === 0 ? "skipped" : "failed"));
  if (workspace.settings.dryRun) statuses.push("success");
  if (reminders.length > 0) statuses.push("warning");
  const standings = statusesOf(schedules, histories, scheduler.now());
  return {
    status: WORST_FIRST.find((status) => statuses.includes(status)) ?? "skipped",
    exitCode: Math.max(0, ...outcomes.map(({ exitCode }) => exitCode)),
    summary: summarize({ runs, standings }),
    diagnostics: [...outcomes.flatMap(({ diagnostics }) => diagnostics), ...reminders],
    counts: totalOf(runs),
    schedules: Object.fromEntries(runs.map(({ name, status }) => [name, status])),
    details: { runs, standings },
  };
}

function refuseLeftOut(schedule: Schedule, { call }: Scheduler): Diagnostic | undefined {
  const why = whyLeftOut(schedule, call);
  if (why === undefined) return undefined;
  const [target] = schedule.targets ?? [schedule.target];
  const fix = call.deploys ? `Start the workflow that deploys ${target}.` : `Run it with --target ${target}.`;
  return error(`${schedule.name} is not part of this call: ${why}.`, fix, schedule.place);
}

/** One schedule's fault fails the tick, and stops no other schedule. */
function notRun(name: string | undefined, errors: readonly Diagnostic[]): RunOutcome {
  const { exitCode, summary, diagnostics } = stoppedBy(errors);
  const run = { name: name ?? WHOLE_FILE, why: "it was due", status: "failed", summary, pipelines: [] } as const;
  return { run, exitCode, diagnostics };
}

function noSchedules({ workspace, schedules, call }: Scheduler): Diagnostic {
  const place = { file: schedulesPath(workspace.project) };
  if (schedules.length > 0) {
    return warning(
      `No schedule runs for the target ${call.target}, so nothing is built.`,
      "Add it to a schedule's targets.",
      place,
    );
  }
  const fix = "Add one. Or remove the file, and the workflow keeps the whole project fresh.";
  return warning("There is no schedule, so nothing is ever built.", fix, place);
}

/** A run with `--now` in the future uses up every slot until then. */
function slotsAhead(scheduler: Scheduler, histories: StoredHistories): Diagnostic[] {
  return scheduler.inCall.flatMap((schedule) => {
    const slot = histories.of(schedule)?.slot;
    if (!schedule.cron || slot === undefined || Date.parse(slot) < scheduler.now().getTime() + DAY_MS) return [];
    const cause = `${schedule.name} has handled its slots up to ${formatTime(slot)}, so it is not due before then.`;
    return [warning(cause, `To start again from now, ${howToRun(schedule, scheduler)}`, schedule.place)];
  });
}

function summarize({ runs, standings }: TickDetails): string {
  if (runs.length > 0) return runs.map(({ name, summary }) => `${name}: ${summary}`).join(" ");
  const [next] = standings.flatMap(({ nextSlot }) => nextSlot ?? []).sort();
  const failing = standings.filter(({ runs: [last] }) => last && isFailure(last.status)).map(({ name }) => name);
  return [
    "Nothing is due.",
    ...(failing.length > 0 ? [`Still failing: ${failing.join(", ")}.`] : []),
    ...(next === undefined ? [] : [`The next slot is at ${formatTime(next)}.`]),
  ].join(" ");
}

function totalOf(runs: readonly ScheduleRun[]): Counts {
  const sum = (key: keyof Counts): number => runs.reduce((total, { counts }) => total + (counts?.[key] ?? 0), 0);
  return { built: sum("built"), skipped: sum("skipped"), failed: sum("failed"), blocked: sum("blocked") || undefined };
}
