import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  nearestName,
  plural,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/analysis/data-type.ts
var SIMPLE_TYPES = [
  "boolean",
  "smallint",
  "integer",
  "bigint",
  "float",
  "double",
  "string",
  "date",
  "timestamp",
  "timestamptz",
  "json"
];
var MAX_PRECISION = 38;
var MAX_ARRAY_NESTING = 8;
var BOOLEAN = { kind: "boolean" };
var INTEGER = { kind: "integer" };
var BIGINT = { kind: "bigint" };
var DOUBLE = { kind: "double" };
var STRING = { kind: "string" };
var DATE = { kind: "date" };
var TIMESTAMP = { kind: "timestamp" };
var TIMESTAMPTZ = { kind: "timestamptz" };
var JSON_TYPE = { kind: "json" };
function parseType(name) {
  if (name.endsWith("[]".repeat(MAX_ARRAY_NESTING + 1))) return void 0;
  if (name.endsWith("[]")) {
    const element = parseType(name.slice(0, -2));
    return element && { kind: "array", element };
  }
  if (name === "decimal") return { kind: "decimal" };
  const digits = /^decimal\((\d+), ?(\d+)\)$/.exec(name);
  if (digits) {
    const [precision, scale] = [Number(digits[1]), Number(digits[2])];
    const isValid = precision >= 1 && precision <= MAX_PRECISION && scale <= precision;
    return isValid ? { kind: "decimal", precision, scale } : void 0;
  }
  const kind = SIMPLE_TYPES.find((simple) => simple === name);
  return kind && { kind };
}
function formatType(type) {
  switch (type.kind) {
    case "decimal":
      return type.precision === void 0 ? "decimal" : `decimal(${type.precision},${type.scale})`;
    case "array":
      return `${formatType(type.element)}[]`;
    case "opaque":
      return type.name;
    default:
      return type.kind;
  }
}
function structOf(fields) {
  const name = `struct<${fields.map((field) => `${field.name} ${formatType(field.type)}`).join(", ")}>`;
  return { kind: "opaque", name, fields };
}
function fieldsIn(type) {
  return type.kind === "opaque" ? type.fields : void 0;
}
function isSameType(left, right) {
  if (left.kind === "array" && right.kind === "array") return isSameType(left.element, right.element);
  const [ours, theirs] = [fieldsIn(left), fieldsIn(right)];
  if (ours && theirs) {
    const isSame = ({ name, type }, other) => name.toLowerCase() === other?.name.toLowerCase() && isSameType(type, other.type);
    return ours.length === theirs.length && ours.every((field, index) => isSame(field, theirs[index]));
  }
  return left.kind === right.kind && formatType(left).toLowerCase() === formatType(right).toLowerCase();
}
function isInteger({ kind }) {
  return kind === "smallint" || kind === "integer" || kind === "bigint";
}
function isFloating({ kind }) {
  return kind === "float" || kind === "double";
}
function isNumber(type) {
  return isInteger(type) || isFloating(type) || type.kind === "decimal";
}
function elementOf(type) {
  return type.kind === "array" ? type.element : type;
}
function holdsJson(type) {
  if (type.kind === "array") return holdsJson(type.element);
  return type.kind === "json" || (fieldsIn(type)?.some((field) => holdsJson(field.type)) ?? false);
}
function isTemporal({ kind }) {
  return kind === "date" || kind === "timestamp" || kind === "timestamptz";
}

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
  mapOperands(node, (operand2) => {
    operands.push(operand2);
    return operand2;
  });
  return operands;
}
function nodesIn(node) {
  return [node, ...operandsOf(node).flatMap(nodesIn)];
}
function someNode(node, test) {
  return test(node) || node.kind !== "column" && operandsOf(node).some((operand2) => someNode(operand2, test));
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
var subqueries = /* @__PURE__ */ new WeakMap();
function subqueriesOf(step) {
  const known = subqueries.get(step);
  if (known) return known;
  const found = [];
  const visit = (node) => {
    if (node.kind === "scalar") found.push(node.relation);
    else if (node.kind !== "column") operandsOf(node).forEach(visit);
  };
  expressionsOf(step).forEach(visit);
  subqueries.set(step, found);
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

// src/language/origin.ts
var FRAME = /^\s+at (?:async )?(?:[^(/\\]*? \()?(.+?):(\d+):\d+\)?$/;
var UNKNOWN = {};
var isCapturing = true;
function withoutOrigins(work) {
  const before = isCapturing;
  isCapturing = false;
  try {
    return work();
  } finally {
    isCapturing = before;
  }
}
function captureOrigin() {
  return isCapturing ? captureStack(16) : UNKNOWN;
}
function captureStack(frames) {
  const origin = {};
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = frames;
  Error.captureStackTrace(origin);
  Error.stackTraceLimit = limit;
  return origin;
}
function framesOf({ stack = "" }) {
  return stack.split("\n").flatMap((text2) => {
    const [, file, line] = FRAME.exec(text2) ?? [];
    if (file === void 0 || file.startsWith("node:")) return [];
    const path = file.startsWith("file:") ? decodeURIComponent(file.replace(/^file:\/\/(?:\/(?=\w:))?/, "")) : file;
    return [{ file: path, line: Number(line) }];
  });
}
function placeOf(origin) {
  if (origin === void 0) return void 0;
  const library = framesOf(captureStack(1))[0]?.file.replace(/[^/\\]*$/, "") ?? "";
  const outside = framesOf(origin).filter(({ file }) => !file.startsWith(library));
  return outside.find(({ file }) => !/[/\\]node_modules[/\\]/.test(file)) ?? outside[0];
}

// src/language/guards/built.ts
var notes;
function takingNotes(work) {
  const outer = notes;
  const taken = { awaitingUse: [], refusals: [] };
  notes = taken;
  try {
    return [work(), taken];
  } finally {
    notes = outer;
  }
}
function expectUse(built) {
  notes?.awaitingUse.push([built, captureOrigin()]);
}
function noteRefusal(refusal) {
  notes?.refusals.push(refusal);
}

// src/language/handles.ts
var ColumnHandle = class {
  built;
  constructor(node) {
    this.built = { value: node, isUsed: false };
    if (node.type.kind === "boolean" && node.kind !== "column" && node.kind !== "literal") expectUse(this.built);
  }
  /** To read it is to use the column. */
  get node() {
    this.built.isUsed = true;
    return this.built.value;
  }
};
var SortHandle = class {
  constructor(key) {
    this.key = key;
  }
  key;
};
var JinjaHandle = class {
  constructor(value) {
    this.value = value;
  }
  value;
};
var TableHandle = class {
  built;
  constructor(relation) {
    this.built = { value: relation, isUsed: false };
    if (relation.kind !== "input") expectUse(this.built);
  }
  /** To read it is to use the step. */
  get relation() {
    this.built.isUsed = true;
    return this.built.value;
  }
};
var ExistingHandle = class {
  constructor(relation) {
    this.relation = relation;
  }
  relation;
};
var NativeType = class {
  constructor(native) {
    this.native = native;
  }
  native;
};

// src/language/mistake.ts
function reject(cause, fix, origin = captureStack(40)) {
  return fail(cause, fix, placeOf(origin));
}
function refuse(cause, fix) {
  try {
    return reject(cause, fix);
  } catch (refusal) {
    noteRefusal(refusal);
    throw refusal;
  }
}
function describeNode(node) {
  const type = formatType(node.type);
  if (node.kind === "column") return `column "${node.name}" (${type})`;
  if (node.kind !== "literal") return `a value of type ${type}`;
  if (node.value === null) return "NULL";
  return `the ${type} ${node.type.kind === "string" ? JSON.stringify(node.value) : node.value}`;
}
function describe(value) {
  if (value instanceof ColumnHandle) return describeNode(value.node);
  if (value instanceof TableHandle) return "a table";
  if (value instanceof ExistingHandle) return "existing";
  if (value instanceof SortHandle) return "a sort order";
  if (value instanceof JinjaHandle) return "Jinja";
  if (Array.isArray(value)) return value.length === 0 ? "an empty array" : "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return tag === "Object" ? "an object" : `a ${tag}`;
}
function isRecord(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

// src/language/expressions/literals.ts
var UNTYPED = { kind: "opaque", name: "null" };
var EXACT_DIGITS = 15;
var MOMENT = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(?::(\d\d)(\.\d{1,6})?)? ?(Z|[+-]\d\d:\d\d)?)?$/;
function literal(value, type) {
  return { kind: "literal", value, type };
}
function integerLiteral(value) {
  const size = value < 0n ? -value : value;
  if (size < 2n ** 63n) return literal(String(value), size < 2n ** 31n ? INTEGER : BIGINT);
  const precision = String(size).length;
  if (precision > MAX_PRECISION)
    reject(`${value} has more than ${MAX_PRECISION} digits.`, "Write it as a double: 1e40.");
  return literal(String(value), { kind: "decimal", precision, scale: 0 });
}
var NOISE = [
  [4, 1e-10],
  [8, 1e-13],
  [12, 1e-15]
];
function withoutNoise(value) {
  if (Number.isInteger(value) || String(Math.abs(value)).replace(/\.|e.*/g, "").length <= EXACT_DIGITS) return value;
  const most = Math.max(1e-9, Math.abs(value) * 1e-15);
  const near = NOISE.find(
    ([digits, part]) => Math.abs(Number(value.toPrecision(digits)) - value) <= Math.min(most, Math.abs(value) * part)
  );
  return near ? Number(value.toPrecision(near[0])) : value;
}
function numberLiteral(given) {
  const value = withoutNoise(given);
  if (!Number.isFinite(value))
    reject(`${value} is not a value that every warehouse has.`, "Use a finite number, or null.");
  if (Number.isSafeInteger(value)) return integerLiteral(BigInt(value));
  const text2 = String(value);
  if (text2.includes("e")) return literal(text2, DOUBLE);
  const [whole2 = "", fraction] = text2.replace("-", "").split(".");
  if (fraction === void 0) {
    reject(
      `${text2} is too large for JavaScript to hold exactly.`,
      "Write it as a bigint, with n after the last digit."
    );
  }
  const precision = whole2.length + fraction.length;
  return literal(text2, precision > EXACT_DIGITS ? DOUBLE : { kind: "decimal", precision, scale: fraction.length });
}
function momentLiteral(text2) {
  const [, day, minute, second = "00", fraction = "", offset] = MOMENT.exec(text2) ?? [];
  const wallClock = `${day}T${minute ?? "00:00"}:${second}`;
  const instant = /* @__PURE__ */ new Date(`${wallClock}${offset ?? "Z"}`);
  if (day === void 0 || Number.isNaN(instant.getTime()) || !(/* @__PURE__ */ new Date(`${wallClock}Z`)).toISOString().startsWith(wallClock)) {
    reject(
      `${JSON.stringify(text2)} is not a date or a time.`,
      'Write "2026-01-31", "2026-01-31 09:30:00" or "2026-01-31 09:30:00Z".'
    );
  }
  if (minute === void 0) return literal(day, DATE);
  return literal(
    `${instant.toISOString().slice(0, 19).replace("T", " ")}${fraction}`,
    offset ? TIMESTAMPTZ : TIMESTAMP
  );
}
function fixForValue(value) {
  if (value === void 0) return "Pass a column or a value. For NULL, write null.";
  if (typeof value === "function") return "Call it: a column's methods need their parentheses.";
  if (value instanceof TableHandle) return "Use table.scalar(row => ...) for one value, or semiJoin() to look rows up.";
  if (value instanceof SortHandle) return "Use asc() and desc() only in an order.";
  if (value instanceof JinjaHandle) return 'Give it a type by putting it in a sql("string") template.';
  if (describe(value) === "a Date") return 'Write date("2026-01-31"), timestamp("2026-01-31 09:30:00") or now().';
  if (describe(value) === "a RegExp") return "For a pattern, use regexpLike(), regexpExtract() or regexpReplace().";
  return "Pass a column, a string, a number or a boolean.";
}
function toExpression(value, what) {
  if (value instanceof ColumnHandle) return value.node;
  if (value === null) return literal(null, UNTYPED);
  switch (typeof value) {
    case "string":
      if (value.includes("\0")) reject("SQL text cannot hold the character U+0000.", "Remove it from the string.");
      return literal(value, STRING);
    case "boolean":
      return literal(value, BOOLEAN);
    case "number":
      return numberLiteral(value);
    case "bigint":
      return integerLiteral(value);
    default:
      return reject(`${what} needs a column or a value, but got ${describe(value)}.`, fixForValue(value));
  }
}
function constant(value) {
  return toExpression(value, "A literal");
}
function isNullLiteral(node) {
  return node.kind === "literal" && node.value === null;
}

// src/language/expressions/operands.ts
var FLOAT = { kind: "float" };
var KINDS = {
  boolean: {
    noun: "a condition",
    accepts: ({ kind }) => kind === "boolean",
    fix: "Compare it, as in a.gt(0) or a.isNotNull().",
    ofNull: { kind: "boolean" }
  },
  number: { noun: "a number", accepts: isNumber, fix: 'Convert it, as in a.cast("decimal(18,2)").', ofNull: INTEGER },
  integer: { noun: "an integer", accepts: isInteger, fix: 'Convert it with a.cast("integer").', ofNull: INTEGER },
  string: {
    noun: "a string",
    accepts: ({ kind }) => kind === "string",
    fix: 'Convert it with a.cast("string").',
    ofNull: { kind: "string" }
  },
  temporal: { noun: "a date or a timestamp", accepts: isTemporal, fix: 'Convert it, as in a.cast("date").' },
  array: {
    noun: "an array",
    accepts: ({ kind }) => kind === "array",
    fix: "Make one with text.split(separator) or json.elements()."
  },
  json: { noun: "JSON", accepts: ({ kind }) => kind === "json", fix: 'Convert text with a.cast("json").' }
};
function rejectType(nodes, cause, fix) {
  const type = nodes.map((node) => node.type).find((candidate) => candidate.kind === "opaque");
  if (type?.place === void 0) return reject(cause, fix);
  const use = placeOf(captureStack(40));
  const where = use ? ` The use is at ${use.file.replace(/^.*[/\\]/, "")}:${use.line}.` : "";
  return fail(
    `${cause} dbt-ts does not know the type "${type.name}", so it can only be selected, compared and cast.${where}`,
    `Correct the type here, or mend the model. ${fix}`,
    type.place
  );
}
function requireKind(node, kind, what) {
  const { noun, accepts, fix, ofNull } = KINDS[kind];
  if (accepts(node.type)) return node;
  if (node.type === UNTYPED && ofNull) return literal(null, ofNull);
  return rejectType([node], `${what} needs ${noun}, but got ${describeNode(node)}.`, fix);
}
function operand(value, kind, what) {
  return requireKind(toExpression(value, what), kind, what);
}
function requireTyped(node, what) {
  if (node.type !== UNTYPED) return node;
  return reject(`${what} is NULL and has no type.`, 'Give it one, as in lit(null, "string").');
}
function requireComparable(node, what) {
  if (node.type !== UNTYPED && !holdsJson(node.type)) return node;
  requireTyped(node, `The value for ${what}`);
  return reject(`${what} cannot compare ${describeNode(node)}.`, 'Compare a value in it, as in a.text("id").');
}
function widen(node, type) {
  if (isSameType(node.type, type)) return node;
  if (node.type === UNTYPED || isNullLiteral(node)) return literal(null, type);
  if (node.kind === "literal" && isTemporal(node.type)) {
    return literal(node.type.kind === "date" ? `${node.value} 00:00:00` : node.value, type);
  }
  return { kind: "cast", value: node, type, orNull: false };
}
function asFloat(node) {
  if (node.kind !== "literal") return { kind: "cast", value: node, type: FLOAT, orNull: false };
  const size = Math.abs(Number(node.value));
  return size === 0 || size > 1e-37 && size < 3e38 ? literal(node.value, FLOAT) : node;
}
function fitsFloat(node) {
  const value = node.kind === "literal" && isNumber(node.type) ? Number(node.value) : Number.NaN;
  return Number(Math.fround(value).toPrecision(7)) === value;
}
function unify(values, what) {
  const hasMoment = values.some(({ type: type2 }) => isTemporal(type2));
  const hasOpaque = values.some(({ type: type2 }) => type2.kind === "opaque" && type2 !== UNTYPED);
  const isOfFloats = values.some(({ type: type2 }) => type2.kind === "float") && values.every((node) => node.type.kind === "float" || node.type === UNTYPED || fitsFloat(node));
  const nodes = values.map((node) => {
    if (node.kind !== "literal" || typeof node.value !== "string") return node;
    if (isOfFloats) return asFloat(node);
    return hasMoment && node.type.kind === "string" ? momentLiteral(node.value) : node;
  });
  const isLoose = (node) => hasOpaque && node.type.kind !== "opaque" && (node.kind === "literal" || node.kind === "setting");
  const [first2, ...rest] = nodes.filter((node) => node.type !== UNTYPED && !isLoose(node));
  if (first2 === void 0) return { nodes, type: UNTYPED };
  const type = rest.reduce(
    (widest, node) => commonType(widest, node.type) ?? rejectType(
      [first2, node],
      `${what} cannot mix ${describeNode(first2)} with ${describeNode(node)}.`,
      `Give them one type, as in a.cast("${first2.type.kind === "opaque" ? "string" : formatType(first2.type)}").`
    ),
    first2.type
  );
  return { nodes: nodes.map((node) => isNumber(node.type) || isLoose(node) ? node : widen(node, type)), type };
}
function unifyExactly(values, what) {
  const { nodes, type } = unify(values, what);
  return { nodes: nodes.map((node) => widen(node, type)), type };
}

// src/language/expressions/calls.ts
function applySignature({ parameters, variadic, result }, values, options, what) {
  let args = values.map((node, index) => {
    const parameter = parameters[variadic ? Math.min(index, parameters.length - 1) : index] ?? "any";
    if (parameter === "same") return node;
    return parameter === "any" ? requireTyped(node, `The value for ${what}`) : requireKind(node, parameter, what);
  });
  if (parameters[0] === "same")
    args = unify(args, what).nodes.map((node) => requireTyped(node, `The value for ${what}`));
  const types = args.map((node) => node.type);
  return { args, type: typeof result === "function" ? result(types, options) : result };
}
function call(name, values, options, what = `${name}()`) {
  const { args, type } = applySignature(SCALAR_FUNCTIONS[name], values, options, what);
  return { kind: "call", name, args, options, type, origin: captureOrigin() };
}
function chain(name, values) {
  const flat = call(
    name,
    values.flatMap((node) => node.kind === "call" && node.name === name ? node.args : [node])
  );
  return flat.args.length === 1 && flat.args[0] ? flat.args[0] : flat;
}
function allOf(conditions) {
  return conditions.length === 0 ? literal(true, BOOLEAN) : chain("and", conditions);
}
function conditionOf(value, what) {
  if (value instanceof ColumnHandle) return requireKind(value.node, "boolean", what);
  return reject(
    `${what} needs a condition on columns, but got ${describe(value)}.`,
    value === void 0 ? "Return one from the function, as in row => row.amount.gt(0)." : 'Write one as in row.status.eq("paid") or row.id.isIn([1, 2]). For a constant, write lit(true).'
  );
}
function caseOf(branches, otherwise) {
  const values = branches.map(({ value }) => value);
  const { nodes, type } = unify(otherwise ? [...values, otherwise] : values, "when()");
  return {
    kind: "case",
    branches: branches.map(({ condition, value }, index) => ({ condition, value: nodes[index] ?? value })),
    otherwise: nodes[branches.length],
    type
  };
}
function onlyWhere(condition, value) {
  return caseOf([{ condition, value }]);
}

// src/language/expressions/quotients.ts
var MOST_PLACES = 9;
var MOST_MOVED_SCALE = 18;
var SLACK = literal("1e-15", DOUBLE);
var WITH_SLACK = literal("1.000000000000001", DOUBLE);
function divide(dividend, divisor) {
  const quotient = call("div", [dividend, divisor]);
  const text2 = divisor.kind === "literal" && quotient.type === QUOTIENT ? String(divisor.value) : "";
  if (dividend.type.kind !== "decimal" || !/^(10{0,18}|0\.0*1)$/.test(text2)) return quotient;
  if (text2 === "1") return dividend;
  if (text2.startsWith("0")) return call("mul", [dividend, toExpression(10n ** BigInt(text2.length - 2), "div()")]);
  const scale = text2.length - 1;
  if ((dividend.type.scale ?? 0) + scale > MOST_MOVED_SCALE) return quotient;
  return call("mul", [
    dividend,
    literal(`0.${"1".padStart(scale, "0")}`, { kind: "decimal", precision: scale + 1, scale })
  ]);
}
function exactOperands(node) {
  if (node.type !== QUOTIENT || !("args" in node) || node.args.some(({ type }) => type === QUOTIENT)) return void 0;
  if (node.name === "div") return node.args;
  const [value] = node.args;
  if (node.name !== "avg" || value === void 0) return void 0;
  return [
    { ...node, name: "sum", type: totalType(value.type) },
    { ...node, name: "count", type: { kind: "bigint" } }
  ];
}
function awayFromZero(node) {
  return node.type === QUOTIENT ? call("mul", [node, WITH_SLACK]) : node;
}
function round(node, digits) {
  const operands = digits >= 0 && digits <= MOST_PLACES ? exactOperands(node) : void 0;
  if (operands) return call("roundedDiv", operands, { digits }, "round()");
  return call("round", [digits <= MOST_PLACES ? awayFromZero(node) : node], { digits });
}
function toWhole(name, node) {
  if (node.type !== QUOTIENT) return call(name, [node]);
  return call(name, [call(name === "floor" ? "add" : "sub", [node, errorOf(node)])]);
}
function errorOf(node) {
  return call("mul", [call("abs", [node]), SLACK]);
}
function isMean(node) {
  const value = node.kind === "scalar" && node.relation.kind === "group" ? node.relation.aggregates[0]?.value : node;
  return (value?.kind === "aggregate" || value?.kind === "window") && value.name === "avg";
}
function needsSlack(args) {
  const values = args.filter(({ kind }) => kind !== "literal");
  if (values.some(({ type }) => isFloating(type) && type !== QUOTIENT)) return false;
  return values.length > 1 && values.some((node) => node.type === QUOTIENT && !isMean(node));
}
function beforeCast(node, type) {
  if (node.type !== QUOTIENT) return node;
  const operands = exactOperands(node);
  if (isInteger(type)) return operands ? call("intDiv", operands) : awayFromZero(node);
  if (type.kind !== "decimal" || type.scale === void 0 || type.scale > MOST_PLACES) return node;
  return operands ? call("roundedDiv", operands, { digits: type.scale }) : awayFromZero(node);
}
function beforeComparing(node, others) {
  if (node.type !== QUOTIENT || !others.every(({ kind }) => kind === "literal")) return node;
  const sizes = others.map((other) => Math.abs(Number(other.value))).filter((size) => size > 0);
  const digits = 14 - Math.floor(Math.log10(Math.max(...sizes)));
  const keepsAll = sizes.every((size) => digits >= 0 && digits <= 22 && Number(size.toFixed(digits)) === size);
  return sizes.length > 0 && keepsAll ? call("round", [node], { digits }) : node;
}

// src/language/expressions/casts.ts
function jsonAt(name, node, path) {
  const what = name === "jsonGet" ? "get()" : "text()";
  return node.kind === "call" && node.name === "jsonGet" ? call(name, node.args, { path: [...node.options.path, ...path] }, what) : call(name, [node], { path }, what);
}
function converts(from, to) {
  if (from.kind === "opaque" || to.kind === "opaque") return true;
  if (from.kind === "array" || to.kind === "array") {
    return from.kind === "array" && to.kind === "array" && converts(from.element, to.element);
  }
  if (from.kind === "string" || to.kind === "string") return true;
  return isNumber(from) && isNumber(to) || isTemporal(from) && isTemporal(to);
}
function fixFor(from, to) {
  if (isNumber(from) && isTemporal(to))
    return "Use fromEpoch() for seconds since 1970, or parse its text with parseDate().";
  if (isTemporal(from) && isNumber(to)) return "Use toEpoch(), or a part such as year().";
  if (from.kind === "array") return "Use join(separator), at(position) or unnest().";
  if (to.kind === "array") return "Use text.split(separator), json.elements() or array(a, b).";
  return 'Cast it to "string" first.';
}
function cast(node, type, orNull = false) {
  const from = node.type;
  if (isSameType(from, type)) return node;
  if (formatType(type).replaceAll("[]", "") === "decimal") {
    reject(
      "A bare decimal has other digits on each warehouse.",
      'Give its precision and scale, as in "decimal(18,2)".'
    );
  }
  if (from === UNTYPED || isNullLiteral(node)) return literal(null, type);
  if (from.kind === "json" && type.kind === "string") return call("jsonSerialize", [node]);
  if (from.kind === "json" && type.kind !== "opaque" && type.kind !== "array") {
    return cast(jsonAt("jsonText", node, []), type, orNull);
  }
  if (from.kind === "string" && type.kind === "json" && !orNull) return call("jsonParse", [node]);
  if (isNumber(from) && type.kind === "boolean") return call("ne", [node, constant(0)]);
  if (from.kind === "boolean" && isNumber(type)) {
    const branches = [
      { condition: node, value: constant(1) },
      { condition: call("not", [node]), value: constant(0) }
    ];
    return cast(caseOf(branches), type);
  }
  if (!converts(from, type)) reject(`Cannot cast ${describeNode(node)} to ${formatType(type)}.`, fixFor(from, type));
  return { kind: "cast", value: beforeCast(node, type), type, orNull, origin: captureOrigin() };
}
function keptCast(value, type) {
  return { kind: "cast", value, type, orNull: false, isKept: true };
}
function writtenCast(node, type, orNull = false) {
  if (node.kind === "literal") return cast(node, type, orNull);
  if (isSameType(node.type, type)) return node.kind === "cast" && node.isKept ? node : keptCast(node, type);
  const converted = cast(node, type, orNull);
  return converted.kind === "cast" ? { ...converted, isKept: true } : converted;
}

// src/language/arguments.ts
function optionsOf(value, keys, what) {
  if (value === void 0) return {};
  if (!isRecord(value)) reject(`${what} takes options, but got ${describe(value)}.`, `Pass { ${keys.join(", ")} }.`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== void 0) reject(`${what} has no option "${unknown}".`, suggestName(unknown, keys));
  return value;
}
function textOf(value, what) {
  if (typeof value === "string" && value !== "") return value;
  return reject(`${what} must be text, but is ${describe(value)}.`, "Pass a JavaScript string that is not empty.");
}
function wholeNumberOf(value, what, least = Number.NEGATIVE_INFINITY) {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  const range = Number.isFinite(least) ? ` from ${least}` : "";
  return reject(`${what} cannot be ${describe(value)}.`, `Pass a whole JavaScript number${range}.`);
}
function flagOf(value, what) {
  if (value === void 0 || typeof value === "boolean") return value === true;
  return reject(`${what} cannot be ${describe(value)}.`, "Pass true or false.");
}
function choiceOf(value, choices, what) {
  const choice2 = choices.find((candidate) => candidate === value);
  if (choice2 !== void 0) return choice2;
  return reject(`${what} cannot be ${describe(value)}.`, suggestName(typeof value === "string" ? value : "", choices));
}
function listOf(value) {
  return Array.isArray(value) ? value : [value];
}

// src/language/members.ts
var PROBES = /^(then|toJSON|constructor|inspect|asymmetricMatch|nodeType|tagName|hasAttribute|[$@_].*)$/;
function isProbe(key) {
  return typeof key === "symbol" || PROBES.test(key);
}
function rejecting(base, explain) {
  return new Proxy(base, { get: (_, key) => isProbe(key) || key in base ? Reflect.get(base, key) : explain(key) });
}
var METHOD_NAMES = /* @__PURE__ */ new WeakMap();
function rejectIfUncalled(value) {
  const name = METHOD_NAMES.get(value);
  if (name !== void 0)
    refuse(`${name} is a method, and is not called here.`, `Call it, and go on with methods, as in a.${name}().eq(b).`);
}
function installMethods(prototype, members) {
  const { noun, methods, variadic, hints, fallback, invoke } = members;
  for (const [name, method] of Object.entries(methods)) {
    let value2 = function(...args) {
      if (args.length > most) {
        const allowed = most === 0 ? "no arguments" : `${plural(most, "argument")} at most`;
        reject(`${name}() takes ${allowed}, but got ${args.length}.`, hints[name] ?? "Remove the rest.");
      }
      return invoke(this, method, args);
    };
    var value = value2;
    const most = variadic.includes(name) ? Number.POSITIVE_INFINITY : method.length - 1;
    const uncalled = rejecting(
      Function.prototype,
      (key) => reject(`${name} is a method, which has no "${key}".`, `Call it first: ${name}().${key}(...).`)
    );
    METHOD_NAMES.set(value2, name);
    Object.defineProperty(value2, Symbol.toPrimitive, { value: () => rejectIfUncalled(value2) });
    Object.defineProperty(prototype, name, { value: Object.setPrototypeOf(value2, uncalled) });
  }
  const unknownMembers = rejecting({}, (key) => {
    const nearest = nearestName(key, Object.keys(methods));
    return reject(`${noun} has no "${key}".`, hints[key] ?? (nearest ? `Did you mean ${nearest}()?` : fallback));
  });
  Object.setPrototypeOf(Object.getPrototypeOf(prototype), unknownMembers);
}

// src/language/row.ts
var IS_ROW = /* @__PURE__ */ Symbol("row");
var HAS_DEFAULT = /* @__PURE__ */ Symbol("default");
var WHOLE_ROW = /* @__PURE__ */ Symbol("whole");
var NOT_YET = " A new column can be read only from the next step on.";
var NOT_LISTED = " An input has only the columns that its YAML lists: dbt-ts declare --all-columns lists the rest.";
function rejectUnknownColumn(name, columns, otherCause = "") {
  const names = columns.map((field) => field.name);
  const isDeclared = columns.some((field) => "place" in field);
  const causes = nearestName(name, names) === void 0 ? otherCause + (isDeclared ? NOT_LISTED : "") : "";
  return reject(`There is no column "${name}" at this step.`, suggestName(name, names) + causes);
}
function rejectDefault() {
  return reject(
    "JavaScript's default value cannot see a column's NULLs: its rows are not known yet.",
    "Write a.coalesce(b)."
  );
}
function rejectChange() {
  return reject("A row cannot be changed.", "Return a new object, as in row => ({ ...row, total: row.amount }).");
}
function rowOf(columns, columnOf) {
  let described;
  const find = (key) => columns.find(({ name }) => name === key);
  return new Proxy(/* @__PURE__ */ Object.create(null), {
    get: (_, key, row) => {
      const field = find(key);
      const isSpread = field === described;
      described = void 0;
      if (field) return columnOf(field, isSpread);
      if (key === WHOLE_ROW) return row;
      if (key === HAS_DEFAULT) rejectDefault();
      return isProbe(key) && !String(key).startsWith("_") ? void 0 : rejectUnknownColumn(String(key), columns, NOT_YET);
    },
    has: (_, key) => key === IS_ROW || find(key) !== void 0,
    ownKeys: () => columns.map(({ name }) => name),
    getOwnPropertyDescriptor: (_, key) => {
      described = find(key);
      return described && { value: columnOf(described, false), enumerable: true, configurable: true };
    },
    set: rejectChange,
    deleteProperty: rejectChange
  });
}
function isRow(value) {
  return typeof value === "object" && value !== null && IS_ROW in value;
}

// src/language/steps/fields.ts
function reference({ name, type }, side) {
  return side ? { kind: "column", name, type, side } : { kind: "column", name, type };
}
function schemaOf(fields, what) {
  if (fields.length === 0) reject(`${what} leaves no columns.`, "Keep at least one.");
  const seen = /* @__PURE__ */ new Map();
  for (const { name } of fields) {
    const folded = textOf(name, "A column's name").toLowerCase();
    const earlier = seen.get(folded);
    if (earlier !== void 0) {
      const names = earlier === name ? `two columns named "${name}"` : `"${earlier}" and "${name}", which differ only by case`;
      reject(`${what} would give ${names}.`, "Rename or drop one of them.");
    }
    seen.set(folded, name);
  }
  return fields;
}
function requireComparableRows(columns, what) {
  const json = columns.find(({ type }) => holdsJson(type));
  if (json) {
    reject(
      `${what} compares whole rows, and cannot compare the JSON in "${json.name}".`,
      "Drop that column or read values from it first. firstPer() and unionAll() can keep it."
    );
  }
}
function fieldsOf(select) {
  return select.map(({ name, value }) => ({ name, type: value.type }));
}
function fieldNamed({ columns }, name, what) {
  if (typeof name !== "string") {
    const fix = Array.isArray(name) ? "Spread the array: (...names)." : 'Write the name as a string, as in "id". To use a computed value, name it with mutate() first.';
    reject(`${what} needs the name of a column, but got ${describe(name)}.`, fix);
  }
  return columns.find((field) => field.name === name) ?? rejectUnknownColumn(name, columns);
}
function fieldsNamed(from, names, what) {
  return listOf(names).map((name) => fieldNamed(from, name, what));
}
function relationOf(value, what) {
  if (value instanceof TableHandle) return value.relation;
  return reject(
    `${what} needs a table, but got ${describe(value)}.`,
    value instanceof ExistingHandle ? 'Name its columns first: existing.select({ id: "integer" }).' : "Put ref() and source() in the model's inputs, and use the tables that its function is given."
  );
}

// src/language/free-name.ts
function freeName(name, isFree) {
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = `${name}_${number}`;
  return candidate;
}

// src/language/steps/project.ts
function passThrough(columns) {
  return columns.map((field) => ({ name: field.name, value: reference(field) }));
}
function freeColumnName(wanted, taken) {
  const names = new Set(taken.map(({ name }) => name.toLowerCase()));
  return freeName(wanted, (name) => !names.has(name.toLowerCase()));
}
function hasWindow(node) {
  return someNode(node, ({ kind }) => kind === "window");
}
function readsOtherRows(node) {
  return someNode(node, ({ kind }) => kind === "window" || kind === "raw" || kind === "jinja");
}
function hoistWindows(from, values, keepOutermost = false) {
  if (!values.some(hasWindow)) return { from, values };
  const hoisted = /* @__PURE__ */ new Map();
  const hoist = (node) => {
    if (node.kind !== "window") return mapOperands(node, hoist);
    const [first2] = node.args;
    const wanted = `${node.name.replace(/[A-Z]/g, "_$&").toLowerCase()}_${first2?.kind === "column" ? first2.name : "value"}`;
    const column = hoisted.get(node) ?? {
      name: freeColumnName(wanted, [...from.columns, ...hoisted.values()]),
      value: node
    };
    hoisted.set(node, column);
    return reference({ name: column.name, type: node.type });
  };
  const keep = (node) => mapOperands(node, node.kind === "window" ? hoist : keep);
  const rewritten = values.map(keepOutermost ? keep : hoist);
  return hoisted.size === 0 ? { from, values } : { from: extend(from, [...hoisted.values()], "windowed"), values: rewritten };
}
function isMovableOrder(step) {
  return step.kind === "sort" && step.limit === void 0 && !step.keys.some(({ value }) => readsOtherRows(value));
}
function belowOrder(from, select, build) {
  if (!isMovableOrder(from)) return build(from);
  const renamed = new Map(select.flatMap(({ name, value }) => value.kind === "column" ? [[value.name, name]] : []));
  const isLost = (node) => node.kind === "column" && !renamed.has(node.name);
  if (from.keys.some(({ value }) => someNode(value, isLost))) return build(from);
  const rename = (node) => node.kind === "column" ? { ...node, name: renamed.get(node.name) ?? node.name } : mapOperands(node, rename);
  const step = build(from.from);
  return {
    ...from,
    from: step,
    columns: step.columns,
    keys: from.keys.map((key) => ({ ...key, value: rename(key.value) }))
  };
}
function project(source, given, what, purpose) {
  const columns = schemaOf(fieldsOf(given), what);
  const hoisted = hoistWindows(
    source,
    given.map(({ value }) => value),
    true
  );
  const select = given.map(({ name, value }, index) => ({ name, value: hoisted.values[index] ?? value }));
  const origin = captureOrigin();
  return belowOrder(hoisted.from, select, (from) => ({ kind: "project", from, select, columns, purpose, origin }));
}
function extend(from, added, purpose) {
  return project(from, [...passThrough(from.columns), ...added], "This step", purpose);
}
function narrow(from, columns) {
  return from.columns.length === columns.length ? from : project(from, passThrough(columns), "This step");
}
function filter(source, given) {
  if (someNode(given, isRawWindow)) {
    const name = freeColumnName("is_kept", source.columns);
    const tested = extend(source, [{ name, value: given }], "windowed");
    return narrow(filter(tested, reference({ name, type: given.type })), source.columns);
  }
  const { from, values } = hoistWindows(source, [given]);
  const [condition = given] = values;
  const [columns, origin] = [from.columns, captureOrigin()];
  const keep = (rows) => ({ kind: "filter", from: rows, condition, columns, origin });
  const step = isMovableOrder(from) ? { ...from, from: keep(from.from) } : keep(from);
  return narrow(step, source.columns);
}

export {
  SIMPLE_TYPES,
  MAX_PRECISION,
  MAX_ARRAY_NESTING,
  BOOLEAN,
  INTEGER,
  BIGINT,
  DOUBLE,
  STRING,
  DATE,
  TIMESTAMP,
  TIMESTAMPTZ,
  JSON_TYPE,
  parseType,
  formatType,
  fieldsIn,
  isSameType,
  isInteger,
  isFloating,
  isNumber,
  elementOf,
  isTemporal,
  digitsOf,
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
  conjuncts,
  withoutOrigins,
  captureOrigin,
  captureStack,
  placeOf,
  takingNotes,
  expectUse,
  noteRefusal,
  ColumnHandle,
  SortHandle,
  JinjaHandle,
  TableHandle,
  ExistingHandle,
  NativeType,
  reject,
  refuse,
  describeNode,
  describe,
  isRecord,
  UNTYPED,
  literal,
  momentLiteral,
  toExpression,
  constant,
  isNullLiteral,
  requireKind,
  operand,
  requireTyped,
  requireComparable,
  widen,
  asFloat,
  unify,
  unifyExactly,
  applySignature,
  call,
  chain,
  allOf,
  conditionOf,
  caseOf,
  onlyWhere,
  divide,
  round,
  toWhole,
  errorOf,
  needsSlack,
  beforeComparing,
  jsonAt,
  cast,
  keptCast,
  writtenCast,
  freeName,
  optionsOf,
  textOf,
  wholeNumberOf,
  flagOf,
  choiceOf,
  listOf,
  isProbe,
  rejecting,
  rejectIfUncalled,
  installMethods,
  HAS_DEFAULT,
  WHOLE_ROW,
  rowOf,
  isRow,
  reference,
  schemaOf,
  requireComparableRows,
  fieldsOf,
  fieldNamed,
  fieldsNamed,
  relationOf,
  passThrough,
  freeColumnName,
  hasWindow,
  readsOtherRows,
  hoistWindows,
  isMovableOrder,
  project,
  extend,
  narrow,
  filter
};
