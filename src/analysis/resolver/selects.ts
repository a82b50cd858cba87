import { nameKey } from "../names.ts";
import type { Expression, Node, Select } from "../tree.ts";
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
  const keys = node.groupBy === "all" ? [] : node.groupBy.map((key) => readKey(key, after, list, rows, false));
  readEach(node.having, after, rows);
  const distinctKeys = node.distinctOn.map((key) => readKey(key, after, list, rows, true));
  const sortKeys =
    node.orderBy === "all" ? output.columns : node.orderBy.map((key) => readKey(key, after, list, rows, true));
  readEach(node.limit, { ...after, outputs: undefined }, rows);

  const isDistinct = node.distinct && node.distinctOn.length === 0;
  if (isDistinct || node.orderBy === "all") findings.readAll(output, rows);
  for (const item of items) {
    // An unknown function may or may not be an aggregate, and so under `group by all` a key.
    const isKey =
      node.groupBy === "all" && (!item.aggregates || findings.calls.some(({ effect }) => effect === "unknown"));
    if (isKey || item.changesRows) findings.readAll(item, rows);
  }
  const isGrouped = node.groupBy === "all" || node.groupBy.length > 0;
  const aggregates = items.some((item) => item.aggregates);
  if (aggregates && !isGrouped) rows.note(aggregateCalls(node, findings));

  if (node.distinctOn.length > 0) findings.mayDiffer("distinct on keeps any one of the rows that tie", node);
  const isTotal =
    output.unlisted.length === 0 && output.columns.every(({ hash }) => sortKeys.some((key) => key?.hash === hash));
  if (node.limit.length > 0 && !isTotal && !isZero(node.limit))
    findings.mayDiffer("a limit keeps any of the rows that tie", node);

  const changesRows = items.some((item) => item.changesRows);
  const allKeys =
    node.groupBy === "all" ? items.filter((item) => !item.aggregates).flatMap(({ columns }) => columns) : keys;
  const uniqueKeys =
    node.distinctOn.length > 0
      ? distinctKeys
      : isGrouped && !node.hasGroupingSets
        ? allKeys
        : isDistinct && output.unlisted.length === 0
          ? output.columns
          : undefined;
  const [only] = plain.tables.sources;
  const passesRows =
    plain.tables.sources.length === 1 &&
    !isGrouped &&
    !aggregates &&
    !changesRows &&
    !node.distinct &&
    node.having.length === 0;
  const inherited = passesRows
    ? only?.relation.uniqueBy?.map((key) => only.relation.columns.find((column) => keyOf(column) === key))
    : undefined;
  const relation = {
    ...output,
    rows: rows.lineage(),
    table: passesRows ? only?.relation.table : undefined,
    uniqueBy: changesRows ? undefined : namesOf(uniqueKeys ?? inherited, output.columns),
  };
  if (node.as !== "value") return relation;
  const usage = new Usage();
  findings.readAll(output, usage);
  return { ...relation, columns: [], unlisted: [unlistedOf(usage.lineage())] };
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
function namesOf(keys: readonly (Column | undefined)[] | undefined, output: readonly Column[]): string[] | undefined {
  if (keys === undefined) return undefined;
  const byHash = new Map(output.map((column) => [column.hash, keyOf(column)]));
  const names = keys.map((key) => key && byHash.get(key.hash));
  return names.every((name) => name !== undefined) ? names : undefined;
}

/** With no `group by`, an aggregate makes one row of them all. Whether an unknown function does, only its name tells. */
function aggregateCalls(node: Select, findings: Findings): string {
  const { start, end } = findings.cursor.spanOf(node.itemTokens);
  const names = new Set<string>();
  for (let index = findings.calls.length - 1; index >= 0; index -= 1) {
    const call = findings.calls[index];
    if (call === undefined || call.end < findings.cursor.spanOf(node).start) break;
    const isAggregate = findings.syntax.functions.get(call.name)?.role === "aggregate";
    if (call.start >= start && call.end <= end && (call.effect === "unknown" || isAggregate))
      names.add(isAggregate ? "" : call.name);
  }
  return `aggregates ${[...names].sort().join()}`;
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
