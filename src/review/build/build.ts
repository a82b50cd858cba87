import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type NodeResult, runBuild } from "../../dbt/build.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import type { Log } from "../../dbt/log.ts";
import { entryOf, type Manifest, type ManifestEntry, readManifest, writesRelation } from "../../dbt/manifest.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { exactSelection, type Listing } from "../../dbt/selection.ts";
import { failOnErrors } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import { varsFor } from "../../project/settings.ts";
import type { Build, BuildResult, Change } from "../review.ts";
import { diffData } from "./data-diff.ts";
import { checkHooks, checkSchemas, checkStorage, liveTables, type Production } from "./destinations.ts";
import { createHookReader } from "./hooks/writes.ts";
import { dropLeftovers } from "./leftovers.ts";
import { uniqueKeyOf } from "./unique-key.ts";

/** The head under the build target and the review's schema. */
export interface BuildTarget extends Listing {
  readonly dbt: Dbt;
  readonly schema: string;
  readonly production: Production;
}

export interface BuildSelection {
  readonly entries: readonly ManifestEntry[];
  /** dbt's command line, without `--state`. Empty where there is nothing to build. */
  readonly args: readonly string[];
  /** The ids of the nodes that hooks write to. These are built too, and never read from production. */
  readonly undeferred: readonly string[];
}

const BUILT_KINDS = ["model", "seed", "snapshot", "test", "unit_test", "function"];
const STATUSES: Readonly<Record<NodeResult["status"], BuildResult["status"]>> = {
  success: "passed",
  warning: "warned",
  failed: "failed",
  skipped: "skipped",
};

/** The changed nodes and their descendants. Throws where any destination is unsafe. */
export function selectForBuild(
  { dbt, manifest, schema, production }: BuildTarget,
  changes: readonly Change[],
): BuildSelection {
  const ids = new Set(changes.filter(({ effect, kind }) => effect !== "docs" && kind !== "file").map(({ id }) => id));
  // Production has no table to read for a node that only the build target enables.
  const onlyHere = (id: string): boolean => id in manifest.nodes && !(id in production.manifests[0].nodes);
  for (const id of ids) for (const child of manifest.child_map[id] ?? []) ids.add(child);
  const { env, name, vars } = dbt.project;
  const target = requireTarget(dbt.project);
  const scope = {
    env,
    isCode: true,
    vars: varsFor(name, vars),
    target: { ...target, fields: { ...target.fields, schema } },
  };
  const writesOf = createHookReader(manifest, scope, liveTables(production));
  const hooks = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "operation");
  if (ids.size > 0) for (const { unique_id } of hooks) ids.add(unique_id);
  const undeferred = new Set<string>();
  for (const id of ids) {
    const node = manifest.nodes[id];
    const written = (node ? writesOf(node).nodes : []).filter(writesRelation).map(({ unique_id }) => unique_id);
    for (const other of written) undeferred.add(other);
    for (const other of [...written, ...(manifest.parent_map[id]?.filter(onlyHere) ?? [])]) ids.add(other);
  }
  const entries = [...ids]
    .flatMap((id) => entryOf(manifest, id) ?? [])
    .filter(({ resource_type }) => BUILT_KINDS.includes(resource_type));
  const nodes = entries.flatMap(({ unique_id }) => manifest.nodes[unique_id] ?? []);
  failOnErrors([
    ...checkSchemas(dbt, manifest, schema, production),
    ...checkStorage(dbt, nodes, production),
    ...(entries.length > 0 ? checkHooks(dbt, [...hooks, ...nodes], writesOf, production) : []),
  ]);

  const [first, ...others] = entries;
  if (first === undefined) return { entries, args: [], undeferred: [] };
  // Without --favor-state and --full-refresh, what an earlier commit left in the schema would count.
  const flags = ["--defer", "--favor-state", "--full-refresh", "--no-fail-fast", "--write-json"];
  const args = ["build", ...flags, ...exactSelection([first, ...others], dbt.version, manifest)];
  return { entries, args, undeferred: [...undeferred] };
}

/** dbt defers even a selected node while it has no relation, unless production's manifest lacks it. */
function stateWithout(statePath: string, ids: readonly string[]): string {
  if (ids.length === 0) return statePath;
  const manifest = readManifest(statePath);
  const nodes = Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => !ids.includes(id)));
  const dir = makeScratchDir("state");
  writeFileSync(join(dir, "manifest.json"), JSON.stringify({ ...manifest, nodes }));
  return dir;
}

/** `statePath` holds the head's manifest under the production target. */
export async function buildSelection(
  buildTarget: BuildTarget,
  selection: BuildSelection,
  changes: readonly Change[],
  statePath: string,
  log: Log,
): Promise<Pick<Build, "failed" | "results" | "data">> {
  if (selection.args.length === 0) return { failed: false, results: [], data: [] };
  const { dbt, manifest, production, targetPath } = buildTarget;
  const nodes = selection.entries.flatMap(({ unique_id }) => manifest.nodes[unique_id] ?? []);
  const failure = await dropLeftovers(dbt, nodes, targetPath);
  if (failure) {
    log.info(`Could not drop the tables of an earlier push: ${failure.cause}`);
    return { failed: true, results: [], data: [] };
  }
  // Only the tests that store their failures by config have had their schema checked.
  const env = { DBT_STORE_FAILURES: undefined, DBT_ENGINE_STORE_FAILURES: undefined };
  const state = stateWithout(statePath, selection.undeferred);
  const run = await runBuild(dbt, [...selection.args, "--state", state, "--defer-state", state], {
    targetPath,
    env,
  });
  const results = run.nodes
    .filter(({ resourceType, status }) => resourceType !== "operation" || status === "failed")
    .map(({ id, name, resourceType, status, failures }) => ({
      id,
      name,
      kind: resourceType,
      status: STATUSES[status],
      failingRows: resourceType === "test" && failures ? failures : undefined,
    }));

  const baseIds = new Map(changes.map(({ id, baseId }) => [id, baseId]));
  const deployed: Manifest = production.manifests[1] ?? production.manifests[0];
  const tables = results
    // A new snapshot has none of production's history, so every row would differ.
    .filter(({ kind, status }) => status === "passed" && (kind === "model" || kind === "seed"))
    .flatMap(({ id }) => manifest.nodes[id] ?? [])
    .filter(writesRelation)
    .map((built) => ({
      built,
      production: deployed.nodes[baseIds.get(built.unique_id) ?? built.unique_id],
      key: uniqueKeyOf(built, manifest),
    }));
  return { failed: run.exitCode !== 0, results, data: await diffData(dbt, tables, targetPath, log) };
}
