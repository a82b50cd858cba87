import { relative, sep } from "node:path";
import { repositoryRoot } from "../project/repository-root.ts";
import { shortHash } from "../project/short-hash.ts";
import { isMapping } from "../project/yaml-file.ts";
import { type DocumentKind, isMappingOf, isTime } from "../state/document.ts";
import type { Workspace } from "../workspace/workspace.ts";

export const DAY_MS = 86_400_000;
/** How far back the history goes. */
const KEPT_MS = 35 * DAY_MS;
const RUNS_KEPT = 20;
const HASH_DIGITS = 8;
const RUN_STATUSES = ["success", "warning", "skipped", "failed", "ingest_failed"] as const;

export type RunStatus = (typeof RUN_STATUSES)[number];

/** Times are ISO 8601. */
export interface RunRecord {
  readonly startedAt: string;
  readonly seconds: number;
  readonly status: RunStatus;
  readonly commit?: string;
  /** The workflow run, so that re-running its failed job repeats the schedule. */
  readonly job?: number;
  /** It found nothing stale, and is counted in its schedule's `idleDays`. */
  readonly idle?: true;
}

/** One schedule on one target. */
export interface History {
  /** The last slot that it handled, or else when it was first seen. */
  readonly slot?: string;
  /** The last commit whose build has started. */
  readonly commit?: string;
  /** A hash of the settings that say when it is due. */
  readonly timing?: string;
  /** The target, and a hash of the server, database and schema, of its last run. */
  readonly target?: string;
  readonly schema?: string;
  /** A run that has not ended. It was killed if nobody holds the lease. */
  readonly unfinished?: Pick<RunRecord, "startedAt" | "commit" | "job"> & {
    readonly tries: number;
    /** It was due for nothing but its commit. */
    readonly forCommit?: boolean;
  };
  /** Where its last run failed for nothing but its nodes: those that have yet to succeed, in any run. */
  readonly failing?: readonly string[];
  /** The lease of the run that is at work on it. */
  readonly lease?: unknown;
  readonly lastSuccess?: string;
  /** Newest first. */
  readonly runs: readonly RunRecord[];
  /** By UTC day, the runs that found nothing stale. They are counted here, where that costs no write of its own. */
  readonly idleDays?: Readonly<Record<string, readonly [runs: number, secondsSaved: number]>>;
}

export interface Histories {
  readonly schedules: Readonly<Record<string, History>>;
}

export function isFailure(status: RunStatus): boolean {
  return status === "failed" || status === "ingest_failed";
}

/** Two projects of one name can share a repository, so its folder there is part of its documents' names. */
export function projectKey({ project, host }: Pick<Workspace, "project" | "host">): string {
  const root = repositoryRoot(project.dir) ?? host.github?.run?.workspace ?? project.dir;
  const folder = relative(root, project.dir).replaceAll(sep, "/");
  return `${project.name.replace(/\W/g, "_")}-${shortHash(folder, HASH_DIGITS)}`;
}

export function historiesOf(workspace: Workspace): DocumentKind<Histories> {
  return {
    name: `schedules/${projectKey(workspace)}.json`,
    format: 1,
    empty: { schedules: {} },
    ifLost: "Every schedule counts as new.",
    isValid: ({ schedules }) => isMappingOf(schedules, isHistory),
  };
}

/** Staging and production may run the same file, and must not use up each other's slots. */
export function historyKey(name: string, target: string, targetSchema: string | undefined): string {
  return `${name}.${shortHash(JSON.stringify([target, targetSchema]), HASH_DIGITS)}`;
}

/** The schedule's name in a `historyKey`. */
export function nameIn(key: string): string {
  return key.slice(0, key.lastIndexOf("."));
}

/** A run has ended. It uses up its slot however it ended, and its commit only if its build started. */
export function withRun(history: History | undefined, run: RunRecord, slot: string, usesCommit: boolean): History {
  return {
    ...history,
    unfinished: undefined,
    failing: undefined,
    slot,
    commit: (usesCommit ? run.commit : undefined) ?? history?.commit,
    lastSuccess: isFailure(run.status) ? history?.lastSuccess : run.startedAt,
    runs: [run, ...(history?.runs ?? [])].slice(0, RUNS_KEPT),
  };
}

export function withIdleDay(history: History, startedAt: string, secondsSaved: number): History {
  const [day, oldest] = [startedAt.slice(0, 10), oldestKept(startedAt).slice(0, 10)];
  const [runs, saved] = history.idleDays?.[day] ?? [0, 0];
  const kept = Object.entries(history.idleDays ?? {}).filter(([each]) => each >= oldest);
  const today = [runs + 1, Math.round((saved + secondsSaved) * 10) / 10] as const;
  return { ...history, idleDays: { ...Object.fromEntries(kept), [day]: today } };
}

/** The time before which a run that started at `startedAt` drops the history. One with --now in the future ages nothing. */
export function oldestKept(startedAt: string): string {
  return new Date(Math.min(Date.now(), Date.parse(startedAt)) - KEPT_MS).toISOString();
}

function isHistory(value: unknown): boolean {
  if (!isMapping(value) || !Array.isArray(value.runs)) return false;
  const { slot, commit, unfinished, lastSuccess, failing = [], idleDays = {}, runs } = value;
  return (
    [slot, lastSuccess].every((time) => time === undefined || isTime(time)) &&
    isCommit(commit) &&
    Array.isArray(failing) &&
    isMappingOf(idleDays, Array.isArray) &&
    (unfinished === undefined ||
      (isMapping(unfinished) && isTime(unfinished.startedAt) && Number.isInteger(unfinished.tries))) &&
    runs.every(isRun)
  );
}

export function isRun(run: unknown): boolean {
  if (!isMapping(run) || !RUN_STATUSES.includes(run.status as RunStatus)) return false;
  return isTime(run.startedAt) && typeof run.seconds === "number" && isCommit(run.commit);
}

function isCommit(value: unknown): boolean {
  return value === undefined || typeof value === "string";
}
