import type { NodeResult } from "../dbt/build.ts";

export type ReasonKind =
  | "fresh"
  | "waiting"
  | "undecided"
  | "forced"
  | "always"
  | "unseen"
  | "unknown-input"
  | "no-record"
  | "missing"
  | "altered"
  | "code"
  | "input"
  | "parent"
  | "day"
  | "age";

export interface Reason {
  readonly kind: ReasonKind;
  readonly text: string;
}

export interface Decision {
  readonly id: string;
  readonly name: string;
  readonly resourceType: string;
  /** Also where the reason is of the kind `undecided`: in a dry run, and in a build that has no plugin to decide with. */
  readonly stale: boolean;
  readonly reason: Reason;
}

export const FRESH: Reason = { kind: "fresh", text: "its code and inputs are as at its last build" };

export function isStale({ kind }: Reason): boolean {
  return kind !== "fresh" && kind !== "waiting";
}

/** A node or source that is stale in every run, and so makes all below it stale too. */
export interface Blocker {
  readonly id: string;
  readonly name: string;
  readonly cause: string;
  readonly fix: string;
  /** How many selected nodes it keeps from being skipped. */
  readonly nodes: number;
}

/** A source that declares its freshness, as a run found it. */
export interface SourceFreshness {
  readonly id: string;
  readonly name: string;
  /** `warn` is past its `warn_after`, and `error` past its `error_after`. */
  readonly status: "pass" | "warn" | "error" | "unknown";
  /** ISO 8601. Absent where it is empty or cannot be read. */
  readonly loadedAt?: string;
}

/** What a run of the stale part decided and did. Plain data. */
export interface StaleDetails {
  readonly dryRun: boolean;
  /** One for each selected node, parents first. */
  readonly decisions: readonly Decision[];
  /** What dbt made of the stale nodes. */
  readonly results: readonly NodeResult[];
  /** Sources whose new data made a node stale. */
  readonly changedSources: readonly { readonly id: string; readonly name: string }[];
  /** Absent where the run did not look at the sources. */
  readonly sources?: readonly SourceFreshness[];
  /** The ids of stale incremental models whose code changed, and whose rows are kept. */
  readonly changedIncrementals: readonly string[];
  /** The worst first. */
  readonly blockers: readonly Blocker[];
  /** How much longer the run would have taken on the clock, had it built the fresh nodes too. */
  readonly secondsSaved: number;
  /** The folder of the manifest that it went by. A quiet tick has none. */
  readonly manifestIn?: string;
  /** Between the ids of stale nodes and changed sources. */
  readonly edges: readonly (readonly [from: string, to: string])[];
}
