import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/plugin/feature.ts
var DbtCallError = class extends Error {
  dbtHasEnded;
  constructor(message, dbtHasEnded = false) {
    super(message);
    this.dbtHasEnded = dbtHasEnded;
  }
};

export {
  DbtCallError
};
