import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  readHeader,
  sourceNameOf
} from "./chunk-MVZEQTEO.js";
import {
  createFolderLister
} from "./chunk-T5ZHQC75.js";

// src/project/project-files.ts
import { lstatSync } from "node:fs";
var RESERVED_TEST_FOLDERS = ["generic", "fixtures"];
function listProjectFiles(project) {
  const list = createFolderLister(project.dir);
  const models = project.modelPaths.flatMap((folder) => list(folder));
  const tests = project.testPaths.flatMap((folder) => list(folder)).filter(({ folders }) => !RESERVED_TEST_FOLDERS.includes(folders[0] ?? ""));
  const typeScript = [...findTypeScript(models, "model"), ...findTypeScript(tests, "test")];
  const claimed = new Set(typeScript.map(({ sqlFile }) => sqlFile));
  const otherSql = [...models, ...tests].filter(({ file, extension }) => extension === ".sql" && !claimed.has(file)).map(({ file }) => file);
  return { typeScript, otherSql, list };
}
function findUnclaimedSql(files) {
  return files.otherSql.flatMap((file) => {
    const sourceName = readHeader(file)?.sourceName;
    if (sourceName === void 0) return [];
    const beside = file.replace(/sql$/i, "ts");
    if (sourceName !== sourceNameOf(beside)) return [{ file, sourceName, source: "another" }];
    const isRenamed = files.typeScript.some((model) => model.file.toLowerCase() === beside.toLowerCase());
    const isThere = !isRenamed && lstatSync(beside, { throwIfNoEntry: false }) !== void 0;
    return [{ file, sourceName, source: isThere ? "ignored" : "gone" }];
  });
}
function findOrphanedSql(files) {
  return findUnclaimedSql(files).flatMap(({ file, source }) => source === "gone" ? file : []);
}
function findTypeScript(files, kind) {
  const isPrivate = (name) => name.startsWith("_");
  return files.filter(({ file, stem }) => file.endsWith(".ts") && !stem.endsWith(".d") && !isPrivate(stem)).filter(({ folders }) => !folders.some(isPrivate)).map(({ file, stem }) => ({ kind, name: stem, file, sqlFile: `${file.slice(0, -".ts".length)}.sql` }));
}

export {
  listProjectFiles,
  findUnclaimedSql,
  findOrphanedSql
};
