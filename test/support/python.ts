import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { USUAL_PYTHONS } from "../../src/dbt/adapter.ts";
import { cacheDir, ensureEnvironment, programIn } from "../../src/dbt/environment.ts";

/** Where tests keep what they install. */
export const toolsDir = join(cacheDir(process.env), "test-tools");

/** For every process that a test starts: no tracking, no outside download, and no setting of the developer's own. */
export const testEnv: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(DBT_(?!TS_)|GITHUB_|ACTIONS_|INPUT_)/.test(name)),
  ),
  DO_NOT_TRACK: "1",
  NO_COLOR: "1",
  DBT_USE_COLORS: "false",
  PIP_ONLY_BINARY: "dbt-core-experimental-parser",
  DBT_TS_CACHE_DIR: cacheDir(process.env),
  // Otherwise Python would write into dist/ while another test copies it.
  PYTHONPYCACHEPREFIX: join(toolsDir, "bytecode"),
  // `QUICK_DBT= npm test` runs dbt without it.
  QUICK_DBT: process.env.QUICK_DBT ?? fileURLToPath(new URL("quick-dbt", import.meta.url)),
};

const QUICK_DBT_HOOK = `import os, sys; os.getenv("QUICK_DBT") and (sys.path.append(os.getenv("QUICK_DBT")), __import__("quick_dbt"))\n`;

/** Python runs a .pth file when it starts. That leaves PYTHONPATH, which dbt-ts itself relies on, as users have it. */
function hookQuickDbt(environment: string) {
  const [version] = readdirSync(join(environment, "lib")).filter((name) => name.startsWith("python"));
  const file = join(environment, "lib", version, "site-packages", "quick-dbt.pth");
  if (existsSync(file)) return;
  writeFileSync(`${file}.${process.pid}`, QUICK_DBT_HOOK);
  renameSync(`${file}.${process.pid}`, file);
}

/** A virtual environment with these requirements, made once and shared by all tests. */
export async function pythonEnvironment(name: string, requirements: string[], pythons = USUAL_PYTHONS) {
  if (process.env.ONLY_NODE) throw new Error(process.env.ONLY_NODE);
  const context = { cwd: process.cwd(), env: testEnv, log: { info: (line) => process.stderr.write(`${line}\n`) } };
  const dir = await ensureEnvironment({ name, requirements, pythons }, context);
  hookQuickDbt(dir);
  return { dir, bin: join(dir, "bin"), python: programIn(dir, "python"), program: (tool) => programIn(dir, tool) };
}

/** The newest dbt-core 1.x with the DuckDB and Postgres adapters, and so with duckdb, psycopg2 and Jinja2. */
export const dbtEnvironment = () => pythonEnvironment("test-dbt", ["dbt-core<2", "dbt-duckdb", "dbt-postgres"]);

/** Runs a script that reads JSON on standard input and prints JSON. */
export function runPythonJson(python: string, script: string, input: unknown) {
  const options = { input: JSON.stringify(input), env: testEnv, encoding: "utf8", maxBuffer: 1 << 30 } as const;
  return JSON.parse(execFileSync(python, ["-c", script], options));
}
