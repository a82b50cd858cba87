import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  fileShape,
  operationShape,
  pipelineShape,
  scheduleShape,
  toMs
} from "./chunk-6OYRVHUC.js";
import {
  expandCron,
  findCronFault,
  offsetAt
} from "./chunk-KQ7TADWZ.js";
import {
  targetNames
} from "./chunk-THE3ERVZ.js";
import {
  hasMisnamedSchedules,
  schedulesPath
} from "./chunk-3GCQG5VZ.js";
import {
  varsAt
} from "./chunk-PXTDEUF3.js";
import {
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  mappingAt,
  readYaml,
  readYamlIfPresent,
  valueAt
} from "./chunk-TTE6TXZZ.js";
import {
  nearestName,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  error,
  fail,
  failOnErrors
} from "./chunk-V2LZSF2H.js";

// src/schedules/read-file.ts
import { existsSync } from "node:fs";

// src/schedules/check-file.ts
import { join } from "node:path";
var LONGEST_TIMEOUT = "7d";
function checkFile(yaml, data, project, checksTargets) {
  const faultAt = ([list, index], error2) => ({
    error: error2,
    schedule: list === "schedules" && typeof index === "number" ? index : void 0
  });
  const targetFaults = checksTargets ? targetChecker(project) : () => [];
  let selectors;
  const knownSelectors = () => {
    selectors ??= selectorNames(project);
    return selectors;
  };
  const checks = {
    schedules: (entry) => [...scheduleFaults(entry, knownSelectors), ...targetFaults(entry)],
    pipelines: (entry) => [...pipelineFaults(entry), ...targetFaults(entry)]
  };
  return [
    ...(fileShape.safeParse(data).error?.issues ?? []).flatMap(
      (issue) => describeIssue(issue, yaml).map((error2) => faultAt(issue.path, error2))
    ),
    ...["schedules", "pipelines"].flatMap(
      (list) => checkEntries(yaml, data, list, checks[list]).flatMap(
        (errors, index) => errors.map((error2) => faultAt([list, index], error2))
      )
    )
  ].sort((a, b) => (a.error.place?.line ?? 0) - (b.error.place?.line ?? 0));
}
function describeIssue(issue, yaml) {
  const path = issue.path;
  if (issue.code === "unrecognized_keys") {
    const entryShape = path[0] === "schedules" ? scheduleShape : pipelineShape;
    const shape = path.length === 0 ? fileShape : path.length === 2 ? entryShape : operationShape;
    return issue.keys.map(
      (key2) => error(`"${key2}" is not a known key.`, suggestName(key2, Object.keys(shape.shape)), yaml.placeOf([...path, key2]))
    );
  }
  const key = path.at(-1);
  const subject = key === void 0 ? "The file" : typeof key === "number" ? "This entry" : key;
  const value = valueAt(yaml.data, path);
  const found = value === void 0 ? "has no value" : `is ${typeof value === "object" ? "of the wrong kind" : JSON.stringify(value)}`;
  const isQuoted = typeof value === "string" && /^(\d+|true|false)$/.test(value) && issue.code === "invalid_type";
  const fix = `It must be ${issue.message}${isQuoted ? ", without quotes" : ""}.`;
  return [error(`${subject} ${found}.`, fix, yaml.placeOf(path))];
}
function checkEntries(yaml, data, list, faultsOf) {
  const entries = valueAt(data, [list]);
  if (!Array.isArray(entries)) return [];
  const firstWith = /* @__PURE__ */ new Map();
  return entries.map((entry, index) => {
    const faults = faultsOf(mappingAt(entry, []));
    const name = valueAt(entry, ["name"]);
    const first = firstWith.get(name);
    if (first === void 0) firstWith.set(name, index);
    else if (name !== void 0) {
      const cause = `The name "${name}" is taken on line ${yaml.placeOf([list, first]).line}.`;
      faults.push(["name", cause, "Give each its own name."]);
    }
    return faults.map(([key, cause, fix]) => error(cause, fix, yaml.placeOf([list, index, key])));
  });
}
function* scheduleFaults(schedule, knownSelectors) {
  const { cron, timezone, selector, select, exclude } = schedule;
  const cronFault = typeof cron === "string" ? findCronFault(expandCron(cron)) : void 0;
  if (cronFault !== void 0) {
    const fix = 'Write minute, hour, day of the month, month and weekday, such as "7 * * * *".';
    yield ["cron", `"${cron}" is not a cron: ${cronFault}.`, fix];
  }
  if (typeof timezone === "string" && !isTimeZone(timezone)) {
    const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")];
    const meant = nearestName(timezone, zones) ?? zones.find((zone) => zone.endsWith(`/${timezone}`));
    const fix = meant === void 0 ? "Use an IANA name, such as Europe/Berlin." : `Did you mean "${meant}"?`;
    yield ["timezone", `"${timezone}" is not a time zone.`, fix];
  }
  if (selector !== void 0 && (select ?? exclude) !== void 0) {
    const key = select === void 0 ? "exclude" : "select";
    yield [key, `dbt would ignore ${key} beside a selector.`, "Keep either selector, or select and exclude."];
  }
  if (typeof selector === "string") {
    const selectors = knownSelectors();
    if (!selectors.some((name) => name === selector || name.includes("{{"))) {
      yield ["selector", `selectors.yml has no selector "${selector}".`, suggestName(selector, selectors)];
    }
  }
}
function targetChecker({ target: current }) {
  if (isDiagnostic(current)) return () => [];
  const known = targetNames(current);
  const lacks = (key, name) => [
    key,
    `The profile "${current.profileName}" has no target "${name}".`,
    suggestName(name, known)
  ];
  return function* (entry) {
    const targets = [entry.targets ?? []].flat().map(String);
    const runsHere = targets.length === 0 || targets.includes(current.name);
    if (typeof entry.target === "string" && runsHere && !known.includes(entry.target))
      yield lacks("target", entry.target);
    const lists = { targets, target_schema: Object.keys(mappingAt(entry, ["target_schema"])) };
    for (const [key, names] of Object.entries(lists)) {
      const unlisted = known.filter((name) => !names.includes(name));
      const isSlip = (name) => name.length > 2 && !known.includes(name) && nearestName(name, unlisted) !== void 0;
      if (known.length > 1) yield* names.filter(isSlip).map((name) => lacks(key, name));
    }
  };
}
function* pipelineFaults({ run, workflow, inputs, timeout }) {
  if (run === void 0 === (workflow === void 0)) {
    yield ["run", "A pipeline needs either run or workflow.", "Give it exactly one of them."];
  } else if (run !== void 0 && inputs !== void 0) {
    yield ["inputs", "Only a workflow takes inputs.", "Put them in the command."];
  }
  if (typeof timeout === "string" && toMs(timeout) > toMs(LONGEST_TIMEOUT)) {
    yield ["timeout", `The timeout ${timeout} is past the limit of ${LONGEST_TIMEOUT}.`, "Shorten it."];
  }
}
function isTimeZone(timeZone) {
  try {
    offsetAt(timeZone, 0);
    return true;
  } catch {
    return false;
  }
}
function selectorNames(project) {
  const selectors = valueAt(readYamlIfPresent(join(project.dir, "selectors.yml"))?.data, ["selectors"]);
  return Array.isArray(selectors) ? selectors.map((selector) => String(valueAt(selector, ["name"]))) : [];
}

