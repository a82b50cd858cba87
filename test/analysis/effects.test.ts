import { expect, test } from "@jest/globals";
import { analyzeStatements } from "../../src/analysis/analyze-statements.ts";
import { dottedName } from "../../src/analysis/names.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { analyze } from "./shop.ts";

test.each([
  ["postgres", "select placed > date_trunc('month', now()) from orders", ["date_trunc('month', now())"]],
  [
    "postgres",
    "select (now() at time zone 'America/New_York')::date - placed from orders",
    ["(now() at time zone 'America/New_York')::date"],
  ],
  ["postgres", "select date_trunc(status, now()), current_date from orders", ["now()", "current_date"]],
  ["postgres", "select 'now()'::timestamp, id from orders", ["'now()'::timestamp"]],
  ["postgres", "select 1 from orders where placed < 'today 08:00'", ["cast('today 08:00' as timestamp)"]],
  ["postgres", "select 1 from raw where at in ('today', 'x')", ["cast('today' as timestamp)"]],
  ["postgres", "with a as (select 'today' as day) select day::date from a", ["cast('today' as timestamp)"]],
  ["postgres", "select case when status = 'now' then 'today' else 'later' end from orders", []],
  ["postgres", "select age(joined), age(joined, joined) from customers", ["current_date"]],
  ["postgres", "select max(now()), now() + random() * interval '1 day' from orders", ["now()", "now()"]],
  ["snowflake", "select 1 from orders at (offset => -3600)", [undefined]],
  [
    "bigquery",
    "select date_sub(current_date('Europe/Paris'), interval 1 day) < placed from orders",
    ["date_sub(current_date('Europe/Paris'), interval 1 day)"],
  ],
])("the clock is read as far as it is constant, on %s: %s", (warehouse, sql, clocks) => {
  expect(analyze(sql, warehouse).clocks.map((clock) => clock.sql)).toEqual(clocks);
});

test.each([
  [
    "postgres",
    "select pg_catalog.lower(status), util.lower(status), dateadd(1), random(), nextval('s'), user from orders",
    "pg_catalog.lower:pure util.lower:unknown dateadd:unknown random:varying nextval:writes user:varying",
  ],
  ["duckdb", "select 1 from read_csv('a.csv'), orders tablesample 10%", "read_csv:varying tablesample:varying"],
  ["snowflake", "select ids.nextval from orders", "nextval:writes"],
  ["databricks", "select uniform(0, 1)", "uniform:varying"],
  ["trino", "select now(), abs(1)", "now:unknown abs:pure"],
])("a function is harmless only where %s is known to have it: %s", (warehouse, sql, calls) => {
  expect(
    analyze(sql, warehouse)
      .calls.map(({ name, effect }) => `${name}:${effect}`)
      .join(" "),
  ).toBe(calls);
});

test.each([
  ["select id from orders order by status limit 1", true],
  ["select id, status from orders order by status, 1 limit 1", false],
  ["select row_number() over (order by id) from orders", true],
  ["select rank() over (order by id), sum(id) over (order by id) from orders", false],
  ["select sum(id) over (order by status rows 1 preceding) from orders", true],
  ["select string_agg(status, ',') from orders", true],
  ["select string_agg(status, ',' order by status) from orders", false],
  ["select last(status) from orders", true],
  ["select distinct on (status) id from orders", true],
])("%s may differ for the same rows: %s", (sql, expected) => {
  expect(analyze(sql).arbitrary.length > 0).toBe(expected);
});

