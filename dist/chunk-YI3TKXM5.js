import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  PROJECT_FILE
} from "./chunk-HUMPUNLU.js";
import {
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  readYamlIfPresent,
  valueAt,
  whileReading
} from "./chunk-UIK7B5DA.js";
import {
  plural
} from "./chunk-DE2BVKDR.js";
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/project/packages.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
function findMissingPackages(project) {
  const read = (name) => readYamlIfPresent(join(project.dir, name));
  const listing = [read("packages.yml"), read("dependencies.yml")].find((yaml) => countPackages(yaml) > 0);
  if (listing === void 0) return void 0;
  const needed = Math.max(countPackages(listing), countPackages(read("package-lock.yml")));
  const installed = installedPackageDirs(project).length;
  if (installed >= needed) return void 0;
  return error(
    `The project needs ${plural(needed, "package")}, and has ${installed === 0 ? "none" : installed} installed.`,
    "Run: dbt-ts deps",
    listing.placeOf(["packages"])
  );
}
function installedPackageDirs({ packagesDir }) {
  if (!existsSync(packagesDir)) return [];
  return whileReading(packagesDir, () => readdirSync(packagesDir)).filter((name) => !name.startsWith("__")).sort().map((name) => join(packagesDir, name)).filter((dir) => isFile(join(dir, PROJECT_FILE)));
}
function countPackages(yaml) {
  const packages = valueAt(yaml?.data, ["packages"]);
  const origins = (Array.isArray(packages) ? packages : []).map(
    (entry) => JSON.stringify(
      ["package", "git", "private", "local", "tarball", "subdirectory"].map((key) => valueAt(entry, [key]))
    )
  );
  return new Set(origins).size;
}

export {
  findMissingPackages,
  installedPackageDirs
};
