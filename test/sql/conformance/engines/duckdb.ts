import { duckdb } from "../../../../src/warehouses/duckdb/dialect.ts";
import { pythonEnvironment } from "../../../support/python.ts";
import { type Engine, SESSION_ZONE } from "../engine.ts";
import { runWithDriver } from "./python-driver.ts";

const CONNECT = `
import duckdb
cursor = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
cursor.execute("set timezone = '${SESSION_ZONE}'; set default_null_order = 'nulls_first'")
# YAML reads a hugeint as a bigint, but the SQL must never give one.
describe = lambda column: {"type": str(column[1]).replace("HUGEINT", "too wide")}
`;

export const duckdbEngine = (version: string): Engine => ({
  name: `DuckDB ${version}`,
  dialect: duckdb,
  async run(fixtures, queries) {
    const { python } = await pythonEnvironment(`test-duckdb-${version}`, [`duckdb~=${version}.0`, "pytz"]);
    return runWithDriver(python, CONNECT, {}, fixtures, queries);
  },
});
