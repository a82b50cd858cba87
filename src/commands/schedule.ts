import { fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { listView, showView } from "../report/schedule-list.ts";
import { statusView } from "../report/schedule-status.ts";
import { tickView } from "../report/schedule-tick.ts";
import type { Schedule } from "../schedules/schedule.ts";
import { openScheduler } from "../schedules/scheduler/scheduler.ts";
import { showStatus } from "../schedules/scheduler/status.ts";
import { tick } from "../schedules/scheduler/tick.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts schedule list | show NAME | status | run [NAME...] [options]

  list        Each schedule's cron in words, with its next times
  show NAME   The schedule's models, their sources and the pipelines that load them
  status      The last runs, the last success and the next slot
  run         Runs the schedules that are due, or the named ones at once

Options:
  --force     With run: build all that is selected, fresh or not
  --now TIME  Act as if it were TIME, such as 2026-01-31T06:00:00Z

Example:
  dbt-ts schedule run hourly --dry-run
`;

const ACTIONS = ["list", "show", "status", "run"];

export const command: Command = { help, run: schedule };

async function schedule(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { force: { type: "boolean" }, now: { type: "string" } });
  const [action = "list", ...names] = positionals;
  if (!ACTIONS.includes(action)) fail(`There is no command "schedule ${action}".`, suggestName(action, ACTIONS));
  if (values.force && action !== "run") fail("--force applies only to schedule run.", "Leave it out.");

  const scheduler = openScheduler(host, call.settings, values.now === undefined ? undefined : parseTime(values.now));
  const named = scheduler.find(names);
  if (action !== "run") failOnErrors(scheduler.faulty.flatMap(({ errors }) => errors));
  const namedOr = (all: readonly Schedule[]): readonly Schedule[] => (named.length > 0 ? named : all);
  if (action === "list") {
    const { listSchedules } = await import("../schedules/scheduler/list.ts");
    return { ...(await listSchedules(scheduler, namedOr(scheduler.schedules))), view: listView };
  }
  if (action === "status") return { ...(await showStatus(scheduler, namedOr(scheduler.inCall))), view: statusView };
  if (action === "run") return { ...(await tick(scheduler, named, values.force ?? false)), view: tickView };
  const [only] = named;
  if (only === undefined || named.length > 1)
    fail("schedule show takes one name.", "Run dbt-ts schedule list for the names.");
  const { showSchedule } = await import("../schedules/scheduler/show.ts");
  return { ...(await showSchedule(scheduler, only)), view: showView };
}

/** A time with no zone is in UTC, as a cron with none is. */
function parseTime(text: string): Date {
  const [, day, time = "00:00", zone = "Z"] =
    text.match(/^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)?)?$/) ?? [];
  const parsed = new Date(`${day}T${time}${zone}`);
  // JavaScript would read 30 February as a day in March.
  const isRealDay = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  if (!isRealDay || Number.isNaN(parsed.getTime()))
    fail(`"${text}" is not a time.`, "Write it as 2026-01-31T06:00:00Z.");
  return parsed;
}
