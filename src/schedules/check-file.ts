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
import { fileShape, operationShape, pipelineShape, scheduleShape, toMs } from "./shape.ts";
import { offsetAt } from "./time-zone.ts";

/** A timer longer than 24 days overflows and fires at once. */
const LONGEST_TIMEOUT = "7d";

type Fault = readonly [key: string, cause: string, fix: string];
type Entry = Readonly<Record<string, unknown>>;

export interface FileFault {
  readonly error: Diagnostic;
  /** The index of the one schedule that it concerns. */
  readonly schedule: number | undefined;
}

/** All that is wrong in schedules.yml, by line. */
export function checkFile(yaml: YamlFile, data: unknown, project: Project, checksTargets: boolean): FileFault[] {
  const faultAt = ([list, index]: readonly PropertyKey[], error: Diagnostic): FileFault => ({
    error,
    schedule: list === "schedules" && typeof index === "number" ? index : undefined,
  });
  const targetFaults = checksTargets ? targetChecker(project) : () => [];
  let selectors: string[] | undefined;
  const knownSelectors = (): string[] => {
    selectors ??= selectorNames(project);
    return selectors;
  };
  const checks = {
    schedules: (entry: Entry) => [...scheduleFaults(entry, knownSelectors), ...targetFaults(entry)],
    pipelines: (entry: Entry) => [...pipelineFaults(entry), ...targetFaults(entry)],
  };
  return [
    ...(fileShape.safeParse(data).error?.issues ?? []).flatMap((issue) =>
      describeIssue(issue, yaml).map((error) => faultAt(issue.path, error)),
    ),
    ...(["schedules", "pipelines"] as const).flatMap((list) =>
      checkEntries(yaml, data, list, checks[list]).flatMap((errors, index) =>
        errors.map((error) => faultAt([list, index], error)),
      ),
    ),
  ].sort((a, b) => (a.error.place?.line ?? 0) - (b.error.place?.line ?? 0));
}

function describeIssue(issue: core.$ZodIssue, yaml: YamlFile): Diagnostic[] {
  const path = issue.path as KeyPath;
  if (issue.code === "unrecognized_keys") {
    const entryShape = path[0] === "schedules" ? scheduleShape : pipelineShape;
    const shape = path.length === 0 ? fileShape : path.length === 2 ? entryShape : operationShape;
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
  faultsOf: (entry: Entry) => Fault[],
): Diagnostic[][] {
  const entries = valueAt(data, [list]);
  if (!Array.isArray(entries)) return [];
  const firstWith = new Map<unknown, number>();
  return entries.map((entry, index) => {
    const faults = faultsOf(mappingAt(entry, []));
    const name = valueAt(entry, ["name"]);
    const first = firstWith.get(name);
    if (first === undefined) firstWith.set(name, index);
    else if (name !== undefined) {
      const cause = `The name "${name}" is taken on line ${yaml.placeOf([list, first]).line}.`;
      faults.push(["name", cause, "Give each its own name."]);
    }
    return faults.map(([key, cause, fix]) => error(cause, fix, yaml.placeOf([list, index, key])));
  });
}

function* scheduleFaults(schedule: Entry, knownSelectors: () => string[]): Generator<Fault> {
  const { cron, timezone, selector, select, exclude } = schedule;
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
    const selectors = knownSelectors();
    // A name that comes from Jinja is dbt's to judge.
    if (!selectors.some((name) => name === selector || name.includes("{{"))) {
      yield ["selector", `selectors.yml has no selector "${selector}".`, suggestName(selector, selectors)];
    }
  }
}

/** The profile of one environment may rightly lack the targets of another, so there only a likely slip is a fault. */
function targetChecker({ target: current }: Project): (entry: Entry) => Iterable<Fault> {
  if (isDiagnostic(current)) return () => [];
  const known = targetNames(current);
  const lacks = (key: string, name: string): Fault => [
    key,
    `The profile "${current.profileName}" has no target "${name}".`,
    suggestName(name, known),
  ];
  return function* (entry: Entry): Generator<Fault> {
    const targets = [entry.targets ?? []].flat().map(String);
    const runsHere = targets.length === 0 || targets.includes(current.name);
    if (typeof entry.target === "string" && runsHere && !known.includes(entry.target))
      yield lacks("target", entry.target);
    const lists = { targets, target_schema: Object.keys(mappingAt(entry, ["target_schema"])) };
    for (const [key, names] of Object.entries(lists)) {
      const unlisted = known.filter((name) => !names.includes(name));
      // Any two names as short as ci and qa are near each other.
      const isSlip = (name: string): boolean =>
        name.length > 2 && !known.includes(name) && nearestName(name, unlisted) !== undefined;
      if (known.length > 1) yield* names.filter(isSlip).map((name) => lacks(key, name));
    }
  };
}

function* pipelineFaults({ run, workflow, inputs, timeout }: Entry): Generator<Fault> {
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
    offsetAt(timeZone, 0);
    return true;
  } catch {
    return false;
  }
}

function selectorNames(project: Project): string[] {
  const selectors = valueAt(readYamlIfPresent(join(project.dir, "selectors.yml"))?.data, ["selectors"]);
  return Array.isArray(selectors) ? selectors.map((selector) => String(valueAt(selector, ["name"]))) : [];
}
