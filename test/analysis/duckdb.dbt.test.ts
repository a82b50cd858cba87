import { expect, test } from "@jest/globals";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";
import { testAgainstEngine } from "./engine-suite.ts";
import { COMMON, DUCKDB_ONLY, WITHOUT_SQLGLOT } from "./queries.ts";
import { CREATE_TABLES } from "./shop.ts";

const DESCRIBE = `
import duckdb, json, sys
request = json.load(sys.stdin)
for sql in request["tables"]: duckdb.execute(sql)
def describe(sql):
    try:
        duckdb.execute("create or replace table result as " + sql)
        return [row[:2] for row in duckdb.execute("describe result").fetchall()]
    except duckdb.Error as error:
        return str(error)
print(json.dumps([describe(sql) for sql in request["queries"]]))
`;

testAgainstEngine("duckdb", [...COMMON, ...WITHOUT_SQLGLOT, ...DUCKDB_ONLY], async (queries) =>
  runPythonJson((await dbtEnvironment()).python, DESCRIBE, { tables: CREATE_TABLES, queries }),
);

// Three aggregates are macros, which the catalog does not tell from scalar ones.
const FUNCTIONS = `
import duckdb, json
print(json.dumps(duckdb.execute("""
  select function_name, 
    bool_or(function_type = 'aggregate' or function_name in ('geomean', 'json_group_array', 'json_group_object')),
    bool_or(stability = 'VOLATILE')
  from duckdb_functions() group by 1
""").fetchall()))
`;
/** Its grammar has these, and its catalog does not. */
const GRAMMAR = `coalesce cume_dist current_time current_timestamp date dense_rank exists extract first_value grouping grouping_id if ifnull
  lag last_value lead localtime localtimestamp nth_value ntile percent_rank percentile_cont percentile_disc rank row_number try unlist`;

test("each function that is called pure is DuckDB's own, and its catalog agrees", async () => {
  const rows = runPythonJson((await dbtEnvironment()).python, FUNCTIONS, null);
  const catalog = new Map(rows.map(([name, aggregates, varies]) => [name, { aggregates, varies: varies === true }]));
  const grammar = new Set(GRAMMAR.split(/\s+/));
  const pure = [...syntaxFor("duckdb").functions].filter(([name, { effect }]) => !effect && !grammar.has(name));
  const ours = pure.map(([name, { role }]) => ({
    name,
    aggregates: role === "aggregate",
    // `error` only raises one, which the catalog calls volatile so that it is not folded.
    varies: name === "error",
  }));
  expect(ours.filter(({ name, ...facts }) => JSON.stringify(catalog.get(name)) !== JSON.stringify(facts))).toEqual([]);
  expect(ours.length).toBeGreaterThan(300);
});
