import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  repositoryRoot
} from "./chunk-5QEPSV56.js";
import {
  nextSlots,
  slotsBetween
} from "./chunk-KQ7TADWZ.js";
import {
  isMappingOf,
  isTime
} from "./chunk-7EJPSSTS.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  isMapping
} from "./chunk-TOEMONUQ.js";

// src/schedules/history.ts
import { relative, sep } from "node:path";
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
function isHistory(value) {
  if (!isMapping(value) || !Array.isArray(value.runs)) return false;
  const { slot, commit, unfinished, lastSuccess, failing = [], runs } = value;
  return [slot, lastSuccess].every((time) => time === void 0 || isTime(time)) && isCommit(commit) && Array.isArray(failing) && (unfinished === void 0 || isMapping(unfinished) && isTime(unfinished.startedAt) && Number.isInteger(unfinished.tries)) && runs.every(isRun);
}
function isRun(run) {
  if (!isMapping(run) || !RUN_STATUSES.includes(run.status)) return false;
  return isTime(run.startedAt) && typeof run.seconds === "number" && isCommit(run.commit);
}
function isCommit(value) {
  return value === void 0 || typeof value === "string";
}

// src/schedules/due.ts
var DAY_MS = 864e5;
var USUAL_DELAY_MS = 36e5;
function passedSlots({ cron }, history, now) {
  return cron && history?.slot !== void 0 ? slotsBetween(cron, new Date(history.slot), now) : void 0;
}
function timingOf({ cron, paused, onPush, fullRefresh }) {
  return shortHash(JSON.stringify([cron?.fields, cron?.timezone, paused, onPush, fullRefresh]), 8);
}
function sinceLastEdit(schedule, stored, { now, commit }, hasState) {
  if (!schedule.fullRefresh) return stored;
  const timing = timingOf(schedule);
  if (stored?.timing === timing) return stored;
  if (stored?.slot !== void 0 && stored.timing === void 0) return { ...stored, timing };
  const earliest = now.getTime() - (hasState ? USUAL_DELAY_MS : DAY_MS);
  const slot = new Date(Math.max(earliest, stored?.slot === void 0 ? 0 : Date.parse(stored.slot))).toISOString();
  return { runs: [], ...stored, unfinished: void 0, timing, slot, commit };
}
function whyDue(schedule, history, tick) {
  const { cron, onPush, paused } = schedule;
  if (paused) return void 0;
  if (history?.unfinished) return "unfinished";
  if (failedInJob(history, tick.repeatedJob)) return "repeat";
  if (history?.slot === void 0) return cron || onPush ? "new" : void 0;
  if (passedSlots(schedule, history, tick.now)) return "slot";
  return onPush && tick.commit !== void 0 && tick.commit !== history.commit ? "push" : void 0;
}
function slotHandledAt(schedule, history, now) {
  if (!schedule.cron || history?.slot === void 0 || new Date(history.slot) > now) return now.toISOString();
  return passedSlots(schedule, history, now)?.last.toISOString() ?? history.slot;
}
function nextSlot({ cron, paused }, history, now) {
  return cron && !paused ? nextSlots(cron, new Date(history?.slot ?? now), 1)[0] : void 0;
}
function failedInJob(history, job) {
  const run = history?.runs.find((run2) => !isFailure(run2.status) || run2.job === job);
  return job !== void 0 && run !== void 0 && isFailure(run.status);
}

export {
  isFailure,
  projectKey,
  historiesOf,
  historyKey,
  withRun,
  isRun,
  DAY_MS,
  USUAL_DELAY_MS,
  passedSlots,
  timingOf,
  sinceLastEdit,
  whyDue,
  slotHandledAt,
  nextSlot
};
