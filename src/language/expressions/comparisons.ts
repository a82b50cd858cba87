import { BOOLEAN, DATE, isFloating, isNumber, isTemporal, TIMESTAMP } from "../../analysis/data-type.ts";
import { reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import { someNode } from "../tree/walk.ts";
import { call, chain } from "./calls.ts";
import { isNullLiteral, literal, momentLiteral } from "./literals.ts";
import { asFloat, requireComparable, widen } from "./operands.ts";
import { beforeComparing, errorOf, needsSlack } from "./quotients.ts";

export type Comparison = "eq" | "ne" | "lt" | "lte" | "gt" | "gte" | "between" | "in" | "isDistinctFrom" | "isPast";

const MIRRORED: Partial<Record<Comparison, Comparison>> = { eq: "eq", lt: "gt", lte: "gte", gt: "lt", gte: "lte" };

export function compare(name: Comparison, args: readonly Expression[], what: string = `${name}()`): Expression {
  if (name !== "isDistinctFrom" && args.slice(1).some(isNullLiteral)) {
    reject(`${what} is never true of null: in SQL, nothing equals NULL.`, "Write a.isNull() or a.isNotNull().");
  }
  // Two spellings may be one type, which only the warehouse can tell.
  if (args.every((node) => node.type.kind === "opaque" && node.kind !== "literal")) {
    return { kind: "call", name, args, options: undefined, type: BOOLEAN };
  }
  for (const node of args) if (!isNullLiteral(node)) requireComparable(node, what);
  const [value, ...others] = args as [Expression, ...Expression[]];
  if (isTemporal(value.type)) return compareMoments(name, value, others, what);
  return call(name, args.some(({ type }) => isFloating(type)) ? withFloats(args) : args, undefined, what);
}

/** A comparison that model code writes. A quotient equals what it misses by no more than its own error. */
export function compareValues(name: Comparison, args: readonly Expression[], what: string = `${name}()`): Expression {
  const plain = compare(name, args, what);
  if (!needsSlack(args)) return plain;
  const [value, ...others] = args as [Expression, Expression, Expression];
  const [other, high] = others;
  const distance = call("abs", [call("sub", [value, other])]);
  switch (name) {
    case "lt":
    case "gte":
      return call(name, [value, call("sub", [other, errorOf(other)])]);
    case "lte":
    case "gt":
    case "isPast":
      return call(name, [value, call("add", [other, errorOf(other)])]);
    case "eq":
      return call("lte", [distance, errorOf(other)]);
    case "ne":
      return call("gt", [distance, errorOf(other)]);
    case "isDistinctFrom":
      return call("coalesce", [compareValues("ne", args, what), plain]);
    case "between":
      return chain("and", [compareValues("gte", [value, other], what), compareValues("lte", [value, high], what)]);
    case "in":
      return chain(
        "or",
        others.map((each) => compareValues("eq", [value, each], what)),
      );
  }
}

/** Keeps a float's own error from deciding a comparison with an exact number. */
function withFloats(args: readonly Expression[]): Expression[] {
  const isReal =
    args.some(({ type }) => type.kind === "float") &&
    args.every(({ kind, type }) => type.kind !== "double" || kind === "literal");
  return args.map((node, index) => {
    if (!isReal) return beforeComparing(node, args.toSpliced(index, 1));
    const isExact = node.type.kind === "decimal" || (node.kind === "literal" && isNumber(node.type));
    return isExact ? asFloat(node) : node;
  });
}

/** Has one value for all rows, and may be written twice. */
function isFixed(node: Expression): boolean {
  return !someNode(node, ({ kind }) => !["literal", "setting", "scalar", "call", "cast", "case"].includes(kind));
}

/** Converts the constants and leaves the column bare, so that an index or a partition on it serves. */
function compareMoments(name: Comparison, value: Expression, given: readonly Expression[], what: string): Expression {
  const others = given.map((node) =>
    node.kind === "literal" && node.type.kind === "string" && node.value !== null
      ? momentLiteral(String(node.value))
      : node,
  );
  const plain = call(name, [value, ...others], undefined, what);
  const [first, second] = others as [Expression, Expression];
  if (others.every(({ type }) => type.kind === value.type.kind || !isTemporal(type))) return plain;
  const mirrored = MIRRORED[name];
  if (isFixed(value)) return mirrored && !isFixed(first) ? compareMoments(mirrored, first, [value], what) : plain;
  if (!others.every(isFixed)) return plain;
  // An instant and its time in UTC are in the same order.
  if (value.type.kind !== "date") return call(name, [value, ...others.map((node) => widen(node, value.type))]);

  if (name === "between") {
    return chain("and", [compareMoments("gte", value, [first], what), compareMoments("lte", value, [second], what)]);
  }
  if (others.every(isMidnight)) return call(name, [value, ...others.map(dayOf)]);
  if (name === "gt" || name === "lte" || name === "isPast") return call(name, [value, dayOf(first)]);
  const onDays = ({ gte: "gte", lt: "lte", eq: "eq" } as const)[name as "gte"];
  if (onDays === undefined || value.kind !== "column") return plain;
  return chain("and", [call(onDays, [value, dayOf(first)]), call(name, [value, widen(first, TIMESTAMP)])]);
}

function isMidnight(node: Expression): boolean {
  return node.type.kind === "date" || (node.kind === "literal" && / 00:00:00(\.0*)?$/.test(String(node.value)));
}

function dayOf(node: Expression): Expression {
  return node.kind === "literal" && node.value !== null
    ? literal(String(node.value).slice(0, 10), DATE)
    : widen(node, DATE);
}
