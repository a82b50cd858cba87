import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listSelection,
  splitSelection
} from "./chunk-THQX5CNM.js";
import {
  hideInMessage
} from "./chunk-MEVGI5IL.js";
import {
  checkDestinations,
  checkRetry
} from "./chunk-VXTS32VX.js";
import {
  describeCrash,
  describeFailure
} from "./chunk-UQFUAVAF.js";
import {
  linesIn
} from "./chunk-KZBE5I3D.js";
import {
  entryOf,
  labelOf,
  placeOf,
  readArtifact,
  readManifest
} from "./chunk-5DNTYZAD.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf,
  takeFlag
} from "./chunk-YG6EAOKM.js";
import {
  flagVariable
} from "./chunk-F3Z3OFYY.js";
import {
  collecting
} from "./chunk-QQFWYXSH.js";
import {
  isMapping,
  readYamlIfPresent,
  valueAt
} from "./chunk-TTE6TXZZ.js";
import {
  plural
} from "./chunk-VE7AZKXN.js";
import {
  error,
  failOnErrors,
  hasErrors,
  warning
} from "./chunk-V2LZSF2H.js";

// src/dbt/build.ts
import { statSync as statSync2 } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/dbt/source-results.ts
import { statSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
var UNREAD = /^ *\w+ Error in source (\S+) \((.+)\)\r?\n((?: {2}.+\n?)+)/gm;
function watchSourceResults(project, targetPath) {
  const file = join(targetPath, "sources.json");
  const writtenAt = () => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  return ({ stdout }) => {
    if (writtenAt() === before) return [];
    const output = stripVTControlCharacters(stdout).replace(/^\d\d:\d\d:\d\d {2}/gm, "");
    const unread = new Map(
      [...output.matchAll(UNREAD)].map(([, name, path = "", message = ""]) => {
        const cause = `The freshness of source ${name} cannot be read: ${message.trim()}`;
        return [cause, error(cause, void 0, { file: join(project.dir, path) })];
      })
    );
    return [...lateSources(project, targetPath, file), ...unread.values()];
  };
}
function lateSources(project, targetPath, file) {
  const { results } = readArtifact(file);
  const { sources } = readManifest(targetPath);
  const lines = linesIn(project);
  return results.flatMap((result) => {
    const source = sources[result.unique_id];
    if (source === void 0 || !["warn", "error"].includes(result.status)) return [];
    const [name, place] = [`Source ${labelOf(source)}`, lines.ofEntry(source)];
    const { count, period } = result.criteria[`${result.status}_after`] ?? {};
    const age = result.max_loaded_at.startsWith("0001") ? "is empty" : `was last loaded ${ago(result.max_loaded_at_time_ago_in_s)} ago`;
    const cause = `${name} ${age}, which is past its ${result.status}_after of ${plural(count ?? 0, period ?? "day")}.`;
    return (result.status === "error" ? error : warning)(cause, "Check what loads it.", place);
  });
}
function ago(seconds) {
  if (seconds < 2 * 3600) return plural(Math.floor(seconds / 60), "minute");
  return seconds < 2 * 86400 ? plural(Math.floor(seconds / 3600), "hour") : plural(Math.floor(seconds / 86400), "day");
}

// src/dbt/build.ts
var STATUSES = {
  success: "success",
  pass: "success",
  "no-op": "success",
  reused: "success",
  warn: "warning",
  skipped: "skipped"
};
async function runBuild(dbt, args, options = {}) {
  const { project } = dbt;
  const named = options.targetPath ?? takeFlag(args, ["--target-path"], "one").values.at(-1);
  const targetPath = named === void 0 ? project.targetPath : resolve(project.dir, named);
  const resultsFile = join2(targetPath, "run_results.json");
  const writtenAt = () => statSync2(resultsFile, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  const sourceFaults = watchSourceResults(project, targetPath);
  const started = performance.now();
  const result = await dbt.run(args, { output: "live", ...options });
  const seconds = (performance.now() - started) / 1e3;
  const diagnostics = [];
  const read = () => readNodeResults(dbt, targetPath, resultsFile);
  const nodes = writtenAt() === before ? [] : collecting(diagnostics, read) ?? [];
  const ofSources = sourceFaults(result);
  diagnostics.push(...nodes.flatMap(diagnose), ...ofSources);
  const isExplained = hasErrors(ofSources) || nodes.some((node) => node.status === "failed");
  if (describeCrash(result) || result.exitCode !== 0 && !isExplained) {
    diagnostics.unshift(describeFailure(result, project));
  }
  const manifestIn = nodes.length > 0 ? targetPath : void 0;
  return { exitCode: result.exitCode, seconds, nodes, manifestIn, diagnostics };
}
function readNodeResults({ project, hideValues }, targetPath, resultsFile) {
  const { results } = readArtifact(resultsFile);
  const manifest = readManifest(targetPath);
  const lines = linesIn(project);
  return results.map(({ unique_id: id, status: word, execution_time, message, failures, compiled_code }) => {
    const entry = entryOf(manifest, id);
    const status = STATUSES[word] ?? "failed";
    const isReported = status === "failed" || status === "warning";
    const isError = status === "failed" && word !== "fail";
    return {
      id,
      name: entry ? labelOf(entry) : id,
      resourceType: entry?.resource_type ?? id.slice(0, id.indexOf(".")),
      status,
      seconds: execution_time,
      message: message && hideValues && isError ? hideInMessage(message, hideValues) : message ?? "",
      sql: status === "failed" && !hideValues && compiled_code || void 0,
      failures: failures ?? void 0,
      place: entry && (isReported ? lines.ofEntry(entry) : placeOf(entry, project))
    };
  });
}
function diagnose({ name, status, message, place }) {
  if (status === "failed") return [error(`${name} failed: ${message.trim()}`, void 0, place)];
  return status === "warning" ? [warning(`${name} warned: ${message.trim()}`, void 0, place)] : [];
}

// src/dbt/state-folder.ts
import { existsSync, realpathSync } from "node:fs";
import { join as join3, resolve as resolve2 } from "node:path";
var SELECTING = ["-s", "--select", "-m", "--model", "--models", "--exclude"];
var STATE_METHOD = /(^|[\s,+@"])state:|"method":"state"|"state":/;
var NEVER_SELECTING = ["clean", "debug", "deps", "parse", "retry"];
function needsState(project, command, args) {
  if (NEVER_SELECTING.includes(command) || settingOf(project, args, "state") !== void 0) return false;
  const isOn = /^(1|t|true|y|yes|on)$/i.test(flagVariable(project.env, "DEFER") ?? "");
  const lastFlag = args.findLast((arg) => arg === "--defer" || arg === "--no-defer");
  const defers = command === "clone" || (lastFlag === void 0 ? isOn : lastFlag === "--defer");
  return defers && settingOf(project, args, "defer-state") === void 0 || selectsByState(project, args);
}
function checkStateFolder(project, args) {
  const state = settingOf(project, args, "state");
  if (state === void 0 || args.includes("--no-write-json")) return [];
  const [from, to] = [state, settingOf(project, args, "target-path") ?? project.targetPath].map((path) => {
    const folder = resolve2(project.dir, path);
    return existsSync(folder) ? realpathSync(folder) : folder;
  });
  if (from !== to || !selectsByState(project, args)) return [];
  return [
    error(
      `The state folder, ${state}, is where this run writes its own manifest, so state: would find no change.`,
      "Copy the earlier manifest.json to another folder, and give that to --state."
    )
  ];
}
function settingOf({ env }, args, flag) {
  return takeFlag(args, [`--${flag}`], "one").values.at(-1) ?? flagVariable(env, flag.replace("-", "_").toUpperCase());
}
function selectsByState(project, args) {
  const terms = takeFlag(args, SELECTING, "many").values.join(" ");
  return STATE_METHOD.test(terms || selectorText(project, takeFlag(args, ["--selector"], "one").values.at(-1)));
}
function selectorText({ dir }, name) {
  const listed = valueAt(readYamlIfPresent(join3(dir, "selectors.yml"))?.data, ["selectors"]);
  const selectors = [listed].flat().filter(isMapping);
  const used = new Set(selectors.filter((one) => name === void 0 ? one.default === true : one.name === name));
  return [...used].flatMap(function texts(selector) {
    used.add(selector);
    const text = JSON.stringify(selector.definition ?? "");
    const named = selectors.filter((other) => !used.has(other) && text.includes(`"value":"${other.name}"`));
    return [text, ...named.flatMap(texts)];
  }).join(" ");
}

// src/workspace/preflight.ts
var ONLY_TYPE = { run: "model", seed: "seed", snapshot: "snapshot", test: "test" };
async function preflight(dbt, args, listed) {
  const { adapter, project, targetSchema } = dbt;
  const command = dbtCommandOf(args) ?? "";
  let listing = listed;
  async function selected() {
    listing ??= await listSelection(dbt, splitSelection(args).selection);
    const { manifest, ids, targetPath } = listing;
    const onlyType = ONLY_TYPE[command];
    const nodes = ids.flatMap((id) => manifest.nodes[id] ?? []).filter((node) => onlyType === void 0 || node.resource_type === onlyType);
    return { manifest, nodes, targetPath };
  }
  failOnErrors(checkStateFolder(project, args));
  failOnErrors(await adapter.preflight?.(dbt, args, selected) ?? []);
  if (command === "retry") failOnErrors(checkRetry(project, args, targetSchema));
  if (targetSchema === void 0 || !(WRITING_COMMANDS.has(command) || command === "test")) return;
  failOnErrors(checkDestinations((await selected()).nodes, project, adapter, targetSchema));
}

export {
  runBuild,
  needsState,
  preflight
};
