import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  BIGINT,
  BOOLEAN,
  DATE,
  DOUBLE,
  INTEGER,
  JSON_TYPE,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
  elementOf,
  isFloating,
  isInteger,
  isNumber,
  isSameType,
  isTemporal,
  structOf
} from "./chunk-X3OU234P.js";

// src/language/type-rules.ts
var QUOTIENT = { kind: "double" };
var INTEGER_DIGITS = { smallint: 5, integer: 10, bigint: 19 };
var TEMPORAL_WIDTH = ["date", "timestamp", "timestamptz"];
function digitsOf(type) {
  if (type.kind !== "decimal") return { whole: INTEGER_DIGITS[type.kind] ?? 0, scale: 0 };
  if (type.precision === void 0 || type.scale === void 0) return void 0;
  return { whole: type.precision - type.scale, scale: type.scale };
}
function decimalOf({ whole: whole2, scale }) {
  const precision = Math.min(MAX_PRECISION, Math.max(1, whole2 + scale));
  return { kind: "decimal", precision, scale: Math.min(scale, precision) };
}
function combineNumbers(left, right, digits) {
  if ([left, right].includes(QUOTIENT)) return QUOTIENT;
  if (isFloating(left) || isFloating(right)) return left.kind === right.kind ? left : DOUBLE;
  const [a, b] = [digitsOf(left), digitsOf(right)];
  if (!a || !b) return { kind: "decimal" };
  if (isInteger(left) && isInteger(right)) return a.whole >= b.whole ? left : right;
  return decimalOf(digits(a, b));
}
function widerNumber(left, right) {
  return combineNumbers(left, right, (a, b) => ({
    whole: Math.max(a.whole, b.whole),
    scale: Math.max(a.scale, b.scale)
  }));
}
function commonType(left, right) {
  if (isSameType(left, right)) return left;
  if (isNumber(left) && isNumber(right)) return widerNumber(left, right);
  if (isTemporal(left) && isTemporal(right)) {
    return TEMPORAL_WIDTH.indexOf(left.kind) > TEMPORAL_WIDTH.indexOf(right.kind) ? left : right;
  }
  return void 0;
}
function additionType(left, right) {
  return combineNumbers(left, right, (a, b) => ({
    whole: Math.max(a.whole, b.whole) + 1,
    scale: Math.max(a.scale, b.scale)
  }));
}
function productType(left, right) {
  return combineNumbers(left, right, (a, b) => ({ whole: a.whole + b.whole, scale: a.scale + b.scale }));
}
function quotientType(left, right) {
  const type = widerNumber(left, right);
  return type.kind === "decimal" || type === QUOTIENT ? QUOTIENT : DOUBLE;
}
function totalType(type) {
  if (type.kind !== "decimal") return isInteger(type) ? BIGINT : DOUBLE;
  return type.scale === void 0 ? type : decimalOf({ whole: MAX_PRECISION, scale: type.scale });
}
function roundedType(type, places) {
  const digits = digitsOf(type);
  if (type.kind !== "decimal" || !digits || places >= digits.scale) return type;
  return decimalOf({ whole: digits.whole + 1, scale: Math.max(0, places) });
}

// src/language/tree/functions.ts
var DATE_UNITS = ["year", "quarter", "month", "week", "day"];
var TIME_UNITS = [...DATE_UNITS, "hour", "minute", "second"];
var first = ([type]) => type;
var common = (types) => types.reduce((left, right) => commonType(left, right) ?? left);
var arrayOf = (element) => ({ kind: "array", element });
var comparison = { parameters: ["same", "same"], result: BOOLEAN };
var choice = { parameters: ["same"], variadic: true, result: common };
var whole = { parameters: ["number"], result: ([type]) => roundedType(type, 0) };
var real = { parameters: ["number"], result: DOUBLE };
var text = { parameters: ["string"], result: STRING };
var padding = { parameters: ["string", "integer", "string"], result: STRING };
var scalarFunctions = {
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
    result: (_, { digits }) => ({
      kind: "decimal",
      precision: MAX_PRECISION,
      scale: digits
    })
  },
  /** Toward zero. */
  intDiv: {
    parameters: ["number", "number"],
    result: ([a, b]) => a.kind === "integer" && b.kind === "integer" ? INTEGER : BIGINT
  },
  /** Has the dividend's sign. */
  mod: { parameters: ["number", "number"], result: ([a, b]) => widerNumber(a, b) },
  negate: { parameters: ["number"], result: first },
  abs: { parameters: ["number"], result: first },
  /** Halves go away from zero. `digits` may be negative. */
  round: {
    parameters: ["number"],
    result: ([type], { digits }) => roundedType(type, digits)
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
    result: (types, { names }) => structOf(types.map((type, index) => ({ name: names[index] ?? "", type })))
  },
  structField: { parameters: ["any"], result: (_, { field }) => field.type },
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
  jsonElements: { parameters: ["json"], result: arrayOf(JSON_TYPE) }
};
var aggregateFunctions = {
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
  arrayAgg: { parameters: ["any"], result: ([type]) => arrayOf(type) }
};
var windowFunctions = {
  rowNumber: { parameters: [], result: BIGINT },
  rank: { parameters: [], result: BIGINT },
  denseRank: { parameters: [], result: BIGINT },
  percentRank: { parameters: [], result: DOUBLE },
  ntile: { parameters: [], result: BIGINT },
  lag: { parameters: ["any"], result: first },
  lead: { parameters: ["any"], result: first },
  firstValue: { parameters: ["any"], result: first },
  lastValue: { parameters: ["any"], result: first }
};
var SCALAR_FUNCTIONS = scalarFunctions;
var AGGREGATE_FUNCTIONS = aggregateFunctions;
var WINDOW_FUNCTIONS = windowFunctions;

