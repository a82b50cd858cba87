import { expect, test } from "@jest/globals";
import { pythonEnvironment, runPythonJson } from "../support/python.ts";
import { COMMON } from "./queries.ts";
import { analyze, lineageOf, TABLES } from "./shop.ts";

const LINEAGE = `
import json, sys
from sqlglot import exp
from sqlglot.lineage import lineage
request = json.load(sys.stdin)
def sources(sql, column):
    leaves = lineage(column, sql, schema=request["tables"], dialect="postgres").walk()
    return " ".join(sorted({f"{n.source.name}.{n.name.split('.')[-1]}" for n in leaves if isinstance(n.source, exp.Table) and n.source.name}))
print(json.dumps([{column: sources(sql, column) for column in columns} for sql, columns in request["queries"]]))
`;

test("lineage is sqlglot's", async () => {
  // sqlglot looks a column up by a plain name, and does not follow a named window.
  const queries = COMMON.filter((sql) => !/"| window /.test(sql));
  const ours = queries.map((sql) => lineageOf(analyze(sql, "postgres")));
  const { python } = await pythonEnvironment("test-sqlglot", ["sqlglot"]);
  const theirs = runPythonJson(python, LINEAGE, {
    tables: TABLES,
    queries: queries.map((sql, index) => [sql, Object.keys(ours[index])]),
  });
  expect(queries.map((sql, index) => [sql, ours[index]])).toEqual(queries.map((sql, index) => [sql, theirs[index]]));
});
