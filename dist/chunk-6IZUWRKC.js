import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  takeLease
} from "./chunk-MBKFQCCF.js";
import {
  destinationIn
} from "./chunk-NHMVLIEO.js";
import {
  attemptAsync
} from "./chunk-QQFWYXSH.js";
import {
  DiagnosticError,
  fail
} from "./chunk-V2LZSF2H.js";

// src/schedules/destination-lease.ts
async function underLease(workspace, work) {
  const { github, log } = workspace.host;
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const has = async (folder) => await store.read(`${folder}/${destination}.json`) !== void 0;
  const hasRecords = await has("nodes");
  const skipsQueue = github?.run !== void 0 && (github.run.event.endsWith("_dispatch") || github.run.attempt > 1);
  if (!hasRecords && !skipsQueue && !await has("leases") && !await has("commits")) return work(false);
  const lease = await attemptAsync(() => takeLease(store, `leases/${destination}.json`, { wait: true, log }));
  if (lease instanceof DiagnosticError) {
    if (hasRecords) throw lease;
    log.info(`This run holds no lease, so another may write beside it. ${lease.message}`);
    return work(false);
  }
  if (lease === void 0) {
    fail(
      "Another run has been building into the same destination for hours.",
      "Let it end, or cancel it, and run again."
    );
  }
  try {
    return await work(true);
  } finally {
    await lease.release();
  }
}

export {
  underLease
};
