// Real git histories for a review to compare.
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { pullRequestEvent } from "../support/action.ts";
import { git } from "../support/git.ts";
import { createProject, type Files, folder, tempDir } from "../support/project.ts";
import { dbtEnvironment, testEnv } from "../support/python.ts";

/** A repository whose branch `main` has one commit. Its dbt project is in `subfolder`, and `files` start at the root. */
export function createRepository(files: Files, subfolder = ".") {
  const repository = folder(tempDir());
  createProject({}, repository.path(subfolder));
  git(repository.dir, "init", "--quiet", "--initial-branch=main");
  function commit(changes: Files): string {
    repository.write(changes);
    git(repository.dir, "add", "--all");
    git(repository.dir, "commit", "--quiet", "--allow-empty", "--message=Change");
    return git(repository.dir, "rev-parse", "HEAD");
  }
  commit({ ".gitignore": "target/\nlogs/\ndbt_packages/\n*.duckdb\n.user.yml\n", ...files });
  return { ...repository, commit };
}

/** Branches off `main`, moves `main` on by `meanwhile`, and checks the merge out at depth 1, as actions/checkout does. */
export function checkOutPullRequest(repository, changes: Files, { meanwhile = {}, ...event } = {}) {
  const { dir, commit } = repository;
  git(dir, "checkout", "--quiet", "-B", "feature", "main");
  const headSha = commit(changes);
  git(dir, "checkout", "--quiet", "main");
  const baseSha = commit(meanwhile);
  git(dir, "checkout", "--quiet", "-B", "merge");
  git(dir, "merge", "--quiet", "--no-ff", "--no-edit", "feature");
  const sha = git(dir, "rev-parse", "HEAD");
  const workspace = tempDir();
  git(workspace, "clone", "--quiet", "--depth=1", "--branch=merge", `file://${dir}`, ".");
  git(dir, "checkout", "--quiet", "main");
  return { workspace, sha, headSha, baseSha, event: pullRequestEvent({ sha, headSha, ...event }) };
}

/** A PATH whose dbt notes each command that it is given. */
export async function watchDbt() {
  const bin = folder(tempDir());
  const real = (await dbtEnvironment()).program("dbt");
  bin.write({
    dbt: `#!/bin/sh\n[ "$2" = --config-dir ] || echo "$1" >> "${bin.path("commands")}"\nexec "${real}" "$@"\n`,
    commands: "",
  });
  chmodSync(bin.path("dbt"), 0o755);
  return { PATH: bin.dir + delimiter + testEnv.PATH, commands: () => bin.read("commands").split("\n").filter(Boolean) };
}

export type Repository = ReturnType<typeof createRepository>;
