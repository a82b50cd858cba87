import { type Diagnostic, warning } from "../diagnostics/diagnostic.ts";
import { type Cron, findCronFault, nextSlots } from "./cron.ts";
import { USUAL_DELAY_MS } from "./due.ts";
import type { Schedule } from "./schedule.ts";
import { coveringTicks } from "./ticks.ts";
import { readWorkflows, triggerOf } from "./workflow-files.ts";

const SLOTS_TRIED = 10;
const CALLS_DBT_TS = /"uses":"[^"]*(dbt-ts|\/dbt\.yml)/;

/** A warning for each schedule that the repository's workflows start too late or too seldom. */
export function findLateSchedules(schedules: readonly Schedule[], projectDir: string, now: Date): Diagnostic[] {
  const ticks = workflowCrons(projectDir);
  // Something else, such as a machine's own cron, may be asking what is due.
  if (ticks.length === 0) return [];
  const written = new Set(ticks.map(({ fields, timezone }) => `${fields} ${timezone}`));
  const unwritten = schedules.flatMap((schedule) => {
    const { cron, paused } = schedule;
    const [wanted] = cron && !paused ? coveringTicks([cron]) : [];
    if (cron === undefined || wanted === undefined || written.has(`${wanted.fields} ${wanted.timezone}`)) return [];
    return { ...schedule, wanted, slots: nextSlots(cron, now, SLOTS_TRIED).map(Number) };
  });
  const tickOf = firstTicks(
    ticks,
    unwritten.flatMap(({ slots }) => slots),
  );
  return unwritten.flatMap(({ name, place, wanted, slots }) => {
    const served = slots.map((slot) => tickOf.get(slot) ?? slot);
    if (!slots.some((slot, at) => (served[at] ?? slot) - slot > USUAL_DELAY_MS || served[at] === served[at + 1]))
      return [];
    const zone = wanted.timezone === "UTC" ? "" : `\n    timezone: ${wanted.timezone}`;
    const fix = `Add this under the workflow's "on: schedule:":\n  - cron: "${wanted.fields}"${zone}`;
    return warning(`No cron in .github/workflows starts ${name} on time, so it runs late or less often.`, fix, place);
  });
}

/** The first tick at or after each time. A cron is walked again only once a time has passed its next tick. */
function firstTicks(ticks: readonly Cron[], times: readonly number[]): Map<number, number> {
  const next = ticks.map(() => Number.NEGATIVE_INFINITY);
  return new Map(
    [...new Set(times)]
      .sort((a, b) => a - b)
      .map((time) => {
        for (const [index, tick] of ticks.entries()) {
          if ((next[index] ?? time) < time) next[index] = Number(nextSlots(tick, new Date(time - 1), 1)[0]);
        }
        return [time, Math.min(...next)];
      }),
  );
}

function workflowCrons(projectDir: string): Cron[] {
  return [...readWorkflows(projectDir).values()].flatMap((workflow) => {
    if (!CALLS_DBT_TS.test(JSON.stringify(workflow ?? ""))) return [];
    const entries = triggerOf(workflow, "schedule");
    return (Array.isArray(entries) ? entries : [])
      .map((entry) => ({ fields: String(entry?.cron), timezone: String(entry?.timezone ?? "UTC") }))
      .filter(({ fields, timezone }) => findCronFault(fields, timezone) === undefined);
  });
}
