import { relative } from "node:path";
import { type BuildRun, runBuild } from "../dbt/build.ts";
import type { Dbt } from "../dbt/dbt.ts";
import type { Listing } from "../dbt/selection.ts";
import { labelOf, nodesWithTypes } from "../declare/chosen-nodes.ts";
import { type CheckedTypes, checkTypes } from "../declare/declare.ts";
import { declareInRounds, openRound } from "../declare/rounds.ts";
import type { WrittenTypes } from "../declare/write-types.ts";
import { type Diagnostic, fail, failOnErrors, hasErrors } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { chooseDialects } from "../precompile/choose-dialects.ts";
import { declaredTypesFeature } from "../precompile/declared-types/feature.ts";
import { type DeclareDetails, declareView } from "../report/declare.ts";
import { underLease } from "../schedules/destination-lease.ts";
import { findingsOfBuild } from "../schedules/runs/finished-run.ts";
import { whileClearingRecords } from "../staleness/run/other-commands.ts";
import { statusOf as statusOfBuild } from "../workspace/build-summary.ts";
import type { Host } from "../workspace/host.ts";
import { preflight } from "../workspace/preflight.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { onRecord } from "./on-record.ts";

const help = `Usage: dbt-ts declare [NAME...] [--all-columns | --check] [--build | --offline]

Asks the warehouse for the column types that TypeScript models need, and writes them into your YAML.
Where it lacks a SQL model's table, or cannot be reached, the types that are certain are read off the SQL.
It changes no type that is there, but for giving one of several dialects its own.
With --dry-run, it only lists what it would write.

  NAME           A model, seed, snapshot, source or SOURCE.TABLE, or a TypeScript model for all that it reads.
                 By default, all that TypeScript models read; with --check, all that has a declared type.
  --all-columns  Also list the columns that the YAML leaves out. A model can read only those that are listed.
  --check        Write nothing, and fail where the warehouse contradicts a declared type.
  --build        First build those that are not in the warehouse, and whatever else is absent that they read.
  --offline      Ask no warehouse: read the types of SQL models off their SQL, where they are certain.

Example:
  dbt-ts declare shop.orders --target prod`;

const OPTIONS = {
  "all-columns": { type: "boolean" },
  check: { type: "boolean" },
  build: { type: "boolean" },
  offline: { type: "boolean" },
} as const;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals: names } = parseOptions(call, OPTIONS);
  const allColumns = values["all-columns"];
  if (allColumns && values.check)
    fail("--check writes nothing, so it lists no columns.", "Leave out --all-columns or --check.");
  if (values.offline && (values.check || values.build))
    fail(`--${values.check ? "check" : "build"} needs the warehouse.`, "Leave out --offline.");
  const workspace = openWorkspace(host, call.settings);
  const { project, settings } = workspace;
  await workspace.ensurePackages();

  const build = values.build && !settings.dryRun ? builderIn(workspace) : undefined;
  const request = { names, allColumns, offline: values.offline, check: values.check, build };
  const round = await openRound(workspace, request);
  const { needed, catalog } = round;
  if (values.check) {
    const others = names.length > 0 ? [] : nodesWithTypes(catalog);
    return checkResult(await checkTypes(needed, others, round, chooseDialects(project, settings.dialect)));
  }
  const outcome = await declareInRounds(workspace, request, round);
  // A model that does not load has no known inputs, so "nothing is missing" would mislead.
  if (names.length === 0 && outcome.written.length + outcome.diagnostics.length === 0) failOnErrors(round.diagnostics);
  return declareResult(outcome, summarize(outcome, needed.length, settings.dryRun, allColumns), host.cwd);
}

function builderIn(workspace: Workspace): (dbt: Dbt, args: readonly string[], listing: Listing) => Promise<unknown> {
  const { project, settings, host } = workspace;
  return async (dbt, args, listing) => {
    await preflight(dbt, args, listing);
    // The copy that dbt runs in holds no TypeScript, so types are checked as the project itself declares them.
    const plugin = [declaredTypesFeature(project, settings.dialect, host.log)];
    const build = (): Promise<BuildRun> => runBuild(dbt, args, { targetPath: listing.targetPath, plugin });
    async function run(): Promise<Result<BuildRun>> {
      const details = await whileClearingRecords(workspace, args, build);
      return { status: statusOfBuild(details), exitCode: details.exitCode, summary: "", diagnostics: [], details };
    }
    const call = { name: "declare --build", args, settings };
    return underLease(workspace, (hasState) => (hasState ? onRecord(workspace, call, run, findingsOfBuild) : run()));
  };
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
