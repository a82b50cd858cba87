import { expect, test } from "@jest/globals";
import { parseType } from "../../src/analysis/data-type.ts";
import { model, or } from "../../src/index.ts";
import { lineageOf } from "../../src/language/lineage.ts";
import { printModel } from "../../src/sql/print-model.ts";
import { ADAPTER_TYPES, DIALECTS } from "../../src/warehouses/registry.ts";
import { diagnosticOf, evaluateOn } from "./support/tables.ts";

const repeat = (times, start, step) => Array.from({ length: times }).reduce(step, start);
const column =
  (build) =>
  ({ orders }) =>
    orders.select((row) => ({ x: build(row) }));
const causeOf = (build) => diagnosticOf(() => evaluateOn(build)).cause;

const nested = (depth) => column((row) => repeat(depth, row.id, (sum) => sum.add(1)));
const steps =
  (count) =>
  ({ orders }) =>
    repeat(count, orders, (table) => table.mutate((row) => ({ id: row.id.add(row.id) })));

test.each([
  ["200 levels", nested(200)],
  ["500 steps", steps(499)],
  ["a list of 20,000 values", column((row) => row.id.isIn(Array.from({ length: 20_000 }, (_, index) => index)))],
  ["a chain of 1,000 conditions", column((row) => repeat(1000, or(), (any, _, index) => any.or(row.id.eq(index))))],
  [
    "steps that each use the last one twice",
    ({ stores }) => repeat(60, stores, (table) => table.semiJoin(table, "id")),
  ],
])("%s can be printed and traced", (_, build) => {
  const { full } = evaluateOn(build);
  const { sql, diagnostics } = printModel(
    { full, config: [], inputs: [] },
    { dialects: DIALECTS.slice(0, 1), adapterTypes: ADAPTER_TYPES },
  );
  expect(diagnostics).toEqual([]);
  expect(sql).toContain("select");
  expect(lineageOf([full]).reads.map(({ column }) => column.name)).toContain("id");
});

test.each([
  ["nested more than 200 deep", nested(201)],
  ["more than 50000 terms", column((row) => repeat(100, row.id, (sum) => sum.add(sum)))],
  ["more than 50000 terms", column((row) => row.id.isIn(Array.from({ length: 500_000 }, (_, index) => index)))],
  ["more than 500 steps", steps(500)],
  [
    "more than 500 steps",
    ({ stores }) => stores.unionAll(...Array.from({ length: 500 }, (_, index) => stores.limit(index))),
  ],
  ["more than 500 steps", ({ stores }) => repeat(100_000, stores, (table) => table.unionAll(table))],
])("refuses what is %s", (limit, build) => {
  expect(causeOf(build)).toContain(limit);
});

test("refuses a type of endlessly nested arrays", () => {
  expect(parseType(`string${"[]".repeat(8)}`)).toBeDefined();
  expect(parseType(`string${"[]".repeat(1_000_000)}`)).toBeUndefined();
});

test("refuses a config that contains itself", () => {
  const meta = { owner: "data" };
  meta.self = meta;
  expect(diagnosticOf(() => model({}, () => {}).config({ meta })).cause).toContain("nested more than 32 deep");
});
