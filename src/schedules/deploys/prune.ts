import { existsSync } from "node:fs";
import type { Dbt } from "../../dbt/dbt.ts";
import { readManifest } from "../../dbt/manifest.ts";
import { listSelection } from "../../dbt/selection.ts";
import { layVars } from "../../dbt/vars.ts";
import { type Diagnostic, error, fail, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { plural, suggestName } from "../../diagnostics/wording.ts";
import { openRepository, outsideHook } from "../../git/git.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import { queryThroughMacro } from "../../staleness/probe/macro-query.ts";
import { isCodeOnly, openProbe } from "../../staleness/probe/probe.ts";
import { destinationIn } from "../../staleness/run/other-commands.ts";
import { dbtForPreview } from "../../staleness/run/preview-project.ts";
import { readDocument } from "../../state/document.ts";
import { recordsOf } from "../../state/records.ts";
import type { Result } from "../../workspace/result.ts";
import { describeTarget, targetAndSchemaOf } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { readSoundSchedules } from "../read-file.ts";
import { schedulesPath } from "../schedule.ts";
import { type BuiltTable, builtTablesOf, forgetTables } from "./built-tables.ts";
import { type Deploy, deploysOf } from "./deploys.ts";
import { dropTables, type Refusals } from "./drop.ts";
import { judgeLeftover, type Leftover } from "./leftovers.ts";
import { type Names, namesIn, tableName } from "./names.ts";
import { deployedManifestDir } from "./parse-commit.ts";
import { withSecrets } from "./secret-names.ts";

export interface PruneRequest {
  readonly drop: boolean;
  /** Of nodes or tables. With none, all that need not be named. */
  readonly names: readonly string[];
}

export interface PrunedTable {
  readonly table: string;
  readonly node: string;
  readonly materialized: string;
  readonly outcome: "dropped" | "can drop" | "must be named" | "kept";
  readonly reason: string;
}

export interface PruneDetails {
  readonly tables: readonly PrunedTable[];
}

const ELSEWHERE = "For a workflow's deploys, add --state-store branch, its --target and a schedule's --target-schema.";

/** Lists the tables of nodes that the last deployed commit lacks, and drops them if asked. */
export async function prune(workspace: Workspace, request: PruneRequest): Promise<Result<PruneDetails>> {
  const { project, settings } = workspace;
  const { type } = requireTarget(project);
  if (isCodeOnly(type)) fail(`prune does not work on ${type}.`, "Use the adapter's own operation, cleanup.");
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const where = `the target ${describeTarget(targetAndSchemaOf(workspace))}`;
  const deploy = (await readDocument(store, deploysOf(workspace))).content.deploys[destination];
  if (deploy === undefined) {
    const cause = `No deploy of ${where} is on record in ${store.description}, so no node is known to be gone.`;
    if (request.drop) fail(cause, ELSEWHERE);
    return { ...resultOf([], new Map(), request, where), summary: `${cause} ${ELSEWHERE}` };
  }

  const deployed = await namesDeployed(workspace, deploy);
  const { tables } = (await readDocument(store, builtTablesOf(destination))).content;
  // The deployed commit also lacks a node that is newer than it, and no run has missed that one.
  const gone = Object.entries(tables)
    .filter(([id, { isLeft }]) => isLeft && !deployed.hasNode(id))
    .map(([id, table]): [string, BuiltTable] => [id, withSecrets(workspace, table)]);
  const asked = narrowed(gone, request.names);
  if (asked.length === 0) return resultOf([], new Map(), request, where);

  await workspace.precompile();
  const dbt = await (settings.dryRun ? dbtForPreview(workspace) : workspace.dbt());
  const { manifest, targetPath } = await listSelection(dbt, []);
  const probe = openProbe(queryThroughMacro(dbt, targetPath), type);
  const records = (await readDocument(store, recordsOf(destination))).content.nodes;
  const current = [namesIn(manifest, project), ...(await namesUnderSchedules(dbt))];
  const grounds = { deployed, current, records, probe };
  const leftovers = await Promise.all(asked.map(([id, table]) => judgeLeftover(id, table, grounds)));
  if (!request.drop) return resultOf(leftovers, new Map(), request, where);

  const allowed = leftovers.filter((table) => mayDrop(table, request));
  const refusals = await dropTables({ dbt, targetPath, probe }, allowed);
  const absent = leftovers.filter(
    (table) => table.drop === "missing" || (allowed.includes(table) && !refusals.has(table)),
  );
  await forgetTables(workspace, new Set(absent.map(({ id }) => id)));
  return resultOf(leftovers, refusals, request, where);
}

async function namesDeployed(workspace: Workspace, { commit, target }: Deploy): Promise<Names> {
  const { project, host, settings } = workspace;
  const repository = await openRepository(
    project.dir,
    outsideHook(host.env),
    "prune reads a commit",
    "Run it in a clone.",
  );
  const dir = await deployedManifestDir(workspace, repository, {
    commit,
    target,
    schema: settings.targetSchema,
    tables: {},
  });
  return namesIn(readManifest(dir), project);
}

/** A schedule's vars can point a source or an alias at another table. */
async function namesUnderSchedules(dbt: Dbt): Promise<Names[]> {
  const { project, targetSchema } = dbt;
  if (!existsSync(schedulesPath(project))) return [];
  const { schedules } = readSoundSchedules(project, { checksTargets: false });
  const kinds = new Map(schedules.map(({ vars }) => [JSON.stringify(vars), vars]));
  const names: Names[] = [];
  for (const vars of [...kinds.values()].filter((each) => Object.keys(each).length > 0)) {
    const own = loadProject({ ...project.options, projectDir: project.dir, vars: layVars(project.options.vars, vars) });
    const { manifest } = await listSelection(await dbt.rebind(own, targetSchema), []);
    names.push(namesIn(manifest, own));
  }
  return names;
}

/** Throws for a name that is none of them. */
function narrowed(gone: readonly [string, BuiltTable][], names: readonly string[]): readonly [string, BuiltTable][] {
  const namesOf = ([, table]: [string, BuiltTable]): string[] => [table.name, tableName(table)];
  const choices = new Set(gone.flatMap(namesOf));
  const unknown = (name: string): Diagnostic =>
    error(
      `"${name}" is no table that dbt-ts built for a node that is gone from the last deployed commit.`,
      choices.size > 0 ? suggestName(name, choices) : "Deploy the commit that removes it first.",
    );
  failOnErrors(names.filter((name) => !choices.has(name)).map(unknown));
  return names.length === 0 ? gone : gone.filter((entry) => namesOf(entry).some((name) => names.includes(name)));
}

function mayDrop({ drop }: Leftover, { names }: PruneRequest): boolean {
  return drop === "yes" || (drop === "named" && names.length > 0);
}

function resultOf(
  leftovers: readonly Leftover[],
  refusals: Refusals,
  request: PruneRequest,
  where: string,
): Result<PruneDetails> {
  const diagnostics: Diagnostic[] = [];
  const tables: PrunedTable[] = [];
  for (const leftover of leftovers.filter(({ drop }) => drop !== "missing")) {
    const { name: node, materialized, reason } = leftover;
    const row = { table: tableName(leftover), node, materialized, reason };
    if (refusals.has(leftover)) {
      const fix = "prune never cascades. If something depends on it, change that first.";
      diagnostics.push(error(`${row.table} was not dropped. ${refusals.get(leftover)}`, fix));
      tables.push({ ...row, outcome: "kept", reason: "the warehouse did not drop it" });
    } else if (mayDrop(leftover, request)) {
      tables.push({ ...row, outcome: request.drop ? "dropped" : "can drop" });
    } else {
      const fix = "If it should go all the same, drop it by hand.";
      if (request.drop && request.names.length > 0)
        diagnostics.push(error(`${row.table} was not dropped, since ${reason}.`, fix));
      tables.push({ ...row, outcome: leftover.drop === "named" ? "must be named" : "kept" });
    }
  }
  const ended =
    diagnostics.length > 0
      ? ({ status: "failed", exitCode: 1 } as const)
      : ({ status: "success", exitCode: 0 } as const);
  return { ...ended, summary: summarize(tables, request, where), diagnostics, details: { tables } };
}

function summarize(tables: readonly PrunedTable[], { drop }: PruneRequest, where: string): string {
  if (tables.length === 0) return `No table is left behind in ${where}.`;
  const count = (wanted: PrunedTable["outcome"]): number => tables.filter(({ outcome }) => outcome === wanted).length;
  const toName = tables.find(({ outcome }) => outcome === "must be named");
  const hint = toName ? ` To name one, add: --drop ${toName.node}` : "";
  return drop
    ? `Dropped ${plural(count("dropped"), "table")} in ${where}, and kept ${tables.length - count("dropped")}.${hint}`
    : `${plural(tables.length, "table")} left behind in ${where}. --drop would drop ${count("can drop")}.${hint}`;
}
