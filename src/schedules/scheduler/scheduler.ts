import { basename } from "node:path";
import { layVars } from "../../dbt/vars.ts";
import { type Diagnostic, error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import { readDocument, updateDocument } from "../../state/document.ts";
import type { Host } from "../../workspace/host.ts";
import type { Settings } from "../../workspace/settings.ts";
import { openWorkspace, type Workspace } from "../../workspace/workspace.ts";
import { type History, historiesOf, historyKey } from "../history.ts";
import { readSchedules } from "../read-file.ts";
import { type Schedule, type SchedulesFile, schedulesPath } from "../schedule.ts";

export interface StoredHistories {
  readonly diagnostics: readonly Diagnostic[];
  of(schedule: Schedule): History | undefined;
}

/** A project's schedules, with the settings and the state that each runs under. */
export interface Scheduler extends SchedulesFile {
  /** Under the call's own settings. */
  readonly workspace: Workspace;
  /** From `--now`. */
  readonly fixedNow: Date | undefined;
  now(): Date;
  /** In file order. Throws on an unknown name. */
  find(names: readonly string[]): Schedule[];
  workspaceOf(schedule: Schedule): Workspace;
  /** The name of the lease that a run of the schedule holds. */
  leaseOf(schedule: Schedule): string;
  destinationOf(schedule: Schedule): { readonly target: string; readonly schema: string | undefined };
  /** Throws where a pipeline names a source that the project does not have. */
  checkPipelines(): Promise<void>;
  readHistory(): Promise<StoredHistories>;
  updateHistory(schedule: Schedule, change: (history: History | undefined) => History): Promise<void>;
}

export function openScheduler(host: Host, settings: Settings, fixedNow: Date | undefined): Scheduler {
  const workspace = openWorkspace(host, settings);
  const { project } = workspace;
  const { schedules, pipelines } = readSchedules(project);
  const document = historiesOf(project, host.github?.run?.workspace);

  const destinationOf: Scheduler["destinationOf"] = (schedule) => ({
    target: schedule.target ?? requireTarget(project).name,
    schema: schedule.targetSchema ?? settings.targetSchema,
  });
  const keyOf = (schedule: Schedule): string => {
    const { target, schema } = destinationOf(schedule);
    return historyKey(schedule.name, target, schema);
  };
  // Always a new one: the last schedule may have precompiled the same files for another target.
  const workspaceOf = (schedule: Schedule): Workspace => ({
    ...openWorkspace(host, {
      ...settings,
      target: schedule.target ?? settings.target,
      targetSchema: destinationOf(schedule).schema,
      vars: layVars(settings.vars, schedule.vars),
    }),
    state: workspace.state,
  });

  return {
    schedules,
    pipelines,
    workspace,
    fixedNow,
    now: () => fixedNow ?? new Date(),
    workspaceOf,
    leaseOf: (schedule) => `leases/${basename(document.name, ".json")}.${keyOf(schedule)}.json`,
    destinationOf,
    find(names: readonly string[]): Schedule[] {
      const known = schedules.map(({ name }) => name);
      const unknown = names.filter((name) => !known.includes(name));
      const place = { file: schedulesPath(project), line: 1 };
      failOnErrors(unknown.map((name) => error(`There is no schedule "${name}".`, suggestName(name, known), place)));
      return schedules.filter(({ name }) => names.includes(name));
    },
    async checkPipelines(): Promise<void> {
      if (pipelines.length === 0) return;
      await workspace.ensurePackages();
      const { checkLoads } = await import("../check-loads.ts");
      failOnErrors(checkLoads(pipelines, [project, ...schedules.map((schedule) => workspaceOf(schedule).project)]));
    },
    async readHistory(): Promise<StoredHistories> {
      const { content, diagnostics } = await readDocument(await workspace.state(), document);
      return { diagnostics, of: (schedule) => content.schedules[keyOf(schedule)] };
    },
    async updateHistory(schedule: Schedule, change: (history: History | undefined) => History): Promise<void> {
      const key = keyOf(schedule);
      await updateDocument(await workspace.state(), document, (current) => ({
        schedules: { ...current.schedules, [key]: change(current.schedules[key]) },
      }));
    },
  };
}
