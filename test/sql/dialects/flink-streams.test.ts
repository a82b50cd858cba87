import { expect, test } from "@jest/globals";
import { dbt, rowNumber } from "../../../src/index.ts";
import { flink } from "../../../src/warehouses/decodable/flink/dialect.ts";
import { evaluateModel, print } from "../conformance/compile.ts";
import { TABLES } from "../conformance/tables.ts";

const numbered = (sales) => sales.mutate((r) => ({ place: rowNumber().over({ orderBy: [r.amount] }) }));
const refusedIn = (build) =>
  print(
    evaluateModel(TABLES, ({ sales }) => build(sales)),
    flink,
  ).diagnostics.map(({ cause }) => cause.split(" ")[0]);

test.each([
  ["firstPer", (sales) => sales.firstPer("person_id", (r) => [r.amount])],
  ["the first three", (sales) => numbered(sales).filter((r) => r.place.lte(3).and(r.amount.gt(0)))],
  ["an order with a limit", (sales) => sales.orderBy((r) => [r.amount]).limit(3)],
])("a stream can give %s", (_, build) => {
  expect(refusedIn(build)).toEqual([]);
});

test.each([
  ["a row number that nothing limits", numbered, "rowNumber"],
  ["all but the first rows", (sales) => numbered(sales).filter((r) => r.place.gt(3)), "rowNumber"],
  ["no first rows", (sales) => numbered(sales).filter((r) => r.place.lt(1)), "rowNumber"],
  ["a limit from a column", (sales) => numbered(sales).filter((r) => r.place.lte(r.amount)), "rowNumber"],
  [
    "a row number that is also read whole",
    (sales) => {
      const rows = numbered(sales);
      return rows.filter((r) => r.place.eq(1)).unionAll(rows);
    },
    "rowNumber",
  ],
  [
    "a window inside a scalar",
    (sales) => sales.select(() => ({ n: numbered(sales).scalar((r) => r.place.max()) })),
    "rowNumber",
  ],
  [
    "a stamp in a macro",
    (sales) => sales.select(() => ({ id: dbt.macro("f", [dbt.invocationId()], "string") })),
    "dbt.invocationId",
  ],
  ["an order alone", (sales) => sales.orderBy((r) => [r.amount]), "orderBy"],
])("a stream cannot give %s", (_, build, operation) => {
  expect(refusedIn(build)).toEqual([operation]);
});
