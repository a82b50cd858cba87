import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/report/markdown.ts
var CUT_NOTE = "\n\n_The rest is left out for size._\n";
function escapeText(text) {
  return oneLine(text).replace(/[\\`*_[\]<>|~&!$#]/g, "\\$&").replace(/^(\d*)([-+=.)])/, "$1\\$2").replace(/@|#(?=\d)|GH-(?=\d)|:(?=\S)|www(?=\.)/gi, "$&\u2060");
}
function code(text) {
  const line = oneLine(text) || " ";
  const ticks = "`".repeat(longestTicks(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}
function htmlCode(text) {
  return `<code>${oneLine(text).replace(/[^\p{L}\p{N} .,-]/gu, (mark) => `&#${mark.codePointAt(0)};`)}</code>`;
}
function fence(text, language = "") {
  const ticks = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${ticks}${language}
${text.replace(/\n$/, "")}
${ticks}`;
}
function folded(summary, body) {
  return `<details><summary>${summary}</summary>

${body}

</details>`;
}
function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replace(/(\\*)\|/g, (pipe, slashes) => slashes.length % 2 ? pipe : `${slashes}\\|`)).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}
function limitedTable(header, rows, most) {
  const shown = table(header, rows.slice(0, most));
  return rows.length > most ? `${shown}

_${rows.length - most} more not shown._` : shown;
}
function joinBlocks(blocks, maxBytes = Number.POSITIVE_INFINITY) {
  const kept = [];
  let room = maxBytes - Buffer.byteLength(CUT_NOTE);
  for (const block of blocks.filter(Boolean)) {
    room -= Buffer.byteLength(block) + 2;
    if (room < 0) return kept.join("\n\n") + CUT_NOTE;
    kept.push(block);
  }
  return kept.join("\n\n");
}
function oneLine(text) {
  return text.replace(/\s*[\r\n]\s*/g, " ").trim();
}
function longestTicks(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

// src/report/text.ts
import { stripVTControlCharacters } from "node:util";
var WIDEST_COLUMN = 60;
function columns(rows) {
  const widths = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? 0, cell.length > WIDEST_COLUMN ? 0 : cell.length);
  }
  const line = (row) => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
function printable(text) {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

export {
  escapeText,
  code,
  htmlCode,
  fence,
  folded,
  table,
  limitedTable,
  joinBlocks,
  columns,
  printable
};
