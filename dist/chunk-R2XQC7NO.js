import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  hasMisnamedSchedules,
  schedulesPath
} from "./chunk-3GCQG5VZ.js";
import {
  fileShape,
  pipelineShape,
  scheduleShape,
  toMs
} from "./chunk-EJ4WPCMW.js";
import {
  expandCron,
  findCronFault
} from "./chunk-UG2UYL4C.js";
import {
  varsAt
} from "./chunk-2P5KV6KO.js";
import {
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import {
  mappingAt,
  readYaml,
  readYamlIfPresent,
  valueAt
} from "./chunk-UIK7B5DA.js";
import {
  nearestName,
  suggestName
} from "./chunk-DE2BVKDR.js";
import {
  error,
  fail,
  failOnErrors
} from "./chunk-V2LZSF2H.js";

// src/schedules/read-file.ts
import { existsSync } from "node:fs";

// src/schedules/check-file.ts
import { join } from "node:path";

// src/project/target-names.ts
function targetNames({ profilesFile, profileName }) {
  return Object.keys(mappingAt(readYaml(profilesFile).data, [profileName, "outputs"]));
}

// src/schedules/check-file.ts
var LONGEST_TIMEOUT = "7d";
function checkFile(yaml, data, issues, project) {
  return [
    ...issues.flatMap((issue) => describeIssue(issue, yaml)),
    ...checkEntries(yaml, data, "schedules", (schedule) => scheduleFaults(schedule, project)),
    ...checkEntries(yaml, data, "pipelines", pipelineFaults)
  ].sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
}
function describeIssue(issue, yaml) {
  const path = issue.path;
  if (issue.code === "unrecognized_keys") {
    const shape = path.length === 0 ? fileShape : path[0] === "schedules" ? scheduleShape : pipelineShape;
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
  const names = entries.map((entry) => valueAt(entry, ["name"]));
  return entries.flatMap((entry, index) => {
    const faults = [...faultsOf(mappingAt(entry, []))];
    const first = names.indexOf(names[index]);
    if (names[index] !== void 0 && first < index) {
      const cause = `The name "${names[index]}" is taken on line ${yaml.placeOf([list, first]).line}.`;
      faults.push(["name", cause, "Give each its own name."]);
    }
    return faults.map(([key, cause, fix]) => error(cause, fix, yaml.placeOf([list, index, key])));
  });
}
function* scheduleFaults(schedule, project) {
  const { cron, timezone, selector, select, exclude, target } = schedule;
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
    const selectors = selectorNames(project);
    if (!selectors.some((name) => name === selector || name.includes("{{"))) {
      yield ["selector", `selectors.yml has no selector "${selector}".`, suggestName(selector, selectors)];
    }
  }
  if (typeof target === "string" && !isDiagnostic(project.target)) {
    const { profileName } = project.target;
    const targets = targetNames(project.target);
    if (!targets.includes(target)) {
      yield ["target", `The profile "${profileName}" has no target "${target}".`, suggestName(target, targets)];
    }
  }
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
    return timeZone === "UTC" || Boolean(new Intl.DateTimeFormat("en", { timeZone }));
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
function readSchedules(project) {
  const path = schedulesPath(project);
  if (!existsSync(path)) {
    fail(
      `The project ${project.name} has no schedules.yml.`,
      hasMisnamedSchedules(project) ? "Rename schedules.yaml to schedules.yml." : "Run dbt-ts setup to add one."
    );
  }
  const yaml = readYaml(path);
  const data = withoutEmptyValues(yaml.data);
  const parsed = fileShape.safeParse(data);
  failOnErrors(checkFile(yaml, data, parsed.error?.issues ?? [], project));
  return {
    schedules: parsed.data?.schedules.map((written, index) => toSchedule(written, yaml, index)) ?? [],
    pipelines: parsed.data?.pipelines?.map((written, index) => toPipeline(written, yaml, index)) ?? []
  };
}
function withoutEmptyValues(data) {
  if (typeof data !== "object" || Array.isArray(data)) return data ?? { schedules: [] };
  return Object.fromEntries(Object.entries(data ?? {}).map(([key, value]) => [key, value ?? []]));
}
function toSchedule(written, yaml, index) {
  const flag = (name, value = []) => [value].flat().flatMap((one) => [name, one]);
  const { cron, timezone = "UTC", full_refresh: fullRefresh = false } = written;
  return {
    name: written.name,
    place: yaml.placeOf(["schedules", index]),
    cron: cron === void 0 ? void 0 : { fields: expandCron(cron), timezone },
    selection: [
      ...flag("--selector", written.selector),
      ...flag("--select", written.select),
      ...flag("--exclude", written.exclude)
    ],
    target: written.target,
    targetSchema: written.target_schema,
    vars: varsAt(yaml, ["schedules", index, "vars"]),
    skipsFresh: !fullRefresh && written.skip_without_new_data !== false,
    maxSkipMs: written.max_skip === void 0 ? void 0 : toMs(written.max_skip),
    paused: written.paused ?? false,
    onPush: written.on_push ?? false,
    fullRefresh,
    requireFreshness: written.require_freshness ?? false,
    retries: written.retries ?? 0
  };
}
function toPipeline(written, yaml, index) {
  const inputs = Object.fromEntries(Object.entries(written.inputs ?? {}).map(([name, value]) => [name, String(value)]));
  return {
    name: written.name,
    place: yaml.placeOf(["pipelines", index]),
    loads: [written.loads].flat().map((name, at) => ({ name, place: yaml.placeOf(["pipelines", index, "loads", at]) })),
    start: written.run === void 0 ? { workflow: written.workflow ?? "", inputs } : { command: written.run },
    timeoutMs: toMs(written.timeout ?? DEFAULT_TIMEOUT)
  };
}

export {
  targetNames,
  readSchedules
};
