import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isGeneratedSql
} from "./chunk-MVZEQTEO.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/manifest.ts
import { join } from "node:path";

// src/dbt/artifact.ts
import { readFileSync } from "node:fs";
function readArtifact(file) {
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch {
    return fail("dbt did not finish writing this file.", "Check the free disk space, then build again.", { file });
  }
}

// src/dbt/manifest.ts
function readManifest(targetPath) {
  return readArtifact(join(targetPath, "manifest.json"));
}
function entryOf(manifest, id) {
  const { nodes, sources, unit_tests, exposures, functions } = manifest;
  return nodes[id] ?? sources[id] ?? unit_tests?.[id] ?? exposures[id] ?? functions?.[id];
}
function labelOf(entry) {
  if (entry.resource_type === "source") return `${entry.source_name}.${entry.name}`;
  return entry.resource_type === "model" && entry.version != null ? `${entry.name}.v${entry.version}` : entry.name;
}
function writesRelation(node) {
  if (node.resource_type === "test") return Boolean(node.config.store_failures);
  return ["model", "seed", "snapshot"].includes(node.resource_type) && node.config.materialized !== "ephemeral";
}
function placeOf(entry, project) {
  if (entry.package_name !== project.name) return void 0;
  const file = join(project.dir, entry.original_file_path);
  return { file: isGeneratedSql(String(entry.raw_code)) ? file.replace(/\.sql$/, ".ts") : file };
}

export {
  readArtifact,
  readManifest,
  entryOf,
  labelOf,
  writesRelation,
  placeOf
};
