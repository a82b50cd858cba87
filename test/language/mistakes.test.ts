import { fileURLToPath } from "node:url";
import { describe, expect, test } from "@jest/globals";
import {
  and,
  array,
  columnsFor,
  concat,
  count,
  date,
  dateDiff,
  dateSpine,
  dbt,
  greatest,
  lit,
  model,
  ntile,
  rank,
  ref,
  rowNumber,
  source,
  sql,
  struct,
  values,
  when,
} from "../../src/index.ts";
import { evaluate } from "../../src/language/evaluate.ts";
import { definitionOf } from "../../src/language/model.ts";
import { diagnosticOf, evaluateOn, SHAPE_PLACE } from "./support/tables.ts";

const thisFile = fileURLToPath(import.meta.url);

/** The message is pinned, and its place is in this file, not in the library. */
function refuses(name: string, build) {
  test(name, () => {
    const { cause, fix, place } = diagnosticOf(() => evaluateOn(build));
    expect(`${cause}\n${fix}`).toMatchSnapshot();
    expect(place.file).toBe(thisFile);
  });
}

const refusesStep = (name: string, step) => refuses(name, (tables) => step(tables.orders, tables));
const refusesColumn = (name: string, column) => refusesStep(name, (t) => t.mutate((r) => ({ x: column(r) })));

describe("names", () => {
  refusesColumn("an unknown column", (r) => r.amout);
  refusesColumn("an unknown method", (r) => r.amount.rond());
  refusesColumn("a method of JavaScript's strings", (r) => r.status.toLowerCase());
  refusesColumn("a method with no parentheses", (r) => r.status.length);
  refusesColumn("a method of a method", (r) => r.status.length.gt(1));
  refusesStep("a step on groups", (t) => t.groupBy("status").count());
  refuses("the inputs as one table", (orders) => orders.select("id"));
  refusesColumn("a surplus argument", (r) => r.amount.lag(1, 0));
  refusesColumn("an unknown option", (r) => r.amount.sum().over({ partition_by: [r.id] }));
  refusesStep("a dropped column", (t) => t.drop("note").filter((r) => r.note.isNull()));
  refusesStep("a column read from the table", (t) => t.filter(() => t.amount.gt(0)));
  refusesStep("a step of SQL", (t) => t.where((r) => r.is_gift));
  refusesStep("a rename the wrong way round", (t) => t.rename({ id: "order_id" }));
  refusesStep("a rename onto another column", (t) => t.rename({ note: "status" }));
  refusesStep("names that differ by case", (t) => t.mutate((r) => ({ ID: r.id })));
  refusesStep("an array of names", (t) => t.select(["id", "note"]));
  refusesStep("no columns", (t) => t.select());
  refusesStep("a name made twice", (t) => t.select((r) => columnsFor([1, 2], () => ["x", r.id])));
  refuses("an input that is not declared", ({ ordrs }) => ordrs);
  refuses("a ref inside the function", () => ref("orders").select("id"));
  refusesStep("a ref as a table", (t) => t.join(ref("customers"), "customer_id"));
});

