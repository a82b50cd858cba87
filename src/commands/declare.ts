import { relative } from "node:path";
import { runBuild } from "../dbt/build.ts";
import { exactSelection, listSelection } from "../dbt/selection.ts";
import { findAbsent, findBuildable } from "../declare/buildable.ts";
import { labelOf, nodesNamed, nodesReadBy, nodesWithTypes } from "../declare/chosen-nodes.ts";
import { type CheckedTypes, checkTypes, type DeclareContext, declareTypes } from "../declare/declare.ts";
import { foldOf, respell } from "../declare/spelling.ts";
import { createStandInProject } from "../declare/stand-in-project.ts";
import { readWarehouseColumns, type WarehouseTable } from "../declare/warehouse-columns.ts";
import type { WrittenTypes } from "../declare/write-types.ts";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, fail, failOnErrors, hasErrors } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { chooseDialects } from "../precompile/choose-dialects.ts";
import { findFiles } from "../precompile/installed-packages.ts";
import { precompile } from "../precompile/precompile.ts";
import { loadCatalog } from "../project/catalog/catalog.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { ProjectFiles } from "../project/project-files.ts";
import { type DeclareDetails, declareView } from "../report/declare.ts";
import { whileClearingRecords } from "../staleness/run/other-commands.ts";
import { ADAPTER_TYPES } from "../warehouses/registry.ts";
import type { Host } from "../workspace/host.ts";
import { preflight } from "../workspace/preflight.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts declare [NAME...] [--all-columns | --check] [--build]

Asks the warehouse for the column types that TypeScript models need, and writes them into your YAML.
Types that are there already are never changed. With --dry-run, it only lists what it would write.

  NAME           A model, seed, snapshot, source or SOURCE.TABLE, or a TypeScript model for all that it reads.
                 By default, all that TypeScript models read; with --check, all that has a declared type.
  --all-columns  Also list the columns that the YAML leaves out. A model can read only those that are listed.
  --check        Write nothing, and fail where the warehouse contradicts a declared type.
  --build        First build the seeds, snapshots and SQL models that are not in the warehouse, with what they read.

