import { beforeAll, describe, expect, test } from "@jest/globals";
import type { Diagnostic } from "../../../src/diagnostics/diagnostic.ts";
import type { Dialect } from "../../../src/sql/dialects/dialect.ts";
import { ADAPTER_TYPES } from "../../../src/warehouses/registry.ts";
import type { Case } from "./case.ts";
import { CASES } from "./cases.ts";
import { byText, canonical, typesToCompare } from "./compare.ts";
import { compileCases, selectRows } from "./compile.ts";
import type { Answer, Engine } from "./engine.ts";
import { render } from "./render.ts";
import { TABLES } from "./tables.ts";

type Compiled = ReturnType<typeof compileCases>;

/** The cases that the dialect refuses, and the rest in as few models as they fit. */
export function compileSuite(dialect: Dialect, cases: readonly Case[] = CASES) {
  const refused = new Map<string, readonly Diagnostic[]>();
  const batches = new Map<unknown, Compiled[]>();
  for (const each of cases) {
    const alone = compileCases([each], dialect);
    const key = "batch" in each ? each.batch : each;
    if (alone.diagnostics.length > 0) refused.set(each.name, alone.diagnostics);
    else batches.set(key, [...(batches.get(key) ?? []), alone]);
  }
  const models = [...batches.values()].flatMap((singles) => {
    const together = compileCases(
      singles.flatMap((single) => single.cases),
      dialect,
    );
    return together.diagnostics.length > 0 ? singles : [together];
  });
  return { refused, models };
}

/** The SQL that dbt would send for each fixture and each model. */
export async function renderSuite(
  { dialect, relation }: Pick<Engine, "dialect" | "relation">,
  models: readonly Compiled[],
) {
  const [adapterType] = ADAPTER_TYPES[dialect.name];
  const tables = Object.entries(TABLES);
  const selects = await render(tables.map(([, table]) => ({ text: selectRows(table, dialect), adapterType })));
  // Unlike dbt's relations these have no schema, so no CTE may share a name with one.
  const fixtures = tables.map(([name], index) => ({ name: `fixture_${name}`, select: selects[index] }));
  const relations = Object.fromEntries(
    fixtures.map((fixture, index) => [tables[index][0], relation?.(fixture) ?? fixture.name]),
  );
  const templates = models.map(({ sql, cases: [first] }) => ({
    text: sql,
    adapterType,
    existing: relations[first.existing],
  }));
  return { fixtures, queries: await render(templates, relations) };
}

type Outcome = Compiled & { query: string; answer: Answer };

async function runModels(engine: Engine, models: readonly Compiled[]): Promise<Outcome[]> {
  const { fixtures, queries } = await renderSuite(engine, models);
  const answers = await engine.run(fixtures, queries);
  const outcomes = models.map((model, index) => ({ ...model, query: queries[index], answer: answers[index] }));
  const broken = outcomes.filter(({ answer, cases }) => "error" in answer && cases.length > 1);
  if (broken.length === 0) return outcomes;
  const singles = broken.flatMap(({ cases }) => cases.map((each) => compileCases([each], engine.dialect)));
  return [...outcomes.filter((outcome) => !broken.includes(outcome)), ...(await runModels(engine, singles))];
}

function check(each: Case, { cases, evaluation, query, answer }: Outcome, dialect: Dialect) {
  if ("error" in answer) throw new Error(`${answer.error}\n\n${query}`);
  const { columns } = evaluation;
  expect(answer.columns.map(({ name }) => name.toLowerCase())).toEqual(columns.map(({ name }) => name.toLowerCase()));
  const canonicalRow = (row) => row.map((value, index) => canonical(value, columns[index].type));
  const own = "batch" in each ? [cases.indexOf(each) + 1] : [...columns.keys()];

  if ("batch" in each) {
    const { type } = columns[own[0]];
    const values = answer.rows.toSorted((a, b) => Number(a[0]) - Number(b[0])).map((row) => row[own[0]]);
    expect(values.map((value) => canonical(value, type))).toEqual(each.expected.map((value) => canonical(value, type)));
  } else {
    const [actual, expected] = [answer.rows, each.expected].map((rows) => rows.map(canonicalRow));
    expect(each.ordered ? actual : actual.toSorted(byText)).toEqual(
      each.ordered ? expected : expected.toSorted(byText),
    );
  }
  for (const index of own) {
    const spelling = answer.columns[index].type;
    if (spelling === undefined) continue;
    const [actual, inferred] = typesToCompare(
      spelling,
      answer.rows.map((row) => row[index]),
      columns[index].type,
      dialect,
    );
    expect(`${columns[index].name}: ${actual}`).toBe(`${columns[index].name}: ${inferred}`);
  }
}

/** Defines a test for each case. It gives the expected rows and the inferred types, or is refused by name. */
export function describeConformance(engine: Engine): void {
  const { dialect, refuses = [], cannotRun = {} } = engine;
  describe(engine.name, () => {
    let refused: Map<string, readonly Diagnostic[]>;
    let outcomes: Outcome[];
    beforeAll(async () => {
      const suite = compileSuite(
        dialect,
        CASES.filter(({ name }) => !(name in cannotRun)),
      );
      refused = suite.refused;
      outcomes = await runModels(engine, suite.models);
    });

    test("refuses the cases that it lists, and no others", () => {
      expect([...refused.keys()].sort()).toEqual(refuses.toSorted());
      expect(CASES.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(cannotRun)));
    });

    for (const each of CASES.filter(({ name }) => !(name in cannotRun))) {
      if (refuses.includes(each.name)) {
        test(`refuses ${each.name}`, () => {
          const [{ cause, place }] = refused.get(each.name) ?? [{}];
          expect(cause).toMatch(new RegExp(`^\\S+ cannot be used on ${dialect.title}: `));
          expect(place.file).toContain("cases");
        });
      } else {
        test(each.name, () => {
          expect(refused.get(each.name)).toBeUndefined();
          check(
            each,
            outcomes.find(({ cases }) => cases.includes(each)),
            dialect,
          );
        });
      }
    }
  });
}