describe("types", () => {
  refusesColumn("arithmetic on text", (r) => r.status.add(1));
  refusesColumn("text against a number", (r) => r.amount.eq("1"));
  refusesColumn("a number in concat", (r) => concat("#", r.id));
  refusesColumn("branches of two types", (r) => when(r.is_gift, 1).otherwise("none"));
  refusesColumn("eq(null)", (r) => r.note.eq(null));
  refusesColumn("null in a list", (r) => r.note.isNotIn(["a", null]));
  refusesColumn("undefined", (r) => r.note.eq(undefined));
  refusesColumn("a NULL with no type", (r) => when(r.is_gift, null));
  refusesColumn("a bare value", () => "web");
  refusesColumn("a SQL type", (r) => r.id.cast("varchar"));
  refusesColumn("a bare decimal", (r) => r.id.cast("decimal"));
  refusesColumn("too wide a decimal", (r) => r.id.cast("decimal(40,2)"));
  refusesColumn("a cast with no meaning", (r) => r.id.cast("date"));
  refusesColumn("JSON in a comparison", (r) => r.details.get("a").eq("b"));
  refusesStep("JSON in distinct rows", (t) => t.distinct());
  refusesStep("JSON in a union of distinct rows", (t) => t.union(t));
  refusesColumn("arrays of JSON in a comparison", (r) => r.details.elements().eq(r.details.elements()));
  refusesColumn("two numbers to add", (r) => r.amount.add(1, 2));
  refusesColumn("a sum of conditions", (r) => r.is_gift.sum());
  refusesColumn("a pattern as plain text", (r) => r.note.replace(/a/g, "b"));
  refusesColumn("a branch with no value", (r) => when(r.is_gift));
  refusesColumn("JSON in greatest", (r) => greatest(r.details, r.details));
  refusesColumn("a JSON path as one string", (r) => r.details.text("$.a.b"));
  refusesColumn("a mixed array", (r) => array(r.id, "a"));
  refusesColumn("NaN", (r) => r.amount.add(Number.NaN));
  refusesColumn("an inexact integer", (r) => r.id.eq(2 ** 53));
  refusesColumn("a NUL character", () => lit("a\0"));
  refusesColumn("a position from 0", (r) => r.note.substring(0, 2));
  refusesColumn("an index from 0", (r) => r.tags.at(0));
  refusesColumn("a lone backslash in like", (r) => r.note.like("C:\\new"));
  refusesStep("a condition that is a number", (t) => t.filter((r) => r.amount));

  test("a type that is not known points at its YAML, and names the column and the use", () => {
    const { cause, place } = diagnosticOf(() =>
      evaluateOn(({ stores }) => stores.mutate((r) => ({ x: r.shape.add(1) }))),
    );
    expect(place).toBe(SHAPE_PLACE);
    expect(cause).toMatch(/column "shape" \(USER-DEFINED\).* mistakes\.test\.ts:\d+/);
  });
});

describe("dates and patterns", () => {
  refusesColumn("a day that does not exist", () => date("2026-02-30"));
  refusesColumn("text that is no date", (r) => r.ordered_on.gt("31/01/2026"));
  refusesColumn("a Date", (r) => r.ordered_on.gt(new Date(0)));
  refusesColumn("hours on a date", (r) => r.ordered_on.add(1, "hour"));
  refusesColumn("a unit in the plural", (r) => r.ordered_on.add(1, "days"));
  refusesColumn("no unit", (r) => r.ordered_on.add(1));
  refusesColumn("a date minus a date", (r) => r.ordered_on.sub(r.ordered_on));
  refusesColumn("the unit last", (r) => dateDiff(r.ordered_on, r.updated_at, "day"));
  refusesColumn("an offset as a zone", (r) => r.updated_at.inTimeZone("+02:00"));
  refusesColumn("a warehouse's format", (r) => r.note.parseDate("YYYY-MM-DD"));
  refusesColumn("a format with no day", (r) => r.note.parseDate("%Y-%m"));
  refusesColumn("an unknown field of a format", (r) => r.ordered_on.format("%j"));
  refusesColumn("a field twice in a row", (r) => r.ordered_on.format("%m%m"));
  refusesColumn("a flag", (r) => r.note.regexpLike(/a/i));
  refusesColumn("a lookahead", (r) => r.note.regexpLike(/a(?=b)/));
  refusesColumn("a lazy quantifier", (r) => r.note.regexpExtract(/<(.*?)>/));
  refusesColumn("a group that is missing", (r) => r.note.regexpReplace(/(a)/, "$2"));
});

