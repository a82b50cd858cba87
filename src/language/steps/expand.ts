// Steps that make rows: from an array, a range of dates or numbers, or values in the model.

import { BIGINT, elementOf } from "../../analysis/data-type.ts";
import { choiceOf, optionsOf, textOf } from "../arguments.ts";
import { call } from "../expressions/calls.ts";
import { shift, spanOf } from "../expressions/dates.ts";
import { toExpression } from "../expressions/literals.ts";
import { operand, requireTyped, unify, widen } from "../expressions/operands.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { ColumnReference, Expression, Literal } from "../tree/expression.ts";
import { TIME_UNITS } from "../tree/functions.ts";
import type { Relation } from "../tree/relation.ts";
import { reference, schemaOf } from "./fields.ts";
import { extend, filter, freeColumnName, passThrough, project } from "./project.ts";
import { checkPlacement, runWith, scopeOf } from "./scope.ts";

export function unnest(from: Relation, build: unknown, name: unknown, options: unknown): Relation {
  const rules = { what: "unnest()", scopes: [scopeOf(from)], noWindows: true };
  const array = checkPlacement(operand(runWith(rules.scopes, build, rules.what), "array", rules.what), rules);
  const element = textOf(name, "The name for the elements of unnest()");
  const given = optionsOf(options, ["position"], rules.what).position;
  const position = given === undefined ? undefined : textOf(given, "The option position");
  const added = [
    { name: element, type: elementOf(array.type) },
    ...(position === undefined ? [] : [{ name: position, type: BIGINT }]),
  ];
  const columns = schemaOf([...from.columns, ...added], rules.what);
  return { kind: "unnest", from, array, element, position, columns, origin: captureOrigin() };
}

export function dateSpine(from: Relation, givenUnit: unknown, build: unknown, givenName: unknown): Relation {
  const rules = { what: "dateSpine()", scopes: [scopeOf(from)] };
  const { what } = rules;
  const unit = choiceOf(givenUnit, TIME_UNITS, `The unit of ${what}`);
  const name = textOf(givenName ?? `date_${unit}`, `The name for ${what}`);
  const ends = runWith(rules.scopes, build, what);
  const [start, end] = Array.isArray(ends) && ends.length === 2 ? spanOf(unit, ends, what) : [];
  if (!start || !end)
    reject(`${what} needs a start and an end.`, "Return both, as in row => [row.started_on, row.ended_on].");

  const taken = [...from.columns, { name }];
  const first = reference({ name: freeColumnName("spine_start", taken), type: start.type });
  const last = reference({ name: freeColumnName("spine_end", taken), type: end.type });
  const count = reference({ name: freeColumnName("spine_steps", taken), type: BIGINT });
  const step = reference({ name: freeColumnName("spine_step", taken), type: BIGINT });
  const bounds = [
    { name: first.name, value: checkPlacement(start, rules) },
    { name: last.name, value: checkPlacement(end, rules) },
  ];
  const counted = extend(
    extend(from, bounds, "bounds"),
    [{ name: count.name, value: call("dateDiff", [first, last], { unit }) }],
    "counted",
  );
  const columns = schemaOf([...counted.columns, step], what);
  const series: Relation = {
    kind: "series",
    from: counted,
    last: count,
    element: step.name,
    columns,
    origin: captureOrigin(),
  };
  const value = shift(first, step, unit, what);
  // Boundaries crossed can be one more than the whole steps that fit.
  const rows = unit === "day" && start.type.kind === "date" ? series : filter(series, call("lte", [value, last]));
  return project(rows, [...passThrough(from.columns), { name, value }], what, "spine");
}

export function numberSeries(start: unknown, end: unknown, givenName: unknown): Relation {
  const rules = { what: "series()", scopes: [] };
  const { what } = rules;
  const name = textOf(givenName ?? "n", `The name for ${what}`);
  const [first, last] = [start, end].map((each) =>
    checkPlacement(widen(operand(each, "integer", what), BIGINT), rules),
  ) as [Expression, Expression];
  const [from, count, step] = ["series_start", "series_steps", "series_step"].map((each) =>
    reference({ name: each, type: BIGINT }),
  ) as [ColumnReference, ColumnReference, ColumnReference];
  const bounds = [
    { name: from.name, value: first },
    { name: count.name, value: call("sub", [last, first]) },
  ];
  const counted = { ...extend({ kind: "singleRow", columns: [] }, bounds, "bounds"), name: "numbers" };
  const series: Relation = {
    kind: "series",
    from: counted,
    last: count,
    element: step.name,
    columns: [...counted.columns, step],
    origin: captureOrigin(),
  };
  return project(series, [{ name, value: call("add", [from, step]) }], what, "series");
}

export function valuesTable(given: unknown): Relation {
  const what = "values()";
  if (!Array.isArray(given) || given.length === 0 || !given.every(isRecord)) {
    reject(`${what} needs an array of rows, but got ${describe(given)}.`, 'Write values([{ code: "a", rank: 1 }]).');
  }
  const names = [...new Set(given.flatMap((row) => Object.keys(row)))];
  const byColumn = names.map((name) => {
    const label = `"${name}" in ${what}`;
    const { nodes, type } = unify(
      given.map((row) => toExpression(row[name], label)),
      label,
    );
    const cells = nodes.map((node): Literal => {
      if (node.kind !== "literal") reject(`${label} must be a constant.`, "Compute it with mutate() afterwards.");
      requireTyped(node, label);
      return { ...node, type };
    });
    return { name, type, cells };
  });
  const rows = given.map((_, index) => byColumn.flatMap(({ cells }) => cells[index] ?? []));
  return { kind: "values", rows, columns: schemaOf(byColumn, what), origin: captureOrigin() };
}
