import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { guardPid } from "../dbt/guard.ts";
import { stopWork } from "../dbt/interruption.ts";
import type { Log } from "../dbt/log.ts";
import { CANCEL_MS } from "../dbt/process.ts";
import { isRunning } from "../dbt/process-tree.ts";
import { error } from "../diagnostics/diagnostic.ts";
import { shortHash } from "../project/short-hash.ts";
import { isMapping } from "../project/yaml-file.ts";
import { type DocumentKind, isTime, updateDocument } from "./document.ts";
import type { StateStore } from "./store.ts";

export interface LeaseTiming {
  readonly lastsMs: number;
  readonly renewEveryMs: number;
  readonly waitsMs: number;
  /** Work is stopped this long before a lease would lapse. */
  readonly stopsMs: number;
}

/** A renewal is a commit on the state branch, and GitHub limits those. */
const USUAL_TIMING: LeaseTiming = {
  lastsMs: 180_000,
  renewEveryMs: 60_000,
  waitsMs: 6 * 3_600_000,
  stopsMs: CANCEL_MS + 10_000,
};
/** So each renewal comes three times as long after the last as the lease has been held: after 1, 4, 16 and 31 minutes. */
const GROWTH = 3;
const LONGEST_GAP_IN_RENEWALS = 15;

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
  /** Outlives a holder that is killed, until its dbt has ended. */
  readonly guard?: number;
  /** ISO 8601. */
  readonly until: string;
}

/**
 * Undefined where another run holds it. `name` is the lease's document, such as `leases/shop.json`. Where the lease
 * cannot be kept, dbt and pipelines are stopped before another run can take it, and they throw `Interrupted`.
 */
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
  const guard = guardPid();
  let takenAt: number | undefined;
  function mine(): { holder: Holder } {
    const heldMs = Date.now() - (takenAt ?? Date.now());
    const { renewEveryMs, lastsMs } = timing;
    const gapMs = Math.min(Math.max(GROWTH * heldMs, renewEveryMs), LONGEST_GAP_IN_RENEWALS * renewEveryMs);
    const until = new Date(Date.now() + gapMs + lastsMs - renewEveryMs).toISOString();
    return { holder: { id, machine, pid: process.pid, guard, until } };
  }
  const wasKilled = (holder: Holder | undefined): boolean => holder?.machine === machine && !isRunning(holder.pid);
  const isFree = (holder: Holder | undefined): boolean =>
    holder === undefined ||
    holder.id === id ||
    Date.parse(holder.until) <= Date.now() ||
    (wasKilled(holder) && !isRunning(holder.guard ?? holder.pid));

  const giveUpAt = Date.now() + timing.waitsMs;
  let held: Holder | undefined;
  for (let tries = 0; ; tries += 1) {
    const isLastTry = !wait || Date.now() > giveUpAt;
    const { content } = await updateDocument(store, kind, (current) => (isFree(current.holder) ? mine() : current));
    held = content.holder;
    if (held?.id === id) break;
    // The dbt of a run that was killed ends within seconds.
    if (isLastTry && !wasKilled(held)) return undefined;
    if (tries === 0) log.info(`Another run holds ${name} in ${store.description}. Waiting for it to end.`);
    // From half a second up to a minute, so that ten runs can wait for an hour on one token's requests.
    await sleep(timing.renewEveryMs * Math.min(1.5 ** tries / 120, 1));
  }

  takenAt = Date.now();

  async function ifStillMine(next: () => { holder?: Holder }): Promise<Holder | undefined> {
    const { content } = await updateDocument(store, kind, (current) => (current.holder?.id === id ? next() : current));
    return content.holder?.id === id ? content.holder : undefined;
  }
  const stopRenewing = keepRenewed(held, () => ifStillMine(mine), `${name} in ${store.description}`, timing, log);
  return {
    async release(): Promise<void> {
      await stopRenewing();
      // A write that fails here only lets the lease lapse, which must not fail a build that went well.
      await ifStillMine(() => ({})).catch((cause: Error) =>
        log.info(`Could not release the lease, so it will lapse: ${cause.message}`),
      );
    },
  };
}

/** Goes by the clock and not by a timer, which stands still while a laptop sleeps. Gives the function that ends it. */
function keepRenewed(
  first: Holder,
  renew: () => Promise<Holder | undefined>,
  description: string,
  { lastsMs, renewEveryMs, stopsMs }: LeaseTiming,
  log: LeaseOptions["log"],
): () => Promise<void> {
  let lapsesAt = Date.parse(first.until);
  let renewsAt = lapsesAt - lastsMs + renewEveryMs;
  let renewal: Promise<void> | undefined;
  let obstacle = "The store did not answer in time.";
  let allowWork: (() => void) | undefined;

  function stop(cause: string): void {
    clearInterval(ticker);
    allowWork ??= stopWork(error(`The run was stopped, so that two never build at once. ${cause}`, "Run again."));
  }
  async function tryRenewal(): Promise<void> {
    try {
      const holder = await renew();
      if (holder === undefined) return stop(`Its lease, ${description}, was taken or removed.`);
      lapsesAt = Date.parse(holder.until);
      renewsAt = lapsesAt - lastsMs + renewEveryMs;
    } catch (cause) {
      obstacle = (cause as Error).message;
      renewsAt = Date.now() + renewEveryMs / 4;
      log.info(`Could not renew the lease, and will try again: ${obstacle}`);
    }
  }
  function tick(): void {
    if (Date.now() >= lapsesAt - stopsMs) stop(`Its lease, ${description}, could not be renewed: ${obstacle}`);
    else if (Date.now() >= renewsAt) {
      renewal ??= tryRenewal().finally(() => {
        renewal = undefined;
      });
    }
  }
  const ticker = setInterval(tick, Math.min(renewEveryMs, 1000)).unref();
  return async () => {
    clearInterval(ticker);
    await renewal;
    allowWork?.();
  };
}

function isHolder(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const { id, machine, pid, guard = pid, until } = value;
  return (
    typeof id === "string" &&
    typeof machine === "string" &&
    [pid, guard].every((each) => Number.isInteger(each) && Number(each) > 0) &&
    isTime(until)
  );
}

/** Where a process id means the same process. Runners and containers share host names, so Linux adds more. */
function thisMachine(): string {
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const onLinux = existsSync(boot) && existsSync(namespace) ? [readFileSync(boot), readlinkSync(namespace)] : [];
  return shortHash([hostname(), ...onLinux].join("\n"), 16);
}
