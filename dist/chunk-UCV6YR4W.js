import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/dbt/on-path.ts
var import_which = __toESM(require_lib(), 1);
function dbtOnPath({ env, install }) {
  return install?.length ? void 0 : import_which.default.sync("dbt", { path: env.PATH, nothrow: true }) ?? void 0;
}

export {
  dbtOnPath
};
