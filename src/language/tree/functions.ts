// Every function of the tree, with its arguments, its result and the one meaning that each dialect must give it.
// A function gives NULL for a NULL argument unless its comment says otherwise.
import {
  BIGINT,
  BOOLEAN,
  DATE,
  type DataType,
  DOUBLE,
  elementOf,
  type Field,
  INTEGER,
  JSON_TYPE,
  MAX_PRECISION,
  STRING,
  structOf,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import {
  additionType,
  commonType,
  productType,
  quotientType,
  roundedType,
  totalType,
  widerNumber,
} from "../type-rules.ts";

export const DATE_UNITS = ["year", "quarter", "month", "week", "day"] as const;
export const TIME_UNITS = [...DATE_UNITS, "hour", "minute", "second"] as const;
export type DateUnit = (typeof DATE_UNITS)[number];
export type TimeUnit = (typeof TIME_UNITS)[number];

/** `week` is the ISO week, `dayOfWeek` is 1 to 7 from Monday, and `second` is whole. */
export type DatePart = TimeUnit | "dayOfWeek" | "dayOfYear";

/** In English. The short ones have three letters. */
type NameField = "monthName" | "shortMonthName" | "dayName" | "shortDayName";

/** Numbers are padded with zeros: a four-digit year, and two digits for the rest. Hours run to 23. */
export type FormatField = "year" | "month" | "day" | "hour" | "minute" | "second" | NameField;
export type FormatPart = { readonly field: FormatField } | { readonly text: string };

/** Keys of objects, and positions in arrays from 0, as in JSON itself. */
export type JsonPath = readonly (string | number)[];

/** What a function takes besides expressions. These are known at precompile. */
interface FunctionOptions {
  round: { readonly digits: number };
  roundedDiv: { readonly digits: number };
  splitPart: { readonly separator: string; readonly position: number };
  split: { readonly separator: string };
  regexpLike: { readonly pattern: string };
  regexpExtract: { readonly pattern: string; readonly group: number };
  /** The replacement is plain text and the numbers of groups. */
  regexpReplace: { readonly pattern: string; readonly replacement: readonly (string | number)[] };
  truncate: { readonly unit: TimeUnit };
  dateAdd: { readonly unit: TimeUnit };
  dateDiff: { readonly unit: TimeUnit };
  extract: { readonly part: DatePart };
  parseTimestamp: { readonly format: readonly FormatPart[] };
  formatTimestamp: { readonly format: readonly FormatPart[] };
  arrayJoin: { readonly separator: string };
  jsonGet: { readonly path: JsonPath };
  jsonText: { readonly path: JsonPath };
  struct: { readonly names: readonly string[] };
  structField: { readonly field: Field };
  percentile: { readonly fraction: number };
  stringAgg: { readonly separator: string };
  ntile: { readonly buckets: number };
  lag: { readonly offset: number };
  lead: { readonly offset: number };
}

export type OptionsOf<Name> = Name extends keyof FunctionOptions ? FunctionOptions[Name] : undefined;

/** The `same` arguments of one call have one type, except that numbers may differ, as may a literal and an opaque type. */
export type Parameter = "any" | "same" | "boolean" | "number" | "integer" | "string" | "temporal" | "array" | "json";

type Types = readonly [DataType, DataType, ...DataType[]];

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** The last parameter repeats. */
  readonly variadic?: boolean;
  readonly result: DataType | ((types: Types, options: never) => DataType);
}

const first = ([type]: Types): DataType => type;
const common = (types: Types): DataType => types.reduce((left, right) => commonType(left, right) ?? left);
const arrayOf = (element: DataType): DataType => ({ kind: "array", element });
const comparison: Signature = { parameters: ["same", "same"], result: BOOLEAN };
const choice: Signature = { parameters: ["same"], variadic: true, result: common };
const whole: Signature = { parameters: ["number"], result: ([type]) => roundedType(type, 0) };
const real: Signature = { parameters: ["number"], result: DOUBLE };
const text: Signature = { parameters: ["string"], result: STRING };
const padding: Signature = { parameters: ["string", "integer", "string"], result: STRING };