test.each([
  [
    "postgres",
    "delete from a.t where id in (select id from raw.erasures)",
    "write delete",
    "a.t",
    "a.t raw.erasures",
    "",
  ],
  [
    "postgres",
    "update t set a = f(b), c = default from u where t.id = u.id returning *",
    "write update",
    "t",
    "t u",
    "f",
  ],
  [
    "postgres",
    "with n as (select * from u) insert into t (a) select a from n on conflict (a) do update set a = g(1)",
    "write insert",
    "t",
    "u",
    "g",
  ],
  ["postgres", 'create temporary table "d"."t" as (select * from u);', "write create table", "d.t", "u", ""],
  [
    "postgres",
    "create materialized view if not exists v as select * from u with no data",
    "write create materialized view",
    "v",
    "u",
    "",
  ],
  ["postgres", "refresh materialized view concurrently raw.v", "write refresh materialized view", "raw.v", "", ""],
  ["postgres", "alter table d.s.t__dbt_tmp rename to t", "write alter table", "d.s.t__dbt_tmp d.s.t", "", ""],
  ["postgres", "alter table t add primary key (id)", "upkeep alter table", "", "", ""],
  ["postgres", "alter table t add column x int", "write alter table", "t", "", ""],
  ["postgres", "drop view if exists a, b cascade", "write drop view", "a b", "", ""],
  ["postgres", "call util.load()", "call call", "", "", "util.load"],
  ["postgres", "select nextval('s')", "query select", "", "", "nextval"],
  ["postgres", "set local app.tenant = '1'", "session set", "", "", ""],
  ["postgres", "grant select on t to reader", "upkeep grant", "", "", ""],
  ["postgres", "create unique index if not exists i on t (id)", "upkeep create index", "", "", ""],
  [
    "postgres",
    "create function f(v int) returns int as $$ select v * max(r) from raw.rates $$ language sql",
    "define create function",
    "f",
    "raw.rates",
    "max",
  ],
  [
    "postgres",
    "create function f() returns int language plpgsql as 'begin return (select 1 from u); end'",
    "define create function",
    "f",
    "u",
    "",
  ],
  [
    "duckdb",
    "create or replace macro f(v) as v * (select r from raw.rates)",
    "define create macro",
    "f",
    "raw.rates",
    "",
  ],
  ["duckdb", "from s union all by name from raw.rates", "query select", "", "s raw.rates", ""],
  ["duckdb", "pivot s on id using sum(v)", "query select", "", "s", "sum"],
  [
    "snowflake",
    "merge into t d using (select * from u) s on s.id = d.id when matched then update set a = s.a when not matched then insert (a) values (f(s.a))",
    "write merge",
    "t",
    "t u",
    "f",
  ],
  ["snowflake", "create or replace transient table t clone u", "write create table", "t", "u", ""],
  [
    "bigquery",
    'create or replace table `p`.`d`.`t` partition by date(at) options (description = """x""") as (select 1 from `p.d.u`)',
    "write create table",
    "p.d.t",
    "p.d.u",
    "",
  ],
  ["bigquery", "create temp function f(x int64) as (x + rand())", "define create function", "f", "", "rand"],
  ["spark", "insert overwrite table t partition (day) select * from u", "write insert", "t", "u", ""],
])("on %s: %s", (warehouse, sql, what, writes, reads, calls) => {
  const [statement, ...others] = analyzeStatements(sql, syntaxFor(warehouse));
  expect([others, statement.unknowns]).toEqual([[], []]);
  expect([
    `${statement.kind} ${statement.verb}`,
    statement.writes.map(dottedName).join(" "),
    statement.reads.map(dottedName).join(" "),
    statement.calls.map(({ name }) => name).join(" "),
  ]).toEqual([what, writes, reads, calls]);
});

test.each([
  "do $$ begin perform 1; end $$",
  "copy t from '/data/t.csv'",
  "select * into t from u",
  "with gone as (delete from t returning *) select * from gone",
  "truncate t cascade",
  "create function f() returns int as 'return 1' language plpython3u",
  "create trigger t after insert on u execute function f()",
  "select 'never closed",
])("%s is unknown, and leaves its neighbour known", (sql) => {
  const statements = analyzeStatements(`analyze raw.t;; ${sql}`, syntaxFor("postgres"));
  expect(statements.map(({ kind, unknowns }) => [kind, unknowns.length])).toEqual([
    ["upkeep", 0],
    ["unknown", 1],
  ]);
});
