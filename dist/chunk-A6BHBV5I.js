import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listSelection,
  splitSelection
} from "./chunk-3MAYQTXW.js";
import {
  checkDestinations,
  checkRetry
} from "./chunk-H7XJM26H.js";
import {
  describeFailure
} from "./chunk-DHLYSMB2.js";
import {
  linesIn
} from "./chunk-FZO7YXJM.js";
import {
  entryOf,
  labelOf,
  placeOf,
  readArtifact,
  readManifest
} from "./chunk-KZ3V3SGZ.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf,
  takeFlag
} from "./chunk-DAI7QX6V.js";
import {
  collecting
} from "./chunk-VWLFEIFB.js";
import {
  error,
  failOnErrors,
  warning
} from "./chunk-V2LZSF2H.js";

// src/dbt/build.ts
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
var STATUSES = {
  success: "success",
  pass: "success",
  "no-op": "success",
  reused: "success",
  warn: "warning",
  skipped: "skipped"
};
async function runBuild(dbt, words, options = {}) {
  const { project } = dbt;
  const named = options.targetPath ?? takeFlag(words, ["--target-path"], "one").values.at(-1);
  const targetPath = named === void 0 ? project.targetPath : resolve(project.dir, named);
  const resultsFile = join(targetPath, "run_results.json");
  const writtenAt = () => statSync(resultsFile, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  const started = performance.now();
  const result = await dbt.run(words, { output: "live", ...options });
  const seconds = (performance.now() - started) / 1e3;
  const diagnostics = [];
  const read = () => readNodeResults(project, targetPath, resultsFile);
  const nodes = writtenAt() === before ? [] : collecting(diagnostics, read) ?? [];
  diagnostics.push(...nodes.flatMap(diagnose));
  if (result.exitCode !== 0 && !nodes.some((node) => node.status === "failed")) {
    diagnostics.unshift(describeFailure(result, project));
  }
  return { exitCode: result.exitCode, seconds, nodes, diagnostics };
}
function readNodeResults(project, targetPath, resultsFile) {
  const { results } = readArtifact(resultsFile);
  const manifest = readManifest(targetPath);
  const lines = linesIn(project);
  return results.map(({ unique_id: id, status: word, execution_time, message, failures }) => {
    const entry = entryOf(manifest, id);
    const status = STATUSES[word] ?? "failed";
    const isReported = status === "failed" || status === "warning";
    return {
      id,
      name: entry ? labelOf(entry) : id,
      resourceType: entry?.resource_type ?? id.slice(0, id.indexOf(".")),
      status,
      seconds: execution_time,
      message: message ?? "",
      failures: failures ?? void 0,
      place: entry && (isReported ? lines.ofEntry(entry) : placeOf(entry, project))
    };
  });
}
function diagnose({ name, status, message, place }) {
  if (status === "failed") return [error(`${name} failed: ${message.trim()}`, void 0, place)];
  return status === "warning" ? [warning(`${name} warned: ${message.trim()}`, void 0, place)] : [];
}

// src/commands/preflight.ts
var ONLY_TYPE = { run: "model", seed: "seed", snapshot: "snapshot", test: "test" };
async function preflight(dbt, words, listed) {
  const { adapter, project, targetSchema } = dbt;
  const command = dbtCommandOf(words) ?? "";
  let listing = listed;
  async function selected() {
    listing ??= await listSelection(dbt, splitSelection(words).selection);
    const { manifest, ids, targetPath } = listing;
    const onlyType = ONLY_TYPE[command];
    const nodes = ids.flatMap((id) => manifest.nodes[id] ?? []).filter((node) => onlyType === void 0 || node.resource_type === onlyType);
    return { manifest, nodes, targetPath };
  }
  failOnErrors(await adapter.preflight?.(dbt, words, selected) ?? []);
  if (command === "retry") failOnErrors(checkRetry(project, words, targetSchema));
  if (targetSchema === void 0 || !(WRITING_COMMANDS.has(command) || command === "test")) return;
  failOnErrors(checkDestinations((await selected()).nodes, project, adapter, targetSchema));
}

export {
  runBuild,
  preflight
};
