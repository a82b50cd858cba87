import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bigquery } from "../../../../src/warehouses/bigquery/dialect.ts";
import { testEnv, toolsDir } from "../../../support/python.ts";
import { type Engine, SESSION_ZONE } from "../engine.ts";
import { driverFile, isolatedDriver } from "./isolated.ts";

/** Fivetran's build of Google's ZetaSQL, for x86 and Arm. */
const PACKAGE = "@fivetrandevelopers/zetasql";
const VERSION = "1.13.0";

function installZetasql(): string {
  const dir = join(toolsDir, `zetasql-${VERSION}`);
  if (!existsSync(dir)) {
    mkdirSync(toolsDir, { recursive: true });
    const draft = mkdtempSync(`${dir}-`);
    try {
      const words = ["install", "--prefix", draft, "--ignore-scripts", "--no-audit", "--no-fund"];
      execFileSync("npm", [...words, `${PACKAGE}@${VERSION}`], { cwd: draft, env: testEnv });
      // Another test file may have finished first.
      if (!existsSync(dir)) renameSync(draft, dir);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return join(dir, "node_modules", PACKAGE);
}

const ask = isolatedDriver(async () => [process.execPath, driverFile("zetasql-driver.cjs"), installZetasql()]);

export const zetasqlEngine: Engine = {
  name: "BigQuery's SQL on ZetaSQL",
  dialect: bigquery,
  refuses: ["fullJoin with no equality", "names with quotes and Jinja"],
  cannotRun: Object.fromEntries(
    ["rollup", "rollup of no rows", "a step after a rollup on an expression", "cube", "groupingSets"].map((name) => [
      name,
      "its evaluator has no grouping sets",
    ]),
  ),
  run: (fixtures, queries) => ask({ zone: SESSION_ZONE, fixtures, queries }),
};
