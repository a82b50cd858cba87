import { type Diagnostic, DiagnosticError } from "./diagnostic.ts";

/** The result of `read`, or the diagnostic that it threw. */
export function attempt<T>(read: () => T): T | Diagnostic {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof DiagnosticError && cause.diagnostics[0] !== undefined) return cause.diagnostics[0];
    throw cause;
  }
}

export function isDiagnostic(value: unknown): value is Diagnostic {
  return typeof value === "object" && value !== null && "severity" in value && "cause" in value;
}

/** The result of `read`. What it throws goes to `problems`, so that one run finds all it can. */
export function collecting<T>(problems: Diagnostic[], read: () => T): T | undefined {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof DiagnosticError)) throw cause;
    problems.push(...cause.diagnostics);
    return undefined;
  }
}

/** The result of `work`, or all that it found wrong. */
export async function attemptAsync<T>(work: () => T | Promise<T>): Promise<T | DiagnosticError> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof DiagnosticError) return cause;
    throw cause;
  }
}
