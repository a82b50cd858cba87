import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  STATE_BRANCH
} from "./chunk-73ENRTYY.js";
import {
  hasStatus,
  unlessNotFound,
  withGitHub
} from "./chunk-UXQXRUZO.js";
import {
  directoryStore,
  makeStateFolder
} from "./chunk-UOZFOAJG.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  shortHash
} from "./chunk-3QBDPAST.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/state/branch-store.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/data-branch.ts
import { randomUUID } from "node:crypto";
var MOVE_REF = `mutation ($repositoryId: ID!, $refUpdates: [RefUpdate!]!) {
  updateRefs(input: { repositoryId: $repositoryId, refUpdates: $refUpdates }) { clientMutationId }
}`;
var README = "README.md";
var RULE_VIOLATION = /rule violation|protected branch|pull request|status check|restricted/i;
function dataBranch(github, branch, readme) {
  const repository = { owner: github.owner, repo: github.repo };
  const ref = `refs/heads/${branch}`;
  const where = `the branch ${branch} of ${github.owner}/${github.repo}`;
  const reading = { goal: `read ${where}`, permission: "contents: read" };
  const writing = {
    goal: `write to ${where}`,
    permission: "contents: write",
    otherwise: "Or use the cache as the state store, which needs no permission."
  };
  let repositoryId;
  let wasSeen = false;
  async function identifyRepository(octokit) {
    repositoryId ??= (await octokit.rest.repos.get(repository)).data.node_id;
    return repositoryId;
  }
  async function read(octokit, path) {
    const reply = await unlessNotFound(octokit.rest.repos.getContent({ ...repository, path, ref }));
    if (!reply) {
      await identifyRepository(octokit);
      return void 0;
    }
    const file = reply.data;
    if (Array.isArray(file) || file.type !== "file") {
      return fail(`${path} on ${where} is not a file.`, "Remove it from the branch.");
    }
    const { content } = file.encoding === "base64" ? file : (await octokit.rest.git.getBlob({ ...repository, file_sha: file.sha })).data;
    return { text: Buffer.from(content, "base64").toString("utf8"), sha: file.sha };
  }
  async function createIfMissing(octokit) {
    const { git } = octokit.rest;
    const find = () => unlessNotFound(git.getRef({ ...repository, ref: `heads/${branch}` }));
    if (await find()) return;
    const entry = { path: README, mode: "100644", type: "blob", content: readme };
    const tree = await git.createTree({ ...repository, tree: [entry] });
    const root = await commitRoot(octokit, tree.data.sha);
    try {
      await git.createRef({ ...repository, ref, sha: root });
    } catch (cause) {
      const lostRace = hasStatus(cause, 409, 422) && await find();
      if (!lostRace) throw cause;
    }
  }
  async function commitRoot(octokit, tree) {
    const message = "Start the history [skip ci]";
    return (await octokit.rest.git.createCommit({ ...repository, message, tree, parents: [] })).data.sha;
  }
  async function swap(octokit, path, expected, text) {
    const { repos } = octokit.rest;
    const writeId = randomUUID();
    const commit = { ...repository, branch, path, message: `Update ${path} [skip ci]

Write-Id: ${writeId}` };
    const isAssumed = wasSeen && !expected;
    if (!wasSeen && !expected) await createIfMissing(octokit);
    wasSeen = true;
    try {
      if (text !== void 0) {
        const content = Buffer.from(text).toString("base64");
        await repos.createOrUpdateFileContents({ ...commit, content, sha: expected?.sha });
      } else if (expected) {
        await repos.deleteFile({ ...commit, sha: expected.sha });
      }
      return true;
    } catch (cause) {
      if (!hasStatus(cause, 404, 409, 422) || RULE_VIOLATION.test(cause.message)) throw cause;
      wasSeen = false;
      if (cause.status === 404 && isAssumed) return false;
      if (cause.status === 404 && (await read(octokit, path))?.sha === expected?.sha) throw cause;
      const recent = await unlessNotFound(repos.listCommits({ ...repository, sha: ref, path, per_page: 20 }));
      return recent?.data.some(({ commit: commit2 }) => commit2.message.includes(writeId)) ?? false;
    }
  }
  async function squashBeyond(octokit, mostCommits) {
    const nthCommit = async (page) => (await octokit.rest.repos.listCommits({ ...repository, sha: ref, per_page: 1, page })).data[0];
    const tip = await nthCommit(mostCommits + 1) && await nthCommit(1);
    if (!tip || (await read(octokit, README))?.text !== readme) return;
    const afterOid = await commitRoot(octokit, tip.commit.tree.sha);
    await octokit.graphql(MOVE_REF, {
      repositoryId: await identifyRepository(octokit),
      refUpdates: [{ name: ref, beforeOid: tip.sha, afterOid, force: true }]
    });
  }
  return {
    read: (path) => withGitHub(github, reading, (octokit) => read(octokit, path)),
    swap: (path, expected, text) => withGitHub(
      github,
      writing,
      (octokit) => swap(octokit, path, expected, text).catch((cause) => {
        if (!hasStatus(cause, 409, 422) || !RULE_VIOLATION.test(cause.message)) throw cause;
        return fail(
          `Cannot write to ${where}: a rule of the repository forbids it (${cause.message.trim()}).`,
          `Exclude ${branch} from the ruleset or branch protection. ${writing.otherwise}`
        );
      })
    ),
    squashBeyond: (mostCommits) => withGitHub(github, writing, (octokit) => squashBeyond(octokit, mostCommits)).catch(
      (cause) => github.notify?.(`The history of ${where} was not shortened this time. ${cause.message}`)
    )
  };
}

