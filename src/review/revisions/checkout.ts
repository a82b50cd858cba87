import { existsSync, lstatSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { attempt } from "../../diagnostics/attempt.ts";
import { findCommit, git, type Repository } from "../../git/git.ts";
import { isFile } from "../../project/find-file.ts";
import type { Project } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { WORK_DIR } from "../../project/work-dir.ts";
import { readYaml } from "../../project/yaml-file.ts";
import { WAREHOUSES } from "../../warehouses/registry.ts";
import { exportCommit, exportSubmodule, submodulesOf } from "./export-commit.ts";
import { copyPath, detachLinks, isInside, makeCopyDir } from "./own-files.ts";

/** A throwaway copy of the whole repository, since helpers and local packages may be anywhere in it. */
export interface Checkout {
  readonly root: string;
  readonly projectDir: string;
  /** The paths of the project's submodules whose files are not to be had. */
  readonly missing: readonly string[];
}

const DATABASE_FILES = WAREHOUSES.flatMap(({ databaseFiles }) => databaseFiles ?? []);
/** Large, and no part of a project, even where nobody told git to ignore it. */
export const NEVER_COPIED = ["node_modules", ".venv", "venv", WORK_DIR, ...DATABASE_FILES];

/** The working tree as it would be committed, with changes and new files. */
export async function copyWorkingTree(repository: Repository, project: Project, base?: string): Promise<Checkout> {
  const root = makeCopyDir("head");
  const built = [project.targetPath, project.packagesDir].map((dir) => `/${pathInside(repository, project, dir)}`);
  const missing = await copyFiles(repository, root, built, base);
  const projectDir = join(root, pathInside(repository, project, project.dir));
  return complete({ root, projectDir, missing }, repository, project);
}

export async function checkOutCommit(repository: Repository, project: Project, commit: string): Promise<Checkout> {
  const root = makeCopyDir("base");
  const missing = await exportCommit(repository, commit, root);
  const same = join(root, pathInside(repository, project, project.dir));
  const former = isFile(join(same, PROJECT_FILE)) ? undefined : await formerDir(repository, project, commit, root);
  return complete({ root, projectDir: former ?? same, missing }, repository, project);
}

/** Where the project was before its folder moved: a project of the same name, which the working tree no longer has. */
async function formerDir(
  repository: Repository,
  { name }: Project,
  commit: string,
  root: string,
): Promise<string | undefined> {
  const kept = await listFiles(repository, ["-t", "--", `:(glob)**/${PROJECT_FILE}`]);
  const former = (await git(repository, ["ls-tree", "-r", "-z", "--name-only", commit]))
    .split("\0")
    .filter((path) => posix.basename(path) === PROJECT_FILE)
    .filter((path) => !isFile(join(repository.root, path)) && !kept.has(`S ${path}`))
    .find((path) => Object(attempt(() => readYaml(join(root, path)))).data?.name === name);
  return former && dirname(join(root, former));
}

/** `path`, which is given from the project's folder, from the repository's root and as git writes it. */
export function pathInside({ root }: Repository, project: Project, path: string): string {
  return relative(root, join(realpathSync(project.dir), relative(project.dir, path))).replaceAll(sep, "/");
}

/** Gives the submodules that it cannot get. */
async function copyFiles(from: Repository, to: string, excluded: readonly string[], base?: string): Promise<string[]> {
  const excludes = [...NEVER_COPIED, ...excluded].map((pattern) => `--exclude=${pattern}`);
  let committed: string | undefined;
  for (const entry of await listFiles(from, ["-t", "--cached", "--others", "--exclude-standard", ...excludes])) {
    const path = entry.slice(2);
    let dir = from.root;
    // A sparse checkout leaves this file out, which is not to remove it.
    if (entry.startsWith("S") && !lstatSync(join(dir, path), { throwIfNoEntry: false })) {
      committed ??= await exportHead(from);
      dir = committed;
    }
    const stats = lstatSync(join(dir, path), { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) copyPath(join(dir, path), join(to, path));
    // A repository inside this one, which is yet to be added as a submodule.
    else if (entry.startsWith("?") && existsSync(join(dir, path, ".git"))) {
      await copyFiles({ ...from, root: join(dir, path) }, join(to, path), []);
    }
  }

  const pins = await submodulesOf(from);
  const basePins = base && pins.size > 0 ? await submodulesOf(from, base) : undefined;
  const missing: string[] = [];
  for (const [path, pinned] of pins) {
    const submodule = { ...from, root: join(from.root, path) };
    const at = existsSync(join(submodule.root, ".git")) ? await findCommit(submodule, "HEAD") : undefined;
    // Checking a branch out leaves its submodules where they were.
    const isBehind = at === undefined || (at !== pinned && at === basePins?.get(path));
    if (isBehind) missing.push(...(await exportSubmodule(from, path, pinned, to)));
    else missing.push(...(await copyFiles(submodule, join(to, path), [])).map((inner) => `${path}/${inner}`));
  }
  return missing;
}

async function exportHead(repository: Repository): Promise<string> {
  const dir = makeCopyDir("committed");
  await exportCommit(repository, "HEAD", dir);
  return dir;
}

/** Gives a checkout what the project needs and git does not hold. It is the same for both revisions. */
async function complete(checkout: Checkout, repository: Repository, project: Project): Promise<Checkout> {
  const { root, projectDir, missing } = checkout;
  const ownDir = realpathSync(project.dir);
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const pathspecs = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths]
    .map((folder) => pathInside(repository, project, folder) || ".")
    .filter((folder) => !folder.startsWith(".."))
    .map((folder) => `:(literal)${folder}`);
  if (existsSync(projectDir) && pathspecs.length > 0) {
    const ignored = ["--others", "--ignored", "--exclude-standard"];
    for (const path of await listFiles(repository, [
      ...ignored,
      "--",
      ...pathspecs,
      ":(exclude,glob)**/node_modules/**",
    ])) {
      const to = join(projectDir, relative(ownDir, join(repository.root, path)));
      if (isInside(to, root) && !existsSync(to)) copyPath(join(repository.root, path), to);
    }
  }
  detachLinks(root, repository.root);
  for (let dir = projectDir; isInside(dir, root); dir = dirname(dir)) {
    const installed = join(dir === projectDir ? ownDir : join(repository.root, relative(root, dir)), "node_modules");
    const link = join(dir, "node_modules");
    if (existsSync(installed) && existsSync(dir) && !existsSync(link)) symlinkSync(installed, link, "junction");
  }
  return { root, projectDir, missing: missing.filter((path) => isInside(join(root, path), projectDir)) };
}

async function listFiles(repository: Repository, flags: readonly string[]): Promise<Set<string>> {
  return new Set((await git(repository, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean));
}
