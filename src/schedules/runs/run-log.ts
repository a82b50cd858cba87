// What `dbt-ts history` reads. A node's results are kept as streaks and daily totals, so its size does not grow with runs.
import type { NodeResult, NodeStatus } from "../../dbt/build.ts";
import { requireTarget } from "../../project/load-project.ts";
import { shortHash } from "../../project/short-hash.ts";
import { isMapping } from "../../project/yaml-file.ts";
import { type DocumentKind, isMappingOf, isTime } from "../../state/document.ts";
import { countedNodes, countNodes } from "../../workspace/build-summary.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { DAY_MS } from "../due.ts";
import { isRun, projectKey, type RunRecord } from "../history.ts";
import type { FinishedRun } from "./finished-run.ts";
import { type LatestLog, withLatest } from "./latest.ts";

const KEPT_MS = 35 * DAY_MS;
/** Three schedules that build every 15 minutes for 35 days. */
const MOST_RUNS = 10_080;
const MOST_STREAKS = 30;
const TESTS: readonly string[] = ["test", "unit_test"];

export interface LoggedRun extends RunRecord {
  readonly command: string;
  readonly built: number;
  readonly failed: number;
  /** Only where it is not the target's own. */
  readonly schema?: string;
}

/** Runs in a row in which a node ended the same way. `commit` and `job` are those of the first. */
export interface Streak extends Pick<RunRecord, "commit" | "job"> {
  readonly status: NodeStatus;
  readonly since: string;
  readonly until: string;
  readonly runs: number;
}

export interface NodeLog {
  readonly id: string;
  readonly name: string;
  /** Only where it is not the target's own. */
  readonly schema?: string;
  /** Newest first. */
  readonly streaks: readonly Streak[];
  /** By UTC day, its successful builds. Tests have none. */
  readonly days: Readonly<Record<string, readonly [builds: number, seconds: number]>>;
}

export interface RunLog extends LatestLog {
  /** Newest first. */
  readonly runs: readonly LoggedRun[];
  readonly nodes: Readonly<Record<string, NodeLog>>;
}

/** It goes by the target's name, so that a laptop can find production's without knowing its host. */
export function runLogOf(workspace: Workspace): DocumentKind<RunLog> {
  return {
    name: `history/${projectKey(workspace)}.${shortHash(requireTarget(workspace.project).name, 8)}.json`,
    format: 1,
    empty: { runs: [], nodes: {} },
    ifLost: "The history starts again.",
    isValid: ({ runs, nodes, latest = {}, sources = {} }) =>
      Array.isArray(runs) &&
      runs.every(isRun) &&
      isMappingOf(nodes, isNodeLog) &&
      [latest, sources].every((each) => isMappingOf(each, isMapping)),
  };
}

export function withLoggedRun(log: RunLog, run: FinishedRun, schema: string | undefined): RunLog {
  const { startedAt, seconds, status, commit, job, command, results, secondsSaved } = run;
  const { built, failed } = countNodes(results);
  // A run with --now in the future must not age the rest.
  const oldest = new Date(Math.min(Date.now(), Date.parse(startedAt)) - KEPT_MS).toISOString();
  const nodes = new Map(Object.entries(log.nodes));
  // A node that a failure blocked has no result of its own.
  for (const result of countedNodes(results).filter((each) => each.status !== "skipped")) {
    const key = [result.id, schema ?? []].flat().join(" ");
    nodes.set(
      key,
      withResult(nodes.get(key) ?? { id: result.id, name: result.name, schema, streaks: [], days: {} }, result, run),
    );
  }
  const kept = [...nodes].flatMap(([key, node]) => {
    const streaks = node.streaks.filter(({ until }) => until >= oldest).slice(0, MOST_STREAKS);
    const days = Object.fromEntries(Object.entries(node.days).filter(([day]) => day >= oldest.slice(0, 10)));
    return streaks.length > 0 ? [[key, { ...node, streaks, days }]] : [];
  });
  const runs = [{ startedAt, seconds, status, commit, job, command, built, failed, secondsSaved, schema }, ...log.runs];
  return {
    runs: runs.filter((each) => each.startedAt >= oldest).slice(0, MOST_RUNS),
    nodes: Object.fromEntries(kept),
    ...withLatest(log, run, schema, oldest),
  };
}

function withResult(
  node: NodeLog,
  { status, seconds, resourceType }: NodeResult,
  { startedAt, commit, job }: FinishedRun,
): NodeLog {
  const [last, ...earlier] = node.streaks;
  const streaks =
    last?.status === status
      ? [{ ...last, until: startedAt, runs: last.runs + 1 }, ...earlier]
      : [{ status, since: startedAt, until: startedAt, runs: 1, commit, job }, ...node.streaks];
  if (status !== "success" || TESTS.includes(resourceType)) return { ...node, streaks };
  const day = startedAt.slice(0, 10);
  const [builds, total] = node.days[day] ?? [0, 0];
  return { ...node, streaks, days: { ...node.days, [day]: [builds + 1, Math.round((total + seconds) * 100) / 100] } };
}

function isNodeLog(value: unknown): boolean {
  if (!isMapping(value) || typeof value.name !== "string" || !Array.isArray(value.streaks)) return false;
  const isStreak = (streak: unknown): boolean => isMapping(streak) && isTime(streak.since) && isTime(streak.until);
  return value.streaks.every(isStreak) && isMappingOf(value.days, Array.isArray);
}
