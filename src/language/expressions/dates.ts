import { TIMESTAMP } from "../../analysis/data-type.ts";
import { choiceOf } from "../arguments.ts";
import { describeNode, reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import { DATE_UNITS, TIME_UNITS, type TimeUnit } from "../tree/functions.ts";
import { call } from "./calls.ts";
import { momentLiteral, toExpression } from "./literals.ts";
import { operand, requireKind, unify, widen } from "./operands.ts";

function isDateUnit(unit: string): boolean {
  return DATE_UNITS.some((candidate) => candidate === unit);
}

function momentOf(value: unknown, what: string): Expression {
  return typeof value === "string" ? momentLiteral(value) : operand(value, "temporal", what);
}

/** A unit that the column has: a date has no hours. */
export function unitFor(node: Expression, value: unknown, what: string): TimeUnit {
  requireKind(node, "temporal", what);
  const unit = choiceOf(value, TIME_UNITS, `The unit of ${what}`);
  if (node.type.kind === "date" && !isDateUnit(unit)) {
    reject(
      `${what} cannot use the unit "${unit}" on ${describeNode(node)}.`,
      'Convert it first with a.cast("timestamp").',
    );
  }
  return unit;
}

export function shift(node: Expression, amount: Expression, unit: unknown, what: string): Expression {
  return call("dateAdd", [node, amount], { unit: unitFor(node, unit, what) }, what);
}

export function negate(node: Expression): Expression {
  if (node.kind !== "literal" || typeof node.value !== "string") return call("negate", [node]);
  const { value } = requireKind(node, "number", "negate()") as typeof node;
  return value === "0" ? node : { ...node, value: `-${value}`.replace("--", "") };
}

/** Both ends in one type that has the unit. */
export function spanOf(unit: TimeUnit, ends: readonly unknown[], what: string): readonly Expression[] {
  const { nodes, type } = unify(
    ends.map((end) => momentOf(end, what)),
    what,
  );
  return type.kind === "date" && !isDateUnit(unit) ? nodes.map((node) => widen(node, TIMESTAMP)) : nodes;
}

function isZoneName(zone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: zone });
  } catch {
    return false;
  }
  // Engines read offsets with opposite signs, and abbreviations as other zones.
  return zone === "UTC" || zone.includes("/");
}

export function zoneOf(value: unknown, what: string): Expression {
  if (typeof value === "string" && !isZoneName(value)) {
    reject(`"${value}" is not the name of a time zone.`, 'Use "UTC", or an IANA name such as "America/New_York".');
  }
  return toExpression(value, what);
}
