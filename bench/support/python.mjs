import { delimiter } from "node:path";
import { createJiti } from "jiti";

// The tests install packages without their bytecode, and Python would compile them again at every start.
delete process.env.PYTHONDONTWRITEBYTECODE;

const support = await createJiti(import.meta.url).import("../../test/support/python.ts");

/** The environments are those of the tests, so each is installed once. */
export const { dbtEnvironment, pythonEnvironment, toolsDir } = support;

/** Variables under which `dbt` is the newest dbt-core 1.x with the DuckDB and Postgres adapters. */
export async function envWithDbt() {
  return { PATH: (await dbtEnvironment()).bin + delimiter + process.env.PATH };
}
