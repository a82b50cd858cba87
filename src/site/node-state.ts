// What the runs on record say of each node.
import type { NodeLog, Visit } from "../schedules/runs/node-log.ts";
import { slowdownOf } from "../schedules/runs/read-log.ts";
import type { SourceLog } from "../schedules/runs/run-log.ts";
import type { ReasonKind } from "../staleness/decision.ts";
import type { Health, NodeState } from "./data.ts";

const HEALTH: Readonly<Record<Visit["status"] | "skipped", Health>> = {
  success: "ok",
  fresh: "ok",
  warning: "warning",
  failed: "failed",
  blocked: "blocked",
  skipped: "blocked",
};

const FRESHNESS: Readonly<Record<SourceLog["status"], Health>> = {
  pass: "ok",
  warn: "late",
  error: "failed",
  unknown: "none",
};

/** State keeps only the kind of a reason. Each finishes "It ran because ..." or "It was skipped because ...". */
const REASONS: Readonly<Record<ReasonKind, string>> = {
  fresh: "its code and inputs had not changed",
  waiting: "it was waiting for its build_after, or for a run that takes in new data",
  undecided: "it could not be judged before the build",
  forced: "the run built everything",
  always: "it is set to be built in every run",
  unseen: "it depends on something that cannot be checked for changes, such as the clock",
  "unknown-input": "one of its inputs could not be checked for changes",
  "no-record": "no successful build of it was on record",
  missing: "its table was missing",
  altered: "its table was not as the last build had left it",
  code: "its code or settings had changed",
  input: "something that it reads had changed",
  parent: "one of its parents was stale",
  day: "it reads the date or time, which had moved on",
  age: "its last build was older than max_skip",
};

export function stateOfNode(log: NodeLog): NodeState {
  const { last, lastBuild, streaks, days, schema } = log;
  const built = lastBuild && HEALTH[lastBuild.status];
  const why = ({ reason }: Visit): string | undefined => reason && REASONS[reason];
  const isPassedOver = last.status === "fresh" || last.status === "blocked";
  // Not being run again mends neither a failure nor a warning.
  const stands = built === "failed" || (built === "warning" && last.status === "fresh");
  return {
    status: stands ? built : HEALTH[last.status],
    schema,
    lastBuild: lastBuild && { at: Date.parse(lastBuild.at), seconds: lastBuild.seconds, why: why(lastBuild) },
    passedOver: isPassedOver
      ? { at: Date.parse(last.at), why: (last.status === "fresh" && why(last)) || "something before it failed" }
      : undefined,
    streaks: streaks.map(({ status, since, until, ...rest }) => ({
      ...rest,
      status: HEALTH[status],
      since: Date.parse(since),
      until: Date.parse(until),
    })),
    usualSeconds: slowdownOf(log)[0]?.usual,
    durations: Object.entries(days)
      .sort()
      .map(([day, [builds, seconds]]) => [Date.parse(day), Math.round((seconds / builds) * 100) / 100, builds]),
  };
}

export function stateOfSource({ status, checkedAt, loadedAt }: SourceLog): NodeState {
  const freshness = { checkedAt: Date.parse(checkedAt), loadedAt: timeOf(loadedAt) };
  return { status: FRESHNESS[status], freshness };
}

export function timeOf(iso: string | undefined): number | undefined {
  return iso === undefined ? undefined : Date.parse(iso);
}
