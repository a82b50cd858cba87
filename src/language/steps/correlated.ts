// Scalars and tables that are made, inside a step's function, from that function's row.
import type { Expression, NamedExpression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import { mapOperands } from "../tree/walk.ts";
import { Correlation } from "./decorrelate.ts";
import { reference, relationOf } from "./fields.ts";
import { joinedColumns, joinStep, sidesOf } from "./joins.ts";
import { freeColumnName, isMovableOrder } from "./project.ts";
import { runWith, type Scope, sharedScopeOf } from "./scope.ts";

/** Joins on the value of each scalar that reads the row, and puts that column in its place. */
export function joinScalars(
  source: Relation,
  row: Scope,
  given: readonly NamedExpression[],
): { readonly from: Relation; readonly columns: readonly NamedExpression[] } {
  if (!row.isReadInside) return { from: source, columns: given };
  const unordered = isMovableOrder(source) ? source.from : source;
  const joined = new Map<Relation, Expression>();
  let from = unordered;
  const rewrite = (node: Expression): Expression => {
    if (node.kind !== "scalar" || node.relation.kind !== "group") return mapOperands(node, rewrite);
    const { relation, type } = node;
    const known = joined.get(relation);
    if (known) return known;
    const correlation = new Correlation(relation, from, unordered, row, true);
    if (!correlation.isCorrelated) return node;
    const name = freeColumnName(relation.columns[0]?.name ?? "result", from.columns);
    from = correlation.joinTotals(from, relation, [name]);
    joined.set(relation, reference({ name, type }));
    return reference({ name, type });
  };
  const columns = given.map(({ name, value }) => ({ name, value: rewrite(value) }));
  if (from === unordered) return { from: source, columns: given };
  return { from: isMovableOrder(source) ? { ...source, from, columns: from.columns } : from, columns };
}

export function lateralJoin(how: "inner" | "left", left: Relation, rowsFor: unknown, build: unknown): Relation {
  const what = how === "inner" ? "lateralJoin()" : "leftLateralJoin()";
  const row = sharedScopeOf(left);
  const inner = relationOf(runWith([row], rowsFor, what), `The function of ${what}`);
  const correlation = new Correlation(inner, left, left, row, false);
  const keyed = correlation.keyed(inner);
  const select = joinedColumns(sidesOf(left, inner, what), { pairs: [] }, how, build);
  return joinStep(how, left, keyed.rows, correlation.match(keyed), select, what);
}
