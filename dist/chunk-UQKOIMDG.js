import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  JINJA_COMMENT
} from "./chunk-DS24GNXO.js";

// src/review/revisions/placeholders.ts
import { readFileSync } from "node:fs";
var WITHOUT_DEFAULT = /\benv_var\(\s*\\?["'](\w+)\\?["']\s*\)(?:\s*\|\s*(\w+))?/g;
var YAML_COMMENT = /^[ \t]*#.*/gm;
var BY_FILTER = { as_number: "1", int: "1", float: "1", as_bool: "True" };
function variablesNeededBy(file) {
  const comment = /\.ya?ml$/.test(file) ? YAML_COMMENT : JINJA_COMMENT;
  return variablesIn(readFileSync(file, "utf8").replace(comment, ""), file);
}
function variablesIn(text, file) {
  return [...text.matchAll(WITHOUT_DEFAULT)].map(([, name = "", filter]) => ({ name, file, filter }));
}
function placeholdersFor(needed, env) {
  const placeholders = {};
  for (const { name, filter = "" } of needed) {
    if (env[name] === void 0) placeholders[name] = BY_FILTER[filter] ?? placeholders[name] ?? `unset_${name}`;
  }
  return placeholders;
}

export {
  variablesNeededBy,
  variablesIn,
  placeholdersFor
};
