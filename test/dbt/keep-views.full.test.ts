import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { boundViews as redshift } from "../../src/warehouses/redshift/bound-views.ts";
import { runAction } from "../support/action.ts";
import { expectExit, runCli, runDbt, start } from "../support/cli.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { createProject, profilesYaml, type TestProject } from "../support/project.ts";
import { dbtEnvironment } from "../support/python.ts";
import { postgresWarehouse, type Warehouse } from "../support/warehouse.ts";

const model = (materialized: string, sql: string) => `{{ config(materialized="${materialized}") }} ${sql}`;
const ORDERS = model("table", "select 1 as id, 'a' as note, {{ var('amount', 5) }} as amount");

/** What others built on the project's tables. dbt's role may act as `finance`, but not as `audit`. */
const STRANGERS = `
  create schema "Fin's" authorization finance;
  grant usage on schema analytics to finance, audit;
  create view "Fin's"."Guarded %s" with (security_invoker = true, security_barrier = true) as
    select id, amount, '100%' as share from analytics.orders where id > 0 with check option;
  create materialized view "Fin's".totals with (fillfactor = 70) as
    select o.id, sum(amount) as total from analytics.orders o join analytics.customers using (id) group by 1;
  create unique index totals_by_id on "Fin's".totals (id);
  create materialized view "Fin's".unfilled as select id from analytics.orders with no data;
  create view "Fin's".on_latest as select id from analytics.latest;
  alter view "Fin's"."Guarded %s" owner to finance;
  alter view "Fin's".on_latest owner to finance;
  alter materialized view "Fin's".totals owner to finance;
  alter materialized view "Fin's".unfilled owner to finance;
  grant select on "Fin's".totals to audit with grant option;
  grant select (id) on "Fin's"."Guarded %s" to public;
  comment on materialized view "Fin's".totals is 'It''s ours';
  comment on column "Fin's".totals.total is 'In cents';
  alter default privileges for role builder in schema "Fin's" grant select on tables to intern;
  create function "Fin's".amount_of(wanted int) returns int security definer
    begin atomic select amount from analytics.orders where id = wanted; end;
  create function "Fin's".all_orders() returns setof analytics.orders language sql as 'select * from analytics.orders';
  create view "Fin's".via_function as select "Fin's".amount_of(1);
  alter view "Fin's".via_function owner to finance;
  alter function "Fin's".amount_of owner to finance;
  alter function "Fin's".all_orders owner to finance;
  revoke all on function "Fin's".amount_of from public;
  grant execute on function "Fin's".amount_of to audit;
  comment on function "Fin's".amount_of is 'In cents';
  create table "Fin's".refunds (order_id int constraint of_order references analytics.orders (id) on delete cascade);
  comment on constraint of_order on "Fin's".refunds is 'Checked';
  create policy known on "Fin's".refunds as restrictive for update to intern, audit
    using (order_id in (select id from analytics.orders)) with check (order_id > 0);
  alter table "Fin's".refunds owner to finance;
  create schema ci_pr_7 authorization builder;
  create table ci_pr_7.dbt_ts_review_1 ();
  create view ci_pr_7.preview as select id from analytics.orders`;

const DESCRIBE = `
  select relname, relkind, reloptions, relispopulated, relowner::regrole::text as owner, pg_get_viewdef(class.oid),
    array(select unnest(coalesce(relacl, acldefault('r', relowner)))::text order by 1) as grants,
    array(select attname || attacl::text from pg_attribute where attrelid = class.oid and attacl is not null) as columns,
    array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = class.oid) as indexes,
    array(select description from pg_description where objoid = class.oid order by 1) as comments
  from pg_class class join pg_namespace space on space.oid = relnamespace
  where relkind in ('v', 'm') and nspname in ('analytics', 'Fin''s') order by 1`;

