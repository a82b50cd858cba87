import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { Dbt } from "../../dbt/dbt.ts";
import { installPackages } from "../../dbt/install-packages.ts";
import { loadProject } from "../../project/load-project.ts";
import { findMissingPackages, installedPackageDirs } from "../../project/packages.ts";
import type { Project } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { NEVER_COPIED } from "./checkout.ts";
import { detachLinks, isInside, makeCopyDir } from "./own-files.ts";

const NOT_COPIED = [...NEVER_COPIED, ".git", "target", "logs", "dbt_packages", "integration_tests"];

/** A project, and the root of the repository or checkout that holds it. */
export interface Tree {
  readonly root: string;
  readonly project: Project;
}

/** Whether two folders ask for the same packages. A lock file that only one has says nothing. */
export function listSamePackages(dir: string, otherDir: string): boolean {
  const both = (name: string): (string | undefined)[] => [readIn(dir, name), readIn(otherDir, name)];
  const [lock, otherLock] = both("package-lock.yml");
  const sameLists = ["packages.yml", "dependencies.yml"].map(both).every(([list, otherList]) => list === otherList);
  return sameLists && (lock === undefined || otherLock === undefined || lock === otherLock);
}

/** Both sides, and the user, would share a packages folder outside the checkout, so it moves inside. */
export function withOwnPackagesDir({ root, project }: Tree): Project {
  if (project.packagesDir.startsWith(root + sep)) return project;
  const file = join(project.dir, PROJECT_FILE);
  const text = readFileSync(file, "utf8").replace(/^["']?packages-install-path\b.*(\r?\n[ \t]+\S.*)*/m, "");
  // Writing through a link would reach a file outside the checkout.
  rmSync(file);
  writeFileSync(file, text);
  return loadProject(project.options);
}

/** Gives a checkout its packages: those of `donor` where they will do, which saves a download, or else by `dbt deps`. */
export async function providePackages(dbt: Dbt, root: string, donor: Tree | undefined): Promise<void> {
  const { project } = dbt;
  if (donor && canDonate(donor.project)) link(donor, project);
  if (findMissingPackages(project) !== undefined) await installPackages(dbt);
  // A precompile writes to local packages, which are links.
  for (const dir of installedPackageDirs(project)) {
    const real = realpathSync(dir);
    if (isInside(real, root)) continue;
    const copy = makeCopyDir("package");
    copyPackage(real, copy);
    rmSync(dir);
    symlinkSync(copy, dir, "junction");
  }
}

/** Where dbt could not link a local package it made a copy, which belongs to one revision only. */
function canDonate(project: Project): boolean {
  const lists = `${readIn(project.dir, "packages.yml")}\n${readIn(project.dir, "dependencies.yml")}`;
  const local = lists.match(/^[^#\n]*\blocal["']?\s*:/gm)?.length ?? 0;
  const links = installedPackageDirs(project).filter((dir) => lstatSync(dir).isSymbolicLink()).length;
  return findMissingPackages(project) === undefined && links >= local;
}

function link(donor: Tree, project: Project): void {
  for (const dir of installedPackageDirs(donor.project)) {
    const path = join(project.packagesDir, basename(dir));
    const real = realpathSync(dir);
    if (existsSync(path)) continue;
    mkdirSync(project.packagesDir, { recursive: true });
    if (!lstatSync(dir).isSymbolicLink()) copyPackage(real, path);
    else if (!isInside(real, donor.root)) symlinkSync(real, path, "junction");
    // From the project's folder, as packages.yml names it, since that may have moved.
    else symlinkSync(join(project.dir, relative(realpathSync(donor.project.dir), real)), path, "junction");
  }
}

function copyPackage(from: string, to: string): void {
  const isCopied = (path: string): boolean => !NOT_COPIED.includes(relative(from, path));
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE, filter: isCopied });
  detachLinks(to, from);
  const modules = join(from, "node_modules");
  if (existsSync(modules)) symlinkSync(modules, join(to, "node_modules"), "junction");
}

function readIn(dir: string, name: string): string | undefined {
  const file = join(dir, name);
  return existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;
}