// src/language/tree/walk.ts
function isRelation(node) {
  return "columns" in node;
}
function rawParts(sql) {
  return Object.values(sql).flatMap((parts) => parts.filter((part) => typeof part !== "string"));
}
function leavesOf(value) {
  switch (value.kind) {
    case "list":
      return value.items.flatMap(leavesOf);
    case "map":
      return value.entries.flatMap(([, item]) => leavesOf(item));
    case "macro":
      return [...value.args, ...value.named.map(([, item]) => item)].flatMap(leavesOf);
    case "code":
      return value.parts.flatMap((part) => typeof part === "string" ? [] : leavesOf(part));
    default:
      return [value];
  }
}
function mapJinja(value, rewrite) {
  const inner = (item) => mapJinja(item, rewrite);
  const entries = (pairs) => pairs.map(([key, item]) => [key, inner(item)]);
  switch (value.kind) {
    case "sql":
      return { ...value, value: rewrite(value.value) };
    case "list":
      return { ...value, items: value.items.map(inner) };
    case "map":
      return { ...value, entries: entries(value.entries) };
    case "macro":
      return { ...value, args: value.args.map(inner), named: entries(value.named) };
    case "code":
      return { ...value, parts: value.parts.map((part) => typeof part === "string" ? part : inner(part)) };
    default:
      return value;
  }
}
function mapOperands(node, rewrite) {
  const keys = (order) => order.map((key) => ({ ...key, value: rewrite(key.value) }));
  const all = (items) => items.map((item) => rewrite(item));
  switch (node.kind) {
    case "call":
      return { ...node, args: all(node.args) };
    case "aggregate":
      return { ...node, args: all(node.args), orderBy: keys(node.orderBy) };
    case "window":
      return { ...node, args: all(node.args), partitionBy: all(node.partitionBy), orderBy: keys(node.orderBy) };
    case "case":
      return {
        ...node,
        branches: node.branches.map((branch) => ({
          condition: rewrite(branch.condition),
          value: rewrite(branch.value)
        })),
        otherwise: node.otherwise && rewrite(node.otherwise)
      };
    case "cast":
      return { ...node, value: rewrite(node.value) };
    case "jinja":
      return { ...node, value: mapJinja(node.value, rewrite) };
    case "raw": {
      const sql = Object.entries(node.sql).map(([dialect, parts]) => [
        dialect,
        parts.map((part) => typeof part === "string" ? part : rewrite(part))
      ]);
      return { ...node, sql: Object.fromEntries(sql) };
    }
    default:
      return node;
  }
}
var NO_OPERANDS = [];
function operandsOf(node) {
  const { kind } = node;
  if (kind === "column" || kind === "literal") return NO_OPERANDS;
  if (kind === "call" || kind === "aggregate" && node.orderBy.length === 0) return node.args;
  if (kind === "cast") return [node.value];
  const operands = [];
  mapOperands(node, (operand) => {
    operands.push(operand);
    return operand;
  });
  return operands;
}
function nodesIn(node) {
  return [node, ...operandsOf(node).flatMap(nodesIn)];
}
function someNode(node, test) {
  return test(node) || node.kind !== "column" && operandsOf(node).some((operand) => someNode(operand, test));
}
function isAggregate(node) {
  return node.kind === "aggregate" || (node.kind === "raw" || node.kind === "jinja") && node.aggregate;
}
function isRawWindow(node) {
  const isWindowed = (part) => typeof part === "string" && /\bover\b/i.test(part);
  return node.kind === "raw" && Object.values(node.sql).some((parts) => parts.some(isWindowed));
}
function expressionsOf(step) {
  switch (step.kind) {
    case "project":
      return step.select.map(({ value }) => value);
    case "filter":
      return [step.condition];
    case "group":
      return step.aggregates.map(({ value }) => value);
    case "sort":
      return step.keys.map(({ value }) => value);
    case "join":
      return [...step.on ? [step.on] : [], ...step.select.map(({ value }) => value)];
    case "semiJoin":
      return [step.on];
    case "unnest":
      return [step.array];
    case "series":
      return [step.last];
    case "rawTable":
      return rawParts(step.sql).filter((part) => !isRelation(part));
    default:
      return [];
  }
}
function parentsOf(step) {
  if ("from" in step) return [step.from];
  if ("left" in step) return [step.left, step.right];
  if (step.kind === "set") return step.operands;
  return step.kind === "rawTable" ? rawParts(step.sql).filter(isRelation) : [];
}
function subqueriesOf(step) {
  const found = [];
  const visit = (node) => {
    if (node.kind === "scalar") found.push(node.relation);
    else if (node.kind !== "column") operandsOf(node).forEach(visit);
  };
  expressionsOf(step).forEach(visit);
  return found;
}
function stepsOf(last) {
  const steps = /* @__PURE__ */ new Set();
  const visit = (step) => {
    if (steps.has(step)) return;
    for (const parent of [...parentsOf(step), ...subqueriesOf(step)]) visit(parent);
    steps.add(step);
  };
  visit(last);
  return [...steps];
}
function conjuncts(condition) {
  return condition.kind === "call" && condition.name === "and" ? condition.args.flatMap(conjuncts) : [condition];
}

export {
  QUOTIENT,
  widerNumber,
  commonType,
  totalType,
  DATE_UNITS,
  TIME_UNITS,
  SCALAR_FUNCTIONS,
  AGGREGATE_FUNCTIONS,
  WINDOW_FUNCTIONS,
  isRelation,
  leavesOf,
  mapOperands,
  operandsOf,
  nodesIn,
  someNode,
  isAggregate,
  isRawWindow,
  expressionsOf,
  parentsOf,
  subqueriesOf,
  stepsOf,
  conjuncts
};
