import { expect, test } from "@jest/globals";
import { modelOf, run, runClean, shop, withVars } from "../precompile/support.ts";

const NAMED = modelOf('t.select((r) => ({ orderId: r.id, "net amount": r.amount, status: r.status }))');
const withEnd = (model, end) => model.replace(/;\n$/, `${end};\n`);
const serving = (dialect, files) => shop({ ...withVars({ dbt_ts_dialects: ["duckdb", dialect] }), ...files });

test.each([
  ["postgres", 'Postgres will store "orderId" as "orderid".'],
  ["snowflake", 'Snowflake will store "orderId" as "ORDERID", "net amount" as "NET AMOUNT".'],
])("a name that %s would change is warned of, and quote() keeps it", async (dialect, cause) => {
  const project = serving(dialect, { "models/a.ts": NAMED });
  expect((await run(project)).problems).toEqual([`models/a.ts:2: ${cause}`]);
  project.write({ "models/a.ts": withEnd(NAMED, ".quote()") });
  await runClean(project);
  expect(project.read("models/a.sql")).toMatch(/id as "orderId",.*amount as "net amount",\s+status\n/s);
});

test("quote() takes only the model's columns", async () => {
  const { text } = await run(shop({ "models/a.ts": withEnd(NAMED, '.quote("orderID")') }));
  expect(text).toContain('quote() names "orderID", which the model does not give.');
});

test("a name that a Delta table refuses is an error that names the setting", async () => {
  const pivot = modelOf('t.pivot({ on: "status", values: ["in progress"], aggregate: (r) => r.id.count() })');
  const project = serving("databricks", { "models/a.ts": pivot });
  expect((await run(project)).text).toMatch(/"in progress" cannot hold " ".*"delta.columnMapping.mode": "name"/s);
  for (const config of ['tblproperties: { "delta.columnMapping.mode": "name" }', 'materialized: "view"']) {
    project.write({ "models/a.ts": withEnd(pivot, `.config({ ${config} })`) });
    await runClean(project);
  }
});

test("an instant is given the type that Snowflake's table is declared with", async () => {
  const project = serving("snowflake", {
    "models/a.ts": modelOf("t.select((r) => ({ seen: r.id.fromEpoch() }))"),
    "models/a.yml": "models:\n  - name: a\n    columns: [{ name: seen, data_type: timestamp_ltz }]\n",
    ...withVars({ dbt_ts_dialects: ["snowflake", "duckdb"] }),
  });
  await runClean(project);
  expect(project.read("models/a.sql")).toMatch(/as timestamp_ltz\s*\) as seen/);
});

test("SQL for a dialect that does not exist is an error", async () => {
  const body = "t.select((r) => ({ x: sql.byDialect({ postgress: r.id, default: r.id }) }))";
  const { text } = await run(shop({ "models/a.ts": modelOf(body, undefined, 'import { sql } from "dbt-ts";') }));
  expect(text).toMatch(/a\.ts:3.*there is no dialect "postgress".*Did you mean "postgres"/s);
});
