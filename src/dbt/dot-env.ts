import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { askVersion } from "./ask-version.ts";
import { type DbtChoice, dbtOnPath } from "./on-path.ts";
import { readsDotEnv } from "./versions.ts";

/** Whether a `.env` file counts. It does not where the user's own dbt would pass it over. */
export function dotEnvApplies(choice: DbtChoice & { readonly cwd: string }): boolean {
  const onPath = dbtOnPath(choice);
  if (onPath === undefined) return true;
  // A broken dbt is reported by the first command that needs it.
  const version = attempt(() => askVersion(onPath, choice));
  return isDiagnostic(version) || readsDotEnv(version);
}
