import { expect, test } from "@jest/globals";
import { count, dbt, lit, sql, struct } from "../../src/index.ts";
import { lineageOf } from "../../src/language/lineage.ts";
import { evaluateOn } from "./support/tables.ts";

const spell = (sources) =>
  sources
    .map(({ target, column }) => `${target.name ?? target.kind}.${column.name}`)
    .sort()
    .join(" ");

/** Each output's sources, and under `also` the other columns that are read. */
function lineage(build) {
  const { full, incremental } = evaluateOn(build);
  const { columns, reads } = lineageOf(incremental ? [full, incremental] : [full]);
  const outputs = columns.flatMap(({ from }) => from);
  expect(reads).toEqual(expect.arrayContaining(outputs));
  const also = spell(reads.filter((source) => !outputs.includes(source)));
  return { ...Object.fromEntries(columns.map(({ name, from }) => [name, spell(from)])), also };
}

test("follows a column through a filter, a rename, a join and a group", () => {
  const build = ({ orders, customers }) =>
    orders
      .filter((o) => o.status.ne("returned"))
      .mutate((o) => ({ total: o.amount.mul(o.quantity) }))
      .join(customers.rename({ buyer: "name" }), "customer_id")
      .groupBy("buyer")
      .aggregate((o) => ({ revenue: o.total.sum({ where: o.is_gift }), n: count() }));
  expect(lineage(build)).toEqual({
    buyer: "customers.name",
    revenue: "orders.amount orders.is_gift orders.quantity",
    n: "",
    also: "customers.customer_id orders.customer_id orders.status",
  });
});

test("a column that only passes through and is dropped is not read", () => {
  const build = ({ orders }) =>
    orders
      .mutate(() => ({ one: lit(1) }))
      .firstPer("customer_id", (o) => [o.updated_at])
      .select("id");
  expect(lineage(build)).toEqual({ id: "orders.id", also: "orders.customer_id orders.updated_at" });
});

test("tells the two sides of a join apart where they share names", () => {
  const build = ({ orders, stores }) => orders.join(stores, "id", (o, s) => ({ a: o.status, b: s.status }));
  expect(lineage(build)).toEqual({ a: "orders.status", b: "stores.status", also: "orders.id stores.id" });
});

test("distinct and union compare every column, and unionAll none", () => {
  const stacked =
    (operator) =>
    ({ orders, stores }) =>
      orders.select("id", "status")[operator](stores.drop("shape")).select("id");
  expect(lineage(stacked("unionAll"))).toEqual({ id: "orders.id stores.id", also: "" });
  expect(lineage(stacked("union"))).toEqual({ id: "orders.id stores.id", also: "orders.status stores.status" });
  expect(lineage(stacked("except"))).toEqual({ id: "orders.id", also: "orders.status stores.id stores.status" });
  expect(lineage(({ customers }) => customers.distinct().select("name")).also).toBe("customers.customer_id");
});

test("sees into subqueries, semi joins, arrays, spines and orders", () => {
  const build = ({ orders, customers, stores }) =>
    orders
      .semiJoin(stores, "id")
      .unnest((o) => o.tags, "tag")
      .dateSpine("day", (o) => [o.ordered_on, "2026-12-31"])
      .orderBy((o) => [o.amount])
      .limit(3)
      .select((o) => ({ tag: o.tag, day: o.date_day, top: customers.scalar((c) => c.name.max()) }));
  expect(lineage(build)).toEqual({
    tag: "orders.tags",
    day: "orders.ordered_on",
    top: "customers.name",
    also: "orders.amount orders.id stores.id",
  });
});

test("raw SQL and macros read what they are given", () => {
  const build = ({ orders, customers }) =>
    orders.select((o) => ({
      a: sql("string")`reverse(${o.note})`,
      b: dbt.macro("key", [[o.id]], "string", { named: { salt: o.status } }),
      c: dbt.macro("newest", [customers], "string"),
    }));
  expect(lineage(build)).toEqual({
    a: "orders.note",
    b: "orders.id orders.status",
    c: "customers.customer_id customers.name",
    also: "",
  });
  const whole = ({ stores }) => sql.table({ n: "bigint" })`select count(id) as n from ${stores.select("id")}`;
  expect(lineage(whole)).toEqual({ n: "stores.id", also: "" });
});

test("covers both runs of an incremental model", () => {
  const build = ({ orders }, { existing }) => {
    const rows = existing ? orders.filter((o) => o.is_gift) : orders;
    return rows.newerThan(existing, "id").select("id");
  };
  expect(lineage(build)).toEqual({ id: "orders.id", also: "orders.is_gift this.id" });
});

test("follows a correlated scalar, a lateral step and an as-of join", () => {
  const own = (orders, c) => orders.filter((o) => o.customer_id.eq(c.customer_id));
  const also = "customers.customer_id orders.customer_id";
  expect(
    lineage(({ orders, customers }) =>
      customers.select((c) => ({ last: own(orders, c).scalar((o) => o.note.maxBy(o.id)) })),
    ),
  ).toEqual({ last: "orders.id orders.note", also });
  expect(
    lineage(({ orders, customers }) =>
      customers
        .lateralJoin((c) =>
          own(orders, c)
            .orderBy((o) => o.id)
            .limit(1)
            .select("note"),
        )
        .select("note"),
    ),
  ).toEqual({ note: "orders.note", also: `${also} orders.id` });
  expect(
    lineage(({ orders, stores }) =>
      orders.asOfJoin(
        stores,
        "status",
        (o, s) => o.quantity.gte(s.id),
        (_, s) => ({ shape: s.shape }),
      ),
    ),
  ).toEqual({ shape: "stores.shape", also: "orders.quantity orders.status stores.id stores.status" });
});

test("a recursion carries sources from column to column", () => {
  const build = ({ orders, stores }) =>
    orders
      .select((o) => ({ a: o.id, b: o.quantity, c: lit(0) }))
      .recurse((last) => last.join(stores, { a: "id" }, (l, s) => ({ a: s.id, b: l.a, c: l.b })));
  expect(lineage(build)).toMatchObject({ a: "orders.id stores.id", c: "orders.id orders.quantity stores.id" });
});

test("follows a struct's field, a subtotal and a declared function", () => {
  const soundex = sql.function("soundex", ["string"], "string");
  const build = ({ orders }) =>
    orders
      .rollup((o) => ({ sound: soundex(o.status) }))
      .aggregate((o) => ({ is_total: o.sound.isRolledUp(), most: struct({ id: o.id }).field("id").max() }));
  expect(lineage(build)).toEqual({ sound: "orders.status", is_total: "orders.status", most: "orders.id", also: "" });
});
