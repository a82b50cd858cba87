import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/adapter.ts
var USUAL_PYTHONS = ["3.12", "3.13", "3.11", "3.10"];
var LAST_RESORT_PYTHONS = ["3.14", "3.9"];

export {
  USUAL_PYTHONS,
  LAST_RESORT_PYTHONS
};
