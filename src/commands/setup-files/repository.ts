import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { openRepository, runGit } from "../../git/git.ts";
import { defaultBranchOf } from "../../git/remotes.ts";
import type { Env } from "../../project/project.ts";

export interface Repository {
  readonly root: string;
  readonly defaultBranch: string;
  /** Whether a runner's checkout can have this file: it is inside, and git does not ignore it. */
  holds(file: string): Promise<boolean>;
  isBranchName(name: string): Promise<boolean>;
}

const ON_GITHUB = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?(?=[/#"\s]|$)/;

export async function findRepository(dir: string, env: Env): Promise<Repository> {
  const repository = await openRepository(dir, env, "Workflows go into a repository", "Run git init at the top of it.");
  const exitCodeOf = async (...args: string[]): Promise<number> => (await runGit(repository, args)).exitCode;
  return {
    root: repository.root,
    defaultBranch: await defaultBranchOf(repository),
    // check-ignore gives 0 for an ignored file, and 128 for one outside.
    holds: async (file) => (await exitCodeOf("check-ignore", "--quiet", file)) === 1,
    isBranchName: async (name) =>
      !name.startsWith("-") && (await exitCodeOf("check-ref-format", `refs/heads/${name}`)) === 0,
  };
}

/** `OWNER/NAME` of the repository that this copy of dbt-ts came from: a release, an install from git, or a clone. */
export function ownRepository(): string | undefined {
  const read = (path: string): string => {
    const file = new URL(path, import.meta.url);
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  };
  // Paths start in dist/, where this code runs.
  const clues = [
    JSON.stringify(JSON.parse(read("../package.json") || "{}").repository),
    JSON.parse(read("../../.package-lock.json") || "{}").packages?.["node_modules/dbt-ts"]?.resolved,
    read("../.git/config"),
  ];
  return clues.map((clue: string | undefined) => clue?.match(ON_GITHUB)?.[1]).find(Boolean);
}

/** `dir`, and each folder above it as far as `root`. */
export function foldersUp(dir: string, root: string): string[] {
  return dir === root || dirname(dir) === dir ? [dir] : [dir, ...foldersUp(dirname(dir), root)];
}
