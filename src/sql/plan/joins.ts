import type { Expression } from "../../language/tree/expression.ts";
import type { Join, SemiJoin, Series, Unnest } from "../../language/tree/relation.ts";
import { testsOf } from "./conditions.ts";
import { canInline, hasSubquery, onlyPicks, takesJoins } from "./merging.ts";
import { itemNamed, type Planner } from "./planner.ts";
import { columnOf, type Exists, type Select, type Source } from "./query.ts";

interface RightSide {
  readonly select: Select;
  readonly source: Source;
  /** Its own filters, which the join takes over. */
  readonly filters: readonly Expression[];
}

function rightSide(step: Join | SemiJoin, planner: Planner): RightSide {
  const parent = planner.parent(step, 1);
  const movable = (condition: Expression | Exists): condition is Expression =>
    condition.kind !== "exists" && !hasSubquery(condition) && !(step.kind === "join" && step.how === "full");
  const isTable = takesJoins(parent) && parent.joins.length === 0 && onlyPicks(parent) && parent.where.every(movable);
  const select = isTable ? parent : planner.wrap(parent);
  return { select, source: select.from as Source, filters: select.where.filter(movable) };
}

export function planJoin(step: Join, planner: Planner): Select {
  const parent = planner.parent(step, 0);
  const items = planner.wanted(step, step.select);
  const conditions = step.on === undefined ? [] : testsOf(step.on, planner.rules);
  // A full join adds rows in which every column of the left side must be NULL, and no filter may remove them.
  const survivesNulls = step.how !== "full" || (onlyPicks(parent) && parent.where.length === 0);
  const fits =
    takesJoins(parent) &&
    survivesNulls &&
    canInline(parent, [...items.map(({ value }) => value), ...conditions], [], "left");
  const left = fits ? parent : planner.wrap(parent);
  const right = rightSide(step, planner);
  const bind = (expression: Expression): Expression => planner.bind(step, expression, left, right.select);
  const [inOn, inWhere] = step.how === "left" ? [right.filters, []] : [[], right.filters];
  return {
    ...left,
    items: items.map(({ name, value }) => ({ name, value: bind(value) })),
    joins: [
      ...left.joins,
      { how: step.how, source: right.source, on: [...conditions.map(bind), ...inOn], origin: step.origin },
    ],
    where: [...left.where, ...inWhere],
    orderBy: [],
    purpose: undefined,
  };
}

export function planSemiJoin(step: SemiJoin, planner: Planner): Select {
  const parent = planner.parent(step, 0);
  const left = takesJoins(parent) && canInline(parent, [], [step.on], "left") ? parent : planner.wrap(parent);
  const right = rightSide(step, planner);
  const on = testsOf(step.on, planner.rules).map((condition) => planner.bind(step, condition, left, right.select));
  const exists: Exists = { kind: "exists", negated: step.negated, source: right.source, on: [...on, ...right.filters] };
  return { ...left, where: [...left.where, exists] };
}

export function planLateral(step: Unnest | Series, planner: Planner): Select {
  const parent = planner.parent(step);
  const { left, value } = lateralInput(step, parent, planner);
  const source: Source = { kind: "lateral", step, value };
  const added = step.columns.slice(step.from.columns.length).map((column) => columnOf(source, column));
  return {
    ...left,
    items: [...left.items, ...added],
    joins: [...left.joins, { how: "cross", source, on: [], origin: step.origin }],
    orderBy: [],
  };
}

function lateralInput(step: Unnest | Series, parent: Select, planner: Planner): { left: Select; value: Expression } {
  const array = planner.rules.flattened?.(step) ?? (step.kind === "unnest" ? step.array : step.last);
  if (planner.rules.flattened === undefined) {
    const left = takesJoins(parent) && canInline(parent, [], [array]) ? parent : planner.wrap(parent);
    return { left, value: planner.bind(step, array, left) };
  }
  if (array.kind === "column") {
    const left = planner.wrap(parent);
    return { left, value: planner.bind(step, array, left) };
  }
  let name = `${step.element}_array`;
  while (step.columns.some((column) => column.name.toLowerCase() === name.toLowerCase())) name += "_";
  const withArray = planner.extend(parent, canInline(parent, [], [array]), (select) => ({
    ...select,
    items: [...select.items, { name, value: planner.bind(step, array, select) }],
  }));
  const left = planner.wrap(withArray);
  return { left: { ...left, items: left.items.slice(0, -1) }, value: itemNamed(left, name).value };
}
