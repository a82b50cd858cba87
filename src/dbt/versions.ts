import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import { dbtCommandOf, takeFlag } from "./args.ts";
import type { Manifest, ManifestEntry } from "./manifest.ts";

export interface DbtVersion {
  readonly major: number;
  readonly minor: number;
  /** The releases of dbt and, where it can tell, of its adapters, such as `{ "dbt-core": "1.12.0" }`. */
  readonly packages?: Readonly<Record<string, string>>;
  /** False for dbt 2, and behind a launcher that keeps PYTHONPATH from dbt. */
  readonly readsPythonPath?: boolean;
}

// dbt-ts writes its calls for the newest dbt-core 1.x. This file says how others differ.

/** dbt 1.5 brought a new command line, inline compiles and globs in selectors. Some adapters are still on 1.3. */
export function hasOldCommandLine({ major, minor }: DbtVersion): boolean {
  return major === 1 && minor < 5;
}

export function readsDotEnv({ major, minor }: DbtVersion): boolean {
  return major > 1 || minor >= 12;
}

/** dbt 2 takes `--no-introspect` and connects all the same, so a compile there could run a model's queries. */
export function canCompileOffline(version: DbtVersion): boolean {
  return version.major === 1 && !hasOldCommandLine(version);
}

/** dbt 2 does as these ask anyway, and warns about each. */
const NEEDLESS_IN_DBT_2 = ["--print", "--no-populate-cache"];

/** Starts dbt with `args`, which are written for the newest dbt-core 1.x, as this version takes them. */
export function callVersion<Result>(
  version: DbtVersion,
  projectDir: string,
  args: readonly string[],
  start: (args: readonly string[], env: Env) => Promise<Result>,
): Promise<Result> {
  if (hasOldCommandLine(version)) return callOldVersion(version, projectDir, args, start);
  return start(version.major > 1 ? takeFlag(args, NEEDLESS_IN_DBT_2, "none").rest : args, {});
}

const NEW_COMMANDS: readonly string[] = ["clone", "retry", "show"];
const NEEDS_NEW_COMMAND_LINE: Readonly<Record<string, string>> = {
  "--inline": "query the warehouse, as declare must",
  "--favor-state": "read unselected parents from another state",
};
/** These ask for what the old command line does anyway, or only save time. */
const DEFAULT_FLAGS = ["--print", "--write-json", "--no-populate-cache"];
/** The old command line takes these only before the command. */
const LEADING_FLAGS = [
  ...["-q", "--quiet", "-d", "--debug", "--warn-error", "--no-write-json", "--no-print", "--use-colors"],
  ...["--no-use-colors", "--partial-parse", "--no-partial-parse", "--no-static-parser", "--cache-selected-only"],
];
const LEADING_VALUE_FLAGS = ["--log-format", "--printer-width"];
const TAKE_TARGET_PATH: readonly string[] = ["build", "compile", "docs", "parse", "run", "seed", "test"];

async function callOldVersion<Result>(
  { major, minor }: DbtVersion,
  projectDir: string,
  args: readonly string[],
  start: (args: readonly string[], env: Env) => Promise<Result>,
): Promise<Result> {
  const command = dbtCommandOf(args) ?? "";
  if (NEW_COMMANDS.includes(command)) {
    fail(`dbt ${major}.${minor} has no command ${command}.`, "That needs an adapter on dbt 1.6 or newer.");
  }
  for (const [flag, purpose] of Object.entries(NEEDS_NEW_COMMAND_LINE)) {
    if (!args.includes(flag)) continue;
    fail(
      `dbt ${major}.${minor} has no ${flag}, so it cannot ${purpose}.`,
      "That needs an adapter on dbt 1.5 or newer.",
    );
  }
  const switches = takeFlag(takeFlag(args, DEFAULT_FLAGS, "none").rest, LEADING_FLAGS, "none");
  const settings = takeFlag(switches.rest, LEADING_VALUE_FLAGS, "one");
  const keys = takeFlag(settings.rest, ["--output-keys"], "many");
  const targetPath = takeFlag(keys.rest, TAKE_TARGET_PATH.includes(command) ? [] : ["--target-path"], "one");
  const oldArgs = [
    ...switches.taken,
    ...settings.taken,
    ...targetPath.rest,
    ...(keys.values.length > 0 ? ["--output-keys", keys.values.join(" ")] : []),
    ...(command === "parse" ? ["--write-manifest"] : []),
  ];
  const dir = targetPath.values.at(-1);
  if (dir === undefined) return start(oldArgs, {});

  // The other commands read the path from a variable and turn it to lower case, so it goes through a link named so.
  const link = `.dbt-ts-target-${randomBytes(6).toString("hex")}`;
  mkdirSync(resolve(projectDir, dir), { recursive: true });
  symlinkSync(resolve(projectDir, dir), join(projectDir, link), "junction");
  try {
    return await start(oldArgs, { DBT_TARGET_PATH: link });
  } finally {
    rmSync(join(projectDir, link));
  }
}

/**
 * Flags that select these nodes and no others on the old command line. A name also matches a folder, so the file
 * narrows it, and there is no way to turn off indirect selection, so the tests that it would add are excluded.
 */
export function exactOldSelection(entries: readonly ManifestEntry[], manifest: Manifest): string[] {
  const ids = new Set(entries.map((entry) => entry.unique_id));
  const children = new Set([...ids].flatMap((id) => manifest.child_map[id] ?? []));
  const otherTests = [...children]
    .flatMap((id) => (ids.has(id) ? [] : (manifest.nodes[id] ?? [])))
    .filter((node) => node.resource_type === "test");
  const term = ({ name, resource_type, original_file_path }: ManifestEntry): string =>
    `fqn:${name},${resource_type === "test" ? "resource_type:test" : `file:${original_file_path.replace(/.*[\\/]/, "")}`}`;
  return ["--select", ...entries.map(term), ...(otherTests.length > 0 ? ["--exclude", ...otherTests.map(term)] : [])];
}
