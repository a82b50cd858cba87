import { listSelection } from "../../dbt/selection.ts";
import { type Diagnostic, DiagnosticError, error } from "../../diagnostics/diagnostic.ts";
import { buildStale } from "../../staleness/run/build-stale.ts";
import { stoppedBy } from "../../workspace/failure.ts";
import { preflight } from "../../workspace/preflight.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { ScheduleRun } from "../details.ts";
import { traceInputs } from "../inputs.ts";
import { pipelinesLoading } from "../loads.ts";
import { type PipelineRun, runPipelines } from "../run-pipelines.ts";
import type { Pipeline, Schedule } from "../schedule.ts";
import type { Scheduler } from "./scheduler.ts";

export interface BuildOutcome extends Omit<ScheduleRun, "name" | "why"> {
  readonly exitCode: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Gives the function that loads and builds one schedule. A pipeline runs once, however many schedules read its data. */
export function createBuilder(scheduler: Scheduler, force: boolean): (schedule: Schedule) => Promise<BuildOutcome> {
  const { host, settings, project } = scheduler.workspace;
  const ended = new Map<string, PipelineRun>();

  async function select(workspace: Workspace, schedule: Schedule): Promise<Pipeline[]> {
    if (scheduler.pipelines.length === 0 || settings.dryRun) return [];
    await workspace.precompile();
    const dbt = await workspace.dbt();
    const listing = await listSelection(dbt, schedule.selection, workspace.project.targetPath);
    await preflight(dbt, ["build", ...schedule.selection], listing);
    const { sourcesOf } = traceInputs(listing.manifest, listing.ids);
    return pipelinesLoading(scheduler.pipelines, [...new Set(listing.ids.flatMap(sourcesOf))]);
  }

  async function ingest(needed: readonly Pipeline[]): Promise<PipelineRun[]> {
    const toStart = needed.filter(({ name }) => !ended.has(name));
    for (const run of await runPipelines(toStart, { project, log: host.log, github: host.github }))
      ended.set(run.name, run);
    return needed.flatMap(({ name }) => ended.get(name) ?? []);
  }

  return async (schedule) => {
    let pipelines: PipelineRun[] = [];
    try {
      const workspace = scheduler.workspaceOf(schedule);
      const needed = await select(workspace, schedule);
      pipelines = await ingest(needed);
      const failed = needed.filter(({ name }) => ended.get(name)?.status === "failed");
      if (failed.length > 0) {
        const summary = `Nothing was built, because the pipeline ${failed.map(({ name }) => name).join(" and ")} failed.`;
        const diagnostics = failed.map(({ name, place }) => {
          const { failure, url } = ended.get(name) ?? {};
          return error(
            `The pipeline ${name} failed, so ${schedule.name} built nothing. ${failure}`,
            url && `See ${url}`,
            place,
          );
        });
        return { status: "ingest_failed", exitCode: 1, summary, diagnostics, pipelines };
      }
      const { status, exitCode, summary, diagnostics, counts, details } = await buildStale(workspace, {
        command: "build",
        selection: schedule.selection,
        force: force || !schedule.skipsFresh,
        fullRefresh: schedule.fullRefresh,
        maxSkipMs: schedule.maxSkipMs,
        retries: schedule.retries,
        requireFreshness: schedule.requireFreshness,
        dryRun: settings.dryRun,
        now: scheduler.fixedNow,
      });
      return { status, exitCode, summary, diagnostics, counts, pipelines, build: details };
    } catch (thrown) {
      // Anything else, such as a signal, leaves the run unfinished, so that it gets another try.
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      return { ...stoppedBy(thrown.diagnostics), pipelines };
    }
  };
}
