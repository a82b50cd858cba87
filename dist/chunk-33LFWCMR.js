import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  DAY_MS,
  isRun,
  projectKey
} from "./chunk-XNS3W2O3.js";
import {
  countStatuses
} from "./chunk-2AQDOHKH.js";
import {
  isMappingOf,
  isTime
} from "./chunk-7EJPSSTS.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";
import {
  isMapping
} from "./chunk-TOEMONUQ.js";
import {
  formatSeconds,
  listNames
} from "./chunk-VE7AZKXN.js";

// src/workspace/build-summary.ts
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

// src/schedules/runs/run-log.ts
var KEPT_MS = 35 * DAY_MS;
var MOST_RUNS = 10080;
var MOST_STREAKS = 30;
var TESTS = ["test", "unit_test"];
function runLogOf(workspace) {
  return {
    name: `history/${projectKey(workspace)}.${shortHash(requireTarget(workspace.project).name, 8)}.json`,
    format: 1,
    empty: { runs: [], nodes: {} },
    ifLost: "The history starts again.",
    isValid: ({ runs, nodes }) => Array.isArray(runs) && runs.every(isRun) && isMappingOf(nodes, isNodeLog)
  };
}
function withLoggedRun(log, run, schema) {
  const { startedAt, seconds, status, commit, job, command, results } = run;
  const { built, failed } = countNodes(results);
  const oldest = new Date(Math.min(Date.now(), Date.parse(startedAt)) - KEPT_MS).toISOString();
  const nodes = new Map(Object.entries(log.nodes));
  for (const result of countedNodes(results).filter((each) => each.status !== "skipped")) {
    const key = [result.id, schema ?? []].flat().join(" ");
    nodes.set(
      key,
      withResult(nodes.get(key) ?? { id: result.id, name: result.name, schema, streaks: [], days: {} }, result, run)
    );
  }
  const kept = [...nodes].flatMap(([key, node]) => {
    const streaks = node.streaks.filter(({ until }) => until >= oldest).slice(0, MOST_STREAKS);
    const days = Object.fromEntries(Object.entries(node.days).filter(([day]) => day >= oldest.slice(0, 10)));
    return streaks.length > 0 ? [[key, { ...node, streaks, days }]] : [];
  });
  const runs = [{ startedAt, seconds, status, commit, job, command, built, failed }, ...log.runs];
  return { runs: runs.filter((each) => each.startedAt >= oldest).slice(0, MOST_RUNS), nodes: Object.fromEntries(kept) };
}
function withResult(node, { status, seconds, resourceType }, { startedAt, commit, job }) {
  const [last, ...earlier] = node.streaks;
  const streaks = last?.status === status ? [{ ...last, until: startedAt, runs: last.runs + 1 }, ...earlier] : [{ status, since: startedAt, until: startedAt, runs: 1, commit, job }, ...node.streaks];
  if (status !== "success" || TESTS.includes(resourceType)) return { ...node, streaks };
  const day = startedAt.slice(0, 10);
  const [builds, total] = node.days[day] ?? [0, 0];
  return { ...node, streaks, days: { ...node.days, [day]: [builds + 1, Math.round((total + seconds) * 100) / 100] } };
}
function isNodeLog(value) {
  if (!isMapping(value) || typeof value.name !== "string" || !Array.isArray(value.streaks)) return false;
  const isStreak = (streak) => isMapping(streak) && isTime(streak.since) && isTime(streak.until);
  return value.streaks.every(isStreak) && isMappingOf(value.days, Array.isArray);
}

export {
  countedNodes,
  countNodes,
  statusOf,
  summarizeBuild,
  runLogOf,
  withLoggedRun
};
