import { postgres } from "../../../../src/warehouses/postgres/dialect.ts";
import { startPostgres } from "../../../support/postgres.ts";
import { dbtEnvironment } from "../../../support/python.ts";
import { type Engine, type Fixture, SESSION_ZONE } from "../engine.ts";
import { runWithDriver } from "./python-driver.ts";

const CONNECT = `
import psycopg2, psycopg2.extras
connection = psycopg2.connect(**request["login"])
connection.autocommit = True
psycopg2.extras.register_default_json(connection, loads=str)
psycopg2.extras.register_default_jsonb(connection, loads=str)
cursor = connection.cursor()
cursor.execute("select oid, format_type(oid, null) from pg_type")
names = dict(cursor.fetchall())
cursor.execute("set timezone = '${SESSION_ZONE}';" + request["prelude"])
describe = lambda column: {"type": names[column.type_code]}
`;

/** On a server of its own, after the statements in `prelude`. */
export async function runOnPostgres(fixtures: readonly Fixture[], queries: readonly string[], prelude = "") {
  const { python } = await dbtEnvironment();
  const server = await startPostgres();
  try {
    return runWithDriver(python, CONNECT, { login: server.login, prelude }, fixtures, queries);
  } finally {
    server.stop();
  }
}

export const postgresEngine: Engine = {
  name: "Postgres",
  dialect: postgres,
  refuses: ["tryCast text to JSON", "fullJoin with no equality", "a struct", "a struct in a struct"],
  // As dbt renders a ref for microbatch, --empty and --sample: the subquery brings an alias.
  relation: ({ name }) => `(select * from ${name}) _dbt_subq_${name}`,
  run: runOnPostgres,
};
