import { constants } from "node:os";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];

/** A signal, or a fault that makes it unsafe to go on. */
export type StopReason = StopSignal | Diagnostic;

/** We had to stop, and the work under way has wound down. Nothing more may start. */
export class Interrupted extends Error {
  readonly exitCode: number;
  /** Those who are stopped add what the user must still be told. */
  readonly diagnostics: Diagnostic[];

  constructor(reason: StopReason) {
    const isSignal = typeof reason === "string";
    super(isSignal ? `Stopped by ${reason}.` : reason.cause);
    this.name = "Interrupted";
    this.exitCode = isSignal ? 128 + constants.signals[reason] : 2;
    this.diagnostics = isSignal ? [] : [reason];
  }
}

const listeners = new Set<(reason: StopReason) => void>();
const faults = new Set<Diagnostic>();

/** Stops the work under way as a signal would, and refuses more until the function that it returns is called. */
export function stopWork(fault: Diagnostic): () => void {
  faults.add(fault);
  for (const listen of listeners) listen(fault);
  return () => faults.delete(fault);
}

/** Runs `work` to its end even if a signal comes, so that it can stop what it started, and then throws. */
export async function deferSignals<T>(work: () => Promise<T>, onStop: (reason: StopReason) => void): Promise<T> {
  let received: StopReason | undefined = [...faults][0];
  if (received !== undefined) throw new Interrupted(received);
  const listen = (reason: StopReason): void => {
    received ??= reason;
    onStop(reason);
  };
  listeners.add(listen);
  for (const signal of STOP_SIGNALS) process.on(signal, listen);
  try {
    const result = await work();
    if (received !== undefined) throw new Interrupted(received);
    return result;
  } finally {
    listeners.delete(listen);
    for (const signal of STOP_SIGNALS) process.off(signal, listen);
  }
}
