import { expect, test } from "@jest/globals";
import { refuseRefill } from "../../src/staleness/built/seeds.ts";

test.each([
  ["INTEGER", "DOUBLE", "5.49", true],
  ["integer", "float8", "5.49", true],
  ["integer", "float8", "5.0", false],
  ["date", "timestamp without time zone", "2026-01-01 08:00", true],
  ["varchar", "integer", "5", false],
])("on an adapter that dbt-ts does not know, %s is refilled from %s with %s", async (old, type, value, isRefused) => {
  const seed = { name: "rates", old: [{ name: "rate", type: old }], new: [{ name: "rate", type }] };
  expect((await refuseRefill(seed, async () => [value], "trino")) !== undefined).toBe(isRefused);
});
