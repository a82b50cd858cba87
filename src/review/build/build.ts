import { labelOf, type ManifestEntry, type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { isPublicRun } from "../../github/visibility.ts";
import type { Host } from "../../workspace/host.ts";
import type { Build, Change, DataDiff } from "../review.ts";
import { diffData } from "./data-diff.ts";
import { bareSchema, liveTables, placedNodes } from "./destinations.ts";
import { type GuardedBuild, type GuardedRun, type Refusal, runGuarded } from "./guard.ts";
import { VOUCH, vouchingIn } from "./held-back.ts";
import { copyOf, copyProduction, keepsItsTable, type MadeCopy } from "./rehearsal.ts";
import { claimSchemas, dropViewsOnProduction, sweepClosed } from "./schemas.ts";
import { buildArgs, nodesIn, referencedBy, selectForBuild, stateFlags } from "./selection.ts";
import { type RelationName, relationOf, type SchemaName, type Session } from "./session.ts";
import type { BuildTarget } from "./target.ts";

/** Those that `--full-refresh` is known to build from nothing. */
const REFRESHED = ["table", "view", "incremental", "seed", "test", "materialized_view", "dynamic_table", "external"];

/** Builds from nothing, compares with production, and rehearses the merge. Throws where it would touch production. */
export async function buildChange(
  target: BuildTarget,
  selection: readonly ManifestEntry[],
  changes: readonly Change[],
  host: Host,
): Promise<Omit<Build, "target" | "schema">> {
  if (selection.length === 0) return { failed: false, results: [], data: [], rehearsals: [], droppedViews: [] };
  const { manifest, production } = target;
  const baseIds = new Map(changes.map(({ id, baseId }) => [id, baseId]));
  const deployed = production.manifests[1] ?? production.manifests[0];
  const data: DataDiff[] = [];
  let built: ManifestNode[] = [];
  let droppedViews: string[] = [];

  const first = await buildFromNothing(target, selection, host, async (session, passed) => {
    built = passed.flatMap((id) => manifest.nodes[id] ?? []);
    // A new snapshot has none of production's history, so every row would differ.
    for (const node of built.filter((each) => ["model", "seed"].includes(each.resource_type) && writesRelation(each))) {
      const former = deployed.nodes[baseIds.get(node.unique_id) ?? node.unique_id];
      data.push(await diffData(session, target, node, former, !isPublicRun(host.env)));
    }
    if (!built.some(keepsItsTable)) droppedViews = await dropViewsOnProduction(session, target);
  });
  failOnRefusals(target, first.refusals);
  const rehearsed = built.filter(keepsItsTable);
  if (rehearsed.length === 0)
    return { failed: first.failed, results: first.results, data, rehearsals: [], droppedViews };

  host.log.info("Running what keeps its table once more, as it will run after the merge.");
  const copies: Record<string, MadeCopy> = {};
  const copied = target.noPlugin ? [] : rehearsed;
  const rehearsal: GuardedBuild = {
    args: [...buildArgs(target, rehearsed), ...stateFlags(target, new Set(built.map(({ unique_id }) => unique_id)))],
    leftovers: () => [...copied.map(copyOf), ...boundViews(target, built)],
    async before(session) {
      for (const node of copied) {
        const copy = await copyProduction(session, target, node);
        if (copy) copies[node.unique_id] = copy;
      }
      return copies;
    },
    async after(session) {
      for (const node of copied) await session.drop(copyOf(node));
      droppedViews = await dropViewsOnProduction(session, target);
    },
  };
  const second = await runGuarded(target, rehearsal, host.log);
  failOnRefusals(target, second.refusals);
  const rehearsals = second.results
    .filter(({ kind }) => kind !== "operation")
    .map((result) => ({ ...result, startedFrom: copies[result.id]?.kind ?? ("build" as const) }));
  return { failed: first.failed || second.failed, results: first.results, data, rehearsals, droppedViews };
}

/** A hook that writes through `ref()` is pointed at production, so the review builds that node too, and starts again. */
async function buildFromNothing(
  target: BuildTarget,
  wanted: readonly ManifestEntry[],
  host: Host,
  after: GuardedBuild["after"],
): Promise<GuardedRun> {
  const { manifest, production } = target;
  const isVouched = vouchingIn(manifest);
  const own = new Set(nodesIn(target, wanted).flatMap((node) => referencedBy(node, target)));
  for (let selection = wanted; ; ) {
    const nodes = nodesIn(target, selection);
    // Until the schemas are claimed, a view of the same name may be a stranger's.
    let isClaimed = false;
    const leftovers = (): RelationName[] => (isClaimed ? boundViews(target, nodes) : []);
    const before = async (session: Session): Promise<Record<string, never>> => {
      if (selection === wanted) await sweepClosed(session, target, host);
      await claimSchemas(session, target, schemasFor(target, selection));
      isClaimed = true;
      // These would keep an earlier push's rows.
      for (const node of nodes.filter(writesRelation)) {
        const { full_refresh, materialized } = node.config;
        if (full_refresh === false || !REFRESHED.includes(String(materialized))) await session.drop(relationOf(node));
      }
      return {};
    };
    const args = [...buildArgs(target, selection), "--full-refresh", ...stateFlags(target, own)];
    const run = await runGuarded(target, { args, before, after, leftovers }, host.log);
    const written = run.refusals.flatMap(({ nodeId, writes }) =>
      liveTables(production)
        .filter(({ id, schema, name }) => `${schema}.${name}` === writes && id in manifest.nodes && !own.has(id))
        .filter(({ id }) => manifest.nodes[nodeId ?? ""]?.depends_on?.nodes?.includes(id)),
    );
    if (written.length === 0) return run;
    for (const { id } of written) own.add(id);
    selection = selectForBuild(target, [...selection.map(({ unique_id }) => unique_id), ...own]);
    if (nodesIn(target, selection).some(({ unique_id, language }) => language === "python" && !isVouched(unique_id)))
      return run;
    host.log.info("A hook writes to a table that was read from production. Building again, with a table of its own.");
  }
}

/** The views among these that the warehouse binds to their tables. */
function boundViews({ facts }: BuildTarget, nodes: readonly ManifestNode[]): RelationName[] {
  if (facts.dependencies === undefined || facts.unboundView) return [];
  return nodes.filter(({ config }) => /view$/.test(String(config.materialized))).map(relationOf);
}

/** Hooks may use the target schema, though no node does. */
function schemasFor({ manifest, schema }: BuildTarget, selection: readonly ManifestEntry[]): SchemaName[] {
  const ids = new Set(selection.map(({ unique_id }) => unique_id));
  const placed = placedNodes(manifest);
  const [any] = placed;
  const root = placed.find((node) => bareSchema(node.schema) === schema.toLowerCase());
  const fallback = any && { database: any.database, schema: any.schema.replace(/[^.]*$/, () => schema) };
  return [root ?? fallback ?? [], placed.filter(({ unique_id }) => ids.has(unique_id))].flat();
}

function failOnRefusals({ dbt, manifest, production }: BuildTarget, refusals: readonly Refusal[]): void {
  const onlyThere = `Put it inside {% if target.name == "${production.target.name}" %}.`;
  failOnErrors(
    [...new Map(refusals.map((refusal) => [refusal.nodeId, refusal])).values()].map(({ nodeId, writes, runs }) => {
      const node = manifest.nodes[nodeId ?? ""];
      const isHook = !node || node.resource_type === "operation";
      const subject = isHook ? "A hook of the project" : `A hook or query of ${labelOf(node)}`;
      const deed = writes
        ? `write to ${writes}, which production uses`
        : `run ${runs}, which dbt-ts cannot read, and which could write to production`;
      const vouch = ` Or, if it leaves production alone, ${VOUCH} on ${isHook ? "all models of its package" : labelOf(node)}.`;
      return error(
        `${subject} tried to ${deed}. That statement was not sent.`,
        onlyThere + (writes ? "" : vouch),
        node && placeOf(node, dbt.project),
      );
    }),
  );
}
