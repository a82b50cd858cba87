import { expect, test } from "@jest/globals";
import { AGGREGATE_FUNCTIONS, SCALAR_FUNCTIONS, WINDOW_FUNCTIONS } from "../../../src/language/tree/functions.ts";
import { expressionsOf, operandsOf, stepsOf } from "../../../src/language/tree/walk.ts";
import { duckdb } from "../../../src/warehouses/duckdb/dialect.ts";
import { CASES } from "./cases.ts";
import { compileSuite } from "./suite.ts";

const STEPS =
  "input singleRow values rawTable project filter group distinct sort join semiJoin set previous unnest series";
const VARIANTS = "inner left full cross unionAll union intersect except";
const EXPRESSIONS = "column literal call case cast aggregate window scalar setting jinja raw";

test("every function, step and kind of expression has a case", () => {
  const inside = (node) => [node.kind, node.kind !== "column" && node.name, ...operandsOf(node).flatMap(inside)];
  const steps = compileSuite(duckdb).models.flatMap(({ evaluation }) =>
    stepsOf(evaluation.incremental ?? evaluation.full),
  );
  const used = new Set(
    steps.flatMap((step) => [step.kind, step.how, step.operator, ...expressionsOf(step).flatMap(inside)]),
  );
  const functions = Object.keys({ ...SCALAR_FUNCTIONS, ...AGGREGATE_FUNCTIONS, ...WINDOW_FUNCTIONS });
  const operations = [...functions, ...`${STEPS} ${VARIANTS} ${EXPRESSIONS}`.split(" ")];
  expect(operations.filter((operation) => !used.has(operation))).toEqual([]);
});

test("no two cases have one name", () => {
  const names = CASES.map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
