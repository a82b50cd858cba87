import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { isFile } from "./find-file.ts";
import type { Project } from "./project.ts";
import { PROJECT_FILE } from "./settings.ts";
import { whileReading } from "./text-file.ts";
import { readYamlIfPresent, valueAt, type YamlFile } from "./yaml-file.ts";

/** An error at packages.yml when it lists packages that `dbt deps` has yet to install. */
export function findMissingPackages(project: Project): Diagnostic | undefined {
  const read = (name: string): YamlFile | undefined => readYamlIfPresent(join(project.dir, name));
  const listing = [read("packages.yml"), read("dependencies.yml")].find((yaml) => countPackages(yaml) > 0);
  if (listing === undefined) return undefined;
  // The lock file adds the packages' own packages, but lags behind a new entry.
  const needed = Math.max(countPackages(listing), countPackages(read("package-lock.yml")));
  const installed = installedPackageDirs(project).length;
  if (installed >= needed) return undefined;
  return error(
    `The project needs ${plural(needed, "package")}, and has ${installed === 0 ? "none" : installed} installed.`,
    "Run: dbt-ts deps",
    listing.placeOf(["packages"]),
  );
}

export function installedPackageDirs({ packagesDir }: Project): string[] {
  if (!existsSync(packagesDir)) return [];
  return whileReading(packagesDir, () => readdirSync(packagesDir))
    .filter((name) => !name.startsWith("__"))
    .sort()
    .map((name) => join(packagesDir, name))
    .filter((dir) => isFile(join(dir, PROJECT_FILE)));
}

function countPackages(yaml: YamlFile | undefined): number {
  const packages = valueAt(yaml?.data, ["packages"]);
  // dbt installs a package once, however often it is listed.
  const origins = (Array.isArray(packages) ? packages : []).map((entry) =>
    JSON.stringify(
      ["package", "git", "private", "local", "tarball", "subdirectory"].map((key) => valueAt(entry, [key])),
    ),
  );
  return new Set(origins).size;
}
