import type { BuildRun, NodeResult } from "../dbt/build.ts";
import { formatSeconds, listNames } from "../diagnostics/wording.ts";
import { type Counts, countStatuses, type Result, type Status } from "./result.ts";
import { describeTarget, targetAndSchemaOf } from "./target-and-schema.ts";
import type { Workspace } from "./workspace.ts";

/** Tests count as nodes. Hooks and exposures build nothing, so they count only when they fail. */
export function countedNodes(nodes: readonly NodeResult[]): NodeResult[] {
  return nodes.filter(
    ({ resourceType, status }) => status === "failed" || !["operation", "exposure"].includes(resourceType),
  );
}

export function countNodes(nodes: readonly NodeResult[]): Counts {
  const counts = countStatuses(countedNodes(nodes));
  // dbt itself skips a node only because of a failure.
  return { ...counts, blocked: counts.skipped || undefined };
}

export function statusOf({ exitCode, nodes }: Pick<BuildRun, "exitCode" | "nodes">): Status {
  if (exitCode !== 0) return "failed";
  return nodes.some(({ status }) => status === "warning") ? "warning" : "success";
}

/** `fresh` counts the nodes that were left out of the run, where only stale ones were built. */
export function summarizeBuild({ exitCode, nodes }: BuildRun, fresh: number = 0): string {
  if (nodes.length === 0) return exitCode === 0 ? "Nothing was built." : `dbt stopped with exit code ${exitCode}.`;
  const { built, failed, blocked } = countNodes(nodes);
  const failedNames = nodes.filter(({ status }) => status === "failed").map(({ name }) => name);
  const which = failed > 0 ? ` (${listNames(failedNames, 3)})` : "";
  return `${built} built, ${fresh} skipped, ${failed} failed${which}${blocked ? `, ${blocked} blocked` : ""}.`;
}

/** `clock` is from `performance.now()`. */
export function secondsSince(clock: number): number {
  return Math.round((performance.now() - clock) / 100) / 10;
}

/** The result of a build that began at `clock`, with a summary that says how long it took and where it built. */
export function withTimeAndTarget<Built extends Pick<Result, "summary">>(
  result: Built,
  workspace: Workspace,
  clock: number,
): Built & { readonly seconds: number } {
  const seconds = secondsSince(clock);
  const took = workspace.settings.dryRun ? "" : ` Took ${formatSeconds(seconds)}.`;
  const target = describeTarget(targetAndSchemaOf(workspace));
  return { ...result, seconds, summary: `${result.summary}${took} Target: ${target}.` };
}
