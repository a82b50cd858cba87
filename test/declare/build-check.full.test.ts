import { beforeAll, expect, test } from "@jest/globals";
import { modelOf, run } from "../precompile/support.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const VISITS = 'source("raw", "visits")';
const byDay = 't.select((v) => ({ day: v.seen.cast("date") }))';

/** Adds a model of another project to the manifest, through the same interface of dbt as dbt-loom. */
const OTHER_PROJECT = `
from dbt.plugins.manager import dbtPlugin, dbt_hook
from dbt.plugins.manifest import ModelNodeArgs, PluginNodes

class Core(dbtPlugin):
    @dbt_hook
    def get_nodes(self):
        nodes = PluginNodes()
        nodes.add_model(ModelNodeArgs(
            name="orders", package_name="core", identifier="orders", schema="raw", database="warehouse",
            relation_name='"warehouse"."raw"."orders"'))
        return nodes

plugins = [Core]
`;

const project = createProject({
  "models/sources.yml": `sources:
  - name: raw
    tables:
      - name: visits
        columns: &columns
          - { name: id, data_type: integer }
          - { name: page, data_type: varchar(3) }
          - { name: seen, data_type: date }
      - { name: tested, identifier: visits, columns: *columns }
models:
  - name: parent
    columns: [{ name: share, data_type: integer }]
  - name: brief
    columns: [{ name: id, data_type: integer }]
`,
  "models/days.ts": modelOf(byDay, VISITS),
  "models/below_days.sql": "select * from {{ ref('days') }}",
  "models/pages.ts": modelOf('t.select("id", "page")', VISITS),
  "models/parent.sql": "select 10 / 4 as share",
  "models/child.ts": modelOf("t", 'ref("parent")'),
  "models/inlined.ts": modelOf(`${byDay}).config({ materialized: "ephemeral" }`, VISITS),
  "models/reads_inlined.sql": "select * from {{ ref('inlined') }}",
  "models/brief.sql": "{{ config(materialized='ephemeral') }} select 1 as id",
  "models/reads_brief.ts": modelOf("t", 'ref("brief")'),
  "models/from_core.ts": modelOf("t.select((o) => ({ twice: o.total.mul(2) }))", 'ref("core", "orders")'),
  "tests/no_days.ts": modelOf(`${byDay}.limit(0)`, 'source("raw", "tested")').replaceAll("model", "test"),
  "dependencies.yml": "projects:\n  - name: core\n",
  "plugins/dbt_other_project.py": OTHER_PROJECT,
});
const warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
let unlisted: string;
let output: string;
let results: Record<string, { status: string; message: string }>;

beforeAll(async () => {
  await warehouse.query(
    "create schema raw",
    "create table raw.visits as select 1::bigint as id, 'a long page' as page, timestamp '2024-01-01 10:00' as seen",
    "create table raw.orders as select 21 as total",
    "create table days as select 'earlier' as day",
  );
  const options = { cwd: project.dir, env: { PYTHONPATH: project.path("plugins") } };
  unlisted = (await run(project)).text;
  project.write({ "other_projects.yml": "core:\n  - name: orders\n" });
  expectExit(await runCli(["declare"], options));
  output = expectExit(await runCli(["build"], options), 1).output;
  const ran = JSON.parse(project.read("target/run_results.json")).results;
  results = Object.fromEntries(ran.map((result) => [result.unique_id.split(".")[2], result]));
});

test.each(["days", "reads_inlined", "no_days"])("%s fails with the YAML line and the right type", (name) => {
  expect(results[name].status).toBe("error");
  expect(results[name].message).toMatch(
    /models\/sources.yml:8: Column "seen" of source "raw.\w+" is declared as date, but is timestamp .* Change the type to timestamp/,
  );
});

test("it fails before it writes, and what reads it is skipped", async () => {
  expect(await warehouse.query("from days")).toEqual([{ day: "earlier" }]);
  expect(results.below_days.status).toBe("skipped");
});

test("a parent that the same run builds is checked once it is there", () => {
  expect(results.parent.status).toBe("success");
  expect(results.child.message).toContain('"share" of model "parent" is declared as integer, but is double');
});

test("a wider integer, longer text, an unread column and an ephemeral input are no obstacle", () => {
  expect([results.pages.status, results.reads_brief.status]).toEqual(["success", "success"]);
  expect(output).not.toContain("not checked");
});

test("another project's model is listed, declared and read", async () => {
  expect(unlisted).toMatch(/other_projects.yml.*\n +core:\n +- name: orders/);
  expect(project.read("other_projects.yml")).toContain("- name: total\n        data_type: integer");
  expect(await warehouse.query("from from_core")).toEqual([{ twice: 42 }]);
});
