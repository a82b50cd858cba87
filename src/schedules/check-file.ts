import { join } from "node:path";
import type { core } from "zod/mini";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { nearestName, suggestName } from "../diagnostics/wording.ts";
import type { Project } from "../project/project.ts";
import { targetNames } from "../project/target-names.ts";
import { type KeyPath, mappingAt, readYamlIfPresent, valueAt, type YamlFile } from "../project/yaml-file.ts";
import { expandCron, findCronFault } from "./cron.ts";
import type { SchedulesFile } from "./schedule.ts";
import { fileShape, pipelineShape, scheduleShape, toMs } from "./shape.ts";

/** A timer longer than 24 days overflows and fires at once. */
const LONGEST_TIMEOUT = "7d";

type Fault = readonly [key: string, cause: string, fix: string];

/** All that is wrong in schedules.yml, by line. `issues` are what its shape found in `data`. */
export function checkFile(
  yaml: YamlFile,
  data: unknown,
  issues: readonly core.$ZodIssue[],
  project: Project,
): Diagnostic[] {
  return [
    ...issues.flatMap((issue) => describeIssue(issue, yaml)),
    ...checkEntries(yaml, data, "schedules", (schedule) => scheduleFaults(schedule, project)),
    ...checkEntries(yaml, data, "pipelines", pipelineFaults),
  ].sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
}

function describeIssue(issue: core.$ZodIssue, yaml: YamlFile): Diagnostic[] {
  const path = issue.path as KeyPath;
  if (issue.code === "unrecognized_keys") {
    const shape = path.length === 0 ? fileShape : path[0] === "schedules" ? scheduleShape : pipelineShape;
    return issue.keys.map((key) =>
      error(`"${key}" is not a known key.`, suggestName(key, Object.keys(shape.shape)), yaml.placeOf([...path, key])),
    );
  }
  const key = path.at(-1);
  const subject = key === undefined ? "The file" : typeof key === "number" ? "This entry" : key;
  const value = valueAt(yaml.data, path);
  const found =
    value === undefined
      ? "has no value"
      : `is ${typeof value === "object" ? "of the wrong kind" : JSON.stringify(value)}`;
  const isQuoted = typeof value === "string" && /^(\d+|true|false)$/.test(value) && issue.code === "invalid_type";
  const fix = `It must be ${issue.message}${isQuoted ? ", without quotes" : ""}.`;
  return [error(`${subject} ${found}.`, fix, yaml.placeOf(path))];
}

/** Looks at every entry, also those whose shape is wrong, so that one run reports all. */
function checkEntries(
  yaml: YamlFile,
  data: unknown,
  list: keyof SchedulesFile,
  faultsOf: (entry: Readonly<Record<string, unknown>>) => Iterable<Fault>,
): Diagnostic[] {
  const entries = valueAt(data, [list]);
  if (!Array.isArray(entries)) return [];
  const names = entries.map((entry) => valueAt(entry, ["name"]));
  return entries.flatMap((entry, index) => {
    const faults = [...faultsOf(mappingAt(entry, []))];
    const first = names.indexOf(names[index]);
    if (names[index] !== undefined && first < index) {
      const cause = `The name "${names[index]}" is taken on line ${yaml.placeOf([list, first]).line}.`;
      faults.push(["name", cause, "Give each its own name."]);
    }
    return faults.map(([key, cause, fix]) => error(cause, fix, yaml.placeOf([list, index, key])));
  });
}

function* scheduleFaults(schedule: Readonly<Record<string, unknown>>, project: Project): Generator<Fault> {
  const { cron, timezone, selector, select, exclude, target } = schedule;
  const cronFault = typeof cron === "string" ? findCronFault(expandCron(cron)) : undefined;
  if (cronFault !== undefined) {
    const fix = 'Write minute, hour, day of the month, month and weekday, such as "7 * * * *".';
    yield ["cron", `"${cron}" is not a cron: ${cronFault}.`, fix];
  }
  if (typeof timezone === "string" && !isTimeZone(timezone)) {
    const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")];
    const meant = nearestName(timezone, zones) ?? zones.find((zone) => zone.endsWith(`/${timezone}`));
    const fix = meant === undefined ? "Use an IANA name, such as Europe/Berlin." : `Did you mean "${meant}"?`;
    yield ["timezone", `"${timezone}" is not a time zone.`, fix];
  }
  if (selector !== undefined && (select ?? exclude) !== undefined) {
    const key = select === undefined ? "exclude" : "select";
    yield [key, `dbt would ignore ${key} beside a selector.`, "Keep either selector, or select and exclude."];
  }
  if (typeof selector === "string") {
    const selectors = selectorNames(project);
    // A name that comes from Jinja is dbt's to judge.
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

function* pipelineFaults({ run, workflow, inputs, timeout }: Readonly<Record<string, unknown>>): Generator<Fault> {
  if ((run === undefined) === (workflow === undefined)) {
    yield ["run", "A pipeline needs either run or workflow.", "Give it exactly one of them."];
  } else if (run !== undefined && inputs !== undefined) {
    yield ["inputs", "Only a workflow takes inputs.", "Put them in the command."];
  }
  if (typeof timeout === "string" && toMs(timeout) > toMs(LONGEST_TIMEOUT)) {
    yield ["timeout", `The timeout ${timeout} is past the limit of ${LONGEST_TIMEOUT}.`, "Shorten it."];
  }
}

function isTimeZone(timeZone: string): boolean {
  try {
    return timeZone === "UTC" || Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

function selectorNames(project: Project): string[] {
  const selectors = valueAt(readYamlIfPresent(join(project.dir, "selectors.yml"))?.data, ["selectors"]);
  return Array.isArray(selectors) ? selectors.map((selector) => String(valueAt(selector, ["name"]))) : [];
}
