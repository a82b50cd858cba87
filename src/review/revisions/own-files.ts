// A review writes only inside its own copies.
import { constants, cpSync, existsSync, readdirSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { isFile } from "../../project/find-file.ts";

/** What a precompile or `dbt deps` may write. */
const WRITTEN = /\.(sql|ya?ml|gitignore|gitattributes|sqlfluffignore)$/i;

/** By its real path, which is the one that dbt prints. */
export function makeCopyDir(purpose: string): string {
  return realpathSync(makeScratchDir(purpose));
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
