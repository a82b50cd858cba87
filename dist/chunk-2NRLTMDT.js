import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  describeFailure
} from "./chunk-UQFUAVAF.js";
import {
  DiagnosticError
} from "./chunk-V2LZSF2H.js";

// src/dbt/install-packages.ts
async function installPackages(dbt, options) {
  const result = await dbt.run(["deps"], options);
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
}

export {
  installPackages
};