const DESCRIBE_OTHERS = `
  select pg_get_functiondef(oid) || proowner::regrole || coalesce(proacl, acldefault('f', proowner))::text as text,
    obj_description(oid, 'pg_proc') from pg_proc where pronamespace = '"Fin''s"'::regnamespace
  union all select conname || pg_get_constraintdef(oid), obj_description(oid, 'pg_constraint') from pg_constraint where contype = 'f'
  union all select policy::text, null from pg_policies policy order by 1`;

/** Waits until so many of dbt's drops wait for a lock. */
const awaitDrops = (count: number) => `do $$ begin loop
  perform pg_stat_clear_snapshot();
  exit when (select count(*) from pg_stat_activity where usename = 'builder' and wait_event = 'relation' and query like '%cascade%') >= ${count};
  perform pg_sleep(0.01);
end loop; end $$`;

let postgres: Postgres;
let warehouse: Warehouse;
let project: TestProject;
beforeAll(async () => {
  postgres = await startPostgres();
  warehouse = postgresWarehouse(postgres);
  await warehouse.query(
    `
    create role finance; create role audit; create role intern;
    create role builder login password '${postgres.login.password}' in role finance;
    grant create on database postgres to builder;
    alter default privileges for role builder grant select on tables to finance`,
    "alter system set log_lock_waits = on",
    "select pg_reload_conf()",
  );
  project = createProject({
    "profiles.yml": profilesYaml({ prod: { ...postgres.output(), user: "builder", threads: 4 } }),
    "dbt_project.yml": `name: shop\nprofile: shop
models: {shop: {orders: {+post-hook: "select pg_advisory_xact_lock(1)"}}}
on-run-end: create unique index if not exists orders_id on analytics.orders (id)`,
    "models/orders.sql": ORDERS,
    // It divides by zero unless its hook and its query share a transaction, as they do under plain dbt.
    "models/customers.sql": `{{ config(materialized="table", pre_hook="set local app.one = '1'") }}
      select 1 / count(*)::int as id where current_setting('app.one', true) = '1'`,
    "models/daily.sql": model("materialized_view", "select id, amount from {{ ref('orders') }}"),
    "models/top.sql": model("view", "select amount from {{ ref('daily') }}"),
    "models/report.sql": model("table", "select amount from {{ ref('top') }}"),
    "models/latest.sql": model("view", "select id from {{ ref('orders') }}"),
    "models/noted.sql": model("view", "select note from {{ ref('orders') }}"),
  });
  expectExit(await runDbt(["run"], { cwd: project.dir }));
  await warehouse.query(STRANGERS);
});
afterAll(() => postgres?.stop());

/** Runs statements on a connection of its own, and resolves once the first has run. */
async function startSession(...statements: string[]) {
  const script = `import json, sys, psycopg2
connection = psycopg2.connect(**json.loads(sys.argv[1]))
connection.autocommit = True
for sql in sys.argv[2:]:
    connection.cursor().execute(sql)
    print("ran", flush=True)`;
  const words = ["-c", script, JSON.stringify(postgres.login), ...statements];
  await start((await dbtEnvironment()).python, words, { cwd: project.dir }).waitFor(/ran/);
}

const build = (select: string, ...more: string[]) =>
  runCli(["build", "--only-stale", "--select", select, ...more], { cwd: project.dir });
const viewNames = async () => (await warehouse.query(DESCRIBE)).map(({ relname }) => relname);

