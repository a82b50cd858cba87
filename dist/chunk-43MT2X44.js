import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isMapping
} from "./chunk-TTE6TXZZ.js";
import {
  fail,
  warning
} from "./chunk-V2LZSF2H.js";

// src/state/document.ts
async function readDocument(store, kind) {
  return parse(await store.read(kind.name), store, kind);
}
async function updateDocument(store, kind, change) {
  let updated = { content: kind.empty, diagnostics: [] };
  let damaged;
  await store.update(kind.name, (text) => {
    const { content: current, diagnostics } = parse(text, store, kind);
    const content = change(current);
    updated = { content, diagnostics };
    damaged = diagnostics.length > 0 ? text : void 0;
    if (content === current && diagnostics.length === 0) return text;
    return `${JSON.stringify({ format: kind.format, ...content })}
`;
  });
  if (damaged) await store.update(`${kind.name}.damaged`, () => damaged);
  return updated;
}
function isMappingOf(value, check) {
  return isMapping(value) && Object.values(value).every(check);
}
function isTime(value) {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}
function parse(text, store, kind) {
  if (text === void 0) return { content: kind.empty, diagnostics: [] };
  const where = `The state ${kind.name} in ${store.description}`;
  const { format, ...content } = parseObject(text);
  if (typeof format === "number" && format > kind.format) {
    fail(
      `${where} has format ${format}, which is newer than this dbt-ts can read (format ${kind.format}).`,
      "Upgrade dbt-ts, or name another store with --state-store. Nothing was overwritten."
    );
  }
  const current = format === kind.format ? content : typeof format === "number" && kind.migrate?.(content, format);
  if (current && kind.isValid(current)) return { content: current, diagnostics: [] };
  const fix = "Nothing needs doing: the next run that writes state replaces it, and keeps its text in a .damaged file.";
  return { content: kind.empty, diagnostics: [warning(`${where} is damaged. ${kind.ifLost}`, fix)] };
}
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return isMapping(value) ? value : {};
  } catch {
    return {};
  }
}

export {
  readDocument,
  updateDocument,
  isMappingOf,
  isTime
};
