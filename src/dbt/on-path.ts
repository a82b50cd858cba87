import which from "which";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import type { Env } from "../project/project.ts";
import { askVersion } from "./ask-version.ts";

export interface DbtChoice {
  readonly cwd: string;
  readonly env: Env;
  /** pip requirements in place of the adapter's default. */
  readonly install?: readonly string[];
}

/** The user's own dbt, unless they have asked for another to be installed. */
export function dbtOnPath(choice: DbtChoice): string | undefined {
  const { env, install = [] } = choice;
  const found = which.sync("dbt", { path: env.PATH, nothrow: true }) ?? undefined;
  if (found === undefined || install.length === 0) return found;
  if (!install.every((line) => /^dbt-[\w-]+==[\w.]+$/.test(line))) return undefined;
  // Installing the very releases that it has would give the same.
  const version = attempt(() => askVersion(found, choice));
  const has = Object.entries((isDiagnostic(version) ? undefined : version.packages) ?? {}).map((pin) => pin.join("=="));
  return install.every((line) => has.includes(line)) ? found : undefined;
}
