import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  GENERATED_MARK
} from "./chunk-NUSNMGFW.js";
import {
  PROJECT_FILE
} from "./chunk-HUMPUNLU.js";
import {
  readYamlIfPresent,
  valueAt,
  whileReading
} from "./chunk-UIK7B5DA.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/precompile/output/file-changes.ts
import { existsSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var STAGED_FILE = /^\.dbt-ts-(\d+)-\d+\.tmp$/;
function readIfPresent(file) {
  return existsSync(file) ? whileReading(file, () => readFileSync(file, "utf8")) : void 0;
}
function followLink(file) {
  return existsSync(file) ? realpathSync(file) : file;
}
function holdsText(saved, text) {
  return saved === text || saved?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") === text;
}
function applyChanges(changes) {
  for (const dir of new Set(changes.map(({ file }) => dirname(file)))) removeLeftovers(dir);
  const steps = [...changes].sort((a, b) => Number(a.after !== void 0) - Number(b.after !== void 0)).map((change, index) => ({ ...change, staged: join(dirname(change.file), `.dbt-ts-${process.pid}-${index}.tmp`) }));
  const done = [];
  let current = "";
  try {
    for (const { file, staged, after } of steps) {
      current = file;
      if (after !== void 0) writeFileSync(staged, after);
    }
    for (const step of steps) {
      current = step.file;
      if (step.after === void 0) rmSync(step.file, { force: true });
      else renameSync(step.staged, step.file);
      done.push(step);
    }
  } catch (thrown) {
    for (const { staged } of steps) rmSync(staged, { force: true });
    for (const change of done.reverse()) undo(change);
    failToWrite(current, thrown);
  }
}
function undo({ file, before }) {
  if (before === void 0) rmSync(file, { force: true });
  else writeFileSync(file, before);
}
function removeLeftovers(dir) {
  for (const name of readdirSync(dir)) {
    const owner = STAGED_FILE.exec(name)?.[1];
    if (owner !== void 0 && !isAnotherLiveProcess(Number(owner))) rmSync(join(dir, name), { force: true });
  }
}
function isAnotherLiveProcess(id) {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (thrown) {
    return thrown.code === "EPERM";
  }
}
var NO_ROOM = ["there is no room on the disk", "Free some space and run again."];
var NOT_ALLOWED = ["permission is denied", "Give this user access to the file and its folder."];
var FILE_PROBLEMS = {
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EFBIG: NO_ROOM,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: ["the disk is read-only", "Run on a copy of the project that can be written."]
};
function failToWrite(file, thrown) {
  const { code = "", message } = thrown;
  const [cause, fix] = FILE_PROBLEMS[code] ?? [message, "Check the file and its folder, and run again."];
  return fail(`Cannot write this file: ${cause}.`, fix, { file });
}

// src/precompile/output/header.ts
import { basename } from "node:path";
var DETAILS = /^[^\n]*? from ([^\n]+?\.ts) for ([\w, ]+)\. /;
function headerLine(sourceFile, dialects) {
  const names = dialects.map(({ name }) => name).join(", ");
  return `${GENERATED_MARK} from ${sourceNameOf(sourceFile)} for ${names}. Do not edit. -#}`;
}
function sourceNameOf(sourceFile) {
  return basename(sourceFile).replace(/#\}|[\r\n]/g, "_");
}
function parseHeader(sql) {
  const [, sourceName, dialects] = DETAILS.exec(sql) ?? [];
  return sourceName && dialects ? { sourceName, dialects: dialects.split(", ") } : void 0;
}

// src/precompile/vars.ts
import { join as join2 } from "node:path";
var IGNORE_GENERATED = "dbt_ts_ignore_generated";
function ignoresGenerated(project) {
  const value = project.vars[IGNORE_GENERATED] ?? false;
  return typeof value === "boolean" ? value : failOnVar(project, IGNORE_GENERATED, "Set it to true or false.");
}
function failOnVar(project, name, fix) {
  return fail(`The var ${name} cannot be ${JSON.stringify(project.vars[name])}.`, fix, placeOfVar(project, name));
}
function placeOfVar(project, name) {
  if (Object.hasOwn(project.options.vars, name)) return void 0;
  const paths = [
    ["vars", project.name, name],
    ["vars", name]
  ];
  return ["vars.yml", PROJECT_FILE].flatMap((file) => readYamlIfPresent(join2(project.dir, file)) ?? []).flatMap((yaml) => paths.filter((path) => valueAt(yaml.data, path) !== void 0).map((path) => yaml.placeOf(path))).at(0);
}

export {
  readIfPresent,
  followLink,
  holdsText,
  applyChanges,
  headerLine,
  sourceNameOf,
  parseHeader,
  ignoresGenerated,
  failOnVar,
  placeOfVar
};
