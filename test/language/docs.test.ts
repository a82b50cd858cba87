import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { transformSync } from "esbuild";
import { referenceFile, referenceText } from "../../scripts/reference.mjs";
import * as library from "../../src/index.ts";
import { evaluate } from "../../src/language/evaluate.ts";
import { hasAggregate } from "../../src/language/expressions/aggregates.ts";
import { ColumnHandle, SortHandle } from "../../src/language/handles.ts";
import { definitionOf } from "../../src/language/model.ts";
import { printModel } from "../../src/sql/print-model.ts";
import { ADAPTER_TYPES, dialectNamed } from "../../src/warehouses/registry.ts";
import { guideBlocks, operations, referenceExamples } from "./support/documented.ts";
import { evaluateOn, inputColumns, TYPES } from "./support/tables.ts";

function run(code: string, names: object) {
  const scope = { ...library, ...names };
  return new Function(...Object.keys(scope), code)(...Object.values(scope));
}

function expectPrintable(evaluation, config = []) {
  const { diagnostics } = printModel(
    { ...evaluation, config, inputs: [] },
    { dialects: [dialectNamed("duckdb")], adapterTypes: ADAPTER_TYPES },
  );
  expect(diagnostics).toEqual([]);
}

function expectModel(definition) {
  const inputs = definition.inputs.map(({ alias, target }) => [
    alias,
    inputColumns(TYPES[target.name ?? target.table]),
  ]);
  expectPrintable(evaluate(definition, Object.fromEntries(inputs)), definition.config);
}

/** Puts the example in the step where it can stand. */
function stepFor(example: string, tables, existing) {
  const { orders } = tables;
  const valueOn = (row) => run(`return ${example}`, { ...tables, existing, row });
  const results = [];
  orders.filter((row) => results.push(valueOn(row)) && row.is_gift);
  const [result] = results;
  if (result instanceof SortHandle) return orders.orderBy((row) => [valueOn(row)]);
  if (result instanceof ColumnHandle) {
    return orders[hasAggregate(result.node) ? "aggregate" : "mutate"]((row) => ({ x: valueOn(row) }));
  }
  if (!example.startsWith("existing")) return result;
  return existing ? orders.semiJoin(result, "id") : orders;
}

test("the reference is what `node scripts/reference.mjs` writes", () => {
  // The formatter pads the tables.
  const unpadded = (text) => text.replace(/ *(``|\|) */g, "$1").replace(/-{3,}/g, "---");
  expect(unpadded(readFileSync(referenceFile, "utf8"))).toBe(unpadded(referenceText()));
});

test("the reference has every export, and every method of a table or a column", () => {
  const membersOf = (handle) => Object.getOwnPropertyNames(Object.getPrototypeOf(handle));
  const names = [
    ...Object.keys(library).filter((name) => name !== "dbt"),
    ...Object.keys(library.dbt),
    ...Object.keys(library.sql),
    ...membersOf(library.lit(1)),
    ...membersOf(library.values([{ id: 1 }])),
  ];
  const documented = new Set([
    "constructor",
    "toString",
    "toJSON",
    ...operations.map(({ name }) => name.split(".").at(-1)),
  ]);
  expect(names.filter((name) => !documented.has(name))).toEqual([]);
});

test.each(referenceExamples)("%s precompiles", (example) => {
  if (/^(ref|source)\(/.test(example)) {
    expectModel(definitionOf(library.model({ input: run(`return ${example}`, {}) }, ({ input }) => input)));
  } else if (/^(model|test)\(/.test(example)) expectModel(definitionOf(run(`return ${example}`, {})));
  else expectPrintable(evaluateOn((tables, { existing }) => stepFor(example, tables, existing)));
});

/** The block as a function that gives what each of its top-level expressions does. */
function withResults(block: string): string {
  const { code } = transformSync(block, { loader: "ts", format: "cjs" });
  const statements = code.split(/\n(?=[^\s})\]])/);
  const kept = statements.map((text) =>
    /^(orders|customers|stores|sql|dbt)\b/.test(text) ? `results.push(${text.replace(/;\s*$/, "")});` : text,
  );
  return `const results = [];\n${kept.join("\n")}\nreturn results;`;
}

test.each(guideBlocks)("the block %s precompiles", (_, block) => {
  const module = { exports: {} };
  const resultsOn = (tables) => run(withResults(block), { ...tables, module, require: () => library });
  let count = 0;
  evaluateOn((tables) => {
    count = resultsOn(tables).length;
    return tables.orders;
  });
  for (let index = 0; index < count; index++) expectPrintable(evaluateOn((tables) => resultsOn(tables)[index]));
  if (count === 0) expectModel(definitionOf(module.exports.default));
});
