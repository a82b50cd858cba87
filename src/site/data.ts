// All that the page in the browser is given. Times are in milliseconds, and one node names another by its position in
// `nodes`, so that removing a secret such as "2026" from the texts cannot break either.

/** `blocked` is for a node that a failure kept from being built, and `none` where no run has told anything. */
export type Health = "failed" | "late" | "warning" | "blocked" | "ok" | "none";

export interface SiteData {
  readonly project: string;
  readonly target: string;
  readonly madeAt: number;
  readonly commit?: string;
  /** The address of its repository on GitHub, for links to commits, runs and issues. */
  readonly repository?: string;
  /** The project's `__overview__` docs block. */
  readonly overview?: string;
  /** What is missing from this site, and why. */
  readonly caveats: readonly string[];
  /** The environment variables that were given placeholders. */
  readonly unset: readonly string[];
  /** The worst first, and of those the newest. */
  readonly problems: readonly Problem[];
  readonly schedules: readonly SiteSchedule[];
  /** Newest first. */
  readonly runs: readonly SiteRun[];
  readonly days: readonly SiteDay[];
  /** Parents first. */
  readonly nodes: readonly SiteNode[];
}

/** Where to read more of a run. `job` is the workflow's run, whose log has the database's message. */
export interface Origin {
  readonly commit?: string;
  readonly job?: number;
}

export interface Problem extends Origin {
  readonly status: Health;
  readonly name: string;
  readonly text: string;
  readonly node?: number;
  readonly since?: number;
  readonly issue?: number;
}

export interface SiteSchedule {
  readonly name: string;
  readonly when: string;
  readonly builds: string;
  readonly status: Health;
  readonly lastRun?: number;
  readonly lastSuccess?: number;
  readonly next?: number;
}

export interface SiteRun extends Origin {
  readonly at: number;
  readonly seconds: number;
  readonly command: string;
  readonly status: "success" | "warning" | "skipped" | "failed" | "ingest_failed";
  readonly built?: number;
  readonly fresh?: number;
  readonly failed?: number;
  readonly blocked?: number;
  readonly secondsSaved?: number;
}

/** All the runs of one UTC day, also those that `runs` no longer lists. */
export interface SiteDay {
  readonly at: number;
  readonly runs: number;
  readonly idle: number;
  readonly failed: number;
  readonly secondsSaved: number;
}

export interface NodeDocs {
  readonly id: string;
  readonly name: string;
  /** dbt's resource type, or `table` for one outside dbt. */
  readonly kind: string;
  /** Such as `models/marts`. A package's begin with its name, and a source's is `sources/NAME`. */
  readonly folder: string;
  readonly description?: string;
  readonly materialized?: string;
  /** Such as its table, owner and tags. */
  readonly facts: readonly (readonly [label: string, value: string])[];
  readonly code: readonly Listing[];
  readonly parents: readonly number[];
  readonly columns: readonly SiteColumn[];
  /** The parents' columns that decide which rows it has. */
  readonly rowsFrom: readonly ColumnPlace[];
  /** Why its columns or their lineage are not known in full. */
  readonly gap?: string;
  /** It has `docs: {show: false}`. */
  readonly hidden?: boolean;
  /** For a test: what it tests, and its name without those of the node and the column. */
  readonly test?: { readonly nodes: readonly number[]; readonly column?: string; readonly title: string };
}

export interface Listing {
  readonly title: string;
  readonly kind: "jinja" | "sql" | "typescript" | "python";
  readonly text: string;
}

/** A column of -1 stands for any of the node's. */
export type ColumnPlace = readonly [node: number, column: number];

export interface SiteColumn {
  readonly name: string;
  readonly type?: string;
  readonly description?: string;
  readonly from: readonly ColumnPlace[];
  /** `from` may hold too many. */
  readonly unsure?: boolean;
}

export interface NodeState {
  readonly status: Health;
  /** Only where it is not the target's own. */
  readonly schema?: string;
  readonly lastBuild?: { readonly at: number; readonly seconds?: number; readonly why?: string };
  /** Where a later run did not build it. */
  readonly passedOver?: { readonly at: number; readonly why: string };
  readonly freshness?: { readonly checkedAt: number; readonly loadedAt?: number };
  /** Newest first. */
  readonly streaks?: readonly SiteStreak[];
  /** Where it has grown slower, what a build used to take. */
  readonly usualSeconds?: number;
  /** Its mean time on each day with a build, oldest first. */
  readonly durations?: readonly (readonly [day: number, seconds: number, builds: number])[];
}

/** Runs in a row in which a node ended the same way. The origin is that of the first. */
export interface SiteStreak extends Origin {
  readonly status: Health;
  readonly since: number;
  readonly until: number;
  readonly runs: number;
}

export interface SiteNode extends NodeDocs, NodeState {}
