import type { ManifestSource } from "../../dbt/manifest.ts";
import type { Counts, Result, View } from "../../workspace/result.ts";
import type { StaleDetails } from "../outcome.ts";

export interface StaleRequest {
  readonly command: "build" | "run";
  /** dbt's flags that choose nodes, such as `["--selector", "hourly"]`. With none, the whole project. */
  readonly selection: readonly string[];
  /** Other arguments for dbt. */
  readonly args?: readonly string[];
  /** Builds every selected node, and records it as usual. */
  readonly force?: boolean;
  readonly fullRefresh?: boolean;
  readonly maxSkipMs?: number;
  /** How often to build again what failed, and what was skipped for it. */
  readonly retries?: number;
  /** A source past its `error_after` fails the run before the build. */
  readonly requireFreshness?: boolean;
  /** Probes and plans. It takes no lease, calls no `beforeProbe`, and writes nothing. */
  readonly dryRun?: boolean;
  /** The time that records are stamped with, and that their age is judged by. */
  readonly now?: Date;
  /** Gets the sources that the selection reads, also through views and ephemeral models. What it throws is thrown on. */
  beforeProbe?(sources: readonly ManifestSource[]): Promise<void>;
}

export interface StaleResult extends Result<StaleDetails> {
  readonly counts: Counts;
  readonly details: StaleDetails;
  readonly view: View<StaleDetails>;
}
