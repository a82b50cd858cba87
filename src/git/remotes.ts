import { askGit, findCommit, type Repository } from "./git.ts";

/** The name of the branch that GitHub would call the default, as far as a clone can tell. */
export async function defaultBranchOf(repository: Repository): Promise<string> {
  const firstLine = async (...args: string[]): Promise<string> =>
    (await askGit(repository, args))?.split("\n")[0] ?? "";
  return (
    (await firstLine("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")).replace("refs/remotes/origin/", "") ||
    (await firstLine("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master")) ||
    (await firstLine("branch", "--show-current")) ||
    "main"
  );
}

/** In a fork, `upstream` is the repository that deploys, and `origin` has at most an old copy of its branches. */
export async function remotesOf(repository: Repository): Promise<string[]> {
  const names = (await askGit(repository, ["remote"]))?.split("\n").filter(Boolean) ?? [];
  const usual = ["upstream", "origin"].filter((name) => names.includes(name));
  return usual.length > 0 ? usual : names;
}

/** With git's own login. A remote that is out of reach leaves what the last fetch got. */
export async function fetchBranch(repository: Repository, branch: string): Promise<void> {
  for (const remote of await remotesOf(repository)) {
    await fetch(repository, remote, `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
  }
}

/** The branch's newest commit as last fetched, or else that of the local branch. */
export async function tipOf(repository: Repository, branch: string): Promise<string | undefined> {
  const remote = (await remotesOf(repository)).map((name) => `refs/remotes/${name}/${branch}`);
  for (const ref of [...remote, `refs/heads/${branch}`]) {
    const commit = await findCommit(repository, ref);
    if (commit !== undefined) return commit;
  }
  return undefined;
}

/** False where neither the clone nor a remote has it. */
export async function fetchCommit(repository: Repository, commit: string): Promise<boolean> {
  const isHere = async (): Promise<boolean> => (await findCommit(repository, commit)) !== undefined;
  for (const remote of await remotesOf(repository)) {
    if (!(await isHere())) await fetch(repository, remote, commit);
  }
  return isHere();
}

async function fetch(repository: Repository, remote: string, what: string): Promise<void> {
  await askGit(repository, ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", remote, what]);
}
