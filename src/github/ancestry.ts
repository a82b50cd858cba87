import { unlessNotFound, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";

/** Whether `later`, a commit or a branch, descends from `commit` and is not the same. False if GitHub lacks either. */
export function isAncestor(github: GitHubContext, commit: string, later: string): Promise<boolean> {
  const { owner, repo } = github;
  const purpose = { goal: `compare ${commit} with ${later}`, permission: "contents: read" };
  return withGitHub(github, purpose, async (octokit) => {
    const request = { owner, repo, basehead: `${later}...${commit}`, per_page: 1 };
    return (await unlessNotFound(octokit.rest.repos.compareCommitsWithBasehead(request)))?.data.status === "behind";
  });
}

export function hasBranch(github: GitHubContext, branch: string): Promise<boolean> {
  const { owner, repo } = github;
  const purpose = { goal: `look for the branch ${branch}`, permission: "contents: read" };
  return withGitHub(github, purpose, async ({ rest }) =>
    Boolean(await unlessNotFound(rest.git.getRef({ owner, repo, ref: `heads/${branch}` }))),
  );
}
