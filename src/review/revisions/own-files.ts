// A review writes only inside its own copies, and leaves none of them behind.
import { spawn } from "node:child_process";
import { constants, cpSync, existsSync, readdirSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { isFile } from "../../project/find-file.ts";

/** What a precompile or `dbt deps` may write. */
const WRITTEN = /\.(sql|ya?ml|gitignore|gitattributes|sqlfluffignore)$/i;

/** Its input ends when we do. A dbt that outlives us for a moment may write there once more. */
const REMOVER = `
const fs = require("node:fs");
const remove = () => fs.rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 });
process.stdin.resume().on("close", () => fs.existsSync(process.argv[1]) && (setTimeout(remove, 12000), remove()));`;

let isWatched = false;

/** An empty folder that goes when the review ends, even by a signal that no process can handle. */
export function makeCopyDir(purpose: string): string {
  const dir = realpathSync(makeScratchDir(purpose));
  if (!isWatched) {
    const remover = spawn(process.execPath, ["--eval", REMOVER, dirname(dir)], {
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    remover.unref();
    (remover.stdin as Socket).unref();
    isWatched = true;
  }
  return dir;
}

export function isInside(path: string, dir: string): boolean {
  const inside = relative(dir, path);
  return inside.split(sep)[0] !== ".." && !isAbsolute(inside);
}

export function copyPath(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
}

/** Keeps a write in `copy` from following a link out of it. `original` is the folder that it is a copy of. */
export function detachLinks(copy: string, original: string): void {
  for (const link of linksIn(copy)) {
    if (isInside(resolve(dirname(link), readlinkSync(link)), copy)) continue;
    const target = resolve(original, relative(copy, dirname(link)), readlinkSync(link));
    const real = existsSync(target) ? realpathSync(target) : target;
    rmSync(link);
    if (isInside(real, original)) symlinkSync(join(copy, relative(original, real)), link);
    else if (!WRITTEN.test(link)) symlinkSync(real, link);
    else if (isFile(real)) copyPath(real, link);
  }
}

/** Node's own recursive listing follows links. */
function linksIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    return entry.isDirectory() ? linksIn(path) : entry.isSymbolicLink() ? [path] : [];
  });
}
