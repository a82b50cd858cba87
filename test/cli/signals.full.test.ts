import { mkdirSync, readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli, start, startCli } from "../support/cli.ts";
import { startPostgres } from "../support/postgres.ts";
import { createProject, profilesYaml, tempDir } from "../support/project.ts";
import { dbtEnvironment } from "../support/python.ts";
import { postgresWarehouse } from "../support/warehouse.ts";
import { wrappedDbt } from "../support/wrapped-dbt.ts";

const SLEEPING = "select pid from pg_stat_activity where wait_event = 'PgSleep' and pid <> pg_backend_pid()";

/** Resolves once a model's query sleeps in the server, and rejects if the `run` ends first. */
async function untilAsleep({ login }, run: Promise<{ output: string }>) {
  const script = `import json, sys, psycopg2
psycopg2.connect(**json.loads(sys.argv[1])).cursor().execute(sys.argv[2])`;
  const wait = `do $$ begin while not exists (${SLEEPING}) loop perform pg_sleep(0.02), pg_stat_clear_snapshot(); end loop; end $$`;
  const { finished } = start((await dbtEnvironment()).python, ["-c", script, JSON.stringify(login), wait], {
    cwd: ".",
  });
  const early = await Promise.race([finished.then(expectExit).then(() => undefined), run]);
  if (early) throw new Error(`dbt ended first:\n${early.output}`);
}

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("output streams live, and %s has dbt cancel its query", async (signal, exitCode) => {
  const project = createProject({
    "profiles.yml": profilesYaml({ prod: postgres.output() }),
    "models/slow.sql": "{{ config(materialized='table') }} select pg_sleep(3000)::text as slept",
  });
  const warehouse = postgresWarehouse(postgres);
  const { child, finished, waitFor } = await startCli(["run"], { cwd: project.dir });
  await waitFor(/START sql table model analytics\.slow/);
  await untilAsleep(postgres, finished);

  child.kill(signal);

  expect(await finished).toMatchObject({ exitCode, stdout: expect.stringContaining("CANCEL query model.shop.slow") });
  expect(await warehouse.query(SLEEPING)).toEqual([]);
});

test.each(["on", "off"])("after kill -9 with the plugin %s, the next run appends each row once", async (plugin) => {
  const schema = `killed_${plugin}`;
  const warehouse = postgresWarehouse(postgres);
  await warehouse.query(`create schema ${schema}; create table ${schema}.log (id int); select 1`);
  const project = createProject({
    "profiles.yml": profilesYaml({ prod: postgres.output(schema) }),
    "models/log.sql": `{{ config(materialized="incremental") }}
      select 1 as id from pg_sleep({{ env_var("SECONDS_ASLEEP") }}) where not exists (select from {{ this }})`,
  });
  const env = { PATH: (await wrappedDbt('"$DBT" "$@"; exit $?')).PATH, TMPDIR: tempDir() };
  mkdirSync(`${env.TMPDIR}/dbt-ts-theirs`);
  const build = ["build", "--only-stale", "--target-schema", schema];
  const first = await startCli(build, {
    cwd: project.dir,
    env: { ...env, DBT_TS_PLUGIN: plugin, SECONDS_ASLEEP: "3000" },
  });
  await untilAsleep(postgres, first.finished);

  first.child.kill("SIGKILL");

  expect(await first.finished).toMatchObject({ signal: "SIGKILL" });
  expectExit(await runCli(build, { cwd: project.dir, env: { ...env, SECONDS_ASLEEP: "0" } }));
  expect(await warehouse.query(SLEEPING)).toEqual([]);
  expect(await warehouse.query(`select id from ${schema}.log`)).toHaveLength(1);
  expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith("dbt-ts-"))).toEqual(["dbt-ts-theirs"]);
});

test.each([[["build"]], [["build", "--only-stale"]]])("a warehouse that stops under %j is the cause", async (args) => {
  const dying = await startPostgres();
  const project = createProject({
    "profiles.yml": profilesYaml({ prod: dying.output() }),
    "models/slow.sql": "{{ config(materialized='table') }} select pg_sleep(3000)::text as slept",
  });
  const run = runCli(args, { cwd: project.dir });
  await untilAsleep(dying, run);

  dying.stop();

  const { exitCode, report } = await run;
  const errors = report.diagnostics.filter(({ severity }) => severity === "error");
  expect(exitCode).not.toBe(0);
  expect(errors[0].cause).toMatch(/server closed the connection|Connection refused/);
});
