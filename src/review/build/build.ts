import { labelOf, type ManifestEntry, type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { whyNoPlugin } from "../../dbt/plugin/plugin.ts";
import { error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { isPublicRun } from "../../github/visibility.ts";
import { textsIn } from "../../project/texts-in.ts";
import type { Host } from "../../workspace/host.ts";
import type { Build, Change, DataDiff } from "../review.ts";
import { diffData } from "./data-diff.ts";
import { bareSchema, liveTables, placedNodes } from "./destinations.ts";
import { type GuardedRun, type Refusal, runGuarded } from "./guard.ts";
import { copyOf, copyProduction, keepsItsTable, type MadeCopy } from "./rehearsal.ts";
import { claimSchemas, dropViewsOnProduction } from "./schemas.ts";
import { buildArgs, foreignKeysOf, nodesIn, referencedBy, selectForBuild, stateFlags } from "./selection.ts";
import { relationOf, type SchemaName, withSession } from "./session.ts";
import { sweepClosed } from "./sweep.ts";
import type { BuildTarget } from "./target.ts";

/** Those that `--full-refresh` is known to build from nothing. */
const REFRESHED = ["table", "view", "incremental", "seed", "test", "materialized_view", "dynamic_table", "external"];

interface FirstBuild extends GuardedRun {
  readonly schemas: readonly SchemaName[];
}

/** Builds from nothing, compares with production, and rehearses the merge. Throws where it would touch production. */
export async function buildChange(
  target: BuildTarget,
  selection: readonly ManifestEntry[],
  changes: readonly Change[],
  host: Host,
): Promise<Omit<Build, "target" | "schema">> {
  if (selection.length === 0) return { failed: false, results: [], data: [], rehearsals: [], droppedViews: [] };
  const { dbt, manifest, production } = target;
  const noPlugin = whyNoPlugin(dbt.version, dbt.project.env);
  if (noPlugin) refuseUnwatched(target, nodesIn(target, selection), noPlugin);

  const first = await buildFromNothing(target, selection, host);
  const passed = first.results.filter(({ status }) => status === "passed").map(({ id }) => id);
  const built = first.refusals.length > 0 ? [] : passed.flatMap((id) => manifest.nodes[id] ?? []);
  const rehearsed = built.filter(keepsItsTable);
  const baseIds = new Map(changes.map(({ id, baseId }) => [id, baseId]));
  const deployed = production.manifests[1] ?? production.manifests[0];
  const data: DataDiff[] = [];
  const copies: Record<string, MadeCopy> = {};
  let droppedViews: string[] = [];
  await withSession(target, host.log, async (session) => {
    // A new snapshot has none of production's history, so every row would differ.
    for (const node of built.filter((each) => ["model", "seed"].includes(each.resource_type) && writesRelation(each))) {
      const former = deployed.nodes[baseIds.get(node.unique_id) ?? node.unique_id];
      data.push(await diffData(session, target, node, former, !isPublicRun(host.env)));
    }
    for (const node of noPlugin ? [] : rehearsed) {
      const copy = await copyProduction(session, target, node);
      if (copy) copies[node.unique_id] = copy;
    }
    if (rehearsed.length === 0) droppedViews = await dropViewsOnProduction(session, target, first.schemas);
  });
  failOnRefusals(target, first.refusals);
  if (rehearsed.length === 0)
    return { failed: first.failed, results: first.results, data, rehearsals: [], droppedViews };

  host.log.info("Running what keeps its table once more, as it will run after the merge.");
  const args = [...buildArgs(target, rehearsed), ...stateFlags(target, new Set(passed))];
  const second = await runGuarded(target, args, copies);
  await withSession(target, host.log, async (session) => {
    for (const node of rehearsed) await session.drop(copyOf(node));
    droppedViews = await dropViewsOnProduction(session, target, first.schemas);
  });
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
): Promise<FirstBuild> {
  const { manifest, production } = target;
  const own = new Set(nodesIn(target, wanted).flatMap((node) => referencedBy(node, target)));
  for (let selection = wanted; ; ) {
    const nodes = nodesIn(target, selection);
    const schemas = await withSession(target, host.log, async (session) => {
      if (selection === wanted) await sweepClosed(session, target, host);
      const claimed = await claimSchemas(session, target, schemasFor(target, selection));
      // These would keep an earlier push's rows.
      for (const node of nodes.filter(writesRelation)) {
        const { full_refresh, materialized } = node.config;
        if (full_refresh === false || !REFRESHED.includes(String(materialized))) await session.drop(relationOf(node));
      }
      return claimed;
    });
    const run = await runGuarded(target, [
      ...buildArgs(target, selection),
      "--full-refresh",
      ...stateFlags(target, own),
    ]);
    const written = run.refusals.flatMap(({ nodeId, name }) =>
      liveTables(production)
        .filter((table) => `${table.schema}.${table.name}` === name && table.id in manifest.nodes && !own.has(table.id))
        .filter(({ id }) => manifest.nodes[nodeId ?? ""]?.depends_on?.nodes?.includes(id)),
    );
    if (written.length === 0) return { ...run, schemas };
    host.log.info("A hook writes to a table that was read from production. Building again, with a table of its own.");
    for (const { id } of written) own.add(id);
    selection = selectForBuild(target, [...selection.map(({ unique_id }) => unique_id), ...own]);
  }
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
  failOnErrors(
    [...new Map(refusals.map((refusal) => [refusal.nodeId, refusal])).values()].map(({ nodeId, name }) => {
      const node = manifest.nodes[nodeId ?? ""];
      const hook =
        !node || node.resource_type === "operation" ? "A hook of the project" : `A hook or query of ${labelOf(node)}`;
      return error(
        `${hook} tried to write to ${name}, which production uses. That statement was not sent.`,
        `Put it inside {% if target.name == "${production.target.name}" %}.`,
        node && placeOf(node, dbt.project),
      );
    }),
  );
}

/** With nothing to read their statements, these could reach production. */
function refuseUnwatched({ dbt, manifest }: BuildTarget, nodes: readonly ManifestNode[], reason: string): void {
  const hooks = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "operation");
  const risky = nodes.filter(
    (node) => textsIn([node.config["pre-hook"], node.config["post-hook"]]).length + foreignKeysOf(node).length > 0,
  );
  failOnErrors(
    [...hooks, ...risky].map((node) =>
      error(
        `The review cannot watch the hooks or foreign keys of ${labelOf(node)}, since ${reason}.`,
        "Build with dbt 1.6 or a later 1.x, or leave out --build.",
        placeOf(node, dbt.project),
      ),
    ),
  );
}
