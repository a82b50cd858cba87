import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  whileReading
} from "./chunk-TTE6TXZZ.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/project/file-changes.ts
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { dirname, join, resolve } from "node:path";
var STAGED_FILE = /^\.dbt-ts-(\d+)-\d+\.tmp$/;
function readIfPresent(file) {
  return existsSync(file) ? whileReading(file, () => readFileSync(file, "utf8")) : void 0;
}
function writeWhole(file, text) {
  applyChanges([{ file, before: readIfPresent(file), after: text }]);
}
function applyChanges(changes) {
  const steps = [];
  const done = [];
  const folders = /* @__PURE__ */ new Set();
  let current = "";
  try {
    for (const change of changes) {
      current = change.file;
      const step = planStep(change, steps.length);
      const dir = dirname(step.file);
      if (!folders.has(dir)) prepareFolder(dir);
      folders.add(dir);
      steps.push(step);
    }
    for (const step of steps) {
      current = step.file;
      stage(step);
    }
    for (const step of steps.sort((a, b) => Number(a.after !== void 0) - Number(b.after !== void 0))) {
      current = step.file;
      putInPlace(step);
      done.push(step);
    }
  } catch (thrown) {
    for (const { staged } of steps) rmSync(staged, { force: true });
    for (const change of done.reverse()) undo(change);
    failToWrite(current, thrown);
  }
}
function planStep(change, index) {
  const { file, after } = change;
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (after !== void 0 && old?.isSymbolicLink())
    return planStep({ ...change, file: resolve(realpathSync(dirname(file)), readlinkSync(file)) }, index);
  return { ...change, old, staged: join(dirname(file), `.dbt-ts-${process.pid}-${index}.tmp`) };
}
function stage({ staged, after, old }) {
  if (after === void 0) return;
  writeFileSync(staged, after, { mode: old?.mode, flag: "wx" });
  if (old === void 0) return;
  try {
    chownSync(staged, old.uid, old.gid);
  } catch {
  }
  chmodSync(staged, old.mode);
}
function putInPlace({ file, staged, after, old }) {
  if (after === void 0) rmSync(file, { force: true });
  else if (old?.isFile() && old.nlink > 1) {
    rmSync(staged);
    writeFileSync(file, after);
  } else renameSync(staged, file);
}
function undo({ file, before }) {
  if (before === void 0) rmSync(file, { force: true });
  else writeFileSync(file, before);
}
function prepareFolder(dir) {
  mkdirSync(dir, { recursive: true });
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

export {
  readIfPresent,
  writeWhole,
  applyChanges
};
