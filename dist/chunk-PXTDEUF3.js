import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  loadSpelled,
  spelledAt,
  spelledData,
  spelledText
} from "./chunk-5ZXAN6B6.js";
import {
  isMapping,
  mappingAt,
  parseYaml,
  readText
} from "./chunk-TTE6TXZZ.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/vars.ts
var writtenAs = /* @__PURE__ */ new WeakMap();
var spellings = /* @__PURE__ */ new WeakMap();
var spelledFiles = /* @__PURE__ */ new WeakMap();
function parseVars(text) {
  const fix = `Write a YAML mapping, such as --vars '{rate: 2}'.`;
  let vars;
  try {
    vars = parseYaml(text, "--vars").data ?? {};
  } catch (cause) {
    fail(`--vars cannot be read. ${cause.message}`, fix);
  }
  if (!isMapping(vars)) fail("--vars is not a mapping of names to values.", fix);
  writtenAs.set(vars, text);
  spellings.set(vars, () => spelledAt(loadSpelled(text), []));
  return vars;
}
function varsAt(yaml, path) {
  const vars = { ...mappingAt(yaml.data, path) };
  spellings.set(vars, () => spelledAt(spellingOfFile(yaml), path));
  return vars;
}
function layVars(under, over) {
  if (Object.keys(over).length === 0) return under;
  const vars = { ...under, ...over };
  spellings.set(vars, () => new Map([...spellingOf(under), ...spellingOf(over)]));
  return vars;
}
function spelledVars(vars) {
  return spelledData(spellingOf(vars));
}
function spelledFile(yaml) {
  return { ...yaml, data: spelledData(spellingOfFile(yaml)) };
}
function varsFlag(vars) {
  return Object.keys(vars).length === 0 ? [] : ["--vars", writtenAs.get(vars) ?? spelledText(spellingOf(vars))];
}
function spellingOf(vars) {
  return spellings.get(vars)?.() ?? spelledAt(loadSpelled(JSON.stringify(vars)), []);
}
function spellingOfFile(yaml) {
  const spelled = spelledFiles.get(yaml) ?? loadSpelled(readText(yaml.file));
  spelledFiles.set(yaml, spelled);
  return spelled;
}

export {
  parseVars,
  varsAt,
  layVars,
  spelledVars,
  spelledFile,
  varsFlag
};
