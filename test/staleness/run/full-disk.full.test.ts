import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit } from "../../support/cli.ts";
import { createProject, profilesYaml, tempDir } from "../../support/project.ts";
import { openSmallDisk } from "../../support/small-disk.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";
import { watchedDbt } from "./watched-dbt.ts";

let disk: Awaited<ReturnType<typeof openSmallDisk>>;
beforeAll(async () => {
  disk = await openSmallDisk(16);
});
afterAll(() => disk?.close());

test("on a full disk, --only-stale says so, loses no file, and the next run is right", async () => {
  const path = join(tempDir(), "warehouse.duckdb");
  const files = {
    "profiles.yml": profilesYaml({ dev: { type: "duckdb", path } }),
    "models/rated.sql": "{{ config(materialized='table') }} select {{ env_var('RATE') }} as rate",
  };
  const project = createProject(files, disk.files.dir);
  const { bin, env } = await watchedDbt(project);
  async function run(rate: number, exitCode: number) {
    bin.write({ starts: "" });
    const result = await disk.runCli(["build", "--only-stale"], { cwd: disk.dir, env: { ...env, RATE: String(rate) } });
    expect(expectExit(result, exitCode).output).not.toMatch(/^ +at /m);
    return { ...result, starts: bin.read("starts").split("\n").filter(Boolean) };
  }
  await run(1, 0);

  disk.fill();
  expect(await run(2, 2)).toMatchObject({ starts: [], stderr: expect.stringContaining("Free some space") });
  disk.free();

  // The table is built, and its record cannot be stored.
  bin.write({ "after-build": "cat /dev/zero > ballast" });
  expect((await run(2, 2)).stderr).toContain("Free some space");
  disk.free();
  expect(await duckdbWarehouse(path).query("from rated")).toEqual([{ rate: 2 }]);

  bin.write({ "after-build": null });
  await run(1, 0);
  expect(await duckdbWarehouse(path).query("from rated")).toEqual([{ rate: 1 }]);
  expect(Object.keys(files).map(project.read)).toEqual(Object.values(files));
});
