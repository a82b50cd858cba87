import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";
import { postgresWarehouse } from "../support/warehouse.ts";
import { testAgainstEngine } from "./engine-suite.ts";
import { COMMON, POSTGRES_ONLY, WITHOUT_SQLGLOT } from "./queries.ts";
import { CREATE_TABLES } from "./shop.ts";

const DESCRIBE = `
import json, psycopg2, sys
request = json.load(sys.stdin)
connection = psycopg2.connect(**request["login"])
connection.autocommit = True
cursor = connection.cursor()
for sql in request["tables"]: cursor.execute(sql)
def describe(sql):
    try:
        cursor.execute("drop table if exists result; create table result as " + sql)
        cursor.execute("""select attname, format_type(atttypid, atttypmod) from pg_attribute
            where attrelid = 'result'::regclass and attnum > 0 order by attnum""")
        return cursor.fetchall()
    except psycopg2.Error as error:
        return str(error)
print(json.dumps([describe(sql) for sql in request["queries"]]))
`;

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

testAgainstEngine("postgres", [...COMMON, ...WITHOUT_SQLGLOT, ...POSTGRES_ONLY], async (queries) =>
  runPythonJson((await dbtEnvironment()).python, DESCRIBE, { login: postgres.login, tables: CREATE_TABLES, queries }),
);

/** Its grammar has these, and its catalog does not, or only as aggregates of another meaning. */
const GRAMMAR = "coalesce cume_dist dense_rank exists greatest grouping least nullif percent_rank rank row trim";

test("each function that is called pure is Postgres's own, and its catalog agrees", async () => {
  const rows = await postgresWarehouse(postgres).query(`
    select proname as name, bool_or(prokind = 'a') as aggregates, bool_or(proretset) as sets, bool_or(provolatile = 'v') as varies
    from pg_proc where pronamespace = 'pg_catalog'::regnamespace group by 1`);
  const catalog = new Map(rows.map((row) => [row.name, JSON.stringify(row)]));
  const ours = [...syntaxFor("postgres").functions]
    .filter(([name, { effect }]) => !effect && !GRAMMAR.split(" ").includes(name))
    .map(([name, { role }]) => ({ name, aggregates: role === "aggregate", sets: role === "set", varies: false }));
  expect(ours.filter((facts) => catalog.get(facts.name) !== JSON.stringify(facts))).toEqual([]);
  expect(ours.length).toBeGreaterThan(200);
});
