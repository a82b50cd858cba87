import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/staleness/relations.ts
function isForeign({ resource_type, original_file_path, path }) {
  return resource_type === "model" && !original_file_path && !path;
}
function pointerOf(node, flags) {
  const { enabled, alias } = Object(node.config.latest_version_pointer);
  const isLatest = node.version != null && String(node.version) === String(node.latest_version);
  if (!isLatest || !(enabled ?? flags.latest_version_pointer_enabled_by_default)) return void 0;
  const [relation, own] = [String(node.relation_name), String(node.alias)];
  const at = relation.lastIndexOf(own);
  return at < 0 ? void 0 : relation.slice(0, at) + (alias?.trim() || node.name) + relation.slice(at + own.length);
}

export {
  isForeign,
  pointerOf
};
