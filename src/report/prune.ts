import type { PruneDetails } from "../schedules/deploys/prune.ts";
import type { View } from "../workspace/result.ts";
import { escapeText, joinBlocks, limitedTable } from "./markdown.ts";
import { columns } from "./text.ts";

const HEADER = ["Table", "Of", "Outcome", "Because"];
const MOST_ROWS = 500;

function rowsOf({ tables }: PruneDetails): string[][] {
  return tables.map(({ table, node, materialized, outcome, reason }) => [
    table,
    `${node} (${materialized})`,
    outcome,
    reason,
  ]);
}

export const pruneView: View<PruneDetails> = {
  text: (details) => (details.tables.length > 0 ? columns([HEADER, ...rowsOf(details)]) : ""),
  markdown(details: PruneDetails, maxBytes: number): string {
    const rows = rowsOf(details).map((row) => row.map(escapeText));
    return rows.length > 0 ? joinBlocks([limitedTable(HEADER, rows, MOST_ROWS)], maxBytes) : "";
  },
};