Example:
  dbt-ts declare shop.orders --target prod`;

const OPTIONS = { "all-columns": { type: "boolean" }, check: { type: "boolean" }, build: { type: "boolean" } } as const;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals: names } = parseOptions(call, OPTIONS);
  const allColumns = values["all-columns"];
  if (allColumns && values.check)
    fail("--check writes nothing, so it lists no columns.", "Leave out --all-columns or --check.");
  const workspace = openWorkspace(host, call.settings);
  const { project, settings } = workspace;
  await workspace.ensurePackages();

  // Writing types down takes no dialect, so it works on any adapter.
  const choice = attempt(() => chooseDialects(project, settings.dialect));
  const dialects = isDiagnostic(choice) ? undefined : choice;
  const files = findFiles(project).own;
  const adapter =
    dialects?.ofTypes === dialects?.current ? undefined : ADAPTER_TYPES[dialects?.ofTypes.name ?? ""]?.[0];
  const catalog = loadCatalog(project, files, { adapter });
  failOnErrors(catalog.diagnostics);

  const { models, diagnostics } = await precompile(project, { dialect: settings.dialect, dryRun: true });
  const needed = names.length > 0 ? nodesNamed(names, models, catalog) : nodesReadBy(models, catalog);
  const context: DeclareContext = {
    project,
    catalog,
    allColumns,
    fold: foldOf(project, dialects?.current),
    async askWarehouse(nodes: readonly CatalogNode[]): Promise<Map<string, WarehouseTable>> {
      const dbt = await workspace.dbt();
      host.log.info(`Asking the warehouse for the columns of ${plural(nodes.length, "table")}.`);
      const ids = nodes.map(({ uniqueId }) => uniqueId);
      let tables = await readWarehouseColumns(dbt, files, ids);
      const absent = findAbsent(nodes, tables);
      if (values.build && !settings.dryRun && absent.length > 0) {
        host.log.info(
          `Building ${plural(absent.length, "missing table")}, with all that ${absent.length === 1 ? "it reads" : "they read"}.`,
        );
        await buildAbsent(workspace, files, absent);
        host.log.info("Asking the warehouse again.");
        tables = await readWarehouseColumns(dbt, files, ids);
      }
      return new Map([...tables].map(([id, table]) => [id, respell(table, dialects)]));
    },
  };

  if (values.check) {
    if (isDiagnostic(choice)) throw new DiagnosticError([choice]);
    return checkResult(
      await checkTypes(needed, names.length > 0 ? [] : nodesWithTypes(catalog), context, choice.ofTypes),
    );
  }
  const outcome = await declareTypes(needed, context, settings.dryRun);
  // A model that does not load has no known inputs, so "nothing is missing" would mislead.
  if (names.length === 0 && outcome.written.length + outcome.diagnostics.length === 0) failOnErrors(diagnostics);
  return declareResult(outcome, summarize(outcome, needed.length, settings.dryRun, allColumns), host.cwd);
}

/** Precompile is failing for want of these very tables, so `dbt-ts build` cannot make them. */
async function buildAbsent(workspace: Workspace, files: ProjectFiles, ids: readonly string[]): Promise<void> {
  const { project, settings } = workspace;
  const dbt = await (await workspace.dbt()).rebind(createStandInProject(project, files), settings.targetSchema);
  const { manifest, targetPath } = await listSelection(dbt, []);
  const [first, ...others] = findBuildable(ids, manifest);
  if (first === undefined) return;
  const args = ["build", ...exactSelection([first, ...others], dbt.version, manifest)];
  await preflight(dbt, args, { manifest, targetPath, ids: [first, ...others].map(({ unique_id }) => unique_id) });
  // What fails to build stays absent, and is reported as that.
  await whileClearingRecords(workspace, args, () => runBuild(dbt, args, { targetPath }));
}

function declareResult({ written, diagnostics }: WrittenTypes, summary: string, cwd: string): Result<DeclareDetails> {
  const types = written.flatMap(({ file, node, columns }) =>
    columns.map(({ name, type }) => ({ file: relative(cwd, file), node: labelOf(node), column: name, type })),
  );
  return { ...statusOf(diagnostics), summary, details: { types }, view: declareView };
}

function summarize(
  { written, diagnostics }: WrittenTypes,
  nodeCount: number,
  dryRun: boolean,
  allColumns?: boolean,
): string {
  if (nodeCount === 0) return "No TypeScript model reads anything that needs types. Name what to declare.";
  if (written.length + diagnostics.length === 0) {
    return `No type is missing.${allColumns ? "" : " To list the columns that the YAML leaves out, add --all-columns."}`;
  }
  const types = plural(written.flatMap(({ columns }) => columns).length, "type");
  const files = plural(new Set(written.map(({ file }) => file)).size, "file");
  const done = `${dryRun ? "Would write" : "Wrote"} ${written.length === 0 ? "nothing" : `${types} to ${files}`}`;
  return diagnostics.length > 0 ? `${done}; ${plural(diagnostics.length, "problem")} left.` : `${done}.`;
}

function checkResult({ count, diagnostics }: CheckedTypes): Result {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const verdict = errors === 0 ? "no mismatch" : plural(errors, "mismatch", "mismatches");
  return {
    ...statusOf(diagnostics),
    summary: `Checked ${plural(count, "declared type")} against the warehouse: ${verdict}.`,
  };
}

function statusOf(diagnostics: readonly Diagnostic[]): Pick<Result, "status" | "exitCode" | "diagnostics"> {
  if (hasErrors(diagnostics)) return { status: "failed", exitCode: 1, diagnostics };
  return { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, diagnostics };
}
