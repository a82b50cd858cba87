// Uses only what Spark 3.4 has, and means the same with ANSI mode on and off.
import { BIGINT, INTEGER, isFloating, isInteger, isNumber, TIMESTAMP, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { CAPPED_DECIMAL_FUNCTIONS } from "../../sql/dialects/capped-decimals.ts";
import {
  type Conversion,
  type Dialect,
  type Lateral,
  type LateralUse,
  nameSet,
  type Use,
} from "../../sql/dialects/dialect.ts";
import { javaPattern, javaReplacement, plainPattern } from "../../sql/dialects/patterns.ts";
import {
  convert,
  named,
  namedArray,
  nonZero,
  separated,
  settled,
  text,
  typed,
  withIntegers,
} from "../../sql/dialects/rules.ts";
import { FUNCTIONS, QUERIES } from "../../sql/dialects/standard.ts";
import { checkedCast, engineCast, standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import { truncatedQuotient } from "../../sql/dialects/standard-numbers.ts";
import { HIVE_TYPES, spellings } from "../../sql/dialects/standard-types.ts";
import { dottedField, eachField, structType } from "../../sql/dialects/structs.ts";
import { atom, caseWhen, fn, infix, number, type Sql } from "../../sql/fragment.ts";
import { SPARK_AGGREGATES } from "./aggregates.ts";
import { ifJson, SPARK_JSON_FUNCTIONS } from "./json.ts";
import { SPARK_TIME_FUNCTIONS } from "./time.ts";

const RESERVED = `
  all and anti any as authorization both call case cast check collate collation column constraint create cross current_date
  current_time current_timestamp current_user distinct else end escape except execute false fetch filter for foreign from
  full grant group having in inner intersect interval into is join lateral leading left limit minus natural not null
  offset on only or order outer overlaps percentile_cont percentile_disc pivot primary qualify recursive references right
  select semi session_user some sql table then time to trailing true union unique unknown unpivot user using values when
  where window with within`;

function convertValue(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  if (value.type.kind === "array" && type.kind === "array") {
    const item = typed(atom("each_item"), value.type.element);
    return fn(
      "transform",
      value,
      `each_item -> ${dialect.cast({ ...conversion, value: item, type: type.element }).text}`,
    );
  }
  // Spark's own cast goes toward zero, and its trunc is for dates.
  if (isNumber(value.type) && !isInteger(value.type) && isInteger(type)) return engineCast(conversion);
  if (orNull && value.type.kind === "string" && type.kind === "json") return ifJson(value);
  return standardCast(conversion, checkedCast);
}

/** `lateral view` would end the `from` clause. */
function explode({ alias, element, position }: LateralUse, array: Sql): Lateral {
  const [name, columns] = position === undefined ? ["explode", element] : ["posexplode", `${position}, ${element}`];
  return {
    clause: `cross join lateral ${fn(name, array).text} as ${alias} (${columns})`,
    element: atom(`${alias}.${element}`),
    position: infix(atom(`${alias}.${position}`), "+", atom("1L")),
  };
}

/** Of a float, these give a bigint, and stop at the largest. A float that large has no fraction. */
function whole(name: string): (use: Use) => Sql {
  return (use) => {
    const [value] = use.args;
    if (isInteger(value.type)) return value;
    if (!isFloating(value.type)) return fn(name, value);
    return caseWhen([[infix(fn("abs", value), "<", number("1e18")), settled(use, fn(name, value))]], value);
  };
}

export const spark: Dialect = {
  name: "spark",
  title: "Spark",
  names: { quote: "`", reserved: nameSet(RESERVED) },
  // Spark fills in its own variables even inside a literal.
  strings: { backslash: "always", quote: "\\'", hidden: [["${", "$\\173"]] },
  types: {
    ...HIVE_TYPES,
    declared: {
      ...HIVE_TYPES.declared,
      ...spellings("byte, short", { kind: "smallint" }),
      long: BIGINT,
      timestamp_ntz: TIMESTAMP,
      ...spellings("timestamp, timestamp_ltz", TIMESTAMPTZ),
    },
    names: { ...HIVE_TYPES.names, timestamp: "timestamp_ntz", timestamptz: "timestamp" },
    struct: structType("struct"),
  },
  queries: {
    ...QUERIES,
    recursion: {
      unsupported: "it has no recursive queries before version 4.1",
      fix: "Join once for each level, in a loop.",
    },
    dropsEmptyTotal: true,
    generators: /^((pos)?explode|inline|stack)(_outer)?\s*\(/i,
    unnest: (use) => explode(use, use.value),
    // sequence counts down to a negative end.
    series: (use) => explode(use, caseWhen([[infix(use.value, ">=", number(0)), fn("sequence", "0L", use.value)]])),
  },
  literal: (value, type, dialect) =>
    type.kind === "timestamp"
      ? atom(`timestamp_ntz ${text(dialect, String(value)).text}`)
      : standardLiteral(value, type, dialect),
  cast: convertValue,
  functions: {
    ...FUNCTIONS,
    ...CAPPED_DECIMAL_FUNCTIONS,
    ...SPARK_TIME_FUNCTIONS,
    ...SPARK_JSON_FUNCTIONS,
    intDiv: (use) => {
      const [dividend, divisor] = use.args;
      if (use.args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
      return settled(use, infix(dividend, "div", nonZero(divisor)), BIGINT);
    },
    floor: whole("floor"),
    ceil: whole("ceil"),
    substring: withIntegers(named("substring")),
    right: withIntegers(named("right")),
    position: named("instr"),
    startsWith: named("startswith"),
    split: ({ dialect, args: [value], options }) => fn("split", value, text(dialect, plainPattern(options.separator))),
    regexpLike: ({ dialect, args: [value], options }) =>
      fn("regexp_like", value, javaPattern(dialect, options.pattern)),
    // regexp_extract gives '' where nothing matches.
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) =>
      fn("try_element_at", fn("regexp_extract_all", value, javaPattern(dialect, pattern), group), 1),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) =>
      fn("regexp_replace", value, javaPattern(dialect, pattern), javaReplacement(dialect, replacement)),
    array: namedArray("array"),
    struct: (use) => fn("struct", ...eachField(use, (name, value) => `${value.text} as ${name}`)),
    structField: dottedField,
    arrayGet: ({ dialect, args: [array, position] }) =>
      fn("try_element_at", array, convert(dialect, position, INTEGER)),
    arrayLength: named("array_size"),
    // With a NULL element, array_contains gives NULL in place of false.
    arrayContains: ({ args: [array, value] }) => fn("array_contains", fn("array_compact", array), value),
    arrayJoin: separated("array_join"),
  },
  aggregates: SPARK_AGGREGATES,
};
