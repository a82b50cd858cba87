import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { startCli } from "../../support/cli.ts";
import { tempDir } from "../../support/project.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";
import { createTwins } from "./real-twin.ts";

/** Dies with the new records written and locked, but not yet in place. The first write of records only clears. */
const DIE_IN_STATE_WRITE = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const rename = fs.renameSync;
  let writes = 0;
  fs.renameSync = (from, to) => {
    if (/state.nodes./.test(to) && ++writes === 2) process.kill(process.pid, "SIGKILL");
    rename(from, to);
  };
  syncBuiltinESMExports();`;

function place() {
  const path = join(tempDir(), "warehouse.duckdb");
  return { output: { type: "duckdb", path }, schema: "main", warehouse: duckdbWarehouse(path) };
}

test("on DuckDB, --only-stale leaves what plain dbt leaves, also after being killed", async () => {
  const { project, dbt, change, buildBoth, breakModelAndTest, mendModelAndTest } = await createTwins(
    1,
    place(),
    place(),
  );
  const usersFiles = () =>
    readdirSync(project.dir, { recursive: true })
      .filter((file) => /\.(sql|yml|csv)$/.test(file) && !file.includes("target/"))
      .sort()
      .map((file) => [file, project.read(file)]);
  async function probeHasQueried({ child }) {
    const hasQueried = () => project.exists("logs/dbt.log") && project.read("logs/dbt.log").includes("duckdb_tables()");
    while (!hasQueried() && child.exitCode === null) await sleep(25);
  }
  async function killWhen(moment: (run) => Promise<void>, ...selection: string[]) {
    project.write({ logs: null });
    // However fast dbt is, the run is still there to be killed.
    dbt.bin.write({ "after-build": "sleep 3000" });
    const before = usersFiles();
    const run = await startCli(["build", "--only-stale", ...selection], {
      cwd: project.dir,
      env: dbt.env,
      detached: true,
    });
    await moment(run);
    process.kill(-run.child.pid, "SIGKILL");
    expect((await run.finished).signal).toBe("SIGKILL");
    dbt.bin.write({ "after-build": null });
    expect(usersFiles()).toEqual(before);
  }

  await buildBoth();

  await change(4);
  await breakModelAndTest();
  await killWhen(probeHasQueried);
  const failing = await buildBoth("--selector", "one");
  expect(failing.report.counts.failed).toBe(2);

  await change(4);
  await killWhen((run) => run.waitFor(/OK (created|loaded)|ERROR creating/), "--selector", "two");
  const stillFailing = await buildBoth("--selector", "two");
  expect(stillFailing.report.counts.failed).toBe(2);

  await change();
  await mendModelAndTest();
  project.write({ "die.mjs": DIE_IN_STATE_WRITE });
  const before = usersFiles();
  const killed = await dbt.run(["build", "--only-stale"], {
    NODE_OPTIONS: `--import ${pathToFileURL(project.path("die.mjs"))}`,
  });
  expect([killed.signal, killed.starts]).toEqual(["SIGKILL", ["build"]]);
  expect(usersFiles()).toEqual(before);
  const last = await buildBoth();
  expect(last.report.status).toBe("success");
  expect(last.report.counts.skipped).toBeGreaterThan(5);
}, 2_400_000);
