import { realpathSync } from "node:fs";
import { getExecOutput } from "@actions/exec";
import which from "which";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";

/** A git work tree. Nothing here changes its files, index or branches. */
export interface Repository {
  readonly root: string;
  readonly env: Env;
}

export async function openRepository(dir: string, env: Env): Promise<Repository> {
  if (which.sync("git", { path: env.PATH, nothrow: true }) === null) {
    fail("A review needs git, and there is none on PATH.", "Install git.");
  }
  const { exitCode, stdout, stderr } = await runGit({ root: dir, env }, ["rev-parse", "--show-toplevel"]);
  if (exitCode === 0) return { root: realpathSync(stdout.trimEnd()), env };
  return fail(
    `A review compares two commits, and git finds no repository at ${dir}: ${stderr.trim()}`,
    "Run it in a clone. In a workflow, use actions/checkout first.",
  );
}

/** git's output. A failure is a `DiagnosticError`. */
export async function git(repository: Repository, args: readonly string[], env: Env = {}): Promise<string> {
  const { exitCode, stdout, stderr } = await runGit({ ...repository, env: { ...repository.env, ...env } }, args);
  return exitCode === 0 ? stdout : fail(`git ${args[0]} failed in ${repository.root}: ${stderr.trim()}`);
}

/** git's one-line answer, or undefined where it has none. */
export async function askGit(repository: Repository, args: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await runGit(repository, args);
  return exitCode === 0 ? stdout.trim() : undefined;
}

export function findCommit(repository: Repository, ref: string): Promise<string | undefined> {
  return askGit(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}

function runGit({ root, env }: Repository, args: readonly string[]): ReturnType<typeof getExecOutput> {
  return getExecOutput("git", [...args], {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: "0" } as Record<string, string>,
    silent: true,
    ignoreReturnCode: true,
  });
}
