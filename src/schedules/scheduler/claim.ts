import { takeLease } from "../../state/lease.ts";
import type { StateStore } from "../../state/store.ts";
import type { History } from "../history.ts";
import type { Schedule } from "../schedule.ts";
import type { Scheduler } from "./scheduler.ts";

export type Change = (history: History | undefined) => History | undefined;

export interface Claim {
  /** Stores how the run ended, and lets other runs have the schedule. */
  release(end?: Change): Promise<void>;
}

/**
 * Takes a schedule's lease, or gives undefined where another run has it. GitHub limits writes, so the lease is kept in
 * the schedule's history: `begin` is stored in the write that takes it. `begin` may be called again after a race.
 */
export async function claim(
  scheduler: Scheduler,
  schedule: Schedule,
  commit: string | undefined,
  begin: Change,
  wait: boolean,
): Promise<Claim | undefined> {
  const { host, state } = scheduler.workspace;
  const leaseName = `the lease of ${schedule.name}`;
  let withNextWrite: Change | undefined = begin;
  const textOf = (history: History | undefined): string | undefined =>
    history?.lease === undefined ? undefined : JSON.stringify(history.lease);

  const inHistory: StateStore = {
    description: (await state()).description,
    read: async () => textOf((await scheduler.readHistory()).of(schedule)),
    async update(name: string, changeLease: (text: string | undefined) => string | undefined): Promise<void> {
      if (name !== leaseName) return;
      const change = withNextWrite;
      let wrote = false;
      await scheduler.updateHistory(schedule, commit, (history) => {
        const lease = changeLease(textOf(history));
        wrote = lease !== textOf(history);
        return wrote
          ? { runs: [], ...(change ? change(history) : history), lease: lease && JSON.parse(lease) }
          : undefined;
      });
      if (wrote && withNextWrite === change) withNextWrite = undefined;
    },
  };
  const lease = await takeLease(inHistory, leaseName, { wait, log: host.log });
  return (
    lease && {
      async release(end?: Change): Promise<void> {
        withNextWrite = end;
        await lease.release();
        // A lease that cannot be released only lapses, but a run that cannot be recorded is an error.
        if (withNextWrite) await scheduler.updateHistory(schedule, commit, withNextWrite);
      },
    }
  );
}
