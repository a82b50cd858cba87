import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/secrets.ts
var MASK = "***";
var SHORTEST_SECRET_LINE = 4;
var SHORTEST_FOLDED_SECRET = 9;
var OWN_WORD_KEYS = /* @__PURE__ */ new Set([
  "status",
  "severity",
  "kind",
  "resourceType",
  "file",
  "effect",
  "part",
  "sourceReason",
  "refreshReason",
  "reach",
  "startedFrom",
  "setting"
]);
var Secrets = class {
  #forms = /* @__PURE__ */ new Set();
  #onAdd;
  #pattern;
  /** `onAdd` hears of each new spelling, so that a host can mask its log. */
  constructor(onAdd) {
    this.#onAdd = onAdd;
  }
  add(secret) {
    for (const form of spellings(secret)) {
      if (this.#forms.has(form)) continue;
      this.#forms.add(form);
      this.#pattern = void 0;
      this.#onAdd?.(form);
    }
  }
  redact(text) {
    if (this.#forms.size === 0) return text;
    this.#pattern ??= new RegExp(
      [...this.#forms].sort((a, b) => b.length - a.length).map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"),
      "g"
    );
    return text.replace(this.#pattern, MASK);
  }
  /** A copy of plain data with every text redacted. */
  redactAll(data) {
    if (this.#forms.size === 0 || data === void 0) return data;
    return JSON.parse(
      JSON.stringify(data),
      (key, value) => typeof value === "string" && !OWN_WORD_KEYS.has(key) ? this.redact(value) : value
    );
  }
};
function spellings(secret) {
  const whole = secret.trim();
  if (whole === "") return [];
  const lines = whole.split(/\r?\n/).map((line) => line.trim());
  return [
    whole,
    ...lines.filter((line) => line.length >= SHORTEST_SECRET_LINE),
    ...whole.length >= SHORTEST_FOLDED_SECRET ? [whole.toLowerCase(), whole.toUpperCase()] : [],
    whole.replaceAll("'", "''"),
    whole.replace(/['\\]/g, "\\$&"),
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(whole),
    Buffer.from(whole).toString("base64")
  ];
}
function secretVars(vars, isSecret = false) {
  return Object.entries(vars).flatMap(([name, value]) => {
    const hides = isSecret || name.startsWith("DBT_ENV_SECRET");
    if (typeof value === "object") return secretVars(value ?? {}, hides);
    return hides ? [String(value)] : [];
  });
}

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
  printable,
  Secrets,
  secretVars
};
