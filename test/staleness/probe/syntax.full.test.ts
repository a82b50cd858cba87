import { expect, test } from "@jest/globals";
import { checksumOf } from "../../../src/staleness/probe/rows.ts";
import { evidenceFor } from "../../../src/warehouses/registry.ts";
import { pythonEnvironment, runPythonJson } from "../../support/python.ts";

const PARSE = `
import json, sys, sqlglot
print(json.dumps([type(sqlglot.parse_one(sql, read=dialect)).__name__ for dialect, sql in json.load(sys.stdin)]))`;

const TYPES = ["integer", "super", "varbyte", "time without time zone", "GEOGRAPHY", "VARCHAR(9) COLLATE 'en-ci'"];

test("the checksums that no test can run are SQL that sqlglot parses", async () => {
  const columns = TYPES.map((type, index) => ({ name: `column ${index}`, type }));
  const queries = [];
  for (const type of ["snowflake", "redshift", "bigquery", "databricks"]) {
    const ask = async (sql) => queries.push([type, sql]) && { rows: [] };
    await checksumOf({ sql: "raw.orders" }, { columns, limited: true }, { ask, evidence: evidenceFor(type) });
  }
  const { python } = await pythonEnvironment("test-sqlglot", ["sqlglot"]);
  expect(runPythonJson(python, PARSE, queries)).toEqual(Array(4).fill("Select"));
});
