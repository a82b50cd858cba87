import { stripVTControlCharacters } from "node:util";

const WIDEST_COLUMN = 60;

/** Rows in aligned columns, for a terminal. A very long cell, such as a test's name, pushes only its own row. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? 0, cell.length > WIDEST_COLUMN ? 0 : cell.length);
  }
  const line = (row: readonly string[]): string => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

/** Users' text may hold escape sequences, which a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}
