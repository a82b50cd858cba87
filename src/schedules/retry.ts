// dbt's own retry knows nothing of records or of --now. So a build of the stale part that fails leaves a note beside
// dbt's results, from which `dbt-ts retry` takes that same build up again.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readArtifact } from "../dbt/artifact.ts";
import { varsFlag } from "../dbt/vars.ts";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { valueAt } from "../project/yaml-file.ts";
import { readArguments } from "../staleness/run/arguments.ts";
import { buildStale } from "../staleness/run/build-stale.ts";
import type { StaleRequest, StaleResult } from "../staleness/run/request.ts";
import type { Settings } from "../workspace/settings.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { forBuilding } from "./for-building.ts";
import { hasPassed } from "./runs/finished-run.ts";

const NOTE_FILE = "dbt-ts-retry.json";

export interface RetryNote extends Pick<Settings, "profile" | "target" | "targetSchema"> {
  /** dbt's id of the run. A later run of dbt outdates the note. */
  readonly invocation: unknown;
  /** As YAML. */
  readonly vars?: string;
  readonly now?: string;
  readonly request: Omit<StaleRequest, "now">;
}

/** Builds the stale part of a selection, so that no microbatch model has a hole and a retry can go on from there. */
export async function buildForRetry(workspace: Workspace, request: StaleRequest): Promise<StaleResult> {
  const { now, ...rest } = request;
  const result = await buildStale(forBuilding(workspace, { now }), request);
  const { results, decisions } = result.details;
  if (results.every(hasPassed)) return result;

  const { targetPath } = readArguments(request, workspace.project);
  const ended = [...results.filter(hasPassed), ...decisions.filter(({ stale }) => !stale)];
  const { profile, target, targetSchema, vars } = workspace.settings;
  const note: RetryNote = {
    invocation: invocationIn(targetPath),
    ...{ profile, target, targetSchema, vars: varsFlag(vars).at(-1), now: now?.toISOString() },
    request: { ...rest, retries: 0, done: [...(request.done ?? []), ...ended.map(({ id }) => id)] },
  };
  // People upload that folder. With no note, the retry is dbt's own.
  const text = JSON.stringify(note);
  const hasSecret = JSON.stringify(workspace.host.secrets.redactAll(note)) !== text;
  if (note.invocation !== undefined && !hasSecret) writeFileSync(join(targetPath, NOTE_FILE), text);
  return result;
}

/** Undefined unless dbt's last run in that folder was a build of the stale part that failed. */
export function readRetryNote(targetPath: string): RetryNote | undefined {
  const note = readIfSound(join(targetPath, NOTE_FILE)) as RetryNote | undefined;
  return note?.request && note.invocation === invocationIn(targetPath) ? note : undefined;
}

function invocationIn(targetPath: string): unknown {
  return valueAt(readIfSound(join(targetPath, "run_results.json")), ["metadata", "invocation_id"]);
}

function readIfSound(file: string): unknown {
  const content = existsSync(file) ? attempt(() => readArtifact(file)) : undefined;
  return isDiagnostic(content) ? undefined : content;
}
