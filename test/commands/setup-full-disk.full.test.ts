import { readdirSync, statSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { expectExit } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
import { openSmallDisk } from "../support/small-disk.ts";

test("on a full disk, setup writes all of the user's files or none, and the next run is right", async () => {
  const disk = await openSmallDisk();
  try {
    const project = createProject({ ".gitattributes": "*.csv -diff\n" }, disk.files.dir);
    expectExit(await disk.start("git", ["init"], { cwd: disk.dir }).finished);
    const setUp = () =>
      disk.runCli(["setup", "--uses", "acme/dbt-ts"], { cwd: disk.dir, env: { PATH: "/usr/bin:/bin" } });
    const files = () =>
      readdirSync(project.dir, { recursive: true })
        .filter((file) => !/^\.(git|dbt-ts)\//.test(file) && statSync(project.path(file)).isFile())
        .sort()
        .map((file) => [file, project.read(file)]);
    const before = files();
    for (const spareBytes of [0, 2 ** 13, 2 ** 14]) {
      disk.fill(spareBytes);
      expect(expectExit(await setUp(), 2).stderr).toMatch(/no (room|space)/);
      disk.free();
      expect(files()).toEqual(before);
    }
    expect(expectExit(await setUp()).stderr).toContain("Wrote 5 files.");
    expect(project.read(".gitattributes")).toMatch(/^\*\.csv -diff\n# SQL generated/);
  } finally {
    await disk.close();
  }
});
