import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-ZGHNSVHA.js";

// deferred:csv-parse/sync
var require_sync = __commonJS({
  "deferred:csv-parse/sync"(exports) {
    var library;
    for (const name of ["CsvError", "normalize_options", "parse"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/csv-parse-sync.cjs"))[name] });
    }
  }
});

export {
  require_sync
};
