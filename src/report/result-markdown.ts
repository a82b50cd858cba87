import type { Result, Status } from "../workspace/result.ts";
import { diagnosticBlocks } from "./diagnostics.ts";
import { escapeText, joinBlocks } from "./markdown.ts";

export const STATUS_MARKS: Readonly<Record<Status, string>> = {
  success: "✅",
  warning: "⚠️",
  skipped: "⏭️",
  failed: "❌",
  ingest_failed: "❌",
};

/** A whole job summary: the verdict, the diagnostics with paths from `root`, then the command's own view. */
export function resultMarkdown(result: Result, root: string, maxBytes: number): string {
  const title = `### ${STATUS_MARKS[result.status]} ${escapeText(result.summary)}`;
  const head = joinBlocks([title, ...diagnosticBlocks(result.diagnostics, root)], maxBytes / 2);
  const body = result.view?.markdown(result.details, maxBytes - Buffer.byteLength(head) - 3) ?? "";
  return `${joinBlocks([head, body])}\n`;
}
