import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  nextSlots,
  slotsBetween
} from "./chunk-KQ7TADWZ.js";
import {
  DAY_MS,
  isFailure
} from "./chunk-77OPIV3W.js";
import {
  shortHash
} from "./chunk-3QBDPAST.js";

// src/schedules/due.ts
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
  USUAL_DELAY_MS,
  passedSlots,
  timingOf,
  sinceLastEdit,
  whyDue,
  slotHandledAt,
  nextSlot
};
