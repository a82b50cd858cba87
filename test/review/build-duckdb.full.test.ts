import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { projectTag } from "../../src/review/build/schema-names.ts";
import { runAction } from "../support/action.ts";
import { expectExit, runCli, runDbt, start } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { profilesYaml, tempDir } from "../support/project.ts";
import { pythonEnvironment, testEnv } from "../support/python.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { checkOutPullRequest, createRepository, type Repository } from "./history.ts";
import { expectDataDiff, kept, production, pullRequest, readProduction, reviewSchemas } from "./shop.ts";

const path = join(tempDir(), "warehouse.duckdb");
const warehouse = duckdbWarehouse(path);
const output = (schema) => ({ type: "duckdb", path, schema });
const history = (id) => `{% snapshot history %}
  {{ config(unique_key="id", strategy="check", check_cols="all") }} select ${id} as id
  {% endsnapshot %}`;
let github: Awaited<ReturnType<typeof startGitHub>>;
let repository: Repository;
let deployed: object;
/** The pull request's schema. */
let own: string;
const keptRows = () => `select distinct id from ${own}.kept union all select id from ${own}.history`;

beforeAll(async () => {
  github = await startGitHub();
  repository = createRepository({
    ...production,
    "models/untouched.sql": "{{ config(materialized='table') }} select 1 as id",
    "profiles.yml": profilesYaml({ prod: output("analytics"), ci: output("ci") }),
  });
  expectExit(await runDbt(["run"], { cwd: repository.dir }));
  const project = { name: "shop", dir: repository.dir };
  own = `ci_pr_7_${await projectTag({ root: repository.dir, env: process.env }, project, github.context())}`;
  deployed = await readProduction(warehouse);
});
afterAll(() => github.stop());

function runOn(changes, event = {}, target = "ci") {
  const checkout = checkOutPullRequest(repository, changes, event);
  github.pullHeads.set(7, checkout.headSha);
  checkout.event.payload.repository = { default_branch: "main", private: false };
  return runAction({ ...checkout, github, inputs: { "review-build": target } });
}

