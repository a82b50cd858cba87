import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  guardFolder
} from "./chunk-7ZJZJWMC.js";

// src/dbt/scratch.ts
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var root;
var made = 0;
function makeScratchDir(purpose) {
  if (root === void 0) {
    const dir2 = mkdtempSync(join(tmpdir(), "dbt-ts-"));
    process.once("exit", () => rmSync(dir2, { recursive: true, force: true }));
    guardFolder(dir2);
    root = dir2;
  }
  made += 1;
  const dir = join(root, `${purpose}-${made}`);
  mkdirSync(dir);
  return dir;
}

export {
  makeScratchDir
};
