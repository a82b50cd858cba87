import { expect, test } from "@jest/globals";
import { analyzeQuery, asKnownTable } from "../../src/analysis/analyze-query.ts";
import { compareQueries, isAffected } from "../../src/analysis/change.ts";
import { fingerprint } from "../../src/analysis/fingerprint.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { analyze } from "./shop.ts";

const compare = (before, after, warehouse?) => compareQueries(analyze(before, warehouse), analyze(after, warehouse));

test.each([
  ["duckdb", "select id, lower(status) from orders", "SELECT id, -- key\n  LOWER( status ) /* c */ FROM orders", true],
  ["postgres", "select id from orders", "select ID from Orders", true],
  [
    "bigquery",
    "select date_trunc(placed, month), current_date from t",
    "select DATE_TRUNC(placed, MONTH), CURRENT_DATE from t",
    true,
  ],
  ["duckdb", "not sql ( SELECT", "not  sql(select", true],
  ["duckdb", "select 1 as total", "select 1 as Total", false],
  ["bigquery", "select 1 from shop.orders", "select 1 from shop.Orders", false],
  ["postgres", "select 'a'", "select 'A'", false],
  ["postgres", "select 'a  b'", "select 'a b'", false],
  ["postgres", 'select "a"', 'select "A"', false],
  ["snowflake", "select v:key.inner from t", "select v:key.Inner from t", false],
  ["snowflake", "select v[0].key from t", "select v[0].Key from t", false],
  ["snowflake", "not sql v:key", "not sql v:Key", false],
  ["spark", "select /*+ broadcast(t) */ 1 from t", "select 1 from t", false],
  ["postgres", "select 1 /* a /* b */ c */", "select 1", true],
  ["bigquery", "select '--' , 1", "select '--' , 2", false],
])("the fingerprint on %s of %j and %j is equal: %s", (warehouse, one, other, isEqual) => {
  const syntax = syntaxFor(warehouse);
  expect(fingerprint(one, syntax) === fingerprint(other, syntax)).toBe(isEqual);
});

test.each([
  [
    "select * from payments",
    "with p as (select 1) select payment_id, id, method, paid from payments",
    { kind: "same" },
  ],
  [
    "select id from orders",
    "select id, amount * 2 as twice from orders",
    { kind: "columns", added: ["twice"], changed: [] },
  ],
  ["select id, status from orders", "select id from orders", { kind: "columns", removed: ["status"] }],
  ["select id, status from orders", "select status, id from orders", { kind: "columns", reordered: true, changed: [] }],
  [
    "with a as (select id, amount + 1 as n from orders) select id, n * 2 as m from a",
    "with a as (select id, amount + 2 as n from orders) select id, n * 2 as m from a",
    { kind: "columns", changed: ["m"] },
  ],
  ["select a.id from orders a, orders b", "select b.id from orders a, orders b", { kind: "columns", changed: ["id"] }],
  [
    "select status, count(*) as n from orders group by 1",
    "select status, count(*) as n, max(id) as m from orders group by 1",
    { kind: "columns", added: ["m"] },
  ],
  [
    "select id from orders union all select id from customers",
    "select id, 1 as n from orders union all select id, 2 from customers",
    { kind: "columns", added: ["n"] },
  ],
  ["select id from orders", "select id from orders wher id", { kind: "unknown" }],
])("%s, then %s", (before, after, change) => {
  expect(compare(before, after)).toMatchObject(change);
});

