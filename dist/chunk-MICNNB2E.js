import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  getExecOutput
} from "./chunk-KS7E6U5D.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/git/git.ts
import { realpathSync } from "node:fs";
async function openRepository(dir, env, need, fix) {
  const { exitCode, stdout, stderr } = await runGit({ root: dir, env }, ["rev-parse", "--show-toplevel"]);
  if (exitCode === 0) return { root: realpathSync(stdout.trimEnd()), env };
  return fail(`${need}, and git finds no repository at ${dir}: ${stderr.trim()}`, fix);
}
async function git(repository, args, env = {}) {
  const { exitCode, stdout, stderr } = await runGit({ ...repository, env: { ...repository.env, ...env } }, args);
  return exitCode === 0 ? stdout : fail(`git ${args[0]} failed in ${repository.root}: ${stderr.trim()}`);
}
async function askGit(repository, args) {
  const { exitCode, stdout } = await runGit(repository, args);
  return exitCode === 0 ? stdout.trim() : void 0;
}
function findCommit(repository, ref) {
  return askGit(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}
function runGit({ root, env }, args) {
  return getExecOutput("git", [...args], {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: "0" },
    silent: true,
    ignoreReturnCode: true
  }).catch((cause) => fail(`Could not run git: ${cause.message}`, "Install git, and put it on PATH."));
}
function withToken({ root, env }, serverUrl, token) {
  const headers = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const config = headers.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${new URL(serverUrl).origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { root, env: { ...env, ...Object.fromEntries(config), GIT_CONFIG_COUNT: String(first + headers.length) } };
}
function outsideHook(env) {
  const tying = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !tying.test(name)));
}

export {
  openRepository,
  git,
  askGit,
  findCommit,
  runGit,
  withToken,
  outsideHook
};
