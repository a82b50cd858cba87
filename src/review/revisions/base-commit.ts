import { fail } from "../../diagnostics/diagnostic.ts";
import { nearestName } from "../../diagnostics/wording.ts";
import { askGit, findCommit, git, type Repository } from "../../git/git.ts";
import type { GitHubContext } from "../../github/context.ts";

/** Where the work left `ref`, as a pull request sees it, so that what `ref` gained since is no change. */
export async function baseFromRef(repository: Repository, ref: string): Promise<string> {
  const commit = await findCommit(repository, ref);
  if (commit !== undefined) {
    const shared = await askGit(repository, ["merge-base", commit, "HEAD"]);
    if (shared !== undefined || !(await isShallow(repository))) return shared ?? commit;
    fail(
      `This clone is too shallow to show where the work left "${ref}".`,
      "Run git fetch --unshallow. In a workflow, give actions/checkout fetch-depth: 0.",
    );
  }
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
export async function baseFromRun(repository: Repository, { run }: GitHubContext): Promise<string | undefined> {
  if (run?.mergeGroup) return fetched(repository, run.mergeGroup.baseSha);
  if (!run?.pullRequest) return undefined;
  // The event's own base.sha can be older than the merge that is checked out.
  const isAtHead = (await findCommit(repository, "HEAD")) === run.pullRequest.headSha;
  const [first, second] = await parentsOf(repository, "HEAD");
  if (!isAtHead && first !== undefined && second !== undefined) return fetched(repository, first);

  // The workflow checked out the branch itself, and only the history tells where that began.
  await fetchFromOrigin(repository, run.sha, "--unshallow");
  return baseFromRef(repository, `${run.sha}^1`);
}

/** A shallow commit has no parents for `rev-parse`, but still names them. */
async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ""] = (await git(repository, ["cat-file", "commit", commit])).split("\n\n");
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

async function fetched(repository: Repository, commit: string): Promise<string> {
  if ((await findCommit(repository, commit)) === undefined) await fetchFromOrigin(repository, commit, "--depth=1");
  return commit;
}

async function fetchFromOrigin(repository: Repository, commit: string, depthWhenShallow: string): Promise<void> {
  const depth = (await isShallow(repository)) ? [depthWhenShallow] : [];
  await git(repository, ["fetch", "--no-tags", "--no-recurse-submodules", ...depth, "origin", commit]);
}

async function isShallow(repository: Repository): Promise<boolean> {
  return (await askGit(repository, ["rev-parse", "--is-shallow-repository"])) === "true";
}
