export const STATE_BRANCH = "dbt-ts-state";

/** Named text documents. Names are relative paths of letters, digits, `-`, `_`, `.` and `/`. */
export interface StateStore {
  /** For messages, such as "the branch dbt-ts-state". */
  readonly description: string;
  /** Undefined where there is no such document. A store that cannot be reached is a `DiagnosticError`. */
  read(name: string): Promise<string | undefined>;
  /**
   * Replaces a document atomically. `change` runs again when another writer got in first, so it must have no
   * side effects. Returning `current` writes nothing, and returning undefined removes the document.
   */
  update(name: string, change: (current: string | undefined) => string | undefined): Promise<void>;
}

export type StateReader = Pick<StateStore, "description" | "read">;
