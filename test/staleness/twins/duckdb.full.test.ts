import { expect, test } from "@jest/globals";
import { dbtEnvironment, pythonEnvironment } from "../../support/python.ts";
import { CASES } from "./cases.ts";
import { duckdbSide, expectNoNeedlessBuild, expectTwinsAlike, playCases } from "./play-cases.ts";

test("on dbt 1.8, every table is as plain dbt leaves it, and nothing is built without need", async () => {
  const { bin } = await pythonEnvironment("test-dbt-1.8", ["dbt-core~=1.8.0", "dbt-duckdb"]);
  const played = await playCases(CASES, { type: "duckdb", ours: duckdbSide(), twin: duckdbSide(), bin });
  expectTwinsAlike(played);
  expectNoNeedlessBuild(played);
}, 2_400_000);

test("with the plugin off, every table is as plain dbt leaves it, and what is fresh for certain is skipped", async () => {
  const { bin } = await dbtEnvironment();
  // With these, the stale nodes are too many to name in a command.
  const models = Object.fromEntries(
    Array.from({ length: 30 }, (_, n) => [`${"long_".repeat(20)}${n}`, "select * from S"]),
  );
  // Reading a DuckDB macro takes a query that fails, and here each of those costs a start of dbt.
  const { "a macro that is replaced, or reads a table": _, ...others } = CASES;
  const cases = { ...others, "many stale nodes": { models, change: ["delete from raw.s where id = 1"] } };
  const env = { DBT_TS_PLUGIN: "off" };
  const played = await playCases(cases, { type: "duckdb", ours: duckdbSide(), twin: duckdbSide(), bin, env });
  expectTwinsAlike(played);
  const [, , unchanged, changed] = played.rounds;
  expect(unchanged.output).toContain("since DBT_TS_PLUGIN is off");
  const steady = ["whole", "today", "history", "doubles", "has_ids", "undeclared", "erased", "newer"];
  expect(steady.filter((name) => name in unchanged.built)).toEqual([]);
  expect(changed.built).not.toHaveProperty("today");
}, 2_400_000);
