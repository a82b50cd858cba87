import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { type ScheduleRun, type TickDetails, tickView } from "../../report/schedule-tick.ts";
import { formatTime } from "../../report/text.ts";
import { failureOf } from "../../workspace/failure.ts";
import type { Counts, Result, Status } from "../../workspace/result.ts";
import { DAY_MS, type Tick, whyDue } from "../due.ts";
import { isFailure } from "../history.ts";
import { type Schedule, schedulesPath } from "../schedule.ts";
import type { RunOutcome } from "./run-one.ts";
import { howToRun, lastFailures, standingsOf } from "./status.ts";
import type { HistoryBook, Timetable } from "./timetable.ts";

const WORST_FIRST: readonly Status[] = ["failed", "ingest_failed", "warning", "success", "skipped"];

/** Runs the named schedules, or else those that are due. With none due it starts no Python. */
export async function tick(timetable: Timetable, named: readonly Schedule[], force: boolean): Promise<Result> {
  const { schedules, workspace } = timetable;
  const run = workspace.host.github?.run;
  let book = await timetable.readHistory();
  const damage = book.diagnostics;
  const moment: Tick = {
    now: timetable.now(),
    commit: schedules.some(({ onPush }) => onPush) ? await findCommit(timetable) : undefined,
    repeatedJob: run && run.attempt > 1 ? run.id : undefined,
  };
  const due = named.length > 0 ? named : schedules.filter((schedule) => whyDue(schedule, book.of(schedule), moment));

  const outcomes: RunOutcome[] = [];
  if (due.length > 0) {
    await timetable.checkPipelines();
    const { createRunner } = await import("./run-one.ts");
    const commit = moment.commit ?? (await findCommit(timetable));
    const runOne = createRunner(timetable, { ...moment, commit }, { named: named.length > 0, force });
    for (const schedule of due) outcomes.push(await runOne(schedule));
    try {
      book = await timetable.readHistory();
    } catch (thrown) {
      // What has run must still be reported.
      outcomes.push(failureOf(thrown));
    }
  }
  const [example] = schedules;
  if (due.length === 0 && example && !workspace.host.unattended) {
    workspace.host.log.info(`To run a schedule before it is due, name it: dbt-ts schedule run ${example.name}`);
  }
  if (!workspace.settings.dryRun) await noteNewSchedules(timetable, book, moment);

  const runs = outcomes.flatMap(({ run }) => run ?? []);
  const idle = schedules.filter(({ name }) => !runs.some((run) => run.name === name));
  const reminders = [...damage, ...lastFailures(idle, book, timetable), ...slotsAhead(timetable, book)];
  if (schedules.length === 0) reminders.push(noSchedules(timetable));
  const statuses = outcomes.map(({ run, exitCode }) => run?.status ?? (exitCode === 0 ? "skipped" : "failed"));
  if (reminders.length > 0) statuses.push("warning");
  const standings = standingsOf(schedules, book, timetable.now());
  const result: Result<TickDetails> = {
    status: WORST_FIRST.find((status) => statuses.includes(status)) ?? "skipped",
    exitCode: Math.max(0, ...outcomes.map(({ exitCode }) => exitCode)),
    summary: summarize({ runs, standings }),
    diagnostics: [...outcomes.flatMap(({ diagnostics }) => diagnostics), ...reminders],
    counts: totalOf(runs),
    schedules: Object.fromEntries(runs.map(({ name, status }) => [name, status])),
    details: { runs, standings },
    view: tickView,
  };
  return result;
}

async function findCommit({ workspace: { host, project } }: Timetable): Promise<string | undefined> {
  if (host.github?.run) return host.github.run.sha;
  const { getExecOutput } = await import("@actions/exec");
  const options = { cwd: project.dir, env: host.env as Record<string, string>, silent: true };
  // A project outside git has no commit, and its schedules still run.
  const head = await getExecOutput("git", ["rev-parse", "--verify", "HEAD"], options).catch(() => undefined);
  return head?.stdout.trim();
}

/** A new full refresh that is not due has to be remembered, or a late tick would miss its first slot. */
async function noteNewSchedules(timetable: Timetable, book: HistoryBook, tick: Tick): Promise<void> {
  for (const schedule of timetable.schedules) {
    if (!schedule.fullRefresh || book.of(schedule) || whyDue({ ...schedule, paused: false }, undefined, tick)) continue;
    const first = { slot: tick.now.toISOString(), commit: tick.commit, runs: [] };
    await timetable.updateHistory(schedule, (history) => history ?? first);
  }
}

function noSchedules({ workspace }: Timetable): Diagnostic {
  const fix = "Add one. Or remove the file, and the workflow keeps the whole project fresh.";
  return warning("There is no schedule, so nothing is ever built.", fix, { file: schedulesPath(workspace.project) });
}

/** A run with `--now` in the future uses up every slot until then. */
function slotsAhead(timetable: Timetable, book: HistoryBook): Diagnostic[] {
  return timetable.schedules.flatMap((schedule) => {
    const slot = book.of(schedule)?.slot;
    if (!schedule.cron || slot === undefined || Date.parse(slot) < timetable.now().getTime() + DAY_MS) return [];
    const cause = `${schedule.name} has handled its slots up to ${formatTime(slot)}, so it is not due before then.`;
    return [warning(cause, `To start again from now, ${howToRun(schedule, timetable)}`, schedule.place)];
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
