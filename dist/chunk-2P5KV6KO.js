import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  FAILSAFE_SCHEMA,
  Type,
  createDbtSchema,
  isMapping,
  load,
  mappingAt,
  parseYaml,
  readText
} from "./chunk-UIK7B5DA.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/vars.ts
var writtenAs = /* @__PURE__ */ new WeakMap();
var spellings = /* @__PURE__ */ new WeakMap();
var Spelled = class extends String {
  toJSON() {
    return { spelled: String(this) };
  }
};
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
  spellings.set(vars, () => mappingAt(loadSpelled(text), []));
  return vars;
}
function varsAt(yaml, path) {
  const vars = { ...mappingAt(yaml.data, path) };
  spellings.set(vars, () => mappingAt(spelledFile(yaml).data, path));
  return vars;
}
function layVars(under, over) {
  if (Object.keys(over).length === 0) return under;
  const vars = { ...under, ...over };
  spellings.set(vars, () => ({ ...spelledVars(under), ...spelledVars(over) }));
  return vars;
}
function spelledVars(vars) {
  return spellings.get(vars)?.() ?? vars;
}
function spelledFile(yaml) {
  return { ...yaml, data: loadSpelled(readText(yaml.file)) };
}
function varsFlag(vars) {
  return Object.keys(vars).length === 0 ? [] : ["--vars", writtenAs.get(vars) ?? toYaml(spelledVars(vars))];
}
function loadSpelled(text) {
  const spelled = new Type("!spelled", {
    kind: "scalar",
    resolve: (plain) => /^[-+]?\.?\d[\w.:+-]*$/.test(plain ?? ""),
    construct: (plain) => new Spelled(plain)
  });
  const schema = FAILSAFE_SCHEMA.extend({ implicit: [spelled] }).extend(createDbtSchema());
  const options = { schema, json: true, maxTotalMergeKeys: Number.POSITIVE_INFINITY };
  return load(text.trimStart(), options);
}
function toYaml(value) {
  if (value instanceof Spelled) return String(value);
  if (Array.isArray(value)) return `[${value.map(toYaml).join(", ")}]`;
  if (!isMapping(value)) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${toYaml(item)}`);
  return `{${pairs.join(", ")}}`;
}

export {
  parseVars,
  varsAt,
  layVars,
  spelledVars,
  spelledFile,
  varsFlag
};
