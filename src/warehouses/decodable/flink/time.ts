// Flink reads instants in the session's zone, and takes apart a timestamp before 1970 wrongly. These rules avoid both.
import { DATE, isInteger, STRING, TIMESTAMP } from "../../../analysis/data-type.ts";
import type { DatePart, TimeUnit } from "../../../language/tree/functions.ts";
import { javaFormat, withOwnNames } from "../../../sql/dialects/date-formats.ts";
import { type Dialect, type FunctionRules, refuse, type Use, type Value } from "../../../sql/dialects/dialect.ts";
import { apply, convert, inUtc, loose, settled, text, typed, withIntegers } from "../../../sql/dialects/rules.ts";
import { calendarDifference, extract, SECONDS, weekDifference } from "../../../sql/dialects/standard-time.ts";
import { atom, cast, fn, infix, number, type Sql } from "../../../sql/fragment.ts";

const EPOCH = atom("timestamp '1970-01-01 00:00:00.000000'");
const EPOCH_INSTANT = atom("to_timestamp_ltz(0, 3)");

const CLOCK_CODES: Readonly<Partial<Record<DatePart, string>>> = { hour: "'H'", minute: "'m'", second: "'s'" };
const DATE_FIELDS: Readonly<Partial<Record<DatePart, string>>> = { dayOfWeek: "isodow", dayOfYear: "doy" };

export function floorTo(time: Sql, unit: TimeUnit): Sql {
  return fn("floor", `${time.text} to ${unit}`);
}

/** An interval, to the millisecond. */
function elapsed(start: Sql, end: Sql): Sql {
  return atom(`(${infix(end, "-", start).text}) second`);
}

/** convert_tz takes and gives text, in whole seconds. */
function betweenZones(time: Sql, from: Sql, to: Sql): Sql {
  const moved = fn("convert_tz", fn("date_format", time, "'yyyy-MM-dd HH:mm:ss'"), from, to);
  return cast(infix(moved, "||", fn("date_format", time, "'.SSSSSS'")), "timestamp(6)");
}

export function instantLiteral(value: string): Sql {
  if (/\.\d{3}0*[1-9]/.test(value)) refuse("it keeps an instant only to the millisecond");
  return fn("to_timestamp_ltz", Date.parse(`${value.replace(" ", "T")}Z`), 3);
}

function truncate({ dialect, args: [time], type, options: { unit } }: Use<{ readonly unit: TimeUnit }>): Sql {
  if (unit === "day" || SECONDS[unit] !== undefined) return type.kind === "date" ? time : floorTo(time, unit);
  const day = convert(dialect, time, DATE);
  const sinceMonday = infix(number(1), "-", apply(dialect, "extract", [day], { part: "dayOfWeek" }));
  const first = unit === "week" ? fn("timestampadd", "day", sinceMonday, day) : floorTo(day, unit);
  return convert(dialect, typed(first, DATE), type);
}

/** Whole days, and the seconds into the day. timestampdiff has 32 bits, which hold only 68 years of seconds. */
function daysAndSeconds(dialect: Dialect, time: Value): [Value, Sql] {
  return [convert(dialect, time, DATE), fn("timestampdiff", "second", floorTo(time, "day"), floorTo(time, "second"))];
}

function secondsBetween(dialect: Dialect, start: Value, end: Value): Sql {
  const [[startDay, startSeconds], [endDay, endSeconds]] = [
    daysAndSeconds(dialect, start),
    daysAndSeconds(dialect, end),
  ];
  const days = apply(dialect, "dateDiff", [startDay, endDay], { unit: "day" });
  return infix(infix(infix(days, "*", number(86_400)), "+", endSeconds), "-", startSeconds);
}

function difference(use: Use<{ readonly unit: TimeUnit }>): Sql {
  const { dialect, options } = use;
  const { unit } = options;
  if (unit === "week") return infix(weekDifference(use), "/", number(7));
  const kind = SECONDS[unit] === undefined ? DATE : TIMESTAMP;
  const [start, end] = use.args.map((arg) => convert(dialect, arg, kind)) as [Value, Value];
  if (unit === "year" || unit === "quarter" || unit === "month") return calendarDifference(unit, start, end);
  if (unit === "second") return secondsBetween(dialect, start, end);
  const cut = (time: Value): Sql => (unit === "day" ? time : floorTo(time, unit));
  return settled(use, fn("timestampdiff", unit, cut(start), cut(end)));
}

export const FLINK_TIME_FUNCTIONS = {
  truncate: inUtc(truncate),
  dateAdd: inUtc(withIntegers(({ args: [time, count], options }) => fn("timestampadd", options.unit, count, time))),
  dateDiff: inUtc(difference),
  extract: inUtc((use) => {
    const { dialect, args, options } = use;
    const code = CLOCK_CODES[options.part];
    if (code !== undefined) return cast(fn("date_format", convert(dialect, args[0], TIMESTAMP), code), "int");
    return settled(use, extract(DATE_FIELDS[options.part] ?? options.part, convert(dialect, args[0], DATE)));
  }),
  toWallClock: ({ dialect, args: [instant, zone] }) => {
    const utc = infix(EPOCH, "+", elapsed(EPOCH_INSTANT, instant));
    return zone.literal === "UTC" ? utc : betweenZones(utc, text(dialect, "UTC"), loose(zone));
  },
  toInstant: ({ dialect, args: [time, zone] }) => {
    const utc = zone.literal === "UTC" ? time : betweenZones(time, loose(zone), text(dialect, "UTC"));
    return infix(EPOCH_INSTANT, "+", elapsed(EPOCH, utc));
  },
  parseTimestamp: (use) =>
    settled(use, fn("to_timestamp", loose(use.args[0]), javaFormat(use.dialect, use.options.format))),
  formatTimestamp: withOwnNames(({ dialect, args: [time], options }) =>
    fn("date_format", convert(dialect, time, TIMESTAMP), javaFormat(dialect, options.format)),
  ),
  fromEpoch: ({ args: [seconds] }) =>
    isInteger(seconds.type)
      ? fn("to_timestamp_ltz", seconds, 0)
      : fn("to_timestamp_ltz", cast(fn("round", infix(seconds, "*", number(1000))), "bigint"), 3),
  toEpoch: ({ dialect, args: [instant] }) => extract("epoch", floorTo(convert(dialect, instant, TIMESTAMP), "second")),
} satisfies Partial<FunctionRules>;

/** The offset at the end of a time's text, which Flink's cast does not take. */
const OFFSET = String.raw`(?<=:\d\d|\.\d{1,9}) ?(?:Z|UTC|([+-][\d:]+))$`;

export function withoutOffset(dialect: Dialect, value: Value): Value {
  return typed(fn("replace", fn("regexp_replace", loose(value), text(dialect, OFFSET), "''"), "'T'", "' '"), STRING);
}

/** The zone that the text names, or UTC. */
export function zoneIn(dialect: Dialect, value: Value): Value {
  const offset = fn("coalesce", fn("regexp_extract", loose(value), text(dialect, OFFSET), 1), "''");
  return typed(infix(atom("'GMT'"), "||", offset), STRING);
}
