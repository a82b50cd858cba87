import { statSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Diagnostic, error, warning } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import type { Project } from "../project/project.ts";
import { readArtifact } from "./artifact.ts";
import type { DbtResult } from "./dbt.ts";
import { linesIn } from "./lines.ts";
import { type FreshnessThreshold, labelOf, readManifest } from "./manifest.ts";

interface SourceResult {
  readonly unique_id: string;
  readonly status: string;
  readonly max_loaded_at: string;
  readonly max_loaded_at_time_ago_in_s: number;
  readonly criteria: Readonly<Record<string, FreshnessThreshold>>;
}

/** dbt leaves a source that it could not read out of its results, and says why only in text. */
const UNREAD = /^ *\w+ Error in source (\S+) \((.+)\)\r?\n((?: {2}.+\n?)+)/gm;

/** Call it before dbt runs. It then gives one diagnostic for each source that `source freshness` found fault with. */
export function watchSourceResults(project: Project, targetPath: string): (result: DbtResult) => Diagnostic[] {
  const file = join(targetPath, "sources.json");
  const writtenAt = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  return ({ stdout }) => {
    if (writtenAt() === before) return [];
    const output = stripVTControlCharacters(stdout).replace(/^\d\d:\d\d:\d\d {2}/gm, "");
    const unread = new Map(
      [...output.matchAll(UNREAD)].map(([, name, path = "", message = ""]) => {
        const cause = `The freshness of source ${name} cannot be read: ${message.trim()}`;
        return [cause, error(cause, undefined, { file: join(project.dir, path) })];
      }),
    );
    return [...lateSources(project, targetPath, file), ...unread.values()];
  };
}

function lateSources(project: Project, targetPath: string, file: string): Diagnostic[] {
  const { results } = readArtifact<{ results: SourceResult[] }>(file);
  const { sources } = readManifest(targetPath);
  const lines = linesIn(project);
  return results.flatMap((result) => {
    const source = sources[result.unique_id];
    if (source === undefined || !["warn", "error"].includes(result.status)) return [];
    const [name, place] = [`Source ${labelOf(source)}`, lines.ofEntry(source)];
    const { count, period } = result.criteria[`${result.status}_after`] ?? {};
    // dbt dates the last load of an empty table to the year 1.
    const age = result.max_loaded_at.startsWith("0001")
      ? "is empty"
      : `was last loaded ${ago(result.max_loaded_at_time_ago_in_s)} ago`;
    const cause = `${name} ${age}, which is past its ${result.status}_after of ${plural(count ?? 0, period ?? "day")}.`;
    return (result.status === "error" ? error : warning)(cause, "Check what loads it.", place);
  });
}

function ago(seconds: number): string {
  if (seconds < 2 * 3_600) return plural(Math.floor(seconds / 60), "minute");
  return seconds < 2 * 86_400
    ? plural(Math.floor(seconds / 3_600), "hour")
    : plural(Math.floor(seconds / 86_400), "day");
}
