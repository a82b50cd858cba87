import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { unlessOutdated } from "../../src/action/last-build.ts";
import { Secrets } from "../../src/dbt/secrets.ts";
import { openWorkspace } from "../../src/workspace/workspace.ts";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { type GitHubStandIn, startGitHub } from "../support/github/server.ts";
import { createProject, type TestProject, tempDir } from "../support/project.ts";

const [OLD, NEW, NEWEST] = ["a", "b", "c"].map((digit) => digit.repeat(40));
const BUILT = { status: "success", exitCode: 0, summary: "", diagnostics: [], counts: { built: 1, failed: 0 } };

let github: GitHubStandIn;
let project: TestProject;
beforeEach(async () => {
  github = await startGitHub();
  github.lineage = [OLD, NEW, NEWEST];
  project = createProject();
});
afterEach(() => github.stop());

/** Whether a run of that commit gets to build. */
async function builds(sha, { attempt = 1, result = BUILT, deployBranch, ...settings } = {}) {
  const context = github.context({ sha, attempt, defaultBranch: "main", deployBranch });
  const host = { cwd: project.dir, env: {}, log: { info() {} }, secrets: new Secrets(), github: context };
  let ran = false;
  await unlessOutdated(openWorkspace(host, { vars: {}, ...settings }), async () => {
    ran = true;
    return result;
  });
  return ran;
}

test("an ancestor of the last commit built does not build, at that destination alone", async () => {
  expect(await builds(NEW)).toBe(true);
  expect(await builds(OLD)).toBe(false);
  expect(await builds(OLD, { targetSchema: "other" })).toBe(true);
  expect(await builds(NEW, { attempt: 2 })).toBe(true);
  expect(await builds(NEWEST)).toBe(true);
  expect(await builds(NEW, { attempt: 2 })).toBe(false);
});

test("a commit counts as built once a run may have written, and not before", async () => {
  await builds(OLD);
  await builds(NEW, { result: { ...BUILT, exitCode: 2, counts: undefined } });
  expect(await builds(OLD, { attempt: 2 })).toBe(true);
  await builds(NEW, { result: { ...BUILT, exitCode: 130, counts: undefined } });
  expect(await builds(OLD, { attempt: 2 })).toBe(false);
});

test("a branch that was forced back, or whose history was rewritten, builds", async () => {
  await builds(NEWEST);
  github.mainAt = NEW;
  expect(await builds(NEW)).toBe(true);
  github.lineage = [OLD];
  expect(await builds(OLD)).toBe(true);
});

test("a second branch cannot deploy to the same target and schema, unless the first is gone", async () => {
  await builds(OLD, { deployBranch: "renamed" });
  expect(await builds(OLD)).toBe(true);
  github.git.commitFile("main", "README.md", "");
  await expect(builds(NEW, { deployBranch: "staging" })).rejects.toMatchObject({
    diagnostics: [
      {
        cause: "The branch main deploys dev, schema main, so a deploy of staging would overwrite its tables.",
        fix: expect.stringMatching(/another target or target-schema.*delete commits\/shop/),
      },
    ],
  });
  expect([await builds(NEW, { deployBranch: "staging", targetSchema: "staging" }), await builds(NEW)]).toEqual([
    true,
    true,
  ]);
});

test("a run that a later commit overtook while it waited for the lease starts no dbt", async () => {
  const context = github.context({ sha: OLD, attempt: 1, defaultBranch: "main" });
  const host = { cwd: project.dir, env: {}, log: { info() {} }, secrets: new Secrets(), github: context };
  const waiting = unlessOutdated(openWorkspace(host, { vars: {} }), async ({ aroundBuild }) => {
    await builds(NEW);
    return aroundBuild(async () => BUILT);
  });
  await expect(waiting).rejects.toThrow("overtaken: commit aaaaaaa is older than bbbbbbb");
});

test("with a read-only token, builds pass, and only the newest commit can be re-run", async () => {
  github.permissions.contents = "read";
  expect(await builds(NEW, { stateStore: "branch" })).toBe(true);
  expect(await builds(NEW, { stateStore: "branch", attempt: 2 })).toBe(false);
  expect(await builds(NEWEST, { stateStore: "branch", attempt: 2 })).toBe(true);
});

test("the action passes a re-run of an old job and says why, unless it is given a command", async () => {
  await builds(NEW, { stateStore: "branch" });
  const options = { workspace: project.dir, github, event: { sha: OLD, attempt: 2 }, env: { PATH: "/nowhere" } };
  expect(expectExit(await runAction(options)).outputs).toMatchObject({
    status: "skipped",
    summary: "Nothing was built: commit aaaaaaa is older than bbbbbbb, which has been built here.",
  });
  const commanded = await runAction({ ...options, inputs: { command: "build --dry-run" } });
  expect(commanded.outputs.summary).toContain("run: dbt build");
});

test("with a read-only token, a dispatch outside the workflow's queue builds nothing, and a push inside it goes on", async () => {
  github.permissions.contents = "read";
  const env = (DBT_TS_QUEUE) => ({ PATH: "/nowhere", PYENV_ROOT: "", DBT_TS_CACHE_DIR: tempDir(), DBT_TS_QUEUE });
  const options = { workspace: project.dir, github, inputs: { command: "build" } };
  const dispatch = await runAction({ ...options, event: { name: "workflow_dispatch" }, env: env("outside") });
  expect(expectExit(dispatch, 2).annotations[0].message).toMatch(/^Nothing was built.*"contents: write".*cache/s);
  const push = await runAction({ ...options, env: env("inside") });
  expect(push.log).toContain("This run holds no lease");
  expect(push.outputs.summary).toMatch(/Python/);
});
