import { freeName } from "../../language/free-name.ts";
import type { Expression, NamedExpression } from "../../language/tree/expression.ts";
import type { Filter, Project, RawRelation, Relation, Sort } from "../../language/tree/relation.ts";
import { isRelation, parentsOf, someNode } from "../../language/tree/walk.ts";
import type { QueryRules } from "../dialects/dialect.ts";
import { testsOf } from "./conditions.ts";
import { isForeign, mayBeWindow, mayReturnSet } from "./foreign-sql.ts";
import { planGroup } from "./groups.ts";
import { planJoin, planLateral, planSemiJoin } from "./joins.ts";
import { canInline, hasWindow, isBare, isClosed } from "./merging.ts";
import { inputSubject, itemNamed, Planner, readTable } from "./planner.ts";
import {
  columnNames,
  type Exists,
  type Query,
  type Select,
  type Source,
  type Subquery,
  selectFrom,
  type Table,
} from "./query.ts";
import { planSet } from "./sets.ts";
import { withIndexOrder } from "./top-rows.ts";

/** The query that gives the last step's rows. The tables that it reads hang from its sources. */
export function planQuery(last: Relation, rules: QueryRules): Query {
  const select = planStep(last, new Planner(last, rules, planStep));
  if (select.from?.kind !== "table" || !isBare(select) || select.orderBy.length > 0) return select;
  const { query, recursion, comment } = select.from.table;
  const needsName = query.kind === "raw" || recursion !== undefined || comment !== last.comment;
  return !needsName && columnNames(query).join("\0") === columnNames(select).join("\0") ? query : select;
}

function planStep(step: Relation, planner: Planner): Select {
  const select = selectOf(step, planner);
  return step.purpose === undefined ? select : { ...select, purpose: step.purpose };
}

function selectOf(step: Relation, planner: Planner): Select {
  switch (step.kind) {
    case "input":
      return selectFrom({ kind: "input", input: step }, step.columns, inputSubject(step));
    case "singleRow":
      return selectFrom(undefined, [], "dates");
    case "values":
      return planner.rules.valuesList
        ? selectFrom({ kind: "values", values: step }, planner.wanted(step, step.columns), "constants")
        : readTable({ name: step.name, query: unionOfRows(step) }, planner.wanted(step, step.columns));
    case "rawTable":
      return planRaw(step, planner);
    case "project":
      return planProject(step, planner);
    case "filter":
      return planner.narrow(step, planFilter(step, planner));
    case "group":
      return planner.narrow(step, planGroup(step, planner));
    case "distinct": {
      const from = planner.parent(step);
      return planner.extend(from, from.limit === undefined, (select) => ({ ...select, distinct: true, orderBy: [] }));
    }
    case "sort":
      return planner.narrow(step, planSort(step, planner));
    case "join":
      return planJoin(step, planner);
    case "semiJoin":
      return planner.narrow(step, planSemiJoin(step, planner));
    case "set":
      return planSet(step, planner);
    case "previous":
      return readTable(planner.loops.get(step.loop) as Table, planner.wanted(step, step.columns));
    case "unnest":
    case "series":
      return planner.narrow(step, planLateral(step, planner));
  }
}

function unionOfRows({ rows, columns }: Extract<Relation, { kind: "values" }>): Query {
  const operands = rows.map((row): Select => {
    const items = row.map((value, index) => ({ name: columns[index]?.name ?? "", value }));
    return { ...selectFrom(undefined, [], "constants"), items };
  });
  return { kind: "compound", subject: "constants", operator: "unionAll", operands };
}

function planProject(step: Project, planner: Planner): Select {
  const from = planner.parent(step);
  const items = planner.wanted(step, step.select);
  const values = items.map(({ value }) => value);
  const picked = new Set(values.map((value) => (value.kind === "column" ? value.name : undefined)));
  const keepsDistinct = !picked.has(undefined) && picked.size === from.items.length;
  const isWindowed = values.some((value) => someNode(value, mayBeWindow));
  // A window goes beside other windows, but not around one, and not over what is left after them.
  const readsWindow = (value: Expression): boolean =>
    someNode(value, (node) => node.kind === "column" && someNode(itemNamed(from, node.name).value, mayBeWindow));
  const takesWindows =
    from.groupBy === undefined &&
    from.limit === undefined &&
    from.qualify.length === 0 &&
    !values.some((value) => someNode(value, (node) => mayBeWindow(node) && readsWindow(node)));
  const keepsRows = !isClosed(from) && (from.limit === undefined || !values.some(mayReturnSet));
  const fits =
    keepsRows && (!from.distinct || keepsDistinct) && (!isWindowed || takesWindows) && canInline(from, values, []);
  const add = (select: Select): Select => ({
    ...select,
    items: items.map(({ name, value }) => ({ name, value: planner.bind(step, value, select) })),
  });
  const keepsOrder = from.orderBy.length > 0 && planner.endsModel(step);
  return planner.extend(from, fits, add, () => (keepsOrder ? wrapInOrder(from, items, planner) : planner.wrap(from)));
}

