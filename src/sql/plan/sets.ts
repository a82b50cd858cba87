import { keptCast } from "../../language/expressions/casts.ts";
import type { SetOperation } from "../../language/tree/relation.ts";
import { itemNamed, type Planner, readTable } from "./planner.ts";
import { type Select, selectFrom, type Table } from "./query.ts";

export function planSet(step: SetOperation, planner: Planner): Select {
  const columns = planner.wanted(step, step.columns);
  const { name, comment, loop } = step;
  const table: Table = { name, comment, recursion: loop && step, query: selectFrom(undefined, [], "previous") };
  if (loop) planner.loops.set(loop, table);
  const selectsOf = (set: SetOperation): Select[] =>
    set.operands.flatMap((operand, index) => {
      const continues =
        operand.kind === "set" &&
        operand.operator === set.operator &&
        !set.loop &&
        !operand.loop &&
        (index === 0 || set.operator !== "except");
      if (continues && !planner.standsAlone(operand)) return selectsOf(operand);
      const from = planner.parent(set, index);
      const fits = from.limit === undefined && (!from.distinct || from.items.length === columns.length);
      return planner.extend(from, fits, (select) => ({
        ...select,
        items: columns.map(({ name, type }) => {
          const { value } = itemNamed(select, name);
          return { name, value: planner.rules.castsInSets?.(type) ? keptCast(value, type) : value };
        }),
        orderBy: [],
      }));
    });
  const needsDistinct = (operator: SetOperation["operator"]): boolean =>
    planner.rules.dropsEmptySets === true && step.operator === operator;
  const operands = selectsOf(step).map((select, index) =>
    index === 0 && needsDistinct("except") ? { ...select, distinct: true } : select,
  );
  const subject = operands[0]?.subject ?? "rows";
  const operator = needsDistinct("union") ? "unionAll" : step.operator;
  table.query = { kind: "compound", subject, purpose: step.purpose, operator, operands };
  const all = readTable(table, columns);
  return needsDistinct("union") ? { ...all, distinct: true } : all;
}
