import { describe, expect, test } from "@jest/globals";
import { expectExit, runCli, startCli } from "../support/cli.ts";
import { createProject, profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const NO_DBT = { PATH: "" };

describe("with no dbt", () => {
  test.each(["build", "precompile", "declare", "schedule", "review", "setup", "build --only-stale"])(
    "%s has --help with an example",
    async (command) => {
      const { stdout } = expectExit(await runCli([...command.split(" "), "--help"], { cwd: tempDir(), env: NO_DBT }));
      expect(stdout).toMatch(/^Usage: dbt-ts [\s\S]*Examples?:\s+dbt-ts /);
    },
  );

  test("a misspelt command gets the nearest", async () => {
    const { stderr } = expectExit(await runCli(["biuld"], { cwd: tempDir(), env: NO_DBT }), 2);
    expect(stderr).toBe('error: There is no command "biuld".\n  fix: Did you mean "build"?\n\nStopped by 1 error.\n');
  });

  test.each([
    ["build --onlystale", 'There is no option --onlystale.\n  fix: Did you mean "--only-stale"?'],
    ["schedule run --dry_run", 'Did you mean "--dry-run"?'],
    ["build --dry-run=true", "--dry-run takes no value."],
    ["--select orders", "There is no command before --select."],
  ])("%s is refused with its cause", async (line, message) => {
    expect(expectExit(await runCli(line.split(" "), { cwd: tempDir(), env: NO_DBT }), 2).stderr).toContain(message);
  });

  test("a flag of dbt's that is near one of ours goes through", async () => {
    const run = await runCli(["docs", "serve", "--port", "1", "--dry-run"], { cwd: createProject().dir, env: NO_DBT });
    expect(expectExit(run).stderr).toContain("run: dbt docs serve --port 1");
  });

  test("help takes a command", async () => {
    const { stdout } = expectExit(await runCli(["help", "setup"], { cwd: tempDir(), env: NO_DBT }));
    expect(stdout).toMatch(/^Usage: dbt-ts setup/);
  });

  test("a dry run says what it would run", async () => {
    const run = await runCli(["run", "-s", "a b", "--dry-run"], { cwd: createProject().dir, env: NO_DBT });
    expect(expectExit(run).stderr).toContain("run: dbt run -s 'a b'");
  });

  test("the value of a flag before the command is not taken for the command", async () => {
    const project = createProject({ "models/broken.ts": "export default 1;" });
    const run = await runCli(["--log-level", "debug", "build", "--dry-run"], { cwd: project.dir, env: NO_DBT });
    expect(expectExit(run, 2).stderr).toMatch(/^models\/broken\.ts/);
  });

  test("a retry is prepared for the target of the run that it repeats", async () => {
    const project = createProject({
      "profiles.yml": profilesYaml({ dev: { type: "duckdb" }, prod: { type: "postgres" } }),
      "target/run_results.json": JSON.stringify({ args: { target: "prod" } }),
    });
    const retry = async () => expectExit(await runCli(["retry"], { cwd: project.dir, env: NO_DBT }), 2).stderr;
    expect(await retry()).toContain('Target "prod" has no host.');
    project.write({ "target/run_results.json": '{"args":' });
    expect(await retry()).toContain("target/run_results.json: error: dbt did not finish writing this file.");
  });

  test("a retry of a run that named no target is prepared for the default one, whatever it is told", async () => {
    const project = createProject({
      "profiles.yml": profilesYaml({ dev: { type: "postgres" }, prod: { type: "postgres" } }),
      "target/run_results.json": JSON.stringify({ args: {} }),
    });
    const run = await runCli(["retry", "--target", "prod"], { cwd: project.dir, env: NO_DBT });
    expect(expectExit(run, 2).stderr).toContain('Target "dev" has no host.');
  });

  test("missing packages are named, with the command that installs them", async () => {
    const project = createProject({ "packages.yml": "packages:\n  - local: ../tools\n" });
    const { stderr } = expectExit(await runCli(["build"], { cwd: project.dir, env: NO_DBT }), 2);
    expect(stderr).toMatch(/^packages\.yml:\d+: error: [\s\S]*deps/);
  });
});

test("dbt gets every other argument, and has standard output to itself", async () => {
  const project = createProject({
    "models/a.sql": "select 1 as x",
    "models/b.sql": "{{ config(tags=var('tag')) }} select 1",
  });
  const words = ["--quiet", "ls", "--project-dir", project.dir, "-stag:t", "--vars", "{tag: t}", "--output", "name"];
  expect(expectExit(await runCli(words, { cwd: tempDir() })).stdout).toBe("b\n");
});

test("exit codes are dbt's, and the report holds this run's results alone", async () => {
  const project = createProject({
    "models/good.sql": "select 1 as x",
    "models/bad.sql": "select '{{ env_var('GITHUB_TOKEN') }}'::integer as x",
    "models/below.sql": "select * from {{ ref('bad') }}",
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
  });
  const options = { cwd: project.dir, env: { GITHUB_TOKEN: "hunter-77", GITHUB_REPOSITORY: "acme/shop" } };

  const { report } = expectExit(await runCli(["build"], options), 1);
  expect(report).toMatchObject({ status: "failed", counts: { built: 1, skipped: 1, failed: 1 } });
  expect(report.diagnostics).toMatchObject([
    { place: { file: project.path("models/bad.sql") }, cause: expect.stringContaining("'***'") },
  ]);
  expect(JSON.stringify(report)).not.toContain("hunter-77");

  project.write({ "models/good.sql": "select\n{{ broken" });
  const broken = expectExit(await runCli(["build"], options), 2);
  expect(broken.report.counts).toEqual({ built: 0, skipped: 0, failed: 0 });
  expect(broken.stdout).toContain("Compilation Error in model good");
  expect(broken.report.diagnostics).toMatchObject([
    { place: { file: project.path("models/good.sql"), line: 2 }, cause: expect.stringContaining("{{ broken") },
  ]);

  const captured = expectExit(await runCli(["build", "--only-stale"], options), 2);
  expect(captured.report.diagnostics).toMatchObject([{ place: { file: project.path("models/good.sql"), line: 2 } }]);
});

test("--target-schema prefixes custom schemas, refuses a node that would land elsewhere, and edits no profile", async () => {
  const dir = tempDir();
  const profiles = profilesYaml({ dev: { type: "duckdb", path: "{{ env_var('FILE') }}", schema: "mine" } });
  const project = createProject(
    {
      "profiles.yml": profiles,
      "models/plain.sql": "select 1 as id",
      "models/custom.sql": "{{ config(schema='marts') }} select 1 as id",
      "snapshots/kept.sql":
        "{% snapshot kept %}{{ config(target_schema='prod', unique_key='id', strategy='check', check_cols='all') }} select 1 as id {% endsnapshot %}",
    },
    dir,
  );
  const options = { cwd: dir, env: { FILE: project.path("w.duckdb") } };

  const refused = expectExit(await runCli(["build", "--target-schema", "ci_7"], options), 2);
  expect(refused.stderr).toContain('snapshots/kept.sql: error: kept would be built in the schema "prod"');
  expect(project.exists("w.duckdb")).toBe(false);

  expectExit(await runCli(["run", "--target-schema", "ci_7"], options));
  for (const retry of [["retry"], ["retry", "--target-schema", "ci_8"]]) {
    expect(expectExit(await runCli(retry, options), 2).stderr).toContain("Give retry the same --target-schema.");
  }
  const tables = "select table_schema || '.' || table_name as name from information_schema.tables order by 1";
  expect(await duckdbWarehouse(project.path("w.duckdb")).query(tables)).toEqual([
    { name: "ci_7.plain" },
    { name: "ci_7_marts.custom" },
  ]);
  expect(project.read("profiles.yml")).toBe(profiles);
});

test.each([
  [{}, false],
  [{ DBT_USE_COLORS: "true" }, true],
])("in a pipe, with %j, that dbt's log has colour is %s", async (env, coloured) => {
  const options = { cwd: createProject().dir, env: { NO_COLOR: undefined, DBT_USE_COLORS: undefined, ...env } };
  const { stdout } = expectExit(await runCli(["clean"], options));
  expect([stdout.includes("Running with dbt"), stdout.includes("\u001b[")]).toEqual([true, coloured]);
});

test.each(["run", "run --only-stale"])("%s does not repeat a long error in full", async (line) => {
  const project = createProject({
    "models/bad.sql":
      "{{ config(materialized='table') }} select error(concat_ws(chr(10), 1, 2, 3, 4, 40 + 2 || 'nd')) as x",
  });
  const { output } = expectExit(await (await startCli(line.split(" "), { cwd: project.dir })).finished, 1);
  const [log, ours] = output.split("models/bad.sql: error: ");
  expect([log.includes("42nd"), ours.includes("42nd"), ours.includes("dbt's log above")]).toEqual([true, false, true]);
});

test.each(["--help", "clean --report report.json"])("a closed pipe is no crash for %s", async (line) => {
  const { child, finished } = await startCli(line.split(" "), { cwd: createProject().dir });
  child.stdout.destroy();
  expect(await finished).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining("EPIPE") });
});
