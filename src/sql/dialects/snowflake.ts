import {
  BIGINT,
  type DataType,
  DOUBLE,
  isFloating,
  isInteger,
  JSON_TYPE,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../language/data-type.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import { atom, cast, fn, infix, number, type Sql } from "../fragment.ts";
import { typeName } from "../type-name.ts";
import { oracleFormat } from "./date-formats.ts";
import {
  type Conversion,
  type Dialect,
  type Lateral,
  type LateralUse,
  type Use,
  type Value,
  words,
} from "./dialect.ts";
import { guardedCast } from "./guarded-casts.ts";
import { backslashReplacement, withPlainGroups } from "./patterns.ts";
import {
  apply,
  convert,
  inUtc,
  loose,
  named,
  namedAggregate,
  namedArray,
  nonZero,
  scaleOf,
  separated,
  text,
  whereKnown,
} from "./rules.ts";
import { choice, FUNCTIONS, likeWithEscape, QUERIES } from "./standard.ts";
import { AGGREGATES, ifAnyValue, withinGroup } from "./standard-aggregates.ts";
import { checkedCast, standardCast, standardLiteral } from "./standard-casts.ts";
import { arithmetic, byPowerOfTen, floatingQuotient, quotientFromRemainder } from "./standard-numbers.ts";
import { extract, weekDifference } from "./standard-time.ts";
import { DECLARED_TYPES, spellings, TYPE_NAMES } from "./standard-types.ts";

const RESERVED = `
  account all alter and any as asof between by case cast check column connect connection constraint create cross current
  current_date current_time current_timestamp current_user database delete distinct drop else exists false following for
  from full grant group gscluster having ilike in increment inner insert intersect into is issue join lateral left like
  limit localtime localtimestamp match_condition minus natural not null of offset on or order organization qualify regexp
  revoke right rlike row rows sample schema select set some start table tablesample then to top trigger true try_cast
  union unique update using values view when whenever where window with`;

/** Products and quotients get at most this scale, unless an operand has more. */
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

function divide(use: Use): Sql {
  const { dialect, args, type } = use;
  if (isFloating(type)) return floatingQuotient(use);
  const dividend = withScale(dialect, args[0], scaleOf(type) ?? MOST_SCALE);
  return byPowerOfTen(use) ?? cast(infix(dividend, "/", nonZero(loose(args[1]))), typeName(type, dialect));
}

function multiply(use: Use): Sql {
  const { dialect, args, type } = use;
  const scale = scaleOf(type) ?? 0;
  const isCut = scale > Math.max(MOST_SCALE, ...args.map((arg) => scaleOf(arg.type) ?? 0));
  return isCut ? infix(withScale(dialect, args[0], scale), "*", loose(args[1])) : arithmetic("*")(use);
}

/** `try_cast` takes only text, and the text of a timestamp follows a session parameter. */
function plainCast(conversion: Conversion): Sql {
  const { value, type, orNull } = conversion;
  if (value.type.kind === "timestamp" && type.kind === "string") {
    return fn("rtrim", fn("rtrim", fn("to_char", value, "'YYYY-MM-DD HH24:MI:SS.FF6'"), "'0'"), "'.'");
  }
  if (value.type.kind !== "string") return guardedCast(conversion);
  return orNull && type.kind === "json" ? fn("try_parse_json", value) : checkedCast(conversion);
}

function follow(dialect: Dialect, json: Value, path: JsonPath): Sql {
  return path.reduce<Sql>(
    (found, step) => fn("get", found, typeof step === "number" ? step : text(dialect, step)),
    json,
  );
}

/** The elements of an array are variants. */
function elementAs(dialect: Dialect, element: Sql, type: DataType): Sql {
  return type.kind === "json" ? element : cast(element, typeName(type, dialect));
}

function flatten({ dialect, alias, elementType }: LateralUse, array: Sql): Lateral {
  return {
    clause: `, lateral ${fn("flatten", `input => ${array.text}`).text} as ${alias}`,
    element: elementAs(dialect, atom(`${alias}.value`), elementType),
    position: infix(atom(`${alias}.index`), "+", number(1)),
  };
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
  adapterTypes: ["snowflake"],
  names: { quote: '"', fold: "upper", reserved: words(RESERVED), maxBytes: 255 },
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
  },
  queries: {
    ...QUERIES,
    qualify: true,
    valuesList: false,
    unnest: (use) => {
      // flatten skips an element that is NULL, but not one that is JSON's null.
      const hasNoNulls = use.elementType.kind === "json" || use.value.text.startsWith("split(");
      return flatten(
        use,
        hasNoNulls ? use.value : fn("transform", use.value, "item -> coalesce(item, parse_json('null'))"),
      );
    },
    series: (use) => flatten(use, fn("array_generate_range", 0, infix(use.value, "+", number(1)))),
  },
  // A bare "timestamp" follows a session parameter.
  literal: (value, type, dialect) =>
    type.kind === "timestamp"
      ? cast(text(dialect, String(value)), "timestamp_ntz")
      : standardLiteral(value, type, dialect),
  cast: (conversion) => standardCast(conversion, plainCast),
  functions: {
    ...FUNCTIONS,
    greatest: choice("greatest_ignore_nulls"),
    least: choice("least_ignore_nulls"),
    mul: multiply,
    div: divide,
    intDiv: quotientFromRemainder,
    log10: ({ dialect, args: [value] }) => fn("log", 10, convert(dialect, value, DOUBLE)),
    position: ({ args: [value, sought] }) => fn("position", sought, value),
    startsWith: named("startswith"),
    like: likeWithEscape,
    split: separated("split"),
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
      fn("to_timestamp_ntz", value, oracleFormat(dialect, options.format)),
    fromEpoch: ({ args: [seconds] }) => {
      const microseconds = infix(seconds, "*", number(1_000_000));
      return instantAt(isInteger(seconds.type) ? microseconds : cast(microseconds, "bigint"));
    },
    toEpoch: ({ args: [instant] }) => fn("floor", infix(extract("epoch_microsecond", instant), "/", number(1_000_000))),
    array: namedArray("array_construct"),
    arrayGet: ({ dialect, args: [array, position], type }) => {
      const index =
        typeof position.literal === "string" ? number(Number(position.literal) - 1) : infix(position, "-", number(1));
      return elementAs(dialect, fn("get", array, index), type);
    },
    arrayLength: named("array_size"),
    arrayContains: ({ args: [array, value] }) =>
      whereKnown([value], fn("array_contains", fn("to_variant", value), array)),
    arrayJoin: ({ dialect, args: [array], options }) =>
      fn("array_to_string", fn("array_compact", array), text(dialect, options.separator)),
    jsonParse: named("parse_json"),
    jsonSerialize: named("to_json"),
    jsonGet: ({ dialect, args: [json], options }) => follow(dialect, json, options.path),
    jsonText: ({ dialect, args: [json], options }) =>
      cast(follow(dialect, json, options.path), typeName(STRING, dialect)),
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
