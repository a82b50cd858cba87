import { constants, cpSync, existsSync, lstatSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { findCommit, git, type Repository } from "../../git/git.ts";
import type { Project } from "../../project/project.ts";
import { WORK_DIR } from "../../project/work-dir.ts";

/** A throwaway copy of the whole repository, since helpers and local packages may be anywhere in it. */
export interface Checkout {
  readonly root: string;
  readonly projectDir: string;
}

/** Large, and no part of a project, even where nobody told git to ignore it. */
const NEVER_COPIED = ["node_modules", ".venv", "venv", WORK_DIR, "*.duckdb", "*.duckdb.wal"];

/** The working tree as it would be committed, with changes and new files. */
export async function copyWorkingTree(repository: Repository, project: Project): Promise<Checkout> {
  const root = realpathSync(makeScratchDir("head"));
  const built = [project.targetPath, project.packagesDir].map((dir) => `/${pathInside(repository, project, dir)}`);
  await copyFiles(repository, root, built);
  return complete(root, repository, project);
}

export async function checkOutCommit(repository: Repository, project: Project, commit: string): Promise<Checkout> {
  const root = realpathSync(makeScratchDir("base"));
  await exportCommit(repository, commit, root);
  return complete(root, repository, project);
}

/** `path`, which is given from the project's folder, from the repository's root and as git writes it. */
function pathInside({ root }: Repository, project: Project, path: string): string {
  return relative(root, join(realpathSync(project.dir), relative(project.dir, path))).replaceAll(sep, "/");
}

async function copyFiles(repository: Repository, to: string, excluded: readonly string[]): Promise<void> {
  const excludes = [...NEVER_COPIED, ...excluded].map((pattern) => `--exclude=${pattern}`);
  const flags = ["--cached", "--others", "--exclude-standard", ...excludes];
  for (const path of await listFiles(repository, flags)) {
    const from = join(repository.root, path);
    const stats = lstatSync(from, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      if (existsSync(join(from, ".git"))) await copyFiles({ ...repository, root: from }, join(to, path), []);
    } else if (stats) copy(from, join(to, path));
  }
}

async function exportCommit(repository: Repository, commit: string, to: string): Promise<void> {
  const env = { GIT_INDEX_FILE: join(makeScratchDir("index"), "index") };
  await git(repository, ["read-tree", "--no-sparse-checkout", commit], env);
  await git(repository, ["checkout-index", "--all", `--prefix=${to}/`], env);
  for (const entry of (await git(repository, ["ls-files", "--setup", "-z"], env)).split("\0")) {
    const [, pinned, path] = entry.match(/^160000 (\w+) \d\t(.*)$/s) ?? [];
    if (!pinned || !path || !existsSync(join(repository.root, path, ".git"))) continue;
    const submodule = { ...repository, root: join(repository.root, path) };
    if ((await findCommit(submodule, pinned)) === undefined) await git(submodule, ["fetch", "origin", pinned]);
    await exportCommit(submodule, pinned, join(to, path));
  }
}

/** Gives a checkout what the project needs and git does not hold. It is the same for both sides. */
async function complete(root: string, repository: Repository, project: Project): Promise<Checkout> {
  const inside = (path: string): string => pathInside(repository, project, path) || ".";
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths].map(inside);
  const pathspecs = folders.filter((folder) => !folder.startsWith("..")).map((folder) => `:(literal)${folder}`);
  const projectDir = join(root, inside(project.dir));
  if (existsSync(projectDir) && pathspecs.length > 0) {
    const flags = [
      "--others",
      "--ignored",
      "--exclude-standard",
      "--",
      ...pathspecs,
      ":(exclude,glob)**/node_modules/**",
    ];
    for (const path of await listFiles(repository, flags)) {
      if (!existsSync(join(root, path))) copy(join(repository.root, path), join(root, path));
    }
  }
  for (let dir = projectDir; dir.startsWith(root); dir = dirname(dir)) {
    const installed = join(repository.root, relative(root, dir), "node_modules");
    const link = join(dir, "node_modules");
    if (existsSync(installed) && existsSync(dir) && !existsSync(link)) symlinkSync(installed, link, "junction");
  }
  return { root, projectDir };
}

async function listFiles(repository: Repository, flags: readonly string[]): Promise<Set<string>> {
  return new Set((await git(repository, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean));
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
}
