import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  describePointer,
  isPointer
} from "./chunk-V2WFSAQV.js";
import {
  askGit
} from "./chunk-MICNNB2E.js";
import {
  namesInProject,
  wordsIn
} from "./chunk-2JKXJ6OX.js";
import {
  readDbtIgnore
} from "./chunk-T5ZHQC75.js";
import "./chunk-KS7E6U5D.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import "./chunk-NKK2XNBV.js";
import "./chunk-QQFWYXSH.js";
import {
  isFile
} from "./chunk-GDNGTRW2.js";
import "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/warehouses/duckdb/unfetched-data.ts
import { basename, dirname, join, parse } from "node:path";
var READ_AS_TEXT = /^(|\.(csv|tsv|psv|txt|tab|tbl|dat|data|log))$/i;
async function findUnfetchedData({ project }, args) {
  const command = dbtCommandOf(args) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "test") return [];
  const { dir, env } = project;
  const listed = await askGit({ root: dir, env }, ["ls-files", "-z", "--", ":(top,attr:filter=lfs)"]).catch(() => "");
  const isIgnored = readDbtIgnore(dir);
  const pointers = (listed ?? "").split("\0").map((path) => join(dir, path)).filter((file) => READ_AS_TEXT.test(parse(file).ext) && isFile(file) && isPointer(file) && !isIgnored(file));
  if (pointers.length === 0) return [];
  const names = namesInProject(project);
  const isNamed = (name) => wordsIn(name).every((word) => names.has(word));
  return pointers.filter((file) => dirname(file) === dir || isNamed(parse(file).name) || isNamed(basename(dirname(file)))).map(describePointer);
}
export {
  findUnfetchedData
};
