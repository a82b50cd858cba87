import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  FAILSAFE_SCHEMA,
  MAY_BE_TYPED,
  MERGE,
  Type,
  loadAsDbt,
  quoted
} from "./chunk-TTE6TXZZ.js";

// src/project/yaml-spelling.ts
var Scalar = class extends String {
  constructor(yaml) {
    super(`=${yaml}`);
  }
};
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
  return spell(loadAsDbt(text.trimStart(), { schema, listener }).data);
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
    if (value instanceof Map) value = value.get(quoted(String(step))) ?? value.get(String(step));
    else value = Array.isArray(value) ? value[Number(step)] : void 0;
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

export {
  loadSpelled,
  spelledAt,
  spelledText,
  spelledData
};
