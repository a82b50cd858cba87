import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  exactOldSelection,
  hasOldCommandLine
} from "./chunk-O7J5K3VD.js";
import {
  describeFailure
} from "./chunk-UQFUAVAF.js";
import {
  makeScratchDir
} from "./chunk-DBKUMNQB.js";
import {
  readManifest
} from "./chunk-5DNTYZAD.js";
import {
  takeFlag
} from "./chunk-YG6EAOKM.js";
import {
  DiagnosticError
} from "./chunk-V2LZSF2H.js";

// src/dbt/selection.ts
import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
var PLAIN_OUTPUT = ["--quiet", "--print", "--log-format", "text", "--write-json"];
var LIST_FLAGS = ["-s", "--select", "--exclude", "--resource-type", "--resource-types"];
var EXCLUDED_TYPE_FLAGS = ["--exclude-resource-type", "--exclude-resource-types"];
function splitSelection(args) {
  const models = takeFlag(args, ["-m", "--model", "--models"], "many");
  const lists = takeFlag(models.rest, [...LIST_FLAGS, ...EXCLUDED_TYPE_FLAGS], "many");
  const singles = takeFlag(lists.rest, ["--selector", "--indirect-selection"], "one");
  const state = takeFlag(singles.rest, ["--state"], "one");
  const asSelect = models.values.length > 0 ? ["--select", ...models.values] : [];
  return { selection: [...asSelect, ...lists.taken, ...singles.taken, ...state.taken], rest: singles.rest };
}
function makeTargetPath(project) {
  const dir = makeScratchDir("target");
  const lastParse = join(project.targetPath, "partial_parse.msgpack");
  if (existsSync(lastParse)) copyFileSync(lastParse, join(dir, "partial_parse.msgpack"));
  return dir;
}
async function listSelection(dbt, selection, targetPath = makeTargetPath(dbt.project)) {
  const args = ["ls", ...selection, "--output", "json", "--output-keys", "unique_id", ...PLAIN_OUTPUT];
  const result = await dbt.run(args, { targetPath });
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
  const ids = [...result.stdout.matchAll(/^\{"unique_id": ?".*"\}/gm)].map(([line]) => JSON.parse(line).unique_id);
  return { manifest: readManifest(targetPath), ids, targetPath };
}
function exactSelection(entries, version, manifest) {
  if (hasOldCommandLine(version)) return exactOldSelection(entries, manifest);
  return ["--indirect-selection", "empty", "--select", ...entries.map(exactTerm)];
}
function exactTerm({ fqn, package_name, resource_type }) {
  const path = fqn.join(".").replace(/[\s,:*?[\]+@]/g, "?");
  return `fqn:[${path[0]}]${path.slice(1)},package:${package_name},resource_type:${resource_type}`;
}

export {
  PLAIN_OUTPUT,
  splitSelection,
  makeTargetPath,
  listSelection,
  exactSelection
};
