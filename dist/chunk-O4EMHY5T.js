import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isTime,
  updateDocument
} from "./chunk-43MT2X44.js";
import {
  CANCEL_MS
} from "./chunk-E6ZUFE4B.js";
import {
  shortHash
} from "./chunk-3QBDPAST.js";
import {
  stopWork
} from "./chunk-OMZVTO7L.js";
import {
  guardPid,
  isRunning
} from "./chunk-7ZJZJWMC.js";
import {
  isMapping
} from "./chunk-TTE6TXZZ.js";
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/state/lease.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
var USUAL_TIMING = {
  lastsMs: 18e4,
  renewEveryMs: 6e4,
  waitsMs: 6 * 36e5,
  stopsMs: CANCEL_MS + 1e4
};
var GROWTH = 3;
var LONGEST_GAP_IN_RENEWALS = 15;
async function takeLease(store, name, options) {
  const { wait, log, timing = USUAL_TIMING } = options;
  const kind = {
    name,
    format: 1,
    empty: {},
    ifLost: "It counts as free.",
    isValid: ({ holder }) => holder === void 0 || isHolder(holder)
  };
  const id = randomUUID();
  const machine = thisMachine();
  const guard = guardPid();
  let takenAt;
  function mine() {
    const heldMs = Date.now() - (takenAt ?? Date.now());
    const { renewEveryMs, lastsMs } = timing;
    const gapMs = Math.min(Math.max(GROWTH * heldMs, renewEveryMs), LONGEST_GAP_IN_RENEWALS * renewEveryMs);
    const until = new Date(Date.now() + gapMs + lastsMs - renewEveryMs).toISOString();
    return { holder: { id, machine, pid: process.pid, guard, until } };
  }
  const wasKilled = (holder) => holder?.machine === machine && !isRunning(holder.pid);
  const isFree = (holder) => holder === void 0 || holder.id === id || Date.parse(holder.until) <= Date.now() || wasKilled(holder) && !isRunning(holder.guard ?? holder.pid);
  const giveUpAt = Date.now() + timing.waitsMs;
  let held;
  for (let tries = 0; ; tries += 1) {
    const isLastTry = !wait || Date.now() > giveUpAt;
    const { content } = await updateDocument(store, kind, (current) => isFree(current.holder) ? mine() : current);
    held = content.holder;
    if (held?.id === id) break;
    if (isLastTry && !wasKilled(held)) return void 0;
    if (tries === 0) log.info(`Another run holds ${name} in ${store.description}. Waiting for it to end.`);
    await sleep(timing.renewEveryMs * Math.min(1.5 ** tries / 120, 1));
  }
  takenAt = Date.now();
  async function ifStillMine(next) {
    const { content } = await updateDocument(store, kind, (current) => current.holder?.id === id ? next() : current);
    return content.holder?.id === id ? content.holder : void 0;
  }
  const stopRenewing = keepRenewed(held, () => ifStillMine(mine), `${name} in ${store.description}`, timing, log);
  return {
    async release() {
      await stopRenewing();
      await ifStillMine(() => ({})).catch(
        (cause) => log.info(`Could not release the lease, so it will lapse: ${cause.message}`)
      );
    }
  };
}
function keepRenewed(first, renew, description, { lastsMs, renewEveryMs, stopsMs }, log) {
  let lapsesAt = Date.parse(first.until);
  let renewsAt = lapsesAt - lastsMs + renewEveryMs;
  let renewal;
  let obstacle = "The store did not answer in time.";
  let allowWork;
  function stop(cause) {
    clearInterval(ticker);
    allowWork ??= stopWork(error(`The run was stopped, so that two never build at once. ${cause}`, "Run again."));
  }
  async function tryRenewal() {
    try {
      const holder = await renew();
      if (holder === void 0) return stop(`Its lease, ${description}, was taken or removed.`);
      lapsesAt = Date.parse(holder.until);
      renewsAt = lapsesAt - lastsMs + renewEveryMs;
    } catch (cause) {
      obstacle = cause.message;
      renewsAt = Date.now() + renewEveryMs / 4;
      log.info(`Could not renew the lease, and will try again: ${obstacle}`);
    }
  }
  function tick() {
    if (Date.now() >= lapsesAt - stopsMs) stop(`Its lease, ${description}, could not be renewed: ${obstacle}`);
    else if (Date.now() >= renewsAt) {
      renewal ??= tryRenewal().finally(() => {
        renewal = void 0;
      });
    }
  }
  const ticker = setInterval(tick, Math.min(renewEveryMs, 1e3)).unref();
  return async () => {
    clearInterval(ticker);
    await renewal;
    allowWork?.();
  };
}
function isHolder(value) {
  if (!isMapping(value)) return false;
  const { id, machine, pid, guard = pid, until } = value;
  return typeof id === "string" && typeof machine === "string" && [pid, guard].every((each) => Number.isInteger(each) && Number(each) > 0) && isTime(until);
}
function thisMachine() {
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const onLinux = existsSync(boot) && existsSync(namespace) ? [readFileSync(boot), readlinkSync(namespace)] : [];
  return shortHash([hostname(), ...onLinux].join("\n"), 16);
}

export {
  takeLease
};
