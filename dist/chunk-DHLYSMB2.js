import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  dbtCommandOf,
  takeFlag
} from "./chunk-DAI7QX6V.js";
import {
  error,
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/failure.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
var MOST_LINES = 25;
function describeFailure(result, project) {
  const output = stripVTControlCharacters(result.stdout + result.stderr).replace(/^\d\d:\d\d:\d\d {2}/gm, "");
  const [, reported] = output.split(/Encountered an error[^\n:]*:\s*/);
  const lines = (reported ?? output).trim().split("\n");
  const message = (reported === void 0 ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES)).join("\n");
  return error(message || `dbt ended with exit code ${result.exitCode}.`, void 0, placeNamedIn(message, project));
}
function placeNamedIn(message, project) {
  const path = message.match(/\(([^()\n]+\.(?:sql|py|ya?ml|csv))\)/)?.[1];
  if (path === void 0) return void 0;
  const file = join(project.dir, path);
  const typescript = file.replace(/\.sql$/, ".ts");
  if (typescript !== file && existsSync(typescript)) return { file: typescript };
  const line = message.match(/^\s*line (\d+)$/m)?.[1];
  return existsSync(file) ? { file, line: line === void 0 ? void 0 : Number(line) } : void 0;
}

// src/dbt/versions.ts
import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync as existsSync2,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  rmSync,
  symlinkSync
} from "node:fs";
import { dirname, join as join2, resolve } from "node:path";
var NEWEST = { major: 1, minor: 12 };
function detectVersion(executable, otherwise = NEWEST) {
  const prefix = dirname(dirname(realpathSync(executable)));
  const namesIn = (dir) => existsSync2(dir) ? readdirSync(dir) : [];
  const libraries = [join2(prefix, "Lib"), ...namesIn(join2(prefix, "lib")).map((name) => join2(prefix, "lib", name))];
  const installed = libraries.flatMap((dir) => namesIn(join2(dir, "site-packages")));
  const match = installed.join("\n").match(/^(?:dbt_core-(\d+)|dbt-([2-9]))\.(\d+)/m);
  if (match) return { major: Number(match[1] ?? match[2]), minor: Number(match[3]) };
  return /^(#!|MZ|@)/.test(firstBytes(executable)) ? otherwise : { major: 2, minor: 0 };
}
function firstBytes(file) {
  const bytes = Buffer.alloc(2);
  const descriptor = openSync(file, "r");
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString("latin1");
}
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
function callVersion(version, projectDir, words, start) {
  if (hasOldCommandLine(version)) return callOldVersion(version, projectDir, words, start);
  return start(version.major > 1 ? takeFlag(words, NEEDLESS_IN_DBT_2, "none").rest : words, {});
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
async function callOldVersion({ major, minor }, projectDir, words, start) {
  const command = dbtCommandOf(words) ?? "";
  if (NEW_COMMANDS.includes(command)) {
    fail(`dbt ${major}.${minor} has no command ${command}.`, "That needs an adapter on dbt 1.6 or newer.");
  }
  for (const [flag, purpose] of Object.entries(NEEDS_NEW_COMMAND_LINE)) {
    if (!words.includes(flag)) continue;
    fail(
      `dbt ${major}.${minor} has no ${flag}, so it cannot ${purpose}.`,
      "That needs an adapter on dbt 1.5 or newer."
    );
  }
  const switches = takeFlag(takeFlag(words, DEFAULT_FLAGS, "none").rest, LEADING_FLAGS, "none");
  const settings = takeFlag(switches.rest, LEADING_VALUE_FLAGS, "one");
  const keys = takeFlag(settings.rest, ["--output-keys"], "many");
  const targetPath = takeFlag(keys.rest, TAKE_TARGET_PATH.includes(command) ? [] : ["--target-path"], "one");
  const oldWords = [
    ...switches.taken,
    ...settings.taken,
    ...targetPath.rest,
    ...keys.values.length > 0 ? ["--output-keys", keys.values.join(" ")] : [],
    ...command === "parse" ? ["--write-manifest"] : []
  ];
  const dir = targetPath.values.at(-1);
  if (dir === void 0) return start(oldWords, {});
  const link = `.dbt-ts-target-${randomBytes(6).toString("hex")}`;
  mkdirSync(resolve(projectDir, dir), { recursive: true });
  symlinkSync(resolve(projectDir, dir), join2(projectDir, link), "junction");
  try {
    return await start(oldWords, { DBT_TARGET_PATH: link });
  } finally {
    rmSync(join2(projectDir, link));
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
  describeFailure,
  detectVersion,
  hasOldCommandLine,
  readsDotEnv,
  canCompileOffline,
  callVersion,
  exactOldSelection
};
