import { statSync } from "node:fs";
import { dirname, join } from "node:path";

/** The file of that name in `dir` or the nearest folder above it. */
export function findUpwards(dir: string, name: string): string | undefined {
  const file = join(dir, name);
  if (isFile(file)) return file;
  return dirname(dir) === dir ? undefined : findUpwards(dirname(dir), name);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
