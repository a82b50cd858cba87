import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { formatTime, plural } from "../../diagnostics/wording.ts";
import { MOST_SLOTS_COUNTED, type PassedSlots } from "../cron.ts";
import { DAY_MS } from "../history.ts";
import type { Schedule } from "../schedule.ts";

export function describeSlots(slots: PassedSlots | undefined): string {
  if (slots === undefined) return "its slot has come";
  const missed = slots.count > 1 ? `, and ${plural(slots.count - 1, "missed slot")} before it` : "";
  return `its slot at ${formatTime(slots.last.toISOString())} has come${missed}`;
}

/** GitHub's ticks are often hours late, so only a gap of more than a day is worth a warning. */
export function missedSlots(schedule: Schedule, slots: PassedSlots | undefined, now: Date): Diagnostic[] {
  if (slots === undefined || slots.count === 1 || now.getTime() - slots.first.getTime() <= DAY_MS) return [];
  const count = `${slots.count === MOST_SLOTS_COUNTED ? "at least " : ""}${plural(slots.count - 1, "slot")}`;
  return [
    warning(
      `${schedule.name} missed ${count} since ${formatTime(slots.first.toISOString())}. This run stands for all of them.`,
      "Check that the workflow is enabled and that its cron lines cover this schedule. GitHub turns off the schedules of a public repository after 60 idle days.",
      schedule.place,
    ),
  ];
}
