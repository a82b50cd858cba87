import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { formatTime } from "../../diagnostics/wording.ts";
import { failureOf } from "../../workspace/failure.ts";
import type { Counts, Result, Status } from "../../workspace/result.ts";
import type { ScheduleRun, TickDetails } from "../details.ts";
import { DAY_MS, type Tick, whyDue } from "../due.ts";
import { isFailure } from "../history.ts";
import { type Schedule, schedulesPath } from "../schedule.ts";
import type { RunOutcome } from "./run-schedule.ts";
import type { Scheduler, StoredHistories } from "./scheduler.ts";
import { howToRun, lastFailures, statusesOf } from "./status.ts";

const WORST_FIRST: readonly Status[] = ["failed", "ingest_failed", "warning", "success", "skipped"];

/** Runs the named schedules, or else those that are due. With none due it starts no Python. */
export async function tick(
  scheduler: Scheduler,
  named: readonly Schedule[],
  force: boolean,
): Promise<Result<TickDetails>> {
  const { schedules, workspace } = scheduler;
  const run = workspace.host.github?.run;
  let histories = await scheduler.readHistory();
  const damage = histories.diagnostics;
  const moment: Tick = {
    now: scheduler.now(),
    commit: schedules.some(({ onPush }) => onPush) ? await findCommit(scheduler) : undefined,
    repeatedJob: run && run.attempt > 1 ? run.id : undefined,
  };
  const due =
    named.length > 0 ? named : schedules.filter((schedule) => whyDue(schedule, histories.of(schedule), moment));

  const outcomes: RunOutcome[] = [];
  if (due.length > 0) {
    await scheduler.checkPipelines();
    const { createRunner } = await import("./run-schedule.ts");
    const commit = moment.commit ?? (await findCommit(scheduler));
    const runOne = createRunner(scheduler, { ...moment, commit }, { named: named.length > 0, force });
    for (const schedule of due) outcomes.push(await runOne(schedule));
    try {
      histories = await scheduler.readHistory();
    } catch (thrown) {
      // What has run must still be reported.
      outcomes.push(failureOf(thrown));
    }
  }
  const [example] = schedules;
  if (due.length === 0 && example && !workspace.host.unattended) {
    workspace.host.log.info(`To run a schedule before it is due, name it: dbt-ts schedule run ${example.name}`);
  }
  if (!workspace.settings.dryRun) await noteNewSchedules(scheduler, histories, moment);

  const runs = outcomes.flatMap(({ run }) => run ?? []);
  const idle = schedules.filter(({ name }) => !runs.some((run) => run.name === name));
  const reminders = [...damage, ...lastFailures(idle, histories, scheduler), ...slotsAhead(scheduler, histories)];
  if (schedules.length === 0) reminders.push(noSchedules(scheduler));
  const statuses = outcomes.map(({ run, exitCode }) => run?.status ?? (exitCode === 0 ? "skipped" : "failed"));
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

async function findCommit({ workspace: { host, project } }: Scheduler): Promise<string | undefined> {
  if (host.github?.run) return host.github.run.sha;
  const { getExecOutput } = await import("@actions/exec");
  const options = { cwd: project.dir, env: host.env as Record<string, string>, silent: true };
  // A project outside git has no commit, and its schedules still run.
  const head = await getExecOutput("git", ["rev-parse", "--verify", "HEAD"], options).catch(() => undefined);
  return head?.stdout.trim();
}

/** A new full refresh that is not due has to be remembered, or a late tick would miss its first slot. */
async function noteNewSchedules(scheduler: Scheduler, histories: StoredHistories, tick: Tick): Promise<void> {
  for (const schedule of scheduler.schedules) {
    if (!schedule.fullRefresh || histories.of(schedule) || whyDue({ ...schedule, paused: false }, undefined, tick))
      continue;
    const first = { slot: tick.now.toISOString(), commit: tick.commit, runs: [] };
    await scheduler.updateHistory(schedule, (history) => history ?? first);
  }
}

function noSchedules({ workspace }: Scheduler): Diagnostic {
  const fix = "Add one. Or remove the file, and the workflow keeps the whole project fresh.";
  return warning("There is no schedule, so nothing is ever built.", fix, { file: schedulesPath(workspace.project) });
}

/** A run with `--now` in the future uses up every slot until then. */
function slotsAhead(scheduler: Scheduler, histories: StoredHistories): Diagnostic[] {
  return scheduler.schedules.flatMap((schedule) => {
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
  return { built: sum("built"), skipped: sum("skipped"), failed: sum("failed") };
}
