import { listNames, suggestName } from "../../diagnostics/wording.ts";
import { listOf } from "../arguments.ts";
import { allOf, call, conditionOf } from "../expressions/calls.ts";
import { compare } from "../expressions/comparisons.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { ColumnReference, Expression, NamedExpression } from "../tree/expression.ts";
import type { Join, Relation } from "../tree/relation.ts";
import { someNode } from "../tree/walk.ts";
import { fieldsOf, reference, relationOf, schemaOf } from "./fields.ts";
import { checkPlacement, namedColumns, runWith, type Scope, scopeOf } from "./scope.ts";

interface Sides {
  readonly what: string;
  readonly left: Relation;
  readonly right: Relation;
  readonly scopes: readonly Scope[];
  readonly noWindows: true;
}

type KeyPair = readonly [left: ColumnReference, right: ColumnReference];

interface Match {
  readonly on?: Expression;
  readonly pairs: readonly KeyPair[];
}

export function sidesOf(left: Relation, right: Relation, what: string): Sides {
  return { what, left, right, scopes: [scopeOf(left, "left"), scopeOf(right, "right")], noWindows: true };
}

function keyIn(sides: Sides, side: "left" | "right", name: unknown): ColumnReference {
  const {
    what,
    [side]: { columns },
  } = sides;
  if (typeof name !== "string") {
    reject(
      `${what} needs keys or a condition, but got ${describe(name)}.`,
      'Pass "id", ["id", "day"], { customer_id: "id" } or (left, right) => left.customer_id.eq(right.id).',
    );
  }
  const field = columns.find((column) => column.name === name);
  if (field) return reference(field, side);
  const names = columns.map((column) => column.name);
  return reject(
    `The ${side} table of ${what} has no column "${name}".`,
    `${suggestName(name, names)} For keys with different names, pass { left_name: "right_name" }.`,
  );
}

export function matchOf(on: unknown, sides: Sides): Match {
  const { what, scopes } = sides;
  if (typeof on === "function")
    return { on: checkPlacement(conditionOf(runWith(scopes, on, what), what), sides), pairs: [] };
  const names = isRecord(on) ? Object.entries(on) : listOf(on).map((name) => [name, name]);
  if (names.length === 0) reject(`${what} has no keys.`, "Name at least one. For every pair of rows, use crossJoin().");
  const pairs = names.map(([left, right]): KeyPair => [keyIn(sides, "left", left), keyIn(sides, "right", right)]);
  return { on: allOf(pairs.map((pair) => compare("eq", pair, what))), pairs };
}

/** All of the left side, then the right without its keys. In a full join, a key comes from whichever side has it. */
function mergedColumns({ what, left, right }: Sides, { pairs }: Match, how: Join["how"]): NamedExpression[] {
  const added = right.columns.filter(({ name }) => !pairs.some(([, key]) => key.name === name));
  const leftNames = new Set(left.columns.map(({ name }) => name));
  const clashes = added.filter(({ name }) => leftNames.has(name)).map(({ name }) => `"${name}"`);
  if (clashes.length > 0) {
    reject(
      `Both tables of ${what} have ${listNames(clashes)}.`,
      "Rename or drop one side's first, or choose the columns in a last argument: (left, right) => ({ ...left, other: right.x }).",
    );
  }
  const fromLeft = left.columns.map((field) => {
    const pair = how === "full" ? pairs.find(([key]) => key.name === field.name) : undefined;
    return { name: field.name, value: pair ? call("coalesce", pair, undefined, what) : reference(field, "left") };
  });
  return [...fromLeft, ...added.map((field) => ({ name: field.name, value: reference(field, "right") }))];
}

/** In `{ ...left, ...right }`, JavaScript would let the second column of a name replace the first in silence. */
function chosenColumns(build: unknown, sides: Sides, { pairs }: Match, how: Join["how"]): NamedExpression[] {
  const select = namedColumns(build, sides);
  const clashes = select.filter(({ name, value }) => {
    const both = sides.scopes.map(({ spread }) => spread.get(name));
    if (!both.includes(value) || both.includes(undefined)) return false;
    const isSharedKey = pairs.some((pair) => pair.every((key) => key.name === name));
    if (isSharedKey && (how === "inner" || (how === "left" && value === both[0]))) return false;
    // A helper that lists a row's columns to rename them loses none.
    const lost = both.find((node) => node !== value);
    return !select.some((column) => someNode(column.value, (node) => node === lost));
  });
  const [first] = clashes;
  if (first) {
    reject(
      `Both rows that are spread in ${sides.what} have ${listNames(clashes.map(({ name }) => `"${name}"`))}.`,
      `Say which side gives it, as in (left, right) => ({ ...left, ...right, ${first.name}: left.${first.name} }).`,
    );
  }
  return select;
}

export function joinedColumns(sides: Sides, match: Match, how: Join["how"], build: unknown): NamedExpression[] {
  return build === undefined ? mergedColumns(sides, match, how) : chosenColumns(build, sides, match, how);
}

export function joinStep(
  how: Join["how"],
  left: Relation,
  right: Relation,
  on: Expression | undefined,
  select: readonly NamedExpression[],
  what: string,
): Relation {
  return {
    kind: "join",
    how,
    left,
    right,
    on,
    select,
    columns: schemaOf(fieldsOf(select), what),
    origin: captureOrigin(),
  };
}

export function join(how: Join["how"], left: Relation, other: unknown, on: unknown, build: unknown): Relation {
  const what = how === "inner" ? "join()" : `${how}Join()`;
  const right = relationOf(other, what);
  const sides = sidesOf(left, right, what);
  const match: Match = how === "cross" ? { pairs: [] } : matchOf(on, sides);
  return joinStep(how, left, right, match.on, joinedColumns(sides, match, how, build), what);
}

export function semiJoin(negated: boolean, left: Relation, other: unknown, keys: unknown): Relation {
  const what = negated ? "antiJoin()" : "semiJoin()";
  const right = relationOf(other, what);
  const { on = allOf([]) } = matchOf(keys, sidesOf(left, right, what));
  return { kind: "semiJoin", negated, left, right, on, columns: left.columns, origin: captureOrigin() };
}
