import type { Diagnostic } from "../diagnostics/diagnostic.ts";

export type Status = "success" | "warning" | "skipped" | "failed" | "ingest_failed";

export interface Counts {
  readonly built: number;
  readonly skipped: number;
  readonly failed: number;
  /** Those of the skipped that a failure kept from being built. The rest are fresh. Absent where there are none. */
  readonly blocked?: number;
}

/** How a command's details read. It is given them with secrets already removed, since escaping would disguise one. */
export interface View<Details> {
  /** For standard output. Empty where there is nothing to add. */
  text(details: Details): string;
  /** For the job summary, in at most `maxBytes`. */
  markdown(details: Details, maxBytes: number): string;
}

/** What every command gives back. All but the view is plain data, and is what `--report` writes. */
export interface Result<Details = unknown> {
  readonly status: Status;
  readonly exitCode: number;
  /** One line, for the end of a log or an alert. */
  readonly summary: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly counts?: Counts;
  /** The one duration of a build, as its summary and the history give it. */
  readonly seconds?: number;
  readonly schedules?: Readonly<Record<string, Status>>;
  /** The folder of the site that the action made after the command. */
  readonly site?: string;
  readonly details?: Details;
  readonly view?: View<Details>;
}

/** Whatever neither failed nor was skipped counts as built. */
export function countStatuses(items: readonly { readonly status: string }[]): Counts {
  const failed = items.filter(({ status }) => status === "failed").length;
  const skipped = items.filter(({ status }) => status === "skipped").length;
  return { built: items.length - failed - skipped, skipped, failed };
}
