import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/project/work-dir.ts
var WORK_DIR = ".dbt-ts";

export {
  WORK_DIR
};
