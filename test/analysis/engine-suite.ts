import { beforeAll, expect, test } from "@jest/globals";
import { formatType } from "../../src/analysis/data-type.ts";
import { syntaxFor } from "../../src/warehouses/syntaxes.ts";
import { WRONG } from "./queries.ts";
import { analyze } from "./shop.ts";

/** `describeAll` gives each query's columns as [name, type], or the engine's error as a text. */
export function testAgainstEngine(warehouse: string, queries: string[], describeAll) {
  const all = [...queries, ...WRONG.map(([sql]) => sql)];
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
