import { freeName } from "../../language/free-name.ts";
import type { Expression } from "../../language/tree/expression.ts";
import { operandsOf } from "../../language/tree/walk.ts";
import { isBare } from "./merging.ts";
import { columnNames, expressionsIn, type Query, type Select, type Subquery, sourcesOf, type Table } from "./query.ts";

/** Leaves room for a number within Postgres's 63 bytes, the least of any warehouse. */
const LONGEST_NAME = 56;

const SET_WORDS = { unionAll: "combined", union: "combined", intersect: "in_common", except: "remaining" } as const;

export interface NamedTable {
  readonly name: string;
  readonly readers: number;
  /** It reads a recursion that reads it, so it must stand inside that. */
  readonly isInline: boolean;
}

/**
 * Every table that the query reads, each after those that it reads itself. A name comes from what the table does
 * and never from its position or its filters, so an edit elsewhere leaves it alone.
 */
export function nameTables(query: Query, isReserved: (name: string) => boolean): Map<Table, NamedTable> {
  const readers = new Map<Table, number>();
  const inline = new Set<Table>();
  const path: Table[] = [];
  const visit = (table: Table): void => {
    if (path.includes(table)) {
      for (const inner of path.slice(path.indexOf(table) + 1)) inline.add(inner);
      return;
    }
    path.push(table);
    if (!readers.has(table)) forEachTable(table.query, visit);
    path.pop();
    readers.set(table, (readers.get(table) ?? 0) + 1);
  };
  forEachTable(query, visit);

  const rank = ({ name, query: own }: Table): number =>
    name !== undefined ? 0 : own.kind === "select" && isBare(own) ? 1 : 2;
  const taken = new Set<string>();
  const names = new Map<Table, string>();
  for (const table of [...readers.keys()].sort((a, b) => rank(a) - rank(b))) {
    // On BigQuery, a table's name hides a column of the same name.
    const columns = columnNames(table.query).map((column) => column.toLowerCase());
    const isFree = (name: string): boolean => !taken.has(name) && !isReserved(name) && !columns.includes(name);
    const candidates = (table.name === undefined ? candidatesFor(table.query) : [table.name]).map(snakeCase);
    const [first = "rows"] = candidates;
    const name = candidates.find(isFree) ?? freeName(taken.has(first) ? first : `${first}_rows`, isFree);
    taken.add(name);
    names.set(table, name);
  }
  return new Map(
    [...readers].map(([table, count]) => [
      table,
      { name: names.get(table) ?? "", readers: count, isInline: inline.has(table) },
    ]),
  );
}

export function snakeCase(text: string): string {
  if (/^[a-z][a-z0-9]*(_[a-z0-9]+)*$/.test(text)) return text.slice(0, LONGEST_NAME);
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const name = (words ?? ["step"]).join("_").slice(0, LONGEST_NAME);
  return /^\d/.test(name) ? `_${name}` : name;
}

function forEachTable(query: Query, visit: (table: Table) => void): void {
  const inSubqueries = (node: Expression): void =>
    node.kind === "scalar" ? forEachTable((node as Subquery).select, visit) : operandsOf(node).forEach(inSubqueries);
  if (query.kind === "compound") {
    for (const operand of query.operands) forEachTable(operand, visit);
  } else if (query.kind === "raw") {
    const parts = Object.values(query.sql)
      .flat()
      .filter((part) => typeof part !== "string");
    for (const part of parts) "query" in part ? visit(part) : inSubqueries(part);
  } else {
    for (const source of sourcesOf(query)) if (source.kind === "table") visit(source.table);
    expressionsIn(query).forEach(inSubqueries);
  }
}

function candidatesFor(query: Query): string[] {
  const { subject, purpose } = query;
  const byPurpose = purpose === undefined ? [] : [`${subject}_${purpose}`];
  if (query.kind === "raw") return [subject];
  if (query.kind === "compound") {
    return [...byPurpose, query.operands[0]?.from === undefined ? subject : `${subject}_${SET_WORDS[query.operator]}`];
  }
  return [...byPurpose, ...selectCandidates(query)];
}

function selectCandidates(select: Select): string[] {
  const { subject, groupBy, items, joins, from } = select;
  const computed = items.find(({ value }) => value.kind !== "column")?.name;
  const detailed = computed === undefined ? [] : [`${subject}_with_${computed}`];
  if (groupBy !== undefined) {
    const keys = groupBy.map(({ name }) => name).join("_and_");
    return [
      groupBy.length === 0 ? `${subject}_totals` : groupBy.length <= 2 ? `${subject}_by_${keys}` : `${subject}_grouped`,
      ...detailed,
    ];
  }
  const last = joins.at(-1)?.source;
  if (last?.kind === "lateral") return [`${subject}_by_${last.step.element}`];
  if (last !== undefined) return [`${subject}_joined`, ...detailed];
  if (select.distinct) return [`distinct_${subject}`];
  if (select.limit !== undefined) return [`top_${subject}`];
  const plain = computed === undefined && select.where.length === 0 ? `${subject}_columns` : `${subject}_filtered`;
  return [...(from?.kind === "table" ? [] : [subject]), ...(computed === undefined ? [plain] : detailed)];
}
