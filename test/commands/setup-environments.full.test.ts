import { chmodSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import which from "which";
import { parse } from "yaml";
import { dbtOnPath } from "../../src/dbt/on-path.ts";
import { expectExit, pathWithDbt, runCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";

const onlyGit = tempDir();
symlinkSync(which.sync("git"), join(onlyGit, "git"));
const setUp = (cwd, line = "", PATH = onlyGit) =>
  runCli(["setup", "--uses", "acme/dbt-ts", ...line.split(" ").filter(Boolean)], { cwd, env: { PATH } });
const postgres = (schema) => ({ type: "postgres", host: "127.0.0.1", port: 9, schema });
const profile = { "profiles.yml": profilesYaml({ dev: postgres("me"), prod: postgres("a"), staging: postgres("s") }) };

function repository(files = {}) {
  const root = createProject({ ...profile, ...files });
  git(root.dir, "init", "--initial-branch", "main");
  return root;
}
/** From each workflow's file name to its one call. */
const callsIn = (root) =>
  Object.fromEntries(
    readdirSync(root.path(".github/workflows")).map((name) => {
      const { on, jobs } = parse(root.read(`.github/workflows/${name}`));
      return [name, { on, ...Object.values(jobs)[0].with }];
    }),
  );

test("--deploy-branch adds the staging workflow, with the crons and settings that are its own", async () => {
  const root = repository({
    "schedules.yml": 'schedules: [{name: a, cron: "@hourly"}, {name: b, cron: "@weekly", targets: prod}]',
  });
  expectExit(await setUp(root.dir, '--deploy-branch staging --vars {"sample":true}'));
  const calls = callsIn(root);
  expect(calls).toMatchObject({
    "dbt-ts.yml": { target: "prod", on: { push: { branches: ["main"] }, schedule: { length: 2 } } },
    "dbt-ts-review.yml": { target: "prod" },
    "dbt-ts-staging.yml": {
      target: "staging",
      "deploy-branch": "staging",
      vars: '{"sample":true}',
      on: { push: { branches: ["staging"] }, schedule: [{ cron: "0 * * * *" }] },
    },
  });
  expect([calls["dbt-ts.yml"].vars, calls["dbt-ts.yml"]["deploy-branch"]]).toEqual([undefined, undefined]);
});

test("where another branch is production's, the default branch gets no workflow that builds", async () => {
  const root = repository();
  expectExit(await setUp(root.dir, "--deploy-branch release/live --target prod"));
  expect(Object.keys(callsIn(root))).toEqual(["dbt-ts-release-live.yml", "dbt-ts-review.yml"]);
});

test.each([
  ["--deploy-branch next", {}, "no target named as the branch next"],
  ["--deploy-branch a..b --target staging", {}, "cannot be a branch"],
  ["--deploy-branch staging", { "schedules.yml": "schedules: [{name: a, target_schema: x}]" }, "one schema x for all"],
  ["--deploy-branch staging", { "profiles.yml": profilesYaml({ staging: postgres("s") }) }, "Both staging and main"],
])("%s is refused with %j", async (line, files, message) => {
  const root = repository(files);
  expect(expectExit(await setUp(root.dir, line), 2).stderr).toContain(message);
  expect([root.exists(".github"), root.exists("tsconfig.json")]).toEqual([false, false]);
});

test("projects whose folders give one name each get workflows, once, and keep the other's", async () => {
  const root = repository();
  const dirs = ["", "team/sales", "team-sales", "review"];
  for (const dir of dirs) expectExit(await setUp(createProject(profile, root.path(dir)).dir));
  expect(
    Object.values(callsIn(root))
      .map((call) => call["project-dir"])
      .sort(),
  ).toEqual([...dirs, ...dirs].map((dir) => dir || ".").sort());
  for (const dir of dirs) expect((await setUp(root.path(dir))).report.summary).toContain("Every file is there already");
});

test("a write that fails leaves no file, so the next run adds them all", async () => {
  const root = repository({ ".github": "in the way" });
  expectExit(await setUp(root.dir), 2);
  expect([root.exists("tsconfig.json"), root.read(".github")]).toEqual([false, "in the way"]);
});

test("several dialects are listed, production's first, and the rest of the file stays", async () => {
  const before = "# Ours\r\nname: shop\r\nprofile: shop\r\nvars:\r\n  rate: 1.0 # kept\r\n";
  const root = repository({
    "dbt_project.yml": before,
    "profiles.yml": profilesYaml({ dev: { type: "duckdb" }, prod: postgres("a") }),
  });
  chmodSync(root.path("dbt_project.yml"), 0o600);
  expectExit(await setUp(root.dir, "--dry-run"));
  expect(root.read("dbt_project.yml")).toBe(before);
  expectExit(await setUp(root.dir));
  const after = root.read("dbt_project.yml");
  expect([after.startsWith(before), statSync(root.path("dbt_project.yml")).mode & 0o777]).toEqual([true, 0o600]);
  expect(parse(after).vars).toEqual({ rate: 1, dbt_ts_dialects: ["postgres", "duckdb"] });
  expectExit(await setUp(root.dir));
  expect(root.read("dbt_project.yml")).toBe(after);
});

test.each([
  [{ "requirements.txt": "dbt-core==1.8.9\ndbt-postgres\n" }, "-r requirements.txt"],
  [
    { "data/requirements.txt": "-r ../base.txt", "base.txt": "DBT_Core ~= 1.8.0 # why" },
    "-r data/requirements.txt\ndbt-postgres",
  ],
  [
    {
      "requirements.txt": "dbt-core",
      "uv.lock":
        '[[package]]\nname = "dbt-core"\nversion = "1.9.4"\n\n[[package]]\nname = "dbt-postgres"\nversion = "1.9.0"',
    },
    "dbt-core==1.9.4\ndbt-postgres==1.9.0",
  ],
  [
    { "pyproject.toml": '[project]\ndependencies = ["dbt-core>=1.8, <1.9", "dbt-postgres==1.8.2"]' },
    "dbt-core>=1.8,<1.9\ndbt-postgres==1.8.2",
  ],
  [{ "requirements.txt": "# dbt-core==1.8.9\ndbt-osmosis==1.0" }, undefined],
])("with %j, both workflows install the team's dbt", async (files, install) => {
  const root = folder(tempDir());
  git(root.dir, "init");
  root.write(files);
  expectExit(await setUp(createProject(profile, root.path("data")).dir));
  expect(Object.values(callsIn(root)).map((call) => call.install?.trim())).toEqual([install, install]);
});

test("with no pin in the repository, the dbt on PATH is pinned, and a runner that has just that one uses it", async () => {
  const [root, PATH] = [repository(), await pathWithDbt()];
  expectExit(await setUp(root.dir, "", PATH));
  const install = callsIn(root)["dbt-ts.yml"].install.trim().split("\n");
  expect(install).toEqual([expect.stringMatching(/^dbt-core==1\.\d+/), expect.stringMatching(/^dbt-postgres==1\./)]);
  const choose = (lines) => dbtOnPath({ cwd: root.dir, env: { PATH }, install: lines });
  expect([choose(install), choose(["dbt-core==1.0.0"])]).toEqual([choose([]), undefined]);
});
