// Uses the bundled command line as a user would, with nothing but Node, git and Python. It is for the systems on which
// the test suite does not run. The argument is a new folder for the project.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const dir = resolve(process.argv[2] ?? assert.fail("Name a new folder for the project."));
const FILES = {
  "dbt_project.yml": "name: smoke\nprofile: smoke\nmodels: {+materialized: table}\n",
  "profiles.yml": "smoke: {target: prod, outputs: {prod: {type: duckdb, path: smoke.duckdb}}}\n",
  "models/sources.yml": `sources:
  - name: raw
    tables:
      - name: orders
        config: {meta: {external_location: "read_csv('orders.csv')"}}
        columns: [{name: amount, data_type: integer}]
`,
  "models/orders.ts": `import { model, source } from "dbt-ts";
export default model({ orders: source("raw", "orders") }, ({ orders }) => orders.filter((o) => o.amount.gt(0)));
`,
  "models/revenue.sql": "select sum(amount) as total from {{ ref('orders') }}\n",
  "load.cjs": `require("fs").writeFileSync("orders.csv", "amount\\n5\\n");\n`,
  "schedules.yml": `schedules:
  - {name: all, cron: "@yearly", timezone: Europe/Berlin}
  - {name: totals, select: revenue}
pipelines:
  - {name: load, loads: raw, run: node load.cjs}
`,
};
mkdirSync(dir);
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(dir, name)), { recursive: true });
  writeFileSync(join(dir, name), text);
}

function run(...args) {
  const { status } = spawnSync(process.execPath, [cli, ...args, "--report", "report.json"], {
    cwd: dir,
    stdio: "inherit",
  });
  assert.equal(status, 0, `dbt-ts ${args.join(" ")}`);
  return JSON.parse(readFileSync(join(dir, "report.json"), "utf8"));
}

assert.equal(spawnSync("git", ["init", "--quiet"], { cwd: dir }).status, 0);
run("setup", "--uses", "OWNER/dbt-ts");
assert.equal(run("schedule", "run").counts.built, 2);
assert.deepEqual(run("schedule", "run").schedules, {});
assert.deepEqual(run("schedule", "run", "totals").counts, { built: 0, skipped: 1, failed: 0 });
