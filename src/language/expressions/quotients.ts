// A quotient is a double. Where decimals are divided, these keep a double's error from deciding the result.
import { type DataType, DOUBLE, isFloating, isInteger } from "../../analysis/data-type.ts";
import type { Expression, Literal } from "../tree/expression.ts";
import { QUOTIENT, totalType } from "../type-rules.ts";
import { call } from "./calls.ts";
import { literal, toExpression } from "./literals.ts";

/** Every engine divides exactly to this many places. */
const MOST_PLACES = 9;

/** With more places, ordinary amounts would overflow a decimal. */
const MOST_MOVED_SCALE = 18;

/** A little more than the error of a quotient, as a part of it. */
const SLACK = literal("1e-15", DOUBLE);
const WITH_SLACK = literal("1.000000000000001", DOUBLE);

/** A decimal over 10, 100 and so on only moves its point, which a product does exactly on every engine. */
export function divide(dividend: Expression, divisor: Expression): Expression {
  const quotient = call("div", [dividend, divisor]);
  const text = divisor.kind === "literal" && quotient.type === QUOTIENT ? String(divisor.value) : "";
  if (dividend.type.kind !== "decimal" || !/^(10{0,18}|0\.0*1)$/.test(text)) return quotient;
  if (text === "1") return dividend;
  if (text.startsWith("0")) return call("mul", [dividend, toExpression(10n ** BigInt(text.length - 2), "div()")]);
  const scale = text.length - 1;
  if ((dividend.type.scale ?? 0) + scale > MOST_MOVED_SCALE) return quotient;
  return call("mul", [
    dividend,
    literal(`0.${"1".padStart(scale, "0")}`, { kind: "decimal", precision: scale + 1, scale }),
  ]);
}

/** The dividend and the divisor, where the node itself divides decimals or takes their mean. */
function exactOperands(node: Expression): readonly Expression[] | undefined {
  if (node.type !== QUOTIENT || !("args" in node) || node.args.some(({ type }) => type === QUOTIENT)) return undefined;
  if (node.name === "div") return node.args;
  const [value] = node.args;
  if (node.name !== "avg" || value === undefined) return undefined;
  return [
    { ...node, name: "sum", type: totalType(value.type) },
    { ...node, name: "count", type: { kind: "bigint" } },
  ];
}

/** A quotient that is a hair short of a half or a whole number reaches it. */
function awayFromZero(node: Expression): Expression {
  return node.type === QUOTIENT ? call("mul", [node, WITH_SLACK]) : node;
}

export function round(node: Expression, digits: number): Expression {
  const operands = digits >= 0 && digits <= MOST_PLACES ? exactOperands(node) : undefined;
  if (operands) return call("roundedDiv", operands, { digits }, "round()");
  return call("round", [digits <= MOST_PLACES ? awayFromZero(node) : node], { digits });
}

export function toWhole(name: "floor" | "ceil", node: Expression): Expression {
  if (node.type !== QUOTIENT) return call(name, [node]);
  return call(name, [call(name === "floor" ? "add" : "sub", [node, errorOf(node)])]);
}

/** How far from the node a quotient may be that is exactly equal to it. */
export function errorOf(node: Expression): Expression {
  return call("mul", [call("abs", [node]), SLACK]);
}

/** A mean is the double nearest to its exact value, and so equals a decimal of that value. */
function isMean(node: Expression): boolean {
  const value = node.kind === "scalar" && node.relation.kind === "group" ? node.relation.aggregates[0]?.value : node;
  return (value?.kind === "aggregate" || value?.kind === "window") && value.name === "avg";
}

/** Whether a quotient meets another, or an exact number that is no constant. `beforeComparing` has a plainer way for constants. */
export function needsSlack(args: readonly Expression[]): boolean {
  const values = args.filter(({ kind }) => kind !== "literal");
  // A float has an error of its own, and may be infinite.
  if (values.some(({ type }) => isFloating(type) && type !== QUOTIENT)) return false;
  return values.length > 1 && values.some((node) => node.type === QUOTIENT && !isMean(node));
}

/** What to cast in place of the node, so that the cast rounds or cuts it as it would the exact number. */
export function beforeCast(node: Expression, type: DataType): Expression {
  if (node.type !== QUOTIENT) return node;
  const operands = exactOperands(node);
  if (isInteger(type)) return operands ? call("intDiv", operands) : awayFromZero(node);
  if (type.kind !== "decimal" || type.scale === undefined || type.scale > MOST_PLACES) return node;
  return operands ? call("roundedDiv", operands, { digits: type.scale }) : awayFromZero(node);
}

/** What to compare with these constants in place of the node, so that 0.03 / 0.1 is not short of 0.3. */
export function beforeComparing(node: Expression, others: readonly Expression[]): Expression {
  if (node.type !== QUOTIENT || !others.every(({ kind }) => kind === "literal")) return node;
  const sizes = others.map((other) => Math.abs(Number((other as Literal).value))).filter((size) => size > 0);
  const digits = 14 - Math.floor(Math.log10(Math.max(...sizes)));
  const keepsAll = sizes.every((size) => digits >= 0 && digits <= 22 && Number(size.toFixed(digits)) === size);
  return sizes.length > 0 && keepsAll ? call("round", [node], { digits }) : node;
}
