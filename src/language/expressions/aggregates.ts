import { flagOf, listOf, optionsOf } from "../arguments.ts";
import { SortHandle } from "../handles.ts";
import { describe, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Aggregate, Expression, SortKey } from "../tree/expression.ts";
import { AGGREGATE_FUNCTIONS, type AggregateFunction, type OptionsOf } from "../tree/functions.ts";
import { isAggregate, mapOperands, someNode } from "../tree/walk.ts";
import { applySignature, conditionOf, onlyWhere } from "./calls.ts";
import { constant, toExpression } from "./literals.ts";
import { requireComparable, requireKind } from "./operands.ts";

export function sortKey(value: Expression, descending: boolean = false, nullsFirst: boolean = false): SortKey {
  return { value: requireComparable(value, "An order"), descending, nullsFirst };
}

/** Reads columns, or names by mistake, where only columns make sense. */
export function columnsOf(values: unknown, what: string): Expression[] {
  return listOf(values ?? []).map((value) => {
    if (typeof value === "string" || typeof value === "number") {
      reject(`${what} needs columns, but got ${describe(value)}.`, "Take them from the row, as in [row.id].");
    }
    return requireComparable(toExpression(value, what), what);
  });
}

export function orderOf(values: unknown, what: string): SortKey[] {
  return listOf(values ?? []).flatMap((value) =>
    value instanceof SortHandle ? [value.key] : columnsOf([value], what).map((node) => sortKey(node)),
  );
}

export function aggregate<Name extends AggregateFunction>(
  name: Name,
  values: readonly Expression[],
  more: { readonly options?: OptionsOf<Name>; readonly distinct?: boolean; readonly orderBy?: readonly SortKey[] } = {},
): Aggregate {
  const { options, distinct = false, orderBy = [] } = more;
  const { args, type } = applySignature(AGGREGATE_FUNCTIONS[name], values, options, `${name}()`);
  return { kind: "aggregate", name, args, options, distinct, orderBy, type, origin: captureOrigin() } as Aggregate;
}

/** Makes each aggregate in the node see only the rows that meet the condition. Aggregates skip NULLs. */
export function restrict(node: Expression, condition: Expression): Expression {
  if (!isAggregate(node)) return mapOperands(node, (operand) => restrict(operand, condition));
  if (node.kind !== "aggregate") {
    reject("dbt-ts cannot add a condition to an aggregate in raw SQL or a macro.", "Write each column in aggregate().");
  }
  if (node.name === "minBy" || node.name === "maxBy") {
    return { ...node, args: node.args.map((arg, index) => (index === 1 ? onlyWhere(condition, arg) : arg)) };
  }
  const [value = constant(1)] = node.args;
  const restricted = onlyWhere(condition, value);
  const orderBy = node.distinct ? node.orderBy.map((key) => ({ ...key, value: restricted })) : node.orderBy;
  return { ...node, name: node.name === "countRows" ? "count" : node.name, args: [restricted], orderBy } as Aggregate;
}

export function restrictTo(node: Aggregate, where: unknown): Expression {
  return where === undefined ? node : restrict(node, conditionOf(where, "The option where"));
}

/** An aggregate that takes only the option `where`. */
export function simpleAggregate(
  name: AggregateFunction,
  values: readonly Expression[],
  options: unknown,
  distinct: boolean = false,
): Expression {
  const { where } = optionsOf(options, ["where"], name === "countRows" ? "count()" : `${name}()`);
  return restrictTo(aggregate(name, values, { distinct }), where);
}

/** One that has a second form, which an option asks for. */
export function twofoldAggregate(
  name: "sum" | "avg" | "stddev" | "variance",
  value: Expression,
  options: unknown,
): Expression {
  const option = name === "sum" || name === "avg" ? "distinct" : "population";
  const given = optionsOf(options, ["where", option], `${name}()`);
  const isAsked = flagOf(given[option], `The option ${option}`);
  requireKind(value, "number", `${name}()`);
  const node =
    name === "sum" || name === "avg"
      ? aggregate(name, [value], { distinct: isAsked })
      : aggregate(isAsked ? `${name}Pop` : name, [value]);
  return restrictTo(node, given.where);
}

/** With no order given, values come in their own, so that the result is the same on every run. */
export function orderedAggregate(value: Expression, options: unknown, separator?: string): Expression {
  const name = separator === undefined ? "arrayAgg" : "stringAgg";
  const given = optionsOf(options, ["orderBy", "distinct", "where"], `${name}()`);
  const distinct = flagOf(given.distinct, "The option distinct");
  const keys = orderOf(given.orderBy, "orderBy");
  if (distinct && (keys.length > 1 || keys.some((key) => key.value !== value))) {
    reject(
      `${name}() can order distinct values only by themselves.`,
      "Leave out orderBy, or call distinct() on the table.",
    );
  }
  const orderBy = keys.length > 0 ? keys : [sortKey(value)];
  const more = { distinct, orderBy, options: separator === undefined ? undefined : { separator } };
  return restrictTo(aggregate(name, [value], more), given.where);
}

export function hasAggregate(node: Expression): boolean {
  return someNode(node, isAggregate);
}
