import { existsSync, readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { pullRequestEvent, runAction, startAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const github = await startGitHub();
afterAll(() => github.stop());

const SECRET = "hunter2's-pass";
const KEY = '{\n  "private_key": "first-line-of-key"\n}';
const HIDDEN = [
  "INPUT_SECRET-ENV",
  "INPUT_GITHUB-TOKEN",
  "GITHUB_TOKEN",
  "ACTIONS_RUNTIME_TOKEN",
  "GITHUB_OUTPUT",
  "GITHUB_ENV",
];
const INJECTION = "::error::injected\\n  ::set-output name=status::injected\\r::add-mask::dbt\\nx ##[warning]injected";

describe("a build in a monorepo, with a failing model and code that tries to misbehave", () => {
  const workspace = folder(tempDir());
  const warehouse = workspace.path("warehouse.duckdb");
  let run: Awaited<ReturnType<typeof runAction>>;
  beforeAll(async () => {
    workspace.write({
      ".ci/profiles.yml": profilesYaml({
        dev: { type: "duckdb", path: workspace.path("dev.duckdb") },
        prod: { type: "duckdb", path: "{{ env_var('WAREHOUSE') }}" },
      }),
      "shared/dbt_project.yml": "name: common\n",
      "shared/models/rates.sql": "select {{ var('rate') }} as rate",
      "shared/models/rates.yml": "models: [{ name: rates, columns: [{ name: rate, data_type: integer }] }]",
    });
    const files = {
      "profiles.yml": null,
      "packages.yml": "packages: [{ local: ../../shared }]",
      "selectors.yml": "selectors: [{ name: most, definition: { union: ['*', { exclude: [unselected] }] } }]",
      "models/unselected.sql": "select 1 as id",
      "models/doubled.ts": `import { model, ref } from "dbt-ts";
        console.log("${INJECTION}");
        console.error("${INJECTION}");
        console.log("model sees", ${JSON.stringify(HIDDEN)}.filter((name) => name in process.env), process.env.REGION);
        process.stdout.write("no line end");
        export default model({ rates: ref("common", "rates") }, ({ rates }) => rates.select((r) => ({ n: r.rate.mul(2) })))
          .config({ materialized: "table" });`,
      "models/noisy.sql": `{{ print("${INJECTION}") }}
        {% for name in ${JSON.stringify(HIDDEN)} if env_var(name, "") %}{{ print("dbt sees " ~ name) }}{% endfor %}
        {{ print("key: " ~ env_var("KEY")) }} select 1 as id`,
      "models/broken.ts": `import { model, ref } from "dbt-ts";
        export default model({ texts: ref("texts") }, ({ texts }) => texts.select((t) => ({ n: t.text.cast("integer") })))
          .config({ materialized: "table" });`,
      "models/texts.sql": `select $$\{{ env_var("PASSWORD") }}$$ as text`,
      "models/texts.yml": "models: [{ name: texts, columns: [{ name: text, data_type: varchar }] }]",
    };
    createProject(files, workspace.path("data/dbt"));
    run = await runAction({
      workspace: workspace.dir,
      github,
      env: { GITHUB_TOKEN: "from-the-job", ACTIONS_RUNTIME_TOKEN: "from-the-runner" },
      inputs: {
        "project-dir": "data/dbt",
        "profiles-dir": ".ci",
        target: "prod",
        "target-schema": "marts",
        selector: "most",
        vars: "rate: 21",
        env: `WAREHOUSE=${warehouse}\nREGION=north`,
        "secret-env": `PASSWORD=${SECRET}\nKEY<<END\n${KEY}\nEND`,
      },
    });
    expectExit(run, 1);
  });

  test("packages are installed first, and the paths, target, schema, selector and vars apply", async () => {
    const tables = "select table_schema || '.' || table_name as name from information_schema.tables order by 1";
    const [names, rows] = await duckdbWarehouse(warehouse).queryAll([tables, "from marts.doubled"]);
    expect(names.map(({ name }) => name)).toEqual(["marts.doubled", "marts.noisy", "marts.rates", "marts.texts"]);
    expect(rows).toEqual([{ n: 42 }]);
  });

  test("the outputs, the report and the summary say what was built and what failed", () => {
    expect(run.outputs).toMatchObject({ status: "failed", built: "4", failed: "1", skipped: "0", schedules: "{}" });
    expect(run.report).toMatchObject({ status: "failed", summary: run.outputs.summary });
    expect(run.report.details.nodes.filter(({ sql }) => sql)).toMatchObject([
      { name: "broken", sql: expect.stringMatching(/from "warehouse"."marts"."texts"/) },
    ]);
    for (const text of ["doubled", "broken", "Conversion Error"]) expect(run.summary).toContain(text);
  });

  test("the only command that the runner obeys is the annotation on the TypeScript file", () => {
    expect(run.commands).toMatchObject([{ name: "error", file: "data/dbt/models/broken.ts" }]);
    expect(run.masks).not.toContain("dbt");
    expect(run.log.match(/##\[warning\]injected/g).length).toBeGreaterThanOrEqual(3);
    expect(run.stderr).toBe("");
  });

  test("neither models nor dbt see the inputs or the tokens", () => {
    expect(run.log).toContain("model sees [] north");
    expect(run.log).not.toContain("dbt sees");
  });

  test("secrets reach nothing that leaves the runner, and other values stay readable", () => {
    const state = JSON.stringify(github.git.files("dbt-ts-state"));
    const leaving = [run.log, run.summary, JSON.stringify([run.report, run.outputs]), state].join();
    expect(leaving).not.toMatch(/hunter2|first-line-of-key/);
    expect(run.annotations[0].message).toContain("***");
    expect(run.masks.filter((mask) => /\n/.test(mask) || mask.length < 4)).toEqual([]);
  });
});

describe("without dbt", () => {
  const act = (project, options) => runAction({ workspace: project.dir, env: { PATH: "/nowhere" }, ...options });

  test("off the default branch, models are checked, and errors land on their own file and line", async () => {
    const project = createProject({
      "models/a.ts":
        'import { model, ref } from "dbt-ts";\n\nexport default model({ b: ref("missing") }, ({ b }) => b);',
    });
    const run = expectExit(await act(project, { event: { ref: "refs/heads/feature" } }), 2);
    expect(run.annotations).toMatchObject([{ level: "error", file: "models/a.ts", line: 3 }]);
    expect(run.summary).toContain("models/a.ts:3");
    expect(run.outputs.status).toBe("failed");
  });

  test("the profiles input is read, masked, and gone when the step ends", async () => {
    const output = { type: "postgres", host: "h", port: 1, user: "u", password: SECRET, dbname: "d", schema: "s" };
    const temp = tempDir();
    const run = await act(createProject({ "profiles.yml": null }), {
      env: { PATH: "/nowhere", RUNNER_TEMP: temp },
      inputs: { command: "dbt build \\\n  --select 'a b' --dry-run", profiles: `  ${profilesYaml({ prod: output })}` },
    });
    expect(expectExit(run).outputs.summary).toContain("dbt build --select 'a b'");
    expect(run.masks).toContain(SECRET);
    expect(readdirSync(temp)).toEqual([expect.stringMatching(/^dbt-ts-report-/)]);
  });

  test("a broken profiles input is not quoted", async () => {
    const profiles = `shop:\n  outputs:\n    prod: { type: postgres, password: "hunter2\n  x: [`;
    const run = expectExit(await act(createProject(), { inputs: { command: "build", profiles } }), 2);
    expect(JSON.stringify([run.log, run.summary, run.report])).not.toContain("hunter2");
  });

  test("all bad inputs are reported in one run", async () => {
    const inputs = { command: "build -s 'a", env: "A: 1", "secret-env": "hunter2", profiles: "x", "profiles-dir": "y" };
    const run = expectExit(await act(createProject(), { inputs }), 2);
    expect(run.annotations.map(({ message }) => message)).toMatchSnapshot();
    expect(existsSync(run.outputs.report)).toBe(true);
  });

  test("a reminder says how to run the schedule on GitHub, not on a laptop", async () => {
    const project = createProject({
      "schedules.yml": "schedules: [{ name: a, cron: '0 0 1 1 *' }]",
      "models/a.ts": "(",
    });
    const tick = () => act(project, { github, event: { name: "schedule" } });
    expect(expectExit(await tick(), 2).summary).toContain("It ran because it is new.\n");
    expect(expectExit(await tick()).summary).toContain("start the workflow with the input schedule: a");
  });

  test("a missing project folder points at the checkout", async () => {
    const run = expectExit(await act(folder(tempDir()), { inputs: { "project-dir": "data" } }), 2);
    expect(run.annotations[0].message).toContain("actions/checkout");
  });

  test("pull_request_target is refused before any model runs", async () => {
    const project = createProject({ "models/a.ts": 'console.log("model ran");' });
    const event = pullRequestEvent({ sha: "a1", headSha: "b2", name: "pull_request_target" });
    const run = expectExit(await act(project, { event, inputs: { command: "precompile" } }), 2);
    expect(run.annotations[0].message).toContain("Trigger this workflow with pull_request");
    expect(run.log).not.toContain("model ran");
  });

  test.each([
    [false, {}],
    [true, { "review-build": "ci", profiles: "", "secret-env": "PASSWORD=" }],
  ])("closing a pull request for which nothing was built does nothing (fork: %s)", async (fork, inputs) => {
    const event = pullRequestEvent({ sha: "a1", headSha: "b2", action: "closed", fork });
    const run = expectExit(await act(createProject(), { github, event, inputs }));
    expect([run.outputs.status, run.annotations]).toEqual(["skipped", []]);
  });
});

test("cancelling the job stops dbt, and the step still reports", async () => {
  const project = createProject({
    "models/slow.sql": "{{ config(materialized='table') }} select max(hash(range)) as n from range(1000000000000)",
  });
  const { child, finished, waitFor } = await startAction({ workspace: project.dir, inputs: { command: "run" } });
  await waitFor(/Registered adapter/);
  child.kill("SIGINT");
  expect(expectExit(await finished, 130).outputs).toMatchObject({ status: "failed", summary: "Stopped by SIGINT." });
});
