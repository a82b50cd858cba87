import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/project/find-file.ts
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
function findUpwards(dir, name) {
  const file = join(dir, name);
  if (isFile(file)) return file;
  return dirname(dir) === dir ? void 0 : findUpwards(dirname(dir), name);
}
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export {
  findUpwards,
  isFile
};
