export interface RelationName {
  readonly schema: string;
  readonly name: string;
}

/** What goes when a table is dropped with `cascade`. One that is no relation has no schema, and a name such as `function public.f()`. */
export interface Found extends RelationName {
  /** The warehouse's own, which lasts only as long as the object does. */
  readonly id: string;
}

/** A view, or whatever else goes with a table, as it stood before that table was replaced. */
export interface Dependent extends RelationName {
  /** As dbt names it. */
  readonly type: "view" | "materialized_view" | null;
  /** The relations and other dependents that it names. */
  readonly reads: readonly RelationName[];
  /** Makes it again, whole or not at all, with all that belonged to it. Null where that cannot be done. */
  readonly script: string | null;
  /** Nothing reads a foreign key, and an `on-run-end` hook may yet make it, or the key that it points at. */
  readonly waitsForHooks?: boolean;
}

/** Runs SQL and commits, so that no lock is left. */
export type RunQuery = (sql: string) => Promise<readonly (readonly (string | null)[])[]>;

/** For a warehouse that drops a table's views with it. */
export interface BoundViews {
  /** All that would go with these relations, directly or not, but for a review's. It takes no lock on them. */
  find(relations: readonly RelationName[], query: RunQuery): Promise<Found[]>;
  describe(found: readonly Found[], query: RunQuery): Promise<Dependent[]>;
  missingOf(dependents: readonly Dependent[], query: RunQuery): Promise<Dependent[]>;
  /** dbt's `sql`, with each cascading drop in a form that outlives a deadlock with another. */
  outliveDeadlocks?(sql: string): string;
}

/** dbt renames a table to this before it drops it, and a run that was killed there leaves the views on it. */
export const BACKUP = "__dbt_backup";

/** The dependent as it was before such a run. */
export function withoutBackups(dependent: Dependent): Dependent {
  const current = (name: string): string => (name.endsWith(BACKUP) ? name.slice(0, -BACKUP.length) : name);
  const { reads, script } = dependent;
  return {
    ...dependent,
    reads: reads.map(({ schema, name }) => ({ schema, name: current(name) })),
    script: script && reads.reduce((sql, { name }) => sql.replaceAll(name, () => current(name)), script),
  };
}
