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

/** The same repository, whose fetches from `serverUrl` carry the token. It is on no command line and no disk. */
export function withToken({ root, env }: Repository, serverUrl: string, token: string): Repository {
  // The empty value drops a header that actions/checkout left.
  const headers = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const config = headers.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${new URL(serverUrl).origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { root, env: { ...env, ...Object.fromEntries(config), GIT_CONFIG_COUNT: String(first + headers.length) } };
}

/** git gives its hooks variables that would tie every later git, dbt's too, to the hook's repository and index. */
export function outsideHook(env: Env): Env {
  const tying = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !tying.test(name)));
}
