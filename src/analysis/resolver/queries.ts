import type { Ordered, Query, SetOperation, Values } from "../tree.ts";
import { resolveWith } from "./ctes.ts";
import { read, readEach } from "./expressions.ts";
import type { Findings } from "./findings.ts";
import { columnOf, NONE, type Relation, Usage, unlistedOf } from "./relation.ts";
import { type Ctes, innerScope, type Scope } from "./scope.ts";
import { isZero, resolveSelect } from "./selects.ts";
import { SetColumns } from "./sets.ts";
import { commonShape } from "./types.ts";

export function resolveQuery(
  node: Query,
  findings: Findings,
  ctes: Ctes | undefined,
  outer: Scope | undefined,
): Relation {
  findings.enter(node);
  switch (node.kind) {
    case "select":
      return findings.leave(resolveSelect(node, findings, ctes, outer));
    case "with":
      return findings.leave(resolveWith(node, findings, ctes, outer));
    case "set":
      return findings.leave(resolveSet(node, findings, ctes, outer));
    case "values":
      return findings.leave(resolveValues(node, innerScope(findings, ctes, outer)));
    case "ordered":
      return findings.leave(resolveOrdered(node, innerScope(findings, ctes, outer)));
  }
}

/** `afterFirst` is given the first arm, which a recursive CTE needs for the others. */
export function resolveSet(
  node: SetOperation,
  findings: Findings,
  ctes: Ctes | undefined,
  outer: Scope | undefined,
  afterFirst?: (first: Relation) => void,
): Relation {
  const first = resolveQuery(node.first, findings, ctes, outer);
  afterFirst?.(first);
  const columns = new SetColumns(first, findings);
  for (const arm of node.arms) columns.add(arm, resolveQuery(arm.query, findings, ctes, outer));
  return columns.result();
}

function resolveValues(node: Values, scope: Scope): Relation {
  const { findings } = scope;
  const columns = (node.rows[0] ?? []).map((_, index) => {
    const usage = new Usage();
    const shapes = node.rows.flatMap((row) => {
      const cell = row[index];
      return cell ? [read(cell, scope, usage.note(findings.cursor.spelling(cell.from, cell.to)))] : [];
    });
    findings.count(node.rows.length, node);
    return columnOf(findings.syntax.valuesColumn?.(index), usage.lineage(), commonShape(shapes, findings));
  });
  const rows = new Usage().note(node.rows.map(({ length }) => length - columns.length).join());
  return { columns, unlisted: [], rows: rows.lineage(), stars: NONE };
}

function resolveOrdered(node: Ordered, scope: Scope): Relation {
  const { findings } = scope;
  const relation = resolveQuery(node.query, findings, scope.ctes, scope.outer);
  const rows = new Usage().add(relation.rows).note(findings.cursor.spelling(node.clauses.from, node.clauses.to));
  if (node.orderBy === "all" || node.orderBy.length > 0) findings.readAll(relation, rows);
  // Some warehouses let the keys name what only an arm has, so no name here is called wrong.
  const anything = unlistedOf(rows.lineage());
  scope.tables.add({ relation: { ...relation, unlisted: [...relation.unlisted, anything] }, name: undefined });
  const mistakes = findings.mistakes.length;
  readEach([...(node.orderBy === "all" ? [] : node.orderBy), ...node.limit], scope, rows);
  findings.withdrawMistakes(mistakes);
  if (node.limit.length > 0 && node.orderBy !== "all" && !isZero(node.limit)) {
    findings.mayDiffer("a limit keeps any of the rows that tie", node.clauses);
  }
  return { ...relation, rows: rows.lineage() };
}
