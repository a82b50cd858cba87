import { describe, expect, test } from "@jest/globals";
import { formatType, parseType } from "../../src/analysis/data-type.ts";
import {
  array,
  count,
  dateSpine,
  dbt,
  greatest,
  lit,
  model,
  native,
  now,
  ref,
  source,
  timestamp,
  values,
  when,
} from "../../src/index.ts";
import { definitionOf } from "../../src/language/model.ts";
import { columnsOf, evaluateOn } from "./support/tables.ts";

describe("portable type names", () => {
  test.each(["bigint", "decimal", "decimal(38,0)", "timestamptz", "string[]", "decimal(4,1)[][]"])("%s", (name) => {
    expect(formatType(parseType(name))).toBe(name);
  });

  test.each(["", "[]", "int", "Integer", "decimal(0,0)", "decimal(39,2)", "decimal(2,3)", "decimal(5)", "opaque"])(
    "%j is none",
    (name) => {
      expect(parseType(name)).toBeUndefined();
    },
  );
});

test.each([
  ["integer", () => lit(2_147_483_647)],
  ["bigint", () => lit(2_147_483_648)],
  ["decimal(20,0)", () => lit(10n ** 19n)],
  ["decimal(4,2)", () => lit(-12.25)],
  ["double", () => lit(1 / 3)],
  ["double", () => lit(1e-9)],
  ["decimal(2,1)", () => lit(1000.1 - 1000)],
  ["integer", () => lit(1.1 * 100)],
  ["double", () => lit(100000000001.23456)],
  ["date", () => lit(null, "date")],
  ["timestamp", () => timestamp("2026-01-31")],
  ["timestamptz", () => timestamp("2026-01-31T09:30+02:00")],
  ["decimal(13,2)", (r) => r.amount.add(r.id)],
  ["decimal(20,4)", (r) => r.amount.mul(r.amount)],
  ["double", (r) => r.amount.div(r.quantity)],
  ["double", (r) => r.id.div(r.quantity)],
  ["decimal(10,1)", (r) => r.amount.round(1)],
  ["decimal(10,2)", (r) => r.amount.round(4)],
  ["decimal(38,2)", (r) => r.amount.sum().over()],
  ["bigint", (r) => r.quantity.sum().over()],
  ["double", (r) => r.quantity.avg().over()],
  ["boolean", (r) => r.is_gift.max().over()],
  ["date", (r) => r.ordered_on.truncate("month").add(1, "week")],
  ["date", (r) => r.updated_at.lastDay()],
  ["date", (r) => r.ordered_on.coalesce("2026-01-01")],
  ["timestamptz", (r) => greatest(r.ordered_on, now())],
  ["timestamp", (r) => r.updated_at.assumeTimeZone("UTC").inTimeZone("Asia/Tokyo")],
  ["string", (r) => when(r.is_gift, null).when(r.id.gt(0), null).otherwise("a")],
  ["string", (r) => r.tags.at(1)],
  ["bigint[]", (r) => array(r.id, 2n ** 40n)],
  ["json[]", (r) => r.details.get("a").elements()],
  ["uuid", (r) => r.note.cast(native("uuid")).coalesce("0")],
])("%s from %s", (type, column) => {
  expect(columnsOf(({ orders }) => orders.select((row) => ({ x: column(row) })))).toBe(`x ${type}`);
});

test("an instant's literal is in UTC", () => {
  const { full } = evaluateOn(({ orders }) => orders.select(() => ({ x: timestamp("2026-01-01 01:30:00.25+02:00") })));
  expect(full.select[0].value.value).toBe("2025-12-31 23:30:00.25");
});

test.each([
  [
    "customer_id string, name string, n integer",
    ({ customers }) => customers.mutate((c) => ({ n: lit(1), customer_id: c.name })),
  ],
  [
    "name bigint, customer_id string",
    ({ customers }) => customers.rename({ name: "customer_id", customer_id: "name" }),
  ],
  [
    "id integer, status string, shape USER-DEFINED, name string",
    ({ stores, customers }) => stores.join(customers, { id: "customer_id" }),
  ],
  [
    "customer_id bigint, name string",
    ({ orders, customers }) => orders.select("customer_id").fullJoin(customers, "customer_id"),
  ],
  [
    "customer_id bigint, id integer, name string",
    ({ orders, customers }) => orders.select("customer_id", "id").unionAll(customers, { fillMissing: true }),
  ],
  [
    "status string, n_1 bigint, n_null bigint",
    ({ orders }) =>
      orders.pivot({ by: ["status"], on: "id", values: [1, null], aggregate: () => count(), prefix: "n_" }),
  ],
  [
    "id integer, name string, value decimal(12,2)",
    ({ orders }) => orders.select("id", "amount", "quantity").unpivot({ columns: ["amount", "quantity"] }),
  ],
  [
    "tags string[], tag string, n bigint",
    ({ orders }) => orders.select("tags").unnest((o) => o.tags, "tag", { position: "n" }),
  ],
  ["row_num integer", ({ orders }) => orders.select((o) => ({ row_num: o.id })).firstPer([], (o) => [o.row_num])],
  ["date_hour timestamp", () => dateSpine("hour", "2026-01-01", "2026-01-02")],
  [
    "a decimal(11,1), b string",
    () =>
      values([
        { a: 1, b: null },
        { a: 2.5, b: "x" },
      ]),
  ],
  [
    "then string, __proto__ bigint",
    ({ customers }) =>
      customers
        .select((c) => ({ ["th".concat("en")]: c.name, ["__proto__"]: c.customer_id }))
        .select((c) => ({ ...c })),
  ],
])("a step gives %s", (columns, build) => {
  expect(columnsOf(build)).toBe(columns);
});

test("opaque columns can be compared, grouped and cast", () => {
  const build = ({ stores }) =>
    stores
      .filter((s) => s.shape.eq("round").and(s.shape.ne(s.status.cast(native("shape")))))
      .groupBy("shape")
      .aggregate((s) => ({ text: s.shape.cast("string") }));
  expect(columnsOf(build)).toBe("shape USER-DEFINED, text string");
});

describe("incremental models", () => {
  test("a function that never reads existing runs once", () => {
    let runs = 0;
    const { incremental } = evaluateOn(({ orders }) => orders.limit(++runs));
    expect([runs, incremental]).toEqual([1, undefined]);
  });

  test("the incremental run takes the full run's order of columns", () => {
    const { incremental } = evaluateOn(({ orders }, { existing }) =>
      existing ? orders.select("note", "id") : orders.select("id", "note"),
    );
    expect(incremental.columns.map(({ name }) => name)).toEqual(["id", "note"]);
  });
});

test("a definition records its inputs, and later config wins", () => {
  const inputs = { a: ref("shop", "orders", { version: 2 }), b: source("raw", "events") };
  const base = model(inputs, ({ a }) => a).config({ materialized: "view", tags: ["x"], alias: undefined });
  const { inputs: recorded, config } = definitionOf(base.config({ materialized: dbt.var("how", "string") }));
  expect(recorded.map(({ alias, target }) => [alias, target])).toEqual([
    ["a", { kind: "ref", package: "shop", name: "orders", version: 2 }],
    ["b", { kind: "source", source: "raw", table: "events" }],
  ]);
  expect(config).toEqual([
    ["materialized", { kind: "setting", setting: { kind: "var", name: "how" } }],
    ["tags", { kind: "list", items: [{ kind: "constant", value: "x" }] }],
  ]);
  expect(definitionOf(base).config[0]).toEqual(["materialized", { kind: "constant", value: "view" }]);
});
