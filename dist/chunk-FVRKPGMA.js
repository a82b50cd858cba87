import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  precompile
} from "./chunk-7KKULDZ2.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  makeScratchDir
} from "./chunk-DBKUMNQB.js";
import {
  loadProject
} from "./chunk-4SY4ZA23.js";
import {
  fail,
  failOnErrors
} from "./chunk-V2LZSF2H.js";

// src/workspace/preview.ts
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
var NOT_LINKED = [WORK_DIR, ".gitignore"];
async function previewProject(project, planned, dialect) {
  const { written, removed, models } = planned;
  if (written.length + removed.length === 0) return project;
  const files = [...removed, ...models.map(({ sqlFile }) => sqlFile)];
  const generatedIn = new Set(files.map((file) => relative(project.dir, file).split(sep)[0]));
  if (generatedIn.has("..")) {
    fail("The generated SQL is out of date, and this call does not write it.", "Run dbt-ts precompile first.");
  }
  const dir = makeScratchDir("preview");
  for (const name of readdirSync(project.dir).filter((entry) => !NOT_LINKED.includes(entry))) {
    if (generatedIn.has(name)) cpSync(join(project.dir, name), join(dir, name), { recursive: true, dereference: true });
    else symlinkSync(join(project.dir, name), join(dir, name));
  }
  const copy = { ...loadProject({ ...project.options, projectDir: dir }), target: project.target };
  failOnErrors((await precompile(copy, { dialect })).diagnostics);
  return copy;
}

export {
  previewProject
};