describe("views that go with a rebuilt table", () => {
  test("are back as they were before their readers run, but for a review's, though two cascades meet", async () => {
    const before = await warehouse.queryAll([DESCRIBE, DESCRIBE_OTHERS]);
    project.write({ "models/top.sql": model("view", "select -1 as amount from {{ ref('daily') }}") });

    // Someone reads `totals` until the drop of `customers`, and then that of `orders`, wait for it. The second holds the
    // view's rule by then, which the first needs next.
    const holds = `begin; select from "Fin's".totals; select pg_advisory_lock(1)`;
    await startSession(holds, awaitDrops(1), "select pg_advisory_unlock(1)", awaitDrops(2), "commit");

    const { report } = expectExit(await build("orders customers latest report", "--vars", "amount: 7"));

    expect(report.diagnostics).toEqual([]);
    expect(readFileSync(join(postgres.socketDir, "log"), "utf8")).toContain("detected deadlock");
    expect(await warehouse.queryAll([DESCRIBE, DESCRIBE_OTHERS])).toEqual(before);
    const [built, totals] = await warehouse.queryAll([
      "select amount from analytics.report",
      `select total from "Fin's".totals`,
    ]);
    expect([built, totals]).toEqual([[{ amount: 7 }], [{ total: 7 }]]);
    expect(await warehouse.query("select to_regclass('ci_pr_7.preview') as found")).toEqual([{ found: null }]);
  });

  test("are back without the plugin too, and a reader that missed one is run again", async () => {
    const before = await warehouse.queryAll([DESCRIBE, DESCRIBE_OTHERS]);

    const run = await runAction({
      workspace: project.dir,
      inputs: { command: "run --select orders report --vars 'amount: 8'" },
      env: { DBT_TS_PLUGIN: "off" },
    });

    expect(expectExit(run).report).toMatchObject({ diagnostics: [], summary: expect.stringMatching(/^2 built/) });
    expect(await warehouse.queryAll([DESCRIBE, DESCRIBE_OTHERS, "select amount from analytics.report"])).toEqual([
      ...before,
      [{ amount: 8 }],
    ]);
  });

  test("are left to dbt where it builds them, and otherwise fail the run by name if they cannot come back", async () => {
    await warehouse.query(`
      create view "Fin's".by_note as select note from analytics.orders;
      alter view "Fin's".by_note owner to finance;
      create view "Fin's".above_note as select * from "Fin's".by_note;
      create view "Fin's".audited as select id from analytics.orders;
      alter view "Fin's".audited owner to audit;
      create table "Fin's".archive (id int, whole analytics.orders)`);
    const lost = ["above_note", "audited", "by_note"];
    const others = (await viewNames()).filter((name) => !lost.includes(name));
    project.write({
      "models/orders.sql": ORDERS.replace("as note", "as remark"),
      "models/noted.sql": model("view", "select remark from {{ ref('orders') }}"),
    });

    const { report } = expectExit(await build("orders noted"), 1);

    expect(await viewNames()).toEqual(others);
    expect(report.status).toBe("failed");
    expect(report.diagnostics.toSorted((a, b) => a.cause.localeCompare(b.cause))).toMatchObject([
      { cause: expect.stringMatching(/^The table column "Fin's".archive.whole was dropped .* cannot make it/) },
      { cause: expect.stringMatching(/Fin's.above_note .* it reads Fin's.by_note, which is gone too/) },
      { cause: expect.stringMatching(/Fin's.audited .*(must be member of|SET ROLE).*"audit"/) },
      {
        cause: expect.stringMatching(/^The view Fin's.by_note was dropped .* column .*note.* does not exist/),
        fix: expect.stringMatching(/create view "Fin's".by_note as\s+SELECT .*note\s+FROM analytics.orders;/),
      },
    ]);
  });

  test("in a public repository, neither a lost definition nor a value in an error is shown anywhere", async () => {
    await warehouse.query(`
      create view "Fin's".vip as select remark from analytics.orders where remark <> 'merger with Initech';
      create table public.notes as select 'ada.quill@example.com' as note;
      grant select on public.notes to builder`);
    project.write({
      "models/orders.sql": ORDERS,
      "models/parsed.sql": model("table", "select note::int from public.notes"),
    });

    const run = await runAction({
      workspace: project.dir,
      inputs: { command: "run --select orders parsed" },
      event: { payload: { repository: { default_branch: "main", private: false } } },
    });

    expectExit(run, 1);
    for (const text of [run.log, run.summary, JSON.stringify(run.annotations), JSON.stringify(run.report)]) {
      expect(text).toMatch(/invalid input syntax for type integer: [\\"]+\\?\*/);
      expect(text).toContain("vip was dropped");
      expect(text).not.toMatch(/Initech|quill/);
    }
  });
});

describe("Redshift's views, on Postgres with tables in place of its svv views", () => {
  const SVV = `
    create table svv_relation_privileges (namespace_name text, relation_name text, privilege_type text, identity_name text, identity_type text);
    create table svv_column_privileges (like svv_relation_privileges, column_name text);
    create table svv_default_privileges (object_type text, grantee_name text, grantee_type text);
    create table svv_rls_relation (relschema text, relname text, is_rls_on boolean);
    create table svv_attached_masking_policy (schema_name text, table_name text)`;
  const VIEWS = `
    create role "Sales team"; create schema red;
    create table red.orders (id int);
    create view red.low as select id from red.orders;
    create view red."Top's" as select id from red.low;
    create view ci_pr_7.on_red as select id from red.orders;
    alter view red.low owner to finance;
    grant select on red.low to "Sales team" with grant option;
    grant select on red."Top's" to public;
    grant select (id) on red.low to audit;
    insert into svv_column_privileges values ('red', 'low', 'SELECT', 'audit', 'user', 'id');
    comment on view red.low is 'It''s low'; comment on column red.low.id is 'The key';
    alter default privileges in schema red grant select on tables to intern`;
  const query = async (sql) =>
    (await warehouse.query(sql)).map((row) => Object.values(row).map((value) => value?.toString()));
  const describeAll = async () =>
    redshift.describe(await redshift.find([{ schema: "RED", name: "Orders" }], query), query);

  test("come back with their owner, grants and comments, but for a review's", async () => {
    const describeRed = () => warehouse.query(DESCRIBE.replace("'analytics', 'Fin''s'", "'red'"));
    await warehouse.query(SVV, VIEWS);
    const before = await describeRed();

    const views = (await describeAll()).toSorted((a, b) => a.name.localeCompare(b.name));
    expect(await redshift.missingOf(views, query)).toEqual([]);
    await warehouse.query("drop table red.orders cascade; create table red.orders (id int)");
    expect(await redshift.missingOf(views, query)).toEqual(views);
    await warehouse.query(...views.map(({ script }) => `${script} commit`));

    expect(views.map(({ name, reads }) => [name, reads])).toEqual([
      ["low", [{ schema: "red", name: "orders" }]],
      ["Top's", [{ schema: "red", name: "low" }]],
    ]);
    expect(await describeRed()).toEqual(before);
  });

  test("keep a role's grant and a materialized view's statement, and stay away where a policy would be lost", async () => {
    await warehouse.query(`
      insert into svv_relation_privileges values ('red', 'low', 'SELECT', 'analyst', 'role'), ('blue', 'low', 'SELECT', 'other', 'role');
      insert into svv_default_privileges values ('RELATION', 'everyone', 'role');
      insert into svv_rls_relation values ('red', 'Top''s', true);
      create function red.pg_get_viewdef(oid) returns text return 'CREATE MATERIALIZED VIEW low backup no as (select 1); -- end'`);
    const asRedshift = (sql) => query(sql.replace("pg_get_viewdef", "red.$&"));

    const views = await redshift.describe(await redshift.find([{ schema: "red", name: "orders" }], query), asRedshift);

    const [low, top] = views.toSorted((a, b) => a.name.localeCompare(b.name));
    expect(top.script).toBeNull();
    expect(low.type).toBe("materialized_view");
    expect(low.script).toContain('begin;\ncreate materialized view "red"."low" backup no as (select 1);\n');
    expect(low.script.match(/.* role .*/g)).toEqual([
      'revoke all on "red"."low" from role "everyone";',
      'grant SELECT on "red"."low" to role "analyst";',
    ]);
  });
});
