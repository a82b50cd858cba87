import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { askGit, findCommit, git, type Repository } from "../../git/git.ts";

/** Writes a commit's files to `to`, with those of its submodules. Gives the paths of the submodules that it cannot get. */
export async function exportCommit(repository: Repository, commit: string, to: string): Promise<string[]> {
  mkdirSync(to, { recursive: true });
  const env = { GIT_INDEX_FILE: join(makeScratchDir("index"), "index"), GIT_WORK_TREE: to };
  // Unlike checkout-index, this fetches all that a partial clone lacks in one request.
  await git(repository, ["read-tree", "--reset", "-u", "--no-sparse-checkout", "--no-recurse-submodules", commit], env);
  const missing: string[] = [];
  for (const [path, pinned] of await submodulesOf(repository, commit)) {
    missing.push(...(await exportSubmodule(repository, path, pinned, to)));
  }
  return missing;
}

/** The commit that each submodule is pinned to, by its path: in `commit`, or else in the index. */
export async function submodulesOf(repository: Repository, commit?: string): Promise<Map<string, string>> {
  const listing = await git(repository, commit ? ["ls-tree", "-r", "-z", commit] : ["ls-files", "--stage", "-z"]);
  const entries = listing.split("\0").map((entry) => entry.match(/^160000 (?:commit )?(\w+)(?: \d)?\t(.*)$/s));
  return new Map(entries.flatMap((match) => (match ? [[match[2] ?? "", match[1] ?? ""]] : [])));
}

/** `to` holds the files of the repository that has the submodule. */
export async function exportSubmodule(
  repository: Repository,
  path: string,
  pinned: string,
  to: string,
): Promise<string[]> {
  const submodule = await findSubmodule(repository, path, join(to, ".gitmodules"));
  if (submodule === undefined) return [path];
  if (!(await findCommit(submodule, pinned))) await askGit(submodule, ["fetch", "--no-tags", "origin", pinned]);
  if (!(await findCommit(submodule, pinned))) return [path];
  return (await exportCommit(submodule, pinned, join(to, path))).map((inner) => `${path}/${inner}`);
}

/** git keeps the commits of a submodule that has left the working tree, under the name that .gitmodules gave it. */
async function findSubmodule(repository: Repository, path: string, list: string): Promise<Repository | undefined> {
  const root = join(repository.root, path);
  if (existsSync(join(root, ".git"))) return { ...repository, root };
  const paths = await askGit(repository, ["config", "-z", "--file", list, "--get-regexp", "^submodule\\..*\\.path$"]);
  const entry = paths?.split("\0").find((each) => each.endsWith(`.path\n${path}`));
  const name = entry?.slice("submodule.".length, entry.indexOf(".path\n"));
  if (name === undefined) return undefined;
  const kept = resolve(repository.root, (await git(repository, ["rev-parse", "--git-path", `modules/${name}`])).trim());
  if (!existsSync(join(kept, "HEAD"))) return undefined;
  return { root: kept, env: { ...repository.env, GIT_DIR: kept, GIT_WORK_TREE: makeScratchDir("empty") } };
}
