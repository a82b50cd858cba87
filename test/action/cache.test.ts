import { symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { environmentCache } from "../../src/action/cache.ts";
import { folder, tempDir } from "../support/project.ts";

test("a restore of dbt that fails halfway leaves none of it, and takes nothing else along", async () => {
  const root = folder(tempDir());
  const theirs = ["dbt-abc-mine/bin/dbt", "mine/bin/dbt"];
  root.write(Object.fromEntries(theirs.map((file) => [file, "mine"])));
  symlinkSync(root.path("mine"), root.path("dbt-linked"));
  async function restore(dir) {
    if (dir.endsWith("abc")) root.write({ "dbt-abc/bin/dbt": "half" });
    return "failed";
  }
  for (const name of ["dbt-abc", "dbt-linked"])
    await environmentCache({ restore }, { info() {} }).restore(root.path(name), "key");
  expect([root.exists("dbt-abc"), ...theirs.map(root.read)]).toEqual([false, "mine", "mine"]);
});
