import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  createFolderLister,
  installedPackageDirs
} from "./chunk-T5ZHQC75.js";
import {
  PROJECT_FILE
} from "./chunk-NKK2XNBV.js";
import {
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  readStart
} from "./chunk-TTE6TXZZ.js";

// src/dbt/quoted-values/project-names.ts
import { join, relative } from "node:path";
var CODE = [".sql", ".yml", ".yaml", ".py", ".ts"];
var MOST_BYTES = 2 ** 20;
var NAMING_FIELDS = ["type", "schema", "dataset", "database", "dbname", "catalog", "project"];
function namesInProject(project) {
  const list = createFolderLister(project.dir);
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths, target } = project;
  const folders = [modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths].flat();
  const packageModels = installedPackageDirs(project).map((dir) => join(dir, "models"));
  const names = /* @__PURE__ */ new Set();
  function add(text) {
    for (const name of wordsIn(text)) names.add(name);
  }
  const start = (file) => readStart(file, MOST_BYTES).toString();
  add(`${PROJECT_FILE} ${start(join(project.dir, PROJECT_FILE))}`);
  if (!isDiagnostic(target)) add([target.name, ...NAMING_FIELDS.map((field) => target.fields[field] ?? "")].join(" "));
  for (const { file, extension } of [...folders, ...packageModels].flatMap(list)) {
    add(relative(project.dir, file));
    if (CODE.includes(extension)) add(start(file));
    if (extension === ".csv") add(start(file).replace(/\n.*/s, ""));
  }
  return names;
}
function wordsIn(text) {
  return text.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}

export {
  namesInProject,
  wordsIn
};
