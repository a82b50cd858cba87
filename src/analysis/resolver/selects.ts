import { nameKey } from "../names.ts";
import type { Expression, Node, Select } from "../tree.ts";
import { columnsNamed } from "./columns.ts";
import { readEach } from "./expressions.ts";
import type { Findings } from "./findings.ts";
import { resolveFrom } from "./from.ts";
import { readJoins } from "./joins.ts";
import { type Column, keyOf, type Relation, Usage, unlistedOf } from "./relation.ts";
import { type Ctes, innerScope, type Scope } from "./scope.ts";
import { SelectList } from "./select-list.ts";

/**
 * Each column's hash covers its own expression. The rows' hash covers every other token and what those read, so a
 * clause that nothing here models still counts as a change.
 */
export function resolveSelect(
  node: Select,
  findings: Findings,
  ctes: Ctes | undefined,
  outer: Scope | undefined,
): Relation {
  const windows =
    node.windows.length === 0
      ? undefined
      : new Map(node.windows.map(([name, window]) => [nameKey(name, findings.syntax), window]));
  const plain: Scope = { ...innerScope(findings, ctes, outer), windows };
  const rows = new Usage();
  const from = resolveFrom(node.source, plain, rows);
  const list = new SelectList(node.items, plain);
  const scope: Scope = { ...plain, outputs: list };
  const items = list.all();
  const output = list.expansion();
  findings.count(output.columns.length, node);
  rows.note(spellingWithout(node, [node.itemTokens, ...from.subqueries], findings));

  readJoins(from.conditions, scope, rows);
  readEach(node.where, scope, rows);
  const after: Scope = { ...scope, isAfterSelect: true };
  const groupKeys = readGrouping(node, after, list, rows);
  readEach(node.having, after, rows);
  const distinctKeys = readDistinct(node, after, list, rows);
  readOrdering(node, after, list, rows);
  const setItems = items.filter((item) => item.changesRows);
  for (const item of setItems) findings.readAll(item, rows);

  const [only, other] = plain.tables.sources;
  const isFilter = !other && !groupKeys && !node.distinct && node.having.length + setItems.length === 0;
  const filtered = isFilter ? only?.relation : undefined;
  const inherited = filtered?.uniqueBy?.map((key) => columnsNamed(filtered, key)[0]);
  const uniqueKeys = distinctKeys ?? (node.hasGroupingSets ? undefined : groupKeys) ?? inherited;
  const relation = {
    ...output,
    rows: rows.lineage(),
    table: filtered?.table,
    uniqueBy: setItems.length > 0 ? undefined : namesOf(uniqueKeys, output.columns),
  };
  if (node.as !== "value") return relation;
  const usage = new Usage();
  findings.readAll(output, usage);
  return { ...relation, columns: [], unlisted: [unlistedOf(usage.lineage())] };
}

/** Columns of the select list. A key that is not among them is undefined. */
type Keys = readonly (Column | undefined)[];

/** Undefined where the select does not aggregate. */
function readGrouping(node: Select, scope: Scope, list: SelectList, rows: Usage): Keys | undefined {
  const { findings } = scope;
  const { groupBy } = node;
  if (groupBy !== "all" && groupBy.length > 0) return groupBy.map((key) => readKey(key, scope, list, rows, false));
  const items = list.all();
  const calls = items.some(({ aggregates }) => aggregates) ? aggregateCalls(node, findings) : undefined;
  if (calls) rows.note(`aggregates ${calls.join()}`);
  // An unknown function may or may not be an aggregate, and so under `group by all` a key.
  const hasUnknownCall = calls?.some((name) => name !== KNOWN_AGGREGATE);
  if (groupBy !== "all") return calls && (hasUnknownCall ? [undefined] : []);
  const keys = items.filter(({ aggregates }) => !aggregates || hasUnknownCall);
  for (const key of keys) findings.readAll(key, rows);
  return keys.flatMap(({ columns, unlisted }): Keys => (unlisted.length > 0 ? [undefined] : columns));
}

