import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/state/store.ts
var STATE_BRANCH = "dbt-ts-state";

export {
  STATE_BRANCH
};
