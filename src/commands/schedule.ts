import { attempt, attemptAsync, isDiagnostic } from "../diagnostics/attempt.ts";
import { DiagnosticError, fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { listView, showView } from "../report/schedule-list.ts";
import { statusView } from "../report/schedule-status.ts";
import { tickView } from "../report/schedule-tick.ts";
import { noteStoppedTick, targetsOf } from "../schedules/alerts/tick-causes.ts";
import { commitOf } from "../schedules/runs/finished-run.ts";
import type { Schedule } from "../schedules/schedule.ts";
import type { RunOptions } from "../schedules/scheduler/run-schedule.ts";
import { openScheduler } from "../schedules/scheduler/scheduler.ts";
import { showStatus } from "../schedules/scheduler/status.ts";
import { tick } from "../schedules/scheduler/tick.ts";
import { stoppedBy } from "../workspace/failure.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { withAlerts } from "./on-record.ts";

const help = `Usage: dbt-ts schedule list | show NAME | status | run [NAME...] [options]

  list        Each schedule's cron in words, with its next times
  show NAME   The schedule's models, their sources and the pipelines that load them
  status      The last runs, the last success and the next slot
  run         Runs the schedules that are due, or the named ones at once

Options:
  --force     With run: build all that is selected, fresh or not
  --now TIME  Act as if it were TIME, such as 2026-01-31T06:00:00Z
  --select NODES, --full-refresh, --event-time-start TIME, --event-time-end TIME
              With run NAME: build this by hand, with that schedule's target, schema and vars

Example:
  dbt-ts schedule run hourly --dry-run
`;

const ACTIONS = ["list", "show", "status", "run"];
const OPTIONS = {
  force: { type: "boolean" },
  now: { type: "string" },
  select: { type: "string", short: "s", multiple: true },
  "full-refresh": { type: "boolean" },
  "event-time-start": { type: "string" },
  "event-time-end": { type: "string" },
} as const;

export const command: Command = { help, run: schedule };

async function schedule(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, OPTIONS);
  const { now, force = false, select = [], "full-refresh": fullRefresh = false, ...range } = values;
  const [action = "list", ...names] = positionals;
  if (!ACTIONS.includes(action)) fail(`There is no command "schedule ${action}".`, suggestName(action, ACTIONS));
  const [ofRun] = Object.keys(values).filter((name) => name !== "now");
  if (ofRun && action !== "run") fail(`--${ofRun} applies only to schedule run.`, "Leave it out.");
  const fixedNow = now === undefined ? undefined : parseTime(now);

  if (action === "run") {
    const selection = select.flatMap((nodes) => ["--select", nodes]);
    const args = Object.entries(range).flatMap(([flag, time]) => [`--${flag}`, time]);
    const isByHand = fullRefresh || selection.length + args.length > 0;
    if (isByHand && names.length !== 1) {
      fail(
        "A run by hand takes the settings of one schedule.",
        "Name exactly one, and put a selection of several nodes in quotes.",
      );
    }
    return run(call, host, fixedNow, names, { force, byHand: isByHand ? { selection, fullRefresh, args } : undefined });
  }
  const scheduler = openScheduler(host, call.settings, fixedNow);
  failOnErrors(scheduler.faulty.flatMap(({ errors }) => errors));
  const named = scheduler.find(names);
  const namedOr = (all: readonly Schedule[]): readonly Schedule[] => (named.length > 0 ? named : all);
  if (action === "list") {
    const { listSchedules } = await import("../schedules/scheduler/list.ts");
    return { ...(await listSchedules(scheduler, namedOr(scheduler.schedules))), view: listView };
  }
  if (action === "status") return { ...(await showStatus(scheduler, namedOr(scheduler.inCall))), view: statusView };
  const [only] = named;
  if (only === undefined || named.length > 1)
    fail("schedule show takes one name.", "Run dbt-ts schedule list for the names.");
  const { showSchedule } = await import("../schedules/scheduler/show.ts");
  return { ...(await showSchedule(scheduler, only)), view: showView };
}

async function run(
  { settings }: Call,
  host: Host,
  now: Date | undefined,
  names: readonly string[],
  options: RunOptions,
): Promise<Result> {
  const isTick = names.length === 0;
  const alerts = host.alerts !== undefined && !settings.dryRun;
  const ended = await attemptAsync(async () => {
    const scheduler = openScheduler(host, settings, now);
    const result: Result = { ...(await tick(scheduler, scheduler.find(names), options)), view: tickView };
    return alerts ? withAlerts(result, scheduler.workspace, targetsOf(scheduler), isTick) : result;
  });
  if (!(ended instanceof DiagnosticError)) return ended;
  // A fault that stops every schedule is the one that most needs telling.
  const workspace = alerts && isTick ? attempt(() => openWorkspace(host, settings)) : undefined;
  if (workspace === undefined || isDiagnostic(workspace)) throw ended;
  const target = settings.target ?? (isDiagnostic(workspace.project.target) ? "" : workspace.project.target.name);
  await noteStoppedTick(workspace, target, await commitOf(workspace));
  return withAlerts(stoppedBy(ended.diagnostics), workspace, [target], true);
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
