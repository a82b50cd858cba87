import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { modelOf, withVars } from "../precompile/support.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { duckdbWarehouse, postgresWarehouse } from "../support/warehouse.ts";
import { readerOf } from "./reader.ts";

let server: Postgres;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

test("declare keeps scales, arrays and exact names, and --check then agrees", async () => {
  const warehouse = postgresWarehouse(server);
  await warehouse.query(
    "create schema raw",
    "create type mood as enum ('ok')",
    "create domain price as numeric(8,3)",
    `create table raw."it's" (tags text[], rate numeric(4,1), any_size numeric, cost price, mood mood, code char(2), "OrderId" int, at timestamptz)`,
    `insert into raw."it's" (tags, rate, "OrderId") values ('{a,b}', 2.5, 7)`,
    'create materialized view raw.totals as select 1::bigint as "Total"',
  );
  const project = createProject({
    "profiles.yml": profilesYaml({ dev: server.output() }),
    "models/sources.yml": `sources:
  - name: raw
    tables:
      - name: items
        identifier: it's
      - name: totals
        columns:
          - name: Total
      - name: absent
models:
  - name: brief
    columns:
      - { name: tags, data_type: "text[]" }
      - { name: any_size, data_type: numeric }
      - { name: at, data_type: timestamptz }
      - { name: cost, data_type: "numeric(8,2)" }
`,
    "models/brief.sql": `{{ config(materialized='ephemeral') }} select * from {{ source('raw', 'items') }} where '%' <> ''`,
    "models/sizes.ts": modelOf('t.drop("cost")', 'ref("brief")'),
    "models/costs.ts": modelOf("t", 'ref("brief")'),
    "models/items.ts": readerOf('source("raw", "items")', 'source("raw", "totals")'),
  });
  const run = (...words) => runCli(words, { cwd: project.dir });

  const { report } = expectExit(await run("declare", "raw"), 1);
  expect(report.diagnostics).toMatchObject([
    { cause: 'The source "raw.absent" is not in the warehouse as "postgres"."raw"."absent".' },
  ]);
  expect(report.details.types.map(({ column, type }) => `${column} ${type}`)).toEqual([
    "tags text[]",
    "rate numeric(4,1)",
    "any_size numeric",
    "cost numeric(8,3)",
    "mood mood",
    "code character(2)",
    "OrderId integer",
    "at timestamp with time zone",
    "Total bigint",
  ]);
  expect(project.read("models/sources.yml")).toContain("- name: tags\n            data_type: text[]\n");
  expect(project.read("models/sources.yml")).toContain(
    "- name: Total\n            data_type: bigint\n            quote: true\n",
  );

  const built = expectExit(await run("build"), 1).output;
  expect(built).toContain('"cost" of model "brief" is declared as numeric(8,2), but is numeric(8,3)');
  expect(built).toMatch(/OK created .*\.sizes/);
  expect(await warehouse.query("select tags, rate, orderid from analytics.items")).toEqual([
    { tags: ["a", "b"], rate: "2.5", orderid: 7 },
  ]);
  expect(expectExit(await run("declare", "--check")).report.summary).toBe(
    "Checked 9 declared types against the warehouse: no mismatch.",
  );
});

test("a column whose type differs between dialects is declared for each, and gives the right value on both", async () => {
  const project = createProject({
    ...withVars({ dbt_ts_dialects: ["postgres", "duckdb"] }),
    "models/parent.sql": "select sum(n) / 4 as share from (select 10 as n) as numbers",
    "models/passed.ts": modelOf("t", 'ref("parent")'),
    "models/third.ts": modelOf("t.select((p) => ({ third: p.share.div(3).round(2) }))", 'ref("passed")'),
  });
  const laptop = { type: "duckdb", path: project.path("warehouse.duckdb") };
  project.write({ "profiles.yml": profilesYaml({ laptop, prod: server.output() }) });
  const run = (...words) => runCli(words, { cwd: project.dir });

  expectExit(await run("declare", "--build"));
  expect(expectExit(await run("build", "--target", "prod"), 1).output).toContain(
    'models/parent.yml:5: Column "share" of model "parent" is declared as double precision, but is bigint',
  );
  expectExit(await run("declare", "--target", "prod"));
  expect(project.read("models/parent.yml")).toContain(
    "{{ 'double precision' if target.type == 'duckdb' else 'bigint' }}",
  );
  expectExit(await run("build", "--target", "prod"));
  expectExit(await run("build"));
  const [onPostgres] = await postgresWarehouse(server).query("select third from analytics.third");
  const [onDuckdb] = await duckdbWarehouse(laptop.path).query("from third");
  // The parent itself divides integers on Postgres, and gives 2 there and 2.5 here.
  expect([Number(onPostgres.third), Number(onDuckdb.third)]).toEqual([0.67, 0.83]);
});
