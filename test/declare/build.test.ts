import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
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
