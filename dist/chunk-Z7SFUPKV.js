import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isFailure
} from "./chunk-3OIJFXJU.js";
import {
  nextSlots,
  slotsBetween
} from "./chunk-UG2UYL4C.js";

// src/schedules/due.ts
var DAY_MS = 864e5;
function passedSlots({ cron }, history, now) {
  return cron && history?.slot !== void 0 ? slotsBetween(cron, new Date(history.slot), now) : void 0;
}
function whyDue(schedule, history, tick) {
  const { cron, onPush, fullRefresh, paused } = schedule;
  if (paused) return void 0;
  if (history?.unfinished) return "unfinished";
  if (failedInJob(history, tick.repeatedJob)) return "repeat";
  if (history?.slot === void 0) {
    if (fullRefresh) return cron && slotsBetween(cron, new Date(tick.now.getTime() - DAY_MS), tick.now) && "new";
    return cron || onPush ? "new" : void 0;
  }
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
  DAY_MS,
  passedSlots,
  whyDue,
  slotHandledAt,
  nextSlot
};
