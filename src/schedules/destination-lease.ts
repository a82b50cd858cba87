import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError, fail } from "../diagnostics/diagnostic.ts";
import { destinationIn } from "../staleness/run/other-commands.ts";
import { takeLease } from "../state/lease.ts";
import type { Workspace } from "../workspace/workspace.ts";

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
  // The workflow's queue does not hold back a dispatch or a re-run.
  const skipsQueue = github?.run !== undefined && (github.run.event.endsWith("_dispatch") || github.run.attempt > 1);
  if (!hasRecords && !skipsQueue && !(await has("leases")) && !(await has("commits"))) return work(false);

  const lease = await attemptAsync(() => takeLease(store, `leases/${destination}.json`, { wait: true, log }));
  if (lease instanceof DiagnosticError) {
    // Without records to keep true, a plain command may well run with a read-only token.
    if (hasRecords) throw lease;
    log.info(`This run holds no lease, so another may write beside it. ${lease.message}`);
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
