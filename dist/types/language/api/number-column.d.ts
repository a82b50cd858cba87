import type { AggregateOptions, ColumnMethods } from "./column.ts";
import type { TimestampColumn } from "./date-column.ts";
export type NumberValue = NumberColumn | number | bigint;
interface TotalOptions extends AggregateOptions {
    /** Each different value counts once. */
    readonly distinct?: boolean;
}
interface SpreadOptions extends AggregateOptions {
    /** The values are the whole population, not a sample of it. */
    readonly population?: boolean;
}
/** An integer, a decimal or a float. */
export interface NumberColumn extends ColumnMethods<NumberColumn, NumberValue> {
    readonly "~kind": "number";
    /** The sum of the two. @example row.amount.add(5) */
    add(other: NumberValue): NumberColumn;
    /** The difference of the two. @example row.amount.sub(5) */
    sub(other: NumberValue): NumberColumn;
    /** The product of the two. @example row.amount.mul(row.quantity) */
    mul(other: NumberValue): NumberColumn;
    /** True division, with NULL for a zero divisor. It gives a double, but a decimal over a power of ten stays exact. @example row.amount.div(row.quantity) */
    div(other: NumberValue): NumberColumn;
    /** Division toward zero, with NULL for a zero divisor. @example row.quantity.intDiv(12) */
    intDiv(other: NumberValue): NumberColumn;
    /** The remainder, with the dividend's sign and NULL for a zero divisor. @example row.quantity.mod(12) */
    mod(other: NumberValue): NumberColumn;
    /** The number with the opposite sign. @example row.amount.negate() */
    negate(): NumberColumn;
    /** The number without its sign. @example row.amount.abs() */
    abs(): NumberColumn;
    /** -1, 0 or 1. @example row.amount.sign() */
    sign(): NumberColumn;
    /** Rounds to some decimal places, by default none, with halves away from zero. @example row.amount.round(1) */
    round(digits?: number): NumberColumn;
    /** Rounds down. @example row.amount.floor() */
    floor(): NumberColumn;
    /** Rounds up. @example row.amount.ceil() */
    ceil(): NumberColumn;
    /** Raises it to a power, as a double. @example row.quantity.power(2) */
    power(exponent: NumberValue): NumberColumn;
    /** Raises e to it. @example row.quantity.exp() */
    exp(): NumberColumn;
    /** The square root; NULL below zero. @example row.amount.sqrt() */
    sqrt(): NumberColumn;
    /** The natural logarithm; NULL from zero down. @example row.amount.ln() */
    ln(): NumberColumn;
    /** The logarithm to base 10; NULL from zero down. @example row.amount.log10() */
    log10(): NumberColumn;
    /** The instant that many seconds after the start of 1970. @example row.id.fromEpoch() */
    fromEpoch(): TimestampColumn;
    /** Aggregates to the total, or with `distinct` that of the different values; NULL for no values. @example row.amount.sum({ where: row.status.eq("paid") }) */
    sum(options?: TotalOptions): NumberColumn;
    /** Aggregates to the mean, as a double; it takes `distinct` too. @example row.quantity.avg() */
    avg(options?: TotalOptions): NumberColumn;
    /** Aggregates to the exact median. @example row.amount.median() */
    median(options?: AggregateOptions): NumberColumn;
    /** Aggregates to the exact percentile, between the two nearest values. @example row.amount.percentile(0.95) */
    percentile(fraction: number, options?: AggregateOptions): NumberColumn;
    /** Aggregates to the standard deviation of a sample, or with `population` of all. @example row.amount.stddev() */
    stddev(options?: SpreadOptions): NumberColumn;
    /** Aggregates to the variance of a sample, or with `population` of all. @example row.amount.variance({ population: true }) */
    variance(options?: SpreadOptions): NumberColumn;
}
export {};
