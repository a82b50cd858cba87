import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic, Place } from "../diagnostics/diagnostic.ts";
import type { Project, Vars } from "../project/project.ts";
import type { Cron } from "./cron.ts";

export interface Schedule {
  readonly name: string;
  readonly place: Place;
  readonly cron: Cron | undefined;
  /** dbt's flags. With none, the whole project. */
  readonly selection: readonly string[];
  /** The targets in whose calls it runs. Undefined for all. */
  readonly targets: readonly string[] | undefined;
  readonly target: string | undefined;
  /** One schema for all targets, or one for each. */
  readonly targetSchema: string | ReadonlyMap<string, string> | undefined;
  readonly vars: Vars;
  readonly skipsFresh: boolean;
  readonly maxSkipMs: number | undefined;
  readonly paused: boolean;
  readonly onPush: boolean;
  readonly fullRefresh: boolean;
  readonly requireFreshness: boolean;
  readonly retries: number;
  readonly before: readonly Operation[];
  readonly after: readonly Operation[];
}

/** A macro for `dbt run-operation`. */
export interface Operation {
  readonly name: string;
  readonly args: Vars;
}

export interface Pipeline {
  readonly name: string;
  readonly place: Place;
  /** The targets for which it loads. Undefined for all. */
  readonly targets: readonly string[] | undefined;
  readonly loads: readonly { readonly name: string; readonly place: Place }[];
  readonly start:
    | { readonly command: string }
    | { readonly workflow: string; readonly inputs: Readonly<Record<string, string>> };
  readonly timeoutMs: number;
}

export interface SchedulesFile {
  readonly schedules: readonly Schedule[];
  readonly pipelines: readonly Pipeline[];
}

/** A schedule that is written wrong. The file's others can still run. */
export interface FaultySchedule {
  readonly name: string | undefined;
  readonly errors: readonly Diagnostic[];
}

/** Where the project's schedules are, or would be. */
export function schedulesPath(project: Pick<Project, "dir">): string {
  return join(project.dir, "schedules.yml");
}

/** Whether there is a schedules.yaml, which is never read. */
export function hasMisnamedSchedules(project: Pick<Project, "dir">): boolean {
  return existsSync(join(project.dir, "schedules.yaml"));
}
