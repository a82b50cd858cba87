import { expect, test } from "@jest/globals";
import { shop } from "../precompile/support.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { readerOf } from "./reader.ts";

test("--build crosses TypeScript and SQL models, and builds only what is absent", async () => {
  const project = createProject({
    "seeds/people.csv": "id\n1\n",
    "models/log.sql": "{{ config(materialized='incremental') }} select 1 as id from {{ ref('behind_log') }}",
    "models/behind_log.sql": "select 1 as id",
    "models/stg_people.sql": "select id from {{ ref('people') }} join {{ ref('log') }} using (id)",
    "models/first.ts": readerOf('ref("stg_people")'),
    "models/next.ts": readerOf('ref("first")'),
    "models/between.sql": "select * from {{ ref('next') }}",
    "models/second.ts": readerOf('ref("between")'),
    "seeds/places.csv": "id\n1\n",
    "models/brief.sql": "{{ config(materialized='ephemeral') }} select id from {{ ref('places') }}",
    "models/third.ts": readerOf('ref("brief")'),
    "models/unread.sql": "select 1 as id",
  });
  const warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
  await warehouse.query(
    "create table log as select 1 as id",
    "create table people as select 1 as id, 'theirs' as note",
  );

  const { report } = expectExit(await runCli(["declare", "--build"], { cwd: project.dir }), 1);

  expect(report.diagnostics).toMatchObject([{ cause: expect.stringContaining('"brief" is ephemeral') }]);
  for (const name of ["stg_people", "between"])
    expect(project.read(`models/${name}.yml`)).toContain("- name: id\n        data_type: integer\n");
  const [tables, log, people] = await warehouse.queryAll(["show tables", "from log", "from people"]);
  expect(tables.map(({ name }) => name)).toEqual(["between", "first", "log", "next", "people", "stg_people"]);
  expect([log, people]).toEqual([[{ id: 1 }], [{ id: 1, note: "theirs" }]]);
});

test("where the warehouse cannot be reached, it reads types off the SQL, across a TypeScript model, and lists what is not certain", async () => {
  const project = shop({
    "profiles.yml": profilesYaml({ dev: { type: "duckdb", path: "/absent/folder/warehouse.duckdb" } }),
    "models/brief.sql": "{{ config(materialized='ephemeral') }} select id, amount from {{ source('shop', 'orders') }}",
    "models/first.ts": readerOf('ref("brief")'),
    "models/between.sql": "select *, id > 1 as is_late, mystery(id) as odd from {{ ref('first') }}",
    "models/second.ts": readerOf('ref("between")'),
  });
  const { report } = expectExit(await runCli(["declare", "brief", "between"], { cwd: project.dir }), 1);
  expect(report.details.types.map(({ node, column, type }) => `${node}.${column} ${type}`)).toEqual([
    "brief.id integer",
    "brief.amount numeric(10, 2)",
    "between.id integer",
    "between.amount numeric(10, 2)",
    "between.is_late boolean",
  ]);
  expect(report.diagnostics).toMatchObject([{ cause: expect.stringContaining('"odd" of model "between"') }]);
  expect(project.read("models/between.yml")).toMatch(/- name: odd\n$/);
});
