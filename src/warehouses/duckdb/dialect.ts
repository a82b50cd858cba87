import {
  BIGINT,
  BOOLEAN,
  type DataType,
  INTEGER,
  isFloating,
  isInteger,
  JSON_TYPE,
  MAX_PRECISION,
} from "../../analysis/data-type.ts";
import { percentFormat } from "../../sql/dialects/date-formats.ts";
import { type Dialect, nameSet, type Use, type Value } from "../../sql/dialects/dialect.ts";
import { backslashReplacement } from "../../sql/dialects/patterns.ts";
import {
  alike,
  bracketedArray,
  convert,
  inUtc,
  loose,
  named,
  namedAggregate,
  nonZero,
  operands,
  scaleOf,
  separated,
  settled,
  text,
  typed,
  whereKnown,
  withIntegers,
} from "../../sql/dialects/rules.ts";
import { FUNCTIONS, likeWithEscape, QUERIES, SPACE_TRIMS, tableFunction } from "../../sql/dialects/standard.ts";
import { AGGREGATES } from "../../sql/dialects/standard-aggregates.ts";
import { checkedCast, standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import {
  arithmetic,
  floatingQuotient,
  integerQuotient,
  powerOfTen,
  truncatedQuotient,
} from "../../sql/dialects/standard-numbers.ts";
import { weekDifference } from "../../sql/dialects/standard-time.ts";
import { spellings, TYPE_NAMES } from "../../sql/dialects/standard-types.ts";
import { dottedField, eachField, structType } from "../../sql/dialects/structs.ts";
import { atom, Binding, cast, fn, infix, number, type Sql } from "../../sql/fragment.ts";
import { POSTGRES_RESERVED, POSTGRES_TYPES } from "../postgres/names.ts";
import { DUCKDB_JSON_FUNCTIONS, forUnnest, withoutJsonCasts } from "./json.ts";

const RESERVED = `
  anti asof at by describe glob lambda pivot pivot_longer pivot_wider positional qualify semi show summarize unpack unpivot`;

/** The scale of a decimal whose own is unknown. */
const ANY_SCALE = 9;

/** The widest decimal that DuckDB keeps in 64 bits. A product of two of them gets no more room. */
const NARROW_PRECISION = 18;

/** The number times a power of ten that leaves no fraction, as a 128-bit integer. */
function shifted(value: Value, places: number): Value {
  if (places === 0 && isInteger(value.type)) return value;
  if (typeof value.literal === "string") {
    const [whole, fraction = ""] = value.literal.split(".");
    const digits = String(BigInt(whole + fraction.padEnd(places, "0")));
    return { ...number(digits), type: BIGINT, literal: digits };
  }
  // A sum has 128 bits already.
  const isWide = value.type.kind === "decimal" && value.binding === Binding.atom && value.text.startsWith("sum(");
  const product = infix(value, "*", isWide ? powerOfTen(places) : cast(powerOfTen(places), "hugeint"));
  return typed(isInteger(value.type) ? product : cast(places === 0 ? value : product, "hugeint"), BIGINT);
}

/** The quotient times ten to the `places`, cut toward zero. DuckDB's own division of decimals goes through a double. */
function exactQuotient({ args: [dividend, divisor] }: Use<unknown>, places: number): Sql {
  const shift = Math.max(scaleOf(divisor.type) ?? ANY_SCALE, (scaleOf(dividend.type) ?? ANY_SCALE) - places);
  const top = shifted(dividend, shift + places);
  return infix(top.literal === undefined ? top : cast(top, "hugeint"), "//", nonZero(shifted(divisor, shift)));
}

/** Integers and decimals are divided as doubles. */
function divide(use: Use): Sql {
  const [dividend, divisor] = use.args;
  if (use.args.some((arg) => isFloating(arg.type))) return floatingQuotient(use);
  return infix(loose(dividend), "/", nonZero(loose(divisor)));
}

function multiply(use: Use): Sql {
  const { dialect, args, type } = use;
  const isCramped = type.kind === "decimal" && (type.precision ?? 0) > NARROW_PRECISION && (type.scale ?? 0) > 6;
  if (!isCramped) return arithmetic("*")(use);
  const wide: DataType = { kind: "decimal", precision: MAX_PRECISION, scale: scaleOf(args[0].type) };
  return infix(convert(dialect, args[0], wide), "*", loose(args[1]));
}

export const duckdb: Dialect = {
  name: "duckdb",
  title: "DuckDB",
  names: { quote: '"', reserved: nameSet(POSTGRES_RESERVED + RESERVED) },
  strings: { backslash: "prefixed", quote: "''" },
  types: {
    declared: {
      ...POSTGRES_TYPES,
      logical: BOOLEAN,
      ...spellings("tinyint, int1, utinyint, short, int16", { kind: "smallint" }),
      ...spellings("signed, int32, usmallint", INTEGER),
      ...spellings("long, int64, uinteger", BIGINT),
      // What an integer sum in a SQL model gives.
      ...spellings("hugeint, int128, ubigint", BIGINT),
      float: { kind: "float" },
      ...spellings("numeric, decimal, dec", { kind: "decimal", precision: 18, scale: 3 }),
      ...spellings("timestamp_s, timestamp_ms, timestamp_us, timestamp_ns", POSTGRES_TYPES.datetime),
      json: JSON_TYPE,
    },
    names: TYPE_NAMES,
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, ${ANY_SCALE})`,
    array: (element) => `${element}[]`,
    struct: structType("struct", "()"),
    floatBits: 24,
  },
  queries: {
    ...QUERIES,
    qualify: true,
    aggregateFilter: true,
    notMaterialized: true,
    unnest: (use) => tableFunction(use, fn("unnest", forUnnest(use))),
    simplify: withoutJsonCasts,
    series: (use) => {
      const series = tableFunction(use, fn("unnest", fn("generate_series", 0, use.value)));
      return { ...series, element: settled({ ...use, type: use.elementType }, series.element, BIGINT) };
    },
  },
  literal: standardLiteral,
  cast: (conversion) => standardCast(conversion, checkedCast),
  functions: {
    ...FUNCTIONS,
    ...DUCKDB_JSON_FUNCTIONS,
    mul: multiply,
    div: divide,
    roundedDiv: (use) => {
      const { digits } = use.options;
      return fn("round", infix(exactQuotient(use, digits + 1), "*", powerOfTen(-digits - 1)), digits);
    },
    intDiv: (use) => {
      if (use.args.every((arg) => isInteger(arg.type))) return integerQuotient("//", use);
      return use.args.some((arg) => isFloating(arg.type))
        ? truncatedQuotient(use)
        : settled(use, exactQuotient(use, 0));
    },
    mod: (use) => {
      // Decimals that together need more than 38 digits would meet as doubles.
      const isExact = use.type.kind === "decimal" && use.type.scale !== undefined;
      const [dividend, divisor] = isExact ? (alike(use.dialect, use.args, use.type) as [Value, Value]) : operands(use);
      return infix(dividend, "%", nonZero(divisor));
    },
    ...SPACE_TRIMS,
    length: (use) => settled(use, fn("length", use.args[0])),
    substring: named("substr"),
    lpad: withIntegers(named("lpad")),
    rpad: withIntegers(named("rpad")),
    position: (use) => settled(use, fn("strpos", ...use.args.map(loose))),
    like: likeWithEscape,
    split: separated("string_split"),
    regexpLike: ({ dialect, args: [value], options }) => fn("regexp_matches", value, text(dialect, options.pattern)),
    // regexp_extract gives '' where nothing matches.
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) =>
      atom(`${fn("regexp_extract_all", value, text(dialect, pattern), group).text}[1]`),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) =>
      fn("regexp_replace", value, text(dialect, pattern), text(dialect, backslashReplacement(replacement)), "'g'"),
    dateDiff: inUtc((use) => {
      const { args, options } = use;
      if (options.unit === "week") return infix(weekDifference(use), "//", number(7));
      return fn("date_diff", `'${options.unit}'`, ...args);
    }),
    parseTimestamp: ({ dialect, args: [value], options }) =>
      fn("strptime", value, percentFormat(dialect, options.format)),
    formatTimestamp: ({ dialect, args: [time], options }) =>
      fn("strftime", time, percentFormat(dialect, options.format)),
    toMicroseconds: named("epoch_us"),
    struct: (use) => fn("struct_pack", ...eachField(use, (name, value) => `${name} := ${value.text}`)),
    structField: dottedField,
    array: bracketedArray("array"),
    arrayGet: ({ args: [array, position] }) => fn("list_extract", array, position),
    arrayLength: (use) => settled(use, fn("len", use.args[0])),
    // Version 2.0 gives false for NULL in a constant empty list.
    arrayContains: (use) => whereKnown([use.args[1]], named("list_contains")(use)),
    arrayJoin: (use) => whereKnown([use.args[0]], fn("coalesce", separated("array_to_string")(use), "''")),
  },
  aggregates: {
    ...AGGREGATES,
    sum: (use) => (isInteger(use.type) ? settled(use, AGGREGATES.sum(use)) : AGGREGATES.sum(use)),
    avg: namedAggregate("avg"),
    stddev: namedAggregate("stddev_samp"),
    // min_by skips a row whose value is NULL.
    minBy: namedAggregate("arg_min_null"),
    maxBy: namedAggregate("arg_max_null"),
  },
};
