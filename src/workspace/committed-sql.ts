import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";

/** For an adapter that builds only from committed SQL: an error for each file that a precompile would change. */
export function driftErrors(changedFiles: readonly string[]): Diagnostic[] {
  return changedFiles.map((file) =>
    error(
      "This generated SQL is not committed as its model now gives it. On this warehouse any changed byte deletes the model's data and its readers, so only SQL that has been through a commit is built.",
      "Run dbt-ts precompile, review the SQL and commit it.",
      { file },
    ),
  );
}
