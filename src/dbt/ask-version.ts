import { stripVTControlCharacters } from "node:util";
import spawn from "cross-spawn";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import { withPythonPath } from "./plugin/python-path.ts";
import type { DbtVersion } from "./versions.ts";

interface Caller {
  /** A version manager's shim chooses its dbt by the folder. */
  readonly cwd: string;
  readonly env: Env;
}

const LINES_OF_REASON = 15;
const TIMEOUT_MS = 120_000;
/** These would hide the line that names the version. */
const LOG_SETTING = /^DBT_(ENGINE_)?(QUIET|LOG_)/;

const known = new Map<string, DbtVersion>();

/**
 * Which dbt a program starts, whatever stands between the two. `dbt --version` takes seconds and calls PyPI, so dbt 1
 * is asked through a module that is imported in its place. Where that is not loaded, dbt's first line tells.
 */
export function askVersion(executable: string, caller: Caller): DbtVersion {
  const key = `${executable}\n${caller.cwd}`;
  const version = known.get(key) ?? ask(executable, caller);
  known.set(key, version);
  return version;
}

function ask(executable: string, caller: Caller): DbtVersion {
  const first = outputOf(executable, ["debug", "--config-dir"], caller);
  const listed = first.match(/^dbt-ts-packages:(.*)$/m)?.[1];
  const packages: Record<string, string> | undefined = listed && JSON.parse(listed);
  const release =
    packages?.["dbt-core"] ??
    packages?.dbt ??
    first.match(/Running with dbt=(\d\S*)/)?.[1] ??
    // dbt 2 has no such flag, and heads its help with its version.
    outputOf(executable, ["--help"], caller).match(/^dbt\S* (\d+\.\d[^\s:]*)/m)?.[1] ??
    fail(
      `${executable} does not say which dbt it is:\n${first.trim().split("\n").slice(-LINES_OF_REASON).join("\n")}`,
      "Mend that installation, or take it off PATH, and dbt-ts installs its own. The dbt Cloud CLI cannot be used.",
    );
  const [major = 0, minor = 0] = release.split(".").map((part) => Number.parseInt(part, 10));
  return { major, minor, packages: packages ?? { "dbt-core": release }, readsPythonPath: packages !== undefined };
}

function outputOf(executable: string, args: readonly string[], { cwd, env }: Caller): string {
  const plain = Object.fromEntries(Object.entries(env).filter(([name]) => !LOG_SETTING.test(name)));
  const { error, stdout, stderr } = spawn.sync(executable, args, {
    cwd,
    env: { ...withPythonPath(plain, "ask_version"), DBT_LOG_LEVEL_FILE: "none", DO_NOT_TRACK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: TIMEOUT_MS,
  });
  if (error) fail(`Could not start ${executable}: ${error.message}.`, "Check that it is installed and may be run.");
  return stripVTControlCharacters(stdout + stderr);
}
