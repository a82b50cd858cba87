import type { BuildRun, NodeResult } from "../dbt/build.ts";
import { formatSeconds, listNames } from "../diagnostics/wording.ts";
import { type Counts, countStatuses, type Status } from "./result.ts";

/** Tests count as nodes. Hooks and exposures build nothing, so they count only when they fail. */
export function countedNodes(nodes: readonly NodeResult[]): NodeResult[] {
  return nodes.filter(
    ({ resourceType, status }) => status === "failed" || !["operation", "exposure"].includes(resourceType),
  );
}

export function countNodes(nodes: readonly NodeResult[]): Counts {
  return countStatuses(countedNodes(nodes));
}

export function statusOf({ exitCode, nodes }: Pick<BuildRun, "exitCode" | "nodes">): Status {
  if (exitCode !== 0) return "failed";
  return nodes.some(({ status }) => status === "warning") ? "warning" : "success";
}

/** `fresh` counts the nodes that were left out of the run, where only stale ones were built. */
export function summarizeBuild({ exitCode, nodes, seconds }: BuildRun, fresh?: number): string {
  if (nodes.length === 0) return exitCode === 0 ? "Nothing was built." : `dbt stopped with exit code ${exitCode}.`;
  const { built, skipped, failed } = countNodes(nodes);
  const failedNames = nodes.filter(({ status }) => status === "failed").map(({ name }) => name);
  const which = failed > 0 ? ` (${listNames(failedNames, 3)})` : "";
  const blocked = fresh !== undefined && skipped > 0 ? ` (${skipped} of them stale)` : "";
  return `${built} built, ${skipped + (fresh ?? 0)} skipped${blocked}, ${failed} failed${which} in ${formatSeconds(seconds)}.`;
}
