// How one target stands, from state and schedules.yml alone.
import { existsSync } from "node:fs";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { requireTarget } from "../../project/load-project.ts";
import { readDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Incident, incidentsOf } from "../alerts/incidents.ts";
import { nextSlot, USUAL_DELAY_MS } from "../due.ts";
import { type History, isFailure } from "../history.ts";
import { schedulesPath } from "../schedule.ts";
import { listingOf } from "../scheduler/list.ts";
import { openScheduler } from "../scheduler/scheduler.ts";
import { type Past, readPast } from "./past.ts";

export interface ScheduleStanding {
  readonly name: string;
  readonly when: string;
  readonly builds: string;
  readonly schema: string | undefined;
  readonly history: History | undefined;
  readonly nextSlot: string | undefined;
  /** A slot that has waited for longer than GitHub's ticks are usually late. */
  readonly lateSince: string | undefined;
}

export interface Standing {
  readonly past: Past;
  readonly schedules: readonly ScheduleStanding[];
  /** The names of the schedules that are written wrong, or that of the whole file. */
  readonly faulty: readonly string[];
  /** Those that are open. */
  readonly incidents: readonly Incident[];
}

export async function readStanding(workspace: Workspace): Promise<Standing> {
  const target = requireTarget(workspace.project).name;
  const past = await readPast(workspace);
  const { schedules, faulty } = await readSchedules(workspace, target);
  const { content } = await readDocument(await workspace.state(), incidentsOf(workspace));
  // Another call may build the same target in a schema of its own.
  const schemas = [workspace.settings.targetSchema, ...schedules.map(({ schema }) => schema)];
  return {
    past: { ...past, nodes: past.nodes.filter(({ schema }) => schemas.includes(schema)) },
    schedules,
    faulty,
    incidents: Object.values(content.incidents).filter((each) => each.target === target && !each.endedAt),
  };
}

/** A text that stays the same through a tick that builds nothing, and in which nothing starts or stops failing. */
export function newsIn({ past, schedules, incidents }: Standing): string {
  const lastOfEach = new Map(past.runs.toReversed().map((run) => [run.command, [isFailure(run.status), run.commit]]));
  return JSON.stringify([
    past.runs.find(({ built = 0, failed = 0 }) => built + failed > 0),
    [...lastOfEach].sort(),
    past.sources.map(({ id, status }) => [id, status]).sort(),
    schedules.map(({ lateSince }) => lateSince),
    incidents.map(({ kind, name }) => [kind, name]),
  ]);
}

async function readSchedules(workspace: Workspace, target: string): Promise<Pick<Standing, "schedules" | "faulty">> {
  const { host, settings, project } = workspace;
  if (!existsSync(schedulesPath(project))) return { schedules: [], faulty: [] };
  const scheduler = attempt(() => openScheduler(host, settings, undefined));
  if (isDiagnostic(scheduler)) return { schedules: [], faulty: ["schedules.yml"] };
  const histories = await scheduler.readHistory();
  const now = scheduler.now();
  const schedules = scheduler.inCall
    .filter((schedule) => scheduler.destinationOf(schedule).target === target)
    .map((schedule): ScheduleStanding => {
      const { name, when, builds } = listingOf(schedule, scheduler);
      const history = histories.of(schedule);
      const slot = nextSlot(schedule, history, now);
      const isLate = slot !== undefined && now.getTime() - slot.getTime() > USUAL_DELAY_MS;
      const { schema } = scheduler.destinationOf(schedule);
      const next = slot?.toISOString();
      return { name, when, builds, schema, history, nextSlot: next, lateSince: isLate ? next : undefined };
    });
  return { schedules, faulty: scheduler.faulty.map(({ name = "schedules.yml" }) => name) };
}
