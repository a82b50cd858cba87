import type { AggregateOptions, BooleanColumn, Column, ColumnMethods, Constant } from "./column.ts";
import type { DateColumn, DateValue, TimestampColumn, TimeUnit } from "./date-column.ts";
import type { ArrayColumn, StructColumn } from "./nested-column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { StringColumn, StringValue } from "./string-column.ts";
import type { ColumnOfType, ColumnOfValue, Type } from "./type.ts";
/** A constant as a column. @example lit("web") */
export declare function lit<Value extends Constant>(value: Value): ColumnOfValue<Value>;
/** A constant, or NULL, of a given type. @example lit(null, "date") */
export declare function lit<const T extends Type>(value: Constant | null, type: T): ColumnOfType<T>;
/** A constant date. @example date("2026-01-31") */
export declare function date(text: string): DateColumn;
/** A constant timestamp, or with `Z` or an offset an instant. @example timestamp("2026-01-31 09:30:00") */
export declare function timestamp(text: string): TimestampColumn;
/** An array of the values. @example array(row.status, "other") */
export declare function array<Values extends readonly (Column | Constant)[]>(...values: Values): ArrayColumn<ColumnOfValue<Values[number]>>;
/** A struct of the values. @example struct({ id: row.id, channel: "web" }) */
export declare function struct<Fields extends Readonly<Record<string, Column | Constant>>>(fields: Fields): StructColumn<{
    -readonly [Name in keyof Fields]: ColumnOfValue<Fields[Name]>;
}>;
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
export declare function when(condition: BooleanColumn, value: `${number}-${number}-${string}`): DateTextBranches;
export declare function when(condition: BooleanColumn, value: StringValue): StringColumn;
export declare function when(condition: BooleanColumn, value: NumberValue): NumberColumn;
export declare function when(condition: BooleanColumn, value: boolean): BooleanColumn;
export declare function when(condition: BooleanColumn, value: null): NullBranches;
export declare function when<Result>(condition: BooleanColumn, value: ColumnMethods<Result, unknown>): Result;
/** Whether all the conditions hold; true for none. @example and(row.is_gift, row.amount.gt(0)) */
export declare function and(...conditions: readonly BooleanColumn[]): BooleanColumn;
/** Whether any of the conditions holds; false for none. @example or(row.is_gift, row.amount.eq(0)) */
export declare function or(...conditions: readonly BooleanColumn[]): BooleanColumn;
/** The opposite of a condition; NULL stays NULL. @example not(row.note.like("%test%")) */
export declare function not(condition: BooleanColumn): BooleanColumn;
/** Joins text; NULL if any part is. @example concat("#", row.id.cast("string")) */
export declare function concat(...parts: readonly StringValue[]): StringColumn;
/** The greatest of the values that are not NULL. @example greatest(row.amount, 0) */
export declare function greatest(...values: readonly NumberValue[]): NumberColumn;
export declare function greatest(...values: readonly StringValue[]): StringColumn;
export declare function greatest(...values: readonly (DateColumn | string)[]): DateColumn;
export declare function greatest(...values: readonly DateValue[]): TimestampColumn;
/** The least of the values that are not NULL. @example least(row.amount, 100) */
export declare function least(...values: readonly NumberValue[]): NumberColumn;
export declare function least(...values: readonly StringValue[]): StringColumn;
export declare function least(...values: readonly (DateColumn | string)[]): DateColumn;
export declare function least(...values: readonly DateValue[]): TimestampColumn;
/** The boundaries of a unit that are crossed from start to end. @example dateDiff("day", row.ordered_on, currentDate()) */
export declare function dateDiff(unit: TimeUnit, start: DateValue, end: DateValue): NumberColumn;
/** Today's date in UTC, when the query runs. @example currentDate() */
export declare function currentDate(...none: readonly []): DateColumn;
/** The instant at which the query runs. @example now() */
export declare function now(...none: readonly []): TimestampColumn;
/** Aggregates to the number of rows. @example count({ where: row.is_gift }) */
export declare function count(options?: AggregateOptions): NumberColumn;
/** The row's position in its window, from 1. @example rowNumber().over({ orderBy: [row.id] }) */
export declare function rowNumber(...none: readonly []): NumberColumn;
/** The row's rank, with gaps after ties: 1, 1, 3. @example rank().over({ orderBy: [row.amount.desc()] }) */
export declare function rank(...none: readonly []): NumberColumn;
/** The row's rank, with no gaps: 1, 1, 2. @example denseRank().over({ orderBy: [row.amount.desc()] }) */
export declare function denseRank(...none: readonly []): NumberColumn;
/** The row's rank on a scale from 0 to 1. @example percentRank().over({ orderBy: [row.amount] }) */
export declare function percentRank(...none: readonly []): NumberColumn;
/** Which of some equal buckets the row falls in, from 1. @example ntile(4).over({ orderBy: [row.amount] }) */
export declare function ntile(buckets: number): NumberColumn;
/**
 * Makes a column for each item, with names that the type checker knows.
 * @example orders.aggregate((row) => columnsFor(["amount", "quantity"], (name) => [`total_${name}`, row[name].sum()]))
 */
export declare function columnsFor<const Item, Name extends string, Result extends Column>(items: readonly Item[], column: (item: Item) => readonly [name: Name, column: Result]): Record<Name, Result>;
export {};
