import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import { readDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { ownSchema } from "../environments.ts";
import { type History, historiesOf, historyKey, isFailure, nameIn } from "../history.ts";
import { readSoundSchedules } from "../read-file.ts";
import type { NodeLog } from "./node-log.ts";
import { type LoggedRun, runLogOf, type SourceLog } from "./run-log.ts";

/** All the runs of one UTC day. */
export interface DayOfRuns {
  readonly day: string;
  readonly runs: number;
  /** Those that found nothing stale. */
  readonly idle: number;
  readonly failed: number;
  readonly secondsSaved: number;
}

/** All that is on record of one target's runs. */
export interface Past {
  /** Newest first. Of a schedule's runs that found nothing stale, only the recent ones are here. */
  readonly runs: readonly LoggedRun[];
  /** Newest first. These count every run. */
  readonly days: readonly DayOfRuns[];
  readonly nodes: readonly NodeLog[];
  readonly sources: readonly SourceLog[];
  readonly diagnostics: readonly Diagnostic[];
}

export async function readPast(workspace: Workspace): Promise<Past> {
  const store = await workspace.state();
  const { content: log, diagnostics } = await readDocument(store, runLogOf(workspace));
  const histories = await readDocument(store, historiesOf(workspace));
  const schedules = Object.entries(histories.content.schedules).filter(([key, history]) =>
    isOfTarget(key, history, workspace),
  );

  // Only its schedule knows a run that found nothing stale, was killed, or is from before there was a log.
  const logged = new Set(log.runs.map(({ startedAt, seconds }) => `${startedAt} ${seconds}`));
  const unlogged = schedules.flatMap(([key, { runs }]) =>
    runs
      .filter(({ idle, startedAt, seconds }) => idle || !logged.has(`${startedAt} ${seconds}`))
      .map((run) => ({ ...run, command: `schedule ${nameIn(key)}` })),
  );
  const runs = [...log.runs, ...unlogged].sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  return {
    runs,
    days: daysOf(
      runs,
      schedules.map(([, history]) => history),
    ),
    nodes: Object.values(log.nodes),
    sources: Object.values(log.sources),
    diagnostics: [...diagnostics, ...histories.diagnostics],
  };
}

/** Version 1 of dbt-ts kept a history's target only in its key, hashed with the schema. */
function isOfTarget(key: string, history: History, { project, settings }: Workspace): boolean {
  const target = requireTarget(project).name;
  if (history.target !== undefined) return history.target === target;
  const file = attempt(() => readSoundSchedules(project, { checksTargets: false }));
  const schedule = isDiagnostic(file) ? undefined : file.schedules.find(({ name }) => name === nameIn(key));
  const schemas = [undefined, settings.targetSchema, schedule && ownSchema(schedule, target)];
  return schemas.some((schema) => key === historyKey(nameIn(key), target, schema));
}

function daysOf(runs: readonly LoggedRun[], histories: readonly History[]): DayOfRuns[] {
  const days = new Map<string, DayOfRuns>();
  function add(day: string, runs: number, idle: number, failed: number, secondsSaved: number): void {
    const sum = days.get(day) ?? { runs: 0, idle: 0, failed: 0, secondsSaved: 0 };
    days.set(day, {
      day,
      runs: sum.runs + runs,
      idle: sum.idle + idle,
      failed: sum.failed + failed,
      secondsSaved: sum.secondsSaved + secondsSaved,
    });
  }
  for (const { startedAt, status, idle, secondsSaved = 0 } of runs) {
    if (!idle) add(startedAt.slice(0, 10), 1, Number(status === "skipped"), Number(isFailure(status)), secondsSaved);
  }
  for (const [day, [idle, saved]] of histories.flatMap(({ idleDays = {} }) => Object.entries(idleDays))) {
    add(day, idle, idle, 0, saved);
  }
  return [...days.values()].sort((a, b) => b.day.localeCompare(a.day));
}
