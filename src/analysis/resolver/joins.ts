import { suggestName } from "../../diagnostics/wording.ts";
import type { Name } from "../analysis.ts";
import { nameKey, storedName } from "../names.ts";
import type { Expression, Join } from "../tree.ts";
import { columnsNamed, findSource, guessIn } from "./columns.ts";
import { readEach } from "./expressions.ts";
import { type Column, columnOf, keyOf, UNKNOWN, Usage } from "./relation.ts";
import { ALL, type Scope, type Source, type Visible } from "./scope.ts";
import { checkComparable, commonShape } from "./types.ts";
import { namesIn } from "./wrong-names.ts";

export interface JoinCondition {
  readonly join: Join;
  readonly floor: number;
  readonly count: number;
  /** The place of the first table on its right. */
  readonly right: number;
}

/** Merges the columns of `using`, and hides a table that only filters. `scope` ends with the join's right side. */
export function joinTables(join: Join, scope: Scope, right: number, rows: Usage): JoinCondition {
  const { findings, tables, floor, count } = scope;
  if (join.byOrder) findings.mayDiffer("this join picks any of the rows that tie", join);
  const names = join.using === "natural" ? sharedNames(join, scope, right, rows) : join.using;
  const merged = names.map((name) => mergeColumn(name, join, scope, right, rows));
  tables.hasUsing ||= merged.length > 0;
  if (merged.length > 0) tables.columns = inOrderOfStar(merged, scope);
  if (join.type === "semi") {
    tables.until.fill(count, right);
    for (const visible of tables.columns)
      if (visible.place >= right && !merged.some(([, made]) => made === visible)) visible.until = count;
  }
  return { join, floor, count, right };
}

function sharedNames(join: Join, { findings, tables, floor, count }: Scope, right: number, rows: Usage): Name[] {
  const sources = tables.sources.slice(floor);
  const span = findings.cursor.spanOf(join);
  for (const { relation } of sources) findings.dependsOnList(relation.stars);
  if (sources.some(({ relation }) => relation.unlisted.length > 0)) {
    findings.unknowns.push({ reason: "it has a natural join of tables whose columns are not all known", ...span });
    for (const { relation } of sources) findings.readAll(relation, rows);
  }
  return tables.columns
    .filter(({ column, place, until }) => place >= floor && place < right && until === ALL && column.name !== undefined)
    .filter(({ column }) => tables.named(keyOf(column), count).some(({ place }) => place >= right))
    .map(({ column }) => ({ text: column.name as string, quoted: true, ...span }));
}

/** Gives the left column that the merged one replaces, and the merged one. */
function mergeColumn(name: Name, join: Join, scope: Scope, right: number, rows: Usage): [Visible | undefined, Visible] {
  const { findings, tables, count } = scope;
  const key = nameKey(name, findings.syntax);
  findings.bareNames.add(key);
  const listed = tables.named(key, count);
  const near = listed.filter(({ place }) => place >= scope.floor && place < right);
  const lefts = near.length > 0 ? near : listed.filter(({ place }) => place < right);
  const rights = listed.filter(({ place }) => place >= right);
  const left = sideOf(name, lefts, tables.visible(right), "left", scope);
  const other = sideOf(name, rights, tables.sources.slice(right), "right", scope);
  for (const visible of [...lefts, ...rights]) visible.until = count - 1;
  if (left === undefined || other === undefined) {
    return [lefts[0], tables.index(left ?? other ?? columnOf(name.text, new Usage().lineage(), UNKNOWN), count - 1)];
  }
  rows.add(left).add(other);
  for (const source of [...left.sources, ...other.sources]) findings.named.add(source);
  checkComparable(left.shape, other.shape, name, findings);
  // SQL defines the merged column as the first of the two that is not NULL.
  const kept = join.type === "right" ? [other, left] : join.type === "semi" ? [left] : [left, other];
  const { type } = commonShape([left.shape, other.shape], findings);
  const copyOf = join.type === "full" ? undefined : kept[0]?.shape.copyOf;
  const column = columnOf(left.name ?? storedName(name, findings.syntax), new Usage().addAll(kept).lineage(), {
    type,
    copyOf,
  });
  return [lefts[0], tables.index(column, count - 1)];
}

