import { isTemporal } from "../../analysis/data-type.ts";
import type { Column } from "../api/column.ts";
import type { NumberColumn } from "../api/number-column.ts";
import { optionsOf, wholeNumberOf } from "../arguments.ts";
import { aggregate, restrictTo, simpleAggregate, twofoldAggregate } from "../expressions/aggregates.ts";
import { call, caseOf, onlyWhere } from "../expressions/calls.ts";
import { negate, shift } from "../expressions/dates.ts";
import { constant, toExpression } from "../expressions/literals.ts";
import { operand, requireKind } from "../expressions/operands.ts";
import { divide, round, toWhole } from "../expressions/quotients.ts";
import { ColumnHandle } from "../handles.ts";
import { describe, describeNode, reject } from "../mistake.ts";
import type { Method, MethodsOf } from "./method.ts";

function binary(name: "mul" | "intDiv" | "mod" | "power"): Method {
  return (self, other) => call(name, [self, toExpression(other, `${name}()`)]);
}

/** Dates share these two names, and take a unit. */
function additive(name: "add" | "sub"): Method {
  const what = `${name}()`;
  return (self, other, unit) => {
    if (!isTemporal(self.type) && typeof unit !== "string") {
      if (unit !== undefined) reject(`${what} takes one number.`, `Chain it: a.${name}(b).${name}(c).`);
      return call(name, [self, toExpression(other, what)]);
    }
    if (other instanceof ColumnHandle && isTemporal(other.node.type)) {
      reject(
        `${what} cannot take ${describeNode(other.node)}.`,
        'For the time between two, write dateDiff("day", start, end).',
      );
    }
    const amount = operand(other, "integer", what);
    return shift(self, name === "add" ? amount : negate(amount), unit, what);
  };
}

/** Outside its domain one engine fails and another gives NaN, so there the argument becomes NULL. */
function partial(name: "sqrt" | "ln" | "log10", test: "gt" | "gte"): Method {
  return (self) => call(name, [onlyWhere(call(test, [requireKind(self, "number", `${name}()`), constant(0)]), self)]);
}

export const numberMethods: MethodsOf<NumberColumn, Column> = {
  add: additive("add"),
  sub: additive("sub"),
  mul: binary("mul"),
  div: (self, other) => divide(self, toExpression(other, "div()")),
  intDiv: binary("intDiv"),
  mod: binary("mod"),
  power: binary("power"),
  negate,
  abs: (self) => call("abs", [self]),
  sign: (self) => {
    const value = requireKind(self, "number", "sign()");
    const tests = ["lt", "eq", "gt"] as const;
    return caseOf(
      tests.map((test, index) => ({ condition: call(test, [value, constant(0)]), value: constant(index - 1) })),
    );
  },
  round: (self, digits) => round(self, wholeNumberOf(digits ?? 0, "The digits of round()")),
  floor: (self) => toWhole("floor", self),
  ceil: (self) => toWhole("ceil", self),
  exp: (self) => call("exp", [self]),
  sqrt: partial("sqrt", "gte"),
  ln: partial("ln", "gt"),
  log10: partial("log10", "gt"),
  fromEpoch: (self) => call("fromEpoch", [self]),
  sum: (self, options) =>
    self.type.kind === "boolean"
      ? reject(`sum() needs a number, but got ${describeNode(self)}.`, "Write count({ where: condition }).")
      : twofoldAggregate("sum", self, options),
  avg: (self, options) => twofoldAggregate("avg", self, options),
  median: (self, options) => simpleAggregate("median", [self], options),
  percentile: (self, fraction, options) => {
    if (typeof fraction !== "number" || !(fraction >= 0 && fraction <= 1)) {
      reject(`The fraction of percentile() cannot be ${describe(fraction)}.`, "Pass one from 0 to 1, such as 0.95.");
    }
    const { where } = optionsOf(options, ["where"], "percentile()");
    return restrictTo(aggregate("percentile", [self], { options: { fraction } }), where);
  },
  stddev: (self, options) => twofoldAggregate("stddev", self, options),
  variance: (self, options) => twofoldAggregate("variance", self, options),
};
