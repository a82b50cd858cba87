import { layVars } from "../../dbt/vars.ts";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Project } from "../../project/project.ts";
import { readDocument, updateDocument } from "../../state/document.ts";
import type { Host } from "../../workspace/host.ts";
import type { Settings } from "../../workspace/settings.ts";
import type { TargetAndSchema } from "../../workspace/target-and-schema.ts";
import { openWorkspace, type Workspace } from "../../workspace/workspace.ts";
import { sinceLastEdit } from "../due.ts";
import { isFor, ownSchema, type ScheduleCall, whyLeftOut } from "../environments.ts";
import { type Histories, type History, historiesOf, historyKey, projectKey } from "../history.ts";
import { readSoundSchedules } from "../read-file.ts";
import { type FaultySchedule, type Pipeline, type Schedule, type SchedulesFile, schedulesPath } from "../schedule.ts";

export interface StoredHistories {
  readonly diagnostics: readonly Diagnostic[];
  of(schedule: Schedule): History | undefined;
  /** Its histories on every target and schema. */
  allOf(schedule: Schedule): History[];
}

/** A project's schedules, with the settings and the state that each runs under. */
export interface Scheduler extends SchedulesFile {
  readonly call: ScheduleCall;
  /** Those of `schedules` that the call does not leave out. */
  readonly inCall: readonly Schedule[];
  readonly faulty: readonly FaultySchedule[];
  /** Under the call's own settings. */
  readonly workspace: Workspace;
  /** From `--now`. */
  readonly fixedNow: Date | undefined;
  now(): Date;
  /** In file order. Throws on a name that is unknown, or whose schedule is written wrong. */
  find(names: readonly string[]): Schedule[];
  /** With `target`, as a call that names only that target would run it. */
  workspaceOf(schedule: Schedule, target?: string): Workspace;
  /** The name of its one lease for all targets. */
  leaseOf(pipeline: Pipeline): string;
  /** The schema is there only where it is not the target's own. */
  destinationOf(schedule: Schedule): TargetAndSchema;
  pipelinesOf(schedule: Schedule): Pipeline[];
  /** Throws where a pipeline names a source that the project does not have. */
  checkPipelines(): Promise<void>;
  readHistory(commit?: string): Promise<StoredHistories>;
  /** Stores where each full refresh that is new or edited starts from, or a late tick would miss its next slot. */
  noteEdits(commit: string | undefined): Promise<void>;
  /** Where `change` gives undefined, nothing is written. */
  updateHistory(
    schedule: Schedule,
    commit: string | undefined,
    change: (history: History | undefined) => History | undefined,
  ): Promise<void>;
}

export function openScheduler(host: Host, settings: Settings, fixedNow: Date | undefined): Scheduler {
  const workspace = openWorkspace(host, settings);
  const { project } = workspace;
  const file = readSoundSchedules(project, { checksTargets: host.deploys !== "other-branch" });
  const { schedules, pipelines, faulty } = file;
  const document = historiesOf(workspace);
  const call = {
    target: isDiagnostic(project.target) ? settings.target : project.target.name,
    settings,
    deploys: host.deploys,
  };
  const inCall = schedules.filter((schedule) => whyLeftOut(schedule, call) === undefined);
  const now = (): Date => fixedNow ?? new Date();

  function destinationOf(schedule: Schedule): TargetAndSchema {
    const target = schedule.target ?? requireTarget(project).name;
    return { target, schema: ownSchema(schedule, target) ?? settings.targetSchema };
  }
  function keyOf(schedule: Schedule): string {
    const { target, schema } = destinationOf(schedule);
    return historyKey(schedule.name, target, schema);
  }
  // Always a new one: the last schedule may have precompiled the same files for another target.
  const workspaceOf = (schedule: Schedule, target?: string): Workspace => ({
    ...openWorkspace(host, {
      ...settings,
      target: target ?? schedule.target ?? settings.target,
      targetSchema: target === undefined ? destinationOf(schedule).schema : ownSchema(schedule, target),
      vars: layVars(settings.vars, schedule.vars),
    }),
    state: workspace.state,
  });
  const pipelinesOf = (schedule: Schedule): Pipeline[] =>
    pipelines.filter((pipeline) => isFor(pipeline, destinationOf(schedule).target));

  /** The project under each target and set of vars that the call runs, opened only when it is asked for. */
  function* projects(): Generator<Project> {
    yield project;
    const kinds = new Map(inCall.map((schedule) => [JSON.stringify([schedule.target, schedule.vars]), schedule]));
    for (const schedule of kinds.values()) yield workspaceOf(schedule).project;
  }
  function historyIn(stored: Histories, commit: string | undefined): StoredHistories["of"] {
    const hasState = Object.keys(stored.schedules).length > 0;
    return (schedule) => sinceLastEdit(schedule, stored.schedules[keyOf(schedule)], { now: now(), commit }, hasState);
  }

  return {
    ...file,
    call,
    inCall,
    workspace,
    fixedNow,
    now,
    workspaceOf,
    leaseOf: ({ name }) => `leases/${projectKey(workspace)}.${name}.pipeline.json`,
    destinationOf,
    pipelinesOf,
    find(names: readonly string[]): Schedule[] {
      failOnErrors(faulty.filter(({ name }) => names.some((each) => each === name)).flatMap(({ errors }) => errors));
      const known = schedules.map(({ name }) => name);
      const unknown = names.filter((name) => !known.includes(name));
      const place = { file: schedulesPath(project), line: 1 };
      failOnErrors(unknown.map((name) => error(`There is no schedule "${name}".`, suggestName(name, known), place)));
      return schedules.filter(({ name }) => names.includes(name));
    },
    async checkPipelines(): Promise<void> {
      const targets = [...new Set([call.target, ...inCall.map(({ target }) => target ?? call.target)])];
      const used = pipelines.filter((pipeline) => targets.some((target) => isFor(pipeline, target)));
      if (used.length === 0) return;
      await workspace.ensurePackages();
      const { checkLoads } = await import("../check-loads.ts");
      failOnErrors(checkLoads(used, projects()));
    },
    async readHistory(commit?: string): Promise<StoredHistories> {
      const { content, diagnostics } = await readDocument(await workspace.state(), document);
      const allOf = ({ name }: Schedule): History[] =>
        Object.entries(content.schedules).flatMap(([key, history]) => (key.startsWith(`${name}.`) ? history : []));
      return { diagnostics, of: historyIn(content, commit), allOf };
    },
    async noteEdits(commit: string | undefined): Promise<void> {
      if (!inCall.some(({ fullRefresh }) => fullRefresh)) return;
      await updateDocument(await workspace.state(), document, (current) => {
        const historyOf = historyIn(current, commit);
        const edited = inCall.flatMap((schedule) => {
          const history = historyOf(schedule);
          return history === undefined || history === current.schedules[keyOf(schedule)]
            ? []
            : [[keyOf(schedule), history]];
        });
        return edited.length === 0 ? current : { schedules: { ...current.schedules, ...Object.fromEntries(edited) } };
      });
    },
    async updateHistory(schedule, commit, change): Promise<void> {
      await updateDocument(await workspace.state(), document, (current) => {
        const history = change(historyIn(current, commit)(schedule));
        return history ? { schedules: { ...current.schedules, [keyOf(schedule)]: history } } : current;
      });
    },
  };
}
