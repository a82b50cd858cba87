import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { expectExit, runCli, runDbt, startCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { profilesYaml } from "../support/project.ts";
import { postgresWarehouse, type Warehouse } from "../support/warehouse.ts";
import { createRepository, type Repository } from "./history.ts";
import { expectDataDiff, production, pullRequest, readProduction, reviewSchemas } from "./shop.ts";

const events = (column) => `{{ config(materialized="incremental") }}
  select 1 as id {% if is_incremental() %} where 1 > (select max(${column}) from {{ this }}) {% endif %}`;
const wide = (last) => `{{ config(materialized="table", unique_key="c0") }}
  select ${Array.from({ length: 1499 }, (_, index) => `1 as c${index}`)}, ${last} as last`;
const history = (more) =>
  `{% snapshot history %}{{ config(unique_key="id", strategy="check", check_cols="all"${more}) }} select 1 as id {% endsnapshot %}`;
const contracts = (more) => `models:
  - name: customers
    config: {contract: {enforced: true}}
    columns: [{name: id, data_type: integer, constraints: [{type: primary_key}]}]
${more}`;
/** With its custom schema, it is too long for Postgres. */
const SCHEMA = `ci_${"long_".repeat(11)}name`;

let postgres: Postgres;
let warehouse: Warehouse;
let repository: Repository;
let deployed: object;

beforeAll(async () => {
  postgres = await startPostgres();
  warehouse = postgresWarehouse(postgres);
  const prod = { ...postgres.output("analytics"), password: "{{ env_var('PROD_PASSWORD') }}" };
  const ci = { ...postgres.output("ci"), user: "reviewer", password: "review-pw-52d0" };
  repository = createRepository({
    ...production,
    "models/private.sql": "{{ config(materialized='table') }} select id from {{ ref('orders') }}",
    "models/events.sql": events("id"),
    "models/wide.sql": wide(1),
    "models/lone.sql": "select 2 as rate",
    "models/customers.sql": "{{ config(materialized='table') }} select 1 as id",
    "models/contracts.yml": contracts(""),
    "snapshots/history.sql": history(""),
    "profiles.yml": profilesYaml({ prod, ci }),
  });
  expectExit(
    await runDbt(["build", "--exclude-resource-type", "test"], {
      cwd: repository.dir,
      env: { PROD_PASSWORD: postgres.login.password },
    }),
  );
  await warehouse.query(
    `create role reviewer login password '${ci.password}'`,
    "grant create on database postgres to reviewer",
    "grant usage on schema analytics, analytics_marts to reviewer",
    "grant select on all tables in schema analytics, analytics_marts to reviewer",
    "revoke select on analytics.private from reviewer",
    `create schema ${SCHEMA}_ authorization reviewer`,
    "create schema ci_alice authorization reviewer",
  );
  deployed = await readProduction(warehouse);
});
afterAll(() => postgres?.stop());

const review = (line) => runCli(["review", ...line.split(" ")], { cwd: repository.dir });

const inReview = async (sql) =>
  (
    await warehouse.query(`select relname from pg_class join pg_namespace space on space.oid = relnamespace
    where nspname like 'ci%' and ${sql}`)
  ).map(({ relname }) => relname);

describe("a build with no credentials for production", () => {
  let run: Awaited<ReturnType<typeof review>>;
  let build: { schema: string; data: object[]; results: object[]; rehearsals: object[] };
  beforeAll(async () => {
    // This notes each grant as it is made, since the copies are gone afterwards.
    await warehouse.query(
      "create function public.doubled(n int) returns int language plpgsql as $$ begin return n * 2; end $$",
      "create table public.granted (sql text)",
      `create function public.note() returns event_trigger security definer language plpgsql
        as $$ begin insert into public.granted values (current_query()); end $$`,
      "create event trigger noting on ddl_command_end when tag in ('GRANT') execute function public.note()",
    );
    repository.write({
      ...pullRequest,
      "models/failing.sql": "{{ config(materialized='table') }} select cast(upper('a-row-value') as integer) as id",
      "tests/small.sql": "select * from {{ ref('fresh') }} where rate > 1",
      // The review cannot tell offline that this name is wrong.
      "models/events.sql": events("{{ 'missing' if target.name == 'ci' else 'id + 0' }}"),
      "models/totals.sql": `{{ config(post_hook="grant select on {{ this }} to public") }} ${pullRequest["models/totals.sql"]}`,
      "models/wide.sql": wide(2),
      "models/summed.sql":
        "{{ config(materialized='materialized_view') }} select sum(rate) as total from {{ ref('rates') }} -- all",
      "models/calling.sql": "select public.doubled(2) as four, pg_relation_size('pg_class') as size",
      "models/scripted.py": "def model(dbt, session):\n    return dbt.ref('rates')",
      "models/below_script.sql": "select * from {{ ref('scripted') }}",
      "models/visits.sql": "{{ config(materialized='table') }} select 1 as id, 1 as other",
      "models/contracts.yml": contracts(`  - name: visits
    config: {contract: {enforced: true}}
    columns:
      - {name: id, data_type: integer, constraints: [{type: foreign_key, to: ref('customers'), to_columns: [id]}]}
      - {name: other, data_type: integer, constraints: [{type: foreign_key, expression: analytics.customers (id)}]}
unit_tests:
  - {name: rate_is_three, model: lone, given: [], expect: {rows: [{rate: 3}]}}`),
      "snapshots/history.sql": history(', hard_deletes="new_record"'),
    });
    run = expectExit(await review(`--base main --build ci --target-schema ${SCHEMA}`), 1);
    build = run.report.details.build;
  });
  const named = (list, name) => list.find((each) => each.name === name);

  test("compares the data, also of 1,500 columns", () => {
    expectDataDiff(build, { withTotals: true });
    expect(named(build.data, "wide").differences).toMatchObject({ changed: 1, columns: [{ name: "last" }] });
    expect(run.stdout).toMatch(/`keyless` \|.*`total` differs in\s1 \(total\s×100\)/);
    expect(run.stdout).toMatch(/`retyped` \|.*`id` `integer` → `text`/);
  });

  test("keeps rows and the database's messages in the log", () => {
    expect(run.stdout).toContain("❌ `small` failed on 1 row");
    expect(run.stdout).toMatch(/`private` \|.*not compared/);
    for (const message of ["A-ROW-VALUE", "permission denied"]) {
      expect(run.stderr).toContain(message);
      expect(run.stdout + JSON.stringify(run.report)).not.toContain(message);
    }
  });

  test("calls a function that only reads, and leaves out Python and all below it", () => {
    expect(named(build.results, "calling")).toMatchObject({ status: "passed" });
    expect([named(build.results, "scripted"), named(build.results, "below_script")]).toEqual([undefined, undefined]);
    expect(run.stdout).toContain("Not built, since Python can write anywhere: scripted, and all below.");
    expect(run.report.details.unchecked.map(({ name }) => name)).toContain("scripted");
  });

  test("runs a new unit test of a model that did not change", () => {
    expect(named(build.results, "rate_is_three")).toMatchObject({ status: "failed" });
  });

  test.each(["events", "history"])("%s builds from nothing, and fails on production's table", (name) => {
    expect(named(build.results, name)).toMatchObject({ status: "passed" });
    expect(named(build.rehearsals, name)).toMatchObject({ status: "failed", startedFrom: "copy" });
  });

  test("grants nothing on a copy, and leaves none", async () => {
    expect(named(build.rehearsals, "totals")).toMatchObject({ status: "passed", startedFrom: "copy" });
    const granted = (await warehouse.query("select sql from public.granted")).map(({ sql }) => sql).join();
    expect(granted).toContain('"totals"');
    expect(granted).not.toContain("dbt_ts_copy");
    expect(await inReview("relname like 'dbt_ts_copy%'")).toEqual([]);
  });

  test("leaves no key or view that would stop production", async () => {
    const keys = "select confrelid::regclass::text as target from pg_constraint where contype = 'f'";
    expect(await warehouse.query(keys)).toEqual([{ target: `${build.schema}.customers` }]);
    await warehouse.query("alter table analytics.rates alter column rate type integer");
    const rows = await warehouse.queryAll(
      ["fresh", "summed"].map((name) => `select count(*)::int as n from ${build.schema}.${name}`),
    );
    expect(rows).toEqual([[{ n: 1 }], [{ n: 1 }]]);
    expect(await readProduction(warehouse)).toEqual(deployed);
  });

  test("shortens its schemas to fit", async () => {
    expect(build.schema).toMatch(/^ci_long_.*_[\da-f]{10}$/);
    expect(`${build.schema}_marts`).toHaveLength(63);
    expect(await reviewSchemas(warehouse)).toEqual(expect.arrayContaining([build.schema, `${build.schema}_marts`]));
  });

  test("a clean-up keeps them while another's view reads them, and then drops them alone", async () => {
    await warehouse.query(`create view ci_alice.peek as select * from ${build.schema}.orders`);
    const clean = async (more = "") => expectExit(await review(`--clean ci --target-schema ${SCHEMA}${more}`));
    expect((await clean()).stderr).toContain("ci_alice.peek would be dropped too");
    await warehouse.query("drop view ci_alice.peek");
    expect((await clean(" --dry-run")).report.summary).toMatch(/^Would drop 2 schemas/);
    expect(await reviewSchemas(warehouse)).toHaveLength(4);
    await clean();
    expect(await reviewSchemas(warehouse)).toEqual(["ci_alice", `${SCHEMA}_`]);
    expect(await readProduction(warehouse)).toEqual(deployed);
  });
});

test("a build is refused in a schema that it did not make", async () => {
  const run = expectExit(await review("--base main --build ci --target-schema ci_alice"), 2);
  expect(run.stderr).toContain('The schema "ci_alice" exists, and this review did not make it.');
  expect(await inReview("true")).toEqual([]);
});

test("a clean-up is refused where its schema is one of production's", async () => {
  const run = expectExit(await review("--clean ci --target-schema analytics_marts"), 2);
  expect(run.stderr).toContain('would take in "analytics_marts", which production uses');
  expect(await readProduction(warehouse)).toEqual(deployed);
});

describe("a build target that may write to production", () => {
  const MORE = "--base main --build owner --target-schema ci_owner";
  beforeAll(() => {
    git(repository.dir, "clean", "-fdq");
    git(repository.dir, "checkout", "--quiet", ".");
    const prod = postgres.output("analytics");
    repository.commit({ "profiles.yml": profilesYaml({ prod, owner: postgres.output("ci") }) });
  });

  test("sends no procedure or function that writes there or cannot be read, and nothing through a view", async () => {
    await warehouse.query(
      "create function public.purge() returns int language sql as 'delete from analytics.rates returning 1'",
      "create procedure public.nightly() language plpgsql as $$ begin perform public.purge(); end $$",
      "create function public.run(sql text) returns int language plpgsql as $$ begin execute sql; return 1; end $$",
    );
    repository.write({
      "models/by_function.sql": "{{ config(materialized='table') }} select purge() as one",
      "models/by_procedure.sql": "{{ config(post_hook='call public.nightly()') }} select 1 as one",
      "models/by_text.sql":
        "{{ config(materialized='table') }} select public.run('truncate analytics.' || 'rates') as one",
      "models/by_view.sql": "{{ config(post_hook='delete from {{ this }}') }} select * from {{ ref('rates') }}",
      "models/vouched.sql": `{{ config(materialized='table', meta={'dbt_ts': {'safe_in_review': true}}) }} select public.run('select 1') as one`,
    });
    const { report } = expectExit(await review(MORE), 2);
    expect(
      report.details.failure.errors.map(({ cause }) => cause.replace(/^A hook or query of |,.*/g, "")).sort(),
    ).toEqual([
      "by_function tried to write to analytics.rates",
      "by_procedure tried to write to analytics.rates",
      "by_text tried to run public.run",
    ]);
    expect(await inReview("relname = 'vouched'")).toEqual(["vouched"]);
    expect(await readProduction(warehouse)).toEqual(deployed);
  });

  test("leaves no copy and no bound view where dbt-ts is killed while it rehearses", async () => {
    git(repository.dir, "clean", "-fdq");
    repository.write({
      "models/on_rates.sql": "select * from {{ ref('rates') }}",
      "models/events.sql": `{{ config(materialized="incremental") }} select 1 as id {% if is_incremental() %} from pg_sleep(600) {% endif %}`,
    });
    const { child, waitFor } = await startCli(["review", ...MORE.split(" ")], { cwd: repository.dir });
    async function until(holds) {
      for (let tries = 0; tries < 120 && !(await holds()); tries += 1) await setTimeout(500);
    }
    const copies = () => inReview("relname like 'dbt_ts_copy%'");
    const isSleeping = async () =>
      (await warehouse.query("select 1 from pg_stat_activity where wait_event = 'PgSleep'")).length > 0;
    await waitFor(/as it will run after the merge.*START/s);
    await until(isSleeping);
    expect(await copies()).toHaveLength(1);
    child.kill("SIGKILL");
    await until(async () => (await copies()).length === 0);
    expect(await copies()).toEqual([]);
    expect(await inReview("relname = 'on_rates'")).toEqual(["on_rates"]);
    await warehouse.query("alter table analytics.rates alter column rate type integer");
  });
});
