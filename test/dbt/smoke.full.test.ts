import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import which from "which";
import { expectExit, start } from "../support/cli.ts";
import { repoRoot, tempDir } from "../support/project.ts";
import { toolsDir } from "../support/python.ts";
import { installPython } from "../warehouses/installed.ts";

test("the script that tries Windows and macOS passes here too, where the only Python is 3.14", async () => {
  const python = which.sync("python3.14", { path: installPython("3.14") });
  const bin = tempDir();
  for (const program of [process.execPath, which.sync("git"), which.sync("sh"), python]) {
    symlinkSync(program, join(bin, program.split("/").at(-1)));
  }
  const cache = join(toolsDir, "cache-of-python-3.14");
  const env = { PATH: bin, PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: cache, PIP_COMPILE: "false" };
  const project = join(tempDir(), "smoke");

  expectExit(await start(process.execPath, ["scripts/smoke.mjs", project], { cwd: repoRoot, env }).finished);

  const [environment] = readdirSync(join(cache, "environments"));
  expect(readFileSync(join(cache, "environments", environment, "pyvenv.cfg"), "utf8")).toContain("version = 3.14.");
});
