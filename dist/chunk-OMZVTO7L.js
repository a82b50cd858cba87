import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/interruption.ts
import { constants } from "node:os";
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var Interrupted = class extends Error {
  exitCode;
  /** Those who are stopped add what the user must still be told. */
  diagnostics;
  constructor(reason) {
    const isSignal = typeof reason === "string";
    super(isSignal ? `Stopped by ${reason}.` : reason.cause);
    this.name = "Interrupted";
    this.exitCode = isSignal ? 128 + constants.signals[reason] : 2;
    this.diagnostics = isSignal ? [] : [reason];
  }
};
var listeners = /* @__PURE__ */ new Set();
var faults = /* @__PURE__ */ new Set();
function stopWork(fault) {
  faults.add(fault);
  for (const listen of listeners) listen(fault);
  return () => faults.delete(fault);
}
async function deferSignals(work, onStop) {
  let received = [...faults][0];
  if (received !== void 0) throw new Interrupted(received);
  const listen = (reason) => {
    received ??= reason;
    onStop(reason);
  };
  listeners.add(listen);
  for (const signal of STOP_SIGNALS) process.on(signal, listen);
  try {
    const result = await work();
    if (received !== void 0) throw new Interrupted(received);
    return result;
  } finally {
    listeners.delete(listen);
    for (const signal of STOP_SIGNALS) process.off(signal, listen);
  }
}

export {
  Interrupted,
  stopWork,
  deferSignals
};
