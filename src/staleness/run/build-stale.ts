import { whyNoPlugin } from "../../dbt/plugin/plugin.ts";
import { checkProfile } from "../../dbt/profile-check.ts";
import { error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import { findMissingPackages } from "../../project/packages.ts";
import { listProjectFiles } from "../../project/project-files.ts";
import { takeLease } from "../../state/lease.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isCodeOnly } from "../probe/probe.ts";
import { buildAheadOfDbt, planWithoutBuilding } from "./ahead-of-dbt.ts";
import { readArguments } from "./arguments.ts";
import { buildInsideDbt } from "./inside-dbt.ts";
import type { Job } from "./job.ts";
import { destinationIn } from "./other-commands.ts";
import { dbtForPreview } from "./preview-project.ts";
import { QuietCall } from "./quiet-tick.ts";
import { RecordKeeper } from "./record-keeper.ts";
import type { StaleRequest, StaleResult } from "./request.ts";
import { afterRetry, type Report, resultOf } from "./result.ts";

/** Precompiles, then builds the stale part of a selection. Throws `DiagnosticError` where the project or call is wrong. */
export async function buildStale(workspace: Workspace, request: StaleRequest): Promise<StaleResult> {
  const { host, project } = workspace;
  const { dryRun = false } = request;
  const args = readArguments(request, project);
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  // State of a newer format stops the run before it has started or written anything.
  const { content: records } = await new RecordKeeper(store, destination).read();

  const hasNewPackages = findMissingPackages(project) !== undefined;
  // TypeScript can import anything, so only its SQL shows what has changed. Without any, a quiet tick needs no packages.
  const hasTypeScript = listProjectFiles(project).typeScript.length > 0;
  const early = hasTypeScript ? (await workspace.precompile()).diagnostics : [];
  if (!dryRun && Object.keys(records.quiet ?? {}).length > 0) {
    const dbt = await workspace.installedDbt();
    failOnErrors(checkProfile(requireTarget(project), dbt.adapter, host.unattended));
    const report = await QuietCall.of(host, dbt, request, args)?.confirm(records, request.now ?? new Date());
    if (report) return resultOf({ ...report, remarks: early }, dryRun);
  }

  const precompiled = await workspace.precompile();
  const dbt = await (dryRun ? dbtForPreview(workspace) : workspace.dbt());
  const lease = dryRun
    ? undefined
    : await takeLease(store, `leases/${destination}.json`, { wait: true, log: host.log });
  if (!dryRun && lease === undefined) {
    const cause = "Another run has been building into the same destination for hours.";
    return resultOf({ diagnostics: [error(cause, "Let it end, or cancel it, and run again.")] }, dryRun);
  }

  async function tryOnce(done: ReadonlySet<string>): Promise<Report> {
    const keeper = new RecordKeeper(store, destination);
    const { content, diagnostics } = await keeper.read();
    const now = request.now ?? new Date();
    const job = { workspace, project, dbt, request, args, keeper, records: content, now, hasNewPackages, done };
    const report = await (dryRun ? planWithoutBuilding(job) : build(job));
    return { ...report, diagnostics: [...diagnostics, ...report.diagnostics] };
  }

  try {
    let report = await tryOnce(new Set(request.done));
    for (let retry = 1; retry <= (request.retries ?? 0) && report.run?.exitCode && report.decisions; retry += 1) {
      const passed = report.run.nodes.filter(({ status }) => status === "success" || status === "warning");
      const done = new Set([...passed, ...report.decisions.filter(({ stale }) => !stale)].map(({ id }) => id));
      const left = report.decisions.filter(({ id }) => !done.has(id)).length;
      if (left === 0) break;
      host.log.info(`Retry ${retry} of ${request.retries}: ${plural(left, "node")} did not succeed.`);
      report = afterRetry(report, await tryOnce(done));
    }
    return resultOf({ ...report, remarks: [...precompiled.diagnostics, ...(report.remarks ?? [])] }, dryRun);
  } finally {
    await lease?.release();
  }
}

async function build(job: Job): Promise<Report> {
  const { workspace, dbt, request, args } = job;
  const { host } = workspace;
  const report =
    whyNoPlugin(dbt.version, dbt.project.env) ?? (await buildInsideDbt(job, QuietCall.of(host, dbt, request, args)));
  if (typeof report !== "string") return report;
  if (!isCodeOnly(dbt.adapter.type)) host.log.info(`Building all that is not fresh for certain, since ${report}.`);
  return buildAheadOfDbt(job);
}
