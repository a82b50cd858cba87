import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  ensureEnvironment,
  programIn
} from "./chunk-2YTBJW7M.js";
import {
  dbtOnPath
} from "./chunk-7VNO2NV3.js";
import {
  LAST_RESORT_PYTHONS
} from "./chunk-NUY2NEEG.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/locate.ts
async function locateDbt(adapter, context) {
  const onPath = dbtOnPath(context);
  if (onPath !== void 0) return onPath;
  const chosen = context.install?.length ? context.install : void 0;
  if (chosen === void 0 && adapter.requirements.length === 0) {
    fail(
      `There is no dbt on PATH, and dbt-ts does not know which package has the adapter "${adapter.type}".`,
      "Check the profile's type. For another adapter, name its package in the action's input install, or put dbt on PATH."
    );
  }
  const reason = chosen ? "" : "There is no dbt on PATH. ";
  const lastResort = adapter.dbtVersion === void 0 ? LAST_RESORT_PYTHONS : [];
  const environment = await ensureEnvironment(
    { name: adapter.type, requirements: chosen ?? adapter.requirements, pythons: adapter.pythons, lastResort },
    { ...context, log: { info: (line) => context.log.info(reason + line) } }
  );
  return programIn(environment, "dbt");
}

export {
  locateDbt
};
