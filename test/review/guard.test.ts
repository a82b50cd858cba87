import { expect, test } from "@jest/globals";
import { rewritten } from "../../src/review/build/rewrites.ts";
import { findDanger } from "../../src/review/build/writes.ts";
import { syntaxFor, warehouseFor } from "../../src/warehouses/registry.ts";

const live = [
  { schema: "raw", name: "inbox" },
  { schema: "analytics", name: "orders" },
];
const rulesFor = (type) => ({ syntax: syntaxFor(type), facts: warehouseFor(type)?.review ?? {}, live, own: "ci_pr_7" });
const catalog = {
  "util.purge": "delete from raw.inbox",
  "util.outer": "select util.purge()",
  "util.log": "insert into logs.runs select util.log()",
  "util.opaque": undefined,
};
async function routinesOf(name) {
  return name in catalog ? [{ definition: "", body: catalog[name] && { sql: catalog[name] } }] : [];
}
const danger = (sql, type = "postgres", isVouched = () => false) =>
  findDanger(sql, {
    ...rulesFor(type),
    isVouched,
    routinesOf: type === "postgres" ? routinesOf : async () => undefined,
  });
const written = async (sql, type) => {
  const found = await danger(sql, type);
  return found?.writes ?? found;
};

test.each([
  "delete from IT",
  "truncate ci_pr_7.orders, IT",
  "insert into IT values (1)",
  "update IT set a = 1",
  "drop table if exists IT cascade",
  "alter table IT rename to other",
  "create table IT as select 1",
  "merge into IT as t using ci_pr_7.orders as s on true when matched then delete",
  "with gone as (delete from IT returning id) select * from gone",
  "create index if not exists by_id on IT (id)",
  "revoke all on table IT from public",
  "refresh materialized view IT",
  "do $$ begin\n  update\n  IT set a = 1; end $$",
  "analyze; delete from IT",
  "lock table IT",
  "create table ci_pr_7.o as with gone as (delete from IT returning id) select * from gone",
  "select setval('IT', 1)",
])("%s is refused", async (sql) => {
  const names = ['"lake"."RAW"."Inbox"', "analytics.orders"];
  expect(await Promise.all(names.map((it) => written(sql.replace("IT", it))))).toEqual([
    "raw.inbox",
    "analytics.orders",
  ]);
});

test.each([
  ["drop schema if exists analytics cascade", "analytics"],
  ["truncate scratch, inbox", "raw.inbox"],
  ["call util.purge()", "raw.inbox"],
  ["create table ci_pr_7.o as select util.outer()", "raw.inbox"],
  ["create table ci_pr_7.o as select util.outer() !not sql!", "raw.inbox"],
  ["select util.log(), no_such_function()", undefined],
  ["do $$ begin if true then alter table ci_pr_7.o add primary key (id); end if; end $$", undefined],
  ["create function ci_pr_7.f() returns int language plpython3u as 'return 1'", undefined],
  ["truncate inbox", "raw.inbox"],
  ["create table analytics.fresh as select 1", "analytics.fresh"],
  ["insert into ci_pr_7.orders select * from analytics.orders", undefined],
  ["delete from ci_pr_7.orders using raw.inbox -- update raw.inbox", undefined],
  ['alter table "db"."ci_pr_7"."orders__dbt_tmp" rename to "orders"', undefined],
  ["create temporary table orders as select * from analytics.orders", undefined],
  ["insert into logs.runs select 'delete from analytics.orders'", undefined],
  ["grant usage on schema ci_pr_7 to public", undefined],
  ["grant usage on schema analytics to public", "analytics"],
  ["comment on column analytics.ci_pr_7.orders.id is 'As in raw.inbox'", undefined],
  ["analyze raw.inbox", undefined],
])("%s writes to %s", async (sql, expected) => {
  expect(await written(sql)).toBe(expected);
});

test.each([
  [
    "snowflake",
    "create or replace transient table db.ci_pr_7.orders copy grants as (select * from db.analytics.orders)",
  ],
  [
    "snowflake",
    "create or replace dynamic table db.ci_pr_7.o target_lag = '1 minute' warehouse = w as (select * from db.raw.inbox)",
  ],
  ["snowflake", "describe table db.analytics.orders"],
  ["snowflake", "show terse objects in db.analytics limit 10000"],
  [
    "bigquery",
    "create or replace table `p`.`ci_pr_7`.`o` partition by date(d) options(description='''x''') as (select * from `p`.`raw`.`inbox`);",
  ],
  [
    "bigquery",
    "merge into `p.ci_pr_7.o` as t using (select * from `p.raw.inbox`) as s on false when not matched by source then delete",
  ],
  [
    "databricks",
    "create or replace table `c`.`ci_pr_7`.`o` using delta tblproperties ('a' = 'b') as select * from `c`.`raw`.`inbox`",
  ],
  ["snowflake", "create table db.ci_pr_7.o as select util.f(x) from db.raw.inbox match_recognize (pattern (a))"],
  [
    "bigquery",
    "declare days array<date>; set (days) = (select as struct array_agg(d) from `p`.`ci_pr_7`.`o__dbt_tmp`)",
  ],
  ["postgres", 'insert into "db"."ci_pr_7"."seed" ("a") values (%s), (%s)'],
  ["spark", "insert overwrite table ci_pr_7.o partition (d) select * from raw.inbox"],
])("on %s, what dbt itself sends passes: %s", async (type, sql) => {
  expect(await written(sql, type)).toBeUndefined();
});

test.each([
  ["postgres", "select util.opaque()"],
  ["postgres", "call util.missing()"],
  ["postgres", "do $$ begin execute 'delete from ra' || 'w.inbox'; end $$"],
  ["postgres", "create or replace function util.log() returns int language c as 'x'; select util.log()"],
  ["postgres", "set search_path = util; select purge()"],
  ["postgres", "create trigger t after insert on ci_pr_7.o execute function util.opaque()"],
  ["redshift", "call load_all()"],
  ["snowflake", "call db.ci_pr_7.load_all()"],
  ["snowflake", "execute immediate $statement"],
  ["snowflake", "execute task db.util.load"],
  ["snowflake", "with p as procedure () returns int language python as 'x' call p()"],
  ["snowflake", "delete from identifier($name)"],
  ["bigquery", "call `p.util.load`()"],
  ["bigquery", "execute immediate format('drop table %s', name)"],
  ["duckdb", "call postgres_execute('db', 'x')"],
  ["mysql", "select load_all()"],
])("on %s, %s cannot be read, so it runs only where the user vouches for it", async (type, sql) => {
  expect(await danger(sql, type)).toEqual({ runs: expect.any(String) });
  expect(await danger(sql, type, (routine) => routine === undefined)).toBeUndefined();
});

test("to vouch for a node lets no write through that can be seen", async () => {
  expect(await danger("call util.purge()", "postgres", (routine) => routine === undefined)).toEqual({
    writes: "raw.inbox",
  });
});

test("only a view in the review's schemas is unbound, whether its query can be read or not", () => {
  const sent = (sql) => rewritten(sql, rulesFor("postgres"), []);
  expect(sent("create view ci_pr_7.v (a) as select !not sql!")).toMatch(
    /create or replace view ci_pr_7.v \(a\) as select \* from ci_pr_7.dbt_ts_query_/,
  );
  for (const sql of [
    "create view logs.v as select 1",
    "create temp view v as select 1",
    "create table ci_pr_7.t as select 'view'",
  ]) {
    expect(sent(sql)).toBe(sql);
  }
});