// src/schedules/read-file.ts
var DEFAULT_TIMEOUT = "30m";
function readSchedules(project, options = {}) {
  const { faulty, ...file } = readSoundSchedules(project, options);
  failOnErrors(faulty.flatMap(({ errors }) => errors));
  return file;
}
function readSoundSchedules(project, { checksTargets = true }) {
  const path = schedulesPath(project);
  if (!existsSync(path)) {
    fail(
      `The project ${project.name} has no schedules.yml.`,
      hasMisnamedSchedules(project) ? "Rename schedules.yaml to schedules.yml." : "Run dbt-ts setup to add one."
    );
  }
  const yaml = readYaml(path);
  const data = withoutEmptyValues(yaml.data);
  const faults = checkFile(yaml, data, project, checksTargets);
  if (faults.some(({ schedule }) => schedule === void 0)) failOnErrors(faults.map(({ error: error2 }) => error2));
  const errors = /* @__PURE__ */ new Map();
  for (const { schedule, error: error2 } of faults) errors.set(schedule, [...errors.get(schedule) ?? [], error2]);
  const { schedules, pipelines = [] } = data;
  return {
    schedules: schedules.flatMap((written, index) => errors.has(index) ? [] : toSchedule(written, yaml, index)),
    pipelines: pipelines.map((written, index) => toPipeline(written, yaml, index)),
    faulty: [...errors].map(([index, errors2]) => {
      const name = valueAt(schedules, [index ?? 0, "name"]);
      return { name: typeof name === "string" ? name : void 0, errors: errors2 };
    })
  };
}
function withoutEmptyValues(data) {
  if (typeof data !== "object" || Array.isArray(data)) return data ?? { schedules: [] };
  return Object.fromEntries(Object.entries(data ?? {}).map(([key, value]) => [key, value ?? []]));
}
function toSchedule(written, yaml, index) {
  const flag = (name, value = []) => [value].flat().flatMap((one) => [name, one]);
  const { cron, timezone = "UTC", target_schema: schema, full_refresh: fullRefresh = false } = written;
  const operations = (key) => [written[key] ?? []].flat().map(
    (each, at) => typeof each === "string" ? { name: each, args: {} } : { name: each.operation, args: each.args ? varsAt(yaml, ["schedules", index, key, at, "args"]) : {} }
  );
  return {
    name: written.name,
    place: yaml.placeOf(["schedules", index]),
    cron: cron === void 0 ? void 0 : { fields: expandCron(cron), timezone },
    selection: [
      ...flag("--selector", written.selector),
      ...flag("--select", written.select),
      ...flag("--exclude", written.exclude)
    ],
    targets: listOf(written.targets),
    target: written.target,
    targetSchema: typeof schema === "object" ? new Map(Object.entries(schema)) : schema,
    vars: varsAt(yaml, ["schedules", index, "vars"]),
    skipsFresh: !fullRefresh && written.skip_without_new_data !== false,
    maxSkipMs: written.max_skip === void 0 ? void 0 : toMs(written.max_skip),
    paused: written.paused ?? false,
    onPush: written.on_push ?? false,
    fullRefresh,
    requireFreshness: written.require_freshness ?? false,
    retries: written.retries ?? 0,
    before: operations("before"),
    after: operations("after")
  };
}
function listOf(written) {
  return written === void 0 ? void 0 : [written].flat();
}
function toPipeline(written, yaml, index) {
  const inputs = Object.fromEntries(Object.entries(written.inputs ?? {}).map(([name, value]) => [name, String(value)]));
  return {
    name: written.name,
    place: yaml.placeOf(["pipelines", index]),
    targets: listOf(written.targets),
    loads: [written.loads].flat().map((name, at) => ({ name, place: yaml.placeOf(["pipelines", index, "loads", at]) })),
    start: written.run === void 0 ? { workflow: written.workflow ?? "", inputs } : { command: written.run },
    timeoutMs: toMs(written.timeout ?? DEFAULT_TIMEOUT)
  };
}

export {
  readSchedules,
  readSoundSchedules
};
