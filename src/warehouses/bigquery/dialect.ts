import {
  BIGINT,
  DATE,
  type DataType,
  DOUBLE,
  isFloating,
  isInteger,
  isNumber,
  isSameType,
  JSON_TYPE,
  MAX_PRECISION,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import {
  type Conversion,
  type Dialect,
  type Lateral,
  type LateralUse,
  nameSet,
  refuse,
  type Value,
} from "../../sql/dialects/dialect.ts";
import { skippingNulls } from "../../sql/dialects/extremes.ts";
import { backslashReplacement, withOneGroup } from "../../sql/dialects/patterns.ts";
import {
  apply,
  bracketedArray,
  convert,
  named,
  pathSteps,
  separated,
  text,
  typed,
  whereKnown,
} from "../../sql/dialects/rules.ts";
import { FUNCTIONS, QUERIES, SPACE_TRIMS } from "../../sql/dialects/standard.ts";
import { standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import { DECLARED_TYPES, spellings, TYPE_NAMES } from "../../sql/dialects/standard-types.ts";
import { dottedField, eachField, structType } from "../../sql/dialects/structs.ts";
import { atom, cast, fn, infix, number, predicate, type Sql, uncast, within } from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";
import { BIGQUERY_AGGREGATES, sortKey } from "./aggregates.ts";
import { BIGQUERY_NUMBER_FUNCTIONS, castTo, NUMERIC_SCALE, numberCast } from "./numbers.ts";
import { BIGQUERY_TIME_FUNCTIONS } from "./time.ts";

const RESERVED = `
  all and any array as asc assert_rows_modified at between by case cast collate contains create cross cube current
  current_date current_datetime current_time current_timestamp default define desc distinct else end enum escape except
  exclude exists extract false fetch following for from full graph_table group grouping groups hash having if ignore in
  inner intersect interval into is join lateral left like limit lookup match_recognize merge natural new no not null nulls
  of on or order outer over partition preceding proto qualify range recursive respect right rollup rows select set some
  struct tablesample then to treat true unbounded union unnest using when where window with within`;

/** A bare number with a point is a float. */
function literal(value: string | boolean, type: DataType, dialect: Dialect): Sql {
  if (typeof value === "boolean") return standardLiteral(value, type, dialect);
  if (isInteger(type)) return number(value);
  if (type.kind !== "decimal" && type.kind !== "timestamp") return standardLiteral(value, type, dialect);
  return atom(`${typeName(type, dialect)} ${text(dialect, value).text}`);
}

function plainCast(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  if (type.kind === "string" && from.kind === "decimal" && from.scale !== undefined)
    return fn("format", `'%.${from.scale}f'`, value);
  if (type.kind === "string" && from.kind === "timestamp")
    return fn("format_datetime", "'%E4Y-%m-%d %H:%M:%E*S'", value);
  if (from.kind === "string" && type.kind === "json") return parseJson(value, orNull ? "safe." : "");
  // The text of a date may go on with a time.
  if (from.kind === "string" && type.kind === "date" && orNull)
    return convert(dialect, typed(castTo({ ...conversion, type: TIMESTAMP }), TIMESTAMP), DATE);
  return castTo(conversion);
}

/** No cast changes the type of an array. */
function castElements(conversion: Conversion, from: DataType, to: DataType): Sql {
  const { dialect, value } = conversion;
  const element = dialect.cast({ ...conversion, value: typed(atom("each_item"), from), type: to });
  const converted = (array: Value): Sql => {
    const items = `from ${fn("unnest", array).text} as each_item with offset as each_offset`;
    return whereKnown([array], fn("array", `select ${element.text}\n${items}\norder by each_offset`));
  };
  // A subquery cannot unnest an aggregate or a window, but it can a variable that holds one.
  return /\b(array_agg|over )\(/.test(value.text)
    ? fn("with", `each_array as ${value.text}`, converted(typed(atom("each_array"), value.type)))
    : converted(value);
}

function convertValue(conversion: Conversion): Sql {
  const { value, type } = conversion;
  if (value.type.kind === "array" && type.kind === "array")
    return castElements(conversion, value.type.element, type.element);
  const isToNumber = isNumber(type) && !isSameType(value.type, type);
  return isToNumber ? numberCast(conversion) : standardCast(conversion, plainCast);
}

/** By default, a number that no float holds exactly is an error. */
function parseJson(value: Value, prefix: string = ""): Sql {
  return fn(`${prefix}parse_json`, value, "wide_number_mode => 'round'");
}

function jsonPath(dialect: Dialect, path: JsonPath): Value {
  const steps = pathSteps(path, (key) =>
    /^[^"\\]+$/.test(key) ? `."${key}"` : refuse("a key cannot be empty, or hold a double quote or a backslash"),
  );
  return text(dialect, `$${steps}`);
}

function at(array: Sql, index: Sql): Sql {
  return atom(`${within(array)}[${index.text}]`);
}

function unnest({ alias, position }: LateralUse, array: Sql): Lateral {
  const offset = position === undefined ? "" : ` with offset as ${alias}_offset`;
  return {
    clause: `cross join ${fn("unnest", array).text} as ${alias}${offset}`,
    element: atom(alias),
    position: infix(atom(`${alias}_offset`), "+", number(1)),
  };
}

export const bigquery: Dialect = {
  name: "bigquery",
  title: "BigQuery",
  names: { quote: "`", reserved: nameSet(RESERVED), maxBytes: 300, forbidden: /[!"$()*,./;?@[\\\]^`{}~\p{Cc}]/u },
  strings: { backslash: "always", quote: "\\'" },
  types: {
    declared: {
      ...DECLARED_TYPES,
      ...spellings("int64, int, integer, smallint, tinyint, byteint", BIGINT),
      ...spellings("float64, float, real", DOUBLE),
      ...spellings("numeric, decimal", { kind: "decimal", precision: MAX_PRECISION, scale: NUMERIC_SCALE }),
      ...spellings("bignumeric, bigdecimal", { kind: "decimal" }),
      datetime: TIMESTAMP,
      timestamp: TIMESTAMPTZ,
      json: JSON_TYPE,
    },
    names: {
      ...TYPE_NAMES,
      boolean: "bool",
      smallint: "int64",
      integer: "int64",
      bigint: "int64",
      float: "float64",
      double: "float64",
      string: "string",
      timestamp: "datetime",
      timestamptz: "timestamp",
    },
    decimal: (_, scale) => (scale <= NUMERIC_SCALE ? "numeric" : "bignumeric"),
    anyDecimal: "bignumeric",
    array: (element) => `array<${element}>`,
    struct: structType("struct"),
    typedNulls: true,
  },
  queries: {
    ...QUERIES,
    qualify: true,
    valuesList: false,
    joinsOnEquality: true,
    tableHidesColumn: true,
    setOperators: {
      unionAll: "union all",
      union: "union distinct",
      intersect: "intersect distinct",
      except: "except distinct",
    },
    unnest: (use) => unnest(use, use.value),
    series: (use) => unnest(use, fn("generate_array", 0, use.value)),
    sortKey,
    literalQuery: (subquery) => `select format('%T', ${subquery})`,
    // A float cannot be one. Adding zero makes -0 the same text as 0.
    partitionKey: (key) => (isFloating(key.type) ? cast(infix(key, "+", number(0)), "string") : uncast(key)),
  },
  literal,
  cast: convertValue,
  functions: {
    ...FUNCTIONS,
    ...BIGQUERY_NUMBER_FUNCTIONS,
    ...BIGQUERY_TIME_FUNCTIONS,
    greatest: skippingNulls("greatest"),
    least: skippingNulls("least"),
    ...SPACE_TRIMS,
    substring: named("substr"),
    split: separated("split"),
    splitPart: ({ dialect, args: [value], options }) => {
      const part = at(apply(dialect, "split", [value], options), fn("safe_ordinal", options.position));
      return options.position === 1 ? part : whereKnown([value], fn("coalesce", part, "''"));
    },
    md5: ({ args: [value] }) => fn("to_hex", fn("md5", value)),
    regexpLike: ({ dialect, args: [value], options }) => fn("regexp_contains", value, text(dialect, options.pattern)),
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) =>
      fn("regexp_extract", value, text(dialect, withOneGroup(pattern, group))),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) =>
      fn("regexp_replace", value, text(dialect, pattern), text(dialect, backslashReplacement(replacement))),
    array: (use) =>
      use.args[0].type.kind === "array" ? refuse("an array cannot hold arrays") : bracketedArray("")(use),
    struct: (use) => fn("struct", ...eachField(use, (name, value) => `${value.text} as ${name}`)),
    structField: dottedField,
    arrayGet: ({ args: [array, position] }) => at(array, fn("safe_ordinal", position)),
    arrayLength: named("array_length"),
    arrayContains: ({ args: [array, value] }) =>
      whereKnown([array, value], fn("coalesce", predicate`${value} in ${fn("unnest", array)}`, "false")),
    arrayJoin: separated("array_to_string"),
    jsonParse: ({ args: [value] }) => parseJson(value),
    // to_json_string gives 'null' for NULL.
    jsonSerialize: ({ args: [json] }) => whereKnown([json], fn("to_json_string", json)),
    jsonGet: ({ dialect, args: [json], options }) => fn("json_query", json, jsonPath(dialect, options.path)),
    jsonText: ({ dialect, args: [json], options }) => fn("json_value", json, jsonPath(dialect, options.path)),
    jsonElements: named("json_query_array"),
  },
  aggregates: BIGQUERY_AGGREGATES,
};
