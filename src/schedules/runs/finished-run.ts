import type { BuildRun, NodeResult } from "../../dbt/build.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { askGit } from "../../git/git.ts";
import type { Decision, SourceFreshness, StaleDetails } from "../../staleness/decision.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isFailure, type RunRecord } from "../history.ts";
import type { PipelineRun } from "../run-pipelines.ts";

/** A schedule's run, or another command that wrote to the warehouse. */
export interface FinishedRun extends RunRecord, NodeFindings {
  /** Such as `schedule hourly` or `retry`. */
  readonly command: string;
  /** Names work that comes round again with the same selection: a schedule, or the build of the whole project. */
  readonly routine: string | undefined;
  readonly pipelines: readonly PipelineRun[];
}

export interface NodeFindings {
  readonly results: readonly NodeResult[];
  /** Empty where the run did not get as far as that. */
  readonly selected: readonly string[];
  /** Why each was built or skipped. Empty for a plain dbt command. */
  readonly decisions: readonly Decision[];
  /** Undefined where the run did not look at their freshness. */
  readonly sources: readonly SourceFreshness[] | undefined;
  readonly secondsSaved: number;
  /** The ids of incremental models that were built from changed code. */
  readonly changedIncrementals: readonly string[];
  readonly fullRefresh?: boolean;
  /** The folder of its manifest. Absent where it parsed nothing. */
  readonly manifestIn?: string;
}

export const NO_FINDINGS: NodeFindings = {
  results: [],
  selected: [],
  decisions: [],
  sources: undefined,
  secondsSaved: 0,
  changedIncrementals: [],
};

export function findingsOfBuild({ nodes, manifestIn }: BuildRun): NodeFindings {
  return { ...NO_FINDINGS, results: nodes, selected: nodes.map(({ id }) => id), manifestIn };
}

export function findingsOfStale(details: StaleDetails): NodeFindings {
  const { results, decisions, sources, secondsSaved, changedIncrementals, manifestIn } = details;
  const selected = decisions.map(({ id }) => id);
  return { results, selected, decisions, sources, secondsSaved, changedIncrementals, manifestIn };
}

export function foundNothingStale({ results, selected, status }: FinishedRun): boolean {
  return results.length === 0 && selected.length > 0 && !isFailure(status);
}

/** Those that are past their `error_after`. */
export function lateSourcesOf({ sources = [] }: FinishedRun): SourceFreshness[] {
  return sources.filter(({ status }) => status === "error");
}

/** The routine of a build that names no selection. No schedule can have this name. */
export const WHOLE_PROJECT = "the project";

export function hasPassed({ status }: NodeResult): boolean {
  return status === "success" || status === "warning";
}

/** Undefined outside git, where commands still run. */
export async function commitOf({ host, project }: Workspace): Promise<string | undefined> {
  if (host.github?.run) return host.github.run.sha;
  const head = await attemptAsync(() =>
    askGit({ root: project.dir, env: host.env }, ["rev-parse", "--verify", "HEAD"]),
  );
  return head instanceof DiagnosticError ? undefined : head;
}
