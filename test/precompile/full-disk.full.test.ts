import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { expectExit } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
import { openSmallDisk } from "../support/small-disk.ts";
import { modelOf, SOURCES } from "./support.ts";

test.each([
  ["no room at all", 0],
  ["room for some of the files", 2 ** 17],
])("with %s, no file changes, and the next run is right", async (_, spareBytes) => {
  const disk = await openSmallDisk();
  try {
    const files = { "models/a.ts": modelOf('t.select("id")'), "models/gone.ts": modelOf("t") };
    const project = createProject(
      { "models/sources.yml": SOURCES, "models/mine.sql": "select 1", ...files },
      disk.files.dir,
    );
    const precompile = () => disk.runCli(["precompile"], { cwd: disk.dir, env: { PATH: process.env.PATH } });
    const models = () => readdirSync(project.path("models")).map((name) => [name, project.read(`models/${name}`)]);
    expectExit(await precompile());
    project.write({
      "models/a.ts": modelOf('t.select("status")'),
      "models/long.ts": modelOf('t.filter((o) => o.status.eq("x".repeat(500_000)))'),
      "models/gone.ts": null,
    });
    const before = models();

    disk.fill(spareBytes);
    const { stderr } = expectExit(await precompile(), 2);
    expect(stderr).toContain(".sql: error: Cannot write this file: there is no room on the disk.");
    expect(models()).toEqual(before);

    disk.free();
    expectExit(await precompile());
    expect(project.read("models/a.sql")).toContain("status");
    expect([project.exists("models/long.sql"), project.exists("models/gone.sql")]).toEqual([true, false]);
  } finally {
    await disk.close();
  }
});
