import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { postgresWarehouse } from "../support/warehouse.ts";
import { startWithoutDbt } from "./support.ts";

const MODEL = `import { model, values } from "dbt-ts";
export default model({}, () => values([{ n: 10 }]).select((r) => ({ third: r.n.div(3) }))).config({ materialized: "table" });
`;

/** dbt imports this before it reads any model. It saves the model, and lets the watch win the race. */
const SAVE_AND_WAIT = `
import pathlib, time
with open("models/thirds.ts", "a") as model:
    model.write("// saved")
while "for duckdb" not in pathlib.Path("models/thirds.sql").read_text():
    time.sleep(0.02)
`;

let server: Postgres;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

test("beside a watch for DuckDB, a run on Postgres gives the right value or an error", async () => {
  const project = createProject({
    "profiles.yml": profilesYaml({ laptop: { type: "duckdb" }, prod: server.output() }),
    "models/thirds.ts": MODEL,
    ".plugins/dbt_save_and_wait.py": SAVE_AND_WAIT,
  });
  const run = (env = {}) => runCli(["run", "--target", "prod"], { cwd: project.dir, env });
  const watch = startWithoutDbt(project, ["precompile", "--watch"]);
  try {
    await watch.waitFor(/Watching for changes/);
    // The watch leaves the SQL that this writes for another target.
    expectExit(await run());
    const overtaken = expectExit(await run({ PYTHONPATH: project.path(".plugins") }), 1);
    expect(overtaken.output).toContain("This SQL is for duckdb.");
  } finally {
    watch.child.kill("SIGINT");
    await watch.finished;
  }
  expect(await postgresWarehouse(server).query("select third from analytics.thirds")).toEqual([{ third: 10 / 3 }]);
});
