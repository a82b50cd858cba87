import { resolve } from "node:path";
import { takeFlag } from "../../dbt/args.ts";
import { flagVariable } from "../../project/environment.ts";
import type { Project } from "../../project/project.ts";
import type { StaleRequest } from "./request.ts";

/** Under these, dbt builds from part of the data or from other relations than the ones that are probed. */
const PARTIAL_FLAGS = ["--empty", "--sample", "--event-time-start", "--event-time-end", "--defer"];
const TEST_SWITCHES = ["--warn-error", "--store-failures"];
const PARSE_SWITCHES = ["--no-partial-parse", "--no-version-check", "--no-static-parser"];

/** What the arguments for dbt, and their environment variables, mean for skipping. */
export interface Arguments {
  /** The command and all that follows it, but for the selection. */
  readonly args: readonly string[];
  /** Those that `dbt ls` must be given too. */
  readonly parseArgs: readonly string[];
  readonly testArgs: readonly string[];
  readonly targetPath: string;
  readonly fullRefresh: boolean;
  /** A flag whose results must not be recorded. */
  readonly partialFlag?: string;
}

export function readArguments(request: StaleRequest, project: Project): Arguments {
  const targetPath = takeFlag(request.args ?? [], ["--target-path"], "one");
  const refresh = takeFlag(targetPath.rest, ["--full-refresh", "-f"], "none");
  const { rest } = takeFlag(refresh.rest, ["--write-json", "--no-write-json"], "none");
  const variableOf = (flag: string): string | undefined =>
    flagVariable(project.env, flag.slice(2).replaceAll("-", "_").toUpperCase());
  const isOn = (flag: string): boolean =>
    takeFlag(rest, [flag], "one").taken.length > 0 ||
    !(rest.includes(`--no-${flag.slice(2)}`) || /^(|0|f|false|n|no|off)$/i.test(variableOf(flag) ?? ""));
  const fullRefresh = request.fullRefresh === true || refresh.taken.length > 0 || isOn("--full-refresh");
  const errorOptions =
    takeFlag(rest, ["--warn-error-options"], "one").values.at(-1) ?? variableOf("--warn-error-options");
  return {
    args: [request.command, ...rest, ...(fullRefresh ? ["--full-refresh"] : []), "--write-json"],
    parseArgs: takeFlag(rest, PARSE_SWITCHES, "none").taken,
    testArgs: [...TEST_SWITCHES.filter(isOn), errorOptions ?? ""],
    targetPath: resolve(project.dir, targetPath.values.at(-1) ?? project.targetPath),
    fullRefresh,
    partialFlag: PARTIAL_FLAGS.find(isOn),
  };
}
