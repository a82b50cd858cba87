import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "../diagnostics/diagnostic.ts";
import type { GitHubContext } from "../github/context.ts";
import { dataBranch } from "../github/data-branch.ts";
import { STATE_BRANCH, type StateStore } from "./store.ts";

/** It also marks the branch as ours, so it must not change. */
const README = `# ${STATE_BRANCH}

dbt-ts keeps here what it last built and when each schedule last ran: hashes, names, statuses and times.
Do not merge this branch. If you delete it, the next run builds everything once.
`;
const MOST_COMMITS = 200;
const MOST_ATTEMPTS = 12;

/** One file per document on an orphan branch. Each write names the version that it replaces. */
export function branchStore(github: GitHubContext): StateStore {
  const branch = dataBranch(github, STATE_BRANCH, README);
  const description = `the branch ${STATE_BRANCH}`;
  let trimmed = false;

  return {
    description,
    read: async (name) => (await branch.read(name))?.text,
    async update(name: string, change: (current: string | undefined) => string | undefined): Promise<void> {
      for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
        const current = await branch.read(name);
        const next = change(current?.text);
        if (next === current?.text) return;
        if (await branch.swap(name, current, next)) {
          if (trimmed) return;
          trimmed = true;
          return branch.squashBeyond(MOST_COMMITS);
        }
        await sleep(Math.random() * github.pauseMs * attempt);
      }
      fail(
        `Cannot write ${name} to ${description}: another writer got in first ${MOST_ATTEMPTS} times.`,
        "Run again. If it goes on, put the workflows that write this state in one concurrency group.",
      );
    },
  };
}
