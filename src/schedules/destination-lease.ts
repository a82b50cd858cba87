import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError, error, fail } from "../diagnostics/diagnostic.ts";
import { destinationIn } from "../staleness/run/other-commands.ts";
import { takeLease } from "../state/lease.ts";
import type { Workspace } from "../workspace/workspace.ts";

const OUTSIDE_QUEUE = error(
  "Nothing was built. A dispatch or a re-run does not wait in the workflow's queue, so only a lease in the state keeps it from building beside another run.",
  'Give the job "contents: write". Or set state-store to cache, with which every run waits in the queue.',
);

/**
 * Runs a command that keeps no state of its own under the lease of its destination, where other runs keep state there.
 * `work` is told whether they do.
 */
export async function underLease<T>(workspace: Workspace, work: (hasState: boolean) => Promise<T>): Promise<T> {
  const { github, log } = workspace.host;
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const has = async (folder: string): Promise<boolean> =>
    (await store.read(`${folder}/${destination}.json`)) !== undefined;
  const hasRecords = await has("nodes");
  // A run in the queue takes the lease too, since one outside it may start at any time.
  const queue = github?.run?.queue;
  if (!hasRecords && !queue && !(await has("leases")) && !(await has("commits"))) return work(false);

  const lease = await attemptAsync(() => takeLease(store, `leases/${destination}.json`, { wait: true, log }));
  if (lease instanceof DiagnosticError) {
    if (hasRecords) throw lease;
    if (queue === "outside") throw new DiagnosticError([OUTSIDE_QUEUE, ...lease.diagnostics]);
    // Without records to keep true, a plain command may well run with a read-only token.
    log.info(`This run holds no lease, so only its concurrency group keeps others away. ${lease.message}`);
    return work(false);
  }
  if (lease === undefined) {
    fail(
      "Another run has been building into the same destination for hours.",
      "Let it end, or cancel it, and run again.",
    );
  }
  try {
    return await work(true);
  } finally {
    await lease.release();
  }
}
