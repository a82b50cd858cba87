import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli, runDbt } from "../support/cli.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { profilesYaml } from "../support/project.ts";
import { postgresWarehouse, type Warehouse } from "../support/warehouse.ts";
import { createRepository, type Repository } from "./history.ts";
import { expectDataDiff, kept, production, pullRequest, readProduction, reviewSchemas } from "./shop.ts";

let postgres: Postgres;
let warehouse: Warehouse;
let repository: Repository;
let deployed: object;

beforeAll(async () => {
  postgres = await startPostgres();
  warehouse = postgresWarehouse(postgres);
  const prod = { ...postgres.output("analytics"), password: "{{ env_var('PROD_PASSWORD') }}" };
  const ci = { ...postgres.output("ci"), user: "reviewer", password: "review-pw-52d0" };
  repository = createRepository({
    ...production,
    "models/private.sql": "{{ config(materialized='table') }} select id from {{ ref('orders') }}",
    "profiles.yml": profilesYaml({ prod, ci }),
  });
  expectExit(await runDbt(["run"], { cwd: repository.dir, env: { PROD_PASSWORD: postgres.login.password } }));
  await warehouse.query(
    `create role reviewer login password '${ci.password}'`,
    "grant create on database postgres to reviewer",
    "grant usage on schema analytics, analytics_marts to reviewer",
    "grant select on all tables in schema analytics, analytics_marts to reviewer",
    "revoke select on analytics.private from reviewer",
    "create schema ci_pr_70 authorization reviewer",
  );
  deployed = await readProduction(warehouse);
});
afterAll(() => postgres?.stop());

const review = (line) => runCli(["review", ...line.split(" ")], { cwd: repository.dir });

test("a build needs no credentials for production, and keeps rows and the database's messages in the log", async () => {
  await warehouse.query(
    "create schema ci_pr_7 authorization reviewer",
    "create table ci_pr_7.kept as select 1 as id",
    "alter table ci_pr_7.kept owner to reviewer",
  );
  repository.write({
    ...pullRequest,
    "models/kept.sql": kept(2),
    "models/failing.sql": "{{ config(materialized='table') }} select cast(upper('a-row-value') as integer) as id",
    "tests/small.sql": "select * from {{ ref('fresh') }} where rate > 1",
  });
  const run = expectExit(await review("--base main --build ci --target-schema ci_pr_7"), 1);
  const { build } = run.report.details;
  expectDataDiff({ data: build.data.filter(({ name }) => name !== "private" && name !== "kept") });
  expect(await warehouse.query("select id from ci_pr_7.kept")).toEqual([{ id: 2 }]);
  expect(run.stdout).toMatch(/^### ❌ .*1 model and 1 test fail\n/);
  expect(run.stdout).toContain("❌ `small` failed on 1 row");
  expect(run.stdout).toMatch(/`private` \|.*not compared/);
  for (const message of ["A-ROW-VALUE", "permission denied"]) {
    expect(run.stderr).toContain(message);
    expect(run.stdout + JSON.stringify(run.report)).not.toContain(message);
  }
  expect(await reviewSchemas(warehouse)).toEqual(["ci_pr_7", "ci_pr_70", "ci_pr_7_marts"].sort());
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a clean-up is refused where its schema is one of production's", async () => {
  const run = expectExit(await review("--clean ci --target-schema analytics_marts"), 2);
  expect(run.stderr).toContain('would take in "analytics_marts", which production uses');
  expect(await readProduction(warehouse)).toEqual(deployed);
});

test("a clean-up from a laptop drops the review's schemas alone, and a dry run none", async () => {
  const dryRun = expectExit(await review("--clean ci --target-schema ci_pr_7 --dry-run"));
  expect(dryRun.report.summary).toBe("Would drop 2 schemas: ci_pr_7, ci_pr_7_marts.");
  expect(await reviewSchemas(warehouse)).toHaveLength(3);
  expectExit(await review("--clean ci --target-schema ci_pr_7"));
  expect(await reviewSchemas(warehouse)).toEqual(["ci_pr_70"]);
  expect(await readProduction(warehouse)).toEqual(deployed);
});
