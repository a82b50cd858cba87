import { describe, expect, test } from "@jest/globals";
import { diffLines } from "diff";
import { count, dbt, lit, model, rank, ref, source, sql } from "../../src/index.ts";
import { evaluate } from "../../src/language/evaluate.ts";
import { definitionOf } from "../../src/language/model.ts";
import { printModel } from "../../src/sql/print-model.ts";
import { duckdb } from "../../src/warehouses/duckdb/dialect.ts";
import { postgres } from "../../src/warehouses/postgres/dialect.ts";
import { ADAPTER_TYPES, DIALECTS } from "../../src/warehouses/registry.ts";
import { snowflake } from "../../src/warehouses/snowflake/dialect.ts";
import { evaluateModel, inputColumns, print } from "./conformance/compile.ts";

const TABLES = {
  orders: { columns: { order_id: "integer", customer_id: "integer", status: "string", ordered_on: "date" } },
  lines: { columns: { order_id: "integer", product_id: "integer", quantity: "integer", price: "decimal(10,2)" } },
  products: { columns: { product_id: "integer", product: "string", category: "string" } },
  customers: { columns: { customer_id: "integer", name: "string", country: "string" } },
};

const sqlOf = (build, ...dialects) =>
  print(evaluateModel(TABLES, build), ...(dialects.length > 0 ? dialects : [postgres])).sql;

function printDefinition(definition, columns, options = {}) {
  const { config, inputs, origin } = definitionOf(definition);
  const evaluation = evaluate(definitionOf(definition), columns);
  return printModel(
    { ...evaluation, config, origin, inputs: inputs.map(({ target }) => target) },
    { dialects: [postgres], adapterTypes: ADAPTER_TYPES, ...options },
  );
}

describe("layout", () => {
  test("a comment stands above its step, and a correlated scalar is a join", () => {
    const text = sqlOf(({ orders, customers }) => {
      const real = orders.filter((o) => o.status.ne("test")).comment("Staff place test orders.\nThey are never paid.");
      return customers
        .mutate((c) => ({ n: real.filter((o) => o.customer_id.eq(c.customer_id)).scalar(() => count()) }))
        .comment("One row for each customer.");
    });
    expect(text).toMatchSnapshot();
  });

  test("a join that matches NULLs does not negate its test, which DuckDB would try on every pair", () => {
    const build = ({ orders, customers }) =>
      orders.leftJoin(
        customers,
        (o, c) => o.customer_id.isNotDistinctFrom(c.customer_id),
        (o, c) => ({ ...o, name: c.name }),
      );
    expect(sqlOf(build, duckdb)).toContain("on orders.customer_id is not distinct from customers.customer_id");
  });

  test("a flag branches only around what it changes", () => {
    const text = sqlOf(({ orders, customers }) =>
      dbt.flag("using_customers", true)
        ? orders.leftJoin(customers, "customer_id").select("order_id", "name")
        : orders.select((o) => ({ order_id: o.order_id, name: lit(null, "string") })),
    );
    expect(text).toMatchSnapshot();
  });

  test("a chain on one input is one select", () => {
    const text = sqlOf(({ lines }) =>
      lines
        .filter((l) => l.quantity.gt(0))
        .mutate((l) => ({ amount: l.price.mul(l.quantity) }))
        .groupBy("product_id")
        .aggregate((l) => ({ revenue: l.amount.sum(), sold: count() }))
        .filter((p) => p.sold.gt(1))
        .orderBy((p) => [p.revenue.desc()])
        .limit(10),
    );
    expect(text).toMatchSnapshot();
  });

  test("joins read flat CTEs that list only the columns in use", () => {
    const text = sqlOf(({ orders, customers, lines }) => {
      const totals = orders
        .semiJoin(lines, "order_id")
        .groupBy("customer_id")
        .aggregate((o) => ({ first_order: o.ordered_on.min() }));
      return customers.drop("country").leftJoin(totals, "customer_id");
    });
    expect(text).toMatchSnapshot();
  });

  test("the first row of each key uses qualify only where every dialect has it", () => {
    const latest = ({ orders }) => orders.firstPer("customer_id", (o) => [o.ordered_on.desc()]);
    expect(sqlOf(latest, duckdb)).toMatchSnapshot();
    expect(sqlOf(latest, duckdb, postgres)).toBe(sqlOf(latest, postgres));
  });

  test("an input that is read twice is not stored first", () => {
    const text = sqlOf(({ orders }) =>
      orders.antiJoin(orders, (a, b) => a.customer_id.eq(b.customer_id).and(a.order_id.lt(b.order_id))),
    );
    expect(text).toContain("with orders as not materialized (");
  });

  test("a step's name is made safe, and never hides a column or a keyword", () => {
    const namesFor = (name) =>
      sqlOf(({ orders }) =>
        orders
          .distinct()
          .as(name)
          .aggregate(() => ({ n: count() })),
      ).match(/^with (.*) as/)[1];
    expect(["Big Orders", "order", "status", "{{ x }}", "2026", "日本"].map(namesFor)).toEqual([
      "big_orders",
      "order_rows",
      "status_rows",
      "x",
      "_2026",
      "step",
    ]);
  });

  test.each(DIALECTS)("rank has no frame on $title", (dialect) => {
    const text = sqlOf(
      ({ orders }) => orders.select((o) => ({ place: rank().over({ orderBy: [o.order_id] }) })),
      dialect,
    );
    expect(text).toContain("rank() over (order by");
    expect(text).not.toContain("rows");
  });

  test("a conditional aggregate is a filter only where every dialect has that", () => {
    const paid = ({ orders }) => orders.aggregate((o) => ({ n: count({ where: o.status.eq("paid") }) }));
    expect(sqlOf(paid, duckdb, postgres)).toContain("count(*) filter (where status = 'paid') as n");
    expect(sqlOf(paid, duckdb, snowflake)).toBe(sqlOf(paid, snowflake));
  });

  test("a cast that the next makes needless is left out", () => {
    const text = sqlOf(({ lines }) => lines.select((l) => ({ euros: l.price.div(100).cast("decimal(18,2)") })), duckdb);
    expect(text).toContain("    cast(price * 0.01 as numeric(18, 2)) as euros\n");
  });

  test("a column that feeds on itself does not double the SQL at each step", () => {
    const square = (table) => table.mutate((l) => ({ quantity: l.quantity.div(l.quantity).cast("integer") }));
    expect(sqlOf(({ lines }) => Array(100).fill(0).reduce(square, lines)).length).toBeLessThan(40_000);
  });
});

