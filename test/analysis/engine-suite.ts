import { beforeAll, expect, test } from "@jest/globals";
import fc from "fast-check";
import { formatType } from "../../src/analysis/data-type.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { WRONG } from "./queries.ts";
import { analyze } from "./shop.ts";

/** The queries, each with a word or two replaced, added or taken away. Those that the reader parses are kept. */
function mutationsOf(queries: string[], warehouse: string) {
  const pieces = queries.map((sql) => sql.match(/'[^']*'|"[^"]*"|\w+(?:\.\w+)?|::|\|\||[^\w\s]/g));
  const word = fc.constantFrom(...pieces.flat().filter((piece) => /^[a-z*]/.test(piece)));
  const edit = fc.tuple(fc.nat(1000), fc.nat(1), fc.array(word, { maxLength: 1 }));
  const edited = fc.tuple(fc.constantFrom(...pieces), fc.array(edit, { minLength: 1, maxLength: 2 }));
  const texts = fc
    .sample(edited, { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 4000), unbiased: true })
    .map(([start, edits]) =>
      edits.reduce((all, [at, count, added]) => all.toSpliced(at % all.length, count, ...added), start).join(" "),
    );
  return [...new Set(texts)].filter((sql) => !sql.includes("recursive") && analyze(sql, warehouse).parsed);
}

/** `describeAll` gives each query's columns as [name, type], or the engine's error as a text. */
export function testAgainstEngine(warehouse: string, queries: string[], describeAll) {
  const mutations = mutationsOf(queries, warehouse);
  const all = [...queries, ...WRONG.map(([sql]) => sql), ...mutations];
  let described: Map<string, string | [string, string][]>;
  beforeAll(async () => {
    const answers = await describeAll(all);
    described = new Map(all.map((sql, index) => [sql, answers[index]]));
  });

  test.each(queries)("has the engine's columns and types: %s", (sql) => {
    const { columns, unknowns, mistakes, complete } = analyze(sql, warehouse);
    const actual = described.get(sql);
    expect({ unknowns, mistakes }).toEqual({ unknowns: [], mistakes: [] });
    expect(columns.map(({ name }) => name)).toEqual(typeof actual === "string" ? actual : actual.map(([name]) => name));
    expect(complete || sql.includes("rows from") || sql.includes("ordinality")).toBe(true);
    for (const [index, { type, name }] of columns.entries()) {
      if (type === undefined) continue;
      const engines = syntaxFor(warehouse).typeNamed(actual[index][1]);
      const expected = type.kind === "decimal" && type.precision === undefined ? engines.kind : formatType(engines);
      expect([name, formatType(type)]).toEqual([name, expected]);
    }
  });

  test("no mutated query that the engine takes has a certain mistake, or other columns", () => {
    const taken = mutations.filter((sql) => typeof described.get(sql) !== "string");
    const disagreements = taken.flatMap((sql) => {
      const { mistakes, complete, columns } = analyze(sql, warehouse);
      const actual = (described.get(sql) as [string, string][]).map(([name]) => name);
      const names = columns.map(({ name }, index) => name ?? actual[index]);
      const mistake = mistakes.find(({ certain }) => certain)?.cause;
      return mistake || (complete && names.join() !== actual.join())
        ? [`${sql}: ${mistake ?? `${names} for ${actual}`}`]
        : [];
    });
    expect(disagreements).toEqual([]);
    expect(taken.length).toBeGreaterThan(100);
  });

  test.each(WRONG)("finds the mistake that the engine refuses: %s", (sql, kind, text) => {
    expect(typeof described.get(sql)).toBe("string");
    const found = analyze(sql, warehouse).mistakes.map((each) => [
      each.kind,
      each.certain,
      sql.slice(each.start, each.end),
    ]);
    expect(found).toEqual([[kind, true, text]]);
  });
}
