import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  withPythonPath
} from "./chunk-JJ32ULVT.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/plugin/safeguard.ts
import { fileURLToPath } from "node:url";
function safeguardEnv({ project, version }, { file, after, purpose }) {
  if (version.readsPythonPath === false) {
    fail(
      `The program that starts dbt keeps PYTHONPATH from it, so dbt-ts cannot ${purpose}.`,
      "Put the dbt of a plain virtual environment first on PATH, or take this one off PATH."
    );
  }
  const { PYTHONPATH } = withPythonPath(project.env, "safeguard");
  return { PYTHONPATH, DBT_TS_SAFEGUARD: fileURLToPath(file), DBT_TS_SAFEGUARD_AFTER: after };
}

export {
  safeguardEnv
};
