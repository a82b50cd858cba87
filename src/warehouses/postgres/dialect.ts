import {
  BIGINT,
  type DataType,
  DOUBLE,
  INTEGER,
  isFloating,
  isInteger,
  JSON_TYPE,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import { oracleFormat } from "../../sql/dialects/date-formats.ts";
import { type AggregateUse, type Dialect, nameSet, refuse, type Use, type Value } from "../../sql/dialects/dialect.ts";
import { guardedCast } from "../../sql/dialects/guarded-casts.ts";
import { pastMark } from "../../sql/dialects/marks.ts";
import { backslashReplacement, withLineDots } from "../../sql/dialects/patterns.ts";
import {
  apply,
  bracketedArray,
  convert,
  loose,
  named,
  nonZero,
  operands,
  pathSteps,
  separated,
  settled,
  text,
  typed,
  whereKnown,
  withIntegers,
} from "../../sql/dialects/rules.ts";
import { FUNCTIONS, QUERIES, tableFunction } from "../../sql/dialects/standard.ts";
import { AGGREGATES } from "../../sql/dialects/standard-aggregates.ts";
import { standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import {
  floatingRemainder,
  integerQuotient,
  standardRound,
  truncatedQuotient,
} from "../../sql/dialects/standard-numbers.ts";
import { spellings, TYPE_NAMES } from "../../sql/dialects/standard-types.ts";
import {
  atom,
  caseWhen,
  cast,
  fn,
  infix,
  list,
  number,
  operation,
  predicate,
  type Sql,
  within,
} from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";
import { POSTGRES_RESERVED, POSTGRES_TYPES } from "./names.ts";

/** A quotient has 16 digits or the scale of its operands, so a large one needs more scale to start from. */
function roundedQuotient({ args: [dividend, divisor], options: { digits } }: Use<{ readonly digits: number }>): Sql {
  const exact = infix(loose(dividend), "*", number(`1.${"0".repeat(digits + 16)}`));
  return fn("round", infix(exact, "/", nonZero(loose(divisor))), digits);
}

/** No value is greater, even in a bigint column that was declared as an integer. */
const HIGHEST: Partial<Record<DataType["kind"], string>> = {
  integer: "9223372036854775807",
  bigint: "9223372036854775807",
  date: "'infinity'",
  timestamp: "'infinity'",
  timestamptz: "'infinity'",
};

/** A column may be json or jsonb. */
function asJsonb(json: Value): Sql {
  return /^cast\([\w.]+ as jsonb\)/.test(json.text) ? json : cast(json, "jsonb");
}

function follow(dialect: Dialect, json: Value, path: JsonPath, asText: boolean): Sql {
  // With the arrow, jsonb takes a scalar for an array that holds it.
  if (path.includes(0)) {
    const steps = pathSteps(path, (key) => `.${JSON.stringify(key)}`);
    const query = text(dialect, `strict $${steps}`);
    const found = fn("jsonb_path_query_first", asJsonb(json), query, "silent => true");
    return asText ? operation`${found} #>> '{}'` : found;
  }
  if (path.length === 0) return asText ? operation`${json} #>> '{}'` : json;
  const arrows = path.map((step, index) => {
    const key = typeof step === "number" ? step : text(dialect, step).text;
    return ` ${asText && index === path.length - 1 ? "->>" : "->"} ${key}`;
  });
  return operation`${json}${arrows.join("")}`;
}

function atExtreme(direction: string): (use: AggregateUse) => Sql {
  return ({ args: [value, key] }) => {
    if (value.type.kind === "array") refuse("it cannot pick one array out of many", "Keep that row with firstPer().");
    const sorted = fn("array_agg", `${value.text} order by ${key.text}${direction}`);
    return atom(`(${sorted.text} filter (where ${predicate`${key} is not null`.text}))[1]`);
  };
}

export const postgres: Dialect = {
  name: "postgres",
  title: "Postgres",
  names: { quote: '"', fold: "lower", reserved: nameSet(POSTGRES_RESERVED), maxBytes: 63 },
  strings: { backslash: "prefixed", quote: "''" },
  types: {
    declared: {
      ...POSTGRES_TYPES,
      ...spellings("smallserial, serial2", { kind: "smallint" }),
      ...spellings("serial, serial4", INTEGER),
      ...spellings("bigserial, serial8", BIGINT),
      ...spellings("numeric, decimal, dec", { kind: "decimal" }),
      ...spellings("json, jsonb", JSON_TYPE),
    },
    names: { ...TYPE_NAMES, json: "jsonb" },
    decimal: "numeric",
    anyDecimal: "numeric",
    array: (element) => `${element}[]`,
    floatBits: 24,
  },
  queries: {
    ...QUERIES,
    aggregateFilter: true,
    notMaterialized: true,
    joinsOnEquality: true,
    comparesArrays: true,
    indexesNullsHigh: true,
    unnest: (use) => {
      // This gives no rows for what is no array, so the document is read once, and no array is built.
      const json = use.value.readFrom?.document;
      return tableFunction(
        use,
        json ? fn("jsonb_path_query", json, "'strict $[*]'", "silent => true") : fn("unnest", use.value),
      );
    },
    series: (use) => tableFunction(use, fn("generate_series", 0, convert(use.dialect, use.value, use.elementType))),
  },
  literal: standardLiteral,
  cast: (conversion) => standardCast(conversion, guardedCast),
  functions: {
    ...FUNCTIONS,
    isPast: (use) => {
      const highest = HIGHEST[use.args[0].type.kind];
      return pastMark(use, highest === undefined ? undefined : atom(highest));
    },
    roundedDiv: roundedQuotient,
    intDiv: (use) => {
      const [dividend, divisor] = use.args;
      if (use.args.every((arg) => isInteger(arg.type))) return integerQuotient("/", use);
      if (use.args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
      return settled(use, fn("div", dividend, nonZero(divisor)));
    },
    mod: (use) => {
      if (isFloating(use.type)) return floatingRemainder(use);
      const [dividend, divisor] = operands(use);
      return infix(dividend, "%", nonZero(divisor));
    },
    // Only a numeric is rounded to digits, and with halves away from zero.
    round: (use) => {
      const [value] = use.args;
      if (value.type.kind === "decimal" || (isInteger(value.type) && use.options.digits >= 0))
        return standardRound(use);
      const exact = cast(value.type.kind === "float" ? convert(use.dialect, value, DOUBLE) : value, "numeric");
      return cast(fn("round", exact, use.options.digits), typeName(use.type, use.dialect));
    },
    log10: ({ dialect, args: [value] }) => fn("log", convert(dialect, value, DOUBLE)),
    substring: withIntegers(named("substr")),
    right: withIntegers(named("right")),
    split: ({ dialect, args: [value], options }) =>
      // Postgres alone finds no parts in an empty string.
      caseWhen(
        [[infix(value, "=", text(dialect, "")), atom("array['']")]],
        fn("string_to_array", value, text(dialect, options.separator)),
      ),
    regexpLike: ({ dialect, args: [value], options }) =>
      predicate`${within(value)} ~ ${text(dialect, withLineDots(options.pattern))}`,
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => {
      const match = fn("regexp_match", value, text(dialect, withLineDots(group === 0 ? `(${pattern})` : pattern)));
      return atom(`(${match.text})[${Math.max(1, group)}]`);
    },
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) =>
      fn(
        "regexp_replace",
        value,
        text(dialect, withLineDots(pattern)),
        text(dialect, backslashReplacement(replacement, "\\&")),
        "'g'",
      ),
    // to_timestamp reads in the session's zone, which lacks some wall-clock times, unless the text has an offset.
    parseTimestamp: ({ dialect, args: [value], options }) => {
      const zoned = apply(dialect, "concat", [value, text(dialect, " +00")]);
      const format = text(dialect, `${oracleFormat(dialect, options.format).literal} TZH`);
      return convert(dialect, typed(fn("to_timestamp", zoned, format), TIMESTAMPTZ), TIMESTAMP);
    },
    array: bracketedArray("array"),
    arrayGet: withIntegers(({ args: [array, position] }) =>
      atom(`${/^[\w."]+$/.test(array.text) ? array.text : list([array])}[${position.text}]`),
    ),
    arrayLength: ({ args: [array] }) => fn("cardinality", array),
    arrayContains: ({ args: [array, value] }) =>
      whereKnown([value], predicate`${value} = any(${fn("array_remove", array, "null").text})`),
    arrayJoin: separated("array_to_string"),
    jsonParse: ({ args: [value] }) => cast(value, "jsonb"),
    jsonSerialize: ({ args: [json] }) => cast(json, "text"),
    jsonGet: ({ dialect, args: [json], options }) => follow(dialect, json, options.path, false),
    jsonText: ({ dialect, args: [json], options }) => follow(dialect, json, options.path, true),
    jsonElements: ({ args: [value] }) => {
      const json = asJsonb(value);
      const elements = atom(`array(select jsonb_array_elements(${json.text}))`);
      const array = caseWhen([[infix(fn("jsonb_typeof", json), "=", atom("'array'")), elements]]);
      return { ...array, readFrom: { document: json, path: [] } };
    },
  },
  aggregates: {
    ...AGGREGATES,
    // The sum of a bigint is a numeric, and a column that is declared as an integer may be one.
    sum: (use) => (isInteger(use.type) ? settled(use, AGGREGATES.sum(use)) : AGGREGATES.sum(use)),
    avg: (use) =>
      use.args[0].type.kind === "decimal" ? settled(use, use.call("avg", use.args[0])) : AGGREGATES.avg(use),
    median: ({ args: [value] }) => atom(`percentile_cont(0.5) within group (order by ${value.text})`),
    minBy: atExtreme(""),
    maxBy: atExtreme(" desc"),
    ntile: (use) => settled(use, use.call("ntile", use.options.buckets)),
  },
};
