import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findPython } from "../../src/dbt/python.ts";
import { adapterFor } from "../../src/warehouses/registry.ts";
import { pythonEnvironment, testEnv, toolsDir } from "../support/python.ts";

/** The real adapter, installed as dbt-ts installs it. `PATH` has its dbt first. */
export async function installedAdapter(type: string) {
  const { requirements, pythons } = adapterFor(type);
  await findPython(pythons, type, testEnv).catch(() => {
    testEnv.PATH += delimiter + installPython(pythons[0]);
  });
  const environment = await pythonEnvironment(type, [...requirements], pythons);
  return { ...environment, PATH: environment.bin + delimiter + testEnv.PATH };
}

/** The folder of its programs. */
export function installPython(minor: string) {
  const dir = join(toolsDir, `python-${minor}`);
  const words = ["create", "--yes", "--prefix", dir, "--channel", "conda-forge", `python=${minor}`];
  const run = existsSync(join(dir, "bin", "python")) ? undefined : spawnSync("micromamba", words, { encoding: "utf8" });
  if (run && run.status !== 0) {
    throw new Error(`This test needs Python ${minor}, or micromamba to install it: ${run.error ?? run.stderr}`);
  }
  return join(dir, "bin");
}
