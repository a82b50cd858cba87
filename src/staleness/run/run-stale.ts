import { type BuildRun, type NodeResult, runBuild } from "../../dbt/build.ts";
import { entryOf, type Manifest, type ManifestEntry, readManifest } from "../../dbt/manifest.ts";
import { isKnown } from "../../dbt/probe/readings.ts";
import { exactSelection } from "../../dbt/selection.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import type { Host } from "../../workspace/host.ts";
import { digest } from "../digest.ts";
import type { World } from "../inputs.ts";
import type { Success } from "../record-build.ts";
import { formOf } from "../scope.ts";
import type { Arguments } from "./arguments.ts";
import type { StaleRequest } from "./request.ts";
import { seedDigest } from "./surroundings.ts";
import type { Survey } from "./survey.ts";

export interface Job {
  readonly host: Host;
  readonly request: StaleRequest;
  readonly args: Arguments;
  readonly survey: Survey;
  readonly world: World;
}

export interface StaleRun extends BuildRun {
  /** The nodes that may be recorded. */
  readonly successes: ReadonlyMap<string, Success>;
}

/** Builds exactly the nodes `ids`, and then again those that did not succeed, as often as the request allows. */
export async function runStale(job: Job, ids: readonly string[]): Promise<StaleRun> {
  const { host, request, args, survey } = job;
  const kept: NodeResult[] = [];
  const warnings: Diagnostic[] = [];
  const successes = new Map<string, Success>();
  let [left, seconds] = [ids, 0];
  for (let retries = 0; ; retries += 1) {
    const run = await runBuild(survey.dbt, [...args.args, ...selectionOf(job, left)], { targetPath: args.targetPath });
    seconds += run.seconds;
    for (const [id, success] of successesIn(job, run, new Set(left))) successes.set(id, success);

    const passed = run.nodes.filter(hasPassed);
    const done = new Set(passed.map(({ id }) => id));
    left = left.filter((id) => !done.has(id));
    if (run.exitCode === 0 || left.length === 0 || retries >= (request.retries ?? 0)) {
      return {
        ...run,
        seconds,
        nodes: [...kept, ...run.nodes],
        diagnostics: [...warnings, ...run.diagnostics],
        successes,
      };
    }
    kept.push(...passed);
    warnings.push(...run.diagnostics.filter(({ severity }) => severity === "warning"));
    host.log.info(`Retry ${retries + 1} of ${request.retries}: ${plural(left.length, "node")} did not succeed.`);
  }
}

function hasPassed({ status }: NodeResult): boolean {
  return status === "success" || status === "warning";
}

/** dbt takes time quadratic in the number of terms, so the selection stays as it was given where all of it is stale. */
function selectionOf({ request, survey }: Job, ids: readonly string[]): readonly string[] {
  const { dbt, manifest, graph } = survey;
  // The model of a unit test may be ephemeral, and so not among the ids.
  const all = new Set(ids.flatMap((id) => [id, graph.get(id)?.runsWith ?? id]));
  const [first, ...rest] = [...all].flatMap((id) => entryOf(manifest, id) ?? []);
  if (first === undefined || ids.length === survey.ids.length) return request.selection;
  return exactSelection([first, ...rest], dbt.version, manifest);
}

function successesIn(job: Job, run: BuildRun, planned: ReadonlySet<string>): [string, Success][] {
  const { host, args, survey, world } = job;
  const passed = run.nodes.filter((node) => hasPassed(node) && planned.has(node.id));
  // Were the nodes recorded after a hook of the project failed, the next run would skip them and the hook with them.
  const hookFailed = run.nodes.some(({ resourceType, status }) => resourceType === "operation" && status === "failed");
  if (passed.length === 0 || hookFailed || args.partialFlag !== undefined) return [];

  // dbt parses again for the build, so a file edited meanwhile is built from other code than was planned.
  const manifest = readManifest(args.targetPath);
  if (sharedCodeOf(manifest) !== sharedCodeOf(survey.manifest)) return [];
  return passed.flatMap(({ id, status, seconds }): [string, Success][] => {
    const [before, after] = [entryOf(survey.manifest, id), entryOf(manifest, id)];
    if (before === undefined || after === undefined || codeOf(before) !== codeOf(after)) return [];
    if (after.resource_type === "seed" && seedDigest(after, survey.dbt.project) !== survey.seedDigests.get(id))
      return [];

    const relation = world.readings.relations.get(id);
    const { unseen, daily } = survey.hiddenIn(after, args.fullRefresh || !isKnown(relation) || relation.view);
    const shown = unseen && { kind: unseen.kind, name: host.secrets.redact(unseen.name) };
    return [[id, { seconds, warned: status === "warning", unseen: shown, daily }]];
  });
}

function codeOf({ raw_code, unrendered_config }: ManifestEntry): string {
  return digest(raw_code, unrendered_config);
}

function sharedCodeOf({ macros, nodes }: Manifest): string {
  const ephemerals = Object.values(nodes).filter((node) => formOf(node) === "ephemeral");
  return digest(
    Object.values(macros)
      .map(({ macro_sql }) => macro_sql)
      .sort(),
    ephemerals.map(codeOf).sort(),
  );
}
