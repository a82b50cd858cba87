import type { Column, Constant } from "./column.ts";
import type { DateValue, TimeUnit } from "./date-column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { SpineColumn, Table } from "./table.ts";
import type { ColumnOfValue } from "./type.ts";
/** A small table of constants. @example values([{ status: "paid", weight: 1 }, { status: "returned", weight: -1 }]) */
export declare function values<Row extends Readonly<Record<string, Column | Constant | null>>>(rows: readonly Row[]): Table<{
    [Name in keyof Row & string]: ColumnOfValue<Row[Name]>;
}>;
/**
 * One row for each step from the start up to and including the end, by default in a column such as `date_day`.
 * @example dateSpine("day", "2026-01-01", orders.scalar((row) => row.ordered_on.max()))
 */
export declare function dateSpine<Unit extends TimeUnit, Start extends DateValue, End extends DateValue, Name extends string = `date_${Unit}`>(unit: Unit, start: Start, end: End, name?: Name): Table<Record<NoInfer<Name>, SpineColumn<Unit, Start | End>>>;
/** One row for each integer from the start up to and including the end, by default in the column `n`. @example series(1, 12, "month") */
export declare function series<Name extends string = "n">(start: NumberValue, end: NumberValue, name?: Name): Table<Record<NoInfer<Name>, NumberColumn>>;