test.each([
  ["select status, count(*) from orders group by all", "select status, count(*), placed from orders group by all"],
  [
    "select id from orders union select id from customers",
    "select id, status from orders union select id, name from customers",
  ],
  [
    "with a as (select method from payments) select name from a natural join customers",
    "with a as (select method, id from payments) select name from a natural join customers",
  ],
  ["select 1 as one from orders", "select 1 as one, count(*) as n from orders"],
  ["select distinct status from orders", "select distinct status, id from orders"],
  [
    "with a as (select status from orders) select distinct * from a",
    "with a as (select status, id from orders) select distinct * from a",
  ],
  [
    "select id from orders except select id from customers",
    "select id, status from orders except select id, name from customers",
  ],
  ["select id from orders union all select id from customers", "select id from orders union select id from customers"],
  [
    "with a as (from orders), b as (from orders where id > 1) select id from a",
    "with a as (from orders), b as (from orders where id > 1) select id from b",
  ],
  ["select id from orders", "select id, unnest([1, 2]) as n from orders"],
  ["select id from orders", "select id, util.f(id) as n from orders"],
  ["select id, status from orders order by 1 limit 1", "select status, id from orders order by 1 limit 1"],
  ["select id + 1 as n from orders where n > 1", "select id + 2 as n from orders where n > 1"],
  ["select id from orders", "select id from orders using sample 1"],
  ["select *, 1 as n from raw", "select 1 as n, * from raw"],
  ["select * from raw", "select * exclude (x) from raw"],
  [
    "select count(*) from (select status from orders) o where o is not null",
    "select count(*) from (select status, id from orders) o where o is not null",
  ],
])("rows may change from %s to %s", (before, after) => {
  expect(compare(before, after).kind).toBe("rows");
});

test("two columns that change places in a later arm are both changed", () => {
  const arms = (second) => `select name, region from customers union all select ${second} from customers`;
  expect(compare(arms("name, region"), arms("region, name")).changed).toEqual(["name", "region"]);
});

test("columns that change places above an arm whose columns are not known are changed", () => {
  const arms = (list) =>
    `select ${list} from customers union all select ${list} from customers union all select * from raw`;
  expect(compare(arms("name, region"), arms("region, name")).changed).toEqual(["region", "name"]);
});

test("where a function cannot give a set, an unknown one in a new column changes rows only if it could aggregate them", () => {
  expect(compare("select 1 as one from orders", "select 1 as one, util.f(id) as n from orders", "bigquery").kind).toBe(
    "rows",
  );
  const grouped = (more) => `select id${more} from orders group by id`;
  expect(compare(grouped(""), grouped(", util.f(id) as n"), "bigquery").kind).toBe("columns");
});

const PARENT = "select id, status, amount from orders";

test.each([
  ["select id, status, amount, placed from orders", "select id from parent", false],
  ["select id, status, amount, placed from orders", "with p as (select * from parent) select id from p", false],
  ["select id, status, amount, placed from orders", "select * from parent", true],
  ["select id, status, amount, placed from orders", "select count(*) from (select distinct * from parent)", true],
  ["select id, status, amount, placed from orders", "select placed from parent, other", true],
  ["select id, status, amount + 1 as amount from orders", "select id, status from parent", false],
  ["select id, status, amount + 1 as amount from orders", "select id from parent where amount > 1", true],
  ["select id, status, amount + 1 as amount from orders", "select md5(p::text) from parent p", true],
  ["select id, status from orders", "with p as (select id, amount from parent) select id from p", true],
  ["select status, id, amount from orders", "select a from parent p (a)", true],
  [`${PARENT} where id > 1`, "select 1 from parent", true],
  [`${PARENT} where id > 1`, "select 1 from other", false],
  ["select id, status from orders", "not sql", true],
])("with the parent as %s, %s is affected: %s", (edited, sql, expected) => {
  const syntax = syntaxFor("duckdb");
  const [before, after] = [analyze(PARENT), analyze(edited)];
  const readerOf = (parent) =>
    analyzeQuery(sql, syntax, ({ parts }) => (parts[0].text === "parent" ? asKnownTable("parent", parent) : undefined));
  expect(isAffected(readerOf(before), "parent", compareQueries(before, after))).toBe(expected);
  if (!expected) expect(compareQueries(readerOf(before), readerOf(after)).kind).toBe("same");
});