describe.each([duckdb, postgres, snowflake])("one more filter in a model with three joins, on $title", (dialect) => {
  const FILTERS = {
    "the first input": (r) => r.price.gt(0),
    "a joined input": (r) => r.status.ne("returned"),
    "a left-joined input": (r) => r.country.eq("FR"),
    "the first join": (r) => r.ordered_on.gte("2026-01-01"),
    "the last join": (r) => r.country.isNotNull(),
    "a computed column": (r) => r.amount.gt(100),
    "a total": (r) => r.revenue.gt(100),
  };
  const build = (place?: string) => (tables) => {
    const at = (name) => (table) => (name === place ? table.filter(FILTERS[name]) : table);
    return tables.lines
      .pipe(at("the first input"))
      .join(tables.orders.pipe(at("a joined input")), "order_id")
      .pipe(at("the first join"))
      .join(tables.products, "product_id")
      .leftJoin(tables.customers.pipe(at("a left-joined input")), "customer_id")
      .pipe(at("the last join"))
      .mutate((r) => ({ amount: r.price.mul(r.quantity) }))
      .pipe(at("a computed column"))
      .groupBy("name", "category", "product")
      .aggregate((r) => ({ revenue: r.amount.sum() }))
      .pipe(at("a total"));
  };

  test.each(Object.keys(FILTERS))("on %s changes a few lines", (place) => {
    const changes = diffLines(sqlOf(build(), dialect), sqlOf(build(place), dialect));
    const changed = changes
      .filter(({ added, removed }) => added || removed)
      .reduce((sum, { count: lines }) => sum + lines, 0);
    expect(changed).toBeGreaterThan(0);
    expect(changed).toBeLessThanOrEqual(4);
  });
});

describe("branches", () => {
  test("an incremental filter is one condition", () => {
    const build = ({ orders }, { existing }) =>
      orders.filter((o) => o.status.ne("test")).newerThan(existing, "ordered_on", { lookback: [3, "day"] });
    expect(sqlOf(build)).toMatchSnapshot();
  });

  test("a filter after the incremental one is not written twice", () => {
    const build = ({ orders }, { existing }) =>
      orders.newerThan(existing, "ordered_on").filter((o) => o.status.ne("test"));
    expect(sqlOf(build)).not.toContain("else");
  });

  test("a CTE of one run stands whole in its branch", () => {
    const build = ({ orders, customers }, { existing }) => {
      const all = orders.select("order_id", "customer_id").join(customers.select("customer_id", "name"), "customer_id");
      return existing ? all.antiJoin(existing.select({ order_id: "integer" }), "order_id") : all;
    };
    expect(sqlOf(build)).toMatchSnapshot();
  });

  test("dialects branch only at the columns that differ", () => {
    const build = ({ orders }) =>
      orders.select((o) => ({
        order_id: o.order_id,
        share: o.order_id.div(o.customer_id),
        due_on: o.ordered_on.add(30, "day"),
      }));
    expect(sqlOf(build, snowflake, duckdb, postgres)).toMatchSnapshot();
  });
});

