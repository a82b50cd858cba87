// Most of Spark's time functions read a timestamp_ntz in the session's zone, where some times do not exist.
// These rules use only those that do not.
import { DATE, STRING, TIMESTAMP } from "../../analysis/data-type.ts";
import type { DatePart, FormatField, FormatPart, TimeUnit } from "../../language/tree/functions.ts";
import { javaFormat, withOwnNames } from "../../sql/dialects/date-formats.ts";
import type { FunctionRules, Use } from "../../sql/dialects/dialect.ts";
import { javaReplacement } from "../../sql/dialects/patterns.ts";
import { apply, convert, inUtc, loose, named, settled, text, typed, withIntegers } from "../../sql/dialects/rules.ts";
import { SECONDS, TIME_FUNCTIONS } from "../../sql/dialects/standard-time.ts";
import { atom, cast, fn, infix, number, type Sql } from "../../sql/fragment.ts";

/** How much of a timestamp's text reaches to each unit. */
const TEXT_LENGTHS: Readonly<Partial<Record<TimeUnit, number>>> = { hour: 13, minute: 16, second: 19 };

const FIELDS: readonly FormatField[] = ["year", "month", "day", "hour", "minute", "second"];
const TIMESTAMP_TEXT = "^(.+)-(..)-(..) (..):(..):(..).*";

const PART_FUNCTIONS: Readonly<Partial<Record<DatePart, string>>> = { week: "weekofyear", dayOfYear: "dayofyear" };

function truncate({ dialect, args: [time], type, options: { unit } }: Use<{ readonly unit: TimeUnit }>): Sql {
  const length = TEXT_LENGTHS[unit];
  if (length !== undefined) return cast(fn("left", cast(time, "string"), length), "timestamp_ntz");
  const day = convert(dialect, time, DATE);
  return convert(dialect, unit === "day" ? day : typed(fn("trunc", day, `'${unit}'`), DATE), type);
}

function add({ args: [time, count], type, options: { unit } }: Use<{ readonly unit: TimeUnit }>): Sql {
  if (type.kind !== "date") return fn("timestampadd", unit, count, time);
  const size = { year: 12, quarter: 3, week: 7 }[unit as string] ?? 1;
  const steps =
    typeof count.literal === "string"
      ? number(Number(count.literal) * size)
      : size === 1
        ? count
        : infix(count, "*", number(size));
  return fn(unit === "day" || unit === "week" ? "date_add" : "add_months", time, steps);
}

function difference(use: Use<{ readonly unit: TimeUnit }>): Sql {
  const { dialect, args, options } = use;
  const seconds = SECONDS[options.unit];
  if (seconds !== undefined) {
    const [start, end] = args.map((time) => apply(dialect, "truncate", [convert(dialect, time, TIMESTAMP)], options));
    const elapsed = cast(infix(end as Sql, "-", start as Sql), "bigint");
    return seconds === 1 ? elapsed : infix(elapsed, "div", number(seconds));
  }
  if (options.unit !== "day" && options.unit !== "week") return TIME_FUNCTIONS.dateDiff(use);
  const [start, end] = args.map((time) => apply(dialect, "truncate", [convert(dialect, time, DATE)], options));
  const days = fn("datediff", end as Sql, start as Sql);
  return options.unit === "day" ? settled(use, days) : infix(days, "div", number(7));
}

function format({ dialect, args: [time], options }: Use<{ readonly format: readonly FormatPart[] }>): Sql {
  const parts = options.format.map((part) => ("field" in part ? FIELDS.indexOf(part.field) + 1 : part.text));
  if (parts.every((part) => typeof part === "string" || part <= 3))
    return fn("date_format", convert(dialect, time, DATE), javaFormat(dialect, options.format));
  const written = cast(convert(dialect, time, TIMESTAMP), "string");
  return fn("regexp_replace", written, text(dialect, TIMESTAMP_TEXT), javaReplacement(dialect, parts));
}

export const SPARK_TIME_FUNCTIONS = {
  truncate: inUtc(truncate),
  dateAdd: inUtc(withIntegers(add)),
  dateDiff: inUtc(difference),
  extract: inUtc(({ args: [time], options: { part } }) =>
    part === "dayOfWeek" ? infix(fn("weekday", time), "+", number(1)) : fn(PART_FUNCTIONS[part] ?? part, time),
  ),
  toWallClock: ({ args: [instant, zone] }) => {
    const sinceEpoch = infix(fn("unix_micros", instant), "*", atom("interval '0.000001' second"));
    const utc = infix(atom("timestamp_ntz '1970-01-01'"), "+", sinceEpoch);
    return zone.literal === "UTC" ? utc : fn("convert_timezone", "'UTC'", zone, utc);
  },
  toInstant: ({ dialect, args: [time, zone] }) => {
    const suffix = typeof zone.literal === "string" ? [text(dialect, ` ${zone.literal}`)] : [text(dialect, " "), zone];
    return cast(apply(dialect, "concat", [typed(cast(time, "string"), STRING), ...suffix]), "timestamp");
  },
  parseTimestamp: ({ dialect, args: [value], options }) =>
    fn("to_timestamp_ntz", loose(value), javaFormat(dialect, options.format)),
  formatTimestamp: withOwnNames(format),
  toMicroseconds: named("unix_micros"),
  fromEpoch: ({ args: [seconds] }) => {
    // A decimal with more places than microseconds is an error.
    const isFine = seconds.type.kind === "decimal" && (seconds.type.scale ?? 7) > 6;
    return fn("timestamp_seconds", isFine ? fn("round", seconds, 6) : loose(seconds));
  },
  toEpoch: named("unix_seconds"),
} satisfies Partial<FunctionRules>;
