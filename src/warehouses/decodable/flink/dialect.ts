// Flink SQL 1.20, as Decodable runs it: every query is a pipeline over streams that never end.
import { DOUBLE, fieldsIn, INTEGER, isFloating, isInteger, TIMESTAMPTZ } from "../../../analysis/data-type.ts";
import type { JsonPath } from "../../../language/tree/functions.ts";
import { CAPPED_DECIMAL_FUNCTIONS } from "../../../sql/dialects/capped-decimals.ts";
import { type Dialect, nameSet, refuse, type Use, type Value } from "../../../sql/dialects/dialect.ts";
import { skippingNulls } from "../../../sql/dialects/extremes.ts";
import { javaPattern } from "../../../sql/dialects/patterns.ts";
import {
  apply,
  bracketedArray,
  convert,
  loose,
  named,
  nonZero,
  pathSteps,
  separated,
  settled,
  text,
  typed,
  whereKnown,
  withIntegers,
} from "../../../sql/dialects/rules.ts";
import { FUNCTIONS, likeWithEscape, QUERIES, startsAtOne, tableFunction } from "../../../sql/dialects/standard.ts";
import { integerQuotient, quotientFromRemainder } from "../../../sql/dialects/standard-numbers.ts";
import { HIVE_TYPES, spellings } from "../../../sql/dialects/standard-types.ts";
import { dottedField, structType } from "../../../sql/dialects/structs.ts";
import { atom, caseWhen, cast, chain, fn, infix, type Sql, within } from "../../../sql/fragment.ts";
import { typeName } from "../../../sql/type-name.ts";
import { FLINK_AGGREGATES } from "./aggregates.ts";
import { flinkCast, flinkLiteral } from "./casts.ts";
import { refusedOnStreams } from "./streams.ts";
import { FLINK_TIME_FUNCTIONS } from "./time.ts";
import { FLINK_RESERVED } from "./words.ts";

