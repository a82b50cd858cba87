import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli, startCli } from "../../support/cli.ts";
import { type Postgres, startPostgres } from "../../support/postgres.ts";
import { createProject, profilesYaml, type TestProject } from "../../support/project.ts";
import { postgresWarehouse } from "../../support/warehouse.ts";
import { wrappedDbt } from "../../support/wrapped-dbt.ts";

const SALT = "salt-of-4711";
const BUILD = ["build", "--only-stale", "--vars", `DBT_ENV_SECRET_SALT: ${SALT}`];
const sources = (query: string) =>
  JSON.stringify({
    sources: [{ name: "raw", tables: [{ name: "a", config: { meta: { dbt_ts: { new_data: { query } } } } }] }],
  });

let postgres: Postgres | undefined;
let project: TestProject;
beforeAll(async () => {
  postgres = await startPostgres();
  await postgresWarehouse(postgres).query("create schema raw", "create table raw.a as select 1 as n");
  project = createProject({
    "profiles.yml": profilesYaml({ prod: postgres.output() }),
    "models/sources.yml": sources("select 1"),
    "models/salted.sql": `{{ config(materialized='table') }}
      select md5(n || '{{ var("DBT_ENV_SECRET_SALT") }}') as id from {{ source('raw', 'a') }}`,
    "python/dbt_changed.py": "from dbt.task.run import RunTask\ndel RunTask.get_hook_sql\n",
  });
});
afterAll(() => postgres?.stop());

test("a dbt whose private classes have changed builds without the plugin, and says so", async () => {
  const { PATH } = await wrappedDbt(`PYTHONPATH="${project.path("python")}:$PYTHONPATH" exec "$DBT" "$@"`);
  const { output, report } = expectExit(await runCli(BUILD, { cwd: project.dir, env: { PATH } }));
  expect(output).toMatch(/not fresh for certain, since the plugin does not fit dbt .*get_hook_sql/);
  expect(report).toMatchObject({ counts: { built: 1 }, diagnostics: [] });
});

test("a warehouse that dies under a probe is named as the cause, and no secret is shown or stored", async () => {
  const { password } = postgres.login;
  const warehouse = postgresWarehouse(postgres);
  project.write({ "models/sources.yml": sources("select pg_sleep(3000)::text") });
  const run = await startCli(BUILD, { cwd: project.dir });
  const sleeping = "select 1 from pg_stat_activity where wait_event = 'PgSleep'";
  while ((await warehouse.query(sleeping)).length === 0 && run.child.exitCode === null) await sleep(100);
  postgres.stop();
  postgres = undefined;

  const { exitCode, output } = await run.finished;
  expect(exitCode).not.toBe(0);
  expect(output).toMatch(/dbt stopped: .*(server closed the connection|Connection refused)/);
  const state = readdirSync(project.path(".dbt-ts/state"), { recursive: true })
    .filter((file) => file.endsWith(".json"))
    .map((file) => project.read(`.dbt-ts/state/${file}`));
  expect(state.join()).toContain("model.shop.salted");
  for (const secret of [SALT, password]) expect(output + state.join()).not.toContain(secret);
});
