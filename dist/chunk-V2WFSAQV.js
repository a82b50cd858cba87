import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  createFolderLister,
  installedPackageDirs,
  readDbtIgnore
} from "./chunk-T5ZHQC75.js";
import {
  PROJECT_FILE,
  readFolders
} from "./chunk-NKK2XNBV.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  findUpwards,
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  readStart,
  readText,
  readYaml
} from "./chunk-TTE6TXZZ.js";
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/project/unfetched.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
var POINTER = "version https://git-lfs.github.com/spec/";
var READ_BY_DBT = [".csv", ".sql", ".py", ".yml", ".yaml", ".md", ".ts"];
var MODULES_FILE = ".gitmodules";
function findUnfetched(project) {
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths, packagesDir } = project;
  const folders = [...new Set([modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths].flat())];
  const pointers = [
    ...pointersIn(project.dir, folders),
    ...installedPackageDirs(project).flatMap((dir) => pointersIn(dir, seedFoldersOf(dir, project)))
  ];
  const isIgnored = readDbtIgnore(project.dir);
  const modulesFile = findUpwards(project.dir, MODULES_FILE);
  const empty = (modulesFile === void 0 ? [] : emptySubmodules(dirname(modulesFile))).filter(
    (dir) => [...folders, packagesDir].some((folder) => holds(folder, dir) || holds(dir, folder)) && !(holds(project.dir, dir) && isIgnored(join(dir, "model.sql")))
  );
  return [
    ...pointers.map(describePointer),
    ...empty.map(
      (dir) => error(
        `The submodule ${relative(project.dir, dir)} is empty, so dbt would leave out what it holds.`,
        "Run git submodule update --init --recursive. In a workflow, give actions/checkout submodules: recursive.",
        { file: modulesFile }
      )
    )
  ];
}
function isPointer(file) {
  return String(readStart(file, POINTER.length)) === POINTER;
}
function describePointer(file) {
  return error(
    "This is a Git LFS pointer, and dbt would read it in place of the file.",
    "Run git lfs pull. In a workflow, give actions/checkout lfs: true. If nothing reads it, name it in .dbtignore.",
    { file }
  );
}
function pointersIn(dir, folders) {
  return folders.flatMap(createFolderLister(dir)).filter(({ file, extension }) => READ_BY_DBT.includes(extension) && isPointer(file)).map(({ file }) => file);
}
function seedFoldersOf(dir, { env, vars }) {
  const folders = attempt(() => readFolders(readYaml(join(dir, PROJECT_FILE)), "seed-paths", { env, vars }));
  return isDiagnostic(folders) ? [join(dir, "seeds")] : folders;
}
function emptySubmodules(root) {
  const file = join(root, MODULES_FILE);
  if (!isFile(file)) return [];
  return [...readText(file).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)].flatMap(([, path = ""]) => {
    const dir = resolve(root, path);
    if (dir === root || !holds(root, dir) || !existsSync(dir) || isFile(dir)) return [];
    return readdirSync(dir).every((name) => name === ".git") ? dir : emptySubmodules(dir);
  });
}
function holds(outer, inner) {
  return (inner + sep).startsWith(outer + sep);
}

export {
  findUnfetched,
  isPointer,
  describePointer
};