test("a project that would write outside the pull request's schemas is refused before anything is made", async () => {
  const run = await runOn({
    ...pullRequest,
    "macros/schema.sql":
      "{% macro generate_schema_name(name, node) %}{{ 'analytics_marts' if name else target.schema }}{% endmacro %}",
    "models/export.sql": "{{ config(materialized='external', location='export.parquet') }} select 1 as id",
  });
  expectExit(run, 2);
  expect(run.annotations.map(({ file }) => file).sort()).toEqual(["models/export.sql", "models/totals.sql"]);
  const { body } = github.comments[0];
  expect(body).toMatch(/the build was refused.*"analytics_marts", outside the review's schema "ci_pr_7_/s);
  expect(await reviewSchemas(warehouse)).toEqual([]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a hook's write through ref() goes to the pull request's own table, and one to production is never sent", async () => {
  await warehouse.query("create schema raw", "create table raw.inbox as select 1 as id");
  const run = await runOn({
    "macros/note.sql": "{% macro note(table) %}{% do run_query('delete from ' ~ table) if execute %}{% endmacro %}",
    "models/noting.sql": `{{ config(post_hook="{{ note(ref('rates')) }}") }} select 'x' as y`,
    "models/emptying.sql": `{{ config(post_hook="{% do adapter.truncate_relation(ref('untouched')) %}") }} select 1`,
    "models/sources.yml": "sources: [{name: raw, tables: [{name: inbox}]}]",
    "models/drained.sql": `{{ config(post_hook="{{ note(source('raw', 'inbox')) }}") }} select 3`,
    "models/named.sql": `{{ config(pre_hook="delete from {{ 'analytics' }}.untouched") }} select 4`,
    "models/guarded.sql": `{{ config(post_hook="{% if target.name == 'prod' %}truncate raw.inbox{% endif %}") }} select 2`,
    // These leave rows that the next push must not build on.
    "models/kept.sql": kept(1),
    "snapshots/history.sql": history(1),
    // This fails, so nothing gives `orders` a table in the pull request's schema.
    "models/orders.sql": "select error('no') as id, 1 as amount, 1 as note",
    "dbt_project.yml": `{name: shop, profile: shop, on-run-end: ["delete from {{ ref('orders') }}"]}`,
  });
  expectExit(run, 2);
  expect(
    run.annotations
      .filter(({ message }) => /not sent/.test(message))
      .map(({ file }) => file)
      .sort(),
  ).toEqual(["models/drained.sql", "models/named.sql"]);
  expect(
    await warehouse.queryAll([`from ${own}.rates`, `from ${own}.untouched`, "from raw.inbox", keptRows()]),
  ).toEqual([[], [], [{ id: 1 }], [{ id: 1 }, { id: 1 }]]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a pull request builds beside production, and drops what closed ones have left", async () => {
  const of = (number) => own.replace("_7_", `_${number}_`);
  const marked = (number) => [
    `create schema ${of(number)}`,
    `create table ${of(number)}.${of(number).replace("ci_", "dbt_ts_review_")} as select 1`,
  ];
  await warehouse.query(...marked(5), ...marked(6), `create schema ${of(5)}_stranger`);
  github.pullHeads.set(5, "a".repeat(40)).set(6, "b".repeat(40));
  github.closedPulls.add(5);

  const run = expectExit(
    await runOn({ ...pullRequest, "models/kept.sql": kept(2), "snapshots/history.sql": history(2) }),
  );
  expectDataDiff(run.report.details.build, { withTotals: false });
  expect(await warehouse.query(keptRows())).toEqual([{ id: 2 }, { id: 2 }]);
  expect(run.outputs).toMatchObject({ status: "warning", built: "13", failed: "0" });
  const [{ body }] = github.comments;
  expect(body).toMatch(
    /#### Build in `ci_pr_7_\w+`\n\nBuilt (9 models and 1 snapshot|1 snapshot and 9 models) from nothing. 2 tests passed./,
  );
  expect(body).toContain("⚠️ `not_null_orders_note` warned on 1 row");
  expect(body).toMatch(/`(kept|history)` passed as after the merge, on the table just built/);
  // Production's table has a column that the model no longer gives, and dbt is told to follow.
  expect(body).toContain("`totals` passed as after the merge, on a copy of production's table");
  expect(await reviewSchemas(warehouse)).toEqual([`${of(5)}_stranger`, of(6), own, `${own}_marts`]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("closing pull request 7 unmerged and broken drops its two schemas, and no stranger's or other project's", async () => {
  const strangers = ["ci", "ci_pr_70", "ci_pr_7", `${own}_notes`, "ci_pr_7_0a1b2c"];
  const before = await reviewSchemas(warehouse);
  await warehouse.query(...strangers.map((name) => `create schema ${name}`));
  const run = expectExit(await runOn({ "models/orders.sql": "select {{ 1" }, { action: "closed" }));
  expect(run.outputs.summary).toBe(`Dropped 2 schemas: ${own}, ${own}_marts.`);
  expect(run.annotations.map(({ message }) => message).join()).toContain(`did not make them: ci_pr_7, ${own}_notes.`);
  expect((await reviewSchemas(warehouse)).sort()).toEqual([...before.slice(0, 2), ...strangers].sort());
  expect(await readProduction(warehouse)).toEqual(deployed);
  expect(Object.keys(deployed)).toHaveLength(9);
});

test("on dbt 1.8, whose snapshots name a fixed schema, the review builds and rehearses one in its own", async () => {
  const { bin, program } = await pythonEnvironment("test-dbt-1.8", ["dbt-core~=1.8.0", "dbt-duckdb"]);
  const file = join(tempDir(), "old.duckdb");
  const old = createRepository({
    "profiles.yml": profilesYaml({ prod: { ...output("analytics"), path: file }, ci: { ...output("ci"), path: file } }),
    "models/orders.sql": "select 1 as id, 'open' as status",
    "snapshots/history.sql": history(1)
      .replace("config(", 'config(target_schema="snapshots", ')
      .replace("select 1 as id", "select * from {{ ref('orders') }}"),
    "models/latest.sql": "select status from {{ ref('history') }}",
  });
  expectExit(await start(program("dbt"), ["build"], { cwd: old.dir }).finished);
  old.write({ "models/orders.sql": "select 1 as id, 'paid' as status" });
  const words = "review --base main --build ci --target-schema ci_old".split(" ");
  const { report } = expectExit(await runCli(words, { cwd: old.dir, env: { PATH: bin + delimiter + testEnv.PATH } }));
  expect(report.details.build.rehearsals).toMatchObject([{ name: "history", status: "passed", startedFrom: "copy" }]);
  const tables = ["snapshots.history", "ci_old_snapshots.history", "ci_old.latest"];
  expect((await duckdbWarehouse(file).queryAll(tables.map((name) => `select status from ${name}`))).flat()).toEqual(
    ["open", "paid", "paid"].map((status) => ({ status })),
  );
});

test("without the plugin, what could write unseen is left out", async () => {
  const plain = createRepository({ "profiles.yml": profilesYaml({ prod: output("analytics"), ci: output("ci") }) });
  plain.write({
    "macros/purge.sql": "{% macro purge() %}{% do run_query('delete from analytics.rates') if execute %}{% endmacro %}",
    "models/querying.sql": "{{ purge() }} select 1 as id",
    "models/hooked.sql": "{{ config(post_hook='delete from analytics.rates') }} select 1 as id",
    "models/below.sql": "select * from {{ ref('hooked') }}",
    "models/harmless.sql": "select 1 as id",
  });
  const words = "review --base main --build ci --target-schema unwatched --dry-run".split(" ");
  const { report } = expectExit(await runCli(words, { cwd: plain.dir, env: { DBT_TS_PLUGIN: "off" } }));
  expect(report.details.notes).toEqual([
    expect.stringMatching(
      /^Not built, since DBT_TS_PLUGIN is off.*: (hooked, querying|querying, hooked), and all below/,
    ),
    "A dry run: it would build 1 node in unwatched.",
  ]);
});
