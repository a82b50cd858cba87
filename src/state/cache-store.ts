import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "../diagnostics/diagnostic.ts";
import type { ActionsCache, GitHubContext } from "../github/context.ts";
import { shortHash } from "../project/short-hash.ts";
import { WORK_DIR } from "../project/work-dir.ts";
import { directoryStore, makeStateFolder } from "./directory-store.ts";
import type { StateStore } from "./store.ts";

const DESCRIPTION = "the Actions cache";
const DOCUMENT = "document";
const FIX = "Run again, or set state-store to branch. The cache's own message is in the log above.";
const READ_ONLY_FIX =
  "Under workflow_run GitHub makes the cache read-only. Set state-store to branch, or have the other workflow call this one as a job.";

interface Entry {
  /** Relative to the workspace: the cache matches entries by path too, and workspaces differ between runners. */
  readonly path: string;
  readonly keyPrefix: string;
  readonly copy: StateStore;
  savedAt: number;
}

/**
 * Cache entries cannot change, so each write adds one and the newest counts. The cache has no compare-and-swap:
 * only a concurrency group keeps two jobs apart.
 */
export function cacheStore(cache: ActionsCache, { pauseMs, run }: GitHubContext): StateStore {
  const entries = new Map<string, Entry>();
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work, work);
    queue = result;
    return result;
  }

  async function restored(name: string): Promise<Entry> {
    const known = entries.get(name);
    if (known) return known;
    const id = shortHash(name, 24);
    const path = `${WORK_DIR}/cache/${id}`;
    const dir = resolve(cache.workspace, path);
    const entry = { path, keyPrefix: `dbt-ts-state-${id}-`, copy: directoryStore(dir), savedAt: 0 };
    rmSync(dir, { recursive: true, force: true });
    makeStateFolder(dir);
    if ((await cache.restore(path, entry.keyPrefix)) === "failed") {
      fail(`Cannot read the state in ${DESCRIPTION}.`, FIX);
    }
    entries.set(name, entry);
    return entry;
  }

  return {
    description: DESCRIPTION,
    read: (name) => inTurn(async () => (await restored(name)).copy.read(DOCUMENT)),
    update: (name, change) =>
      inTurn(async () => {
        const entry = await restored(name);
        const { path, keyPrefix, copy } = entry;
        const current = await copy.read(DOCUMENT);
        const next = change(current);
        if (next === current) return;
        await copy.update(DOCUMENT, () => next);
        // A cache server may tell the newest entry by whole seconds.
        await sleep(Math.max(0, entry.savedAt + pauseMs - Date.now()));
        const saved = await cache.save(path, `${keyPrefix}${randomUUID()}`);
        entry.savedAt = Date.now();
        if (saved) return;
        await copy.update(DOCUMENT, () => current);
        fail(`Cannot write the state to ${DESCRIPTION}.`, run?.event === "workflow_run" ? READ_ONLY_FIX : FIX);
      }),
  };
}
