import { type DbtChoice, dbtOnPath } from "./on-path.ts";
import { detectVersion, readsDotEnv } from "./versions.ts";

/** Whether a `.env` file counts. It does not where the user's own dbt would pass it over. */
export function dotEnvApplies(choice: DbtChoice): boolean {
  const onPath = dbtOnPath(choice);
  return onPath === undefined || readsDotEnv(detectVersion(onPath));
}
