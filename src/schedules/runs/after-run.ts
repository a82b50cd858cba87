import { attemptAsync } from "../../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, warning } from "../../diagnostics/diagnostic.ts";
import { updateDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { keyOf, noteIncidentsOf } from "../alerts/causes.ts";
import { noteFindings } from "../alerts/incidents.ts";
import { noteBuiltTables } from "../deploys/built-tables.ts";
import { noteDeploy } from "../deploys/deploys.ts";
import { type History, historiesOf, nameIn, withRun } from "../history.ts";
import { schemaHash } from "../scheduler/apart.ts";
import { type FinishedRun, hasPassed, lateSourcesOf } from "./finished-run.ts";
import { noteOwedRefreshes } from "./owed-refresh.ts";
import { runLogOf, withLoggedRun } from "./run-log.ts";

/** A run that fails more widely than this is mended only by the schedule itself. */
const MOST_FAILING = 1000;

export const NOT_ON_RECORD = "This run is not fully on record.";

type Step = (workspace: Workspace, run: FinishedRun) => Promise<unknown>;

/** Puts a run into the history and the incidents. It has ended, so what goes wrong here is only a warning. */
export async function afterRun(workspace: Workspace, run: FinishedRun): Promise<Diagnostic[]> {
  const steps: Step[] = [logRun, mendSchedules, noteIncidentsOf, noteDeploy, noteOwedRefreshes, noteBuiltTables];
  const warnings: Diagnostic[] = [];
  for (const step of steps) {
    const ended = await attemptAsync(() => step(workspace, run));
    if (Array.isArray(ended)) warnings.push(...ended);
    if (!(ended instanceof DiagnosticError)) continue;
    warnings.push(...ended.diagnostics.map(({ cause, fix }) => warning(`${NOT_ON_RECORD} ${cause}`, fix)));
  }
  return warnings;
}

/** The nodes whose success, in any run, makes good a schedule's failure. Undefined where that would not be enough. */
export function failingIn(run: FinishedRun): string[] | undefined {
  const { status, results } = run;
  const ids = results.filter((result) => !hasPassed(result) && result.resourceType !== "exposure").map(({ id }) => id);
  return status === "failed" && lateSourcesOf(run).length === 0 && ids.length > 0 && ids.length <= MOST_FAILING
    ? ids
    : undefined;
}

async function logRun(workspace: Workspace, run: FinishedRun): Promise<void> {
  await updateDocument(await workspace.state(), runLogOf(workspace), (log) =>
    withLoggedRun(log, run, workspace.settings.targetSchema),
  );
}

async function mendSchedules(
  workspace: Workspace,
  { results, startedAt, seconds, commit, job }: FinishedRun,
): Promise<void> {
  const passed = new Set(results.filter(hasPassed).map(({ id }) => id));
  if (passed.size === 0) return;
  const schema = schemaHash(workspace);
  function mended(history: History): History {
    const { failing = [], slot, unfinished } = history;
    if (history.schema !== schema || unfinished || slot === undefined || !failing.some((id) => passed.has(id)))
      return history;
    const left = failing.filter((id) => !passed.has(id));
    if (left.length > 0) return { ...history, failing: left };
    return withRun(history, { startedAt, seconds, commit, job, status: "success" }, slot, false);
  }
  const { content } = await updateDocument(await workspace.state(), historiesOf(workspace), (current) => {
    const schedules = Object.entries(current.schedules).map(([key, history]) => [key, mended(history)] as const);
    return schedules.some(([key, history]) => history !== current.schedules[key])
      ? { schedules: Object.fromEntries(schedules) }
      : current;
  });

  // Many nodes that fail at once are one incident, which is the schedule's and not any node's.
  const ended = Object.entries(content.schedules)
    .filter(([, { runs }]) => runs[0]?.startedAt === startedAt && runs[0].status === "success")
    .map(([key, { target = "" }]) => keyOf({ kind: "run", target, name: nameIn(key) }));
  if (ended.length === 0) return;
  await noteFindings(workspace, { at: startedAt, causes: new Map(), hasEnded: (key) => ended.includes(key) });
}
