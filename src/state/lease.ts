import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../dbt/log.ts";
import { shortHash } from "../project/short-hash.ts";
import { isMapping } from "../project/yaml-file.ts";
import { type DocumentKind, isTime, updateDocument } from "./document.ts";
import type { StateStore } from "./store.ts";

export interface LeaseTiming {
  readonly lastsMs: number;
  readonly renewEveryMs: number;
  readonly waitsMs: number;
}

/** A renewal is a commit on the state branch, and GitHub limits those. */
const USUAL_TIMING: LeaseTiming = { lastsMs: 180_000, renewEveryMs: 60_000, waitsMs: 6 * 3_600_000 };
const LONGEST_PAUSE_MS = 30_000;

export interface LeaseOptions {
  /** Waits for the holder to end, or for its lease to lapse. */
  readonly wait: boolean;
  readonly log: Pick<Log, "info">;
  readonly timing?: LeaseTiming;
}

export interface Lease {
  release(): Promise<void>;
}

interface Holder {
  readonly id: string;
  readonly machine: string;
  readonly pid: number;
  /** ISO 8601. */
  readonly until: string;
}

/** Undefined where another run holds it. `name` is the lease's document, such as `leases/shop.json`. */
export async function takeLease(store: StateStore, name: string, options: LeaseOptions): Promise<Lease | undefined> {
  const { wait, log, timing = USUAL_TIMING } = options;
  const kind: DocumentKind<{ readonly holder?: Holder }> = {
    name,
    format: 1,
    empty: {},
    ifLost: "It counts as free.",
    isValid: ({ holder }) => holder === undefined || isHolder(holder),
  };
  const id = randomUUID();
  const machine = thisMachine();
  const mine = (): { holder: Holder } => ({
    holder: { id, machine, pid: process.pid, until: new Date(Date.now() + timing.lastsMs).toISOString() },
  });
  const isFree = (holder: Holder | undefined): boolean =>
    holder === undefined ||
    holder.id === id ||
    Date.parse(holder.until) <= Date.now() ||
    (holder.machine === machine && !isRunning(holder.pid));

  const giveUpAt = Date.now() + timing.waitsMs;
  for (let tries = 0; ; tries += 1) {
    const isLastTry = !wait || Date.now() > giveUpAt;
    const { content } = await updateDocument(store, kind, (current) => (isFree(current.holder) ? mine() : current));
    if (content.holder?.id === id) break;
    if (isLastTry) return undefined;
    if (tries === 0) log.info(`Another run holds ${name} in ${store.description}. Waiting for it to end.`);
    await sleep(Math.min(500 * 1.5 ** tries, LONGEST_PAUSE_MS));
  }

  let lastWrite: Promise<unknown> = Promise.resolve();
  // A write that fails only lets the lease lapse, which must not fail a build that is going well.
  function ifStillMine(next: () => { holder?: Holder }): Promise<unknown> {
    lastWrite = lastWrite
      .then(() => updateDocument(store, kind, (current) => (current.holder?.id === id ? next() : current)))
      .catch((cause: Error) => log.info(`Could not update the lease, so it will lapse: ${cause.message}`));
    return lastWrite;
  }
  const renewal = setInterval(() => ifStillMine(mine), timing.renewEveryMs).unref();
  return {
    async release(): Promise<void> {
      clearInterval(renewal);
      await ifStillMine(() => ({}));
    },
  };
}

function isHolder(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const { id, machine, pid, until } = value;
  return (
    typeof id === "string" && typeof machine === "string" && Number.isInteger(pid) && Number(pid) > 0 && isTime(until)
  );
}

/** Where a process id means the same process. Runners and containers share host names, so Linux adds more. */
function thisMachine(): string {
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const onLinux = existsSync(boot) && existsSync(namespace) ? [readFileSync(boot), readlinkSync(namespace)] : [];
  return shortHash([hostname(), ...onLinux].join("\n"), 16);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === "EPERM";
  }
}
