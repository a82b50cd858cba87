import { cpSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../../support/cli.ts";
import { commitAll, git } from "../../support/git.ts";
import { startPostgres } from "../../support/postgres.ts";
import { createProject, folder, profilesYaml, tempDir } from "../../support/project.ts";
import { postgresWarehouse } from "../../support/warehouse.ts";

const CUSTOMERS = `import { model, ref } from "dbt-ts";
export default model({ orders: ref("orders") }, ({ orders }) => orders.select((o) => ({ id: o.id })));`;

let [postgres, warehouse, origin, deployed] = [];
beforeAll(async () => {
  postgres = await startPostgres();
  warehouse = postgresWarehouse(postgres);
  const prod = { ...postgres.output("{{ env_var('PROD_SCHEMA') }}"), password: "{{ env_var('PROD_PASSWORD') }}" };
  origin = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: { +materialized: table }\n",
    ".gitignore": "target\nlogs\n.user.yml\n",
    "profiles.yml": profilesYaml({ dev: postgres.output("dev"), prod }),
    "schedules.yml": `schedules:
      - { name: core, select: orders customers }
      - { name: finance, select: rates, target_schema: { prod: finance } }`,
    "models/orders.sql": "select 7 as id",
    "models/orders.yml": "models: [{ name: orders, columns: [{ name: id, data_type: integer }] }]",
    "models/rates.sql": "select 3 as rate",
    "models/customers.ts": CUSTOMERS,
  });
  deployed = commitAll(origin.dir);
});
afterAll(() => postgres?.stop());

function laptop() {
  const clone = folder(tempDir());
  git(clone.dir, "clone", origin.dir, ".");
  return { ...clone, cli: (words, env) => runCli(words.split(" "), { cwd: clone.dir, env }) };
}

test("with no deploy on record it takes the default branch, and refuses to guess production's schema", async () => {
  const run = expectExit(await laptop().cli("build --select customers --defer"), 2);

  expect(run.stderr).toContain(`taken to be the branch main (${deployed.slice(0, 7)}) on the target prod.`);
  expect(run.report.diagnostics).toMatchObject([{ fix: expect.stringContaining("PROD_SCHEMA") }]);
});

test("a laptop with no token and none of production's settings defers to the last deploy, and parses it once", async () => {
  // It has not fetched the state, and its profile has no production target.
  const own = laptop();
  const profiles = folder(tempDir());
  profiles.write({ "profiles.yml": profilesYaml({ dev: postgres.output("dev") }) });
  const env = { PROD_SCHEMA: "live", PROD_PASSWORD: postgres.login.password };
  const state = tempDir();
  const words = ["schedule", "run", "core", "finance", "--target", "prod", "--state-store", state];
  expectExit(await runCli(words, { cwd: origin.dir, env }));
  const branch = tempDir();
  cpSync(state, branch, { recursive: true });
  commitAll(branch);
  git(branch, "push", origin.dir, "main:dbt-ts-state");
  // This is merged, but not deployed.
  origin.write({ "models/priced.sql": "select id * rate as price from {{ ref('orders') }}, {{ ref('rates') }}" });
  commitAll(origin.dir);
  git(own.dir, "pull");
  own.write({ ".dbt-ts/deployed/copy/manifest.json": "mine" });
  const withProfile = { DBT_PROFILES_DIR: profiles.dir };

  const first = expectExit(await own.cli("build --select state:modified --defer", withProfile));
  const second = expectExit(await own.cli("build --select customers --defer", withProfile));

  expect(first.stderr).toContain(`Production is commit ${deployed.slice(0, 7)} on the target prod, schema live`);
  expect([first, second].map(({ stderr }) => stderr.includes("Parsing commit"))).toEqual([true, false]);
  expect(
    await warehouse.queryAll([
      "select tablename from pg_tables where schemaname = 'dev' order by 1",
      "select price, id from dev.priced, dev.customers",
    ]),
  ).toEqual([[{ tablename: "customers" }, { tablename: "priced" }], [{ price: 21, id: 7 }]]);
  expect(git(own.dir, "status", "--porcelain")).toBe("");
  expect(own.read(".dbt-ts/deployed/copy/manifest.json")).toBe("mine");
});
