import type { BuildRun, NodeResult } from "../dbt/build.ts";
import { formatSeconds, plural } from "../diagnostics/wording.ts";
import { countedNodes } from "../workspace/build-summary.ts";
import type { View } from "../workspace/result.ts";
import { code, folded, joinBlocks, limitedTable, table } from "./markdown.ts";
import { STATUS_MARKS } from "./result-markdown.ts";

const SLOWEST_SHOWN = 5;
const MOST_ROWS = 1000;
const STATUS_ORDER: readonly NodeResult["status"][] = ["failed", "warning", "skipped", "success"];

/** dbt skips a node only for a failure above it, and that must not pass for a fresh one. */
export function nodeOutcome(status: NodeResult["status"]): string {
  return `${STATUS_MARKS[status]} ${status === "skipped" ? "blocked" : status}`;
}

/** Markdown blocks: counts by kind of node, the slowest, and a folded list of all. */
function nodeResultBlocks(allNodes: readonly NodeResult[]): string[] {
  const nodes = countedNodes(allNodes);
  if (nodes.length === 0) return [];
  const byType = [...new Set(nodes.map(({ resourceType }) => resourceType))].sort().map((type) => {
    const ofType = nodes.filter(({ resourceType }) => resourceType === type);
    const counts = STATUS_ORDER.map((status) => ofType.filter((node) => node.status === status).length);
    return [type.replace("_", " "), ...counts.reverse().map(String)];
  });
  const slowest = nodes
    .filter(({ status }) => status !== "skipped")
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, SLOWEST_SHOWN)
    .map(({ name, seconds }) => [code(name), formatSeconds(seconds)]);
  const all = nodes
    .toSorted((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status))
    .map(({ name, resourceType, status, seconds }) => [
      code(name),
      resourceType.replace("_", " "),
      nodeOutcome(status),
      formatSeconds(seconds),
    ]);
  return [
    table(["Kind", "Succeeded", "Blocked", "Warned", "Failed"], byType),
    slowest.length > 0 ? table(["Slowest", "Time"], slowest) : "",
    folded(`All ${plural(nodes.length, "node")}`, limitedTable(["Node", "Kind", "Result", "Time"], all, MOST_ROWS)),
  ];
}

export const buildView: View<BuildRun> = {
  // dbt has printed each node already.
  text: () => "",
  markdown: ({ nodes }, maxBytes) => joinBlocks(nodeResultBlocks(nodes), maxBytes),
};
