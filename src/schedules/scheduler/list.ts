import { plural } from "../../diagnostics/wording.ts";
import { listView, type ScheduleListing } from "../../report/schedule-list.ts";
import type { Result } from "../../workspace/result.ts";
import { nextSlots } from "../cron.ts";
import { cronInWords } from "../cron-words.ts";
import { writeSchedulesSchema } from "../json-schema.ts";
import type { Schedule } from "../schedule.ts";
import { findLateSchedules } from "../workflow-crons.ts";
import type { Timetable } from "./timetable.ts";

const NEXT_TIMES = 3;

export async function listSchedules(timetable: Timetable, schedules: readonly Schedule[]): Promise<Result> {
  await timetable.checkPipelines();
  // git ignores it, so a fresh clone gets it here.
  if (!timetable.workspace.settings.dryRun) writeSchedulesSchema(timetable.workspace.project);
  const late = findLateSchedules(schedules, timetable.workspace.project.dir, timetable.now());
  const result: Result<ScheduleListing[]> = {
    status: late.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${plural(schedules.length, "schedule")} and ${plural(timetable.pipelines.length, "pipeline")}.`,
    diagnostics: late,
    details: schedules.map((schedule) => listingOf(schedule, timetable)),
    view: listView,
  };
  return result;
}

export function listingOf(schedule: Schedule, timetable: Timetable): ScheduleListing {
  const { name, cron, onPush, paused, selection, fullRefresh } = schedule;
  const triggers = [...(cron ? [cronInWords(cron)] : []), ...(onPush ? ["on every push"] : [])];
  const { target, schema } = timetable.destinationOf(schedule);
  return {
    name,
    when: (triggers.join(", and ") || "only when named") + (paused ? " (paused)" : ""),
    next: cron && !paused ? nextSlots(cron, timetable.now(), NEXT_TIMES).map((slot) => slot.toISOString()) : [],
    builds: (selection.join(" ") || "the whole project") + (fullRefresh ? ", with a full refresh" : ""),
    destination: schema === undefined ? target : `${target}, schema ${schema}`,
  };
}
