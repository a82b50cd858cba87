import { join as joinArgs } from "shlex";
import type { Dbt } from "../../dbt/dbt.ts";
import { mergeReadings } from "../../dbt/probe/readings.ts";
import { type Diagnostic, error, hasErrors, warning } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import { takeLease } from "../../state/lease.ts";
import { type Records, voidRecords } from "../../state/records.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { findBlockers } from "../blockers.ts";
import { checkFreshness } from "../freshness.ts";
import { standingOutput } from "../inputs.ts";
import type { Decision } from "../outcome.ts";
import { planBuild } from "../plan.ts";
import type { Policy } from "../reasons.ts";
import { recordBuild } from "../record-build.ts";
import { type Arguments, readArguments } from "./arguments.ts";
import * as notices from "./notices.ts";
import { dbtForPreview } from "./preview-project.ts";
import { RecordKeeper } from "./record-keeper.ts";
import type { StaleRequest, StaleResult } from "./request.ts";
import { type Ending, resultOf } from "./result.ts";
import { type Job, runStale } from "./run-stale.ts";
import { probeToPlan, probeToRecord, surveySelection } from "./survey.ts";
import { destinationIn } from "./void-records.ts";

const USUAL_MAX_SKIP_MS = 7 * 86_400_000;

type Outcome = Omit<Ending, "dryRun">;

/** Precompiles, then builds the stale part of a selection. Throws `DiagnosticError` where the project or call is wrong. */
export async function buildStale(workspace: Workspace, request: StaleRequest): Promise<StaleResult> {
  const { dryRun = false } = request;
  const precompiled = await workspace.precompile();
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const keeper = new RecordKeeper(store, destination);
  // State of a newer format stops the run before it has started or written anything.
  await keeper.read();
  const dbt = await (dryRun ? dbtForPreview(workspace) : workspace.dbt());

  const lease = dryRun
    ? undefined
    : await takeLease(store, `leases/${destination}.json`, { wait: true, log: workspace.host.log });
  if (!dryRun && lease === undefined) {
    const cause = "Another run has been building into the same destination for hours.";
    return resultOf({ dryRun, diagnostics: [error(cause, "Let it end, or cancel it, and run again.")] });
  }
  try {
    const outcome = await planAndBuild(workspace, dbt, request, keeper);
    return resultOf({ ...outcome, dryRun, remarks: [...precompiled.diagnostics, ...(outcome.remarks ?? [])] });
  } finally {
    await lease?.release();
  }
}

async function planAndBuild(
  { host, project }: Workspace,
  dbt: Dbt,
  request: StaleRequest,
  keeper: RecordKeeper,
): Promise<Outcome> {
  const args = readArguments(request, project);
  host.log.info("Listing the selection.");
  const survey = await surveySelection(dbt, project, request, args);
  if (survey.ids.length === 0) return { diagnostics: [emptySelection(request)] };

  const { content: seen, diagnostics: damage } = await keeper.read();
  const andSources = survey.sources.length > 0 ? ` and ${plural(survey.sources.length, "source")}` : "";
  host.log.info(`Checking ${plural(survey.ids.length, "node")}${andSources} for changes.`);
  const world = await probeToPlan(survey, seen.nodes);
  const policy = policyOf(request, args, dbt);
  const plan = planBuild(world, policy);
  const vanished = notices.vanishedSnapshots(world);
  const diagnostics = [
    ...damage,
    ...notices.probeFailures(world, world.readings),
    ...checkFreshness(survey.sources, world.readings, {
      now: policy.now,
      required: request.requireFreshness === true,
      project,
    }),
    ...notices.standingWarnings(plan.decisions, world, survey, project),
    ...vanished.map((snapshot) => notices.lostHistory(snapshot, survey, project)),
  ];
  const remarks = args.fullRefresh ? [] : notices.changedIncrementals(world, survey, project);
  const stale = plan.decisions.filter((decision) => decision.stale);

  if (!request.dryRun && vanished.length > 0) await keeper.forget(new Set(vanished.map(({ id }) => id)));
  if (request.dryRun || hasErrors(diagnostics) || stale.length === 0) {
    return { plan, blockers: findBlockers(world), diagnostics, remarks };
  }
  host.log.info(`Building ${stale.length} of ${plural(survey.ids.length, "node")}.`);
  const built = await buildAndRecord({ host, request, args, survey, world }, stale, { keeper, seen, now: policy.now });
  return { ...built, plan, diagnostics: [...diagnostics, ...built.diagnostics], remarks };
}

/** Voids, builds, probes and records, in an order by which a crash at any point can only cause extra work. */
async function buildAndRecord(
  job: Job,
  stale: readonly Decision[],
  { keeper, seen, now }: { keeper: RecordKeeper; seen: Records; now: Date },
): Promise<Outcome> {
  const { survey, world } = job;
  const ids = stale.map(({ id }) => id);
  // A parent that something else has rebuilt loses its record too, so that the next probe reads its data at once.
  const altered = [...world.graph.values()].filter((node) => !standingOutput(node, world)).map(({ id }) => id);
  const voided = new Set([...ids, ...altered]);
  await keeper.begin(seen, voided);

  const { successes, ...run } = await runStale(job, ids);
  if (run.nodes.length === 0) return { run, blockers: findBlockers(world), diagnostics: [] };
  const after = await probeToRecord(survey, world, new Set(successes.keys()));
  const records = voidRecords(world.records, (id) => voided.has(id));
  const built = recordBuild({ ...world, records }, { id: keeper.runId, startedAt: now, successes, after });
  const wasAlone = await keeper.finish(built, new Set(run.nodes.map(({ id }) => id)), survey.manifest, now);

  const readings = mergeReadings(world.readings, after);
  return {
    run,
    blockers: findBlockers({ ...world, records: { ...records, ...built }, readings }),
    diagnostics: [
      ...notices.probeFailures(world, after),
      ...notices.droppedViews(survey, world.readings, after),
      ...(run.exitCode === 0 ? notices.notRun(stale, run.nodes) : []),
      ...(wasAlone
        ? []
        : [warning("Another command wrote to the destination meanwhile, so the next run builds this again.")]),
    ],
  };
}

function policyOf(request: StaleRequest, { fullRefresh, partialFlag }: Arguments, { adapter }: Dbt): Policy {
  const { now = new Date(), maxSkipMs = USUAL_MAX_SKIP_MS } = request;
  const flag = fullRefresh ? "a full refresh" : partialFlag;
  return {
    now,
    maxSkipMs: adapter.evidence === "code-only" ? Number.POSITIVE_INFINITY : maxSkipMs,
    force: flag ? `nothing is skipped with ${flag}` : request.force ? "this run builds everything" : undefined,
  };
}

function emptySelection({ selection, command }: StaleRequest): Diagnostic {
  const what = selection.length > 0 ? `The selection ${joinArgs([...selection])}` : "The project's default selection";
  return error(
    `${what} matches nothing to ${command}.`,
    "Check its names and tags. dbt-ts ls shows what a selection matches.",
  );
}