const scalarFunctions = {
  eq: comparison,
  ne: comparison,
  lt: comparison,
  lte: comparison,
  gt: comparison,
  gte: comparison,
  /** Never NULL: two NULLs are not distinct. */
  isDistinctFrom: comparison,
  /** Whether the value is greater than the mark, or the mark is NULL. */
  isPast: comparison,
  /** Both ends count. */
  between: { parameters: ["same", "same", "same"], result: BOOLEAN },
  /** The value, then at least one candidate. */
  in: { parameters: ["same", "same"], variadic: true, result: BOOLEAN },
  isNull: { parameters: ["any"], result: BOOLEAN },
  isNotNull: { parameters: ["any"], result: BOOLEAN },
  /** `and` and `or` take two or more arguments, in SQL's three-valued logic. */
  and: { parameters: ["boolean"], variadic: true, result: BOOLEAN },
  or: { parameters: ["boolean"], variadic: true, result: BOOLEAN },
  not: { parameters: ["boolean"], result: BOOLEAN },
  coalesce: choice,
  nullIf: { parameters: ["same", "same"], result: first },
  /** `greatest` and `least` skip NULLs. */
  greatest: choice,
  least: choice,

  add: { parameters: ["number", "number"], result: ([a, b]) => additionType(a, b) },
  sub: { parameters: ["number", "number"], result: ([a, b]) => additionType(a, b) },
  mul: { parameters: ["number", "number"], result: ([a, b]) => productType(a, b) },
  /** True division, as a double. A zero divisor gives NULL, as in `intDiv` and `mod`. */
  div: { parameters: ["number", "number"], result: ([a, b]) => quotientType(a, b) },
  /** The exact quotient of integers or decimals, rounded once to 0 to 9 places. */
  roundedDiv: {
    parameters: ["number", "number"],
    result: (_, { digits }: FunctionOptions["roundedDiv"]) => ({
      kind: "decimal",
      precision: MAX_PRECISION,
      scale: digits,
    }),
  },
  /** Toward zero. */
  intDiv: {
    parameters: ["number", "number"],
    result: ([a, b]) => (a.kind === "integer" && b.kind === "integer" ? INTEGER : BIGINT),
  },
  /** Has the dividend's sign. */
  mod: { parameters: ["number", "number"], result: ([a, b]) => widerNumber(a, b) },
  negate: { parameters: ["number"], result: first },
  abs: { parameters: ["number"], result: first },
  /** Halves go away from zero. `digits` may be negative. */
  round: {
    parameters: ["number"],
    result: ([type], { digits }: FunctionOptions["round"]) => roundedType(type, digits),
  },
  floor: whole,
  ceil: whole,
  power: { parameters: ["number", "number"], result: DOUBLE },
  exp: real,
  /** `sqrt`, `ln` and `log10` get only arguments in their domain, or NULL. */
  sqrt: real,
  ln: real,
  log10: real,

  lower: text,
  upper: text,
  /** The three trims remove spaces only. */
  trim: text,
  trimStart: text,
  trimEnd: text,
  /** In characters. */
  length: { parameters: ["string"], result: INTEGER },
  concat: { parameters: ["string"], variadic: true, result: STRING },
  /** A start of at least 1, then a length of at least 0, which may be absent. */
  substring: { parameters: ["string", "integer", "integer"], result: STRING },
  /** The last characters; their number is at least 0. */
  right: { parameters: ["string", "integer"], result: STRING },
  /** The length and a non-empty filler, both literals. Longer text is cut to the length, as in SQL. */
  lpad: padding,
  rpad: padding,
  replace: { parameters: ["string", "string", "string"], result: STRING },
  /** Where the second argument starts in the first, from 1; 0 if nowhere. */
  position: { parameters: ["string", "string"], result: INTEGER },
  startsWith: { parameters: ["string", "string"], result: BOOLEAN },
  /** Case counts. A backslash escapes `%`, `_` and itself. */
  like: { parameters: ["string", "string"], result: BOOLEAN },
  /** The separator is plain text and not empty. The position is from 1; past the last part the result is ''. */
  splitPart: text,
  split: { parameters: ["string"], result: arrayOf(STRING) },
  /** Lower-case hexadecimal, of the UTF-8 bytes. */
  md5: text,
  /** Matches anywhere in the text. */
  regexpLike: { parameters: ["string"], result: BOOLEAN },
  /** A group of the first match, where 0 is all of it. NULL if nothing matches. */
  regexpExtract: text,
  /** Replaces every match. */
  regexpReplace: text,

  // Instants are read in UTC. A date gets only units of a day or more. Weeks start on Monday.
  currentDate: { parameters: [], result: DATE },
  now: { parameters: [], result: TIMESTAMPTZ },
  truncate: { parameters: ["temporal"], result: first },
  /** A day that the month lacks becomes its last. */
  dateAdd: { parameters: ["temporal", "integer"], result: first },
  /** Boundaries crossed from the first argument to the second, which have one temporal type. */
  dateDiff: { parameters: ["same", "same"], result: BIGINT },
  extract: { parameters: ["temporal"], result: INTEGER },
  /** From a timestamptz and a zone's name to the wall-clock time there. */
  toWallClock: { parameters: ["temporal", "string"], result: TIMESTAMP },
  /** From a timestamp and the name of its zone to the instant. */
  toInstant: { parameters: ["temporal", "string"], result: TIMESTAMPTZ },
  /** The format has a year, month and day. Text that does not fit is left to the engine, like a failing cast. */
  parseTimestamp: { parameters: ["string"], result: TIMESTAMP },
  /** Takes a date or a timestamp, never an instant. */
  formatTimestamp: { parameters: ["temporal"], result: STRING },
  /** From seconds since 1970, which may have a fraction. */
  fromEpoch: { parameters: ["number"], result: TIMESTAMPTZ },
  /** From a timestamptz to whole seconds since 1970, rounded down. */
  toEpoch: { parameters: ["temporal"], result: BIGINT },
  /** From a timestamptz to microseconds since 1970. */
  toMicroseconds: { parameters: ["temporal"], result: BIGINT },

  struct: {
    parameters: ["any"],
    variadic: true,
    result: (types, { names }: FunctionOptions["struct"]) =>
      structOf(types.map((type, index) => ({ name: names[index] ?? "", type }))),
  },
  structField: { parameters: ["any"], result: (_, { field }: FunctionOptions["structField"]) => field.type },

  /** Takes at least one element. */
  array: { parameters: ["same"], variadic: true, result: (types) => arrayOf(common(types)) },
  /** The position is at least 1. Past the end the result is NULL. */
  arrayGet: { parameters: ["array", "integer"], result: ([type]) => elementOf(type) },
  /** 0 for an empty array. */
  arrayLength: { parameters: ["array"], result: INTEGER },
  /** NULL elements match nothing, so the result is NULL only for a NULL argument. */
  arrayContains: { parameters: ["array", "any"], result: BOOLEAN },
  /** Takes an array of strings, and skips NULL elements. */
  arrayJoin: { parameters: ["array"], result: STRING },

  jsonParse: { parameters: ["string"], result: JSON_TYPE },
  /** Spacing and the order of keys are the engine's. */
  jsonSerialize: { parameters: ["json"], result: STRING },
  /** NULL where the path leads nowhere. */
  jsonGet: { parameters: ["json"], result: JSON_TYPE },
  /** A string unquoted, or a number or boolean as text. NULL for JSON's null and for no value. The path may be empty. */
  jsonText: { parameters: ["json"], result: STRING },
  /** The elements of a JSON array. */
  jsonElements: { parameters: ["json"], result: arrayOf(JSON_TYPE) },
} satisfies Record<string, Signature>;

