import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import type { Env } from "../../project/project.ts";

/** `env` with python/, or a folder in it, first on Python's path. The bundle has python/ beside it too. */
export function withPythonPath(env: Env, folder = ""): Env {
  const paths = [fileURLToPath(new URL(`python/${folder}`, import.meta.url)), env.PYTHONPATH];
  return { ...env, PYTHONPATH: paths.filter(Boolean).join(delimiter) };
}
