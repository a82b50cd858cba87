import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  shortHash
} from "./chunk-3QBDPAST.js";
import {
  loadSpelled,
  spelledAt,
  spelledText
} from "./chunk-5ZXAN6B6.js";
import {
  makeScratchDir
} from "./chunk-DBKUMNQB.js";
import {
  placeOf,
  readArtifact,
  writesRelation
} from "./chunk-5DNTYZAD.js";
import {
  takeFlag
} from "./chunk-YG6EAOKM.js";
import {
  mappingAt,
  quoted,
  readText
} from "./chunk-TTE6TXZZ.js";
import {
  error,
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/last-run.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
function readLastRun(project, args) {
  const named = ["--state", "--target-path"].map((flag) => takeFlag(args, [flag], "one").values.at(-1)).find(Boolean);
  const file = resolve(project.dir, named ?? project.targetPath, "run_results.json");
  return existsSync(file) ? mappingAt(readArtifact(file), ["args"]) : void 0;
}

// src/dbt/target-schema.ts
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
var PROFILES_FOLDER = "profiles-with-target-schema";
function writeProfileWithSchema(target, adapter, schema) {
  if (!/^[\p{L}\p{N}_$-]+$/u.test(schema)) {
    fail(`"${schema}" cannot be a target schema.`, "Use only letters, digits, underscores, hyphens and $.");
  }
  const field = adapter.schemaFields.find((name) => name in target.written) ?? adapter.schemaFields[0];
  const file = loadSpelled(readText(target.profilesFile));
  const output = new Map(spelledAt(file, [target.profileName, "outputs", target.name])).set(
    quoted(field),
    quoted(schema)
  );
  const profile = `{target: ${quoted(target.name)}, outputs: {${quoted(target.name)}: ${spelledText(output)}}}`;
  const profiles = `config: ${spelledText(spelledAt(file, ["config"]))}
${quoted(target.profileName)}: ${profile}
`;
  const dir = makeScratchDir(`${PROFILES_FOLDER}-${shortHash(schema, 8)}`);
  writeFileSync(join(dir, "profiles.yml"), profiles);
  return dir;
}
function checkRetry(project, args, targetSchema) {
  const last = readLastRun(project, args);
  if (last === void 0) return [];
  const lastFolder = basename(String(last.profiles_dir));
  const hadSchema = lastFolder.startsWith(PROFILES_FOLDER);
  if (targetSchema === void 0 ? !hadSchema : lastFolder.includes(shortHash(targetSchema, 8))) return [];
  const cause = "The run to retry built in another schema, so the rest would land apart from it.";
  return [error(cause, hadSchema ? "Give retry the same --target-schema." : "Leave --target-schema out, as it did.")];
}
function isWithinSchema(schema, targetSchema) {
  const name = schema.toLowerCase().split(".").at(-1) ?? "";
  return name === targetSchema.toLowerCase() || name.startsWith(`${targetSchema.toLowerCase()}_`);
}
function checkDestinations(nodes, project, adapter, targetSchema) {
  if (!adapter.schemaFields.includes("schema")) return [];
  return nodes.filter((node) => writesRelation(node) && !isWithinSchema(node.schema, targetSchema)).map(
    (node) => error(
      `${node.name} would be built in the schema "${node.schema}", outside the target schema "${targetSchema}".`,
      node.config.target_schema ? "Replace the snapshot's target_schema with schema, or leave it out of the selection." : "Have generate_schema_name start with target.schema, or leave the node out of the selection.",
      placeOf(node, project)
    )
  );
}

export {
  readLastRun,
  writeProfileWithSchema,
  checkRetry,
  isWithinSchema,
  checkDestinations
};
