import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isMappingOf,
  isTime,
  readDocument,
  updateDocument
} from "./chunk-VNHNAO7G.js";
import {
  adapterOf
} from "./chunk-H7XJM26H.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf
} from "./chunk-DAI7QX6V.js";
import {
  requireTarget
} from "./chunk-3YWY67LJ.js";
import {
  isMapping
} from "./chunk-UIK7B5DA.js";

// src/commands/stale-build/void-records.ts
import { randomUUID } from "node:crypto";

// src/state/records.ts
var UNSEEN_KINDS = ["chance", "clock", "query", "python", "table", "variable", "uncompiled"];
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
    format: 1,
    empty: { lastWriter: "", writing: [], nodes: {} },
    ifLost: "Everything selected counts as stale.",
    isValid: ({ lastWriter, writing, nodes }) => isText(lastWriter) && Array.isArray(writing) && writing.every(isText) && isMappingOf(nodes, isRecord)
  };
}
function voidRecords(nodes, which) {
  return Object.fromEntries(
    Object.entries(nodes).map(([id, record]) => [
      id,
      which(id, record) ? { ...record, output: void 0, inputs: void 0 } : record
    ])
  );
}
function isRecord(value) {
  if (!isMapping(value)) return false;
  const { code, builtAt, seconds, unseen, output, inputs } = value;
  return isText(code) && isText(builtAt) && isTime(builtAt) && typeof seconds === "number" && (unseen === void 0 || isMapping(unseen) && UNSEEN_KINDS.some((kind) => kind === unseen.kind)) && (output === void 0 || isMapping(output) && isText(output.build) && isText(output.relation)) && (inputs === void 0 || isMappingOf(inputs, isText));
}
function isText(value) {
  return typeof value === "string";
}

// src/commands/stale-build/void-records.ts
function destinationIn({ project, settings }) {
  return destinationOf(project.name, requireTarget(project), adapterOf(project), settings.targetSchema);
}
async function whileVoidingRecords(workspace, words, run) {
  const command = dbtCommandOf(words) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "run-operation") return run();
  const store = await workspace.state();
  const kind = recordsOf(destinationIn(workspace));
  const writer = randomUUID();
  async function whereRecorded(change) {
    if ((await readDocument(store, kind)).content !== kind.empty) await updateDocument(store, kind, change);
  }
  await whereRecorded((records) => ({ ...records, lastWriter: writer, writing: [...records.writing, writer] }));
  const result = await run();
  const ran = new Set(result.nodes.map(({ id }) => id));
  const wrote = (id, { output }) => command === "run-operation" || ran.size === 0 ? !output?.exact : ran.has(id);
  await whereRecorded(({ writing, nodes }) => ({
    lastWriter: writer,
    writing: writing.filter((other) => other !== writer),
    nodes: voidRecords(nodes, wrote)
  }));
  return result;
}

export {
  recordsOf,
  voidRecords,
  destinationIn,
  whileVoidingRecords
};
