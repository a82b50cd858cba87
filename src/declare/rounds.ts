import type { Dbt } from "../dbt/dbt.ts";
import { exactSelection, type Listing, listSelection } from "../dbt/selection.ts";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, failOnErrors } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { chooseDialects } from "../precompile/choose-dialects.ts";
import { foldOf } from "../precompile/declared-types/find-column.ts";
import { findFiles } from "../precompile/installed-packages.ts";
import { precompile } from "../precompile/precompile.ts";
import { readCatalog } from "../precompile/read-catalog.ts";
import type { PrecompiledModel } from "../precompile/result.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { findBuildable, withAncestors } from "./buildable.ts";
import { nodesBehind, nodesNamed, nodesReadBy } from "./chosen-nodes.ts";
import { type DeclareContext, declareTypes } from "./declare.ts";
import { askOrInfer, inferColumns } from "./inferred-columns.ts";
import { createStandInProject } from "./stand-in-project.ts";
import type { PlannedTypes } from "./type-plan.ts";
import { readWarehouseColumns, type WarehouseTable } from "./warehouse-columns.ts";
import type { WrittenTypes } from "./write-types.ts";

export interface DeclareRequest {
  readonly names: readonly string[];
  readonly allColumns?: boolean;
  /** Read the columns off the SQL, and ask no warehouse. */
  readonly offline?: boolean;
  /** Only the warehouse may answer, as for a check of the declared types. */
  readonly check?: boolean;
  /** Runs dbt with these arguments. Given where absent tables are to be built. */
  readonly build?: (dbt: Dbt, args: readonly string[], listing: Listing) => Promise<unknown>;
}

/** The project as its files are now. */
export interface Round extends DeclareContext {
  readonly models: readonly PrecompiledModel[];
  /** What precompile finds wrong. */
  readonly diagnostics: readonly Diagnostic[];
  /** The nodes that the request is about. */
  readonly needed: readonly CatalogNode[];
  /** Once the warehouse has been asked, the TypeScript models that kept a table from being built. */
  readonly waitingFor: readonly string[];
}

export async function openRound(
  workspace: Workspace,
  { names, allColumns, offline, check, build }: DeclareRequest,
): Promise<Round> {
  const { project, settings, host } = workspace;
  // Writing types down takes no dialect, so it works on any adapter.
  const choice = attempt(() => chooseDialects(project, settings.dialect));
  const dialects = isDiagnostic(choice) ? undefined : choice;
  const files = findFiles(project).own;
  const catalog = readCatalog(project, files, dialects);
  failOnErrors(catalog.diagnostics);
  const { models, diagnostics } = await precompile(project, {
    dialect: settings.dialect,
    dryRun: true,
    lineage: !check && build === undefined,
  });
  const waitingFor: string[] = [];

  async function askWarehouse(nodes: readonly CatalogNode[]): Promise<Map<string, WarehouseTable>> {
    // Precompile is failing for want of these very types, so dbt gets a copy of the project.
    const standIn = createStandInProject(project, files, models);
    const ids = nodes.map(({ uniqueId }) => uniqueId);
    async function infer(some: readonly string[]): Promise<Map<string, WarehouseTable>> {
      host.log.info(`Reading the columns of ${plural(some.length, "table")} off the SQL.`);
      const { current } = chooseDialects(project, settings.dialect);
      const inferred = await inferColumns(workspace, standIn, some, models, current);
      waitingFor.push(...inferred.waitingFor);
      return inferred.tables;
    }
    async function connect(): Promise<Dbt> {
      const dbt = await (await workspace.dbt()).rebind(standIn, settings.targetSchema);
      host.log.info(`Asking the warehouse for the columns of ${plural(nodes.length, "table")}.`);
      return dbt;
    }
    if (offline) return infer(ids);
    if (build === undefined) {
      const ask = async (): Promise<Map<string, WarehouseTable>> =>
        readWarehouseColumns(await connect(), project.dir, ids);
      return check || dialects === undefined ? ask() : askOrInfer(nodes, ask, infer, host.log);
    }

    const dbt = await connect();
    const { manifest, targetPath } = await listSelection(dbt, []);
    const tables = await readWarehouseColumns(dbt, project.dir, withAncestors(ids, manifest), targetPath);
    const absent = findBuildable(ids, manifest, tables);
    waitingFor.push(...absent.waitingFor);
    const [first, ...others] = absent.nodes;
    if (first === undefined) return tables;
    host.log.info(`Building ${plural(absent.nodes.length, "missing table")}.`);
    const args = ["build", ...exactSelection([first, ...others], dbt.version, manifest)];
    // What fails to build stays absent, and is reported as that.
    await build(dbt, args, { manifest, targetPath, ids: absent.nodes.map(({ unique_id }) => unique_id) });
    host.log.info("Asking the warehouse again.");
    return readWarehouseColumns(dbt, project.dir, ids, targetPath);
  }

  const needed = names.length > 0 ? nodesNamed(names, models, catalog) : nodesReadBy(models, catalog);
  const fold = foldOf(project, dialects?.current);
  return { project, catalog, dialects, fold, allColumns, askWarehouse, models, diagnostics, needed, waitingFor };
}

/** The types of one round give more TypeScript models their SQL, and so let the next build what stands on those. */
export async function declareInRounds(
  workspace: Workspace,
  request: DeclareRequest,
  first: Round,
): Promise<WrittenTypes> {
  const written: PlannedTypes[] = [];
  const wanted = new Set(first.needed.map(({ uniqueId }) => uniqueId));
  for (let round = first; ; round = await openRound(workspace, request)) {
    const nodes = round.catalog.nodes.filter((node) => wanted.has(node.uniqueId) && round.catalog.isEnabled(node));
    const outcome = await declareTypes(nodes, round, workspace.settings.dryRun);
    written.push(...outcome.written);
    const known = wanted.size;
    for (const id of nodesBehind(round.waitingFor, round.models)) wanted.add(id);
    if (round.waitingFor.length === 0) return { ...outcome, written };
    // What is wrong with those models is then the cause.
    if (outcome.written.length === 0 && wanted.size === known)
      return { written, diagnostics: [...outcome.diagnostics, ...round.diagnostics] };
  }
}
