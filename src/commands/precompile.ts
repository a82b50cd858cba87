import { basename } from "node:path";
import { type Diagnostic, error, fail, failOnErrors, hasErrors } from "../diagnostics/diagnostic.ts";
import { formatSeconds, plural } from "../diagnostics/wording.ts";
import { type PrecompileResult, precompile } from "../precompile/precompile.ts";
import { ignoresGenerated } from "../precompile/vars.ts";
import { diagnosticsText } from "../report/diagnostics.ts";
import { precompileDetails, precompileView, summarizePrecompile } from "../report/precompile.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts precompile [--check | --watch] [--dialect NAME]

Writes the SQL of each TypeScript model and test beside it, and the editor's declarations into .dbt-ts/.
It needs neither dbt nor a connection.

Options:
  --check  Write nothing, and exit with 1 if the committed SQL is not what the TypeScript gives
  --watch  Precompile again whenever a file changes, until Ctrl-C

Example:
  dbt-ts precompile --check --target prod`;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { check: { type: "boolean" }, watch: { type: "boolean" } });
  const { dialect, dryRun } = call.settings;
  if (positionals.length > 0) {
    fail(`precompile takes no names, and was given "${positionals[0]}".`, "Leave it out: every model is precompiled.");
  }
  if (values.watch && (values.check || dryRun)) {
    fail(`--watch writes files, so it cannot go with ${values.check ? "--check" : "--dry-run"}.`, "Use one of them.");
  }
  if (values.watch && host.unattended) fail("--watch never ends, so a workflow cannot use it.", "Leave it out.");

  const workspace = openWorkspace(host, call.settings);
  await workspace.ensurePackages();
  if (values.watch) return watch(workspace);

  const result = await precompile(workspace.project, { dialect, dryRun: dryRun || values.check, forEditor: true });
  failOnErrors(result.diagnostics);
  if (values.check) return checked(result, ignoresGenerated(workspace.project));
  const details = precompileDetails(result, dryRun, host.cwd);
  return { ...passed(result, summarizePrecompile(details)), details, view: precompileView };
}

function passed({ diagnostics }: PrecompileResult, summary: string): Result {
  return { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, summary, diagnostics };
}

function checked(result: PrecompileResult, sqlIsIgnored: boolean): Result {
  const fix = "Run dbt-ts precompile, and commit the result.";
  const written = new Set(result.written);
  const staleSql: Diagnostic[] = [
    ...result.models
      .filter(({ sqlFile }) => written.has(sqlFile))
      .map(({ sourceFile: file, sqlFile }) =>
        error(`${basename(sqlFile)} is missing, or is not what this file gives.`, fix, { file, line: 1 }),
      ),
    ...result.removed.map((file) => error("The TypeScript file that gave this SQL is gone.", fix, { file, line: 1 })),
  ];
  const staleLists = result.lists.map((file) => error("Its list of generated SQL is out of date.", fix, { file }));
  // SQL that git ignores is absent from every fresh checkout.
  const drift = [...(sqlIsIgnored ? [] : staleSql), ...staleLists];
  if (drift.length === 0)
    return passed(result, `Checked ${plural(result.models.length, "TypeScript file")}: no drift.`);
  const summary = `${plural(drift.length, "generated file is", "generated files are")} out of date.`;
  return { status: "failed", exitCode: 1, summary, diagnostics: [...result.diagnostics, ...drift] };
}

async function watch({ project, host, settings }: Workspace): Promise<never> {
  const { watchProject } = await import("../precompile/watch/watch.ts");
  let lastProblems: string | undefined;
  const onResult = (result: PrecompileResult, seconds: number): void => {
    const problems = diagnosticsText(result.diagnostics, host.cwd);
    const details = precompileDetails(result, false, host.cwd);
    if (problems === lastProblems && details.changes.length === 0) return;
    lastProblems = problems;
    const summary = hasErrors(result.diagnostics) ? "No SQL has changed." : summarizePrecompile(details);
    const lines = [
      problems,
      precompileView.text(details),
      `${summary} (${formatSeconds(seconds)}) Watching for changes.`,
    ];
    for (const line of lines.filter(Boolean)) host.log.info(line);
  };
  return watchProject(project, { dialect: settings.dialect, onResult });
}
