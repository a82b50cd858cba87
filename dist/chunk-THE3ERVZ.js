import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  mappingAt,
  readYaml
} from "./chunk-TTE6TXZZ.js";

// src/project/target-names.ts
function targetNames({ profilesFile, profileName }) {
  return Object.keys(mappingAt(readYaml(profilesFile).data, [profileName, "outputs"]));
}
var PRODUCTION = /^prod(uction)?$/i;
function productionTargetName(target) {
  return targetNames(target).find((name) => PRODUCTION.test(name));
}

export {
  targetNames,
  PRODUCTION,
  productionTargetName
};
