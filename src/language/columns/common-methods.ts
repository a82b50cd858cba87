import type { BooleanColumn, Column } from "../api/column.ts";
import { choiceOf, flagOf, optionsOf, wholeNumberOf } from "../arguments.ts";
import { aggregate, columnsOf, orderedAggregate, simpleAggregate, sortKey } from "../expressions/aggregates.ts";
import { call, caseOf, chain, conditionOf, onlyWhere } from "../expressions/calls.ts";
import { writtenCast } from "../expressions/casts.ts";
import { type Comparison, compareValues } from "../expressions/comparisons.ts";
import { constant, toExpression } from "../expressions/literals.ts";
import { requireComparable, unify } from "../expressions/operands.ts";
import { typeOf } from "../expressions/type-names.ts";
import { over, windowFunction } from "../expressions/windows.ts";
import { ColumnHandle, SortHandle } from "../handles.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import type { Case, Expression } from "../tree/expression.ts";
import type { Method, MethodsOf } from "./method.ts";

export function toExpressions(values: readonly unknown[], what: string): Expression[] {
  return values.map((value) => toExpression(value, what));
}

export function arrayContains(array: Expression, value: Expression, what: string): Expression {
  const element = array.type.kind === "array" ? array.type.element : value.type;
  const [, wanted = value] = unify([{ ...array, type: element }, value], what).nodes;
  return call("arrayContains", [array, requireComparable(wanted, what)], undefined, what);
}

function isIn(self: Expression, values: unknown, what: string): Expression {
  if (values instanceof ColumnHandle && values.node.type.kind === "array")
    return arrayContains(values.node, self, what);
  if (!Array.isArray(values)) {
    reject(
      `${what} needs an array, but got ${describe(values)}.`,
      'Write isIn(["a", "b"]). To look rows up in a table, use semiJoin() or antiJoin().',
    );
  }
  if (values.length === 0) return onlyWhere(call("isNotNull", [self], undefined, what), constant(false));
  return compareValues("in", [self, ...toExpressions(values, what)], what);
}

function comparison(name: Comparison): Method {
  return (self, other) => compareValues(name, [self, toExpression(other, `${name}()`)]);
}

function order(descending: boolean): Method {
  return (self, options) => {
    const { nulls = "last" } = optionsOf(options, ["nulls"], descending ? "desc()" : "asc()");
    return new SortHandle(sortKey(self, descending, choiceOf(nulls, ["first", "last"], "nulls") === "first"));
  };
}

function extreme(name: "min" | "max", onBooleans: "boolAnd" | "boolOr"): Method {
  return (self, options) =>
    simpleAggregate(self.type.kind === "boolean" ? onBooleans : name, [requireComparable(self, `${name}()`)], options);
}

function atExtreme(name: "minBy" | "maxBy"): Method {
  return (self, by, options) => {
    const [key, ...rest] = columnsOf(by, `${name}()`);
    if (key === undefined || rest.length > 0) {
      reject(`${name}() needs one column to compare.`, "To break ties by more columns, use firstPer().");
    }
    return simpleAggregate(name, [self, key], options);
  };
}

function neighbour(name: "lag" | "lead"): Method {
  return (self, offset) =>
    windowFunction(name, [self], { offset: wholeNumberOf(offset ?? 1, `The offset of ${name}()`, 1) });
}

function edge(name: "firstValue" | "lastValue"): Method {
  return (self, options) => {
    const { ignoreNulls } = optionsOf(options, ["ignoreNulls"], `${name}()`);
    return windowFunction(name, [self], undefined, flagOf(ignoreNulls, "ignoreNulls"));
  };
}

function openBranches(self: Expression, what: string): Case["branches"] {
  if (self.kind === "case" && self.otherwise === undefined) return self.branches;
  return reject(`${what} can only follow when().`, "Write when(condition, a).when(condition, b).otherwise(c).");
}

export const commonMethods: MethodsOf<Column> = {
  eq: comparison("eq"),
  ne: comparison("ne"),
  lt: comparison("lt"),
  lte: comparison("lte"),
  gt: comparison("gt"),
  gte: comparison("gte"),
  isDistinctFrom: comparison("isDistinctFrom"),
  isNotDistinctFrom: (self, other) =>
    call("not", [
      compareValues("isDistinctFrom", [self, toExpression(other, "isNotDistinctFrom()")], "isNotDistinctFrom()"),
    ]),
  between: (self, low, high) => compareValues("between", [self, ...toExpressions([low, high], "between()")]),
  isIn: (self, values) => isIn(self, values, "isIn()"),
  isNotIn: (self, values) => call("not", [isIn(self, values, "isNotIn()")]),
  isNull: (self) => call("isNull", [self]),
  isNotNull: (self) => call("isNotNull", [self]),
  coalesce: (self, ...others) => chain("coalesce", [self, ...toExpressions(others, "coalesce()")]),
  nullIf: (self, other) => call("nullIf", [requireComparable(self, "nullIf()"), toExpression(other, "nullIf()")]),
  cast: (self, type) => writtenCast(self, typeOf(type, "cast()")),
  tryCast: (self, type) => writtenCast(self, typeOf(type, "tryCast()"), true),
  asc: order(false),
  desc: order(true),
  count: (self, options) =>
    isRecord(options) && "distinct" in options
      ? reject('count() has no option "distinct".', "Write countDistinct().")
      : simpleAggregate("count", [self], options),
  countDistinct: (self, options) =>
    simpleAggregate("count", [requireComparable(self, "countDistinct()")], options, true),
  min: extreme("min", "boolAnd"),
  max: extreme("max", "boolOr"),
  minBy: atExtreme("minBy"),
  maxBy: atExtreme("maxBy"),
  isRolledUp: (self) => call("eq", [aggregate("grouping", [self]), constant(1)]),
  arrayAgg: (self, options) => orderedAggregate(self, options),
  lag: neighbour("lag"),
  lead: neighbour("lead"),
  firstValue: edge("firstValue"),
  lastValue: edge("lastValue"),
  over,
  when: (self, condition, value) =>
    caseOf([
      ...openBranches(self, "when()"),
      { condition: conditionOf(condition, "when()"), value: toExpression(value, "when()") },
    ]),
  otherwise: (self, value) => caseOf(openBranches(self, "otherwise()"), toExpression(value, "otherwise()")),
};

export const booleanMethods: MethodsOf<BooleanColumn, Column> = {
  and: (self, ...others) => chain("and", [self, ...others.map((other) => conditionOf(other, "and()"))]),
  or: (self, ...others) => chain("or", [self, ...others.map((other) => conditionOf(other, "or()"))]),
  not: (self) => call("not", [self]),
  boolOr: (self, options) => simpleAggregate("boolOr", [self], options),
  boolAnd: (self, options) => simpleAggregate("boolAnd", [self], options),
};
