import type { Field } from "../../analysis/data-type.ts";
import { optionsOf, textOf } from "../arguments.ts";
import { hasAggregate, restrict } from "../expressions/aggregates.ts";
import { call } from "../expressions/calls.ts";
import { compare } from "../expressions/comparisons.ts";
import { toExpression } from "../expressions/literals.ts";
import { requireComparable } from "../expressions/operands.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Expression, NamedExpression } from "../tree/expression.ts";
import type { Group, Relation } from "../tree/relation.ts";
import { someNode } from "../tree/walk.ts";
import { fieldNamed, fieldsNamed, fieldsOf, reference, schemaOf } from "./fields.ts";
import { hoistWindows } from "./project.ts";
import { columnIn, namedColumns, runWith, scopeOf } from "./scope.ts";

export function keysOf(from: Relation, names: unknown, what: string): Field[] {
  const keys = fieldsNamed(from, names, what);
  for (const key of keys) requireComparable(reference(key), what);
  return keys;
}

export function group(
  source: Relation,
  keys: readonly Field[],
  given: readonly NamedExpression[],
  what: string,
  sets?: Group["sets"],
): Relation {
  const isStray = (node: Expression): boolean =>
    node.kind === "aggregate" &&
    node.name === "grouping" &&
    !(sets && node.args.every((arg) => arg.kind === "column" && keys.some(({ name }) => name === arg.name)));
  if (given.some(({ value }) => someNode(value, isStray))) {
    reject(
      "isRolledUp() needs a key of rollup(), cube() or groupingSets().",
      "Call it on the key itself, in their aggregate().",
    );
  }
  if (keys.length === 0 && !given.some(({ value }) => hasAggregate(value))) {
    reject(`${what} needs an aggregate.`, "Use one, as in row.amount.sum() or count().");
  }
  const repeated = given.find(({ name, value }) => value.kind === "column" && value.name === name);
  if (repeated)
    reject(`The key "${repeated.name}" is already in the result of ${what}.`, "Return only the aggregates.");
  const columns = schemaOf([...keys, ...fieldsOf(given)], what);
  const { from, values } = hoistWindows(
    source,
    given.map(({ value }) => value),
  );
  const aggregates = given.map(({ name, value }, index) => ({ name, value: values[index] ?? value }));
  return {
    kind: "group",
    from,
    keys: keys.map(({ name }) => name),
    sets,
    aggregates,
    columns,
    origin: captureOrigin(),
  };
}

export function aggregateBy(from: Relation, keys: readonly Field[], build: unknown, sets?: Group["sets"]): Relation {
  const what = "aggregate()";
  return group(
    from,
    keys,
    namedColumns(build, { what, scopes: [scopeOf(from)], keys: keys.map(({ name }) => name) }),
    what,
    sets,
  );
}

function oneAggregate(from: Relation, keys: readonly Field[], build: unknown, what: string): Expression {
  const rules = { what, scopes: [scopeOf(from)], keys: keys.map(({ name }) => name) };
  const value = columnIn(runWith(rules.scopes, build, what), `The result of ${what}`, rules);
  return hasAggregate(value) ? value : reject(`${what} needs an aggregate.`, "Use one, as in row => row.amount.max().");
}

export function scalarOf(from: Relation, value: Expression): Expression {
  const [first] = value.kind === "aggregate" ? value.args : [];
  const name = value.kind === "aggregate" && first?.kind === "column" ? `${value.name}_${first.name}` : "result";
  const relation = group(from, [], [{ name, value }], "scalar()");
  return { kind: "scalar", relation, type: value.type, origin: relation.origin };
}

export function scalar(from: Relation, build: unknown): Expression {
  return scalarOf(from, oneAggregate(from, [], build, "scalar()"));
}

function pivotValues(values: unknown): (readonly [string, unknown])[] {
  if (isRecord(values)) return Object.entries(values);
  if (Array.isArray(values) && values.length > 0) return values.map((value) => [String(value), value]);
  return reject(
    `pivot() needs the values that become columns, but got ${describe(values)}.`,
    'List them, as in values: ["card", "cash"]. Columns must be known before the model runs.',
  );
}

export function pivot(from: Relation, options: unknown): Relation {
  const what = "pivot()";
  const given = optionsOf(options, ["by", "on", "values", "aggregate", "prefix", "suffix"], what);
  const keys = keysOf(from, given.by ?? [], what);
  const on = reference(fieldNamed(from, given.on, "The option on"));
  const total = oneAggregate(from, keys, given.aggregate, what);
  const [prefix, suffix] = [given.prefix, given.suffix].map((text) => (text ? textOf(text, "A prefix or suffix") : ""));
  const columns = pivotValues(given.values).map(([name, value]) => ({
    name: `${prefix}${name}${suffix}`,
    value: restrict(
      total,
      value === null ? call("isNull", [on]) : compare("eq", [on, toExpression(value, what)], what),
    ),
  }));
  return { ...group(from, keys, columns, what), purpose: "pivoted" };
}
