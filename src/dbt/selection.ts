import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { takeFlag } from "./args.ts";
import type { Dbt } from "./dbt.ts";
import { describeFailure } from "./failure.ts";
import { type Manifest, type ManifestEntry, readManifest } from "./manifest.ts";
import { makeScratchDir } from "./scratch.ts";
import { type DbtVersion, exactOldSelection, hasOldCommandLine } from "./versions.ts";

/** For output that we read: whatever the user's settings, only what was asked for, as plain text. */
export const PLAIN_OUTPUT: readonly string[] = ["--quiet", "--print", "--log-format", "text", "--write-json"];

const LIST_FLAGS = ["-s", "--select", "--exclude", "--resource-type", "--resource-types"];
const EXCLUDED_TYPE_FLAGS = ["--exclude-resource-type", "--exclude-resource-types"];

export interface SplitSelection {
  /** The flags that choose nodes, as `dbt ls` takes them. */
  readonly selection: string[];
  /** All other args. `--state` is in both. */
  readonly rest: string[];
}

export function splitSelection(args: readonly string[]): SplitSelection {
  const models = takeFlag(args, ["-m", "--model", "--models"], "many");
  const lists = takeFlag(models.rest, [...LIST_FLAGS, ...EXCLUDED_TYPE_FLAGS], "many");
  const singles = takeFlag(lists.rest, ["--selector", "--indirect-selection"], "one");
  const state = takeFlag(singles.rest, ["--state"], "one");
  // To `ls`, --models means models only. To the other commands it is an old name for --select.
  const asSelect = models.values.length > 0 ? ["--select", ...models.values] : [];
  return { selection: [...asSelect, ...lists.taken, ...singles.taken, ...state.taken], rest: singles.rest };
}

/** A target folder for our own calls, which starts from the user's last parse and leaves their artifacts alone. */
export function makeTargetPath(project: Project): string {
  const dir = makeScratchDir("target");
  const lastParse = join(project.targetPath, "partial_parse.msgpack");
  if (existsSync(lastParse)) copyFileSync(lastParse, join(dir, "partial_parse.msgpack"));
  return dir;
}

export interface Listing {
  readonly manifest: Manifest;
  /** With the tests that dbt selects indirectly, ephemeral models, sources and exposures. */
  readonly ids: readonly string[];
  /** Holds this parse, so a later call that is given it starts faster. */
  readonly targetPath: string;
}

/** What dbt selects, and the manifest, from one start of dbt that opens no connection. */
export async function listSelection(
  dbt: Dbt,
  selection: readonly string[],
  targetPath: string = makeTargetPath(dbt.project),
): Promise<Listing> {
  const args = ["ls", ...selection, "--output", "json", "--output-keys", "unique_id", ...PLAIN_OUTPUT];
  const result = await dbt.run(args, { targetPath });
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
  const ids = [...result.stdout.matchAll(/^\{"unique_id": ?".*"\}/gm)].map(([line]) => JSON.parse(line).unique_id);
  return { manifest: readManifest(targetPath), ids, targetPath };
}

/** Flags that select these nodes and no others. With none there are no such flags, so do not start dbt. */
export function exactSelection(
  entries: readonly [ManifestEntry, ...ManifestEntry[]],
  version: DbtVersion,
  manifest: Manifest,
): string[] {
  if (hasOldCommandLine(version)) return exactOldSelection(entries, manifest);
  return ["--indirect-selection", "empty", "--select", ...entries.map(exactTerm)];
}

/** A plain fqn matches by prefix, and takes a folder of the same name too. A glob is anchored at both ends. */
function exactTerm({ fqn, package_name, resource_type }: ManifestEntry): string {
  const path = fqn.join(".").replace(/[\s,:*?[\]+@]/g, "?");
  return `fqn:[${path[0]}]${path.slice(1)},package:${package_name},resource_type:${resource_type}`;
}
