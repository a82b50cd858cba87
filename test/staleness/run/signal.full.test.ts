import { expect, test } from "@jest/globals";
import { expectExit, startCli } from "../../support/cli.ts";
import { createProject } from "../../support/project.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";
import { watchedDbt } from "./watched-dbt.ts";

const STALE = ["build", "--only-stale"];
const PROJECT = "name: shop\nprofile: shop\nmodels: { +materialized: table }\n";

test("what finished before a signal is skipped next time, and a hook that loads runs in every tick", async () => {
  const project = createProject({
    "models/sources.yml": "sources: [{ name: raw, tables: [{ name: a }] }]",
    "dbt_project.yml": `${PROJECT}on-run-start: insert into raw.a select * from raw.landing except select * from raw.a\n`,
    "models/first.sql": "select * from {{ source('raw', 'a') }}",
    "models/second.sql": "select count(*) as n from {{ ref('first') }}",
    "models/slow.sql": "select sum(hash(i)) as n from {{ ref('second') }}, range(1e13::bigint) r (i)",
  });
  const warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
  await warehouse.query(
    "create schema raw",
    "create table raw.a as select 1 as n",
    "create table raw.landing as select 1 as n",
  );
  const { run } = await watchedDbt(project);
  const stopped = await startCli(STALE, { cwd: project.dir });
  await stopped.waitFor(/START .*slow/);
  stopped.child.kill("SIGTERM");
  expectExit(await stopped.finished, 143);

  project.write({ "models/slow.sql": "select 1 as n" });
  expect(expectExit(await run(STALE)).stale).toEqual({ slow: "it has no record" });

  await warehouse.query("insert into raw.landing values (2)");
  expect(Object.keys(expectExit(await run(STALE)).stale)).toEqual(["first", "second"]);
  expect(await warehouse.query("from second")).toEqual([{ n: 2 }]);
});