function readDistinct(node: Select, scope: Scope, list: SelectList, rows: Usage): Keys | undefined {
  if (!node.distinct) return undefined;
  if (node.distinctOn.length > 0) {
    scope.findings.mayDiffer("distinct on keeps any one of the rows that tie", node);
    return node.distinctOn.map((key) => readKey(key, scope, list, rows, true));
  }
  const output = list.expansion();
  scope.findings.readAll(output, rows);
  return output.unlisted.length === 0 ? output.columns : undefined;
}

function readOrdering(node: Select, scope: Scope, list: SelectList, rows: Usage): void {
  const { findings } = scope;
  const output = list.expansion();
  readEach(node.limit, { ...scope, outputs: undefined }, rows);
  if (node.orderBy === "all") {
    findings.readAll(output, rows);
    return;
  }
  const sorted = new Set(node.orderBy.map((key) => readKey(key, scope, list, rows, true)?.hash));
  if (node.limit.length === 0 || isZero(node.limit)) return;
  const isTotal = output.unlisted.length === 0 && output.columns.every(({ hash }) => sorted.has(hash));
  if (!isTotal) findings.mayDiffer("a limit keeps any of the rows that tie", node);
}

/** A key of `group by` or `order by`, which may be the name or the place of a column of the select list. */
function readKey(
  key: Expression,
  scope: Scope,
  list: SelectList,
  rows: Usage,
  prefersOutput: boolean,
): Column | undefined {
  const output = list.expansion();
  if (key.kind === "literal" && key.literal === "number") {
    const column = output.unlisted.length === 0 ? output.columns[Number(key.text) - 1] : undefined;
    if (column) rows.add(column);
    else scope.findings.readAll(output, rows);
    scope.findings.dependsOnList(output.stars);
    return column;
  }
  const [name] = key.kind === "column" && key.parts.length === 1 ? key.parts : [];
  const named = name && list.named(nameKey(name, scope.findings.syntax));
  if (named && prefersOutput) rows.add(named);
  else {
    const usage = new Usage();
    const [shape] = readEach([key], scope, usage);
    rows.add(usage.lineage());
    if (named === undefined && shape?.copyOf)
      return output.columns.find((column) => column.shape.copyOf === shape.copyOf);
  }
  return named;
}

/** The output's names for these columns, where it has them all. */
function namesOf(keys: Keys | undefined, output: readonly Column[]): string[] | undefined {
  if (keys === undefined) return undefined;
  const byHash = new Map(output.map((column) => [column.hash, keyOf(column)]));
  const names = keys.map((key) => key && byHash.get(key.hash));
  return names.every((name) => name !== undefined) ? names : undefined;
}

const KNOWN_AGGREGATE = "";

/** With no `group by`, an aggregate makes one row of them all. Whether an unknown function does, only its name tells. */
function aggregateCalls(node: Select, { cursor, calls, syntax }: Findings): string[] {
  const [select, items] = [cursor.spanOf(node), cursor.spanOf(node.itemTokens)];
  const names = calls
    .slice(calls.findLastIndex(({ end }) => end < select.start) + 1)
    .filter(({ start, end }) => start >= items.start && end <= items.end)
    .flatMap(({ name, effect }) => {
      if (effect === "unknown") return name;
      return syntax.functions.get(name)?.role === "aggregate" ? KNOWN_AGGREGATE : [];
    });
  return [...new Set(names)].sort();
}

export function isZero(limit: readonly Expression[]): boolean {
  return limit.length === 1 && limit[0]?.kind === "literal" && limit[0].text === "0";
}

function spellingWithout(node: Node, holes: readonly Node[], { cursor }: Findings): string {
  let [text, at] = ["", node.from];
  for (const hole of holes.toSorted((one, other) => one.from - other.from)) {
    if (hole.from < at) continue;
    text += `${cursor.spelling(at, hole.from)}${cursor.tokens[hole.from]?.hint}_ `;
    at = hole.to;
  }
  return text + cursor.spelling(at, node.to);
}
