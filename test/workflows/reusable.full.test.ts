import { afterAll, expect, test } from "@jest/globals";
import { forAct, runAct } from "../support/act/act.ts";
import { pullRequestEvent } from "../support/action.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { commitAll, git } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const github = await startGitHub();
afterAll(() => github.stop());

const WRITE = "repos/create-or-update-file-contents";
const PASSPHRASE = "open-sesame-4711";
const MODELS = {
  "dbt_project.yml": "name: shop\nprofile: shop\nmodels: { +materialized: table }\n",
  "models/sources.yml": `sources:
  - name: raw
    tables:
      - { name: orders, columns: [{ name: amount, data_type: integer }] }
      - { name: visits }
`,
  "models/orders.ts": `import { model, source } from "dbt-ts";
export default model({ orders: source("raw", "orders") }, ({ orders }) => orders.filter((o) => o.amount.gt(0)));
`,
  "models/revenue.sql": "select sum(amount) as total from {{ ref('orders') }}",
  "models/traffic.sql": "select count(*) as n from {{ source('raw', 'visits') }}",
};

/** A committed project with the workflows that `dbt-ts setup` writes. */
async function setUpProject(path: string) {
  const settings = { secret_passphrase: "{{ env_var('PASSPHRASE') }}" };
  const project = createProject({
    ...MODELS,
    "profiles.yml": profilesYaml({ prod: { type: "duckdb", path, ...settings } }),
  });
  commitAll(project.dir);
  expectExit(await runCli(["setup", "--uses", "OWNER/dbt-ts"], { cwd: project.dir }));
  for (const file of [".github/workflows/dbt-ts.yml", ".github/workflows/dbt-ts-review.yml"]) {
    project.write({ [file]: forAct(project.read(file)) });
  }
  commitAll(project.dir);
  return project;
}

test("three ticks, while GitHub falters: one builds, one skips, and a new row builds only what reads it", async () => {
  const file = `${tempDir()}/warehouse.duckdb`;
  const warehouse = duckdbWarehouse(file);
  await warehouse.query(
    "create schema raw",
    "create table raw.orders as select 5 amount",
    "create table raw.visits (id int)",
  );
  const project = await setUpProject(file);

  function startTick(runId: number) {
    const event = { name: "schedule", payload: { repository: undefined, schedule: "17 * * * *" }, runId };
    const workflow = ".github/workflows/dbt-ts.yml";
    return runAct({ repository: project.dir, workflow, github, event, secrets: { PASSPHRASE } });
  }
  async function tick(runId: number) {
    const run = expectExit(await startTick(runId));
    expect(run.reports).toMatchObject([{ status: run.outputs.status }]);
    const built = [...run.output.matchAll(/OK created sql table model main\.(\w+)/g)].map(([, name]) => name);
    return { ...run.outputs, models: built.sort() };
  }
  /** Moves every time in the schedule's history an hour back. */
  function passAnHour() {
    const [name, text] = Object.entries(github.git.files("dbt-ts-state")).find(([path]) =>
      path.startsWith("schedules/"),
    );
    const earlier = text.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, (time) =>
      new Date(Date.parse(time) - 3_600_000).toISOString(),
    );
    github.git.commitFile("dbt-ts-state", name, earlier);
  }

  const models = ["orders", "revenue", "traffic"];
  // A tick that may not write its state builds nothing, and does not use up its slot.
  github.permissions.contents = "read";
  expect(expectExit(await startTick(1), 1).output).toContain('Give the job "contents: write"');
  github.permissions.contents = "write";
  for (const status of [409, 429]) github.fail(status, { operation: WRITE });
  expect(await tick(1)).toMatchObject({ schedules: '{"hourly":"success"}', built: "3", models });
  passAnHour();
  expect(await tick(2)).toMatchObject({ schedules: '{"hourly":"skipped"}', built: "0", skipped: "3", models: [] });
  passAnHour();
  await warehouse.query("insert into raw.orders values (7)");
  github.fail(500, { operation: "repos/get-content" });
  github.fail(500, { operation: WRITE, applied: true });
  expect(await tick(3)).toMatchObject({ status: "success", built: "2", skipped: "1", models: ["orders", "revenue"] });

  expect(await warehouse.query("from revenue")).toEqual([{ total: 12 }]);
  const state = Object.values(github.git.files("dbt-ts-state")).join();
  expect(state).toContain(git(project.dir, "rev-parse", "HEAD"));
  for (const text of [PASSPHRASE, file, "sum(amount)"]) expect(state).not.toContain(text);
});

test("a pull request gets one comment with its compiled diff, with no secret and no write to the repository", async () => {
  const project = await setUpProject(`${tempDir()}/warehouse.duckdb`);
  git(project.dir, "switch", "--create", "feature");
  project.write({ "models/orders.ts": project.read("models/orders.ts").replace("gt(0)", "gt(100)") });
  const headSha = commitAll(project.dir);
  git(project.dir, "switch", "--detach", "main");
  git(project.dir, "merge", "--no-ff", "--message", "Merge", "feature");
  github.pullHeads.set(7, headSha);
  github.permissions = { contents: "read", "pull-requests": "write" };

  const event = pullRequestEvent({ sha: git(project.dir, "rev-parse", "HEAD"), headSha });
  const workflow = ".github/workflows/dbt-ts-review.yml";
  const { reports } = expectExit(await runAct({ repository: project.dir, workflow, github, event }));
  expect(github.comments).toMatchObject([
    { issue: 7, body: expect.stringMatching(/^-.*amount > 0\n\+.*amount > 100$/m) },
  ]);
  expect(github.comments[0].body).toContain("revenue");
  expect(github.comments[0].body).not.toContain("traffic");
  expect(reports).toHaveLength(1);
});

test.each([
  ["without vars starts one job", "", false],
  ["with vars names its queue first", "      vars: '{a: 1}'\n", true],
])("a call %s", async (_name, vars, hashes) => {
  const workflow = ".github/workflows/call.yml";
  const call = `on: push\njobs:\n  a:\n    uses: OWNER/dbt-ts/.github/workflows/dbt.yml@v2\n    with:\n      command: precompile\n${vars}`;
  const project = createProject({ [workflow]: forAct(call), ".gitattributes": "* text=auto\n" });
  commitAll(project.dir);
  const { outputs, output } = expectExit(await runAct({ repository: project.dir, workflow, github }));
  expect([outputs.status, /^[\da-f]{40}$/.test(outputs.hash)]).toEqual(["success", hashes]);
  expect(output).toMatch(/Success - Main Fetch submodules and LFS files/);
});

test("the site is uploaded, and a later job is told its name", async () => {
  const workflow = ".github/workflows/call.yml";
  const call = `on: push
jobs:
  build:
    uses: OWNER/dbt-ts/.github/workflows/dbt.yml@v2
    with:
      command: precompile
      site: public
  later:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - run: echo "told=\${{ needs.build.outputs.site }}" >> "$GITHUB_OUTPUT"
`;
  const project = createProject({ [workflow]: forAct(call) });
  commitAll(project.dir);
  const { outputs, sites } = expectExit(await runAct({ repository: project.dir, workflow, github }));
  expect([outputs.told, sites]).toEqual([
    expect.stringMatching(/^dbt-ts-public-site-/),
    [expect.stringContaining(outputs.told)],
  ]);
});
