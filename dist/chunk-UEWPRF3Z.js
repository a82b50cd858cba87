import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  formOf,
  parentsOf,
  scopeOf
} from "./chunk-GDSTE6QL.js";

// src/schedules/inputs.ts
function isBuildable(node) {
  return ["model", "seed", "snapshot"].includes(node.resource_type);
}
function traceInputs(manifest, ids) {
  const selected = new Set(ids);
  const sources = /* @__PURE__ */ new Map();
  const outsideParents = [];
  for (const entry of scopeOf(
    manifest,
    ids.filter((id) => id in manifest.nodes)
  )) {
    const { unique_id: id } = entry;
    const isOutside = !selected.has(id) && id in manifest.nodes && formOf(entry) !== "ephemeral";
    if (isOutside) outsideParents.push(id);
    const parents = isOutside && formOf(entry) === "table" ? [] : parentsOf(manifest, entry);
    const read = parents.flatMap(({ unique_id }) => manifest.sources[unique_id] ?? [...sources.get(unique_id) ?? []]);
    sources.set(id, new Set(read));
  }
  return { sourcesOf: (id) => [...sources.get(id) ?? []], outsideParents };
}

export {
  isBuildable,
  traceInputs
};