/** They skip NULLs. With no values, the two counts give 0 and the rest NULL. */
const aggregateFunctions = {
  countRows: { parameters: [], result: BIGINT },
  count: { parameters: ["any"], result: BIGINT },
  sum: { parameters: ["number"], result: ([type]) => totalType(type) },
  avg: { parameters: ["number"], result: ([type]) => quotientType(type, BIGINT) },
  /** `min` and `max` never get a boolean. */
  min: { parameters: ["same"], result: first },
  max: { parameters: ["same"], result: first },
  /** Exact, and halfway between the two middle values. */
  median: real,
  /** Exact, and on the line between the two nearest values. */
  percentile: real,
  /** Of a sample. */
  stddev: real,
  variance: real,
  /** Of a whole population. */
  stddevPop: real,
  variancePop: real,
  /** The first argument, even a NULL, in a row where the second is least or greatest. */
  minBy: { parameters: ["any", "any"], result: first },
  maxBy: { parameters: ["any", "any"], result: first },
  /** 1 where the row's grouping set lacks this key, and otherwise 0. */
  grouping: { parameters: ["any"], result: INTEGER },
  /** Stands only in a window. Its argument is the user's own call of an aggregate. */
  ownAggregate: { parameters: ["any"], result: first },
  boolOr: { parameters: ["boolean"], result: BOOLEAN },
  boolAnd: { parameters: ["boolean"], result: BOOLEAN },
  /** `stringAgg` and `arrayAgg` always have an order; with `distinct`, it is by the argument itself. */
  stringAgg: text,
  arrayAgg: { parameters: ["any"], result: ([type]) => arrayOf(type) },
} satisfies Record<string, Signature>;

/** All have an order. Only `firstValue` and `lastValue` have a frame. */
const windowFunctions = {
  rowNumber: { parameters: [], result: BIGINT },
  rank: { parameters: [], result: BIGINT },
  denseRank: { parameters: [], result: BIGINT },
  percentRank: { parameters: [], result: DOUBLE },
  ntile: { parameters: [], result: BIGINT },
  lag: { parameters: ["any"], result: first },
  lead: { parameters: ["any"], result: first },
  firstValue: { parameters: ["any"], result: first },
  lastValue: { parameters: ["any"], result: first },
} satisfies Record<string, Signature>;

export type ScalarFunction = keyof typeof scalarFunctions;
export type AggregateFunction = keyof typeof aggregateFunctions;
export type WindowFunction = keyof typeof windowFunctions;

export const SCALAR_FUNCTIONS: Readonly<Record<ScalarFunction, Signature>> = scalarFunctions;
export const AGGREGATE_FUNCTIONS: Readonly<Record<AggregateFunction, Signature>> = aggregateFunctions;
export const WINDOW_FUNCTIONS: Readonly<Record<WindowFunction, Signature>> = windowFunctions;
