import { DATE, type DataType, TIMESTAMP } from "../../analysis/data-type.ts";
import type { TimeUnit } from "../../language/tree/functions.ts";
import { atom, fn, infix, number, operation, type Sql } from "../fragment.ts";
import { oracleFormat } from "./date-formats.ts";
import type { Dialect, FunctionRules, Use, Value } from "./dialect.ts";
import { apply, convert, inUtc, loose, named, settled, typed } from "./rules.ts";

export const SECONDS: Readonly<Partial<Record<TimeUnit, number>>> = { hour: 3600, minute: 60, second: 1 };

export function extract(field: string, value: Sql): Sql {
  return fn("extract", `${field} from ${value.text}`);
}

/** Years, quarters or months between two times, from their parts. */
export function calendarDifference(unit: "year" | "quarter" | "month", start: Sql, end: Sql): Sql {
  const difference = (field: string): Sql => infix(extract(field, end), "-", extract(field, start));
  if (unit === "year") return difference(unit);
  return infix(infix(difference("year"), "*", number(unit === "month" ? 12 : 4)), "+", difference(unit));
}

/** Weeks between two times, whatever day the engine starts them on. */
export function weekDifference({ dialect, args }: Use<unknown>): Sql {
  const mondays = args.map((arg) => apply(dialect, "truncate", [convert(dialect, arg, DATE)], { unit: "week" }));
  return apply(dialect, "dateDiff", mondays, { unit: "day" });
}

/** For functions that give a timestamp even for a date. */
export function backTo(dialect: Dialect, type: DataType, timestamp: Sql): Sql {
  return convert(dialect, typed(timestamp, TIMESTAMP), type);
}

function addInterval({ dialect, args: [time, count], type, options }: Use<{ readonly unit: TimeUnit }>): Sql {
  const [size, unit] = options.unit === "quarter" ? [3, "month"] : [1, options.unit];
  const interval = (length: number): Sql => atom(`interval '${length} ${unit}${length === 1 ? "" : "s"}'`);
  const fixed = typeof count.literal === "string" ? Number(count.literal) * size : undefined;
  if (type.kind === "date" && unit === "day" && count.type.kind === "integer") {
    return fixed !== undefined && fixed < 0 ? infix(time, "-", number(-fixed)) : infix(time, "+", count);
  }
  const sum =
    fixed === undefined
      ? infix(time, "+", infix(count, "*", interval(size)))
      : infix(time, fixed < 0 ? "-" : "+", interval(Math.abs(fixed)));
  return backTo(dialect, type, sum);
}

function difference(use: Use<{ readonly unit: TimeUnit }>): Sql {
  const { dialect, args, options } = use;
  const { unit } = options;
  const [start, end] = args;
  if (unit === "year" || unit === "quarter" || unit === "month")
    return settled(use, calendarDifference(unit, start, end));
  if (unit === "week") return infix(weekDifference(use), "/", number(7));
  if (unit === "day") return settled(use, infix(convert(dialect, end, DATE), "-", convert(dialect, start, DATE)));
  const cut = (time: Value): Value => apply(dialect, "truncate", [convert(dialect, time, TIMESTAMP)], options);
  const seconds = extract("epoch", infix(cut(end), "-", cut(start)));
  return settled(use, unit === "second" ? seconds : infix(seconds, "/", number(SECONDS[unit] ?? 1)));
}

const atTimeZone = ({ args: [time, zone] }: Use): Sql => operation`${time} at time zone ${loose(zone)}`;

export const TIME_FUNCTIONS = {
  // The engine's own current_date is in the session's zone.
  currentDate: ({ dialect }) => convert(dialect, apply(dialect, "now", []), DATE),
  now: () => atom("current_timestamp"),
  truncate: inUtc(({ dialect, args: [time], type, options: { unit } }) =>
    type.kind === "date" && unit === "day" ? time : backTo(dialect, type, fn("date_trunc", `'${unit}'`, time)),
  ),
  dateAdd: inUtc(addInterval),
  dateDiff: inUtc(difference),
  extract: inUtc((use) => {
    const { part } = use.options;
    const value = extract(part === "dayOfWeek" ? "isodow" : part === "dayOfYear" ? "doy" : part, use.args[0]);
    return settled(use, part === "second" ? fn("floor", value) : value);
  }),
  toWallClock: atTimeZone,
  toInstant: atTimeZone,
  parseTimestamp: ({ dialect, args: [value], options }) =>
    fn("to_timestamp", value, oracleFormat(dialect, options.format)),
  formatTimestamp: ({ dialect, args: [time], options }) =>
    fn("to_char", convert(dialect, time, TIMESTAMP), oracleFormat(dialect, options.format)),
  fromEpoch: named("to_timestamp"),
  toMicroseconds: (use) => settled(use, infix(extract("epoch", use.args[0]), "*", number(1_000_000))),
  toEpoch: (use) => settled(use, fn("floor", extract("epoch", use.args[0]))),
} satisfies Partial<FunctionRules>;
