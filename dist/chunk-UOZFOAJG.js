import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/state/directory-store.ts
import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
var ABANDONED_LOCK_MS = 1e4;
var LOCK_RETRIES = { retries: 400, factor: 1.3, minTimeout: 5, maxTimeout: 150, randomize: true };
function directoryStore(dir) {
  const description = `the directory ${dir}`;
  async function explained(verb, work) {
    try {
      return await work();
    } catch (cause) {
      const { code, syscall, message } = cause;
      if (syscall === void 0 && code !== "ELOCKED") throw cause;
      return fail(
        `Cannot ${verb} the state in ${description}: ${message}`,
        code === "ENOSPC" ? "Free some space on that disk and run again. The state is as it was." : "Check that it is a directory that you may write to, or name another with --state-store."
      );
    }
  }
  return {
    description,
    read: (name) => explained("read", async () => readIfPresent(join(dir, name))),
    update: (name, change) => explained("write", async () => {
      const file = join(dir, name);
      const seen = readIfPresent(file);
      const wanted = change(seen);
      if (wanted === seen) return;
      makeStateFolder(dirname(file));
      const { lock } = (await import("./proper-lockfile-OYA3TEUW.js")).default;
      const release = await lock(file, { realpath: false, stale: ABANDONED_LOCK_MS, retries: LOCK_RETRIES });
      try {
        const current = readIfPresent(file);
        const next = current === seen ? wanted : change(current);
        if (next === void 0) rmSync(file, { force: true });
        else if (next !== current) replaceFile(file, next);
      } finally {
        await release();
      }
    })
  };
}
function makeStateFolder(dir) {
  mkdirSync(dir, { recursive: true });
  const parts = dir.split(sep);
  if (!parts.includes(WORK_DIR)) return;
  const ignoreFile = [...parts.slice(0, parts.lastIndexOf(WORK_DIR) + 1), ".gitignore"].join(sep);
  if (!readIfPresent(ignoreFile)) writeFileSync(ignoreFile, "*\n");
}
function readIfPresent(file) {
  try {
    return readFileSync(file, "utf8");
  } catch (cause) {
    if (cause.code === "ENOENT") return void 0;
    throw cause;
  }
}
function replaceFile(file, text) {
  const draft = `${file}.draft`;
  try {
    const descriptor = openSync(draft, "w");
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

export {
  directoryStore,
  makeStateFolder
};
