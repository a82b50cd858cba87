import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { formatType } from "../../src/analysis/data-type.ts";
import { byText, canonical } from "./conformance/compare.ts";
import { evaluateModel, inputColumns, print, selectRows } from "./conformance/compile.ts";
import type { Engine } from "./conformance/engine.ts";
import { duckdbEngine } from "./conformance/engines/duckdb.ts";
import { render } from "./conformance/render.ts";
import { COLUMNS, chooser, randomRows, randomStep } from "./random-chains.ts";

const SEED = Number(process.env.CHAIN_SEED ?? 20260131);

/** A chain as one model, and as a model for each step that reads the tables of the steps before it. */
function randomChain(stream: Iterator<number>, id: number) {
  const choose = chooser(stream);
  const inputs = [0, 1].map((index) => ({
    name: `t${id}_${index}`,
    columns: COLUMNS,
    rows: randomRows(choose, choose.pick([0, 5, 8, 8, 8, 10, 10, 12])),
  }));
  const tables = Object.fromEntries(inputs.map((input) => [input.name, input]));
  const schemas = inputs.map(() => inputColumns(COLUMNS));
  const steps = Array.from({ length: choose.pick([2, 3, 4, 5, 6, 7]) }, () => {
    const { kind, apply } = randomStep(choose, schemas);
    const alone = evaluateModel(tables, (refs) => apply(Object.values(refs)));
    const name = `t${id}_${schemas.length}`;
    tables[name] = {
      columns: Object.fromEntries(alone.columns.map((column) => [column.name, formatType(column.type)])),
    };
    schemas.push(alone.columns);
    return { kind, apply, name, alone };
  });
  const whole = evaluateModel(tables, (refs) => {
    const soFar = inputs.map(({ name }) => refs[name]);
    for (const { apply } of steps) soFar.push(apply(soFar));
    return soFar.at(-1);
  });
  return { inputs, steps, whole };
}

export async function runChains({ dialect, run }: Engine, chains: ReturnType<typeof randomChain>[], stepwise: boolean) {
  const sqlOf = (evaluation) => {
    const { sql, diagnostics } = print(evaluation, dialect);
    expect(diagnostics).toEqual([]);
    return sql;
  };
  const tables = chains.flatMap(({ inputs, steps }) => [
    ...inputs.map((input) => ({ name: input.name, text: selectRows(input, dialect) })),
    ...(stepwise ? steps.map(({ name, alone }) => ({ name, text: sqlOf(alone) })) : []),
  ]);
  const queries = chains.map(({ whole }) => ({ text: sqlOf(whole) }));
  const relations = Object.fromEntries(tables.map(({ name }) => [name, `temp_${name}`]));
  const rendered = await render(
    [...tables, ...queries].map(({ text }) => ({ text, adapterType: dialect.name })),
    relations,
  );
  const fixtures = tables.map(({ name }, index) => ({ name: relations[name], select: rendered[index] }));
  const lastSteps = stepwise ? chains.map(({ steps }) => `select * from ${relations[steps.at(-1).name]}`) : [];
  const answers = await run(fixtures, [...rendered.slice(tables.length), ...lastSteps]);
  const rowsOf = (answer, { columns }) =>
    answer.error ??
    answer.rows.map((row) => row.map((cell, index) => canonical(cell, columns[index].type))).sort(byText);
  return chains.map(({ whole }, index) => ({
    sql: queries[index].text,
    merged: rowsOf(answers[index], whole),
    stepwise: stepwise && rowsOf(answers[chains.length + index], whole),
  }));
}

export function randomChains(count: number) {
  const numRuns = Number(process.env.CHAINS ?? count);
  return fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed: SEED, numRuns }).map(randomChain);
}

/** Defines a test that runs the chains which the engine's dialect takes, there and on DuckDB. `knownCrash` matches a fault of the engine's own. */
export function testRandomChains(engine: Engine, count: number, knownCrash?: RegExp) {
  test(`${engine.name}: random chains give the same rows as on DuckDB`, async () => {
    const all = randomChains(count);
    const chains = all.filter(({ whole }) => print(whole, engine.dialect).diagnostics.length === 0);
    const expected = await runChains(duckdbEngine("2.0"), chains, false);
    const differences = (await runChains(engine, chains, false))
      .map(({ sql, merged }, id) => [sql, JSON.stringify(merged), JSON.stringify(expected[id].merged)])
      .filter(([, actual, wanted]) => actual !== wanted && !knownCrash?.test(actual));
    expect(differences.slice(0, 3).flat().join("\n")).toBe("");
    expect(expected.filter(({ merged }) => merged.length > 1).length).toBeGreaterThan(all.length / 6);
  });
}