/** A table has no order, so the keys go along as columns, under names that the next select does not define. */
function wrapInOrder(select: Select, next: readonly NamedExpression[], planner: Planner): Select {
  const items = [...select.items];
  const isOther = (name: string, own: string): boolean =>
    next.some((item) => item.name.toLowerCase() === name && !(item.value.kind === "column" && item.value.name === own));
  const names = select.orderBy.map(({ value }) => {
    const own = items.find((item) => item.value === value)?.name;
    if (own !== undefined && !isOther(own.toLowerCase(), own)) return own;
    const name = freeName("sort_key", (free) => ![...items, ...next].some((item) => item.name.toLowerCase() === free));
    items.push({ name, value });
    return name;
  });
  const wrapped = planner.wrap({ ...select, items });
  return {
    ...wrapped,
    orderBy: select.orderBy.map((key, index) => ({ ...key, value: itemNamed(wrapped, names[index] ?? "").value })),
  };
}

function planFilter(step: Filter, planner: Planner): Select {
  const from = planner.parent(step);
  const isOwnWindow = (node: Expression): boolean =>
    node.kind === "column" && someNode(itemNamed(from, node.name).value, ({ kind }) => kind === "window");
  // "qualify" needs a window of its own to test.
  const qualifies = planner.rules.qualify && (from.qualify.length > 0 || someNode(step.condition, isOwnWindow));
  const fits =
    from.from !== undefined &&
    from.limit === undefined &&
    // Raw SQL may give another answer for each copy of a row.
    !(from.distinct && someNode(step.condition, isForeign)) &&
    (!hasWindow(from) || qualifies) &&
    canInline(from, [], [step.condition]);
  return planner.extend(from, fits, (select) => {
    const conditions = testsOf(step.condition, planner.rules).map((condition) => planner.bind(step, condition, select));
    if (hasWindow(select)) return { ...select, qualify: [...select.qualify, ...conditions] };
    if (select.groupBy !== undefined) return { ...select, having: [...select.having, ...conditions] };
    const where = [...select.where, ...conditions];
    return { ...select, where: where.toSorted((a, b) => Number(readsOwnTable(a)) - Number(readsOwnTable(b))) };
  });
}

/** Such a condition goes last, where the branch of the incremental run only adds a line. */
function readsOwnTable(condition: Expression | Exists): boolean {
  const isOwn = (from?: Source): boolean => from?.kind === "input" && from.input.target.kind === "this";
  return (
    condition.kind !== "exists" &&
    someNode(condition, (node) => node.kind === "scalar" && isOwn((node as Subquery).select.from))
  );
}

function planSort(step: Sort, planner: Planner): Select {
  const from = planner.parent(step);
  const computedKeys = step.keys.map(({ value }) => value).filter(({ kind }) => kind !== "column");
  // A constant orders nothing, and a number would be taken for a position.
  const keys = step.keys.filter(({ value }) => value.kind !== "literal" && value.kind !== "setting");
  const sorted = planner.extend(from, from.limit === undefined && canInline(from, [], computedKeys), (select) => ({
    ...select,
    orderBy:
      step.keys.length === 0
        ? select.orderBy
        : keys.map((key) => ({ ...key, value: planner.bind(step, key.value, select) })),
    limit: step.limit,
  }));
  return planner.rules.indexesNullsHigh ? withIndexOrder(step, sorted) : sorted;
}

function planRaw(step: RawRelation, planner: Planner): Select {
  const parents = parentsOf(step);
  const nothing = selectFrom(undefined, [], "");
  const partOf = (part: string | Expression | Relation): string | Expression | Table => {
    if (typeof part === "string") return part;
    return isRelation(part)
      ? planner.table(planner.parent(step, parents.indexOf(part)))
      : planner.bind(step, part, nothing);
  };
  const sql = Object.fromEntries(Object.entries(step.sql).map(([dialect, parts]) => [dialect, parts.map(partOf)]));
  return readTable(
    { name: step.name, query: { kind: "raw", subject: "custom_sql", step, sql } },
    planner.wanted(step, step.columns),
  );
}
