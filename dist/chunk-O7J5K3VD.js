import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  dbtCommandOf,
  takeFlag
} from "./chunk-YG6EAOKM.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/versions.ts
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
function hasOldCommandLine({ major, minor }) {
  return major === 1 && minor < 5;
}
function readsDotEnv({ major, minor }) {
  return major > 1 || minor >= 12;
}
function canCompileOffline(version) {
  return version.major === 1 && !hasOldCommandLine(version);
}
var NEEDLESS_IN_DBT_2 = ["--print", "--no-populate-cache"];
function callVersion(version, projectDir, args, start) {
  if (hasOldCommandLine(version)) return callOldVersion(version, projectDir, args, start);
  return start(version.major > 1 ? takeFlag(args, NEEDLESS_IN_DBT_2, "none").rest : args, {});
}
var NEW_COMMANDS = ["clone", "retry", "show"];
var NEEDS_NEW_COMMAND_LINE = {
  "--inline": "query the warehouse, as declare must",
  "--favor-state": "read unselected parents from another state"
};
var DEFAULT_FLAGS = ["--print", "--write-json", "--no-populate-cache"];
var LEADING_FLAGS = [
  ...["-q", "--quiet", "-d", "--debug", "--warn-error", "--no-write-json", "--no-print", "--use-colors"],
  ...["--no-use-colors", "--partial-parse", "--no-partial-parse", "--no-static-parser", "--cache-selected-only"]
];
var LEADING_VALUE_FLAGS = ["--log-format", "--printer-width"];
var TAKE_TARGET_PATH = ["build", "compile", "docs", "parse", "run", "seed", "test"];
async function callOldVersion({ major, minor }, projectDir, args, start) {
  const command = dbtCommandOf(args) ?? "";
  if (NEW_COMMANDS.includes(command)) {
    fail(`dbt ${major}.${minor} has no command ${command}.`, "That needs an adapter on dbt 1.6 or newer.");
  }
  for (const [flag, purpose] of Object.entries(NEEDS_NEW_COMMAND_LINE)) {
    if (!args.includes(flag)) continue;
    fail(
      `dbt ${major}.${minor} has no ${flag}, so it cannot ${purpose}.`,
      "That needs an adapter on dbt 1.5 or newer."
    );
  }
  const switches = takeFlag(takeFlag(args, DEFAULT_FLAGS, "none").rest, LEADING_FLAGS, "none");
  const settings = takeFlag(switches.rest, LEADING_VALUE_FLAGS, "one");
  const keys = takeFlag(settings.rest, ["--output-keys"], "many");
  const targetPath = takeFlag(keys.rest, TAKE_TARGET_PATH.includes(command) ? [] : ["--target-path"], "one");
  const oldArgs = [
    ...switches.taken,
    ...settings.taken,
    ...targetPath.rest,
    ...keys.values.length > 0 ? ["--output-keys", keys.values.join(" ")] : [],
    ...command === "parse" ? ["--write-manifest"] : []
  ];
  const dir = targetPath.values.at(-1);
  if (dir === void 0) return start(oldArgs, {});
  const link = `.dbt-ts-target-${randomBytes(6).toString("hex")}`;
  mkdirSync(resolve(projectDir, dir), { recursive: true });
  symlinkSync(resolve(projectDir, dir), join(projectDir, link), "junction");
  try {
    return await start(oldArgs, { DBT_TARGET_PATH: link });
  } finally {
    rmSync(join(projectDir, link));
  }
}
function exactOldSelection(entries, manifest) {
  const ids = new Set(entries.map((entry) => entry.unique_id));
  const children = new Set([...ids].flatMap((id) => manifest.child_map[id] ?? []));
  const otherTests = [...children].flatMap((id) => ids.has(id) ? [] : manifest.nodes[id] ?? []).filter((node) => node.resource_type === "test");
  const term = ({ name, resource_type, original_file_path }) => `fqn:${name},${resource_type === "test" ? "resource_type:test" : `file:${original_file_path.replace(/.*[\\/]/, "")}`}`;
  return ["--select", ...entries.map(term), ...otherTests.length > 0 ? ["--exclude", ...otherTests.map(term)] : []];
}

export {
  hasOldCommandLine,
  readsDotEnv,
  canCompileOffline,
  callVersion,
  exactOldSelection
};