describe("aggregates and windows", () => {
  refusesColumn("an aggregate in mutate", (r) => r.amount.div(r.amount.sum()));
  refusesStep("an aggregate in filter", (t) => t.filter(() => count().gt(1)));
  refusesStep("a column beside aggregates", (t) => t.groupBy("status").aggregate((r) => ({ x: r.amount })));
  refusesStep("an aggregate of an aggregate", (t) => t.aggregate((r) => ({ x: r.amount.sum().max() })));
  refusesStep("no aggregate", (t) => t.aggregate(() => ({ x: lit(1) })));
  refusesStep("an aggregate named as a key", (t) => t.groupBy("id").aggregate(() => ({ id: count() })));
  refusesStep("a window among aggregates", (t) =>
    t.groupBy("id").aggregate((r) => ({ x: rank().over({ orderBy: [r.id] }) })),
  );
  refusesStep("a key among aggregates", (t) => t.groupBy("id").aggregate((r) => ({ id: r.id, n: count() })));
  refusesStep("distinct as an option of count", (t) => t.aggregate((r) => ({ x: r.id.count({ distinct: true }) })));
  refusesStep("a count of a column", (t) => t.aggregate((r) => ({ x: count(r.id) })));
  refusesStep("distinct values in another order", (t) =>
    t.aggregate((r) => ({ x: r.note.stringAgg(",", { distinct: true, orderBy: [r.id] }) })),
  );
  refusesColumn("a window function with no window", () => rowNumber());
  refusesColumn("a window with no order", (r) => r.amount.lag().over({ partitionBy: [r.id] }));
  refusesColumn("rows with no order", (r) => r.amount.sum().over({ rows: [-1, 0] }));
  refusesColumn("rows the wrong way round", (r) => r.amount.sum().over({ orderBy: [r.id], rows: [6, 0] }));
  refusesColumn("rows on a ranking", (r) => ntile(2).over({ orderBy: [r.id], rows: [-1, 0] }));
  refusesColumn("a window as an argument", (r) => rank({ orderBy: [r.id] }));
  refusesColumn("a name in a window", (r) => r.amount.sum().over({ partitionBy: ["id"] }));
  refusesColumn("a window on a plain column", (r) => r.amount.over({}));
  refusesColumn("a median over a window", (r) => r.amount.median().over({}));
  refusesColumn("a moving distinct count", (r) => r.id.countDistinct().over({ orderBy: [r.id], rows: [-1, 0] }));
  refusesStep("a name in an order", (t) => t.orderBy(() => ["id"]));
  refusesStep("an order that is lost", (t) =>
    t
      .select("id")
      .orderBy((r) => [r.id])
      .distinct()
      .limit(1),
  );
});

describe("two tables", () => {
  refusesStep("a column of another table", (t, { customers }) =>
    t.filter((o) => o.id.eq(customers.scalar(() => o.id.max()))),
  );
  refusesStep("a column of an earlier step", (t) => {
    const seen = [];
    return t.filter((r) => seen[seen.push(r.is_gift) - 1]).filter(() => seen[0]);
  });
  refusesStep("a clash", (t, { stores }) => t.leftJoin(stores, "id"));
  refusesStep("a clash in two spread rows", (t, { stores }) => t.join(stores, "id", (o, s) => ({ ...o, ...s })));
  refusesStep("a spread key that is NULL where nothing matches", (t, { customers }) =>
    t.leftJoin(customers, "customer_id", (o, c) => ({ ...o, ...c })),
  );
  refusesStep("a spread clash beside a copy under another name", (t, { stores }) =>
    t.join(stores, "id", (o, s) => ({ ...o, ...s, order_status: o.status })),
  );
  refusesStep("a key that one side lacks", (t, { customers }) => t.join(customers, "id"));
  refusesStep("keys of two types", (t, { customers }) => t.join(customers, { id: "name" }));
  refusesStep("no keys", (t, { customers }) => t.join(customers));
  refusesStep("a union of different columns", (t, { stores }) => t.select("id", "status").unionAll(stores));
  refusesStep("a union of different types", (t) => t.select("id").unionAll(t.select((r) => ({ id: r.note }))));
  refusesStep("a table in isIn", (t, { customers }) => t.filter((r) => r.id.isIn(customers)));
});

