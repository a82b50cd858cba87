import { expect, test } from "@jest/globals";
import { analyzeQuery, asKnownTable } from "../../src/analysis/analyze-query.ts";
import { DIALECTS, syntaxFor } from "../../src/warehouses/registry.ts";
import { compileSuite, renderSuite } from "../sql/conformance/suite.ts";

const READ = DIALECTS.map((dialect) => ({ dialect, syntax: syntaxFor(dialect.name) })).filter(
  ({ syntax }) => syntax.isKnown,
);

test.each(READ)(
  "all that $dialect.title prints is read, with its columns and no mistake",
  async ({ dialect, syntax }) => {
    const { models } = compileSuite(dialect);
    const { fixtures, queries } = await renderSuite({ dialect }, models);
    const tables = new Map(
      fixtures.map(({ name, select }) => [name, asKnownTable(name, analyzeQuery(select, syntax))]),
    );
    expect([...tables.values()].filter(({ complete }) => !complete)).toEqual([]);

    const faults = queries.flatMap((sql, index) => {
      const { unknowns, mistakes, calls, columns } = analyzeQuery(sql, syntax, ({ parts }) =>
        tables.get(parts[0].text),
      );
      const at = ({ start }) => sql.slice(Math.max(0, start - 30), start + 30);
      const [names, expected] = [columns, models[index].evaluation.columns].map((all) =>
        all.map(({ name }) => name?.toLowerCase()).join(),
      );
      return [
        ...unknowns.map((unknown) => `${unknown.reason}: ${at(unknown)}`),
        ...mistakes.filter(({ certain }) => certain).map((mistake) => `${mistake.cause} ${at(mistake)}`),
        // A TypeScript model that called a function which is not listed would never be skipped.
        ...calls.filter(({ effect }) => effect === "unknown").map(({ name }) => `unknown function ${name}`),
        ...(unknowns.length > 0 || names === expected ? [] : [`columns ${names} for ${expected}`]),
      ];
    });
    expect([...new Set(faults)]).toEqual([]);
  },
);
