import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  FAILSAFE_SCHEMA,
  Type,
  isMapping,
  loadMended,
  mappingAt,
  parseYaml,
  readText
} from "./chunk-TOEMONUQ.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/project/yaml-spelling.ts
var MAY_BE_TYPED = /^(?:[-+]?\.?\d[\w.+-]*(?:(?::| +)[\w.+-]+)*|[-+]?\.(?:inf|nan)|~|null|yes|no|true|false|on|off)$/i;
var MERGE = "<<";
var Scalar = class extends String {
  constructor(yaml) {
    super(`=${yaml}`);
  }
};
function quoted(text) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
function loadSpelled(text) {
  function plain(written) {
    if (written === MERGE) return new Scalar(MERGE);
    return new Scalar(written === null ? "null" : MAY_BE_TYPED.test(written) ? written : quoted(written));
  }
  function tagged(data, tag = "") {
    return new Scalar(
      `!!${tag.replace(/.*:/, "")} ${data instanceof Scalar ? data.slice(1) : quoted(String(data ?? ""))}`
    );
  }
  const schema = FAILSAFE_SCHEMA.extend({
    implicit: [new Type("!plain", { kind: "scalar", construct: plain })],
    explicit: [
      new Type("tag:yaml.org,2002:", { kind: "scalar", multi: true, construct: tagged }),
      ...["mapping", "sequence"].map((kind) => new Type("tag:yaml.org,2002:", { kind, multi: true }))
    ]
  });
  function listener(event, state) {
    if (event === "close" && typeof state.result === "string") state.result = new Scalar(quoted(state.result));
  }
  return spell(loadMended(text.trimStart(), { schema, listener }).data);
}
function spell(value) {
  if (value === null || value === void 0) return "null";
  if (value instanceof Scalar) return value.slice(1);
  if (Array.isArray(value)) return value.map(spell);
  const entries = Object.entries(value).map(([key, item]) => [key.replace(/^=/, ""), spell(item)]);
  const isMerge = ([key]) => key === MERGE;
  const merged = entries.filter(isMerge).flatMap(([, item]) => Array.isArray(item) ? item.toReversed() : [item]);
  return new Map([...merged.flatMap((each) => [...spelledAt(each, [])]), ...entries.filter((each) => !isMerge(each))]);
}
function spelledAt(root, path) {
  let value = root;
  for (const step of path) {
    value = value instanceof Map ? value.get(quoted(String(step))) : Array.isArray(value) ? value[Number(step)] : void 0;
  }
  return value instanceof Map ? value : /* @__PURE__ */ new Map();
}
function spelledText(value) {
  if (typeof value === "string") return value;
  if (!(value instanceof Map)) return `[${value.map(spelledText).join(", ")}]`;
  return `{${[...value].map(([key, item]) => `${key}: ${spelledText(item)}`).join(", ")}}`;
}
function spelledData(value) {
  if (typeof value === "string") return value;
  if (!(value instanceof Map)) return value.map(spelledData);
  const entries = [...value].map(([key, item]) => [key.startsWith('"') ? JSON.parse(key) : key, spelledData(item)]);
  const isPlain = [...value.keys()].every((key) => /^"(?!\d+")/.test(key));
  return Object.fromEntries(isPlain ? entries : [...entries, ["(keys)", [...value.keys()].join()]]);
}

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
