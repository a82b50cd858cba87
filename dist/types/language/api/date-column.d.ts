import type { ColumnMethods } from "./column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { StringColumn, StringValue } from "./string-column.ts";
export type DateUnit = "year" | "quarter" | "month" | "week" | "day";
export type TimeUnit = DateUnit | "hour" | "minute" | "second";
/** A string here is a date or a time, such as `"2026-01-31"`. */
export type DateValue = DateColumn | TimestampColumn | string;
/** What dates and timestamps share. Weeks start on Monday, and instants are read in UTC. */
export interface CalendarMethods<Self, Unit> extends ColumnMethods<Self, DateValue> {
    /** The start of its year, month or other unit. @example row.ordered_on.truncate("month") */
    truncate(unit: Unit): Self;
    /** Moves it later; a day that the month lacks becomes its last. @example row.ordered_on.add(1, "month") */
    add(amount: NumberValue, unit: Unit): Self;
    /** Moves it earlier. @example row.ordered_on.sub(7, "day") */
    sub(amount: NumberValue, unit: Unit): Self;
    /** The last day of its month, or of another unit. @example row.ordered_on.lastDay() */
    lastDay(unit?: DateUnit): DateColumn;
    /** The year. @example row.ordered_on.year() */
    year(): NumberColumn;
    /** The quarter, 1 to 4. @example row.ordered_on.quarter() */
    quarter(): NumberColumn;
    /** The month, 1 to 12. @example row.ordered_on.month() */
    month(): NumberColumn;
    /** The ISO week, 1 to 53. @example row.ordered_on.week() */
    week(): NumberColumn;
    /** The day of the month. @example row.ordered_on.day() */
    day(): NumberColumn;
    /** The weekday, from 1 for Monday to 7 for Sunday. @example row.ordered_on.dayOfWeek() */
    dayOfWeek(): NumberColumn;
    /** The day of the year, from 1. @example row.ordered_on.dayOfYear() */
    dayOfYear(): NumberColumn;
    /** As text, in a format of `%Y`, `%m`, `%d`, `%H`, `%M` and `%S`, with `%B` or `%b` for the month's name and `%A` or `%a` for the day's. @example row.ordered_on.format("%b %Y") */
    format(format: string): StringColumn;
    /** Whole seconds since the start of 1970. @example row.updated_at.toEpoch() */
    toEpoch(): NumberColumn;
}
export interface DateColumn extends CalendarMethods<DateColumn, DateUnit> {
    readonly "~kind": "date";
}
/** A `timestamp`, which has no zone, or a `timestamptz`, which is an instant. */
export interface TimestampColumn extends CalendarMethods<TimestampColumn, TimeUnit> {
    readonly "~kind": "timestamp";
    /** The hour, 0 to 23. @example row.updated_at.hour() */
    hour(): NumberColumn;
    /** The minute, 0 to 59. @example row.updated_at.minute() */
    minute(): NumberColumn;
    /** The whole second, 0 to 59. @example row.updated_at.second() */
    second(): NumberColumn;
    /** The time on a zone's clocks; a timestamp with no zone is taken as UTC. @example row.updated_at.inTimeZone("Europe/Paris") */
    inTimeZone(zone: StringValue): TimestampColumn;
    /** The instant at which a zone's clocks showed this time. @example row.updated_at.assumeTimeZone("Europe/Paris") */
    assumeTimeZone(zone: StringValue): TimestampColumn;
}
