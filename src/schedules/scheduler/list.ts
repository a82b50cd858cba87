import { plural } from "../../diagnostics/wording.ts";
import type { Result } from "../../workspace/result.ts";
import { describeTarget } from "../../workspace/target-and-schema.ts";
import { nextSlots } from "../cron.ts";
import { cronInWords } from "../cron-words.ts";
import type { ScheduleListing } from "../details.ts";
import { whyLeftOut } from "../environments.ts";
import { writeSchedulesSchema } from "../json-schema.ts";
import type { Schedule } from "../schedule.ts";
import { findLateSchedules } from "../workflow-crons.ts";
import type { Scheduler } from "./scheduler.ts";

const NEXT_TIMES = 3;

export async function listSchedules(
  scheduler: Scheduler,
  schedules: readonly Schedule[],
): Promise<Result<ScheduleListing[]>> {
  await scheduler.checkPipelines();
  // git ignores it, so a fresh clone gets it here.
  if (!scheduler.workspace.settings.dryRun) writeSchedulesSchema(scheduler.workspace.project);
  const late = findLateSchedules(schedules, scheduler.workspace.project.dir, scheduler.now());
  return {
    status: late.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${plural(schedules.length, "schedule")} and ${plural(scheduler.pipelines.length, "pipeline")}.`,
    diagnostics: late,
    details: schedules.map((schedule) => listingOf(schedule, scheduler)),
  };
}

export function listingOf(schedule: Schedule, scheduler: Scheduler): ScheduleListing {
  const { name, cron, onPush, paused, selection, fullRefresh } = schedule;
  const triggers = [...(cron ? [cronInWords(cron)] : []), ...(onPush ? ["on every push"] : [])];
  const leftOut = whyLeftOut(schedule, scheduler.call);
  return {
    name,
    when: (triggers.join(", and ") || "only when named") + (paused ? " (paused)" : ""),
    next: cron && !paused ? nextSlots(cron, scheduler.now(), NEXT_TIMES).map((slot) => slot.toISOString()) : [],
    builds: (selection.join(" ") || "the whole project") + (fullRefresh ? ", with a full refresh" : ""),
    destination: leftOut === undefined ? describeTarget(scheduler.destinationOf(schedule)) : `none: ${leftOut}`,
  };
}