// src/state/branch-store.ts
var README2 = `# ${STATE_BRANCH}

dbt-ts keeps here what it last built and when each schedule last ran: hashes, names, statuses and times.
Do not merge this branch. If you delete it, the next run builds everything once.
`;
var MOST_COMMITS = 200;
var MOST_ATTEMPTS = 12;
function branchStore(github) {
  const branch = dataBranch(github, STATE_BRANCH, README2);
  const description = `the branch ${STATE_BRANCH}`;
  let trimmed = false;
  return {
    description,
    read: async (name) => (await branch.read(name))?.text,
    async update(name, change) {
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
        "Run again. If it goes on, put the workflows that write this state in one concurrency group."
      );
    }
  };
}

// src/state/cache-store.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";
var DESCRIPTION = "the Actions cache";
var DOCUMENT = "document";
var FIX = "Run again, or set state-store to branch. The cache's own message is in the log above.";
var READ_ONLY_FIX = "Under workflow_run GitHub makes the cache read-only. Set state-store to branch, or have the other workflow call this one as a job.";
function cacheStore(cache, { pauseMs, run }) {
  const entries = /* @__PURE__ */ new Map();
  let queue = Promise.resolve();
  function inTurn(work) {
    const result = queue.then(work, work);
    queue = result;
    return result;
  }
  async function restored(name) {
    const known = entries.get(name);
    if (known) return known;
    const id = shortHash(name, 24);
    const path = `${WORK_DIR}/cache/${id}`;
    const dir = resolve(cache.workspace, path);
    const entry = { path, keyPrefix: `dbt-ts-state-${id}-`, copy: directoryStore(dir), savedAt: 0 };
    rmSync(dir, { recursive: true, force: true });
    makeStateFolder(dir);
    if (await cache.restore(path, entry.keyPrefix) === "failed") {
      fail(`Cannot read the state in ${DESCRIPTION}.`, FIX);
    }
    entries.set(name, entry);
    return entry;
  }
  return {
    description: DESCRIPTION,
    read: (name) => inTurn(async () => (await restored(name)).copy.read(DOCUMENT)),
    update: (name, change) => inTurn(async () => {
      const entry = await restored(name);
      const { path, keyPrefix, copy } = entry;
      const current = await copy.read(DOCUMENT);
      const next = change(current);
      if (next === current) return;
      await copy.update(DOCUMENT, () => next);
      await sleep2(Math.max(0, entry.savedAt + pauseMs - Date.now()));
      const saved = await cache.save(path, `${keyPrefix}${randomUUID2()}`);
      entry.savedAt = Date.now();
      if (saved) return;
      await copy.update(DOCUMENT, () => current);
      fail(`Cannot write the state to ${DESCRIPTION}.`, run?.event === "workflow_run" ? READ_ONLY_FIX : FIX);
    })
  };
}

// src/state/open-store.ts
async function openStateStore(choice, github) {
  if (choice === "branch") {
    return branchStore(
      github ?? fail(
        "The branch state store needs a GitHub repository and a token.",
        "Set GITHUB_REPOSITORY to OWNER/NAME, and GITHUB_TOKEN to a token for that repository. Without --state-store, the state is a local folder."
      )
    );
  }
  if (choice === "cache") {
    if (!github?.cache) {
      fail(
        "The cache state store works only in the dbt-ts action, on a runner that has the Actions cache.",
        "Use branch or a directory as the state store."
      );
    }
    return cacheStore(github.cache, github);
  }
  return directoryStore(choice);
}
export {
  openStateStore
};
