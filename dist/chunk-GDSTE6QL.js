import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isForeign
} from "./chunk-4B46PNCO.js";
import {
  entryOf
} from "./chunk-5DNTYZAD.js";

// src/staleness/scope.ts
var MATERIALIZATIONS = /* @__PURE__ */ new Map([
  ["table", "table"],
  ["incremental", "table"],
  ["view", "view"],
  ["ephemeral", "ephemeral"]
]);
function formOf(entry) {
  const { resource_type, config } = entry;
  if (isForeign(entry)) return "source";
  if (resource_type === "model") return MATERIALIZATIONS.get(config.materialized) ?? "custom";
  if (resource_type === "seed" || resource_type === "snapshot") return "table";
  if (resource_type === "test" || resource_type === "unit_test") return "check";
  if (resource_type === "function") return "view";
  return resource_type === "source" ? "source" : void 0;
}
function parentsOf(manifest, entry) {
  return [...new Set(entry.depends_on?.nodes)].flatMap((id) => entryOf(manifest, id) ?? []);
}
function runnableIds(manifest, listed, command) {
  const all = new Set(listed);
  return listed.filter((id) => {
    const entry = entryOf(manifest, id);
    const form = entry && formOf(entry);
    if (entry === void 0 || form === void 0 || form === "source" || form === "ephemeral") return false;
    if (command === "run") return entry.resource_type === "model";
    return entry.resource_type !== "unit_test" || all.has(entry.depends_on?.nodes?.[0] ?? "");
  });
}
function scopeOf(manifest, ids) {
  const selected = new Set(ids);
  const seen = /* @__PURE__ */ new Set();
  const ordered = [];
  const stack = ids.flatMap((id) => entryOf(manifest, id) ?? []).map((entry) => ({ entry, parentsDone: false }));
  stack.reverse();
  for (let top = stack.pop(); top !== void 0; top = stack.pop()) {
    const { entry, parentsDone } = top;
    if (parentsDone) ordered.push(entry);
    if (seen.has(entry)) continue;
    seen.add(entry);
    stack.push({ entry, parentsDone: true });
    if (formOf(entry) === "table" && !selected.has(entry.unique_id)) continue;
    for (const parent of parentsOf(manifest, entry).reverse()) stack.push({ entry: parent, parentsDone: false });
  }
  return ordered;
}
function sourcesRead(manifest, ids) {
  return scopeOf(manifest, ids).flatMap((entry) => manifest.sources[entry.unique_id] ?? []);
}

export {
  formOf,
  parentsOf,
  runnableIds,
  scopeOf,
  sourcesRead
};
