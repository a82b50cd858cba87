import { join as joinArgs } from "shlex";
import { WRITING_COMMANDS } from "../dbt/args.ts";
import { type BuildRun, runBuild } from "../dbt/build.ts";
import { readLastRun } from "../dbt/last-run.ts";
import { buildKeepingViews } from "../dbt/views/build-keeping-views.ts";
import { plural } from "../diagnostics/wording.ts";
import { buildView } from "../report/build.ts";
import { abridged } from "../report/diagnostics.ts";
import { hasAlerts } from "../schedules/alerts/incidents.ts";
import { underLease } from "../schedules/destination-lease.ts";
import { forBuilding } from "../schedules/for-building.ts";
import { NOT_ON_RECORD } from "../schedules/runs/after-run.ts";
import { findingsOfBuild } from "../schedules/runs/finished-run.ts";
import { buildChecks } from "../staleness/built/checks.ts";
import { whileClearingRecords } from "../staleness/run/other-commands.ts";
import { countNodes, statusOf, summarizeBuild, withTimeAndTarget } from "../workspace/build-summary.ts";
import type { Host } from "../workspace/host.ts";
import { preflight } from "../workspace/preflight.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import type { Call } from "./call.ts";
import type { Command } from "./command.ts";
import { withProduction } from "./defer.ts";
import { usage } from "./help.ts";
import { buildsWholeProject, onRecord } from "./on-record.ts";
import { mayStoreFailures } from "./stores-failures.ts";

const WITHOUT_PRECOMPILE: ReadonlySet<string> = new Set(["deps", "clean", "debug"]);
const WITHOUT_PROFILE: ReadonlySet<string> = new Set(["deps", "clean"]);

export const command: Command = { help: usage, run: passToDbt };

async function passToDbt(asked: Call, host: Host): Promise<Result> {
  const { name, settings } = asked;
  const workspace = name === "retry" ? workspaceOfLastRun(asked, host) : openWorkspace(host, settings);
  const call = await withProduction(asked, workspace);
  const run = (): Promise<Result<BuildRun>> => runInDbt(workspace, call);
  const writes =
    WRITING_COMMANDS.has(name) ||
    name === "run-operation" ||
    (name === "test" && mayStoreFailures(workspace.project, call.args));
  if (settings.dryRun || !writes) return run();
  const isWatched = hasAlerts(workspace);
  return underLease(workspace, (hasState) => {
    if (hasState || isWatched) return onRecord(workspace, call, run, findingsOfBuild);
    return host.deploys && buildsWholeProject(call) ? asFirstDeploy(workspace, call, run) : run();
  });
}

/** A workflow with no state yet may well have a read-only token, so a record that it cannot write is no warning. */
async function asFirstDeploy(workspace: Workspace, call: Call, run: () => Promise<Result<BuildRun>>): Promise<Result> {
  const result = await onRecord(workspace, call, run, findingsOfBuild);
  const unrecorded = result.diagnostics.filter(({ cause }) => cause.startsWith(NOT_ON_RECORD));
  if (unrecorded[0]) workspace.host.log.info(unrecorded[0].cause);
  return { ...result, diagnostics: result.diagnostics.filter((each) => !unrecorded.includes(each)) };
}

async function runInDbt(workspace: Workspace, { name, args, settings }: Call): Promise<Result<BuildRun>> {
  const { host } = workspace;
  const clock = performance.now();
  const precompiled = WITHOUT_PRECOMPILE.has(name) ? undefined : await workspace.precompile();
  const warnings = precompiled?.diagnostics ?? [];
  const changes = precompiled ? precompiled.written.length + precompiled.removed.length : 0;
  if (settings.dryRun) {
    const summary = `Would change ${plural(changes, "SQL file")} and run: dbt ${joinArgs([...args])}`;
    return { status: "success", exitCode: 0, summary, diagnostics: warnings };
  }
  if (changes > 0) host.log.info(`Precompiled: ${plural(changes, "SQL file")} changed.`);

  const dbt = await (WITHOUT_PROFILE.has(name)
    ? workspace.installedDbt()
    : forBuilding(workspace, { onlyWhereKept: true }).dbt());
  await preflight(dbt, args);
  // Why dbt stopped is only in what it prints, so a report needs that to pass through here.
  const output = host.log.sharesTerminal && settings.reportFile === undefined ? "terminal" : "mirrored";
  // With nobody there to see a view go, it is put back. At a keyboard the command is plain dbt.
  const build = host.unattended && WRITING_COMMANDS.has(name) ? buildKeepingViews : runBuild;
  const checks = buildChecks(dbt.adapter.type);
  const plugin = WRITING_COMMANDS.has(name) ? [checks.feature] : [];
  const run = await whileClearingRecords(workspace, args, () => build(dbt, args, { output, plugin }));
  const writes = WRITING_COMMANDS.has(name) || name === "test";
  // On a terminal dbt has shown its errors itself, and only their files are news.
  const failures = output === "terminal" ? run.diagnostics.filter(({ place }) => place).map(abridged) : run.diagnostics;
  const result: Result<BuildRun> = {
    status: statusOf(run),
    exitCode: run.exitCode,
    summary: writes ? summarizeBuild(run) : `dbt ${name} ${run.exitCode === 0 ? "succeeded" : "failed"}.`,
    diagnostics: [...warnings, ...checks.warnings, ...failures],
    counts: writes ? countNodes(run.nodes) : undefined,
    details: run,
    view: writes ? buildView : undefined,
  };
  return writes ? withTimeAndTarget(result, workspace, clock) : result;
}

/** dbt retries on the last run's target whatever it is told, so the SQL, the secrets and the records must be for that. */
function workspaceOfLastRun({ args, settings }: Call, host: Host): Workspace {
  const asked = openWorkspace(host, settings);
  const last = readLastRun(asked.project, args);
  if (last === undefined) return asked;
  return openWorkspace(host, { ...settings, profile: last.profile ?? undefined, target: last.target ?? undefined });
}
