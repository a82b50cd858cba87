import { BOOLEAN, DATE, fieldsIn, TIMESTAMP } from "../../analysis/data-type.ts";
import { choiceOf, textOf, wholeNumberOf } from "../arguments.ts";
import { toColumn } from "../columns/column.ts";
import { toExpressions } from "../columns/common-methods.ts";
import { simpleAggregate } from "../expressions/aggregates.ts";
import { allOf, call, caseOf, chain, conditionOf } from "../expressions/calls.ts";
import { cast } from "../expressions/casts.ts";
import { spanOf } from "../expressions/dates.ts";
import { literal, momentLiteral, toExpression } from "../expressions/literals.ts";
import { requireComparable, unifyExactly, widen } from "../expressions/operands.ts";
import { typeOf } from "../expressions/type-names.ts";
import { windowFunction } from "../expressions/windows.ts";
import { ColumnHandle } from "../handles.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { schemaOf } from "../steps/fields.ts";
import type { Expression } from "../tree/expression.ts";
import { TIME_UNITS } from "../tree/functions.ts";
import type { AggregateOptions, BooleanColumn, Column, ColumnMethods, Constant } from "./column.ts";
import type { DateColumn, DateValue, TimestampColumn, TimeUnit } from "./date-column.ts";
import type { ArrayColumn, StructColumn } from "./nested-column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { StringColumn, StringValue } from "./string-column.ts";
import type { ColumnOfType, ColumnOfValue, Type } from "./type.ts";

function atLeastOne(values: readonly unknown[], what: string): Expression[] {
  if (values.length === 0) reject(`${what} has no values.`, "Pass at least one.");
  return toExpressions(values, what);
}

function withoutArguments(name: string, given: readonly unknown[]): void {
  if (given.length > 0)
    reject(`${name}() takes no arguments.`, "Remove them. A window goes in .over({ ... }) after it.");
}

/** A constant as a column. @example lit("web") */
export function lit<Value extends Constant>(value: Value): ColumnOfValue<Value>;
/** A constant, or NULL, of a given type. @example lit(null, "date") */
export function lit<const T extends Type>(value: Constant | null, type: T): ColumnOfType<T>;
export function lit(value: unknown, type?: unknown): unknown {
  const node = toExpression(value, "lit()");
  return toColumn(type === undefined ? node : cast(node, typeOf(type, "lit()")));
}

/** A constant date. @example date("2026-01-31") */
export function date(text: string): DateColumn {
  const node = momentLiteral(textOf(text, "The argument of date()"));
  if (node.type !== DATE) reject(`"${text}" has a time of day.`, "Leave it out, or use timestamp().");
  return toColumn(node);
}

/** A constant timestamp, or with `Z` or an offset an instant. @example timestamp("2026-01-31 09:30:00") */
export function timestamp(text: string): TimestampColumn {
  const node = momentLiteral(textOf(text, "The argument of timestamp()"));
  return toColumn(node.type === DATE ? widen(node, TIMESTAMP) : node);
}

/** An array of the values. @example array(row.status, "other") */
export function array<Values extends readonly (Column | Constant)[]>(
  ...values: Values
): ArrayColumn<ColumnOfValue<Values[number]>>;
export function array(...values: readonly unknown[]): unknown {
  return toColumn(call("array", unifyExactly(atLeastOne(values, "array()"), "array()").nodes));
}

/** A struct of the values. @example struct({ id: row.id, channel: "web" }) */
export function struct<Fields extends Readonly<Record<string, Column | Constant>>>(
  fields: Fields,
): StructColumn<{ -readonly [Name in keyof Fields]: ColumnOfValue<Fields[Name]> }> {
  if (!isRecord(fields))
    reject(`struct() needs an object, but got ${describe(fields)}.`, "Write struct({ id: row.id }).");
  const node = call("struct", atLeastOne(Object.values(fields), "struct()"), { names: Object.keys(fields) });
  schemaOf(fieldsIn(node.type) ?? [], "struct()");
  return toColumn(node);
}

/** Branches whose text may be a date, so that a later one decides the type. */
type DateTextBranches = {
  when<Result extends DateColumn | TimestampColumn>(condition: BooleanColumn, value: Result): Result;
  otherwise<Result extends DateColumn | TimestampColumn>(value: Result): Result;
} & StringColumn;

/** Branches whose values have all been NULL, so that a later one decides the type. */
export interface NullBranches {
  when: typeof when;
  otherwise<Value extends Column | Constant>(value: Value): ColumnOfValue<Value>;
}

/** The value of the first branch whose condition is true. @example when(row.amount.gt(100), "large").otherwise("small") */
export function when(condition: BooleanColumn, value: `${number}-${number}-${string}`): DateTextBranches;
export function when(condition: BooleanColumn, value: StringValue): StringColumn;
export function when(condition: BooleanColumn, value: NumberValue): NumberColumn;
export function when(condition: BooleanColumn, value: boolean): BooleanColumn;
export function when(condition: BooleanColumn, value: null): NullBranches;
export function when<Result>(condition: BooleanColumn, value: ColumnMethods<Result, unknown>): Result;
export function when(condition: unknown, value: unknown, ...rest: unknown[]): unknown {
  if (rest.length > 0 || value === undefined)
    reject("when() takes a condition and one value.", "Write when(condition, a).otherwise(b).");
  return toColumn(caseOf([{ condition: conditionOf(condition, "when()"), value: toExpression(value, "when()") }]));
}

/** Whether all the conditions hold; true for none. @example and(row.is_gift, row.amount.gt(0)) */
export function and(...conditions: readonly BooleanColumn[]): BooleanColumn {
  return toColumn(allOf(conditions.map((condition) => conditionOf(condition, "and()"))));
}

