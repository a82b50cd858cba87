import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  requiredVariables,
  textsIn
} from "./chunk-UQYNLUKJ.js";
import {
  collecting
} from "./chunk-QQFWYXSH.js";
import {
  readYaml
} from "./chunk-TOEMONUQ.js";

// src/check/offline/placeholders.ts
import { readFileSync } from "node:fs";
var PLACEHOLDER = /^(unset_\w+|stand_in)$/i;
var BY_FILTER = { as_number: "1", int: "1", float: "1", as_bool: "True" };
function variablesNeededBy(file) {
  const text = readFileSync(file, "utf8");
  if (!text.includes("env_var")) return [];
  return variablesIn(/\.ya?ml$/.test(file) ? collecting([], () => readYaml(file).data) : text, file);
}
function variablesIn(value, file) {
  return textsIn(value).flatMap(requiredVariables).map((variable) => ({ ...variable, file }));
}
function placeholdersFor(needed, env) {
  const placeholders = {};
  for (const { name, filter = "" } of needed) {
    if (env[name] === void 0) placeholders[name] = BY_FILTER[filter] ?? placeholders[name] ?? `unset_${name}`;
  }
  return placeholders;
}

export {
  PLACEHOLDER,
  variablesNeededBy,
  variablesIn,
  placeholdersFor
};
