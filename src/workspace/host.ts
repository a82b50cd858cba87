import type { DbtResult } from "../dbt/dbt.ts";
import type { EnvironmentCache } from "../dbt/environment.ts";
import type { Log } from "../dbt/log.ts";
import type { Secrets } from "../dbt/secrets.ts";
import type { GitHubContext } from "../github/context.ts";
import type { Env } from "../project/project.ts";

export interface Alerts {
  readonly issues: boolean;
  /** Addresses, which are secrets. */
  readonly webhook?: string;
  readonly heartbeat?: string;
}

/** What the command line and the action each give to the commands that they share. */
export interface Host {
  /** Where dbt runs. Relative paths start here. */
  readonly cwd: string;
  /** All that models and child processes may see. */
  readonly env: Env;
  readonly log: Log;
  readonly secrets: Secrets;
  /** Nobody is at a keyboard: missing packages are installed, and a login through a browser is refused. */
  readonly unattended: boolean;
  /** pip requirements in place of the adapter's default. They also rule out the dbt on PATH. */
  readonly install?: readonly string[];
  /** Keeps dbt's Python environment between machines. */
  readonly environmentCache?: EnvironmentCache;
  readonly github?: GitHubContext;
  /** Set in a workflow that runs the branch that it deploys. */
  readonly deploys?: "default-branch" | "other-branch";
  /** Where a workflow tells of failures. */
  readonly alerts?: Alerts;
  /** Wraps each start of dbt that builds models. The destination's lease is held by then. */
  aroundBuild?(build: () => Promise<DbtResult>): Promise<DbtResult>;
}