/** Control characters have no escape in a plain literal. Decodable's adapter turns each != in a test into <>. */
function unicodeLiteral(value: string): string | undefined {
  if (!/\p{Cc}|!=/u.test(value)) return undefined;
  const escaped = value.replace(
    /[\p{Cc}\\]|!(?==)/gu,
    (character) => `\\${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `u&'${escaped.replaceAll("'", "''")}'`;
}

/** `mod` takes no floats. */
function remainder(use: Use): Sql {
  const { dialect, type } = use;
  if (!isFloating(type)) return FUNCTIONS.mod(use);
  const [dividend, divisor] = use.args.map((arg) => convert(dialect, arg, DOUBLE)) as [Value, Value];
  const size = fn("floor", fn("abs", infix(dividend, "/", nonZero(loose(divisor)))));
  const multiple = infix(infix(fn("sign", dividend), "*", fn("abs", divisor)), "*", size);
  return convert(dialect, typed(infix(dividend, "-", multiple), DOUBLE), type);
}

/** lpad and rpad count a character outside the basic plane as two. */
function pad(side: "left" | "right"): (use: Use) => Sql {
  return ({ args: [value, length, filler] }) => {
    const missing = infix(length, "-", fn("char_length", value));
    const parts = [fn("left", fn("repeat", loose(filler), length), missing), fn("left", value, length)];
    return chain("||", side === "left" ? parts : parts.toReversed());
  };
}

function steps(path: JsonPath): string {
  return pathSteps(path, (key) =>
    /^[^'\\,]+$/.test(key)
      ? `['${key}']`
      : refuse("a key cannot be empty, or hold a single quote, a comma or a backslash"),
  );
}

/** json_query gives only objects and arrays, so it is asked for an array of what the path finds. */
function jsonAt(dialect: Dialect, json: Value, path: JsonPath): Sql {
  const inArray = apply(dialect, "concat", [text(dialect, "["), json, text(dialect, "]")]);
  const found = fn("json_query", inArray, text(dialect, `lax $[*]${steps(path)}`));
  return fn("regexp_extract", found, text(dialect, String.raw`(?s)^\[(.+)\]$`), 1);
}

export const flink: Dialect = {
  name: "flink",
  title: "Flink",
  names: { quote: "`", reserved: nameSet(FLINK_RESERVED) },
  strings: { backslash: "never", quote: "''", write: unicodeLiteral },
  types: {
    ...HIVE_TYPES,
    declared: { ...HIVE_TYPES.declared, ...spellings("timestamp_ltz, timestamp with local time zone", TIMESTAMPTZ) },
    names: { ...HIVE_TYPES.names, timestamp: "timestamp(6)", timestamptz: "timestamp_ltz(3)" },
    struct: structType("row"),
    typedNulls: true,
    emptyArray: (element) => `array_remove(array[cast(null as ${element})], cast(null as ${element}))`,
  },
  queries: {
    ...QUERIES,
    ctes: false,
    recursion: { unsupported: "it has no recursive queries", fix: "Join once for each level, in a loop." },
    dropsEmptyTotal: true,
    groupByPosition: false,
    dropsEmptySets: true,
    ordersOnlyToLimit: true,
    unnest: (use) => {
      if (fieldsIn(use.elementType)) refuse("it takes each struct apart into columns");
      return use.position === undefined
        ? tableFunction(use, fn("unnest", use.value))
        : refuse("it cannot number the elements");
    },
    series: { unsupported: "it has no function that gives a range of numbers" },
  },
  refusedSteps: refusedOnStreams,
  literal: flinkLiteral,
  cast: flinkCast,
  functions: {
    ...FUNCTIONS,
    ...CAPPED_DECIMAL_FUNCTIONS,
    ...FLINK_TIME_FUNCTIONS,
    greatest: skippingNulls("greatest"),
    least: skippingNulls("least"),
    intDiv: (use) =>
      use.args.every((arg) => isInteger(arg.type)) ? integerQuotient("/", use) : quotientFromRemainder(use),
    mod: (use) => (isInteger(use.type) ? settled(use, remainder(use), use.args[1].type) : remainder(use)),
    length: named("char_length"),
    substring: withIntegers(named("substring")),
    right: withIntegers(named("right")),
    lpad: withIntegers(pad("left")),
    rpad: withIntegers(pad("right")),
    // An empty text would be found between all characters.
    replace: (use) => {
      const [value, sought, replacement] = use.args;
      if (typeof sought.literal === "string" && sought.literal !== "") return FUNCTIONS.replace(use);
      return caseWhen([[infix(sought, "=", atom("''")), whereKnown([replacement], value)]], FUNCTIONS.replace(use));
    },
    position: ({ args: [value, sought] }) => fn("position", `${within(loose(sought))} in ${within(loose(value))}`),
    startsWith: startsAtOne,
    like: likeWithEscape,
    splitPart: ({ dialect, args: [value], options: { separator, position } }) =>
      whereKnown([value], fn("coalesce", fn("split_index", value, text(dialect, separator), position - 1), "''")),
    // An empty text would give no part.
    split: ({ dialect, args: [value], options }) =>
      caseWhen(
        [[infix(value, "=", atom("''")), atom(`array[${value.text}]`)]],
        fn("split", value, text(dialect, options.separator)),
      ),
    regexpLike: ({ dialect, args: [value], options }) => fn("regexp", value, javaPattern(dialect, options.pattern)),
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) =>
      fn("regexp_extract", value, javaPattern(dialect, pattern), group),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) =>
      replacement.some((part) => typeof part === "number")
        ? refuse("its replacement cannot name a group")
        : fn("regexp_replace", value, javaPattern(dialect, pattern), text(dialect, replacement.join(""))),
    array: bracketedArray("array"),
    struct: ({ dialect, args, type }) =>
      args.some((arg) => /\brow\(/.test(arg.text))
        ? refuse("it cannot make one struct inside another")
        : cast(fn("row", ...args), typeName(type, dialect)),
    structField: dottedField,
    arrayGet: ({ dialect, args: [array, position] }) =>
      atom(`${within(array)}[${convert(dialect, position, INTEGER).text}]`),
    arrayLength: named("cardinality"),
    arrayContains: ({ args: [array, value] }) => whereKnown([value], fn("array_contains", array, value)),
    arrayJoin: separated("array_join"),
    jsonParse: ({ args: [value] }) => value,
    jsonSerialize: ({ args: [json] }) => json,
    jsonGet: ({ dialect, args: [json], options }) => jsonAt(dialect, json, options.path),
    jsonText: ({ dialect, args: [json], options }) => fn("json_value", json, text(dialect, `$${steps(options.path)}`)),
    jsonElements: { unsupported: "it cannot keep the elements of a JSON array as JSON" },
  },
  aggregates: FLINK_AGGREGATES,
};