/** Whether any of the conditions holds; false for none. @example or(row.is_gift, row.amount.eq(0)) */
export function or(...conditions: readonly BooleanColumn[]): BooleanColumn {
  const nodes = conditions.map((condition) => conditionOf(condition, "or()"));
  return toColumn(nodes.length === 0 ? literal(false, BOOLEAN) : chain("or", nodes));
}

/** The opposite of a condition; NULL stays NULL. @example not(row.note.like("%test%")) */
export function not(condition: BooleanColumn): BooleanColumn {
  return toColumn(call("not", [conditionOf(condition, "not()")]));
}

/** Joins text; NULL if any part is. @example concat("#", row.id.cast("string")) */
export function concat(...parts: readonly StringValue[]): StringColumn {
  return toColumn(chain("concat", atLeastOne(parts, "concat()")));
}

function extreme(name: "greatest" | "least", values: readonly unknown[]): unknown {
  const nodes = atLeastOne(values, `${name}()`);
  for (const node of nodes) if (node.kind !== "literal") requireComparable(node, `${name}()`);
  const [first] = nodes;
  return toColumn(first && nodes.length === 1 ? first : call(name, nodes));
}

/** The greatest of the values that are not NULL. @example greatest(row.amount, 0) */
export function greatest(...values: readonly NumberValue[]): NumberColumn;
export function greatest(...values: readonly StringValue[]): StringColumn;
export function greatest(...values: readonly (DateColumn | string)[]): DateColumn;
export function greatest(...values: readonly DateValue[]): TimestampColumn;
export function greatest(...values: readonly unknown[]): unknown {
  return extreme("greatest", values);
}

/** The least of the values that are not NULL. @example least(row.amount, 100) */
export function least(...values: readonly NumberValue[]): NumberColumn;
export function least(...values: readonly StringValue[]): StringColumn;
export function least(...values: readonly (DateColumn | string)[]): DateColumn;
export function least(...values: readonly DateValue[]): TimestampColumn;
export function least(...values: readonly unknown[]): unknown {
  return extreme("least", values);
}

/** The boundaries of a unit that are crossed from start to end. @example dateDiff("day", row.ordered_on, currentDate()) */
export function dateDiff(unit: TimeUnit, start: DateValue, end: DateValue): NumberColumn {
  const checked = choiceOf(unit, TIME_UNITS, "The first argument of dateDiff(), its unit,");
  return toColumn(call("dateDiff", spanOf(checked, [start, end], "dateDiff()"), { unit: checked }));
}

/** Today's date in UTC, when the query runs. @example currentDate() */
export function currentDate(...none: readonly []): DateColumn {
  withoutArguments("currentDate", none);
  return toColumn(call("currentDate", []));
}

/** The instant at which the query runs. @example now() */
export function now(...none: readonly []): TimestampColumn {
  withoutArguments("now", none);
  return toColumn(call("now", []));
}

/** Aggregates to the number of rows. @example count({ where: row.is_gift }) */
export function count(options?: AggregateOptions): NumberColumn {
  if (options instanceof ColumnHandle) {
    reject("count() counts rows, and takes no column.", "Write row.id.count(), or count({ where: condition }).");
  }
  return toColumn(simpleAggregate("countRows", [], options));
}

function ranking(name: "rowNumber" | "rank" | "denseRank" | "percentRank", given: readonly unknown[]): NumberColumn {
  withoutArguments(name, given);
  return toColumn(windowFunction(name, []));
}

/** The row's position in its window, from 1. @example rowNumber().over({ orderBy: [row.id] }) */
export function rowNumber(...none: readonly []): NumberColumn {
  return ranking("rowNumber", none);
}

/** The row's rank, with gaps after ties: 1, 1, 3. @example rank().over({ orderBy: [row.amount.desc()] }) */
export function rank(...none: readonly []): NumberColumn {
  return ranking("rank", none);
}

/** The row's rank, with no gaps: 1, 1, 2. @example denseRank().over({ orderBy: [row.amount.desc()] }) */
export function denseRank(...none: readonly []): NumberColumn {
  return ranking("denseRank", none);
}

/** The row's rank on a scale from 0 to 1. @example percentRank().over({ orderBy: [row.amount] }) */
export function percentRank(...none: readonly []): NumberColumn {
  return ranking("percentRank", none);
}

/** Which of some equal buckets the row falls in, from 1. @example ntile(4).over({ orderBy: [row.amount] }) */
export function ntile(buckets: number): NumberColumn {
  return toColumn(windowFunction("ntile", [], { buckets: wholeNumberOf(buckets, "The buckets of ntile()", 1) }));
}

/**
 * Makes a column for each item, with names that the type checker knows.
 * @example orders.aggregate((row) => columnsFor(["amount", "quantity"], (name) => [`total_${name}`, row[name].sum()]))
 */
export function columnsFor<const Item, Name extends string, Result extends Column>(
  items: readonly Item[],
  column: (item: Item) => readonly [name: Name, column: Result],
): Record<Name, Result> {
  const entries = items.map((item) => column(item));
  const seen = new Set<string>();
  for (const entry of entries) {
    if (!Array.isArray(entry)) reject("The function of columnsFor() must return a pair.", "Return [name, column].");
    if (seen.has(entry[0])) reject(`columnsFor() makes "${entry[0]}" twice.`, "Give each item a name of its own.");
    seen.add(entry[0]);
  }
  return Object.fromEntries(entries) as Record<Name, Result>;
}
