import { expect, test } from "@jest/globals";
import { liveWrite } from "../../src/review/build/guard.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";

const live = [
  { schema: "raw", name: "inbox" },
  { schema: "analytics", name: "orders" },
];
const written = (sql, type = "postgres") => liveWrite(sql, syntaxFor(type), live, "ci_pr_7");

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
])("%s is refused", (sql) => {
  expect(['"lake"."RAW"."Inbox"', "analytics.orders"].map((it) => written(sql.replace("IT", it)))).toEqual([
    "raw.inbox",
    "analytics.orders",
  ]);
});

test.each([
  ["drop schema if exists analytics cascade", "analytics"],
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
])("%s writes to %s", (sql, expected) => {
  expect(written(sql)).toBe(expected);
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
  ["spark", "insert overwrite table ci_pr_7.o partition (d) select * from raw.inbox"],
])("on %s, what dbt itself sends passes: %s", (type, sql) => {
  expect(written(sql, type)).toBeUndefined();
});
