import { expect, test } from "@jest/globals";
import { redshift } from "../../../src/warehouses/redshift/dialect.ts";
import { snowflake } from "../../../src/warehouses/snowflake/dialect.ts";
import { pythonEnvironment, runPythonJson } from "../../support/python.ts";
import { compileSuite, renderSuite } from "../conformance/suite.ts";

// sqlglot only parses here. What it would make of a query is no evidence of what the warehouse does.
const PARSE = `
import json, sys, sqlglot
request = json.load(sys.stdin)
def problem(query):
    try:
        statements = sqlglot.parse(query, read=request["dialect"])
    except sqlglot.errors.SqlglotError as error:
        return str(error)
    if len(statements) != 1 or not isinstance(statements[0], sqlglot.exp.Query):
        return "not one query: " + query
print(json.dumps([problem(query) for query in request["queries"]]))
`;

test.each([snowflake, redshift])(
  "every conformance case that $title takes is one query in its syntax",
  async (dialect) => {
    const { fixtures, queries } = await renderSuite({ dialect }, compileSuite(dialect).models);
    const all = ["select (1", ...fixtures.map(({ select }) => select), ...queries];
    const { python } = await pythonEnvironment("test-sqlglot", ["sqlglot"]);
    const [control, ...problems] = runPythonJson(python, PARSE, { dialect: dialect.name, queries: all });
    expect(control).toContain("Expecting )");
    expect(problems.filter((problem) => problem !== null)).toEqual([]);
  },
);

test("Snowflake refuses no conformance case but structs", () => {
  expect([...compileSuite(snowflake).refused.keys()]).toEqual(["a struct", "a struct in a struct"]);
});
