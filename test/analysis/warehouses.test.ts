import { expect, test } from "@jest/globals";
import { analyze, lineageOf, spelled } from "./shop.ts";

test.each([
  [
    "snowflake",
    "select status:a.B[0]::string as deep, dateadd(day, id, placed) as due from orders",
    { deep: "orders.status", due: "orders.id orders.placed" },
  ],
  [
    "snowflake",
    "select f.value::int as n, index from orders, lateral flatten(input => status) f // note",
    { n: "orders.status", index: "orders.status" },
  ],
  [
    "snowflake",
    "select top 3 * exclude (name, region) rename joined as since from customers",
    { id: "customers.id", since: "customers.joined" },
  ],
  ["snowflake", "select column1 as n from values (1), (2) minus select id from orders", { n: "orders.id" }],
  [
    "snowflake",
    "with n as (select id from orders union all select id + 1 from n) select id from n",
    { id: "orders.id" },
  ],
  [
    "snowflake",
    "select \"'a'\" as a from (select status, amount from orders) pivot (sum(amount) for status in ('a'))",
    { a: "orders.amount" },
  ],
  ["snowflake", "select amount + 1 as more from orders o join payments p on p.paid = more", { more: "orders.amount" }],
  ["snowflake", "select 'it\\'s' as a, $$ ' $$ as b, {'k': id} as c from orders", { a: "", b: "", c: "orders.id" }],
  [
    "bigquery",
    "select * except (name) replace (upper(region) as region) from my-project-1.shop.customers # note",
    { id: "customers.id", region: "customers.region", joined: "customers.joined" },
  ],
  [
    "bigquery",
    "select status, n from `p.shop.orders`, unnest(split(status)) as status with offset as n",
    { status: "orders.status", n: "orders.status" },
  ],
  [
    "bigquery",
    "select a, s.b from orders, unnest([struct(id as a, status as b)]) s",
    { a: "orders.id orders.status", b: "orders.id orders.status" },
  ],
  [
    "bigquery",
    'select date_trunc(placed, week(monday)) as w, date_diff(placed, placed, day) as d, r\'\\d\' as r, """a"b""" as t from orders',
    { w: "orders.placed", d: "orders.placed", r: "", t: "" },
  ],
  [
    "bigquery",
    "select (select as struct id, name).name as who, safe.log(id) as l, [id][safe_offset(0)] as e from customers",
    { who: "customers.id customers.name", l: "customers.id", e: "customers.id" },
  ],
  [
    "bigquery",
    "select * from (select id, region, name from customers) unpivot (word for kind in (region as 'R', name))",
    { id: "customers.id", word: "customers.name customers.region", kind: "customers.name customers.region" },
  ],
  [
    "bigquery",
    "select * from (select status, id from orders) pivot (max(id) as top for status in ('a', 'b' as other))",
    { top_a: "orders.id", top_other: "orders.id" },
  ],
  [
    "bigquery",
    "select id from orders full union all by name select name, id from customers",
    { id: "customers.id orders.id", name: "customers.name" },
  ],
  [
    "bigquery",
    "select array_agg(id ignore nulls order by placed limit 1) as ids, cast(null as array<struct<a int64>>) as none from orders",
    { ids: "orders.id orders.placed", none: "" },
  ],
  [
    "spark",
    "select `id`, word from orders lateral view outer explode(split(status, ',')) t as word",
    { id: "orders.id", word: "orders.status" },
  ],
  [
    "spark",
    "select transform(array(id), (x, i) -> x + amount) as moved, 10L as big from orders left anti join payments using (id)",
    { moved: "orders.amount orders.id", big: "" },
  ],
  [
    "spark",
    "select posexplode(split(name, ' ')) as (n, word), timestampadd(hour, 1, joined) as later from customers distribute by id",
    { n: "customers.name", word: "customers.name", later: "customers.joined" },
  ],
  [
    "databricks",
    "select status:a.b::int as deep, try_cast(id as string) as label from orders qualify rank() over (order by id) = 1",
    { deep: "orders.status", label: "orders.id" },
  ],
  ["duckdb", "select list_filter(status -> 'a', x -> x > id) as kept from orders", { kept: "orders.id orders.status" }],
  [
    "redshift",
    "select datediff(day, placed, sysdate) as age, convert(varchar(10), id) as label from orders",
    { age: "orders.placed", label: "orders.id" },
  ],
  ["redshift", "select approximate count(distinct id) as n from orders", { n: "orders.id" }],
  ["spark", "with t as (values (1, 'a') as v (n, word)) select word from t", { word: "" }],
  ["redshift", "select item, n from orders o, o.status as item at n", { item: "orders.status", n: "orders.status" }],
  [
    "postgres",
    "select id, method from orders left join payments using (id)",
    { id: "orders.id payments.id", method: "payments.method" },
  ],
  [
    "postgres",
    "select (select name from customers c where c.id = customer_id) as name from orders",
    { name: "customers.id customers.name orders.customer_id" },
  ],
  [
    "postgres",
    "with recursive n (a, b) as (select id, customer_id from orders union all select b, 0 from n) select * from n",
    { a: "orders.customer_id orders.id", b: "orders.customer_id" },
  ],
])("%s: %s", (warehouse, sql, lineage) => {
  const analysis = analyze(sql, warehouse);
  expect([analysis.unknowns, analysis.mistakes, analysis.complete]).toEqual([[], [], true]);
  expect(Object.entries(lineageOf(analysis))).toEqual(Object.entries(lineage));
});

