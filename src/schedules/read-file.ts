import { existsSync } from "node:fs";
import { varsAt } from "../dbt/vars.ts";
import { type Diagnostic, fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { readYaml, valueAt, type YamlFile } from "../project/yaml-file.ts";
import { checkFile } from "./check-file.ts";
import { expandCron } from "./cron.ts";
import {
  type FaultySchedule,
  hasMisnamedSchedules,
  type Operation,
  type Pipeline,
  type Schedule,
  type SchedulesFile,
  schedulesPath,
} from "./schedule.ts";
import { toMs, type WrittenPipeline, type WrittenSchedule } from "./shape.ts";

const DEFAULT_TIMEOUT = "30m";

export interface ReadOptions {
  /** False where the profile may rightly lack the targets that the file names. */
  readonly checksTargets?: boolean;
}

/** Reads and checks schedules.yml. Throws `DiagnosticError` with all that is wrong in it. */
export function readSchedules(project: Project, options: ReadOptions = {}): SchedulesFile {
  const { faulty, ...file } = readSoundSchedules(project, options);
  failOnErrors(faulty.flatMap(({ errors }) => errors));
  return file;
}

/** Sets apart each schedule that is written wrong. Throws `DiagnosticError` for a fault that could concern any. */
export function readSoundSchedules(
  project: Project,
  { checksTargets = true }: ReadOptions,
): SchedulesFile & { readonly faulty: readonly FaultySchedule[] } {
  const path = schedulesPath(project);
  if (!existsSync(path)) {
    fail(
      `The project ${project.name} has no schedules.yml.`,
      hasMisnamedSchedules(project) ? "Rename schedules.yaml to schedules.yml." : "Run dbt-ts setup to add one.",
    );
  }
  const yaml = readYaml(path);
  const data = withoutEmptyValues(yaml.data);
  const faults = checkFile(yaml, data, project, checksTargets);
  if (faults.some(({ schedule }) => schedule === undefined)) failOnErrors(faults.map(({ error }) => error));
  const errors = new Map<number | undefined, Diagnostic[]>();
  for (const { schedule, error } of faults) errors.set(schedule, [...(errors.get(schedule) ?? []), error]);

  const { schedules, pipelines = [] } = data as { schedules: WrittenSchedule[]; pipelines?: WrittenPipeline[] };
  return {
    schedules: schedules.flatMap((written, index) => (errors.has(index) ? [] : toSchedule(written, yaml, index))),
    pipelines: pipelines.map((written, index) => toPipeline(written, yaml, index)),
    faulty: [...errors].map(([index, errors]) => {
      const name = valueAt(schedules, [index ?? 0, "name"]);
      return { name: typeof name === "string" ? name : undefined, errors };
    }),
  };
}

/** A list whose entries are all commented out is no list at all to YAML. */
function withoutEmptyValues(data: unknown): unknown {
  if (typeof data !== "object" || Array.isArray(data)) return data ?? { schedules: [] };
  return Object.fromEntries(Object.entries(data ?? {}).map(([key, value]) => [key, value ?? []]));
}

function toSchedule(written: WrittenSchedule, yaml: YamlFile, index: number): Schedule {
  const flag = (name: string, value: string | string[] = []): string[] => [value].flat().flatMap((one) => [name, one]);
  const { cron, timezone = "UTC", target_schema: schema, full_refresh: fullRefresh = false } = written;
  const operations = (key: "before" | "after"): Operation[] =>
    [written[key] ?? []]
      .flat()
      .map((each, at) =>
        typeof each === "string"
          ? { name: each, args: {} }
          : { name: each.operation, args: each.args ? varsAt(yaml, ["schedules", index, key, at, "args"]) : {} },
      );
  return {
    name: written.name,
    place: yaml.placeOf(["schedules", index]),
    cron: cron === undefined ? undefined : { fields: expandCron(cron), timezone },
    selection: [
      ...flag("--selector", written.selector),
      ...flag("--select", written.select),
      ...flag("--exclude", written.exclude),
    ],
    targets: listOf(written.targets),
    target: written.target,
    targetSchema: typeof schema === "object" ? new Map(Object.entries(schema)) : schema,
    vars: varsAt(yaml, ["schedules", index, "vars"]),
    skipsFresh: !fullRefresh && written.skip_without_new_data !== false,
    maxSkipMs: written.max_skip === undefined ? undefined : toMs(written.max_skip),
    paused: written.paused ?? false,
    onPush: written.on_push ?? false,
    fullRefresh,
    requireFreshness: written.require_freshness ?? false,
    retries: written.retries ?? 0,
    before: operations("before"),
    after: operations("after"),
  };
}

function listOf(written: string | string[] | undefined): string[] | undefined {
  return written === undefined ? undefined : [written].flat();
}

function toPipeline(written: WrittenPipeline, yaml: YamlFile, index: number): Pipeline {
  const inputs = Object.fromEntries(Object.entries(written.inputs ?? {}).map(([name, value]) => [name, String(value)]));
  return {
    name: written.name,
    place: yaml.placeOf(["pipelines", index]),
    targets: listOf(written.targets),
    loads: [written.loads].flat().map((name, at) => ({ name, place: yaml.placeOf(["pipelines", index, "loads", at]) })),
    start: written.run === undefined ? { workflow: written.workflow ?? "", inputs } : { command: written.run },
    timeoutMs: toMs(written.timeout ?? DEFAULT_TIMEOUT),
  };
}
