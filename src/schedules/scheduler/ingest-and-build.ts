import { type Listing, listSelection, makeTargetPath } from "../../dbt/selection.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, error } from "../../diagnostics/diagnostic.ts";
import type { StaleRequest } from "../../staleness/run/request.ts";
import { stoppedBy } from "../../workspace/failure.ts";
import { preflight } from "../../workspace/preflight.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { ScheduleRun } from "../details.ts";
import { buildForRetry } from "../retry.ts";
import type { PipelineRun } from "../run-pipelines.ts";
import type { Schedule } from "../schedule.ts";
import { findSharedTables, neighboursOf } from "./apart.ts";
import { createIngester } from "./ingest.ts";
import { runOperations } from "./operations.ts";
import type { Scheduler } from "./scheduler.ts";

export interface BuildOutcome extends Omit<ScheduleRun, "name" | "why"> {
  readonly exitCode: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Whether dbt ran a node, or found that none needs running. */
  readonly started: boolean;
  readonly fullRefresh?: boolean;
}

export interface Occasion {
  /** The run is due for nothing but its commit. */
  readonly forCommit: boolean;
  /** The schedule has run before, and has yet to build this commit. */
  readonly hasUnbuiltCommit: boolean;
  /** Set for a run by hand, which only builds: dbt's further arguments, such as an event-time range. */
  readonly byHand?: readonly string[];
}

type Built = Omit<BuildOutcome, "pipelines">;

export interface Builder {
  /** An error for each node that would overwrite production's table. It writes no state. */
  findSharedTables(schedule: Schedule): Promise<Diagnostic[]>;
  /** Selects, ingests and builds. */
  run(schedule: Schedule, occasion: Occasion): Promise<BuildOutcome>;
}

interface Selected {
  readonly listing?: Listing;
  readonly shared: Diagnostic[];
}

