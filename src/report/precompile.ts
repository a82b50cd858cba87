import { plural } from "../diagnostics/wording.ts";
import type { View } from "../workspace/result.ts";
import { formatPlace } from "./diagnostics.ts";
import { code, joinBlocks, limitedTable } from "./markdown.ts";

const MOST_IN_TEXT = 50;
const MOST_IN_MARKDOWN = 200;

export interface PrecompileDetails {
  readonly isDryRun: boolean;
  readonly models: number;
  /** Paths are as shown to the user. */
  readonly changes: readonly { readonly kind: "write" | "remove"; readonly file: string }[];
}

interface Precompiled {
  readonly models: readonly unknown[];
  readonly written: readonly string[];
  readonly removed: readonly string[];
  readonly lists: readonly string[];
}

const DONE = { write: "wrote", remove: "removed" };

export function precompileDetails(outcome: Precompiled, isDryRun: boolean, cwd: string): PrecompileDetails {
  const list = (kind: "write" | "remove", files: readonly string[]): PrecompileDetails["changes"] =>
    files.map((file) => ({ kind, file: formatPlace({ file }, cwd) }));
  const written = [...outcome.written, ...outcome.lists];
  const changes = [...list("write", written), ...list("remove", outcome.removed)];
  return { isDryRun, models: outcome.models.length, changes };
}

export function summarizePrecompile({ isDryRun, models, changes }: PrecompileDetails): string {
  const found = models === 0 ? "No TypeScript models" : `Precompiled ${plural(models, "TypeScript file")}`;
  if (changes.length === 0) return models === 0 ? `${found}.` : `${found}: the SQL is up to date.`;
  return `${found}: ${plural(changes.length, "file")} ${isDryRun ? "would change" : "changed"}.`;
}

function rowsOf({ isDryRun, changes }: PrecompileDetails): [verb: string, file: string][] {
  return changes.map(({ kind, file }) => [isDryRun ? `would ${kind}` : DONE[kind], file]);
}

export const precompileView: View<PrecompileDetails> = {
  text(details: PrecompileDetails): string {
    const lines = rowsOf(details).map((row) => row.join(" "));
    const more = lines.length - MOST_IN_TEXT;
    return (more > 0 ? [...lines.slice(0, MOST_IN_TEXT), `and ${more} more`] : lines).join("\n");
  },
  markdown(details: PrecompileDetails, maxBytes: number): string {
    const rows = rowsOf(details).map(([verb, file]) => [verb, code(file)]);
    return rows.length === 0 ? "" : joinBlocks([limitedTable(["Change", "File"], rows, MOST_IN_MARKDOWN)], maxBytes);
  },
};
