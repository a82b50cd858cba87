import { DATE } from "../../analysis/data-type.ts";
import type { Column } from "../api/column.ts";
import type { StringColumn } from "../api/string-column.ts";
import { textOf, wholeNumberOf } from "../arguments.ts";
import { orderedAggregate } from "../expressions/aggregates.ts";
import { call, chain, onlyWhere } from "../expressions/calls.ts";
import { cast } from "../expressions/casts.ts";
import { constant, toExpression } from "../expressions/literals.ts";
import { operand, requireKind } from "../expressions/operands.ts";
import { formatOf, patternOf, replacementOf, requireGroup } from "../expressions/patterns.ts";
import { reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import { arrayContains, toExpressions } from "./common-methods.ts";
import type { Method, MethodsOf } from "./method.ts";

/** Engines read a position or a length below its range in different ways, so a column's becomes NULL there. */
export function atLeast(value: unknown, least: number, what: string): Expression {
  if (typeof value === "number") return constant(wholeNumberOf(value, what, least));
  const node = operand(value, "integer", what);
  const isLength = least === 0 && node.kind === "call" && (node.name === "length" || node.name === "position");
  return isLength ? node : onlyWhere(call("gte", [node, constant(least)]), node);
}

function unary(name: "lower" | "upper" | "trim" | "trimStart" | "trimEnd" | "md5"): Method {
  return (self) => call(name, [self]);
}

function padding(name: "lpad" | "rpad"): Method {
  return (self, length, filler) =>
    call(name, [
      self,
      constant(wholeNumberOf(length, `The length of ${name}()`, 1)),
      constant(textOf(filler ?? " ", `The filler of ${name}()`)),
    ]);
}

function likePattern(value: unknown, what: string): Expression {
  if (typeof value === "string" && value.replace(/\\[%_\\]/g, "").includes("\\")) {
    reject(
      `In ${what}, a backslash can only stand before %, _ or another backslash.`,
      "Double it to match a backslash.",
    );
  }
  return operand(value, "string", what);
}

function parse(self: Expression, format: unknown, what: string): Expression {
  return call("parseTimestamp", [self], { format: formatOf(format, ["year", "month", "day"]) }, what);
}

export const stringMethods: MethodsOf<StringColumn, Column> = {
  lower: unary("lower"),
  upper: unary("upper"),
  trim: unary("trim"),
  trimStart: unary("trimStart"),
  trimEnd: unary("trimEnd"),
  md5: unary("md5"),
  length: (self) => call(self.type.kind === "array" ? "arrayLength" : "length", [self]),
  concat: (self, ...others) => chain("concat", [self, ...toExpressions(others, "concat()")]),
  substring: (self, start, length) =>
    call("substring", [
      self,
      atLeast(start, 1, "The start of substring()"),
      ...(length === undefined ? [] : [atLeast(length, 0, "The length of substring()")]),
    ]),
  left: (self, length) =>
    call("substring", [self, constant(1), atLeast(length, 0, "The length of left()")], undefined, "left()"),
  right: (self, length) => call("right", [self, atLeast(length, 0, "The length of right()")]),
  lpad: padding("lpad"),
  rpad: padding("rpad"),
  replace: (self, part, replacement) => call("replace", [self, ...toExpressions([part, replacement], "replace()")]),
  position: (self, part) => call("position", [self, toExpression(part, "position()")]),
  contains: (self, part) => {
    const node = toExpression(part, "contains()");
    if (self.type.kind === "array") return arrayContains(self, node, "contains()");
    return call("gt", [call("position", [self, node], undefined, "contains()"), constant(0)]);
  },
  startsWith: (self, part) => call("startsWith", [self, toExpression(part, "startsWith()")]),
  endsWith: (self, part) => {
    const node = operand(part, "string", "endsWith()");
    const length = typeof part === "string" ? constant([...part].length) : call("length", [node]);
    return call("eq", [call("right", [self, length], undefined, "endsWith()"), node]);
  },
  like: (self, pattern) => call("like", [self, likePattern(pattern, "like()")]),
  ilike: (self, pattern) =>
    call(
      "like",
      [requireKind(self, "string", "ilike()"), likePattern(pattern, "ilike()")].map((node) => call("lower", [node])),
    ),
  split: (self, separator) => call("split", [self], { separator: textOf(separator, "The separator of split()") }),
  splitPart: (self, separator, position) =>
    call("splitPart", [self], {
      separator: textOf(separator, "The separator of splitPart()"),
      position: wholeNumberOf(position, "The position of splitPart()", 1),
    }),
  regexpLike: (self, pattern) => call("regexpLike", [self], { pattern: patternOf(pattern, "regexpLike()").pattern }),
  regexpExtract: (self, given, group) => {
    const pattern = patternOf(given, "regexpExtract()");
    const wanted = wholeNumberOf(group ?? Math.min(1, pattern.groups), "The group of regexpExtract()", 0);
    return call("regexpExtract", [self], { pattern: pattern.pattern, group: requireGroup(wanted, pattern) });
  },
  regexpReplace: (self, given, replacement) => {
    const pattern = patternOf(given, "regexpReplace()");
    return call("regexpReplace", [self], {
      pattern: pattern.pattern,
      replacement: replacementOf(replacement, pattern),
    });
  },
  parseDate: (self, format) => cast(parse(self, format, "parseDate()"), DATE),
  parseTimestamp: (self, format) => parse(self, format, "parseTimestamp()"),
  stringAgg: (self, separator, options) =>
    orderedAggregate(self, options, separator === "" ? "" : textOf(separator, "The separator of stringAgg()")),
};
