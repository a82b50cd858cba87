import type { ManifestSource } from "../../dbt/manifest.ts";
import { type Diagnostic, DiagnosticError, error } from "../../diagnostics/diagnostic.ts";
import type { ScheduleRun } from "../../report/schedule-tick.ts";
import { buildStale } from "../../staleness/run/build-stale.ts";
import { stoppedBy } from "../../workspace/failure.ts";
import { pipelinesLoading } from "../loads.ts";
import { type PipelineRun, runPipelines } from "../run-pipelines.ts";
import type { Schedule } from "../schedule.ts";
import type { Timetable } from "./timetable.ts";

export interface Ending extends Omit<ScheduleRun, "name" | "why"> {
  readonly exitCode: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Gives the function that loads and builds one schedule. A pipeline runs once, however many schedules read its data. */
export function createBuilder(timetable: Timetable, force: boolean): (schedule: Schedule) => Promise<Ending> {
  const { host, settings } = timetable.workspace;
  const ended = new Map<string, PipelineRun>();

  return async (schedule) => {
    let pipelines: PipelineRun[] = [];

    async function ingest(sources: readonly ManifestSource[]): Promise<void> {
      const needed = pipelinesLoading(timetable.pipelines, sources);
      const context = { project: timetable.workspace.project, log: host.log, github: host.github };
      const toStart = needed.filter(({ name }) => !ended.has(name));
      for (const run of await runPipelines(toStart, context)) ended.set(run.name, run);
      pipelines = needed.flatMap(({ name }) => ended.get(name) ?? []);
      const failures = needed.flatMap(({ name, place }) => {
        const { failure, url } = ended.get(name) ?? {};
        const cause = `The pipeline ${name} failed, so ${schedule.name} built nothing. ${failure}`;
        return failure === undefined ? [] : [error(cause, url && `See ${url}`, place)];
      });
      if (failures.length > 0) throw new DiagnosticError(failures);
    }

    try {
      const { status, exitCode, summary, diagnostics, counts, details } = await buildStale(
        timetable.workspaceOf(schedule),
        {
          command: "build",
          selection: schedule.selection,
          force: force || !schedule.skipsFresh,
          fullRefresh: schedule.fullRefresh,
          maxSkipMs: schedule.maxSkipMs,
          retries: schedule.retries,
          requireFreshness: schedule.requireFreshness,
          dryRun: settings.dryRun,
          now: timetable.fixedNow,
          beforeProbe: ingest,
        },
      );
      return { status, exitCode, summary, diagnostics, counts, pipelines, build: details };
    } catch (thrown) {
      // Anything else, such as a signal, leaves the run unfinished, so that it gets another try.
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      const failed = pipelines.filter(({ status }) => status === "failed").map(({ name }) => name);
      if (failed.length === 0) return { ...stoppedBy(thrown.diagnostics), pipelines };
      const summary = `Nothing was built, because the pipeline ${failed.join(" and ")} failed.`;
      return { status: "ingest_failed", exitCode: 1, summary, diagnostics: thrown.diagnostics, pipelines };
    }
  };
}
