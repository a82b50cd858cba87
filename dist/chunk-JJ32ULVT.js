import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/plugin/python-path.ts
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
function withPythonPath(env, folder = "") {
  const paths = [fileURLToPath(new URL(`python/${folder}`, import.meta.url)), env.PYTHONPATH];
  return { ...env, PYTHONPATH: paths.filter(Boolean).join(delimiter) };
}

export {
  withPythonPath
};
