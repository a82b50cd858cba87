import { constant, literal } from "../../language/expressions/literals.ts";
import type { Expression } from "../../language/tree/expression.ts";
import type { Group } from "../../language/tree/relation.ts";
import { isAggregate, mapOperands, someNode } from "../../language/tree/walk.ts";
import { canInline, hasSubquery, isRowWise } from "./merging.ts";
import { itemNamed, type Planner, readTable } from "./planner.ts";
import type { Select } from "./query.ts";

export function planGroup(step: Group, planner: Planner): Select {
  const from = planner.parent(step);
  const { sets } = step;
  if (planner.rules.dropsEmptyTotal && sets?.some((set) => set.length === 0))
    return withOwnTotal(step, planner.wrap(from), planner);
  const computedKeys = step.keys.map((key) => itemNamed(from, key).value).filter(({ kind }) => kind !== "column");
  const takesKeys = planner.rules.groupByPosition && sets === undefined && !computedKeys.some(hasSubquery);
  // Two keys that are one column would be NULL together.
  const sources = new Set(step.keys.map((key) => itemNamed(from, key).value));
  const values = planner.wanted(step, step.aggregates).map(({ value }) => value);
  const fits =
    from.from !== undefined &&
    isRowWise(from) &&
    (computedKeys.length === 0 || takesKeys) &&
    (sets === undefined || sources.size === step.keys.length) &&
    canInline(from, values, []);
  return planner.extend(from, fits, (select) => grouped(step, select, sets, planner));
}

function grouped(step: Group, select: Select, sets: Group["sets"], planner: Planner): Select {
  const groupBy = step.keys.map((key) => itemNamed(select, key));
  const groupingSets = sets?.map((set) => set.map((key) => itemNamed(select, key).value));
  const totals = planner
    .wanted(step, step.aggregates)
    .map(({ name, value }) => ({ name, value: planner.bind(step, value, select) }));
  return { ...select, groupBy, groupingSets, items: [...groupBy, ...totals], orderBy: [], purpose: undefined };
}

/** What the node is in the row of the grand total. */
function inTotal(node: Expression): Expression {
  if (node.kind === "aggregate" && node.name === "grouping") return constant(1);
  if (node.kind === "column") return literal(null, node.type);
  return isAggregate(node) ? node : mapOperands(node, inTotal);
}

/** The grand total as a select of its own, which has a row even where there are none to group. */
function withOwnTotal(step: Group, from: Select, planner: Planner): Select {
  const subtotals = grouped(
    step,
    from,
    step.sets?.filter((set) => set.length > 0),
    planner,
  );
  const items = subtotals.items.map(({ name, value }) => ({ name, value: inTotal(value) }));
  const readsRows = items.some(({ value }) => someNode(value, isAggregate));
  const total = { ...from, items, from: readsRows ? from.from : undefined };
  return readTable(
    {
      query: {
        kind: "compound",
        subject: from.subject,
        purpose: "with_total",
        operator: "unionAll",
        operands: [subtotals, total],
      },
    },
    items.map(({ name, value }) => ({ name, type: value.type })),
  );
}
