import {
  BIGINT,
  DOUBLE,
  isFloating,
  isInteger,
  isTemporal,
  JSON_TYPE,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import type { FormatPart, JsonPath } from "../../language/tree/functions.ts";
import { oracleFormat, withOwnNames } from "../../sql/dialects/date-formats.ts";
import { type Conversion, type Dialect, nameSet, type Use, type Value } from "../../sql/dialects/dialect.ts";
import { guardedCast, inRange } from "../../sql/dialects/guarded-casts.ts";
import { backslashReplacement, withPlainGroups } from "../../sql/dialects/patterns.ts";
import { apply, convert, inUtc, loose, named, namedAggregate, scaleOf, text, typed } from "../../sql/dialects/rules.ts";
import { choice, FUNCTIONS, likeWithEscape, QUERIES } from "../../sql/dialects/standard.ts";
import { AGGREGATES, ifAnyValue, withinGroup } from "../../sql/dialects/standard-aggregates.ts";
import { checkedCast, INTEGER_TEXT, standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import { arithmetic, quotientFromRemainder } from "../../sql/dialects/standard-numbers.ts";
import { extract, weekDifference } from "../../sql/dialects/standard-time.ts";
import { DECLARED_TYPES, spellings, TYPE_NAMES } from "../../sql/dialects/standard-types.ts";
import { cast, fn, infix, number, type Sql } from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";
import { castElements, SNOWFLAKE_ARRAY_FUNCTIONS, SNOWFLAKE_LATERALS } from "./arrays.ts";
import { refusedSteps } from "./refused-steps.ts";

const RESERVED = `
  account all alter and any as asof between by case cast check column connect connection constraint create cross current
  current_date current_time current_timestamp current_user database delete distinct drop else exists false following for
  from full grant group gscluster having ilike in increment inner insert intersect into is issue join lateral left like
  limit localtime localtimestamp match_condition minus natural not null of offset on or order organization qualify regexp
  revoke right rlike row rows sample schema select set some start table tablesample then to top trigger true try_cast
  union unique update using values view when whenever where window with`;

/** Products get at most this scale, unless an operand has more. */
const MOST_SCALE = 12;

/** The plain names follow session parameters. */
const ISO_PARTS: Readonly<Record<string, string>> = {
  week: "weekiso",
  dayOfWeek: "dayofweekiso",
  dayOfYear: "dayofyear",
};

function withScale(dialect: Dialect, value: Value, scale: number): Value {
  return scaleOf(value.type) === scale
    ? value
    : convert(dialect, value, { kind: "decimal", precision: MAX_PRECISION, scale });
}

function multiply(use: Use): Sql {
  const { dialect, args, type } = use;
  const scale = scaleOf(type) ?? 0;
  const isCut = scale > Math.max(MOST_SCALE, ...args.map((arg) => scaleOf(arg.type) ?? 0));
  return isCut ? infix(withScale(dialect, args[0], scale), "*", loose(args[1])) : arithmetic("*")(use);
}

/** Snowflake reads text that is all digits as seconds since 1970. */
function withoutEpochs(dialect: Dialect, value: Value): Value {
  if (typeof value.literal === "string" && !new RegExp(INTEGER_TEXT).test(value.literal)) return value;
  return apply(dialect, "regexpReplace", [value], { pattern: INTEGER_TEXT, replacement: [0, " is no date"] });
}

/** `try_cast` takes only text, and the text of a date or a timestamp follows a session parameter. */
function plainCast(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "date" && type.kind === "string") return fn("to_char", value, "'YYYY-MM-DD'");
  if (from.kind === "timestamp" && type.kind === "string") {
    return fn("rtrim", fn("rtrim", fn("to_char", value, "'YYYY-MM-DD HH24:MI:SS.FF6'"), "'0'"), "'.'");
  }
  if (from.kind !== "string") return guardedCast(conversion);
  if (isTemporal(type)) return checkedCast({ ...conversion, value: withoutEpochs(dialect, value) });
  // The text of a double in JSON has only about ten digits.
  const variant = value.readFrom?.document;
  if (variant && isFloating(type)) return fn("coalesce", fn("as_double", variant), checkedCast(conversion));
  if (variant && type.kind === "decimal" && !orNull) return cast(variant, typeName(type, dialect));
  if (orNull && type.kind === "json") return fn("try_parse_json", value);
  // Every integer type holds 38 digits.
  return orNull && isInteger(type) ? inRange(typed(checkedCast(conversion), from), type) : checkedCast(conversion);
}

function timeFormat(dialect: Dialect, format: readonly FormatPart[]): Value {
  return oracleFormat(dialect, format, (plain) => plain.replaceAll('"', '""'), "MMMM");
}

function follow(dialect: Dialect, json: Value, path: JsonPath): Sql {
  return path.reduce<Sql>(
    (found, step) => fn("get", found, typeof step === "number" ? step : text(dialect, step)),
    json,
  );
}

function instantAt(microseconds: Sql): Sql {
  return fn("convert_timezone", "'UTC'", fn("to_timestamp_tz", microseconds, 6));
}

function isUtc({ literal }: Value): boolean {
  return literal === "UTC";
}

export const snowflake: Dialect = {
  name: "snowflake",
  title: "Snowflake",
  names: { quote: '"', fold: "upper", reserved: nameSet(RESERVED), maxBytes: 255 },
  strings: { backslash: "always", quote: "''" },
  types: {
    declared: {
      ...DECLARED_TYPES,
      ...spellings("int, integer, smallint, tinyint, byteint", BIGINT),
      ...spellings("number, numeric, decimal, dec", { kind: "decimal", precision: MAX_PRECISION, scale: 0 }),
      ...spellings("float, float4, float8, real", DOUBLE),
      ...spellings("nchar, nvarchar, nvarchar2, varchar2, nchar varying", STRING),
      ...spellings("datetime, timestamp_ntz, timestampntz", TIMESTAMP),
      ...spellings("timestamp_tz, timestamp_ltz, timestampltz, timestamp with local time zone", TIMESTAMPTZ),
      ...spellings("variant, object", JSON_TYPE),
      array: { kind: "array", element: JSON_TYPE },
    },
    wholeDecimal: BIGINT,
    names: { ...TYPE_NAMES, timestamp: "timestamp_ntz", timestamptz: "timestamp_tz", json: "variant" },
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, 9)`,
    array: () => "array",
    otherInstant: { name: "TIMESTAMP_LTZ", spellings: /^timestamp_?ltz|with local time zone/i },
  },
  queries: {
    ...QUERIES,
    qualify: true,
    valuesList: false,
    recursion: { listsColumns: true },
    castsInSets: ({ kind }) => kind === "timestamptz",
    ...SNOWFLAKE_LATERALS,
  },
  refusedSteps,
  // A bare "timestamp" follows a session parameter.
  literal: (value, type, dialect) =>
    type.kind === "timestamp"
      ? cast(text(dialect, String(value)), "timestamp_ntz")
      : standardLiteral(value, type, dialect),
  cast: (conversion) =>
    conversion.value.type.kind === "array" && conversion.type.kind === "array"
      ? castElements(conversion)
      : standardCast(conversion, plainCast),
  functions: {
    ...FUNCTIONS,
    ...SNOWFLAKE_ARRAY_FUNCTIONS,
    greatest: choice("greatest_ignore_nulls"),
    least: choice("least_ignore_nulls"),
    mul: multiply,
    intDiv: quotientFromRemainder,
    log10: ({ dialect, args: [value] }) => fn("log", 10, convert(dialect, value, DOUBLE)),
    position: ({ args: [value, sought] }) => fn("position", sought, value),
    startsWith: named("startswith"),
    like: likeWithEscape,
    // regexp_like must match the whole text.
    regexpLike: ({ dialect, args: [value], options }) =>
      infix(fn("regexp_instr", value, text(dialect, withPlainGroups(options.pattern).pattern)), ">", number(0)),
    regexpExtract: ({ dialect, args: [value], options }) => {
      const { pattern, groups } = withPlainGroups(options.pattern);
      const group = options.group === 0 ? [] : [1, 1, "'e'", groups[options.group] ?? 1];
      return fn("regexp_substr", value, text(dialect, pattern), ...group);
    },
    regexpReplace: ({ dialect, args: [value], options }) => {
      const { pattern, replacement } = withPlainGroups(options.pattern, options.replacement);
      return fn("regexp_replace", value, text(dialect, pattern), text(dialect, backslashReplacement(replacement)));
    },
    truncate: inUtc(({ dialect, args: [time], options: { unit } }) => {
      if (unit !== "week") return fn("date_trunc", `'${unit}'`, time);
      const sinceMonday = infix(number(1), "-", apply(dialect, "extract", [time], { part: "dayOfWeek" }));
      return fn("dateadd", "'day'", sinceMonday, time.type.kind === "date" ? time : fn("date_trunc", "'day'", time));
    }),
    dateAdd: inUtc(({ args: [time, count], options }) => fn("dateadd", `'${options.unit}'`, count, time)),
    dateDiff: inUtc((use) =>
      use.options.unit === "week"
        ? cast(infix(weekDifference(use), "/", number(7)), "bigint")
        : fn("datediff", `'${use.options.unit}'`, ...use.args),
    ),
    extract: inUtc(({ args: [time], options: { part } }) => extract(ISO_PARTS[part] ?? part, time)),
    toWallClock: ({ args: [instant, zone] }) => cast(fn("convert_timezone", zone, instant), "timestamp_ntz"),
    toInstant: ({ args: [time, zone] }) =>
      instantAt(extract("epoch_microsecond", isUtc(zone) ? time : fn("convert_timezone", zone, "'UTC'", time))),
    parseTimestamp: ({ dialect, args: [value], options }) =>
      fn("to_timestamp_ntz", value, timeFormat(dialect, options.format)),
    formatTimestamp: withOwnNames(({ dialect, args: [time], options }) =>
      fn("to_char", convert(dialect, time, TIMESTAMP), timeFormat(dialect, options.format)),
    ),
    toMicroseconds: ({ args: [instant] }) => extract("epoch_microsecond", instant),
    fromEpoch: ({ args: [seconds] }) => {
      const microseconds = infix(seconds, "*", number(1_000_000));
      return instantAt(isInteger(seconds.type) ? microseconds : cast(microseconds, "bigint"));
    },
    toEpoch: ({ args: [instant] }) => fn("floor", infix(extract("epoch_microsecond", instant), "/", number(1_000_000))),
    jsonParse: named("parse_json"),
    jsonSerialize: named("to_json"),
    jsonGet: ({ dialect, args: [json], options }) => follow(dialect, json, options.path),
    jsonText: ({ dialect, args: [json], options }) => {
      const document = follow(dialect, json, options.path);
      return { ...cast(document, typeName(STRING, dialect)), readFrom: { document, path: [] } };
    },
    jsonElements: named("as_array"),
  },
  aggregates: {
    ...AGGREGATES,
    // boolor_agg and booland_agg take no frame.
    boolOr: namedAggregate("max"),
    boolAnd: namedAggregate("min"),
    stringAgg: (use) =>
      ifAnyValue(use, withinGroup(use, use.call("listagg", use.args[0], text(use.dialect, use.options.separator)))),
    arrayAgg: (use) => ifAnyValue(use, withinGroup(use, use.call("array_agg", use.args[0]))),
  },
};