test.each([
  ["one side is named", (o, s) => ({ ...o, ...s, status: o.status })],
  ["one side is left out", (o, { status, ...s }) => ({ ...o, ...s })],
  ["a helper renames one side", (o, s) => ({ ...o, ...columnsFor(Object.entries(s), ([k, v]) => [`store_${k}`, v]) })],
  ["a helper reads one side's names", (o, s) => ({ ...o, ...columnsFor(Object.keys(s), (k) => [`store_${k}`, s[k]]) })],
])("two spread rows may share a name where %s", (_, columns) => {
  const { full } = evaluateOn(({ orders, stores }) => orders.join(stores, "id", columns));
  expect(full.select.find(({ name }) => name === "status").value.side).toBe("left");
});

test("a config may have an adapter's own keys", () => {
  const config = { partitioned_by: ["a"], clustered_by: "a", "post-hook": "a", materialization_schema: "a" };
  const defined = definitionOf(model({}, () => {}).config(config));
  expect(defined.config.map(([key]) => key)).toEqual(Object.keys(config));
});

describe("JavaScript", () => {
  refusesStep("a comparison", (t) => t.filter((r) => r.amount > 0));
  refusesColumn("a plus", (r) => r.amount + 1);
  refusesColumn("a template string", (r) => lit(`#${r.id}`));
  refusesStep("includes", (t) => t.filter((r) => and(r.is_gift, ["a"].includes(r.status))));
  refusesStep("braces with no parentheses", (t) => t.mutate(() => {}));
  refusesStep("a change to the row", (t) => t.select((r) => Object.assign(r, { x: r.id })));
  refusesStep("an async step", (t) => t.filter(async (r) => r.missing));
});

describe("dbt and raw SQL", () => {
  refusesColumn("a var with no type", () => dbt.var("rate", 2));
  refusesColumn("a default of another type", () => dbt.var("rate", "integer", "two"));
  refusesColumn("a secret", () => dbt.envVar("DBT_ENV_SECRET_KEY"));
  refusesColumn("a macro's name with Jinja in it", () => dbt.macro("a() }}", [], "string"));
  refusesColumn("a macro's argument with no array", (r) => dbt.macro("hash", r.id, "string"));
  refusesStep("a step as a macro's argument", (t) => t.mutate(() => ({ x: dbt.macro("m", [t.limit(1)], "string") })));
  refusesColumn("braces in Jinja", () => dbt.jinja`{{ var("a") }}`);
  refusesColumn("sql with no type", (r) => sql`abs(${r.id})`);
  refusesColumn("sql with a plain string", () => sql("integer")("1"));
  refusesColumn("a value inside quotes", () => sql("string")`lower('${"A"}')`);
  refusesColumn("Jinja in sql", () => sql("integer")`{{ var("a") }}`);
  refusesColumn("a raw aggregate in mutate", (r) => sql("double", { aggregate: true })`mode(${r.id})`);
  refusesStep("an unmarked aggregate", (t) =>
    t.groupBy("id").aggregate((r) => ({ x: sql("double")`mode(${r.amount})` })),
  );
  refuses("a column in a config", () => model({}, () => {}).config({ alias: lit("a") }));
  for (const key of ["uniqueKey", "unique_keys", "materialised", "post_hooks"])
    refuses(`the config ${key}`, () => model({}, () => {}).config({ [key]: "a" }));
  refuses("a config as a third argument", () => model({}, () => {}, { materialized: "table" }));
  refuses("a name as an input", () => model({ orders: "orders" }, () => {}));
  refuses("a source with no table", () => source("shop"));
  refuses("rows with different keys", () => values([{ a: 1 }, { b: 2 }]));
  refuses("a spine of numbers", () => dateSpine("day", 1, 2));
});

