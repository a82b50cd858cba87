import { expect, test } from "@jest/globals";
import { duckdb } from "../../src/warehouses/duckdb/dialect.ts";
import { postgres } from "../../src/warehouses/postgres/dialect.ts";
import { redshift } from "../../src/warehouses/redshift/dialect.ts";
import { snowflake } from "../../src/warehouses/snowflake/dialect.ts";
import { evaluateModel, print } from "./conformance/compile.ts";
import { render } from "./conformance/render.ts";
import { compileSuite } from "./conformance/suite.ts";
import { TABLES } from "./conformance/tables.ts";

const ids = (existing) => existing.select({ sale_id: "integer" });

/** Each has CTEs that only one run has: before, between or after the shared ones. */
const INCREMENTAL = [
  ({ sales, people }, { existing }) =>
    (existing ? ids(existing).join(sales, "sale_id") : sales).join(people, "person_id").select("sale_id"),
  ({ sales, people }, { existing }) =>
    (existing ? sales.antiJoin(ids(existing), "sale_id").distinct() : sales).join(people, "person_id"),
  ({ sales, people }, { existing }) =>
    (existing ? sales : sales.semiJoin(people, "person_id")).select("sale_id").distinct().limit(9),
  ({ sales, people }, { existing }) =>
    sales.join(people, "person_id").pipe((all) => (existing ? all.antiJoin(ids(existing), "sale_id") : all)),
];

test("a file with branches renders as the SQL of each dialect and run alone", async () => {
  // With these shapes no dialect gives one up for the other, so each can be compared with its own file.
  const unfiltered = (dialect) => ({ ...dialect, queries: { ...dialect.queries, aggregateFilter: false } });
  const groups = [
    [unfiltered(postgres), redshift],
    [snowflake, unfiltered(duckdb)],
  ];
  const evaluations = [
    ...compileSuite(redshift).models.flatMap(({ evaluation }) => (evaluation.others.length > 0 ? [] : [evaluation])),
    ...INCREMENTAL.map((build) => evaluateModel(TABLES, build)),
  ];
  const pairs = groups.flatMap((dialects) =>
    evaluations.flatMap((evaluation) => {
      const together = print(evaluation, ...dialects).sql;
      const runs = [[evaluation.full], ...(evaluation.incremental ? [[evaluation.incremental, "own"]] : [])];
      return dialects.flatMap((dialect) =>
        runs.flatMap(([full, existing]) =>
          [together, print({ full }, dialect).sql].map((text) => ({ text, adapterType: dialect.name, existing })),
        ),
      );
    }),
  );
  const rendered = await render(pairs, Object.fromEntries(Object.keys(TABLES).map((name) => [name, name])));
  const tokens = rendered.map((text) => text.replace(/\s+,/g, ",").trim().split(/\s+/).join(" "));
  expect(pairs.filter(({ text }) => text.includes("target.type")).length).toBeGreaterThan(40);
  expect(tokens.filter((_, index) => index % 2 === 0)).toEqual(tokens.filter((_, index) => index % 2 === 1));
});
