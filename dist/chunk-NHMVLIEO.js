import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  clearRecords,
  destinationOf,
  recordsOf
} from "./chunk-P7TP6W4B.js";
import {
  readDocument,
  updateDocument
} from "./chunk-7EJPSSTS.js";
import {
  adapterOf
} from "./chunk-AMQY6J3I.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";

// src/staleness/run/other-commands.ts
import { randomUUID } from "node:crypto";
function destinationIn({ project, settings }) {
  return destinationOf(project.name, requireTarget(project), adapterOf(project), settings.targetSchema);
}
async function whileClearingRecords(workspace, args, run) {
  const command = dbtCommandOf(args) ?? "";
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
  await whereRecorded(({ writing, nodes, ...rest }) => ({
    ...rest,
    lastWriter: writer,
    writing: writing.filter((other) => other !== writer),
    nodes: clearRecords(nodes, wrote)
  }));
  return result;
}

export {
  destinationIn,
  whileClearingRecords
};
