// What can be told about raw SQL and macro calls, which the planner cannot see into.
import type { Expression } from "../../language/tree/expression.ts";
import type { JinjaValue } from "../../language/tree/jinja.ts";
import { isRawWindow, operandsOf, someNode } from "../../language/tree/walk.ts";

/** Macros that are known to read one row at a time. */
const ROW_MACRO = /^(dbt\.|dbt_utils\.(generate_surrogate_key|safe_\w+|get_url_\w+|haversine_distance)$)/;

export function isForeign({ kind }: Expression): boolean {
  return kind === "raw" || kind === "jinja";
}

function textsOfJinja(value: JinjaValue): string[] {
  switch (value.kind) {
    case "constant":
      return typeof value.value === "string" ? [value.value] : [];
    case "list":
      return value.items.flatMap(textsOfJinja);
    case "map":
      return value.entries.flatMap(([, item]) => textsOfJinja(item));
    case "macro":
      return [...value.args, ...value.named.map(([, item]) => item)].flatMap(textsOfJinja);
    case "code":
      return value.parts.flatMap((part) => (typeof part === "string" ? [part] : textsOfJinja(part)));
    default:
      return [];
  }
}

function ownTexts(node: Expression): string[] {
  if (node.kind === "jinja") return textsOfJinja(node.value);
  return node.kind === "raw"
    ? Object.values(node.sql).flatMap((parts) => parts.filter((part) => typeof part === "string"))
    : [];
}

function isRowMacro(value: JinjaValue): boolean {
  return value.kind === "macro" && ROW_MACRO.test(value.name);
}

export function mayBeWindow(node: Expression): boolean {
  if (node.kind === "jinja") return !node.aggregate && !isRowMacro(node.value);
  return node.kind === "window" || isRawWindow(node);
}

/** In a select list, a call such as `unnest` gives any number of rows for each. */
export function mayReturnSet(expression: Expression): boolean {
  return someNode(expression, (node) => {
    if (node.kind === "jinja") return !isRowMacro(node.value);
    return node.kind === "raw" && ownTexts(node).some((text) => text.includes("("));
  });
}

/** Inside a subquery, a column without its table's name could mean one of the subquery's own. */
export function hasRawSubquery(expression: Expression): boolean {
  return someNode(expression, (node) => node.kind === "raw" && ownTexts(node).some((text) => /\bselect\b/i.test(text)));
}

/** The columns that the text names by itself, as in `dbt.macro("cents", ["amount"], ...)`. */
export function mentionedColumns(expressions: readonly Expression[], names: readonly { name: string }[]): string[] {
  const texts: string[] = [];
  const visit = (node: Expression): void => {
    if (isForeign(node)) texts.push(...ownTexts(node));
    operandsOf(node).forEach(visit);
  };
  expressions.forEach(visit);
  if (texts.length === 0) return [];
  const written = texts.join(" ");
  return names.map(({ name }) => name).filter((name) => mentions(written, name));
}

/** Whether the name stands in the text, in any case and with any quotes. */
export function mentions(text: string, name: string): boolean {
  const wordsOf = (each: string): string =>
    ` ${each
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu)
      ?.join(" ")} `;
  return wordsOf(text).includes(wordsOf(name));
}
