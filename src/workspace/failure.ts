import { Interrupted } from "../dbt/interruption.ts";
import { type Diagnostic, DiagnosticError, error } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import type { Result } from "./result.ts";

/** What a host reports for an error that it may meet on a user's machine. A bug of ours is thrown on, with its stack. */
export function resultOfThrown(thrown: unknown): Result {
  if (thrown instanceof DiagnosticError) return stoppedBy(thrown.diagnostics);
  if (thrown instanceof Interrupted) {
    return { status: "failed", exitCode: thrown.exitCode, summary: thrown.message, diagnostics: thrown.diagnostics };
  }
  const { syscall, message } = Object(thrown) as NodeJS.ErrnoException;
  if (syscall === undefined) throw thrown;
  return stoppedBy([error(message, "Check the path, its permissions and the free disk space, then run again.")]);
}

/** For an error that ends one part of a command, where the other parts go on. A signal ends them all. */
export function failureOf(thrown: unknown): Result {
  if (thrown instanceof Interrupted) throw thrown;
  return resultOfThrown(thrown);
}

export function stoppedBy(diagnostics: readonly Diagnostic[]): Result {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const summary = `Stopped by ${plural(errors.length, "error")}: ${errors[0]?.cause.split("\n")[0]}`;
  return { status: "failed", exitCode: 2, summary, diagnostics };
}
