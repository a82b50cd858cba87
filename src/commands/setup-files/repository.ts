import { existsSync, readFileSync } from "node:fs";
import { getExecOutput } from "@actions/exec";
import { fail } from "../../diagnostics/diagnostic.ts";
import type { Env } from "../../project/project.ts";

export interface Repository {
  readonly root: string;
  readonly defaultBranch: string;
  /** Whether a runner's checkout can have this file: it is inside, and git does not ignore it. */
  holds(file: string): Promise<boolean>;
}

const ON_GITHUB = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?(?=[/#"\s]|$)/;

export async function findRepository(dir: string, env: Env): Promise<Repository> {
  async function git(...args: string[]): Promise<{ exitCode: number; line: string }> {
    const options = { cwd: dir, env: env as Record<string, string>, silent: true, ignoreReturnCode: true };
    const { exitCode, stdout } = await getExecOutput("git", args, options).catch((cause: Error) =>
      fail(`Could not run git: ${cause.message}`, "Install git, and put it on PATH."),
    );
    return { exitCode, line: stdout.split("\n")[0]?.trim() ?? "" };
  }

  const { line: root } = await git("rev-parse", "--show-toplevel");
  if (root === "") {
    fail(`${dir} is not in a git repository, so workflows have no place to go.`, "Run git init at the top of it.");
  }
  const defaultBranch =
    (await git("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")).line.replace("refs/remotes/origin/", "") ||
    (await git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master")).line ||
    (await git("branch", "--show-current")).line ||
    "main";
  // check-ignore gives 0 for an ignored file, and 128 for one outside.
  return { root, defaultBranch, holds: async (file) => (await git("check-ignore", "--quiet", file)).exitCode === 1 };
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
