import { wholeNumberOf } from "../arguments.ts";
import { orderOf } from "../expressions/aggregates.ts";
import { call, conditionOf } from "../expressions/calls.ts";
import { constant } from "../expressions/literals.ts";
import { requireComparable } from "../expressions/operands.ts";
import { apply, windowFunction } from "../expressions/windows.ts";
import { reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { SortKey } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import { parentsOf } from "../tree/walk.ts";
import { joinScalars } from "./correlated.ts";
import { fieldsNamed, reference, requireComparableRows } from "./fields.ts";
import { extend, filter, freeColumnName, hoistWindows, narrow, readsOtherRows } from "./project.ts";
import { checkPlacement, runWith, scopeOf, sharedScopeOf } from "./scope.ts";

export function filterRows(from: Relation, build: unknown): Relation {
  const scope = sharedScopeOf(from);
  const rules = { what: "filter()", scopes: [scope] };
  const given = checkPlacement(conditionOf(runWith(rules.scopes, build, rules.what), rules.what), rules);
  const joined = joinScalars(from, scope, [{ name: "", value: given }]);
  return narrow(filter(joined.from, joined.columns[0]?.value ?? given), from.columns);
}

export function distinct(from: Relation): Relation {
  requireComparableRows(from.columns, "distinct()");
  return { kind: "distinct", from, columns: from.columns, origin: captureOrigin() };
}

function orderIn(from: Relation, build: unknown, what: string): SortKey[] {
  const scopes = [scopeOf(from)];
  const keys = orderOf(runWith(scopes, build, what), what);
  if (keys.length === 0) reject(`${what} needs an order.`, "Return one, as in row => [row.updated_at.desc()].");
  return keys.map((key) => ({ ...key, value: checkPlacement(key.value, { what, scopes }) }));
}

export function orderBy(source: Relation, build: unknown): Relation {
  const given = orderIn(source, build, "orderBy()");
  const { from, values } = hoistWindows(
    source.kind === "sort" && source.limit === undefined ? source.from : source,
    given.map(({ value }) => value),
  );
  const keys = given.map((key, index) => ({ ...key, value: values[index] ?? key.value }));
  const columns = from.columns;
  return narrow({ kind: "sort", from, keys, columns, origin: captureOrigin() }, source.columns);
}

function wasOrdered(step: Relation): boolean {
  if (step.kind === "sort" && step.keys.length > 0) return true;
  const [parent] = parentsOf(step);
  return parent !== undefined && wasOrdered(parent);
}

/** Moves the limit down to the order that it is meant for. */
function limitAtOrder(step: Relation, count: number): Relation {
  if (step.kind === "sort" && step.keys.length > 0) return { ...step, limit: Math.min(count, step.limit ?? count) };
  if (step.kind === "project" && !step.select.some(({ value }) => readsOtherRows(value))) {
    return { ...step, from: limitAtOrder(step.from, count) };
  }
  return reject(
    "The order from orderBy() is lost before this limit().",
    "Put orderBy() right before limit(), and drop the columns that it reads afterwards.",
  );
}

export function limit(from: Relation, given: unknown): Relation {
  const count = wholeNumberOf(given, "The count of limit()", 0);
  if (wasOrdered(from)) return limitAtOrder(from, count);
  return {
    kind: "sort",
    from,
    keys: [],
    limit: count,
    columns: from.columns,
    origin: captureOrigin(),
  };
}

export function firstPer(from: Relation, keys: unknown, build: unknown): Relation {
  const what = "firstPer()";
  const partitionBy = fieldsNamed(from, keys, what).map((field) => requireComparable(reference(field), what));
  const value = apply(windowFunction("rowNumber", []), { partitionBy, orderBy: orderIn(from, build, what) });
  const name = freeColumnName("row_num", from.columns);
  const ranked = extend(from, [{ name, value }], "ranked");
  return narrow(filter(ranked, call("eq", [reference({ name, type: value.type }), constant(1)])), from.columns);
}
