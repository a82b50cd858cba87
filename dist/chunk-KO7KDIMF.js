import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  diagnosticBlocks
} from "./chunk-VKTUSHEO.js";
import {
  escapeText,
  joinBlocks
} from "./chunk-4YOXZENI.js";

// src/report/result-markdown.ts
var STATUS_MARKS = {
  success: "\u2705",
  warning: "\u26A0\uFE0F",
  skipped: "\u23ED\uFE0F",
  failed: "\u274C",
  ingest_failed: "\u274C"
};
function resultMarkdown(result, root, maxBytes) {
  const title = `### ${STATUS_MARKS[result.status]} ${escapeText(result.summary)}`;
  const head = joinBlocks([title, ...diagnosticBlocks(result.diagnostics, root)], maxBytes / 2);
  const body = result.view?.markdown(result.details, maxBytes - Buffer.byteLength(head) - 3) ?? "";
  return `${joinBlocks([head, body])}
`;
}

export {
  STATUS_MARKS,
  resultMarkdown
};
