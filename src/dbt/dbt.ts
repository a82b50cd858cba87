import type { Env, Project } from "../project/project.ts";
import type { Adapter } from "./adapter.ts";
import type { PluginFeature } from "./plugin/feature.ts";
import type { Hide } from "./quoted-values/log-filter.ts";
import type { DbtVersion } from "./versions.ts";

export interface RunOptions {
  /**
   * `captured` (the default) shows nothing, and `live` also relays to the log. `terminal` hands dbt our streams, and
   * `mirrored` relays each of its streams to ours.
   */
  readonly output?: "captured" | "live" | "terminal" | "mirrored";
  /** Keeps this call's artifacts out of the user's target folder. */
  readonly targetPath?: string;
  /** Laid over the project's environment. */
  readonly env?: Env;
  /** What to run inside dbt. */
  readonly plugin?: readonly PluginFeature[];
}

export interface DbtResult {
  readonly exitCode: number;
  /** Both are empty where dbt had the terminal. */
  readonly stdout: string;
  readonly stderr: string;
}

/** An installed dbt, bound to one project, profile, target, target schema and set of vars. */
export interface Dbt {
  readonly project: Project;
  readonly adapter: Adapter;
  readonly version: DbtVersion;
  readonly targetSchema: string | undefined;
  /** Set where others can read this run's output. What `run` gives and relays has been through it already. */
  readonly hideValues?: Hide;
  /** `args` start with dbt's command. Rejects with `Interrupted` after a signal, never for an exit code. */
  run(args: readonly string[], options?: RunOptions): Promise<DbtResult>;
  /** The same installation, for another checkout, profile or target. */
  rebind(project: Project, targetSchema?: string): Promise<Dbt>;
}
