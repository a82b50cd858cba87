import which from "which";
import type { Env } from "../project/project.ts";

export interface DbtChoice {
  readonly env: Env;
  /** pip requirements in place of the adapter's default. */
  readonly install?: readonly string[];
}

/** The user's own dbt, unless they have asked for another to be installed. */
export function dbtOnPath({ env, install }: DbtChoice): string | undefined {
  return install?.length ? undefined : (which.sync("dbt", { path: env.PATH, nothrow: true }) ?? undefined);
}