describe("statistics, subtotals and steps that read other rows", () => {
  const own = (t, r) => t.filter((other) => other.id.eq(r.id));
  const distance = sql.function("levenshtein", ["string", "string"], "integer");
  refusesStep("a percentile in percent", (t) => t.aggregate((r) => ({ x: r.amount.percentile(95) })));
  refusesColumn("a range of dates with no unit", (r) => count().over({ orderBy: r.ordered_on, range: [-6, 0] }));
  refusesColumn("a range of months", (r) => count().over({ orderBy: r.ordered_on, range: [-1, 0, "month"] }));
  refusesColumn("rows and a range", (r) => count().over({ orderBy: r.id, rows: [-1, 0], range: [-1, 0] }));
  refusesColumn("maxBy over a window", (r) => r.id.maxBy(r.amount).over());
  refusesStep("isRolledUp with no rollup", (t) => t.groupBy("id").aggregate((r) => ({ x: r.id.isRolledUp() })));
  refusesStep("a grouping set twice", (t) => t.groupingSets(["id", "status"], ["status", "id"]));
  refusesStep("a cube of too many keys", (t) => t.cube(...t.columns.slice(0, 8)));
  refusesStep("an asOfJoin on an equality", (t) => t.asOfJoin(t, "id", (a, b) => a.amount.eq(b.amount)));
  refusesStep("a union in a lateral step", (t) => t.lateralJoin((r) => t.unionAll(own(t, r))));
  refusesStep("a recursion that aggregates", (t) =>
    t.select("id").recurse((p) => p.aggregate((r) => ({ id: r.id.max() }))),
  );
  refusesStep("a recursion that reads itself twice", (t) => t.select("id").recurse((p) => p.join(p, "id")));
  refusesStep("a recursion that widens a column", (t) =>
    t.select("id").recurse((p) => p.select((r) => ({ id: r.id.div(2) }))),
  );
  refusesColumn("a day's name to parse", (r) => r.note.parseDate("%a %Y-%m-%d"));
  refusesColumn("an unknown field", (r) => struct({ id: r.id }).field("ids"));
  refusesColumn("a declared function with another type", (r) => distance(r.note, r.id));
  refusesColumn("a declared function with too few arguments", (r) => distance(r.note));
  refusesColumn("SQL as a function's name", () => sql.function("f(1); --", [], "integer"));
});

describe("flags", () => {
  refuses("a flag with no default", ({ orders }) => (dbt.flag("a") ? orders : orders));
  refuses("a flag with two defaults", ({ orders }) => (dbt.flag("a", true) && dbt.flag("a", false) ? orders : orders));
  const refusesModel = (name, build) => refuses(name, () => evaluate(definitionOf(model({}, build)), {}));
  refusesModel("a branch with other columns", () => values([dbt.flag("a", true) ? { id: 1, note: "a" } : { id: 1 }]));
  refusesModel("too many flags", () => values([{ on: [..."abcdefg"].filter((name) => dbt.flag(name, true)).length }]));
});

describe("existing", () => {
  refuses("a column that the model drops", ({ orders }, { existing }) =>
    orders.newerThan(existing, "updated_at").select("id"),
  );
  refuses("a wrong type", ({ orders }, { existing }) => existing?.select({ id: "string" }) ?? orders);
  refuses("existing as a table", ({ orders }, { existing }) => (existing ? orders.antiJoin(existing, "id") : orders));
  refuses("a step on existing", ({ orders }, { existing }) => existing?.filter((r) => r.is_gift) ?? orders);
  refuses("a lookback with no unit", ({ orders }, { existing }) =>
    orders.newerThan(existing, "updated_at", { lookback: 3 }),
  );
  refuses("another name for it", ({ orders }, { isIncremental }) => isIncremental ?? orders);
});
