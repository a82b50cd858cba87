import { splitSelection } from "../dbt/selection.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { staleView } from "../report/stale.ts";
import { buildForRetry } from "../schedules/retry.ts";
import { findingsOfStale, type NodeFindings } from "../schedules/runs/finished-run.ts";
import type { StaleDetails } from "../staleness/decision.ts";
import { readArguments } from "../staleness/run/arguments.ts";
import type { StaleRequest, StaleResult } from "../staleness/run/request.ts";
import { withTimeAndTarget } from "../workspace/build-summary.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import type { Call } from "./call.ts";
import type { Command } from "./command.ts";
import { withProduction } from "./defer.ts";
import { onRecord } from "./on-record.ts";

const help = `Usage: dbt-ts build --only-stale [dbt's arguments]
       dbt-ts run --only-stale [dbt's arguments]

Builds the part of the selection that new data or new code has made stale, and skips the rest.
With --dry-run it prints each node's decision and reason, and changes nothing.

Example:
  dbt-ts build --only-stale --selector hourly --target prod`;

export const command: Command = { help, run: buildOnlyStale };

async function buildOnlyStale(call: Call, host: Host): Promise<Result> {
  const { name, settings } = call;
  if (name !== "build" && name !== "run") {
    fail(
      `--only-stale goes with build or run, not with ${name}.`,
      "Use dbt-ts build --only-stale, with a selection if need be.",
    );
  }
  const workspace = openWorkspace(host, settings);
  const { args } = await withProduction(call, workspace);
  const { selection, rest } = splitSelection(
    args.toSpliced(args.indexOf(name), 1).filter((arg) => arg !== "--only-stale"),
  );
  const request = { command: name, selection, args: rest, dryRun: settings.dryRun } as const;
  return buildStalePart(workspace, call, request);
}

export async function buildStalePart(workspace: Workspace, call: Call, request: StaleRequest): Promise<Result> {
  const clock = performance.now();
  const build = async (): Promise<StaleResult> =>
    withTimeAndTarget(await buildForRetry(workspace, request), workspace, clock);
  const { fullRefresh } = readArguments(request, workspace.project);
  const findingsOf = (details: StaleDetails): NodeFindings => ({ ...findingsOfStale(details), fullRefresh });
  const result = await (request.dryRun ? build() : onRecord(workspace, call, build, findingsOf));
  return result.details === undefined ? result : { ...result, view: staleView };
}
