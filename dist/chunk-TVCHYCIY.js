import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  PROJECT_FILE
} from "./chunk-NKK2XNBV.js";
import {
  readYamlIfPresent,
  valueAt
} from "./chunk-TTE6TXZZ.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/precompile/vars.ts
import { join } from "node:path";
var IGNORE_GENERATED = "dbt_ts_ignore_generated";
function ignoresGenerated(project) {
  const value = project.vars[IGNORE_GENERATED] ?? false;
  return typeof value === "boolean" ? value : failOnVar(project, IGNORE_GENERATED, "Set it to true or false.");
}
function failOnVar(project, name, fix) {
  return fail(`The var ${name} cannot be ${JSON.stringify(project.vars[name])}.`, fix, placeOfVar(project, name));
}
function placeOfVar(project, name) {
  if (Object.hasOwn(project.options.vars, name)) return void 0;
  const paths = [
    ["vars", project.name, name],
    ["vars", name]
  ];
  return ["vars.yml", PROJECT_FILE].flatMap((file) => readYamlIfPresent(join(project.dir, file)) ?? []).flatMap((yaml) => paths.filter((path) => valueAt(yaml.data, path) !== void 0).map((path) => yaml.placeOf(path))).at(0);
}

export {
  ignoresGenerated,
  failOnVar,
  placeOfVar
};
