// With no Python, a schedule that gets as far as running fails there. So these see what starts, and where.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import which from "which";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { commitAll, git } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";
import { runWithoutPython } from "./shop.ts";

const onlyGit = tempDir();
symlinkSync(which.sync("git"), join(onlyGit, "git"));
const env = { PATH: onlyGit, PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: tempDir() };
const output = (schema, more) => ({ type: "postgres", host: "127.0.0.1", port: 9, dbname: "shop", schema, ...more });
const TARGETS = { dev: output("dbt_me"), prod: output("analytics"), staging: output("staging") };

const shop = (schedules, targets = TARGETS) =>
  createProject({
    "profiles.yml": profilesYaml(targets),
    "schedules.yml": `schedules:\n${schedules.map((each) => `  - {cron: "@daily", ${each}}\n`).join("")}`,
  });
const started = (log) => [...log.matchAll(/Running the schedule (\w+)/g)].map(([, name]) => name);
const cli = (project, line, more) => runWithoutPython(["schedule", ...line.split(" ")], project.dir, more);
const push = (project, branch, inputs) =>
  runAction({ workspace: project.dir, env, event: { ref: `refs/heads/${branch}` }, inputs });

describe("on the command line", () => {
  test.each([
    ["target: prod", "--target dev", "a builds the target prod, and this call is for dev.", "leave --target out"],
    ["target_schema: finance", "-t prod --target-schema mine", "this call is for mine.", "leave --target-schema out"],
    ["targets: [prod]", "--target dev", "it runs only for prod, and this call is for dev.", "--target prod"],
    [
      "target_schema: finance",
      "--target staging",
      "for both staging and prod",
      "{prod: finance, staging: finance_staging}",
    ],
    ["target_schema: {staging: Analytics}", "--target staging", "for both staging and prod", "target_schema: {"],
    ["targets: [prdo]", "--target prod", 'has no target "prdo"', 'Did you mean "prod"?'],
  ])("a schedule with %s refuses %s before anything is written", async (keys, flags, cause, fix) => {
    const project = shop([`name: a, ${keys}`, "name: b"]);
    const { report } = expectExit(await cli(project, `run a b ${flags}`), 2);
    expect(report.diagnostics).toMatchObject([
      { cause: expect.stringContaining(cause), fix: expect.stringContaining(fix) },
    ]);
    expect(project.exists(".dbt-ts")).toBe(false);
  });

  test("a tick runs the schedules of its target, and refuses one that would leave it", async () => {
    const project = shop([
      "name: own, target: prod",
      "name: listed, targets: prod",
      "name: any, target_schema: {prod: finance}",
    ]);
    const { stderr } = await cli(project, "run --target staging");
    expect(started(stderr)).toEqual(["any"]);
    expect(stderr).toContain("own builds the target prod, and this call is for staging.");
    expect(started((await cli(project, "run --target prod")).stderr)).toEqual(["own", "listed", "any"]);
    expect((await cli(project, "status --target prod")).report.summary).toContain(
      "Target: prod; prod, schema finance.",
    );
    expect((await cli(project, "list --target staging")).stdout).toContain("none: it runs only for prod");
  });

  test("where variables choose the database, the state tells whether two targets share it", async () => {
    const shared = output("analytics", { dbname: "{{ env_var('DB') }}" });
    const project = shop(["name: a"], { live: shared, staging: shared });
    const run = async (target, DB) => (await cli(project, `run a --target ${target}`, { DB })).stderr;
    expect(started(await run("live", "shop"))).toEqual(["a"]);
    expect(started(await run("staging", "copy"))).toEqual(["a"]);
    expect(await run("staging", "shop")).toContain("for both staging and live");
  });
});

describe("in a workflow", () => {
  const SCHEDULES = [
    "name: own, target: prod",
    "name: one, target_schema: finance",
    "name: each, target_schema: {prod: finance}",
  ];

  test("for the default branch a schedule's own target wins, but staging never takes production's schema", async () => {
    const { log } = await push(shop(SCHEDULES), "main", { target: "staging" });
    expect(started(log)).toEqual(["own", "each"]);
    expect(log).toContain("one builds in the schema finance of the same database for both staging and prod");
    const sampled = await push(shop(SCHEDULES), "main", { target: "staging", vars: "sample: true" });
    expect(started(sampled.log)).toEqual(["each"]);
  });

  test("another deploy branch leaves out another target's schedule, and refuses one schema for all", async () => {
    const { log } = await push(shop(SCHEDULES, { staging: TARGETS.staging }), "next", { "deploy-branch": "next" });
    expect(started(log)).toEqual(["each"]);
    expect(log).toContain("one has the one schema finance for all targets");
    expect(log).not.toContain("own");
  });

  test("without deploy-branch, the summary says why another branch built nothing", async () => {
    expect(expectExit(await push(shop(SCHEDULES), "next", { target: "staging" })).outputs.summary).toContain(
      "Nothing was built: this call deploys the default branch, and the run is of next. To deploy it, set deploy-branch: next.",
    );
  });
});

describe("a deploy branch", () => {
  const origin = shop(["name: of_main"]);
  const main = commitAll(origin.dir);
  git(origin.dir, "switch", "--create", "next");
  origin.write({ "schedules.yml": origin.read("schedules.yml").replace("of_main", "of_next") });
  const next = commitAll(origin.dir);
  git(origin.dir, "switch", "main");
  const standIn = startGitHub();
  afterAll(async () => (await standIn).stop());

  function checkOut() {
    const checkout = folder(tempDir());
    git(checkout.dir, "clone", "--depth=1", `file://${origin.dir}`, ".");
    return checkout;
  }
  const tick = async ({ dir }, branch, event) =>
    runAction({
      workspace: dir,
      env,
      github: await standIn,
      event: { name: "schedule", sha: main, ...event },
      inputs: { target: "staging", "deploy-branch": branch },
    });

  test("is checked out by a tick, which starts on the default branch", async () => {
    const { log, report } = await tick(checkOut(), "next");
    expect(started(log)).toEqual(["of_next"]);
    expect(report.details.standings[0].runs[0].commit).toBe(next);
  });

  test("never takes the place of a file that an earlier step changed, and a wrong name builds nothing", async () => {
    const checkout = checkOut();
    checkout.write({ "schedules.yml": "# mine" });
    for (const branch of ["next", "nxet"]) {
      expect(expectExit(await tick(checkout, branch), 2).outputs.summary).toContain(`Cannot check out ${branch}`);
    }
    expect(checkout.read("schedules.yml")).toBe("# mine");
  });

  test("keeps the guard against old commits", async () => {
    Object.assign(await standIn, { lineage: [main, next], mainAt: main, otherBranches: { next } });
    const { outputs } = await tick(checkOut(), "next", { name: "push", ref: "refs/heads/next", attempt: 2 });
    expect(outputs.summary).toContain("a later one on next may have been built");
  });
});
