export interface RelationName {
  readonly schema: string;
  readonly name: string;
}

/** A view or materialized view as it stood before its table was replaced. */
export interface BoundView extends RelationName {
  /** As dbt names it. */
  readonly type: "view" | "materialized_view";
  /** The tables and views that its query names. */
  readonly reads: readonly RelationName[];
  /** Makes it again, whole or not at all, with all that belonged to it. */
  readonly script: string;
}

export type RunQuery = (sql: string) => Promise<{ readonly rows: readonly (readonly (string | null)[])[] }>;

/** For a warehouse that drops a table's views with it. None of these may leave a transaction open. */
export interface BoundViews {
  /** All that would go with this relation, directly or through other views, but for a review's. */
  dependentsOf(relation: RelationName, query: RunQuery): Promise<BoundView[]>;
  missingOf(views: readonly BoundView[], query: RunQuery): Promise<BoundView[]>;
  restore(view: BoundView, query: RunQuery): Promise<void>;
}
