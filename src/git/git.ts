import { realpathSync } from "node:fs";
import { getExecOutput } from "@actions/exec";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";

/** Where git runs: the top of a work tree, or any folder in it. */
export interface Repository {
  readonly root: string;
  readonly env: Env;
}

/** The work tree that holds `dir`. `need` says why there must be one, as in "A review compares two commits". */
export async function openRepository(dir: string, env: Env, need: string, fix: string): Promise<Repository> {
  const { exitCode, stdout, stderr } = await runGit({ root: dir, env }, ["rev-parse", "--show-toplevel"]);
  if (exitCode === 0) return { root: realpathSync(stdout.trimEnd()), env };
  return fail(`${need}, and git finds no repository at ${dir}: ${stderr.trim()}`, fix);
}

/** git's output. A failure is a `DiagnosticError`. */
export async function git(repository: Repository, args: readonly string[], env: Env = {}): Promise<string> {
  const { exitCode, stdout, stderr } = await runGit({ ...repository, env: { ...repository.env, ...env } }, args);
  return exitCode === 0 ? stdout : fail(`git ${args[0]} failed in ${repository.root}: ${stderr.trim()}`);
}

/** git's trimmed answer, or undefined where it has none. */
export async function askGit(repository: Repository, args: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await runGit(repository, args);
  return exitCode === 0 ? stdout.trim() : undefined;
}

export function findCommit(repository: Repository, ref: string): Promise<string | undefined> {
  return askGit(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}

/** For a command whose exit code is its answer. Throws only where git cannot be started. */
export function runGit({ root, env }: Repository, args: readonly string[]): ReturnType<typeof getExecOutput> {
  return getExecOutput("git", [...args], {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: "0" } as Record<string, string>,
    silent: true,
    ignoreReturnCode: true,
  }).catch((cause: Error) => fail(`Could not run git: ${cause.message}`, "Install git, and put it on PATH."));
}
