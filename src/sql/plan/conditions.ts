// In `where` and `on`, NULL and false are alike. So a condition there can take the form that an index or a hash serves.
import { BOOLEAN, type DataType, isNumber, isTemporal } from "../../analysis/data-type.ts";
import { call } from "../../language/expressions/calls.ts";
import { literal } from "../../language/expressions/literals.ts";
import type { Expression } from "../../language/tree/expression.ts";
import { conjuncts, mapOperands, someNode } from "../../language/tree/walk.ts";
import type { QueryRules } from "../dialects/dialect.ts";
import { isForeign } from "./foreign-sql.ts";

/** Looks a value up in a list var with `in`. */
function asTest(node: Expression): Expression {
  if (node.kind !== "call") return node;
  if (node.name === "and" || node.name === "or") return mapOperands(node, asTest);
  const [list, value] = node.args;
  if (node.name !== "arrayContains" || list?.kind !== "setting" || list.type.kind !== "array" || !value) return node;
  const items: Expression = { ...list, type: list.type.element, isSpread: true };
  return { kind: "call", name: "in", args: [value, items], options: undefined, type: BOOLEAN, origin: node.origin };
}

function anyValueOf(type: DataType): Expression | undefined {
  if (isTemporal(type)) return literal(type.kind === "date" ? "1970-01-01" : "1970-01-01 00:00:00", type);
  if (isNumber(type)) return literal("0", type);
  return type.kind === "string" ? literal("", type) : type.kind === "boolean" ? literal(false, type) : undefined;
}

/** `isNotDistinctFrom` between the two sides of a join, as equalities. */
function asEqualities(node: Expression, rules: QueryRules): Expression[] {
  const [test] = node.kind === "call" && node.name === "not" ? node.args : [];
  if (test?.kind !== "call" || test.name !== "isDistinctFrom") return [node];
  const { args } = test;
  const reads = (side: string): boolean => someNode(test, (each) => each.kind === "column" && each.side === side);
  if (!reads("left") || !reads("right") || someNode(test, isForeign)) return [node];
  const equal = (keyOf: (arg: Expression) => Expression): Expression => ({
    ...test,
    name: "eq",
    args: args.map(keyOf),
  });
  if (args.every(({ type }) => anyValueOf(type) !== undefined)) {
    return [
      equal((arg) => call("coalesce", [arg, anyValueOf(arg.type) ?? arg])),
      equal((arg) => call("isNull", [arg])),
    ];
  }
  const areOpaque = args.every(({ type }) => type.kind === "opaque");
  return areOpaque && rules.comparesArrays ? [equal((arg) => call("array", [arg]))] : [node];
}

/** The tests that must all hold for a row to meet the condition. */
export function testsOf(condition: Expression, rules: QueryRules): Expression[] {
  const tests = conjuncts(asTest(condition));
  return rules.joinsOnEquality ? tests.flatMap((test) => asEqualities(test, rules)) : tests;
}
