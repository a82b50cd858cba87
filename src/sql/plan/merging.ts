// When a step can go into the select before it.
import type { Expression } from "../../language/tree/expression.ts";
import { isAggregate, operandsOf, someNode } from "../../language/tree/walk.ts";
import { isForeign, mayBeWindow, mayReturnSet } from "./foreign-sql.ts";
import { type Exists, expressionsIn, type Select, type SourceColumn } from "./query.ts";

/** In nodes: the largest expression that moves into another, and that a filter writes a second time. */
const LARGEST_MOVED = 12;
const LARGEST_REPEATED = 40;

function sizeOf(node: Expression): number {
  return operandsOf(node).reduce((size, operand) => size + sizeOf(operand), 1);
}

function isConstant(expression: Expression): boolean {
  return !someNode(expression, (node) => node.kind === "column" || node.kind === "window" || isAggregate(node));
}

export function hasSubquery(expression: Expression): boolean {
  return someNode(expression, ({ kind }) => kind === "scalar");
}

export function hasWindow(select: Select): boolean {
  const isWindowed = ({ value }: { value: Expression }): boolean => someNode(value, mayBeWindow);
  return select.qualify.length > 0 || select.items.some(isWindowed) || select.orderBy.some(isWindowed);
}

/** No later step can go into it: its select list may add or remove rows after all else, or its keys may turn NULL. */
export function isClosed(select: Select): boolean {
  return select.groupingSets !== undefined || select.items.some(({ value }) => mayReturnSet(value));
}

/** Each row of the result comes from one row of the `from` clause, whatever the others are. */
export function isRowWise(select: Select): boolean {
  return select.groupBy === undefined && !select.distinct && select.limit === undefined && !hasWindow(select);
}

export function onlyPicks(select: Select): boolean {
  return select.items.every(({ value }) => value.kind === "column");
}

const PLAIN_TESTS = ["and", "or", "not", "eq", "ne", "lt", "lte", "gt", "gte", "between", "in", "isNull", "isNotNull"];

/** Only compares columns and constants, so it costs next to nothing to test twice. */
export function isPlainTest(condition: Expression | Exists): boolean {
  if (condition.kind === "call") return PLAIN_TESTS.includes(condition.name) && condition.args.every(isPlainTest);
  return condition.kind === "column" || condition.kind === "literal" || condition.kind === "setting";
}

/** Gives columns of one source as they are. */
export function isBare(select: Select): boolean {
  return (
    select.joins.length === 0 &&
    select.where.length === 0 &&
    select.items.every(({ name, value }) => value.kind === "column" && value.name === name) &&
    isRowWise(select)
  );
}

/** Whether other sources can be joined on. A ref takes no alias, since dbt may render it with one. */
export function takesJoins(select: Select): boolean {
  return (
    select.from?.kind === "table" &&
    isRowWise(select) &&
    select.joins.every(({ source }) => source.kind !== "lateral") &&
    !expressionsIn(select).some((expression) => someNode(expression, isForeign))
  );
}

/**
 * Whether the select's computed columns can be written out in the expressions of the next step. `outputs` become
 * its columns, and `conditions` are the rest.
 */
export function canInline(
  select: Select,
  outputs: readonly Expression[],
  conditions: readonly Expression[],
  side?: "left",
): boolean {
  const computed = select.items.filter(({ value }) => value.kind !== "column");
  if (computed.length === 0) return true;
  const uses = new Map<string, Uses>();
  const count = (node: Expression, as: keyof Uses): void => {
    if (node.kind === "column" && node.side === side) {
      const found = uses.get(node.name) ?? { passed: 0, embedded: 0, tested: 0, ordering: 0 };
      uses.set(node.name, { ...found, [as]: found[as] + 1 });
    }
    for (const operand of operandsOf(node)) {
      count(operand, as === "passed" ? "embedded" : as);
      if (node.kind === "window" || node.kind === "aggregate") count(operand, "ordering");
    }
  };
  for (const output of outputs) count(output, "passed");
  for (const condition of conditions) count(condition, "tested");
  return computed.every(({ name, value }) => {
    const found = uses.get(name);
    return found === undefined || isWorthWritingOut(value, found);
  });
}

/** How often a step gives a column as it is, computes with it, tests it, and has it under a window or an aggregate. */
type Uses = Record<"passed" | "embedded" | "tested" | "ordering", number>;

function isWorthWritingOut(value: Expression, { passed, embedded, tested, ordering }: Uses): boolean {
  if (passed === 1 && embedded + tested === 0) return true;
  // A macro may give another value each time, and a subquery costs each time.
  if (someNode(value, (node) => isForeign(node) || node.kind === "scalar")) return false;
  // Engines take a constant in an ordering for a position, or refuse it.
  if (ordering > 0 && isConstant(value)) return false;
  if (value.kind === "literal") return true;
  return (
    passed + embedded <= 1 && sizeOf(value) * (embedded + tested) <= (embedded > 0 ? LARGEST_MOVED : LARGEST_REPEATED)
  );
}

/** Whether every engine reads the select as it is meant. */
export function isSound(select: Select): boolean {
  const { items, groupBy, having, qualify, orderBy } = select;
  if (groupBy === undefined && qualify.length === 0 && orderBy.length === 0) return true;
  const values = items.map(({ value }) => value);
  const hiddenOrder = orderBy.map(({ value }) => value).filter((value) => !values.includes(value));
  // Spark takes no window in an order.
  const needsName = (node: Expression): boolean => isForeign(node) || node.kind === "window";
  if (hiddenOrder.some((value) => select.distinct || isConstant(value) || someNode(value, needsName))) return false;
  if (groupBy?.length === 0 && !values.some((value) => someNode(value, isAggregate))) return false;

  // Computed keys are grouped by position, so all keys must be in the list, and those in nothing else.
  const keys = (groupBy ?? []).map(({ value }) => value);
  const computedKeys: readonly Expression[] = keys.filter(({ kind }) => kind !== "column");
  if (computedKeys.length > 0) {
    const usesKey = (node: Expression): boolean =>
      computedKeys.includes(node) || (!isAggregate(node) && operandsOf(node).some(usesKey));
    if (keys.some((key) => values.filter((value) => value === key).length !== 1)) return false;
    if ([...values.filter((value) => !keys.includes(value)), ...having, ...hiddenOrder].some(usesKey)) return false;
  }
  const late = [...(computedKeys.length > 0 ? [] : keys), ...having, ...qualify, ...hiddenOrder];
  return (
    select.joins.length > 0 || !late.some((expression) => someNode(expression, (node) => isShadowed(node, select)))
  );
}

/** After `where`, engines disagree on whether a name means the source's column or the select's own. */
function isShadowed(node: Expression, { items }: Select): boolean {
  if (node.kind !== "column") return false;
  const { source, name } = node as SourceColumn;
  const stored =
    source.kind === "input" ? source.input.columns.find((column) => column.name === name)?.warehouseName : name;
  const names = [name.toLowerCase(), stored?.toLowerCase()];
  return items.some((item) => item.value !== node && names.includes(item.name.toLowerCase()));
}
