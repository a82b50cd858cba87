// A node's results are kept as streaks and daily totals, so that their size does not grow with the number of runs.
import type { NodeResult, NodeStatus } from "../../dbt/build.ts";
import { isMapping } from "../../project/yaml-file.ts";
import type { ReasonKind } from "../../staleness/decision.ts";
import { isMappingOf, isTime } from "../../state/document.ts";
import { countedNodes } from "../../workspace/build-summary.ts";
import type { RunRecord } from "../history.ts";
import type { FinishedRun } from "./finished-run.ts";

const MOST_STREAKS = 30;

/** Runs in a row in which a node ended the same way. `commit` and `job` are those of the first. */
export interface Streak extends Pick<RunRecord, "commit" | "job"> {
  readonly status: NodeStatus;
  readonly since: string;
  readonly until: string;
  readonly runs: number;
}

/** What one run made of a node. */
export interface Visit {
  readonly at: string;
  /** `blocked` is for a node that a failure kept from being built. */
  readonly status: Exclude<NodeStatus, "skipped"> | "fresh" | "blocked";
  /** Absent after a plain dbt command. A reason's text can name things in the warehouse, so only its kind is kept. */
  readonly reason?: ReasonKind;
  /** Only where it ran. */
  readonly seconds?: number;
}

export interface NodeLog {
  readonly id: string;
  readonly name: string;
  /** Only where it is not the target's own. */
  readonly schema?: string;
  /** In the last logged run that selected it. */
  readonly last: Visit;
  /** In the last run that built it, or tried to. */
  readonly lastBuild?: Visit;
  /** Of the runs that built it, newest first. */
  readonly streaks: readonly Streak[];
  /** By UTC day, its successful builds. Tests have none. */
  readonly days: Readonly<Record<string, readonly [builds: number, seconds: number]>>;
}

export type NodeLogs = Readonly<Record<string, NodeLog>>;

/** `logs` with what `run` made of each node, and without what is from before `oldest`. */
export function withVisits(logs: NodeLogs, run: FinishedRun, schema: string | undefined, oldest: string): NodeLogs {
  const nodes = new Map(Object.entries(logs));
  const decisions = new Map(run.decisions.map((decision) => [decision.id, decision]));
  const results = new Map(countedNodes(run.results).map((result) => [result.id, result]));
  for (const { id, name } of new Map<string, { id: string; name: string }>([...decisions, ...results]).values()) {
    const key = schema === undefined ? id : `${id} ${schema}`;
    const [decision, result] = [decisions.get(id), results.get(id)];
    const visit = { at: run.startedAt, reason: decision?.reason.kind };
    const node = nodes.get(key) ?? { id, name, schema, streaks: [], days: {} };
    if (result === undefined || result.status === "skipped") {
      nodes.set(key, { ...node, last: { ...visit, status: decision?.stale === false ? "fresh" : "blocked" } });
    } else {
      const last = { ...visit, status: result.status, seconds: rounded(result.seconds) };
      nodes.set(key, withResult({ ...node, last, lastBuild: last }, result, run));
    }
  }
  const kept = [...nodes].filter(([, { last }]) => last.at >= oldest);
  return Object.fromEntries(kept.map(([key, node]) => [key, since(node, oldest)]));
}

function withResult(node: NodeLog, { status, seconds, resourceType }: NodeResult, run: FinishedRun): NodeLog {
  const { startedAt, commit, job } = run;
  const [last, ...earlier] = node.streaks;
  const streaks =
    last?.status === status
      ? [{ ...last, until: startedAt, runs: last.runs + 1 }, ...earlier]
      : [{ status, since: startedAt, until: startedAt, runs: 1, commit, job }, ...node.streaks];
  if (status !== "success" || resourceType.endsWith("test")) return { ...node, streaks };
  const day = startedAt.slice(0, 10);
  const [builds, total] = node.days[day] ?? [0, 0];
  return { ...node, streaks, days: { ...node.days, [day]: [builds + 1, rounded(total + seconds)] } };
}

function since(node: NodeLog, oldest: string): NodeLog {
  return {
    ...node,
    streaks: node.streaks.filter(({ until }) => until >= oldest).slice(0, MOST_STREAKS),
    days: Object.fromEntries(Object.entries(node.days).filter(([day]) => day >= oldest.slice(0, 10))),
  };
}

function rounded(seconds: number): number {
  return Math.round(seconds * 100) / 100;
}

export function isNodeLog(value: unknown): boolean {
  if (!isMapping(value) || typeof value.name !== "string" || !Array.isArray(value.streaks)) return false;
  const isStreak = (streak: unknown): boolean => isMapping(streak) && isTime(streak.since) && isTime(streak.until);
  const hasVisit = isMapping(value.last) && isTime(value.last.at);
  return hasVisit && value.streaks.every(isStreak) && isMappingOf(value.days, Array.isArray);
}
