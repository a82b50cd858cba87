import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { findUpwards, isFile } from "./find-file.ts";
import { createFolderLister, readDbtIgnore } from "./folder-listing.ts";
import { installedPackageDirs } from "./packages.ts";
import type { Project } from "./project.ts";
import { PROJECT_FILE, readFolders } from "./settings.ts";
import { readStart, readText } from "./text-file.ts";
import { readYaml } from "./yaml-file.ts";

const POINTER = "version https://git-lfs.github.com/spec/";
const READ_BY_DBT = [".csv", ".sql", ".py", ".yml", ".yaml", ".md", ".ts"];
const MODULES_FILE = ".gitmodules";

/**
 * What a checkout has left out, and dbt would not miss: it would load a Git LFS pointer as a seed's rows, and take an
 * empty submodule for a folder with no models.
 */
export function findUnfetched(project: Project): Diagnostic[] {
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths, packagesDir } = project;
  const folders = [...new Set([modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths].flat())];
  const pointers = [
    ...pointersIn(project.dir, folders),
    ...installedPackageDirs(project).flatMap((dir) => pointersIn(dir, seedFoldersOf(dir, project))),
  ];
  const isIgnored = readDbtIgnore(project.dir);
  const modulesFile = findUpwards(project.dir, MODULES_FILE);
  const empty = (modulesFile === undefined ? [] : emptySubmodules(dirname(modulesFile))).filter(
    (dir) =>
      [...folders, packagesDir].some((folder) => holds(folder, dir) || holds(dir, folder)) &&
      !(holds(project.dir, dir) && isIgnored(join(dir, "model.sql"))),
  );
  return [
    ...pointers.map(describePointer),
    ...empty.map((dir) =>
      error(
        `The submodule ${relative(project.dir, dir)} is empty, so dbt would leave out what it holds.`,
        "Run git submodule update --init --recursive. In a workflow, give actions/checkout submodules: recursive.",
        { file: modulesFile as string },
      ),
    ),
  ];
}

export function isPointer(file: string): boolean {
  return String(readStart(file, POINTER.length)) === POINTER;
}

export function describePointer(file: string): Diagnostic {
  return error(
    "This is a Git LFS pointer, and dbt would read it in place of the file.",
    "Run git lfs pull. In a workflow, give actions/checkout lfs: true. If nothing reads it, name it in .dbtignore.",
    { file },
  );
}

function pointersIn(dir: string, folders: readonly string[]): string[] {
  return folders
    .flatMap(createFolderLister(dir))
    .filter(({ file, extension }) => READ_BY_DBT.includes(extension) && isPointer(file))
    .map(({ file }) => file);
}

function seedFoldersOf(dir: string, { env, vars }: Project): string[] {
  const folders = attempt(() => readFolders(readYaml(join(dir, PROJECT_FILE)), "seed-paths", { env, vars }));
  return isDiagnostic(folders) ? [join(dir, "seeds")] : folders;
}

/** Git makes an empty folder for each submodule that it has not fetched. */
function emptySubmodules(root: string): string[] {
  const file = join(root, MODULES_FILE);
  if (!isFile(file)) return [];
  return [...readText(file).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)].flatMap(([, path = ""]) => {
    const dir = resolve(root, path);
    if (dir === root || !holds(root, dir) || !existsSync(dir) || isFile(dir)) return [];
    return readdirSync(dir).every((name) => name === ".git") ? dir : emptySubmodules(dir);
  });
}

function holds(outer: string, inner: string): boolean {
  return (inner + sep).startsWith(outer + sep);
}
