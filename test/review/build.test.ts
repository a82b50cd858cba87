import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { runAction } from "../support/action.ts";
import { expectExit, runDbt } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { checkOutPullRequest, createRepository, type Repository } from "./history.ts";
import { expectDataDiff, kept, production, pullRequest, readProduction, reviewSchemas } from "./shop.ts";

const path = join(tempDir(), "warehouse.duckdb");
const warehouse = duckdbWarehouse(path);
const output = (schema) => ({ type: "duckdb", path, schema });
const history = (id) => `{% snapshot history %}
  {{ config(unique_key="id", strategy="check", check_cols="all") }} select ${id} as id
  {% endsnapshot %}`;
const KEPT_ROWS = "select id from ci_pr_7.kept union all select id from ci_pr_7.history";
let github: Awaited<ReturnType<typeof startGitHub>>;
let repository: Repository;
let deployed: object;

beforeAll(async () => {
  github = await startGitHub();
  repository = createRepository({
    ...production,
    "models/untouched.sql": "{{ config(materialized='table') }} select 1 as id",
    "profiles.yml": profilesYaml({ prod: output("analytics"), ci: output("ci") }),
  });
  expectExit(await runDbt(["run"], { cwd: repository.dir }));
  deployed = await readProduction(warehouse);
});
afterAll(() => github.stop());

function runOn(changes, event = {}, target = "ci") {
  const checkout = checkOutPullRequest(repository, changes, event);
  github.pullHeads.set(7, checkout.headSha);
  return runAction({ ...checkout, github, inputs: { "review-build": target } });
}

test("a project that would write outside the pull request's schemas, or over production's files, is refused", async () => {
  const run = await runOn({
    ...pullRequest,
    "macros/schema.sql":
      "{% macro generate_schema_name(name, node) %}{{ 'analytics_marts' if name else target.schema }}{% endmacro %}",
    "snapshots/history.sql": `{% snapshot history %}
      {{ config(target_schema="snapshots", unique_key="id", strategy="check", check_cols="all") }} select 1 as id
      {% endsnapshot %}`,
    "models/export.sql": "{{ config(materialized='external', location='export.parquet') }} select 1 as id",
    "models/sources.yml": "sources: [{name: raw, tables: [{name: inbox}]}]",
    "models/drained.sql": `{{ config(post_hook="delete from {{ source('raw', 'inbox') }}") }} select 'x' as y`,
    "macros/drain.sql": "{% macro drain(table) %}delete from {{ table }}{% endmacro %}",
    "models/passed.sql": `{{ config(post_hook="{{ drain(source('raw', 'inbox')) }}") }} select 3`,
    "models/guarded.sql": `{{ config(post_hook="{% if target.name == 'prod' %}truncate raw.inbox{% endif %}") }} select 2`,
  });
  expectExit(run, 2);
  expect(run.annotations.map(({ file }) => file).sort()).toEqual([
    "models/drained.sql",
    "models/export.sql",
    "models/passed.sql",
    "models/totals.sql",
    "snapshots/history.sql",
  ]);
  expect(github.comments[0].body).toMatch(/the build was refused.*"snapshots", outside the review's schema "ci_pr_7"/s);
  expect(await reviewSchemas(warehouse)).toEqual([]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a hook that writes through ref() writes to the pull request's copy, never to production", async () => {
  const run = await runOn({
    "macros/note.sql": "{% macro note(table) %}{% do run_query('delete from ' ~ table) if execute %}{% endmacro %}",
    "models/noting.sql": `{{ config(post_hook="{{ note(ref('rates')) }}") }} select 'x' as y`,
    "models/emptying.sql": `{{ config(post_hook="{% do adapter.truncate_relation(ref('untouched')) %}") }} select 1`,
    // These leave rows that the next push must not build on.
    "models/kept.sql": kept(1),
    "snapshots/history.sql": history(1),
    // This fails, so nothing gives `orders` a table in the pull request's schema.
    "models/orders.sql": "select missing",
    "dbt_project.yml": `{name: shop, profile: shop, on-run-end: ["delete from {{ ref('orders') }}"]}`,
  });
  expectExit(run, 1);
  expect(await warehouse.query("select * from ci_pr_7.rates")).toEqual([]);
  expect(await warehouse.query("select * from ci_pr_7.untouched")).toEqual([]);
  expect(await warehouse.query(KEPT_ROWS)).toEqual([{ id: 1 }, { id: 1 }]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a pull request builds beside production, and the comment counts how the data differs", async () => {
  const run = expectExit(
    await runOn({ ...pullRequest, "models/kept.sql": kept(2), "snapshots/history.sql": history(2) }),
  );
  expectDataDiff({ data: run.report.details.build.data.filter(({ name }) => name !== "kept") });
  expect(await warehouse.query(KEPT_ROWS)).toEqual([{ id: 2 }, { id: 2 }]);
  expect(run.outputs).toMatchObject({ status: "warning", built: "10", failed: "0" });
  const [{ body }] = github.comments;
  expect(body).toMatch(
    /#### Build in `ci_pr_7`\n\nBuilt (7 models and 1 snapshot|1 snapshot and 7 models). 1 test passed./,
  );
  expect(body).toContain("⚠️ `not_null_orders_note` warned on 1 row");
  expect(await reviewSchemas(warehouse)).toEqual(["ci_pr_7", "ci_pr_7_marts"]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("closing pull request 7 unmerged and broken drops its two schemas, and leaves those of 70", async () => {
  await warehouse.query(
    "create schema ci_pr_70",
    "create schema ci_pr_70_marts",
    "create schema ci_pr_7x",
    "create schema ci",
  );
  const run = expectExit(await runOn({ "models/orders.sql": "select {{ 1" }, { action: "closed" }));
  expect(run.outputs.summary).toBe("Dropped 2 schemas: ci_pr_7, ci_pr_7_marts.");
  expect(await reviewSchemas(warehouse)).toEqual(["ci", "ci_pr_70", "ci_pr_70_marts", "ci_pr_7x"]);
  expect(await readProduction(warehouse)).toEqual(deployed);
  expect(Object.keys(deployed)).toHaveLength(7);
});
