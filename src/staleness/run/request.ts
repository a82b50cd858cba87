import type { Counts, Result } from "../../workspace/result.ts";
import type { StaleDetails } from "../decision.ts";

export interface StaleRequest {
  readonly command: "build" | "run";
  /** dbt's flags that choose nodes, such as `["--selector", "hourly"]`. With none, the whole project. */
  readonly selection: readonly string[];
  /** Other arguments for dbt. */
  readonly args?: readonly string[];
  /** Builds every selected node, and records it as usual. */
  readonly force?: boolean;
  /** Builds only what is new or has changed code, and what that makes stale. New data alone builds nothing. */
  readonly onlyChangedCode?: boolean;
  readonly fullRefresh?: boolean;
  readonly maxSkipMs?: number;
  /** How often to build again what failed, and what was skipped for it. */
  readonly retries?: number;
  /** The nodes that an earlier try has built or found fresh. They are left alone. */
  readonly done?: readonly string[];
  /** A source past its `error_after` fails the run before the build. */
  readonly requireFreshness?: boolean;
  /** Probes and plans. It takes no lease and writes nothing. */
  readonly dryRun?: boolean;
  /** The time that records are stamped with, and that their age is judged by. */
  readonly now?: Date;
}

export interface StaleResult extends Result<StaleDetails> {
  readonly counts: Counts;
  readonly details: StaleDetails;
}