test("a table whose columns are not known may have any, and only one candidate is exact", () => {
  const alone = analyze("with a as (select * from raw) select a.*, amuont as total from a");
  expect(alone).toMatchObject({ complete: false, checked: false, passesOn: ["raw"], mistakes: [] });
  expect(alone.columns).toMatchObject([{ name: "total", exact: true, copyOf: { table: "raw", column: "amuont" } }]);
  expect(spelled(alone.unlisted)).toEqual(["raw.amuont"]);

  const joined = analyze("select x, status from raw, other, orders");
  expect(joined.columns.map(({ sources, exact }) => [spelled(sources), exact])).toEqual([
    [["other.x", "raw.x"], false],
    [["orders.status"], true],
  ]);
  expect(analyze("with a as (select id from raw) select di from a").mistakes).toMatchObject([
    { certain: true, fix: 'Did you mean "id"?' },
  ]);
});

test("the columns that decide the rows are those of filters, joins, groups and distinct", () => {
  const sql =
    "select distinct name from (select * from orders where amount > 0) o join customers c on c.id = customer_id";
  expect(spelled(analyze(sql).rowSources)).toEqual([
    "customers.id",
    "customers.name",
    "orders.amount",
    "orders.customer_id",
  ]);
});

test.each([
  ["duckdb", "with unused as (select nope from orders) select 1", [false]],
  ["postgres", "with unused as (select nope from orders) select 1", [true]],
  ["postgres", 'select "Amount" from orders', [true]],
  ["snowflake", 'select "amount" from orders', [false]],
  ["postgres", "select amount + 1 as more from orders where more > 1", [true]],
  ["snowflake", "select status from orders join orders o using (id)", [false]],
  ["postgres", "select status from orders join orders o using (id)", [true]],
  ["trino", "select nope from orders", [false]],
  ["snowflake", "select trunc(placed, month), util.f(some_mode) from orders", []],
  ["duckdb", "select util.each([id], x -> x + 1) from orders", []],
  ["snowflake", "select nope, identifier('id') from orders", [false]],
  ["duckdb", "select id from orders wher id = 1", []],
  ["snowflake", "select nope from orders match_recognize (pattern (a) define a as true)", []],
])("a mistake is certain only where %s is sure to refuse: %s", (warehouse, sql, certain) => {
  expect(analyze(sql, warehouse).mistakes.map((mistake) => mistake.certain)).toEqual(certain);
});

test.each([
  [
    "select 1 from (select 'K' || id as key from orders) o join customers c on o.key = c.id",
    "o.key = c.id compares the type string with integer.",
  ],
  [
    "select name, region from customers union all select region, name from customers",
    '"region" lands in the column "name", since a union goes by place and not by name.',
  ],
])("a likely mistake is named: %s", (sql, cause) => {
  expect(analyze(sql).mistakes).toMatchObject([{ certain: false, cause }]);
});

test("a join says by which columns of which table it looks rows up", () => {
  const sql = `with c as (select id as key, name from customers where region = 'eu'), p as (select id, sum(paid) as paid from payments group by 1)
    select 1 from orders o left join c on c.key = o.customer_id and c.name <> '' join p using (id)`;
  expect(analyze(sql).joins).toMatchObject([
    { kind: "left", name: "c", table: "customers", keys: ["id"], isUnique: false },
    { kind: "inner", name: "p", table: undefined, isUnique: true },
  ]);
});
