import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  repositoryRoot
} from "./chunk-5QEPSV56.js";
import {
  isMappingOf,
  isTime
} from "./chunk-VNHNAO7G.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  isMapping
} from "./chunk-UIK7B5DA.js";

// src/schedules/history.ts
import { relative, sep } from "node:path";
var RUNS_KEPT = 20;
var HASH_DIGITS = 8;
var OUTCOMES = ["success", "warning", "skipped", "failed", "ingest_failed"];
function isFailure(status) {
  return status === "failed" || status === "ingest_failed";
}
function historiesOf(project, workspace) {
  const folder = relative(repositoryRoot(project.dir) ?? workspace ?? project.dir, project.dir).replaceAll(sep, "/");
  return {
    name: `schedules/${project.name.replace(/\W/g, "_")}-${shortHash(folder, HASH_DIGITS)}.json`,
    format: 1,
    empty: { schedules: {} },
    ifLost: "Every schedule counts as new.",
    isValid: ({ schedules }) => isMappingOf(schedules, isHistory)
  };
}
function historyKey(name, target, targetSchema) {
  return `${name}.${shortHash(JSON.stringify([target, targetSchema]), HASH_DIGITS)}`;
}
function withRun(history, run, slot) {
  return {
    slot,
    commit: run.commit ?? history?.commit,
    lastSuccess: isFailure(run.status) ? history?.lastSuccess : run.startedAt,
    runs: [run, ...history?.runs ?? []].slice(0, RUNS_KEPT)
  };
}
function isHistory(value) {
  if (!isMapping(value) || !Array.isArray(value.runs)) return false;
  const { slot, commit, unfinished, lastSuccess, runs } = value;
  return [slot, lastSuccess].every((time) => time === void 0 || isTime(time)) && isCommit(commit) && (unfinished === void 0 || isMapping(unfinished) && isTime(unfinished.startedAt) && Number.isInteger(unfinished.tries)) && runs.every(isRun);
}
function isRun(run) {
  if (!isMapping(run) || !OUTCOMES.includes(run.status)) return false;
  return isTime(run.startedAt) && typeof run.seconds === "number" && isCommit(run.commit);
}
function isCommit(value) {
  return value === void 0 || typeof value === "string";
}

export {
  isFailure,
  historiesOf,
  historyKey,
  withRun
};