export function createBuilder(scheduler: Scheduler, force: boolean): Builder {
  const { dryRun } = scheduler.workspace.settings;
  const ingest = createIngester(scheduler);
  const selections = new Map<string, Promise<Selected>>();

  /** This costs a start of dbt, so it is left to the build unless something must happen in between. */
  async function selectNow(schedule: Schedule, workspace: Workspace): Promise<Selected> {
    const neighbours = neighboursOf(scheduler, schedule, workspace);
    if (dryRun || scheduler.pipelinesOf(schedule).length + neighbours.length === 0) return { shared: [] };
    await workspace.precompile();
    const dbt = await workspace.dbt();
    const listing = await listSelection(dbt, schedule.selection, makeTargetPath(workspace.project));
    await preflight(dbt, ["build", ...schedule.selection], listing);
    return { listing, shared: await findSharedTables(workspace, listing, neighbours) };
  }

  function select(schedule: Schedule, workspace: Workspace): Promise<Selected> {
    const selected = selections.get(schedule.name) ?? selectNow(schedule, workspace);
    selections.set(schedule.name, selected);
    return selected;
  }

  async function build(schedule: Schedule, workspace: Workspace, request: Partial<StaleRequest>): Promise<Built> {
    const { selection, maxSkipMs, retries } = schedule;
    const usual = { command: "build", selection, maxSkipMs, retries, dryRun, now: scheduler.fixedNow } as const;
    // Anything else, such as a signal, leaves the run unfinished, so that it gets another try.
    const result = await attemptAsync(() => buildForRetry(workspace, { ...usual, ...request }));
    if (result instanceof DiagnosticError) return { ...stoppedBy(result.diagnostics), started: false };
    const { status, exitCode, summary, diagnostics, counts, details } = result;
    const isAllFresh = details.decisions.length > 0 && !details.decisions.some(({ stale }) => stale);
    const started = exitCode === 0 || counts.built + counts.failed > 0 || isAllFresh;
    return {
      status,
      exitCode,
      summary,
      diagnostics,
      counts,
      build: details,
      started,
      fullRefresh: request.fullRefresh,
    };
  }

  async function buildWithOperations(schedule: Schedule, workspace: Workspace): Promise<Built> {
    const { fullRefresh, requireFreshness, skipsFresh } = schedule;
    const before = await runOperations(schedule, "before", workspace);
    if (before.length > 0) return { ...stoppedBy(before), exitCode: 1, started: false };
    const built = await build(schedule, workspace, { force: force || !skipsFresh, fullRefresh, requireFreshness });
    const after = built.exitCode === 0 ? await runOperations(schedule, "after", workspace) : [];
    if (after.length === 0) return built;
    const summary = `${built.summary} ${after[0]?.cause}`;
    return { ...built, status: "failed", exitCode: 1, summary, diagnostics: [...built.diagnostics, ...after] };
  }

  async function run(schedule: Schedule, { forCommit, hasUnbuiltCommit, byHand }: Occasion): Promise<BuildOutcome> {
    const workspace = scheduler.workspaceOf(schedule);
    const { listing } = await select(schedule, workspace);
    if (byHand) {
      const request = { force: true, fullRefresh: schedule.fullRefresh, args: byHand };
      return { ...(await build(schedule, workspace, request)), pipelines: [] };
    }
    const pipelines = listing ? await ingest(schedule, workspace, listing, forCommit) : [];
    const failed = pipelines.filter(({ status }) => status === "failed");
    const first =
      failed.length > 0 ? ingestFailed(schedule, failed, scheduler) : await buildWithOperations(schedule, workspace);

    // What stands before the build must not hold up a deploy, which may be the revert that mends production.
    const mayBeHeldUp = failed.length > 0 || schedule.requireFreshness || schedule.before.length > 0;
    if (first.started || !mayBeHeldUp || !hasUnbuiltCommit || dryRun) return { ...first, pipelines };
    const deploy = await build(schedule, workspace, { onlyChangedCode: true });
    if (failed.length === 0 && !deploy.started) return { ...first, pipelines };
    const cause = failed.length > 0 ? `The pipeline ${namesOf(failed)} failed` : "The build was held up";
    return {
      ...deploy,
      // Only the first try looked at the sources.
      build: deploy.build && { ...deploy.build, sources: first.build?.sources },
      status: first.status,
      exitCode: first.exitCode,
      summary: `${cause}, so only changed code was to be built. ${deploy.summary}`,
      diagnostics: uniqueByCause([...first.diagnostics, ...deploy.diagnostics]),
      pipelines,
    };
  }

  return {
    async findSharedTables(schedule: Schedule): Promise<Diagnostic[]> {
      // Any other fault is met again by the run, which puts it on record.
      const selected = await attemptAsync(() => {
        const workspace = scheduler.workspaceOf(schedule);
        return neighboursOf(scheduler, schedule, workspace).length > 0 ? select(schedule, workspace) : { shared: [] };
      });
      return selected instanceof DiagnosticError ? [] : selected.shared;
    },
    async run(schedule: Schedule, occasion: Occasion): Promise<BuildOutcome> {
      const outcome = await attemptAsync(() => run(schedule, occasion));
      return outcome instanceof DiagnosticError
        ? { ...stoppedBy(outcome.diagnostics), started: false, pipelines: [] }
        : outcome;
    },
  };
}

function ingestFailed(schedule: Schedule, failed: readonly PipelineRun[], { pipelines }: Scheduler): Built {
  return {
    status: "ingest_failed",
    exitCode: 1,
    summary: `Nothing was built, because the pipeline ${namesOf(failed)} failed.`,
    diagnostics: failed.map(({ name, failure, url }) =>
      error(
        `The pipeline ${name} failed, so ${schedule.name} got no new data. ${failure}`,
        url && `See ${url}`,
        pipelines.find((pipeline) => pipeline.name === name)?.place,
      ),
    ),
    started: false,
  };
}

function uniqueByCause(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((diagnostic) => [diagnostic.cause, diagnostic])).values()];
}

function namesOf(runs: readonly PipelineRun[]): string {
  return runs.map(({ name }) => name).join(" and ");
}
