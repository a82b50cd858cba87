import { BIGINT } from "../../analysis/data-type.ts";
import { aggregate } from "../../language/expressions/aggregates.ts";
import { call } from "../../language/expressions/calls.ts";
import { constant } from "../../language/expressions/literals.ts";
import type { SortKey } from "../../language/tree/expression.ts";
import type { Sort } from "../../language/tree/relation.ts";
import { someNode } from "../../language/tree/walk.ts";
import { isForeign } from "./foreign-sql.ts";
import { isRowWise } from "./merging.ts";
import { itemNamed, readTable } from "./planner.ts";
import { expressionsIn, type Select, type Subquery, type Table } from "./query.ts";

/**
 * The greatest rows of an input, in a form that an index serves: those with a value, in the index's own order, and then
 * as many NULLs as are still wanted. Any other select is returned as it is.
 */
export function withIndexOrder(step: Sort, select: Select): Select {
  const { orderBy, limit, items, where, subject } = select;
  const [first, ...rest] = orderBy;
  const nameOf = ({ value }: SortKey): string | undefined => items.find((item) => item.value === value)?.name;
  const isServed =
    limit !== undefined &&
    first?.descending &&
    !first.nullsFirst &&
    first.value.kind === "column" &&
    select.from?.kind === "input" &&
    select.joins.length === 0 &&
    isRowWise({ ...select, limit: undefined }) &&
    orderBy.every((key) => nameOf(key) !== undefined) &&
    !expressionsIn(select).some((expression) => someNode(expression, isForeign));
  if (!isServed) return select;

  const columns = items.map(({ name, value }) => ({ name, type: value.type }));
  const known: Table = {
    query: {
      ...select,
      where: [...where, call("isNotNull", [first.value])],
      orderBy: [{ ...first, nullsFirst: true }, ...rest],
    },
  };
  const counted = { ...readTable(known, []), groupBy: [], items: [{ name: "n", value: aggregate("countRows", []) }] };
  const found: Subquery = { kind: "scalar", relation: step, type: BIGINT, select: counted };
  const unknown: Table = {
    query: {
      ...select,
      purpose: "with_nulls",
      where: [...where, call("isNull", [first.value]), call("lt", [found, constant(limit)])],
      orderBy: rest,
    },
  };
  const operands = [known, unknown].map((table) => readTable(table, columns));
  const all = readTable({ query: { kind: "compound", subject, operator: "unionAll", operands } }, columns);
  return { ...all, limit, orderBy: orderBy.map((key) => ({ ...key, value: itemNamed(all, nameOf(key) ?? "").value })) };
}
