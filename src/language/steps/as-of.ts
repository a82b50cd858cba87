import { sortKey } from "../expressions/aggregates.ts";
import { allOf, call, chain } from "../expressions/calls.ts";
import { apply, windowFunction } from "../expressions/windows.ts";
import { reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import { mapOperands, someNode } from "../tree/walk.ts";
import { reference, relationOf } from "./fields.ts";
import { joinedColumns, joinStep, matchOf, sidesOf } from "./joins.ts";
import { extend, freeColumnName } from "./project.ts";

const WHAT = "asOfJoin()";

function readsOnly(node: Expression, side: "left" | "right"): boolean {
  const reads = (isSide: boolean): boolean =>
    someNode(node, (each) => each.kind === "column" && (each.side === side) === isSide);
  return reads(true) && !reads(false);
}

function withoutSides(node: Expression): Expression {
  return node.kind === "column" ? reference(node) : mapOperands(node, withoutSides);
}

/** A right row is the nearest where it meets the comparison and the next one does not. */
export function asOfJoin(left: Relation, other: unknown, keys: unknown, nearest: unknown, build: unknown): Relation {
  const right = relationOf(other, WHAT);
  const sides = sidesOf(left, right, WHAT);
  const test = typeof nearest === "function" && typeof keys !== "function" ? matchOf(nearest, sides).on : undefined;
  const args = test?.kind === "call" && ["lt", "lte", "gt", "gte"].includes(test.name) ? test.args : [];
  const time = args.find((arg) => readsOnly(arg, "right"));
  if (test?.kind !== "call" || time === undefined || !args.some((arg) => readsOnly(arg, "left"))) {
    reject(
      `${WHAT} needs the names of its keys, then one comparison between the two tables.`,
      'Write asOfJoin(prices, "product_id", (left, right) => left.sold_at.gte(right.valid_from)). For no keys, pass [].',
    );
  }
  const match = Array.isArray(keys) && keys.length === 0 ? { pairs: [] } : matchOf(keys, sides);
  const looksBack = test.name.startsWith("gt") === (time === args[1]);
  const value = apply(windowFunction("lead", [withoutSides(time)], { offset: 1 }), {
    partitionBy: match.pairs.map(([, key]) => withoutSides(key)),
    orderBy: [sortKey(withoutSides(time), !looksBack)],
  });
  const name = freeColumnName("next_value", right.columns);
  const next = reference({ name, type: time.type }, "right");
  const nextFits: Expression = { ...test, args: args.map((arg) => (arg === time ? next : arg)) };
  const isNearest = chain("or", [call("isNull", [next]), call("not", [nextFits])]);
  const on = allOf([...("on" in match && match.on ? [match.on] : []), test, isNearest]);
  const periods = extend(right, [{ name, value }], "periods");
  return joinStep("left", left, periods, on, joinedColumns(sides, match, "left", build), WHAT);
}