describe("dbt", () => {
  const columns = { orders: inputColumns(TABLES.orders.columns), unused: inputColumns({ id: "integer" }) };
  const ids = ({ orders }) => orders.select("order_id");

  test("config keeps Jinja values and hooks live, and unread inputs stay parents", () => {
    const definition = model(
      { orders: ref("shop", "orders", { version: 2 }), unused: source("raw", "log") },
      ids,
    ).config({
      materialized: "table",
      enabled: true,
      schema: dbt.var("schema", "string", "marts"),
      alias: dbt.jinja`"orders_" ~ target.name`,
      post_hook: ["grant select on {{ this }} to analyst"],
      meta: { owner: "it's me", weight: 1.5, none: null },
    });
    expect(printDefinition(definition, columns).sql).toMatchSnapshot();
  });

  test("a key that is no identifier makes the config a dict", () => {
    const definition = model({ orders: ref("orders") }, ids).config({ "pre-hook": "select 1" });
    expect(printDefinition(definition, columns).sql).toMatch(/^\{\{ config\(\{'pre-hook': 'select 1'\}\) \}\}\n/);
  });

  test("columns are read and written as the warehouse stores them", () => {
    const stored = [
      { name: "id", type: { kind: "integer" }, warehouseName: "id", quoted: false },
      { name: "order", type: { kind: "integer" }, warehouseName: "order", quoted: false },
      { name: "note", type: { kind: "string" }, warehouseName: "note", quoted: true },
    ];
    const storedName = (name) => ({ warehouseName: name, quoted: name === "id" });
    const { sql: text } = printDefinition(
      model({ t: ref("t") }, ({ t }) => t),
      { t: stored },
      { dialects: [snowflake], storedName },
    );
    expect(text).toBe(`select\n    id as "id",\n    "ORDER",\n    "note" as note\nfrom {{ ref('t') }}\n`);
  });
});

describe("refusals", () => {
  const problems = (build, ...dialects) => print(evaluateModel(TABLES, build), ...dialects).diagnostics;

  test("each is reported once, by name, at the line that uses it", () => {
    const build = ({ orders }) =>
      orders.select((o) => ({
        details: o.status.tryCast("json"),
        hash: sql.byDialect({ duckdb: o.status.md5() }),
      }));
    const found = problems(build, duckdb, postgres);
    expect(found.map(({ cause }) => cause)).toEqual([
      "tryCast cannot be used on Postgres: it cannot test whether string converts to json.",
      'sql cannot be used on Postgres: it has no text for "postgres" and no default.',
    ]);
    expect(found.map(({ place }) => place.file)).toEqual(
      Array(2).fill(expect.stringMatching(/print-model\.test\.ts$/)),
    );
    expect(found[1].place.line).toBe(found[0].place.line + 1);
  });

  test("SQL that would double at each level is refused", () => {
    const roundTrip = (column) => column.tryCast("integer").cast("string");
    const nested = ({ orders }) => orders.select((o) => ({ status: Array(40).fill(0).reduce(roundTrip, o.status) }));
    expect(problems(nested, postgres)[0].cause).toContain("more than four million characters");

    const doubled = ({ orders }) =>
      Array(40)
        .fill(0)
        .reduce((table) => table.semiJoin(table, "order_id"), orders);
    const withoutCtes = { ...postgres, queries: { ...postgres.queries, ctes: false } };
    expect(problems(doubled, postgres)).toEqual([]);
    expect(problems(doubled, withoutCtes)[0].cause).toContain("more than four million characters");
  });

  test("the longest chain that the language allows is printed", () => {
    const step = (table) => table.mutate((o) => ({ order_id: o.order_id.sum().over() }));
    expect(problems(({ orders }) => Array(498).fill(0).reduce(step, orders), postgres)).toEqual([]);
  });

  test("a name that the warehouse would cut is refused", () => {
    const named =
      (length) =>
      ({ orders }) =>
        orders.select(() => ({ ["é".repeat(length)]: lit(1) }));
    expect(problems(named(31), postgres)).toEqual([]);
    expect(problems(named(32), postgres)[0].cause).toContain("is longer than the 63 bytes that Postgres keeps");
  });
});
