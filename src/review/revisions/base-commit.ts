import { fail } from "../../diagnostics/diagnostic.ts";
import { nearestName } from "../../diagnostics/wording.ts";
import { askGit, findCommit, git, type Repository } from "../../git/git.ts";
import type { GitHubContext } from "../../github/context.ts";

/** Where the work left `ref`, as a pull request sees it, so that what `ref` gained since is no change. */
export async function baseFromRef(repository: Repository, ref: string): Promise<string> {
  const commit = await findCommit(repository, ref);
  if (commit !== undefined) return (await askGit(repository, ["merge-base", commit, "HEAD"])) ?? commit;
  const known = (await git(repository, ["for-each-ref", "--format=%(refname:short)"])).split("\n").filter(Boolean);
  const meant = known.find((name) => name.endsWith(`/${ref}`)) ?? nearestName(ref, known);
  return fail(
    `The base "${ref}" is not a branch, tag or commit of this repository.`,
    meant === undefined
      ? "Check the name, or fetch it first. A shallow clone has no older commits."
      : `Did you mean "${meant}"?`,
  );
}

/** The base of a workflow run, fetched where the checkout is shallow. Undefined for an event that has none. */
export async function baseFromRun(repository: Repository, github: GitHubContext): Promise<string | undefined> {
  const { run } = github;
  if (run?.mergeGroup) return fetched(repository, github, run.mergeGroup.baseSha);
  if (!run?.pullRequest) return undefined;
  // The event's own base.sha can be older than the merge that is checked out.
  const isAtHead = (await findCommit(repository, "HEAD")) === run.pullRequest.headSha;
  const [first, second] = await parentsOf(repository, "HEAD");
  if (!isAtHead && first !== undefined && second !== undefined) return fetched(repository, github, first);

  // The workflow checked out the branch itself, and only the history tells where that began.
  await fetchFromOrigin(repository, github, run.sha, "--unshallow");
  return baseFromRef(repository, `${run.sha}^1`);
}

/** A shallow commit has no parents for `rev-parse`, but still names them. */
async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ""] = (await git(repository, ["cat-file", "commit", commit])).split("\n\n");
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

async function fetched(repository: Repository, github: GitHubContext, commit: string): Promise<string> {
  if ((await findCommit(repository, commit)) === undefined)
    await fetchFromOrigin(repository, github, commit, "--depth=1");
  return commit;
}

async function fetchFromOrigin(
  repository: Repository,
  { serverUrl, token }: GitHubContext,
  commit: string,
  depthWhenShallow: string,
): Promise<void> {
  const isShallow = (await askGit(repository, ["rev-parse", "--is-shallow-repository"])) === "true";
  // In the environment the token is on no command line and no disk. The empty value drops a header that checkout left.
  const headers = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  const first = Number(repository.env.GIT_CONFIG_COUNT ?? 0);
  const config = headers.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${new URL(serverUrl).origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  const env = { ...Object.fromEntries(config), GIT_CONFIG_COUNT: String(first + headers.length) };
  const depth = isShallow ? [depthWhenShallow] : [];
  await git(repository, ["fetch", "--no-tags", "--no-recurse-submodules", ...depth, "origin", commit], env);
}
