import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isMappingOf,
  isTime
} from "./chunk-7EJPSSTS.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  isMapping
} from "./chunk-TOEMONUQ.js";

// src/state/records.ts
var UNSEEN_KINDS = [
  "chance",
  "clock",
  "variable",
  "python",
  "microbatch",
  "sql",
  "statement",
  "writes",
  "table",
  "unobserved"
];
var PLACE_FIELDS = [
  ["host", "server", "account", "account_name", "path"],
  ["port"],
  ["database", "dbname", "catalog", "project"]
];
function destinationOf(project, target, adapter, targetSchema) {
  const first = (names) => (
    // A path may carry a token among its parameters.
    String(names.map((name) => target.fields[name]).find(Boolean) ?? "").replace(/\?.*/s, "")
  );
  const place = [project, target.type, ...PLACE_FIELDS.map(first), targetSchema ?? first(adapter.schemaFields)];
  const hash = shortHash(JSON.stringify(place), 16);
  return `${project.replace(/\W/g, "_")}-${hash}`;
}
function recordsOf(destination) {
  return {
    name: `nodes/${destination}.json`,
    format: 2,
    empty: { lastWriter: "", writing: [], nodes: {} },
    ifLost: "Everything selected counts as stale.",
    migrate: (content, format) => format === 1 ? fromFormat1(content) : content,
    isValid: ({ lastWriter, writing, nodes, checksums = {}, quiet = {} }) => isText(lastWriter) && isTexts(writing) && isMappingOf(nodes, isRecord) && isMappingOf(checksums, isMapping) && isMappingOf(quiet, isQuietTick)
  };
}
function cleared(record) {
  return { ...record, output: void 0, inputs: void 0 };
}
function clearRecords(nodes, which) {
  return Object.fromEntries(
    Object.entries(nodes).map(([id, record]) => [id, which(id, record) ? cleared(record) : record])
  );
}
function fromFormat1(content) {
  if (!isMappingOf(content.nodes, isMapping)) return content;
  const nodes = Object.entries(content.nodes).map(([id, { builtAt, seconds, history }]) => [
    id,
    { code: "", setup: "", builtAt, seconds, history }
  ]);
  return { ...content, nodes: Object.fromEntries(nodes) };
}
function isRecord(value) {
  if (!isMapping(value)) return false;
  const { code, setup, builtAt, seconds, unseen, stamps = [], shape, output, inputs = {} } = value;
  return isTexts([code, setup]) && isTime(builtAt) && typeof seconds === "number" && isTexts(stamps) && (shape === void 0 || isMapping(shape) && isMappingOf(shape.columns, isText)) && (unseen === void 0 || isMapping(unseen) && UNSEEN_KINDS.some((kind) => kind === unseen.kind)) && (output === void 0 || isMapping(output) && isTexts([output.build, output.relation, output.rows])) && isMappingOf(inputs, (input) => isMapping(input) && isTexts(input.columns ?? []));
}
function isQuietTick(value) {
  if (!isMapping(value)) return false;
  const { variables, selected, parents, questions, loads } = value;
  return [variables, selected, parents].every(isTexts) && [questions, loads].every((list) => Array.isArray(list) && list.every(isMapping));
}
function isTexts(value) {
  return Array.isArray(value) && value.every(isText);
}
function isText(value) {
  return typeof value === "string";
}

export {
  destinationOf,
  recordsOf,
  cleared,
  clearRecords
};
