import { join as joinWords } from "shlex";
import type { Dbt } from "../../dbt/dbt.ts";
import { linesIn } from "../../dbt/lines.ts";
import type { Listing } from "../../dbt/selection.ts";
import { type Diagnostic, error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import type { Env, Project } from "../../project/project.ts";
import type { Records } from "../../state/records.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { projectSettingsOf } from "../code/project-settings.ts";
import type { Reason } from "../decision.ts";
import { type Freshness, readFreshness } from "../freshness.ts";
import { Graph } from "../graph.ts";
import { planAhead } from "../plan.ts";
import { isCodeOnly } from "../probe/probe.ts";
import type { Probe } from "../probe/readings.ts";
import { runnableIds, sourcesRead } from "../scope.ts";
import { Skipper } from "../skipper.ts";
import type { Arguments } from "./arguments.ts";
import * as notices from "./notices.ts";
import type { RecordKeeper } from "./record-keeper.ts";
import type { StaleRequest } from "./request.ts";

const USUAL_MAX_SKIP_MS = 7 * 86_400_000;

/** One try at a request. */
export interface Job {
  readonly workspace: Workspace;
  /** Errors point into this one, though dbt may read a copy. */
  readonly project: Project;
  readonly dbt: Dbt;
  readonly request: StaleRequest;
  readonly args: Arguments;
  readonly keeper: RecordKeeper;
  readonly records: Records;
  readonly now: Date;
  /** This run installed the packages itself. */
  readonly hasNewPackages: boolean;
  /** The nodes that an earlier try has built or found fresh. */
  readonly done: ReadonlySet<string>;
}

/** What is known before any node runs. */
export interface Start {
  readonly skipper: Skipper;
  readonly plan: ReadonlyMap<string, Reason>;
  readonly diagnostics: readonly Diagnostic[];
  readonly sources: Freshness["sources"] | undefined;
  /** Nothing may be built. */
  readonly isRefused: boolean;
}

export function maxSkipOf({ maxSkipMs = USUAL_MAX_SKIP_MS }: StaleRequest, { adapter }: Dbt): number {
  return isCodeOnly(adapter.type) ? Number.POSITIVE_INFINITY : maxSkipMs;
}

/** Why every node is to be built, if it is. */
export function whyForced({ force }: StaleRequest, { fullRefresh, partialFlag }: Arguments): string | undefined {
  const flag = fullRefresh ? "a full refresh" : partialFlag;
  return flag ? `nothing is skipped with ${flag}` : force ? "this run builds everything" : undefined;
}

/** Throws where a node's settings are wrong. */
export function graphOf(
  { workspace, project, dbt, request, args, done }: Job,
  { manifest, ids }: Listing,
  env?: Env,
): Graph {
  const lines = linesIn(project);
  const mistakes = new Map<string, Diagnostic>();
  const selected = runnableIds(manifest, ids, request.command).filter((id) => !done.has(id));
  const settings = {
    ...projectSettingsOf(dbt, args, env),
    redact: (text: string) => workspace.host.secrets.redact(text),
  };
  const graph = new Graph(manifest, selected, settings, (entry, cause, fix, key) => {
    const place = lines.ofSetting(entry, key);
    // A mistake on a folder or a source reaches every node in it.
    const where = JSON.stringify([place ?? entry.unique_id, key]);
    if (!mistakes.has(where)) mistakes.set(where, error(cause, fix, place));
  });
  failOnErrors([...mistakes.values()]);
  return graph;
}

export function skipperFor(job: Job, graph: Graph, probe: Probe, isWatched: boolean): Skipper {
  const { request, args, dbt, keeper, records, now } = job;
  return new Skipper(graph, probe, records, {
    id: keeper.runId,
    now,
    maxSkipMs: maxSkipOf(request, dbt),
    force: whyForced(request, args),
    fullRefresh: args.fullRefresh,
    isWatched,
    isPartial: args.partialFlag !== undefined,
    onlyChangedCode: request.onlyChangedCode === true,
  });
}

/** Probes all that can be probed before the build. */
export async function startWith(job: Job, skipper: Skipper, pairsUnitTests = false): Promise<Start> {
  const { project, request, keeper, now } = job;
  const { graph, inputs } = skipper;
  const required = request.requireFreshness === true;
  const sources = request.onlyChangedCode
    ? []
    : sourcesRead(
        graph.manifest,
        graph.selected.map(({ id }) => id),
      );
  const [plan, freshness, vanished] = await Promise.all([
    planAhead(skipper, pairsUnitTests),
    readFreshness(sources, inputs.answers.probe, { now, required, project }),
    notices.vanishedSnapshots(inputs),
  ]);
  if (!request.dryRun && vanished.length > 0) await keeper.forget(new Set(vanished.map(({ id }) => id)));
  return {
    skipper,
    plan,
    diagnostics: [...freshness.diagnostics, ...vanished.map((snapshot) => notices.lostHistory(snapshot, project))],
    sources: request.onlyChangedCode ? undefined : freshness.sources,
    isRefused: vanished.length > 0 || (required && freshness.sources.some(({ status }) => status === "error")),
  };
}

export function emptySelection({ selection, command }: StaleRequest): Diagnostic {
  const what = selection.length > 0 ? `The selection ${joinWords([...selection])}` : "The project's default selection";
  return error(
    `${what} matches nothing to ${command}.`,
    "Check its names and tags. dbt-ts ls shows what a selection matches.",
  );
}
