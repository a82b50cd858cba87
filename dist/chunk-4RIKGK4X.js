import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  countStatuses
} from "./chunk-SJZAU752.js";
import {
  STATUS_MARKS
} from "./chunk-NEB3UP3J.js";
import {
  code,
  folded,
  formatSeconds,
  joinBlocks,
  limitedTable,
  table
} from "./chunk-YUIQM44Y.js";
import {
  listNames,
  plural
} from "./chunk-DE2BVKDR.js";

// src/report/build.ts
var SLOWEST_SHOWN = 5;
var MOST_ROWS = 1e3;
var STATUS_ORDER = ["failed", "warning", "skipped", "success"];
function countedNodes(nodes) {
  return nodes.filter(
    ({ resourceType, status }) => status === "failed" || !["operation", "exposure"].includes(resourceType)
  );
}
function countNodes(nodes) {
  return countStatuses(countedNodes(nodes));
}
function statusOf({ exitCode, nodes }) {
  if (exitCode !== 0) return "failed";
  return nodes.some(({ status }) => status === "warning") ? "warning" : "success";
}
function summarizeBuild({ exitCode, nodes, seconds }, fresh) {
  if (nodes.length === 0) return exitCode === 0 ? "Nothing was built." : `dbt stopped with exit code ${exitCode}.`;
  const { built, skipped, failed } = countNodes(nodes);
  const failedNames = nodes.filter(({ status }) => status === "failed").map(({ name }) => name);
  const which = failed > 0 ? ` (${listNames(failedNames, 3)})` : "";
  const blocked = fresh !== void 0 && skipped > 0 ? ` (${skipped} of them stale)` : "";
  return `${built} built, ${skipped + (fresh ?? 0)} skipped${blocked}, ${failed} failed${which} in ${formatSeconds(seconds)}.`;
}
function nodeResultBlocks(allNodes) {
  const nodes = countedNodes(allNodes);
  if (nodes.length === 0) return [];
  const byType = [...new Set(nodes.map(({ resourceType }) => resourceType))].sort().map((type) => {
    const ofType = nodes.filter(({ resourceType }) => resourceType === type);
    const counts = STATUS_ORDER.map((status) => ofType.filter((node) => node.status === status).length);
    return [type.replace("_", " "), ...counts.reverse().map(String)];
  });
  const slowest = nodes.filter(({ status }) => status !== "skipped").sort((a, b) => b.seconds - a.seconds).slice(0, SLOWEST_SHOWN).map(({ name, seconds }) => [code(name), formatSeconds(seconds)]);
  const all = nodes.toSorted((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status)).map(({ name, resourceType, status, seconds }) => [
    code(name),
    resourceType.replace("_", " "),
    `${STATUS_MARKS[status]} ${status}`,
    formatSeconds(seconds)
  ]);
  return [
    table(["Kind", "Succeeded", "Skipped", "Warned", "Failed"], byType),
    slowest.length > 0 ? table(["Slowest", "Time"], slowest) : "",
    folded(`All ${plural(nodes.length, "node")}`, limitedTable(["Node", "Kind", "Result", "Time"], all, MOST_ROWS))
  ];
}
var buildView = {
  // dbt has printed each node already.
  text: () => "",
  markdown: ({ nodes }, maxBytes) => joinBlocks(nodeResultBlocks(nodes), maxBytes)
};

export {
  countNodes,
  statusOf,
  summarizeBuild,
  buildView
};
