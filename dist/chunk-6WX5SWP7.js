import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  mappingAt,
  readYaml
} from "./chunk-TOEMONUQ.js";

// src/project/target-names.ts
function targetNames({ profilesFile, profileName }) {
  return Object.keys(mappingAt(readYaml(profilesFile).data, [profileName, "outputs"]));
}

export {
  targetNames
};
