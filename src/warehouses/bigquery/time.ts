import { isInteger, TIMESTAMP } from "../../analysis/data-type.ts";
import type { DatePart } from "../../language/tree/functions.ts";
import { percentFormat } from "../../sql/dialects/date-formats.ts";
import type { FunctionRules, Value } from "../../sql/dialects/dialect.ts";
import { convert, inUtc, named } from "../../sql/dialects/rules.ts";
import { extract } from "../../sql/dialects/standard-time.ts";
import { cast, fn, infix, number, type Sql, within } from "../../sql/fragment.ts";

const FOUR_DIGIT_YEAR = "%E4Y";

/** A plain week starts on Sunday. */
function partName(part: DatePart): string {
  return part === "week" ? "isoweek" : part.toLowerCase();
}

/** Each kind of time has its own functions, such as date_add and datetime_add. */
function timeCall(time: Value, action: string, ...rest: readonly (Sql | string)[]): Sql {
  return fn(`${time.type.kind === "date" ? "date" : "datetime"}_${action}`, time, ...rest);
}

export const BIGQUERY_TIME_FUNCTIONS = {
  now: named("current_timestamp"),
  currentDate: () => fn("current_date", "'UTC'"),
  truncate: inUtc(({ args: [time], options }) => timeCall(time, "trunc", partName(options.unit))),
  dateAdd: inUtc(({ args: [time, count], options }) =>
    timeCall(time, "add", `interval ${count.literal === undefined ? within(count) : count.text} ${options.unit}`),
  ),
  dateDiff: inUtc(({ args: [start, end], options }) => timeCall(end, "diff", start, partName(options.unit))),
  extract: inUtc(({ args: [time], options: { part } }) => {
    const value = extract(partName(part), time);
    return part === "dayOfWeek" ? infix(fn("mod", infix(value, "+", number(5)), 7), "+", number(1)) : value;
  }),
  toWallClock: named("datetime"),
  toInstant: named("timestamp"),
  parseTimestamp: ({ dialect, args: [value], options }) =>
    fn("parse_datetime", percentFormat(dialect, options.format, FOUR_DIGIT_YEAR), value),
  formatTimestamp: ({ dialect, args: [time], options }) =>
    fn("format_datetime", percentFormat(dialect, options.format, FOUR_DIGIT_YEAR), convert(dialect, time, TIMESTAMP)),
  fromEpoch: ({ args: [seconds] }) =>
    isInteger(seconds.type)
      ? fn("timestamp_seconds", seconds)
      : fn("timestamp_micros", cast(infix(seconds, "*", number(1_000_000)), "int64")),
  toMicroseconds: named("unix_micros"),
  toEpoch: named("unix_seconds"),
} satisfies Partial<FunctionRules>;