function sideOf(
  name: Name,
  listed: readonly Visible[],
  sources: readonly Source[],
  side: string,
  { findings }: Scope,
): Column | undefined {
  const [first] = listed;
  if (listed.length > 1)
    return {
      ...columnOf(first?.column.name, new Usage().addAll(listed.map(({ column }) => column)).lineage(), UNKNOWN),
      exact: false,
    };
  const column = first?.column ?? guessIn(name, sources, findings);
  if (column === undefined) {
    const cause = `The ${side} side of this join has no column "${name.text}".`;
    findings.mistake("unknown-column", true, cause, suggestName(name.text, namesIn(sources, findings)), name);
  }
  return column;
}

function inOrderOfStar(
  merged: readonly [Visible | undefined, Visible][],
  { findings, tables, floor }: Scope,
): Visible[] {
  const keepsPlace = findings.has("using keeps its place");
  const replaced = new Map(merged.flatMap(([left, made]) => (left && keepsPlace ? [[left, made]] : [])));
  const moved = merged.filter(([left]) => !(left && keepsPlace)).map(([, made]) => made);
  const columns = tables.columns.map((visible) => replaced.get(visible) ?? visible);
  const start = columns.findIndex(({ place }) => place >= floor);
  return columns.toSpliced(Math.max(start, 0), 0, ...moved);
}

export function readJoins(conditions: readonly JoinCondition[], scope: Scope, rows: Usage): void {
  for (const { join, floor, count, right } of conditions) {
    const joinScope = { ...scope, floor, count };
    readEach(join.on, joinScope, rows);
    if (count === right + 1) noteJoin(join, joinScope, scope.tables.sources[right] as Source);
  }
}

function noteJoin(join: Join, scope: Scope, source: Source): void {
  const { findings } = scope;
  const { type: kind, using, on } = join;
  if (kind === "comma" || kind === "cross" || kind === "semi" || using === "natural" || join.table.kind === "function")
    return;
  if (on.length + using.length === 0 || join.byOrder) return;
  const keys = [...using, ...on.flatMap((condition) => equated(condition, source, scope))].map((name) =>
    nameKey(name, findings.syntax),
  );
  const { relation } = source;
  const stored = (key: string): string[] => {
    const [column] = columnsNamed(relation, key);
    if (column === undefined) return relation.unlisted.some(({ table }) => table === relation.table) ? [key] : [];
    return column.shape.copyOf && column.shape.copyOf.table === relation.table ? [column.shape.copyOf.column] : [];
  };
  findings.joins.push({
    kind,
    name: source.name?.text ?? "a subquery",
    table: relation.table,
    keys: [...new Set(keys.flatMap(stored))],
    isUnique: relation.uniqueBy?.every((key) => keys.includes(key)) ?? false,
    ...findings.cursor.spanOf(join),
  });
}

/** The columns of `source` that a condition requires to equal something. */
function equated(condition: Expression, source: Source, scope: Scope): Name[] {
  if (condition.kind !== "operation") return [];
  const [operator] = condition.operators;
  if (operator === "and") return condition.operands.flatMap((operand) => equated(operand, source, scope));
  if (condition.operators.length > 1 || !/^(==?|<=>)$/.test(operator ?? "")) return [];
  return condition.operands.flatMap((operand) => {
    if (operand.kind !== "column") return [];
    const name = operand.parts.at(-1) as Name;
    const isOwn =
      operand.parts.length > 1
        ? findSource(operand.parts.slice(0, -1), scope) === source
        : columnsNamed(source.relation, nameKey(name, scope.findings.syntax)).length > 0;
    return isOwn ? [name] : [];
  });
}
