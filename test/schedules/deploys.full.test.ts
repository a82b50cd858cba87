import { afterAll, expect, test } from "@jest/globals";
import { runAction, startAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { commitAll, git } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { startPostgres } from "../support/postgres.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";
import { dbtEnvironment } from "../support/python.ts";
import { postgresWarehouse } from "../support/warehouse.ts";

const [postgres, github] = [await startPostgres(), await startGitHub()];
afterAll(async () => {
  postgres.stop();
  await github.stop();
});
const { query } = postgresWarehouse(postgres);

/** Adds a row that names its target. It fails while `down` exists, and beside another run of itself. */
const LOADER = `
import json, os, pathlib, sys, time, psycopg2
here, target = pathlib.Path(os.environ["LOADER"]), os.environ["DBT_TS_TARGET"]
with open(here / "calls", "a") as calls:
    calls.write(target + " " + os.environ["DBT_TS_TARGET_SCHEMA"] + "\\n")
if (here / "down").exists():
    sys.exit(1)
(here / "busy").mkdir()
print("loading", flush=True)
while (here / "hold").exists():
    time.sleep(0.01)
with psycopg2.connect(**json.loads((here / "login").read_text())) as connection:
    connection.cursor().execute(f"""
        create schema if not exists raw_{target};
        create table if not exists raw_{target}.orders (origin text, amount int);
        insert into raw_{target}.orders values ('{target}', 10)""")
(here / "busy").rmdir()
`;
const ORDERS = "{{ source('shop', 'orders') }}";
const revenue = (factor) => `select origin, sum(amount) * ${factor} as total from ${ORDERS} group by 1`;

test("staging and production share one file and one database through a deploy, a dead loader and a revert", async () => {
  const loader = folder(tempDir());
  loader.write({ login: JSON.stringify(postgres.login), calls: "", hold: "" });
  const origin = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
    "profiles.yml": profilesYaml({ prod: postgres.output("analytics"), staging: postgres.output("staging") }),
    "models/sources.yml": 'sources: [{name: shop, schema: "raw_{{ target.name }}", tables: [{name: orders}]}]',
    "models/revenue.sql": revenue(1),
    "models/volume.sql": `select count(*) as n from ${ORDERS}`,
    "load.py": LOADER,
    "schedules.yml": `schedules:
  - {name: sales, on_push: true, target_schema: {prod: finance, staging: finance_staging}}
pipelines:
  - {name: orders, loads: shop, run: '"${(await dbtEnvironment()).python}" load.py'}
`,
  });
  commitAll(origin.dir);
  git(origin.dir, "branch", "staging");
  function commit(branch, files) {
    git(origin.dir, "switch", branch);
    origin.write(files);
    commitAll(origin.dir);
  }
  /** Only a push starts on the branch that it deploys. */
  function job(target, name, inputs) {
    const branch = name === "push" && target === "staging" ? "staging" : "main";
    const workspace = tempDir();
    git(workspace, "clone", "--depth=1", `--branch=${branch}`, `file://${origin.dir}`, ".");
    const event = { name, ref: `refs/heads/${branch}`, sha: git(workspace, "rev-parse", "HEAD") };
    const own = target === "staging" ? { "deploy-branch": "staging" } : {};
    return { workspace, github, event, env: { LOADER: loader.dir }, inputs: { target, ...own, ...inputs } };
  }
  const tables = async () =>
    (
      await query(`
        select 'finance' as schema, * from finance.revenue, finance.volume
        union all select 'finance_staging', * from finance_staging.revenue, finance_staging.volume order by 1`)
    ).map((row) => Object.values(row).join(" "));
  const calls = () => loader.read("calls").trim().split("\n");

  // Both start at once, and take turns at the loader.
  const prod = await startAction(job("prod", "push"));
  await prod.waitFor(/\[orders\] loading/);
  const staging = await startAction(job("staging", "schedule"));
  await staging.waitFor(/Another run holds \S+orders\.pipeline/);
  loader.write({ hold: null });
  expect(expectExit(await prod.finished).outputs.summary).toContain("Target: prod, schema finance.");
  expect(expectExit(await staging.finished).summary).toMatch(/Target: staging, schema finance\\?_staging/);
  expect(calls()).toEqual(["prod finance", "staging finance_staging"]);
  expect(await tables()).toEqual(["finance prod 10 1", "finance_staging staging 10 1"]);

  // A bad change is deployed to staging alone. Its source has been dropped, so that one deploy loads it.
  commit("staging", { "models/revenue.sql": revenue(100) });
  await query("drop table raw_staging.orders cascade");
  expectExit(await runAction(job("staging", "push")));
  expect(await tables()).toEqual(["finance prod 10 1", "finance_staging staging 1000 1"]);
  expect(calls()).toHaveLength(3);

  // It reaches production while the loader is down, which a deploy does not start.
  loader.write({ down: "" });
  commit("main", { "models/revenue.sql": revenue(100) });
  expect(expectExit(await runAction(job("prod", "push"))).outputs.status).toBe("success");
  expect(calls()).toHaveLength(3);

  // The revert meets the dead loader, and is built all the same. What only half a load made stale is not.
  commit("main", { "models/revenue.sql": revenue(1) });
  await query("insert into raw_prod.orders values ('prod', 5)");
  const reverted = expectExit(await runAction(job("prod", "workflow_dispatch", { schedule: "sales" })), 1);
  expect(reverted.outputs).toMatchObject({ status: "ingest_failed", built: "1" });
  expect(await tables()).toEqual(["finance prod 15 1", "finance_staging staging 1000 1"]);
  expect(expectExit(await runAction(job("prod", "schedule"))).outputs.schedules).toBe("{}");

  // A snapshot with a fixed schema would be one table for both.
  const config = "target_schema='history', unique_key='origin', strategy='check', check_cols='all'";
  commit("staging", {
    "snapshots/past.sql": `{% snapshot past %}{{ config(${config}) }} select * from ${ORDERS} {% endsnapshot %}`,
    "schedules.yml": "schedules: [{name: sales, on_push: true}]",
  });
  const state = github.git.files("dbt-ts-state");
  const refused = expectExit(await runAction(job("staging", "push")), 2);
  expect(refused.outputs.summary).toContain("past is built as history.past for both staging and prod");
  expect(github.git.files("dbt-ts-state")).toEqual(state);
  expect(await query("select * from pg_namespace where nspname in ('history', 'staging')")).toEqual([]);
});
