import type { ArrayColumn } from "./nested-column.ts";
import type { NumberColumn } from "./number-column.ts";
import type { ColumnOfType, Type } from "./type.ts";
/** A column with a direction, from `asc()` or `desc()`. */
export interface SortOrder {
    readonly "~sort": true;
}
/** Columns to sort by. A bare column ascends. */
export type Order = Column | SortOrder | readonly (Column | SortOrder)[];
export interface Window {
    /** Rows with the same values here share a window. */
    readonly partitionBy?: Column | readonly Column[];
    /** With an order, an aggregate runs up to the current row. */
    readonly orderBy?: Order;
    /** The first and last row, counted from the current one: `[-6, 0]`. `null` has no bound. */
    readonly rows?: readonly [first: number | null, last: number | null];
    /** In place of `rows`: distances from the current row's value in the order, as in `[-6, 0, "day"]`. 0 takes in ties. */
    readonly range?: readonly [
        first: number | null,
        last: number | null,
        unit?: "week" | "day" | "hour" | "minute" | "second"
    ];
}
export interface AggregateOptions {
    /** Only rows that meet it count. */
    readonly where?: BooleanColumn;
}
export interface ListOptions extends AggregateOptions {
    /** By default, the values' own order. */
    readonly orderBy?: Order;
    readonly distinct?: boolean;
}
/** What every column can do. `Self` is its type, and `Value` what it can be compared with. */
export interface ColumnMethods<Self, Value> {
    /** Exists only for the type checker. */
    readonly "~self": Self;
    /** Exists only for the type checker. */
    readonly "~value": Value;
    /** Whether it equals the value. @example row.status.eq("paid") */
    eq(other: Value): BooleanColumn;
    /** Whether it differs from the value; NULL if either is NULL. @example row.status.ne("returned") */
    ne(other: Value): BooleanColumn;
    /** Whether it is less than the value. @example row.amount.lt(100) */
    lt(other: Value): BooleanColumn;
    /** Whether it is at most the value. @example row.amount.lte(100) */
    lte(other: Value): BooleanColumn;
    /** Whether it is greater than the value. @example row.amount.gt(0) */
    gt(other: Value): BooleanColumn;
    /** Whether it is at least the value. @example row.ordered_on.gte("2026-01-01") */
    gte(other: Value): BooleanColumn;
    /** Whether it lies in the range, both ends included. @example row.amount.between(10, 20) */
    between(low: Value, high: Value): BooleanColumn;
    /** Whether it is one of the values. @example row.status.isIn(["paid", "shipped"]) */
    isIn(values: readonly Value[] | ArrayColumn<Self>): BooleanColumn;
    /** Whether it is none of the values; NULL if it is NULL. @example row.status.isNotIn(["returned"]) */
    isNotIn(values: readonly Value[] | ArrayColumn<Self>): BooleanColumn;
    /** Whether it differs from the value, where NULL equals only NULL. @example row.status.isDistinctFrom("paid") */
    isDistinctFrom(other: Value | null): BooleanColumn;
    /** Whether it equals the value, where NULL equals NULL. @example row.status.isNotDistinctFrom(row.note) */
    isNotDistinctFrom(other: Value | null): BooleanColumn;
    /** Whether it is NULL. @example row.note.isNull() */
    isNull(): BooleanColumn;
    /** Whether it has a value. @example row.note.isNotNull() */
    isNotNull(): BooleanColumn;
    /** The first of this and the others that is not NULL. @example row.amount.coalesce(0) */
    coalesce(...others: readonly (Value | null)[]): Self;
    /** NULL where it equals the value. @example row.note.nullIf("") */
    nullIf(other: Value): Self;
    /** After `when`: a branch for rows that no earlier one took. @example when(row.amount.gt(100), "large").when(row.amount.gt(10), "medium") */
    when(condition: BooleanColumn, value: Value | null): Self;
    /** After `when`: the value for all other rows, which otherwise get NULL. @example when(row.is_gift, 0).otherwise(row.amount) */
    otherwise(value: Value | null): Self;
    /** Converts it, and fails the model on a value that does not convert. @example row.id.cast("string") */
    cast<const T extends Type>(type: T): ColumnOfType<T>;
    /** Converts it, with NULL for a value that does not convert. @example row.note.tryCast("integer") */
    tryCast<const T extends Type>(type: T): ColumnOfType<T>;
    /** Sorts from the least, with NULLs last unless asked. @example row.amount.asc({ nulls: "first" }) */
    asc(options?: {
        readonly nulls?: "first" | "last";
    }): SortOrder;
    /** Sorts from the greatest, with NULLs last unless asked. @example row.amount.desc() */
    desc(options?: {
        readonly nulls?: "first" | "last";
    }): SortOrder;
    /** Aggregates to the number of values that are not NULL. @example row.note.count() */
    count(options?: AggregateOptions): NumberColumn;
    /** Aggregates to the number of different values. @example row.customer_id.countDistinct() */
    countDistinct(options?: AggregateOptions): NumberColumn;
    /** Aggregates to the least value. @example row.ordered_on.min() */
    min(options?: AggregateOptions): Self;
    /** Aggregates to the greatest value. @example row.ordered_on.max({ where: row.is_gift }) */
    max(options?: AggregateOptions): Self;
    /** Aggregates to its value, even NULL, in the row where another column is least. @example row.status.minBy(row.updated_at) */
    minBy(by: Column, options?: AggregateOptions): Self;
    /** Aggregates to its value, even NULL, in the row where another column is greatest. @example row.status.maxBy(row.updated_at) */
    maxBy(by: Column, options?: AggregateOptions): Self;
    /**
     * Whether this key is NULL because the row is a subtotal over it.
     * @example orders.rollup("status").aggregate((row) => ({ is_total: row.status.isRolledUp(), n: count() }))
     */
    isRolledUp(): BooleanColumn;
    /** Aggregates the values that are not NULL into an array. @example row.id.arrayAgg({ orderBy: [row.ordered_on] }) */
    arrayAgg(options?: ListOptions): ArrayColumn<Self>;
    /** The value some rows earlier, by default one. @example row.amount.lag().over({ orderBy: [row.id] }) */
    lag(offset?: number): Self;
    /** The value some rows later, by default one. @example row.amount.lead(2).over({ orderBy: [row.id] }) */
    lead(offset?: number): Self;
    /** The partition's first value, or with `rows` the frame's. @example row.status.firstValue().over({ orderBy: [row.id] }) */
    firstValue(options?: {
        readonly ignoreNulls?: boolean;
    }): Self;
    /**
     * The partition's last value, or with `rows` the frame's.
     * @example row.note.lastValue({ ignoreNulls: true }).over({ orderBy: [row.id], rows: [null, 0] })
     */
    lastValue(options?: {
        readonly ignoreNulls?: boolean;
    }): Self;
    /**
     * Runs the aggregates and window functions before it over a window, keeping each row.
     * @example row.amount.sum().over({ partitionBy: [row.customer_id], orderBy: [row.ordered_on] })
     */
    over(window?: Window): Self;
}
export type Constant = string | number | bigint | boolean;
/** A column of any type. */
export interface Column extends ColumnMethods<Column, Column | Constant> {
    /** Exists only for the type checker. */
    readonly "~kind": string;
}
/** A column of a type that only the warehouse knows. It can be selected, compared and cast. */
export interface OpaqueColumn extends ColumnMethods<OpaqueColumn, OpaqueColumn | Constant> {
    readonly "~kind": "opaque";
}
export interface BooleanColumn extends ColumnMethods<BooleanColumn, BooleanColumn | boolean> {
    readonly "~kind": "boolean";
    /** Whether this and all the others hold. @example row.is_gift.and(row.amount.gt(0)) */
    and(...others: readonly BooleanColumn[]): BooleanColumn;
    /** Whether this or any of the others holds. @example row.is_gift.or(row.amount.eq(0)) */
    or(...others: readonly BooleanColumn[]): BooleanColumn;
    /** The opposite; NULL stays NULL. @example row.is_gift.not() */
    not(): BooleanColumn;
    /** Aggregates to whether it holds for any row. @example row.is_gift.boolOr() */
    boolOr(options?: AggregateOptions): BooleanColumn;
    /** Aggregates to whether it holds for every row. @example row.is_gift.boolAnd() */
    boolAnd(options?: AggregateOptions): BooleanColumn;
}
