import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  repositoryRoot
} from "./chunk-KPQURF3I.js";
import {
  isMappingOf,
  isTime
} from "./chunk-43MT2X44.js";
import {
  shortHash
} from "./chunk-3QBDPAST.js";
import {
  isMapping
} from "./chunk-TTE6TXZZ.js";

// src/schedules/history.ts
import { relative, sep } from "node:path";
var DAY_MS = 864e5;
var KEPT_MS = 35 * DAY_MS;
var RUNS_KEPT = 20;
var HASH_DIGITS = 8;
var RUN_STATUSES = ["success", "warning", "skipped", "failed", "ingest_failed"];
function isFailure(status) {
  return status === "failed" || status === "ingest_failed";
}
function projectKey({ project, host }) {
  const root = repositoryRoot(project.dir) ?? host.github?.run?.workspace ?? project.dir;
  const folder = relative(root, project.dir).replaceAll(sep, "/");
  return `${project.name.replace(/\W/g, "_")}-${shortHash(folder, HASH_DIGITS)}`;
}
function historiesOf(workspace) {
  return {
    name: `schedules/${projectKey(workspace)}.json`,
    format: 1,
    empty: { schedules: {} },
    ifLost: "Every schedule counts as new.",
    isValid: ({ schedules }) => isMappingOf(schedules, isHistory)
  };
}
function historyKey(name, target, targetSchema) {
  return `${name}.${shortHash(JSON.stringify([target, targetSchema]), HASH_DIGITS)}`;
}
function nameIn(key) {
  return key.slice(0, key.lastIndexOf("."));
}
function withRun(history, run, slot, usesCommit) {
  return {
    ...history,
    unfinished: void 0,
    failing: void 0,
    slot,
    commit: (usesCommit ? run.commit : void 0) ?? history?.commit,
    lastSuccess: isFailure(run.status) ? history?.lastSuccess : run.startedAt,
    runs: [run, ...history?.runs ?? []].slice(0, RUNS_KEPT)
  };
}
function withIdleDay(history, startedAt, secondsSaved) {
  const [day, oldest] = [startedAt.slice(0, 10), oldestKept(startedAt).slice(0, 10)];
  const [runs, saved] = history.idleDays?.[day] ?? [0, 0];
  const kept = Object.entries(history.idleDays ?? {}).filter(([each]) => each >= oldest);
  const today = [runs + 1, Math.round((saved + secondsSaved) * 10) / 10];
  return { ...history, idleDays: { ...Object.fromEntries(kept), [day]: today } };
}
function oldestKept(startedAt) {
  return new Date(Math.min(Date.now(), Date.parse(startedAt)) - KEPT_MS).toISOString();
}
function isHistory(value) {
  if (!isMapping(value) || !Array.isArray(value.runs)) return false;
  const { slot, commit, unfinished, lastSuccess, failing = [], idleDays = {}, runs } = value;
  return [slot, lastSuccess].every((time) => time === void 0 || isTime(time)) && isCommit(commit) && Array.isArray(failing) && isMappingOf(idleDays, Array.isArray) && (unfinished === void 0 || isMapping(unfinished) && isTime(unfinished.startedAt) && Number.isInteger(unfinished.tries)) && runs.every(isRun);
}
function isRun(run) {
  if (!isMapping(run) || !RUN_STATUSES.includes(run.status)) return false;
  return isTime(run.startedAt) && typeof run.seconds === "number" && isCommit(run.commit);
}
function isCommit(value) {
  return value === void 0 || typeof value === "string";
}

export {
  DAY_MS,
  isFailure,
  projectKey,
  historiesOf,
  historyKey,
  nameIn,
  withRun,
  withIdleDay,
  oldestKept,
  isRun
};
