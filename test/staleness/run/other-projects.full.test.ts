import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../../support/cli.ts";
import { createProject } from "../../support/project.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";

/** Adds another project's model through dbt's plugin interface, as dbt-loom does. */
const OTHER_PROJECT = `
from dbt.plugins.manager import dbt_hook, dbtPlugin
from dbt.plugins.manifest import ModelNodeArgs, PluginNodes

class OtherProject(dbtPlugin):
    @dbt_hook
    def get_nodes(self):
        nodes = PluginNodes()
        nodes.add_model(ModelNodeArgs(
            name="orders", package_name="core", identifier="orders", schema="raw", database="warehouse", access="public",
            relation_name='"warehouse"."raw"."orders"'))
        return nodes

plugins = [OtherProject]`;

test("another project's model counts as a source, and build_after holds back a reader of its new data", async () => {
  const patient = { name: "patient", config: { freshness: { build_after: { count: 4, period: "hour" } } } };
  const project = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: { +materialized: table }\n",
    "plugins/dbt_other_project.py": OTHER_PROJECT,
    "models/eager.sql": 'select id from {{ ref("core", "orders") }}',
    "models/patient.sql": 'select id from {{ ref("core", "orders") }}',
    "models/patient.yml": JSON.stringify({ models: [patient] }),
  });
  const { query } = duckdbWarehouse(project.path("warehouse.duckdb"));
  async function tick() {
    const run = await runCli(["build", "--only-stale"], {
      cwd: project.dir,
      env: { PYTHONPATH: project.path("plugins") },
    });
    return expectExit(run)
      .report.details.decisions.flatMap(({ name, stale }) => (stale ? name : []))
      .sort();
  }

  await query("create schema raw", "create table raw.orders as select 1 as id");
  expect(await tick()).toEqual(["eager", "patient"]);
  expect(await tick()).toEqual([]);
  await query("update raw.orders set id = 2");
  expect(await tick()).toEqual(["eager"]);
  expect(await query("select eager.id as eager, patient.id as patient from eager, patient")).toEqual([
    { eager: 2, patient: 1 },
  ]);
});
