// The document that `dbt-ts history` and the site read.
import { requireTarget } from "../../project/load-project.ts";
import { shortHash } from "../../project/short-hash.ts";
import { isMapping } from "../../project/yaml-file.ts";
import type { SourceFreshness } from "../../staleness/decision.ts";
import { type DocumentKind, isMappingOf, isTime } from "../../state/document.ts";
import { countNodes } from "../../workspace/build-summary.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isRun, oldestKept, projectKey, type RunRecord } from "../history.ts";
import { type FinishedRun, foundNothingStale, WHOLE_PROJECT } from "./finished-run.ts";
import { isNodeLog, type NodeLogs, withVisits } from "./node-log.ts";

/** Of one command: 35 days at every 5 minutes, which is GitHub's shortest cron. */
const MOST_RUNS = 10_080;

/** The counts are absent for a run that only its schedule remembers. */
export interface LoggedRun extends RunRecord {
  /** Such as `schedule hourly` or `retry`. */
  readonly command: string;
  readonly built?: number;
  readonly fresh?: number;
  readonly failed?: number;
  readonly blocked?: number;
  /** On the clock, by skipping the fresh nodes. */
  readonly secondsSaved?: number;
}

export interface SourceLog extends SourceFreshness {
  /** The last logged run that looked at it. */
  readonly checkedAt: string;
}

export interface RunLog {
  /** Newest first. */
  readonly runs: readonly LoggedRun[];
  readonly nodes: NodeLogs;
  /** By id. */
  readonly sources: Readonly<Record<string, SourceLog>>;
}

export const EMPTY_LOG: RunLog = { runs: [], nodes: {}, sources: {} };

/** It goes by the target's name, so that a laptop can find production's without knowing its host. */
export function runLogOf(workspace: Workspace): DocumentKind<RunLog> {
  return {
    name: `history/${projectKey(workspace)}.${shortHash(requireTarget(workspace.project).name, 8)}.json`,
    format: 1,
    empty: EMPTY_LOG,
    ifLost: "The history starts again.",
    isValid: ({ runs, nodes, sources }) =>
      Array.isArray(runs) &&
      runs.every(isRun) &&
      isMappingOf(nodes, isNodeLog) &&
      isMappingOf(sources, (source) => isMapping(source) && isTime(source.checkedAt)),
  };
}

/** A schedule counts its own runs that found nothing stale. They change the log only for a source's new status. */
export function withLoggedRun(log: RunLog, run: FinishedRun, schema: string | undefined): RunLog {
  const { startedAt, seconds, status, commit, job, command, secondsSaved, sources: checked = [] } = run;
  const oldest = oldestKept(startedAt);
  const sources = Object.fromEntries([
    ...Object.entries(log.sources).filter(([, { checkedAt }]) => checkedAt >= oldest),
    ...checked.map((source) => [source.id, { ...source, checkedAt: startedAt }]),
  ]);
  if (run.routine !== undefined && run.routine !== WHOLE_PROJECT && foundNothingStale(run)) {
    return checked.some(({ id, status }) => log.sources[id]?.status !== status) ? { ...log, sources } : log;
  }

  const { built, failed, blocked = 0 } = countNodes(run.results);
  const fresh = run.decisions.filter(({ stale }) => !stale).length;
  const logged = { startedAt, seconds, status, commit, job, command, built, fresh, failed, blocked, secondsSaved };
  let alike = 0;
  const runs = [logged, ...log.runs].filter(
    (each) => each.startedAt >= oldest && (each.command !== command || ++alike <= MOST_RUNS),
  );
  return { runs, nodes: withVisits(log.nodes, run, schema, oldest), sources };
}
