import { unlessNotFound, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";

/** False where GitHub knows no such pull request. */
export function isClosed(github: GitHubContext, number: number): Promise<boolean> {
  const { owner, repo } = github;
  const purpose = { goal: `read pull request ${number}`, permission: "pull-requests: read" };
  return withGitHub(github, purpose, async (octokit) => {
    const reply = await unlessNotFound(octokit.rest.pulls.get({ owner, repo, pull_number: number }));
    return reply?.data.state === "closed";
  });
}
