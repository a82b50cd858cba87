// The real dbt-snowflake against fakesnow, in a network namespace of the test's own.
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { cliFile, expectExit } from "../support/cli.ts";
import { openNamespace } from "../support/namespace.ts";
import { profilesYaml, repoRoot } from "../support/project.ts";
import { pythonEnvironment } from "../support/python.ts";
import { installedAdapter } from "../warehouses/installed.ts";
import { createRepository } from "./history.ts";

const LOGIN = { account: "fake", user: "dbt", password: "not-a-password", database: "shop" };
const SERVER = { host: "127.0.0.1", port: 8400, protocol: "http" };
/** Unlike Snowflake, fakesnow creates the schema that a login names, which a review would take for a stranger's. */
const WITHOUT_NEW_SCHEMAS = `import runpy, sys, fakesnow.server
fakesnow.server.shared_fs.create_schema_on_connect = False
runpy.run_path(sys.argv[2])`;
const output = (schema) => ({ type: "snowflake", ...LOGIN, ...SERVER, schema });
// fakesnow has no temporary tables within a schema, and cannot run dbt's merge.
const events = (more) =>
  `{{ config(materialized="incremental", unique_key="id", incremental_strategy="append", tmp_relation_type="transient") }} select 1 as id, parse_json('null') as payload${more}`;

test("a review's build passes the guard, takes JSON nulls for equal, and rehearses on a clone", async () => {
  const adapter = await installedAdapter("snowflake");
  const fakesnow = await pythonEnvironment("test-fakesnow", [
    "fakesnow[server]==0.12.1",
    "snowflake-connector-python<5",
  ]);
  const repository = createRepository({
    "profiles.yml": profilesYaml({ prod: output("live"), ci: output("ci") }),
    "models/events.sql": events(""),
  });
  const options = { cwd: repository.dir, env: { PATH: adapter.PATH, SNOWFLAKE_DISABLE_PLATFORM_DETECTION: "true" } };
  const namespace = await openNamespace();
  try {
    const script = join(repoRoot, "test/warehouses/stand-ins/snowflake-server.py");
    await namespace
      .start(fakesnow.python, ["-c", WITHOUT_NEW_SCHEMAS, String(SERVER.port), script])
      .waitFor(/running on/);
    const run = async (line) =>
      expectExit(await namespace.start(process.execPath, [cliFile, ...line.split(" ")], options).finished);
    await run("run");
    repository.write({ "models/events.sql": events(" where true") });
    const { stdout } = await run("review --base main --build ci --target-schema ci_pr");
    expect(stdout).toContain("`events` passed as after the merge, on a clone of production's table");
    expect(stdout).toContain("The same as in production, row for row: `events`.");
  } finally {
    await namespace.close();
  }
});
