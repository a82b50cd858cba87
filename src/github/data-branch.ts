import { randomUUID } from "node:crypto";
import { fail } from "../diagnostics/diagnostic.ts";
import { hasStatus, type Purpose, unlessNotFound, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";
import type { Octokit } from "./octokit.ts";

export interface BranchFile {
  readonly text: string;
  readonly sha: string;
}

/** Text files on an orphan branch, which the first write creates. */
export interface DataBranch {
  read(path: string): Promise<BranchFile | undefined>;
  /** Writes `text`, or removes the file. False, with nothing written, where the file is no longer `expected`. */
  swap(path: string, expected: BranchFile | undefined, text: string | undefined): Promise<boolean>;
  /** Replaces a longer history with one commit, unless someone writes meanwhile, or began the branch. Never fails. */
  squashBeyond(mostCommits: number): Promise<void>;
}

// REST can force a ref, but only GraphQL can do so on condition that it has not moved.
const MOVE_REF = `mutation ($repositoryId: ID!, $refUpdates: [RefUpdate!]!) {
  updateRefs(input: { repositoryId: $repositoryId, refUpdates: $refUpdates }) { clientMutationId }
}`;
const README = "README.md";
const RULE_VIOLATION = /rule violation|protected branch|pull request|status check|restricted/i;

/** The contents API needs one request for a write where git data needs three, which counts against rate limits. */
export function dataBranch(github: GitHubContext, branch: string, readme: string): DataBranch {
  const repository = { owner: github.owner, repo: github.repo };
  const ref = `refs/heads/${branch}`;
  const where = `the branch ${branch} of ${github.owner}/${github.repo}`;
  const reading: Purpose = { goal: `read ${where}`, permission: "contents: read" };
  const writing: Purpose = {
    goal: `write to ${where}`,
    permission: "contents: write",
    otherwise: "Or use the cache as the state store, which needs no permission.",
  };
  let repositoryId: string | undefined;
  let wasSeen = false;

  async function identifyRepository(octokit: Octokit): Promise<string> {
    repositoryId ??= (await octokit.rest.repos.get(repository)).data.node_id;
    return repositoryId;
  }

  async function read(octokit: Octokit, path: string): Promise<BranchFile | undefined> {
    const reply = await unlessNotFound(octokit.rest.repos.getContent({ ...repository, path, ref }));
    if (!reply) {
      // A repository that the token cannot see gives 404 too, and must not pass for an empty branch.
      await identifyRepository(octokit);
      return undefined;
    }
    const file = reply.data;
    if (Array.isArray(file) || file.type !== "file") {
      return fail(`${path} on ${where} is not a file.`, "Remove it from the branch.");
    }
    // A file of more than 1 MB comes without its content.
    const { content } =
      file.encoding === "base64" ? file : (await octokit.rest.git.getBlob({ ...repository, file_sha: file.sha })).data;
    return { text: Buffer.from(content, "base64").toString("utf8"), sha: file.sha };
  }

  async function createIfMissing(octokit: Octokit): Promise<void> {
    const { git } = octokit.rest;
    const find = (): Promise<unknown> => unlessNotFound(git.getRef({ ...repository, ref: `heads/${branch}` }));
    if (await find()) return;
    const entry = { path: README, mode: "100644", type: "blob", content: readme } as const;
    const tree = await git.createTree({ ...repository, tree: [entry] });
    const root = await commitRoot(octokit, tree.data.sha);
    try {
      await git.createRef({ ...repository, ref, sha: root });
    } catch (cause) {
      const lostRace = hasStatus(cause, 409, 422) && (await find());
      if (!lostRace) throw cause;
    }
  }

  async function commitRoot(octokit: Octokit, tree: string): Promise<string> {
    const message = "Start the history [skip ci]";
    return (await octokit.rest.git.createCommit({ ...repository, message, tree, parents: [] })).data.sha;
  }

  async function swap(
    octokit: Octokit,
    path: string,
    expected: BranchFile | undefined,
    text: string | undefined,
  ): Promise<boolean> {
    const { repos } = octokit.rest;
    const writeId = randomUUID();
    const commit = { ...repository, branch, path, message: `Update ${path} [skip ci]\n\nWrite-Id: ${writeId}` };
    const isAssumed = wasSeen && !expected;
    if (!wasSeen && !expected) await createIfMissing(octokit);
    wasSeen = true;
    try {
      if (text !== undefined) {
        const content = Buffer.from(text).toString("base64");
        await repos.createOrUpdateFileContents({ ...commit, content, sha: expected?.sha });
      } else if (expected) {
        await repos.deleteFile({ ...commit, sha: expected.sha });
      }
      return true;
    } catch (cause) {
      if (!hasStatus(cause, 404, 409, 422) || RULE_VIOLATION.test(cause.message)) throw cause;
      // Someone may have deleted the branch since, and the next try looks.
      wasSeen = false;
      if (cause.status === 404 && isAssumed) return false;
      // GitHub hides a missing permission behind 404. It means a race only if there was a file to lose.
      if (cause.status === 404 && (await read(octokit, path))?.sha === expected?.sha) throw cause;
      // A write whose reply got lost is sent again, and then collides with itself.
      const recent = await unlessNotFound(repos.listCommits({ ...repository, sha: ref, path, per_page: 20 }));
      return recent?.data.some(({ commit }) => commit.message.includes(writeId)) ?? false;
    }
  }

  async function squashBeyond(octokit: Octokit, mostCommits: number): Promise<void> {
    const nthCommit = async (page: number): Promise<{ sha: string; commit: { tree: { sha: string } } } | undefined> =>
      (await octokit.rest.repos.listCommits({ ...repository, sha: ref, per_page: 1, page })).data[0];
    const tip = (await nthCommit(mostCommits + 1)) && (await nthCommit(1));
    // A branch of this name that someone else began has a history that is not ours to drop.
    if (!tip || (await read(octokit, README))?.text !== readme) return;
    const afterOid = await commitRoot(octokit, tip.commit.tree.sha);
    await octokit.graphql(MOVE_REF, {
      repositoryId: await identifyRepository(octokit),
      refUpdates: [{ name: ref, beforeOid: tip.sha, afterOid, force: true }],
    });
  }

  return {
    read: (path) => withGitHub(github, reading, (octokit) => read(octokit, path)),
    swap: (path, expected, text) =>
      withGitHub(github, writing, (octokit) =>
        swap(octokit, path, expected, text).catch((cause: unknown) => {
          if (!hasStatus(cause, 409, 422) || !RULE_VIOLATION.test(cause.message)) throw cause;
          return fail(
            `Cannot write to ${where}: a rule of the repository forbids it (${cause.message.trim()}).`,
            `Exclude ${branch} from the ruleset or branch protection. ${writing.otherwise}`,
          );
        }),
      ),
    squashBeyond: (mostCommits) =>
      withGitHub(github, writing, (octokit) => squashBeyond(octokit, mostCommits)).catch((cause: Error) =>
        github.notify?.(`The history of ${where} was not shortened this time. ${cause.message}`),
      ),
  };
}
