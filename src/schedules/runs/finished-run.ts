import type { BuildRun, NodeResult } from "../../dbt/build.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { askGit } from "../../git/git.ts";
import type { StaleDetails } from "../../staleness/decision.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { RunRecord } from "../history.ts";
import type { PipelineRun } from "../run-pipelines.ts";

/** What only a build of the stale part knows. */
type Reasons = Partial<Pick<StaleDetails, "decisions" | "edges" | "loads" | "secondsSaved">>;

/** A schedule's run, or another command that wrote to the warehouse. */
export interface FinishedRun extends RunRecord, Reasons {
  /** Such as `schedule hourly` or `retry`. */
  readonly command: string;
  /** Names work that comes round again with the same selection: a schedule, or the build of the whole project. */
  readonly routine: string | undefined;
  readonly results: readonly NodeResult[];
  /** Empty where the run did not get as far as that. */
  readonly selected: readonly string[];
  /** Past their `error_after`. Undefined where the run did not look. */
  readonly lateSources: readonly { readonly id: string; readonly name: string }[] | undefined;
  /** The ids of incremental models that were built from changed code. */
  readonly changedIncrementals: readonly string[];
  readonly fullRefresh: boolean;
  readonly pipelines: readonly PipelineRun[];
}

export type NodeFindings = Pick<FinishedRun, "results" | "selected" | "lateSources" | "changedIncrementals"> & Reasons;

export const NO_FINDINGS: NodeFindings = { results: [], selected: [], lateSources: undefined, changedIncrementals: [] };

export function findingsOfBuild({ nodes }: BuildRun): NodeFindings {
  return { ...NO_FINDINGS, results: nodes, selected: nodes.map(({ id }) => id) };
}

export function findingsOfStale(details: StaleDetails): NodeFindings {
  const { results, decisions, lateSources, changedIncrementals, edges, loads, secondsSaved } = details;
  const hasLooked = decisions.length > 0 || lateSources.length > 0;
  return {
    results,
    selected: decisions.map(({ id }) => id),
    lateSources: hasLooked ? lateSources : undefined,
    changedIncrementals,
    decisions,
    edges,
    loads,
    secondsSaved,
  };
}

/** The routine of a build that names no selection. No schedule can have this name. */
export const WHOLE_PROJECT = "the project";

export function hasPassed({ status }: NodeResult): boolean {
  return status === "success" || status === "warning";
}

export function secondsSince(clock: number): number {
  return Math.round((performance.now() - clock) / 100) / 10;
}

/** Undefined outside git, where commands still run. */
export async function commitOf({ host, project }: Workspace): Promise<string | undefined> {
  if (host.github?.run) return host.github.run.sha;
  const head = await attemptAsync(() =>
    askGit({ root: project.dir, env: host.env }, ["rev-parse", "--verify", "HEAD"]),
  );
  return head instanceof DiagnosticError ? undefined : head;
}
