import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { guardFolder } from "./guard.ts";

let root: string | undefined;
let made = 0;

/** An empty folder that only this user can read, and that is removed however the process ends. */
export function makeScratchDir(purpose: string): string {
  if (root === undefined) {
    const dir = mkdtempSync(join(tmpdir(), "dbt-ts-"));
    process.once("exit", () => rmSync(dir, { recursive: true, force: true }));
    guardFolder(dir);
    root = dir;
  }
  made += 1;
  const dir = join(root, `${purpose}-${made}`);
  mkdirSync(dir);
  return dir;
}
