import { expect, test } from "@jest/globals";
import { dbt, values } from "../../../src/index.ts";
import { duckdb } from "../../../src/warehouses/duckdb/dialect.ts";
import { evaluateModel, print } from "../conformance/compile.ts";
import { duckdbEngine } from "../conformance/engines/duckdb.ts";
import { render } from "../conformance/render.ts";

test.each(["1.5", "2.0"])("on DuckDB %s, isNotIn of an empty list var keeps no NULL", async (version) => {
  const build = () => values([{ id: 1 }, { id: null }]).filter((r) => r.id.isNotIn(dbt.var("nothing", "integer[]")));
  const queries = await render([{ text: print(evaluateModel({}, build), duckdb).sql, adapterType: "duckdb" }]);
  expect(await duckdbEngine(version).run([], queries)).toMatchObject([{ rows: [["1"]] }]);
});
