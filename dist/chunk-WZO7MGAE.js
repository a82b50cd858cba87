import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  AGGREGATE_FUNCTIONS,
  BIGINT,
  BOOLEAN,
  ColumnHandle,
  DATE,
  DATE_UNITS,
  ExistingHandle,
  JinjaHandle,
  MAX_PRECISION,
  NativeType,
  SIMPLE_TYPES,
  STRING,
  SortHandle,
  TIMESTAMP,
  TIMESTAMPTZ,
  TIME_UNITS,
  TableHandle,
  UNTYPED,
  WINDOW_FUNCTIONS,
  allOf,
  applySignature,
  asFloat,
  beforeComparing,
  call,
  captureOrigin,
  caseOf,
  cast,
  chain,
  choiceOf,
  commonType,
  conditionOf,
  conjuncts,
  constant,
  describe,
  describeNode,
  divide,
  elementOf,
  errorOf,
  expressionsOf,
  extend,
  fieldNamed,
  fieldsIn,
  fieldsNamed,
  fieldsOf,
  filter,
  flagOf,
  formatType,
  freeColumnName,
  hasWindow,
  hoistWindows,
  installMethods,
  isAggregate,
  isFloating,
  isInteger,
  isMovableOrder,
  isNullLiteral,
  isNumber,
  isProbe,
  isRawWindow,
  isRecord,
  isRow,
  isSameType,
  isTemporal,
  jsonAt,
  keptCast,
  leavesOf,
  listOf,
  literal,
  mapOperands,
  momentLiteral,
  narrow,
  needsSlack,
  nodesIn,
  onlyWhere,
  operand,
  operandsOf,
  optionsOf,
  parentsOf,
  parseType,
  passThrough,
  project,
  readsOtherRows,
  reference,
  refuse,
  reject,
  rejectIfUncalled,
  rejecting,
  relationOf,
  requireComparable,
  requireComparableRows,
  requireKind,
  requireTyped,
  round,
  rowOf,
  schemaOf,
  someNode,
  stepsOf,
  subqueriesOf,
  textOf,
  toExpression,
  toWhole,
  unify,
  unifyExactly,
  wholeNumberOf,
  widen,
  writtenCast
} from "./chunk-3RHE4IUT.js";
import {
  listNames,
  nearestName,
  plural,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  __export
} from "./chunk-ZGHNSVHA.js";

// src/index.ts
var src_exports = {};
__export(src_exports, {
  and: () => and,
  array: () => array,
  columnsFor: () => columnsFor,
  concat: () => concat,
  count: () => count,
  currentDate: () => currentDate,
  date: () => date,
  dateDiff: () => dateDiff,
  dateSpine: () => dateSpine2,
  dbt: () => dbt,
  denseRank: () => denseRank,
  greatest: () => greatest,
  least: () => least,
  lit: () => lit,
  model: () => model,
  native: () => native,
  not: () => not,
  now: () => now,
  ntile: () => ntile,
  or: () => or,
  percentRank: () => percentRank,
  rank: () => rank,
  ref: () => ref,
  rowNumber: () => rowNumber,
  series: () => series,
  source: () => source,
  sql: () => sql,
  struct: () => struct,
  test: () => test,
  timestamp: () => timestamp,
  values: () => values,
  when: () => when
});

// src/language/guards/tests.ts
var OPTIONAL = "To see whether an optional column was passed, compare it with undefined.";
var NULL_FIX = "Write a.isNull() or a.isNotNull().";
var JSON_FIX = 'Name what you need of it, as in a.text("id").';
var FIXES = {
  "&&": "Write a.and(b).",
  "||": "Write a.or(b) for conditions, a.coalesce(b) for a fallback, or a.concat(b) for text.",
  "!": "Write a.not(), or a.isNull().",
  "===": "Write a.eq(b) or a.ne(b).",
  "Object.is()": "Write a.eq(b) or a.ne(b).",
  "??": `Write a.coalesce(b). ${OPTIONAL}`,
  "=== null": `${NULL_FIX} ${OPTIONAL}`,
  "Boolean()": "Write a.isNotNull(), or a comparison such as a.ne(0).",
  "Object.keys()": JSON_FIX,
  "Object.values()": JSON_FIX,
  "Object.entries()": JSON_FIX,
  "Object.hasOwn()": JSON_FIX,
  "...": JSON_FIX,
  in: JSON_FIX
};
var BRANCH_FIX = `Write when(condition, a).otherwise(b), or filter(). ${OPTIONAL}`;
function guardTest(value2, operator) {
  if (value2 instanceof ColumnHandle || value2 instanceof JinjaHandle) {
    const subject = operator === "loop" ? "A loop" : `JavaScript's ${operator}`;
    const unknown = value2 instanceof JinjaHandle ? "its value is" : "its rows are";
    refuse(`${subject} cannot test ${describe(value2)}: ${unknown} not known yet.`, FIXES[operator] ?? BRANCH_FIX);
  }
  if (typeof value2 === "function") rejectIfUncalled(value2);
  return value2;
}
function guardOwner(object, operator) {
  if (isRow(object)) {
    const fix = operator === "=== undefined" ? NULL_FIX : `A column has one type, which YAML gives. ${NULL_FIX}`;
    refuse(`JavaScript's ${operator} cannot see a column's values: its rows are not known yet.`, fix);
  }
  return object;
}
function guardAnswer(answer, ...owners) {
  if ((typeof answer === "boolean" || answer === -1) && owners.some(isRow)) {
    refuse(
      `This function answers ${answer} for a column, whose rows are not known yet.`,
      "Ask with the column's own methods, as in a.isNull() or a.eq(b)."
    );
  }
  return answer;
}
function rejectConversion(column, hint) {
  const name = describe(column);
  if (hint === "string") {
    refuse(
      `A JavaScript string cannot hold ${name}.`,
      'Write concat(a, " ", b) to join text, or start the template with sql("string") to write SQL.'
    );
  }
  if (hint === "number") {
    refuse(
      `JavaScript's comparisons and arithmetic do not work on ${name}.`,
      "Write a.gt(b), a.gte(b), a.lt(b) or a.lte(b); a.sub(b), a.mul(b), a.div(b) or a.mod(b)."
    );
  }
  return refuse(`JavaScript's + does not work on ${name}.`, "Write a.add(b) for numbers, or a.concat(b) for text.");
}
function rejectJson(column) {
  return refuse(
    `JSON.stringify() cannot hold ${describe(column)}: its rows are not known yet.`,
    `Build the text with concat(), or use the warehouse's own function through sql("json").`
  );
}

// src/language/limits.ts
var MAX_NESTING = 200;
var MAX_TERMS = 5e4;
var MAX_STEPS = 500;
var LEAF = { nesting: 0, terms: 1 };
var extents = /* @__PURE__ */ new WeakMap();
var chains = /* @__PURE__ */ new WeakMap();
function extentOf(node) {
  if (node.kind === "column" || node.kind === "literal") return LEAF;
  const known = extents.get(node);
  if (known) return known;
  const extent = { nesting: 1, terms: 1 };
  for (const operand2 of operandsOf(node)) {
    const { nesting, terms } = extentOf(operand2);
    extent.nesting = Math.max(extent.nesting, nesting + 1);
    extent.terms += terms;
  }
  if (extent.terms > 8) extents.set(node, extent);
  return extent;
}
function checkExtent(node) {
  const { nesting, terms } = extentOf(node);
  if (nesting > MAX_NESTING) {
    reject(
      `This expression is nested more than ${MAX_NESTING} deep.`,
      "Give a part of it a name with mutate(), and use that column in the next step."
    );
  }
  if (terms > MAX_TERMS) {
    reject(
      `This expression has more than ${MAX_TERMS} terms.`,
      "Give parts that repeat a name with mutate(), and move long lists of values to a seed."
    );
  }
}
function chainOf(step) {
  let length = chains.get(step);
  if (length === void 0) {
    length = [...parentsOf(step), ...subqueriesOf(step)].reduce((most, parent) => Math.max(most, chainOf(parent)), 0) + 1;
    chains.set(step, length);
  }
  return length;
}
var TOO_MANY_STEPS = [
  `This model has more than ${MAX_STEPS} steps.`,
  "Add many columns in one mutate(), not one at a time, or split the model in two."
];
function checkChain(step) {
  if (parentsOf(step).length > MAX_STEPS || chainOf(step) > MAX_STEPS) reject(...TOO_MANY_STEPS);
}

// src/language/expressions/aggregates.ts
function sortKey(value2, descending = false, nullsFirst = false) {
  return { value: requireComparable(value2, "An order"), descending, nullsFirst };
}
function columnsOf(values2, what) {
  return listOf(values2 ?? []).map((value2) => {
    if (typeof value2 === "string" || typeof value2 === "number") {
      reject(`${what} needs columns, but got ${describe(value2)}.`, "Take them from the row, as in [row.id].");
    }
    return requireComparable(toExpression(value2, what), what);
  });
}
function orderOf(values2, what) {
  return listOf(values2 ?? []).flatMap(
    (value2) => value2 instanceof SortHandle ? [value2.key] : columnsOf([value2], what).map((node) => sortKey(node))
  );
}
function aggregate(name, values2, more = {}) {
  const { options, distinct: distinct2 = false, orderBy: orderBy2 = [] } = more;
  const { args, type } = applySignature(AGGREGATE_FUNCTIONS[name], values2, options, `${name}()`);
  return { kind: "aggregate", name, args, options, distinct: distinct2, orderBy: orderBy2, type, origin: captureOrigin() };
}
function restrict(node, condition) {
  if (!isAggregate(node)) return mapOperands(node, (operand2) => restrict(operand2, condition));
  if (node.kind !== "aggregate") {
    reject("dbt-ts cannot add a condition to an aggregate in raw SQL or a macro.", "Write each column in aggregate().");
  }
  if (node.name === "minBy" || node.name === "maxBy") {
    return { ...node, args: node.args.map((arg, index) => index === 1 ? onlyWhere(condition, arg) : arg) };
  }
  const [value2 = constant(1)] = node.args;
  const restricted = onlyWhere(condition, value2);
  const orderBy2 = node.distinct ? node.orderBy.map((key) => ({ ...key, value: restricted })) : node.orderBy;
  return { ...node, name: node.name === "countRows" ? "count" : node.name, args: [restricted], orderBy: orderBy2 };
}
function restrictTo(node, where) {
  return where === void 0 ? node : restrict(node, conditionOf(where, "The option where"));
}
function simpleAggregate(name, values2, options, distinct2 = false) {
  const { where } = optionsOf(options, ["where"], name === "countRows" ? "count()" : `${name}()`);
  return restrictTo(aggregate(name, values2, { distinct: distinct2 }), where);
}
function twofoldAggregate(name, value2, options) {
  const option = name === "sum" || name === "avg" ? "distinct" : "population";
  const given = optionsOf(options, ["where", option], `${name}()`);
  const isAsked = flagOf(given[option], `The option ${option}`);
  requireKind(value2, "number", `${name}()`);
  const node = name === "sum" || name === "avg" ? aggregate(name, [value2], { distinct: isAsked }) : aggregate(isAsked ? `${name}Pop` : name, [value2]);
  return restrictTo(node, given.where);
}
function orderedAggregate(value2, options, separator) {
  const name = separator === void 0 ? "arrayAgg" : "stringAgg";
  const given = optionsOf(options, ["orderBy", "distinct", "where"], `${name}()`);
  const distinct2 = flagOf(given.distinct, "The option distinct");
  const keys = orderOf(given.orderBy, "orderBy");
  if (distinct2 && (keys.length > 1 || keys.some((key) => key.value !== value2))) {
    reject(
      `${name}() can order distinct values only by themselves.`,
      "Leave out orderBy, or call distinct() on the table."
    );
  }
  const orderBy2 = keys.length > 0 ? keys : [sortKey(value2)];
  const more = { distinct: distinct2, orderBy: orderBy2, options: separator === void 0 ? void 0 : { separator } };
  return restrictTo(aggregate(name, [value2], more), given.where);
}
function hasAggregate(node) {
  return someNode(node, isAggregate);
}

// src/language/expressions/comparisons.ts
var MIRRORED = { eq: "eq", lt: "gt", lte: "gte", gt: "lt", gte: "lte" };
function compare(name, args, what = `${name}()`) {
  if (name !== "isDistinctFrom" && args.slice(1).some(isNullLiteral)) {
    reject(`${what} is never true of null: in SQL, nothing equals NULL.`, "Write a.isNull() or a.isNotNull().");
  }
  if (args.every((node) => node.type.kind === "opaque" && node.kind !== "literal")) {
    return { kind: "call", name, args, options: void 0, type: BOOLEAN };
  }
  for (const node of args) if (!isNullLiteral(node)) requireComparable(node, what);
  const [value2, ...others] = args;
  if (isTemporal(value2.type)) return compareMoments(name, value2, others, what);
  return call(name, args.some(({ type }) => isFloating(type)) ? withFloats(args) : args, void 0, what);
}
function compareValues(name, args, what = `${name}()`) {
  const plain = compare(name, args, what);
  if (!needsSlack(args)) return plain;
  const [value2, ...others] = args;
  const [other, high] = others;
  const distance = call("abs", [call("sub", [value2, other])]);
  switch (name) {
    case "lt":
    case "gte":
      return call(name, [value2, call("sub", [other, errorOf(other)])]);
    case "lte":
    case "gt":
    case "isPast":
      return call(name, [value2, call("add", [other, errorOf(other)])]);
    case "eq":
      return call("lte", [distance, errorOf(other)]);
    case "ne":
      return call("gt", [distance, errorOf(other)]);
    case "isDistinctFrom":
      return call("coalesce", [compareValues("ne", args, what), plain]);
    case "between":
      return chain("and", [compareValues("gte", [value2, other], what), compareValues("lte", [value2, high], what)]);
    case "in":
      return chain(
        "or",
        others.map((each) => compareValues("eq", [value2, each], what))
      );
  }
}
function withFloats(args) {
  const isReal = args.some(({ type }) => type.kind === "float") && args.every(({ kind, type }) => type.kind !== "double" || kind === "literal");
  return args.map((node, index) => {
    if (!isReal) return beforeComparing(node, args.toSpliced(index, 1));
    const isExact = node.type.kind === "decimal" || node.kind === "literal" && isNumber(node.type);
    return isExact ? asFloat(node) : node;
  });
}
function isFixed(node) {
  return !someNode(node, ({ kind }) => !["literal", "setting", "scalar", "call", "cast", "case"].includes(kind));
}
function compareMoments(name, value2, given, what) {
  const others = given.map(
    (node) => node.kind === "literal" && node.type.kind === "string" && node.value !== null ? momentLiteral(String(node.value)) : node
  );
  const plain = call(name, [value2, ...others], void 0, what);
  const [first, second] = others;
  if (others.every(({ type }) => type.kind === value2.type.kind || !isTemporal(type))) return plain;
  const mirrored = MIRRORED[name];
  if (isFixed(value2)) return mirrored && !isFixed(first) ? compareMoments(mirrored, first, [value2], what) : plain;
  if (!others.every(isFixed)) return plain;
  if (value2.type.kind !== "date") return call(name, [value2, ...others.map((node) => widen(node, value2.type))]);
  if (name === "between") {
    return chain("and", [compareMoments("gte", value2, [first], what), compareMoments("lte", value2, [second], what)]);
  }
  if (others.every(isMidnight)) return call(name, [value2, ...others.map(dayOf)]);
  if (name === "gt" || name === "lte" || name === "isPast") return call(name, [value2, dayOf(first)]);
  const onDays = { gte: "gte", lt: "lte", eq: "eq" }[name];
  if (onDays === void 0 || value2.kind !== "column") return plain;
  return chain("and", [call(onDays, [value2, dayOf(first)]), call(name, [value2, widen(first, TIMESTAMP)])]);
}
function isMidnight(node) {
  return node.type.kind === "date" || node.kind === "literal" && / 00:00:00(\.0*)?$/.test(String(node.value));
}
function dayOf(node) {
  return node.kind === "literal" && node.value !== null ? literal(String(node.value).slice(0, 10), DATE) : widen(node, DATE);
}

// src/language/expressions/type-names.ts
var SQL_SPELLINGS = [
  [/^(text|n?(var)?char)/i, "string"],
  [/^int(eger|4)?$/i, "integer"],
  [/^int(8|64)$/i, "bigint"],
  [/^bool$/i, "boolean"],
  [/^(numeric|number)/i, "decimal(18,2)"],
  [/^datetime$/i, "timestamp"]
];
function typeOf(name, what) {
  if (name instanceof NativeType) return { kind: "opaque", name: name.native };
  const text = typeof name === "string" ? name : "";
  const type = parseType(text);
  if (type) return type;
  const cause = `${what} needs a type, but got ${describe(name)}.`;
  if (text.startsWith("decimal")) {
    reject(cause, `Write "decimal(18,2)": a precision up to ${MAX_PRECISION}, then a scale no greater.`);
  }
  const nearest = SQL_SPELLINGS.find(([pattern]) => pattern.test(text))?.[1] ?? nearestName(text, SIMPLE_TYPES);
  const choices = `Choose from: ${SIMPLE_TYPES.join(", ")}, decimal(18,2), string[].`;
  return reject(cause, `${nearest ? `Did you mean "${nearest}"?` : choices} For a warehouse's own type, use native().`);
}

// src/language/expressions/frames.ts
var UNITS = ["week", "day", "hour", "minute", "second"];
var SECONDS = { week: 604800, day: 86400, hour: 3600, minute: 60, second: 1 };
function boundsOf(given, option) {
  const isBound = (bound) => bound === null || Number.isSafeInteger(bound);
  const [start, end] = Array.isArray(given) && given.length <= (option === "rows" ? 2 : 3) ? given : [];
  if (isBound(start) && isBound(end) && (start === null || end === null || start <= end)) return { start, end };
  const got = Array.isArray(given) ? `[${given.map(describe).join(", ")}]` : describe(given);
  if (option === "range") {
    reject(
      `range needs a first and a last distance, whole and in that order, but got ${got}.`,
      'Count from the current value: [-6, 0, "day"] is its day and the six before.'
    );
  }
  return reject(
    `rows needs a first and a last row, in that order, but got ${got}.`,
    "Count from the current row: [-6, 0] is it and the six before, and [0, null] is it and all after."
  );
}
function rangeOf(range, orderBy2) {
  const frame = { ...boundsOf(range, "range"), byValue: true };
  if (!frame.start && !frame.end) return { orderBy: orderBy2, frame };
  const [key, ...rest] = orderBy2;
  const [, , unit] = range;
  if (!key || rest.length > 0 || !(unit === void 0 ? isNumber : isTemporal)(key.value.type)) {
    reject(
      "A range with a distance needs an order by one number, or with a unit by one date or timestamp.",
      'Write { orderBy: [row.day], range: [-6, 0, "day"] }. For months, order by dateDiff("month", "2000-01-01", row.day).'
    );
  }
  if (unit === void 0) return { orderBy: orderBy2, frame };
  const seconds = SECONDS[choiceOf(unit, UNITS, "The unit of range")];
  const inDays = key.value.type.kind === "date" && seconds >= SECONDS.day;
  const value2 = inDays ? call("dateDiff", [literal("1970-01-01", DATE), key.value], { unit: "day" }) : call("toMicroseconds", [widen(key.value, TIMESTAMPTZ)]);
  const size = inDays ? seconds / SECONDS.day : seconds * 1e6;
  return {
    orderBy: [{ ...key, value: value2 }],
    frame: { ...frame, start: frame.start && frame.start * size, end: frame.end && frame.end * size }
  };
}
function frameOf(orderBy2, rows, range) {
  if (rows === void 0 && range === void 0) return { orderBy: orderBy2 };
  if (rows !== void 0 && range !== void 0) reject("A window has both rows and range.", "Keep one of them.");
  const frame = rows === void 0 ? void 0 : boundsOf(rows, "rows");
  if (orderBy2.length === 0) {
    reject(`A window with ${frame ? "rows" : "a range"} needs an order.`, "Add orderBy: [row.created_at].");
  }
  return frame ? { orderBy: orderBy2, frame } : rangeOf(range, orderBy2);
}

// src/language/expressions/windows.ts
var NEVER_WINDOWED = ["median", "percentile", "minBy", "maxBy", "grouping", "stringAgg", "arrayAgg"];
var RUNNING = { start: null, end: 0 };
var WHOLE = { start: null, end: null };
function windowFunction(name, values2, options, ignoreNulls = false) {
  const { args, type } = applySignature(WINDOW_FUNCTIONS[name], values2, options, `${name}()`);
  const origin = captureOrigin();
  return { kind: "window", name, args, options, partitionBy: [], orderBy: [], type, origin, ignoreNulls };
}
function isWaiting(node) {
  return node.kind === "window" && node.name in WINDOW_FUNCTIONS && node.orderBy.length === 0;
}
function rejectUnordered(node) {
  return reject(
    `${node.name}() needs a window with an order.`,
    `Write ${node.name}(...).over({ partitionBy: [row.id], orderBy: [row.created_at] }).`,
    node.origin
  );
}
function reversed(keys) {
  return keys.map(({ value: value2, descending, nullsFirst }) => ({ value: value2, descending: !descending, nullsFirst: !nullsFirst }));
}
function skippingNulls(node, { partitionBy, orderBy: orderBy2, frame = WHOLE }) {
  const isLast = node.name === "lastValue";
  const nullsLast = sortKey(call("isNull", node.args));
  const first = windowFunction("firstValue", node.args);
  if (frame.start === null && frame.end === null) {
    return apply(first, { partitionBy, orderBy: [nullsLast, ...isLast ? reversed(orderBy2) : orderBy2] });
  }
  if (frame.byValue || (isLast ? frame.start !== null || frame.end !== 0 : frame.start !== 0 || frame.end !== null)) {
    reject(
      `${node.name}() cannot ignore NULLs over these rows.`,
      `Leave out rows, or use ${isLast ? "[null, 0] to fill forward" : "[0, null] to fill backward"}.`
    );
  }
  const run = apply(aggregate("count", node.args), { partitionBy, orderBy: isLast ? orderBy2 : reversed(orderBy2) });
  return apply(first, { partitionBy: [...partitionBy, run], orderBy: [nullsLast] });
}
function firstOccurrences(node, { partitionBy, orderBy: orderBy2, frame }) {
  if (frame && (frame.start !== null || frame.end !== null && frame.end !== 0)) {
    reject(
      `${node.name === "count" ? "countDistinct()" : `A distinct ${node.name}()`} cannot run over a moving window.`,
      "Leave out rows, or join the rows and use aggregate()."
    );
  }
  return node.args.map((value2) => {
    const span = { partitionBy: [...partitionBy, value2], orderBy: orderBy2.length > 0 ? orderBy2 : [sortKey(value2)] };
    return onlyWhere(call("eq", [apply(windowFunction("rowNumber", []), span), constant(1)]), value2);
  });
}
function applyToAggregate(node, span) {
  const { name, options, type, origin } = node;
  if (NEVER_WINDOWED.includes(name)) {
    reject(
      `${name.replace("grouping", "isRolledUp")}() cannot run over a window.`,
      "Compute it with groupBy().aggregate(), and join the result back."
    );
  }
  const { partitionBy, orderBy: orderBy2 } = span;
  const args = node.distinct ? firstOccurrences(node, span) : node.args;
  const frame = orderBy2.length > 0 ? span.frame ?? RUNNING : void 0;
  return { kind: "window", name, args, options, partitionBy, orderBy: orderBy2, frame, type, origin };
}
function applyToWaiting(node, span) {
  if (span.orderBy.length === 0) rejectUnordered(node);
  if (node.ignoreNulls) return skippingNulls(node, span);
  const hasFrame = node.name === "firstValue" || node.name === "lastValue";
  if (span.frame && !hasFrame) reject(`${node.name}() does not depend on rows.`, "Leave rows out of its window.");
  return { ...node, ...span, frame: hasFrame ? span.frame ?? WHOLE : void 0 };
}
function apply(node, span) {
  if (node.kind === "window" && !isWaiting(node)) return node;
  const inner = mapOperands(node, (operand2) => apply(operand2, span));
  if (isWaiting(inner)) return applyToWaiting(inner, span);
  if (inner.kind === "aggregate") return applyToAggregate(inner, span);
  if ((inner.kind === "raw" || inner.kind === "jinja") && inner.aggregate) {
    return applyToAggregate(aggregate("ownAggregate", [{ ...inner, aggregate: false }]), span);
  }
  return inner;
}
function over(node, options) {
  const given = optionsOf(options, ["partitionBy", "orderBy", "rows", "range"], "over()");
  if (!someNode(node, (inner) => isAggregate(inner) || isWaiting(inner))) {
    reject(
      "over() needs an aggregate or a window function.",
      "Put one before it, as in row.amount.sum().over({ ... })."
    );
  }
  const framed = frameOf(orderOf(given.orderBy, "orderBy"), given.rows, given.range);
  return apply(node, { partitionBy: columnsOf(given.partitionBy, "partitionBy"), ...framed });
}

// src/language/columns/common-methods.ts
function toExpressions(values2, what) {
  return values2.map((value2) => toExpression(value2, what));
}
function arrayContains(array2, value2, what) {
  const element = array2.type.kind === "array" ? array2.type.element : value2.type;
  const [, wanted = value2] = unify([{ ...array2, type: element }, value2], what).nodes;
  return call("arrayContains", [array2, requireComparable(wanted, what)], void 0, what);
}
function isIn(self, values2, what) {
  if (values2 instanceof ColumnHandle && values2.node.type.kind === "array")
    return arrayContains(values2.node, self, what);
  if (!Array.isArray(values2)) {
    reject(
      `${what} needs an array, but got ${describe(values2)}.`,
      'Write isIn(["a", "b"]). To look rows up in a table, use semiJoin() or antiJoin().'
    );
  }
  if (values2.length === 0) return onlyWhere(call("isNotNull", [self], void 0, what), constant(false));
  return compareValues("in", [self, ...toExpressions(values2, what)], what);
}
function comparison(name) {
  return (self, other) => compareValues(name, [self, toExpression(other, `${name}()`)]);
}
function order(descending) {
  return (self, options) => {
    const { nulls = "last" } = optionsOf(options, ["nulls"], descending ? "desc()" : "asc()");
    return new SortHandle(sortKey(self, descending, choiceOf(nulls, ["first", "last"], "nulls") === "first"));
  };
}
function extreme(name, onBooleans) {
  return (self, options) => simpleAggregate(self.type.kind === "boolean" ? onBooleans : name, [requireComparable(self, `${name}()`)], options);
}
function atExtreme(name) {
  return (self, by, options) => {
    const [key, ...rest] = columnsOf(by, `${name}()`);
    if (key === void 0 || rest.length > 0) {
      reject(`${name}() needs one column to compare.`, "To break ties by more columns, use firstPer().");
    }
    return simpleAggregate(name, [self, key], options);
  };
}
function neighbour(name) {
  return (self, offset) => windowFunction(name, [self], { offset: wholeNumberOf(offset ?? 1, `The offset of ${name}()`, 1) });
}
function edge(name) {
  return (self, options) => {
    const { ignoreNulls } = optionsOf(options, ["ignoreNulls"], `${name}()`);
    return windowFunction(name, [self], void 0, flagOf(ignoreNulls, "ignoreNulls"));
  };
}
function openBranches(self, what) {
  if (self.kind === "case" && self.otherwise === void 0) return self.branches;
  return reject(`${what} can only follow when().`, "Write when(condition, a).when(condition, b).otherwise(c).");
}
var commonMethods = {
  eq: comparison("eq"),
  ne: comparison("ne"),
  lt: comparison("lt"),
  lte: comparison("lte"),
  gt: comparison("gt"),
  gte: comparison("gte"),
  isDistinctFrom: comparison("isDistinctFrom"),
  isNotDistinctFrom: (self, other) => call("not", [
    compareValues("isDistinctFrom", [self, toExpression(other, "isNotDistinctFrom()")], "isNotDistinctFrom()")
  ]),
  between: (self, low, high) => compareValues("between", [self, ...toExpressions([low, high], "between()")]),
  isIn: (self, values2) => isIn(self, values2, "isIn()"),
  isNotIn: (self, values2) => call("not", [isIn(self, values2, "isNotIn()")]),
  isNull: (self) => call("isNull", [self]),
  isNotNull: (self) => call("isNotNull", [self]),
  coalesce: (self, ...others) => chain("coalesce", [self, ...toExpressions(others, "coalesce()")]),
  nullIf: (self, other) => call("nullIf", [requireComparable(self, "nullIf()"), toExpression(other, "nullIf()")]),
  cast: (self, type) => writtenCast(self, typeOf(type, "cast()")),
  tryCast: (self, type) => writtenCast(self, typeOf(type, "tryCast()"), true),
  asc: order(false),
  desc: order(true),
  count: (self, options) => isRecord(options) && "distinct" in options ? reject('count() has no option "distinct".', "Write countDistinct().") : simpleAggregate("count", [self], options),
  countDistinct: (self, options) => simpleAggregate("count", [requireComparable(self, "countDistinct()")], options, true),
  min: extreme("min", "boolAnd"),
  max: extreme("max", "boolOr"),
  minBy: atExtreme("minBy"),
  maxBy: atExtreme("maxBy"),
  isRolledUp: (self) => call("eq", [aggregate("grouping", [self]), constant(1)]),
  arrayAgg: (self, options) => orderedAggregate(self, options),
  lag: neighbour("lag"),
  lead: neighbour("lead"),
  firstValue: edge("firstValue"),
  lastValue: edge("lastValue"),
  over,
  when: (self, condition, value2) => caseOf([
    ...openBranches(self, "when()"),
    { condition: conditionOf(condition, "when()"), value: toExpression(value2, "when()") }
  ]),
  otherwise: (self, value2) => caseOf(openBranches(self, "otherwise()"), toExpression(value2, "otherwise()"))
};
var booleanMethods = {
  and: (self, ...others) => chain("and", [self, ...others.map((other) => conditionOf(other, "and()"))]),
  or: (self, ...others) => chain("or", [self, ...others.map((other) => conditionOf(other, "or()"))]),
  not: (self) => call("not", [self]),
  boolOr: (self, options) => simpleAggregate("boolOr", [self], options),
  boolAnd: (self, options) => simpleAggregate("boolAnd", [self], options)
};

// src/language/expressions/dates.ts
function isDateUnit(unit) {
  return DATE_UNITS.some((candidate) => candidate === unit);
}
function momentOf(value2, what) {
  return typeof value2 === "string" ? momentLiteral(value2) : operand(value2, "temporal", what);
}
function unitFor(node, value2, what) {
  requireKind(node, "temporal", what);
  const unit = choiceOf(value2, TIME_UNITS, `The unit of ${what}`);
  if (node.type.kind === "date" && !isDateUnit(unit)) {
    reject(
      `${what} cannot use the unit "${unit}" on ${describeNode(node)}.`,
      'Convert it first with a.cast("timestamp").'
    );
  }
  return unit;
}
function shift(node, amount, unit, what) {
  return call("dateAdd", [node, amount], { unit: unitFor(node, unit, what) }, what);
}
function negate(node) {
  if (node.kind !== "literal" || typeof node.value !== "string") return call("negate", [node]);
  const { value: value2 } = requireKind(node, "number", "negate()");
  return value2 === "0" ? node : { ...node, value: `-${value2}`.replace("--", "") };
}
function spanOf(unit, ends, what) {
  const { nodes, type } = unify(
    ends.map((end) => momentOf(end, what)),
    what
  );
  return type.kind === "date" && !isDateUnit(unit) ? nodes.map((node) => widen(node, TIMESTAMP)) : nodes;
}
function isZoneName(zone) {
  try {
    new Intl.DateTimeFormat("en", { timeZone: zone });
  } catch {
    return false;
  }
  return zone === "UTC" || zone.includes("/");
}
function zoneOf(value2, what) {
  if (typeof value2 === "string" && !isZoneName(value2)) {
    reject(`"${value2}" is not the name of a time zone.`, 'Use "UTC", or an IANA name such as "America/New_York".');
  }
  return toExpression(value2, what);
}

// src/language/expressions/patterns.ts
var UNPORTABLE = [
  [/^\\[1-9k]/, "a backreference", "Extract the parts, and compare them with eq()."],
  [/^\\[bB]/, "a word boundary", "Write (^|\\W) or (\\W|$)."],
  [
    /^\\(?![dDwWsSnrt])[A-Za-z0]/,
    "an escape other than \\d, \\w, \\s, \\n, \\r and \\t",
    "Write the characters themselves."
  ],
  [/^\(\?[^:]/, "a lookaround, a named group or a flag", "Use plain groups, and pick one by its number."],
  [/^[*+?}]\?/, "a lazy quantifier", "Say what may not occur, as in [^,]*."]
];
var TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?.|[*+?}]\?|./gs;
function patternOf(value2, what) {
  const regExp = describe(value2) === "a RegExp" ? value2 : void 0;
  if (regExp && /[^gu]/.test(regExp.flags)) {
    reject(`${what} takes no flags, but got /${regExp.flags}.`, "Remove them. To ignore case, call lower() first.");
  }
  const source2 = regExp?.source ?? textOf(value2, `The pattern of ${what}`);
  let groups;
  try {
    groups = (new RegExp(`${new RegExp(source2).source}|`).exec("")?.length ?? 1) - 1;
  } catch (thrown) {
    return reject(`${thrown.message}.`, "Mend the pattern. A backslash makes the next character plain.");
  }
  for (const token of source2.match(TOKEN) ?? []) {
    const [, noun, fix] = UNPORTABLE.find(([test2]) => test2.test(token)) ?? [];
    if (fix) reject(`The pattern has ${noun}, which warehouses do not agree on.`, `${fix} Or use sql().`);
  }
  return { pattern: source2.replace(/\\./gs, (pair) => pair === "\\/" ? "/" : pair), groups };
}
function requireGroup(group2, { groups }) {
  if (group2 <= groups) return group2;
  return reject(`The pattern has no group ${group2}.`, "Put the part that you want in parentheses.");
}
function replacementOf(value2, pattern) {
  const text = value2 === "" ? "" : textOf(value2, "The replacement");
  return text.split(/(\$[1-9&$])/).map((part2, index) => {
    if (index % 2 === 0) return part2;
    return part2 === "$$" ? "$" : requireGroup(part2 === "$&" ? 0 : Number(part2[1]), pattern);
  }).filter((part2) => part2 !== "");
}
var FIELDS = {
  "%Y": "year",
  "%m": "month",
  "%d": "day",
  "%H": "hour",
  "%M": "minute",
  "%S": "second",
  "%B": "monthName",
  "%b": "shortMonthName",
  "%A": "dayName",
  "%a": "shortDayName"
};
var FORMAT_FIX = 'Build it from %Y, %m, %d, %H, %M and %S, as in "%Y-%m-%d". %B and %b name the month, %A and %a the day. %% is a percent sign.';
function formatOf(value2, needed) {
  const text = textOf(value2, "The format");
  const tokens = text.match(/%.?|[^%]+/gs) ?? [];
  const parts = tokens.map((token, index) => {
    const field = token.startsWith("%") ? FIELDS[token] : void 0;
    if (field && token === tokens[index - 1]) reject(`The format has ${token} twice in a row.`, "Remove one.");
    if (field) return { field };
    if (token.startsWith("%") && token !== "%%") reject(`The format has the unknown field ${token}.`, FORMAT_FIX);
    return { text: token === "%%" ? "%" : token };
  });
  const fields = parts.flatMap((part2) => "field" in part2 ? [part2.field] : []);
  if (needed.length > 0 && fields.some((field) => /dayName/i.test(field))) {
    reject("Warehouses do not agree on how to read the name of a day.", "Cut it off first, as with regexpReplace().");
  }
  const has = (field) => fields.some((each) => each === field || field === "month" && /monthName/i.test(each));
  const missing = fields.length === 0 ? "field" : needed.find((field) => !has(field));
  if (missing) reject(`The format "${text}" has no ${missing}.`, FORMAT_FIX);
  return parts;
}

// src/language/columns/date-methods.ts
function part(name) {
  return (self) => {
    if (name !== "dayOfWeek" && name !== "dayOfYear") unitFor(self, name, `${name}()`);
    return call("extract", [self], { part: name }, `${name}()`);
  };
}
function instant(self, what) {
  return widen(requireKind(self, "temporal", what), TIMESTAMPTZ);
}
var dateMethods = {
  truncate: (self, unit) => call("truncate", [self], { unit: unitFor(self, unit, "truncate()") }),
  lastDay: (self, given) => {
    const unit = choiceOf(given ?? "month", DATE_UNITS, "The unit of lastDay()");
    const start = call("truncate", [cast(requireKind(self, "temporal", "lastDay()"), DATE)], { unit });
    return shift(shift(start, constant(1), unit, "lastDay()"), constant(-1), "day", "lastDay()");
  },
  year: part("year"),
  quarter: part("quarter"),
  month: part("month"),
  week: part("week"),
  day: part("day"),
  dayOfWeek: part("dayOfWeek"),
  dayOfYear: part("dayOfYear"),
  hour: part("hour"),
  minute: part("minute"),
  second: part("second"),
  format: (self, given) => {
    const format = formatOf(given, []);
    const hasTime = format.some((item) => "field" in item && ["hour", "minute", "second"].includes(item.field));
    const { kind } = requireKind(self, "temporal", "format()").type;
    return call("formatTimestamp", [kind === "date" && !hasTime ? self : cast(self, TIMESTAMP)], { format });
  },
  toEpoch: (self) => call("toEpoch", [instant(self, "toEpoch()")]),
  inTimeZone: (self, zone) => call("toWallClock", [instant(self, "inTimeZone()"), zoneOf(zone, "inTimeZone()")], void 0, "inTimeZone()"),
  assumeTimeZone: (self, zone) => {
    const what = "assumeTimeZone()";
    if (self.type.kind === "timestamptz") {
      reject(
        `${what} needs a time with no zone, but got ${describeNode(self)}.`,
        "For the local time, use inTimeZone()."
      );
    }
    return call(
      "toInstant",
      [widen(requireKind(self, "temporal", what), TIMESTAMP), zoneOf(zone, what)],
      void 0,
      what
    );
  }
};

// src/language/columns/string-methods.ts
function atLeast(value2, least2, what) {
  if (typeof value2 === "number") return constant(wholeNumberOf(value2, what, least2));
  const node = operand(value2, "integer", what);
  const isLength = least2 === 0 && node.kind === "call" && (node.name === "length" || node.name === "position");
  return isLength ? node : onlyWhere(call("gte", [node, constant(least2)]), node);
}
function unary(name) {
  return (self) => call(name, [self]);
}
function padding(name) {
  return (self, length, filler) => call(name, [
    self,
    constant(wholeNumberOf(length, `The length of ${name}()`, 1)),
    constant(textOf(filler ?? " ", `The filler of ${name}()`))
  ]);
}
function likePattern(value2, what) {
  if (typeof value2 === "string" && value2.replace(/\\[%_\\]/g, "").includes("\\")) {
    reject(
      `In ${what}, a backslash can only stand before %, _ or another backslash.`,
      "Double it to match a backslash."
    );
  }
  return operand(value2, "string", what);
}
function parse(self, format, what) {
  return call("parseTimestamp", [self], { format: formatOf(format, ["year", "month", "day"]) }, what);
}
var stringMethods = {
  lower: unary("lower"),
  upper: unary("upper"),
  trim: unary("trim"),
  trimStart: unary("trimStart"),
  trimEnd: unary("trimEnd"),
  md5: unary("md5"),
  length: (self) => call(self.type.kind === "array" ? "arrayLength" : "length", [self]),
  concat: (self, ...others) => chain("concat", [self, ...toExpressions(others, "concat()")]),
  substring: (self, start, length) => call("substring", [
    self,
    atLeast(start, 1, "The start of substring()"),
    ...length === void 0 ? [] : [atLeast(length, 0, "The length of substring()")]
  ]),
  left: (self, length) => call("substring", [self, constant(1), atLeast(length, 0, "The length of left()")], void 0, "left()"),
  right: (self, length) => call("right", [self, atLeast(length, 0, "The length of right()")]),
  lpad: padding("lpad"),
  rpad: padding("rpad"),
  replace: (self, part2, replacement) => call("replace", [self, ...toExpressions([part2, replacement], "replace()")]),
  position: (self, part2) => call("position", [self, toExpression(part2, "position()")]),
  contains: (self, part2) => {
    const node = toExpression(part2, "contains()");
    if (self.type.kind === "array") return arrayContains(self, node, "contains()");
    return call("gt", [call("position", [self, node], void 0, "contains()"), constant(0)]);
  },
  startsWith: (self, part2) => call("startsWith", [self, toExpression(part2, "startsWith()")]),
  endsWith: (self, part2) => {
    const node = operand(part2, "string", "endsWith()");
    const length = typeof part2 === "string" ? constant([...part2].length) : call("length", [node]);
    return call("eq", [call("right", [self, length], void 0, "endsWith()"), node]);
  },
  like: (self, pattern) => call("like", [self, likePattern(pattern, "like()")]),
  ilike: (self, pattern) => call(
    "like",
    [requireKind(self, "string", "ilike()"), likePattern(pattern, "ilike()")].map((node) => call("lower", [node]))
  ),
  split: (self, separator) => call("split", [self], { separator: textOf(separator, "The separator of split()") }),
  splitPart: (self, separator, position) => call("splitPart", [self], {
    separator: textOf(separator, "The separator of splitPart()"),
    position: wholeNumberOf(position, "The position of splitPart()", 1)
  }),
  regexpLike: (self, pattern) => call("regexpLike", [self], { pattern: patternOf(pattern, "regexpLike()").pattern }),
  regexpExtract: (self, given, group2) => {
    const pattern = patternOf(given, "regexpExtract()");
    const wanted = wholeNumberOf(group2 ?? Math.min(1, pattern.groups), "The group of regexpExtract()", 0);
    return call("regexpExtract", [self], { pattern: pattern.pattern, group: requireGroup(wanted, pattern) });
  },
  regexpReplace: (self, given, replacement) => {
    const pattern = patternOf(given, "regexpReplace()");
    return call("regexpReplace", [self], {
      pattern: pattern.pattern,
      replacement: replacementOf(replacement, pattern)
    });
  },
  parseDate: (self, format) => cast(parse(self, format, "parseDate()"), DATE),
  parseTimestamp: (self, format) => parse(self, format, "parseTimestamp()"),
  stringAgg: (self, separator, options) => orderedAggregate(self, options, separator === "" ? "" : textOf(separator, "The separator of stringAgg()"))
};

// src/language/columns/nested-methods.ts
function pathOf(steps) {
  return steps.map((step) => {
    if (typeof step === "number") return wholeNumberOf(step, "A position in a JSON array", 0);
    const key = textOf(step, "A JSON key");
    if (/^\$[.[]/.test(key)) {
      reject(
        `"${key}" would be read as one key.`,
        'Pass each key and position by itself, as in get("items", 0, "sku").'
      );
    }
    return key;
  });
}
var jsonMethods = {
  get: (self, ...path) => path.length === 0 ? requireKind(self, "json", "get()") : jsonAt("jsonGet", self, pathOf(path)),
  text: (self, ...path) => jsonAt("jsonText", self, pathOf(path)),
  elements: (self) => call("jsonElements", [self], void 0, "elements()")
};
var arrayMethods = {
  at: (self, position) => call("arrayGet", [self, atLeast(position, 1, "The position of at()")], void 0, "at()"),
  join: (self, separator) => call("arrayJoin", [cast(requireKind(self, "array", "join()"), { kind: "array", element: { kind: "string" } })], {
    separator: separator === "" ? "" : textOf(separator, "The separator of join()")
  })
};
var structMethods = {
  field: (self, given) => {
    const fields = fieldsIn(self.type) ?? reject(
      `field() needs a struct, but got ${describeNode(self)}.`,
      'Declare its type with its fields, as in "struct<city string>". For JSON, use get() or text().'
    );
    const name = textOf(given, "The name of a field");
    const field = fields.find((candidate) => candidate.name === name);
    if (field) return call("structField", [self], { field });
    return reject(
      `The struct has no field "${name}".`,
      suggestName(
        name,
        fields.map((each) => each.name)
      )
    );
  }
};

// src/language/columns/number-methods.ts
function binary(name) {
  return (self, other) => call(name, [self, toExpression(other, `${name}()`)]);
}
function additive(name) {
  const what = `${name}()`;
  return (self, other, unit) => {
    if (!isTemporal(self.type) && typeof unit !== "string") {
      if (unit !== void 0) reject(`${what} takes one number.`, `Chain it: a.${name}(b).${name}(c).`);
      return call(name, [self, toExpression(other, what)]);
    }
    if (other instanceof ColumnHandle && isTemporal(other.node.type)) {
      reject(
        `${what} cannot take ${describeNode(other.node)}.`,
        'For the time between two, write dateDiff("day", start, end).'
      );
    }
    const amount = operand(other, "integer", what);
    return shift(self, name === "add" ? amount : negate(amount), unit, what);
  };
}
function partial(name, test2) {
  return (self) => call(name, [onlyWhere(call(test2, [requireKind(self, "number", `${name}()`), constant(0)]), self)]);
}
var numberMethods = {
  add: additive("add"),
  sub: additive("sub"),
  mul: binary("mul"),
  div: (self, other) => divide(self, toExpression(other, "div()")),
  intDiv: binary("intDiv"),
  mod: binary("mod"),
  power: binary("power"),
  negate,
  abs: (self) => call("abs", [self]),
  sign: (self) => {
    const value2 = requireKind(self, "number", "sign()");
    const tests = ["lt", "eq", "gt"];
    return caseOf(
      tests.map((test2, index) => ({ condition: call(test2, [value2, constant(0)]), value: constant(index - 1) }))
    );
  },
  round: (self, digits) => round(self, wholeNumberOf(digits ?? 0, "The digits of round()")),
  floor: (self) => toWhole("floor", self),
  ceil: (self) => toWhole("ceil", self),
  exp: (self) => call("exp", [self]),
  sqrt: partial("sqrt", "gte"),
  ln: partial("ln", "gt"),
  log10: partial("log10", "gt"),
  fromEpoch: (self) => call("fromEpoch", [self]),
  sum: (self, options) => self.type.kind === "boolean" ? reject(`sum() needs a number, but got ${describeNode(self)}.`, "Write count({ where: condition }).") : twofoldAggregate("sum", self, options),
  avg: (self, options) => twofoldAggregate("avg", self, options),
  median: (self, options) => simpleAggregate("median", [self], options),
  percentile: (self, fraction, options) => {
    if (typeof fraction !== "number" || !(fraction >= 0 && fraction <= 1)) {
      reject(`The fraction of percentile() cannot be ${describe(fraction)}.`, "Pass one from 0 to 1, such as 0.95.");
    }
    const { where } = optionsOf(options, ["where"], "percentile()");
    return restrictTo(aggregate("percentile", [self], { options: { fraction } }), where);
  },
  stddev: (self, options) => twofoldAggregate("stddev", self, options),
  variance: (self, options) => twofoldAggregate("variance", self, options)
};

// src/language/columns/column.ts
var NAMING = "Name a column by its key, as in mutate(row => ({ total: ... })).";
var HINTS = {
  as: NAMING,
  alias: NAMING,
  name: NAMING,
  equals: "Write eq().",
  plus: "Write add().",
  minus: "Write sub().",
  times: "Write mul().",
  mean: "Write avg().",
  nunique: "Write countDistinct().",
  fill_null: "Write coalesce().",
  in: "Write isIn([a, b]).",
  notIn: "Write isNotIn([a, b]).",
  eq: "For one of several values, write isIn([a, b]).",
  trim: "It removes only spaces. For other characters, use regexpReplace().",
  isIn: "Put the values in an array: isIn([a, b]).",
  isNotIn: "Put the values in an array: isNotIn([a, b]).",
  includes: "Write contains().",
  toLowerCase: "Write lower().",
  toUpperCase: "Write upper().",
  toFixed: "Write round(digits).",
  lag: "For a default, add coalesce() after over().",
  lead: "For a default, add coalesce() after over()."
};
var AnyColumn = class _AnyColumn extends ColumnHandle {
  static {
    installMethods(_AnyColumn.prototype, {
      noun: "A column",
      methods: {
        ...commonMethods,
        ...booleanMethods,
        ...numberMethods,
        ...stringMethods,
        ...dateMethods,
        ...jsonMethods,
        ...arrayMethods,
        ...structMethods
      },
      variadic: ["coalesce", "and", "or", "concat", "get", "text"],
      hints: HINTS,
      fallback: "For what dbt-ts lacks, use sql() or dbt.macro().",
      invoke: ({ node }, method, args) => {
        const result = method(node, ...args);
        return result instanceof SortHandle ? result : toColumn(result);
      }
    });
  }
  [Symbol.toPrimitive](hint) {
    return rejectConversion(this, hint);
  }
  toJSON() {
    return rejectJson(this);
  }
  toString() {
    return rejectConversion(this, "string");
  }
};
function toColumn(node) {
  checkExtent(node);
  return new AnyColumn(node);
}

// src/language/expressions/stated-types.ts
function shapesSql(type) {
  if (type.kind === "array") return shapesSql(type.element);
  return type.kind === "decimal" ? type.scale !== void 0 : isNumber(type) || isTemporal(type);
}
function asStated(node) {
  return shapesSql(node.type) ? { ...keptCast(node, node.type), isStated: true } : node;
}

// src/language/flags.ts
var MAX_BRANCHES = 64;
var current;
function readFlag(name, byDefault) {
  if (current === void 0) {
    reject("dbt.flag() can be read only inside a model's function.", "Move it there. In a config, use dbt.var().");
  }
  const known = current.find((flag) => flag.name === name);
  if (known === void 0) current.push({ name, byDefault, isOn: byDefault });
  else if (known.byDefault !== byDefault)
    reject(`The flag "${name}" has two defaults.`, "Give it the same one each time.");
  return known?.isOn ?? byDefault;
}
function forEachBranch(run, origin) {
  const branches = [];
  const pending = [[]];
  for (const flags of pending) {
    const given = flags.length;
    current = flags;
    try {
      branches.push({ ...run(), flags });
    } finally {
      current = void 0;
    }
    for (const [index, flag] of flags.entries()) {
      if (index >= given) pending.push([...flags.slice(0, index), { ...flag, isOn: !flag.isOn }]);
    }
    if (pending.length > MAX_BRANCHES) {
      reject(
        `The flags of this model give more than ${MAX_BRANCHES} branches.`,
        "Split the model, or where a flag only picks a value, use when() on dbt.var().",
        origin
      );
    }
  }
  return branches;
}

// src/language/jinja-values.ts
var MAX_DEPTH = 32;
function holdsQuery(value2) {
  return leavesOf(value2).some(({ kind }) => kind === "sql" || kind === "relation");
}
function fromHandle(value2, use) {
  if (value2 instanceof JinjaHandle) return value2.value;
  if (value2 instanceof ColumnHandle) {
    const { node } = value2;
    return node.kind === "setting" && use !== "macro" ? { kind: "setting", setting: node.setting } : { kind: "sql", value: node };
  }
  if (!(value2 instanceof TableHandle)) return void 0;
  const { relation } = value2;
  if (relation.kind === "input") return { kind: "relation", target: relation.target, columns: relation.columns };
  return reject(
    "Jinja can take only one of the model's inputs, not a step.",
    "Pass the input itself, or make the step a model."
  );
}
function jinjaEntries(value2, use, depth = 0) {
  return Object.entries(value2).flatMap(
    ([key, item]) => item === void 0 ? [] : [[key, toJinja(item, use, depth + 1)]]
  );
}
function toJinja(value2, use, depth = 0) {
  if (depth > MAX_DEPTH)
    reject(`A value for dbt is nested more than ${MAX_DEPTH} deep.`, "See that it does not contain itself.");
  if (value2 === null || typeof value2 === "string" || typeof value2 === "boolean") return { kind: "constant", value: value2 };
  if (typeof value2 === "number" && Number.isFinite(value2)) return { kind: "constant", value: value2 };
  if (Array.isArray(value2)) return { kind: "list", items: value2.map((item) => toJinja(item, use, depth + 1)) };
  if (isRecord(value2)) return { kind: "map", entries: jinjaEntries(value2, use, depth) };
  const jinja = fromHandle(value2, use);
  if (jinja && !(use === "config" && holdsQuery(jinja))) return jinja;
  return reject(
    `${use === "config" ? "A config" : "Jinja"} cannot hold ${describe(value2)}.`,
    "Use strings, numbers, booleans, null, arrays, objects, dbt.var() or dbt.jinja."
  );
}
function templateParts(strings, values2, convert) {
  if (!Array.isArray(strings) || !("raw" in strings)) {
    reject(
      `A template is needed here, but got ${describe(strings)}.`,
      "Write the text in backticks, with no parentheses around it."
    );
  }
  return strings.raw.flatMap((text, index) => [
    text.replace(/\\(`|\$\{)/g, "$1"),
    ...index < values2.length ? [convert(values2[index])] : []
  ]).filter((part2) => part2 !== "");
}

// src/language/settings.ts
function fits(value2, type) {
  if (value2 === void 0 || value2 === null || value2 instanceof JinjaHandle || value2 instanceof ColumnHandle)
    return true;
  if (type.kind === "array") return Array.isArray(value2) && value2.every((item) => fits(item, type.element));
  if (type.kind === "json" || type.kind === "opaque") return true;
  if (typeof value2 === "object") return false;
  if (isTemporal(type)) return typeof value2 === "string" && momentLiteral(value2) !== void 0;
  if (isInteger(type)) return /^-?\d+$/.test(String(value2));
  if (isNumber(type)) return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(String(value2));
  return type.kind !== "boolean" || /^(true|false)$/.test(String(value2));
}
function checkDefault(value2, type, what) {
  if (fits(value2, type)) return;
  reject(
    `The default of ${what} is ${describe(value2)}, which is no ${formatType(type)}.`,
    "Change the default or the type."
  );
}

// src/language/api/dbt.ts
var IDENTIFIER = /^[A-Za-z_]\w*$/;
function identifierOf(value2, what, dotted = false) {
  const name = textOf(value2, what);
  if ((dotted ? name.split(".") : [name]).every((part2) => IDENTIFIER.test(part2))) return name;
  return reject(`${what} cannot be "${name}".`, "Use only letters, digits and underscores.");
}
function settingColumn(setting, type) {
  return toColumn({ kind: "setting", setting, type, origin: captureOrigin() });
}
function targetField(field) {
  return settingColumn({ kind: "target", field: identifierOf(field, "A field of the target") }, STRING);
}
var dbt = {
  var(name, typeName, defaultValue) {
    const type = typeOf(typeName, "The second argument of dbt.var()");
    checkDefault(defaultValue, type, "dbt.var()");
    const fallback = defaultValue === void 0 ? void 0 : toJinja(defaultValue, "config");
    return settingColumn({ kind: "var", name: textOf(name, "The name of a var"), default: fallback }, type);
  },
  flag(name, defaultValue) {
    if (typeof defaultValue !== "boolean") {
      reject(
        `The default of dbt.flag() is ${describe(defaultValue)}.`,
        'Pass true or false, as in dbt.flag("name", true).'
      );
    }
    return readFlag(textOf(name, "The name of a flag"), defaultValue);
  },
  envVar(name, typeName, defaultValue) {
    if (textOf(name, "The name of an environment variable").startsWith("DBT_ENV_SECRET")) {
      reject(
        `dbt allows ${name} only in profiles.yml and packages.yml.`,
        "Keep secrets out of models: their SQL is logged."
      );
    }
    const type = typeOf(typeName ?? "string", "The second argument of dbt.envVar()");
    checkDefault(defaultValue, type, "dbt.envVar()");
    return settingColumn(
      { kind: "envVar", name, default: defaultValue === void 0 ? void 0 : String(defaultValue) },
      type
    );
  },
  target: new Proxy(targetField, { get: (_, key) => isProbe(key) ? void 0 : targetField(key) }),
  runStartedAt: () => settingColumn({ kind: "runStartedAt" }, TIMESTAMPTZ),
  invocationId: () => settingColumn({ kind: "invocationId" }, STRING),
  macro(name, args, type, options) {
    const { named = {}, aggregate: aggregate2 } = optionsOf(options, ["named", "aggregate"], "dbt.macro()");
    if (!Array.isArray(args) || !isRecord(named)) {
      reject(
        `dbt.macro() needs an array of arguments, and an object of named ones, but got ${describe(Array.isArray(args) ? named : args)}.`,
        'Write dbt.macro("name", [a, b], "string", { named: { scale: 2 } }).'
      );
    }
    for (const key of Object.keys(named)) identifierOf(key, "The name of an argument");
    const node = asStated({
      kind: "jinja",
      value: {
        kind: "macro",
        name: identifierOf(name, "The name of a macro", true),
        args: args.map((arg) => toJinja(arg, "macro")),
        named: jinjaEntries(named, "macro")
      },
      aggregate: flagOf(aggregate2, "The option aggregate"),
      type: typeOf(type, "The third argument of dbt.macro()"),
      origin: captureOrigin()
    });
    return toColumn(node);
  },
  jinja(code, ...values2) {
    const parts = templateParts(code, values2, (value2) => toJinja(value2, "code"));
    if (typeof parts[0] === "string" && /^\s*\{[{%]/.test(parts[0])) {
      reject(
        "dbt.jinja holds one expression, with no braces around it.",
        "Remove {{ and }}. For a hook, use a plain string."
      );
    }
    return new JinjaHandle({ kind: "code", parts });
  }
};

// src/language/api/functions.ts
function atLeastOne(values2, what) {
  if (values2.length === 0) reject(`${what} has no values.`, "Pass at least one.");
  return toExpressions(values2, what);
}
function withoutArguments(name, given) {
  if (given.length > 0)
    reject(`${name}() takes no arguments.`, "Remove them. A window goes in .over({ ... }) after it.");
}
function lit(value2, type) {
  const node = toExpression(value2, "lit()");
  return toColumn(type === void 0 ? node : cast(node, typeOf(type, "lit()")));
}
function date(text) {
  const node = momentLiteral(textOf(text, "The argument of date()"));
  if (node.type !== DATE) reject(`"${text}" has a time of day.`, "Leave it out, or use timestamp().");
  return toColumn(node);
}
function timestamp(text) {
  const node = momentLiteral(textOf(text, "The argument of timestamp()"));
  return toColumn(node.type === DATE ? widen(node, TIMESTAMP) : node);
}
function array(...values2) {
  return toColumn(call("array", unifyExactly(atLeastOne(values2, "array()"), "array()").nodes));
}
function struct(fields) {
  if (!isRecord(fields))
    reject(`struct() needs an object, but got ${describe(fields)}.`, "Write struct({ id: row.id }).");
  const node = call("struct", atLeastOne(Object.values(fields), "struct()"), { names: Object.keys(fields) });
  schemaOf(fieldsIn(node.type) ?? [], "struct()");
  return toColumn(node);
}
function when(condition, value2, ...rest) {
  if (rest.length > 0 || value2 === void 0)
    reject("when() takes a condition and one value.", "Write when(condition, a).otherwise(b).");
  return toColumn(caseOf([{ condition: conditionOf(condition, "when()"), value: toExpression(value2, "when()") }]));
}
function and(...conditions) {
  return toColumn(allOf(conditions.map((condition) => conditionOf(condition, "and()"))));
}
function or(...conditions) {
  const nodes = conditions.map((condition) => conditionOf(condition, "or()"));
  return toColumn(nodes.length === 0 ? literal(false, BOOLEAN) : chain("or", nodes));
}
function not(condition) {
  return toColumn(call("not", [conditionOf(condition, "not()")]));
}
function concat(...parts) {
  return toColumn(chain("concat", atLeastOne(parts, "concat()")));
}
function extreme2(name, values2) {
  const nodes = atLeastOne(values2, `${name}()`);
  for (const node of nodes) if (node.kind !== "literal") requireComparable(node, `${name}()`);
  const [first] = nodes;
  return toColumn(first && nodes.length === 1 ? first : call(name, nodes));
}
function greatest(...values2) {
  return extreme2("greatest", values2);
}
function least(...values2) {
  return extreme2("least", values2);
}
function dateDiff(unit, start, end) {
  const checked = choiceOf(unit, TIME_UNITS, "The first argument of dateDiff(), its unit,");
  return toColumn(call("dateDiff", spanOf(checked, [start, end], "dateDiff()"), { unit: checked }));
}
function currentDate(...none) {
  withoutArguments("currentDate", none);
  return toColumn(call("currentDate", []));
}
function now(...none) {
  withoutArguments("now", none);
  return toColumn(call("now", []));
}
function count(options) {
  if (options instanceof ColumnHandle) {
    reject("count() counts rows, and takes no column.", "Write row.id.count(), or count({ where: condition }).");
  }
  return toColumn(simpleAggregate("countRows", [], options));
}
function ranking(name, given) {
  withoutArguments(name, given);
  return toColumn(windowFunction(name, []));
}
function rowNumber(...none) {
  return ranking("rowNumber", none);
}
function rank(...none) {
  return ranking("rank", none);
}
function denseRank(...none) {
  return ranking("denseRank", none);
}
function percentRank(...none) {
  return ranking("percentRank", none);
}
function ntile(buckets) {
  return toColumn(windowFunction("ntile", [], { buckets: wholeNumberOf(buckets, "The buckets of ntile()", 1) }));
}
function columnsFor(items, column) {
  const entries = items.map((item) => column(item));
  const seen = /* @__PURE__ */ new Set();
  for (const entry of entries) {
    if (!Array.isArray(entry)) reject("The function of columnsFor() must return a pair.", "Return [name, column].");
    if (seen.has(entry[0])) reject(`columnsFor() makes "${entry[0]}" twice.`, "Give each item a name of its own.");
    seen.add(entry[0]);
  }
  return Object.fromEntries(entries);
}

// src/language/config-keys.ts
var KEYS = `
  materialized incremental_strategy unique_key on_schema_change incremental_predicates merge_update_columns
  merge_exclude_columns full_refresh event_time batch_size concurrent_batches pre_hook post_hook sql_header
  persist_docs partition_by cluster_by store_failures store_failures_as fail_calc warn_if error_if severity`;
var ACCEPTED = ["pre-hook", "post-hook"];
function checkConfigKey(key) {
  const keys = KEYS.trim().split(/\s+/);
  if (keys.includes(key) || ACCEPTED.includes(key)) return;
  const letters = (name) => name.toLowerCase().replace(/[-_]/g, "").replace(/s$/, "");
  const meant = keys.find((known) => letters(known) === letters(key)) ?? (/^materiali[sz](ed?|ation)$/i.test(key) && "materialized");
  if (meant) reject(`dbt would ignore the config "${key}".`, `Write ${meant}. Put a value of your own under meta.`);
}

// src/language/model.ts
var InputHandle = class _InputHandle {
  constructor(target) {
    this.target = target;
  }
  target;
  static {
    const explain = (key) => reject(
      `ref() and source() only declare an input, which has no "${key}".`,
      'Write model({ orders: ref("orders") }, ({ orders }) => ...), and use orders there.'
    );
    Object.setPrototypeOf(_InputHandle.prototype, rejecting({}, explain));
  }
  origin = captureOrigin();
};
var DefinitionHandle = class _DefinitionHandle {
  constructor(definition) {
    this.definition = definition;
  }
  definition;
  config(values2) {
    if (!isRecord(values2))
      reject(`config() needs an object, but got ${describe(values2)}.`, 'Write config({ materialized: "table" }).');
    for (const key of Object.keys(values2)) checkConfigKey(key);
    const config = new Map([...this.definition.config, ...jinjaEntries(values2, "config")]);
    return new _DefinitionHandle({ ...this.definition, config: [...config] });
  }
  quote(...names) {
    const quoted = names.map((name) => textOf(name, "A name in quote()"));
    return new _DefinitionHandle({ ...this.definition, quoted: [...this.definition.quoted ?? [], ...quoted] });
  }
};
function define(kind, inputs, build, ...rest) {
  const shape = `Write ${kind}({ orders: ref("orders") }, ({ orders }) => orders).config({ ... }).`;
  if (!isRecord(inputs) || typeof build !== "function" || rest.length > 0) {
    reject(`${kind}() takes an object of inputs, then a function.`, shape);
  }
  const declared = Object.entries(inputs).map(([alias, input]) => {
    if (!(input instanceof InputHandle))
      reject(`The input "${alias}" is ${describe(input)}, not a ref() or a source().`, shape);
    return { alias, target: input.target, origin: input.origin };
  });
  return new DefinitionHandle({
    kind,
    inputs: declared,
    config: [],
    origin: captureOrigin(),
    build
  });
}
function definitionOf(value2) {
  return value2 instanceof DefinitionHandle ? value2.definition : void 0;
}

// src/language/api/model.ts
function model(inputs, build, ...rest) {
  return define("model", inputs, build, ...rest);
}
function test(inputs, build, ...rest) {
  return define("test", inputs, build, ...rest);
}
function ref(first, second, third) {
  const [packageName, name, options] = typeof second === "string" ? [first, second, third] : [void 0, first, second];
  const { version } = optionsOf(options, ["version"], "ref()");
  if (version !== void 0 && typeof version !== "string" && typeof version !== "number") {
    reject("A version is a number or a string.", 'Write ref("orders", { version: 2 }).');
  }
  return new InputHandle({
    kind: "ref",
    ...packageName !== void 0 && { package: textOf(packageName, "The package of ref()") },
    name: textOf(name, "The name in ref()"),
    ...version !== void 0 && { version }
  });
}
function source(name, table2) {
  return new InputHandle({
    kind: "source",
    source: textOf(name, "The name of a source"),
    table: textOf(table2, "The table of source()")
  });
}

// src/language/declared-functions.ts
var WHAT = "sql.function()";
function nameOf(given) {
  const name = textOf(given, `The name in ${WHAT}`);
  if (/^[A-Za-z_][\w$]*(\.[A-Za-z_][\w$]*)*$/.test(name)) return name;
  return reject(
    `The name in ${WHAT} cannot be "${name}".`,
    'Use letters, digits, underscores and dots, or a sql("string") template.'
  );
}
function argumentFor(value2, type, what) {
  const given = toExpression(value2, what);
  if (given.type === UNTYPED) return literal(null, type);
  const node = typeof value2 === "string" && isTemporal(type) ? momentLiteral(value2) : given;
  if (type.kind === "opaque" && (node.type.kind === "opaque" || node.kind === "literal")) return node;
  if (isNumber(type) && isNumber(node.type) && (isInteger(node.type) || !isInteger(type))) {
    return node.type.kind === type.kind ? node : widen(node, type);
  }
  if (isSameType(commonType(node.type, type) ?? node.type, type)) return widen(node, type);
  return reject(`${what} needs ${formatType(type)}, but got ${describeNode(node)}.`, "Convert it with cast().");
}
function declareFunction(name, parameters, result, options) {
  const names = Object.entries(isRecord(name) ? name : { default: name }).map(([dialect, each]) => [
    dialect,
    nameOf(each)
  ]);
  if (!Array.isArray(parameters)) {
    reject(
      `${WHAT} needs the types of the parameters, but got ${describe(parameters)}.`,
      'Write sql.function("levenshtein", ["string", "string"], "integer").'
    );
  }
  const types = parameters.map((parameter) => typeOf(parameter, WHAT));
  const type = typeOf(result, `The third argument of ${WHAT}`);
  const aggregate2 = flagOf(optionsOf(options, ["aggregate"], WHAT).aggregate, "The option aggregate");
  const what = `${names[0]?.[1] ?? nameOf(void 0)}()`;
  return (...values2) => {
    if (values2.length !== types.length) {
      reject(
        `${what} takes ${plural(types.length, "argument")}, but got ${values2.length}.`,
        "Pass one for each declared type."
      );
    }
    const args = types.flatMap((each, index) => [...index > 0 ? [", "] : [], argumentFor(values2[index], each, what)]);
    const sql2 = Object.fromEntries(names.map(([dialect, each]) => [dialect, [`${each}(`, ...args, ")"]]));
    return toColumn(asStated({ kind: "raw", sql: sql2, aggregate: aggregate2, type, origin: captureOrigin() }));
  };
}

// src/language/steps/scope.ts
var sharedRows = [];
function sharedScopeOf(from) {
  return { ...scopeOf(from), isShared: true };
}
function scopeOf({ columns }, side) {
  const taken = /* @__PURE__ */ new Map();
  const spread = /* @__PURE__ */ new Map();
  const take = (field, isSpread) => {
    if (isSpread && side) {
      const node = spread.get(field.name) ?? reference(field, side);
      spread.set(field.name, node);
      return toColumn(node);
    }
    const column = taken.get(field.name) ?? toColumn(reference(field, side));
    taken.set(field.name, column);
    return column;
  };
  return { taken, spread, row: rowOf(columns, take) };
}
function runWith(scopes, build, what) {
  if (typeof build !== "function") {
    reject(
      `${what} needs a function, but got ${describe(build)}.`,
      "Write one that takes the row, as in row => row.id."
    );
  }
  const before = sharedRows.length;
  sharedRows.push(...scopes.filter(({ isShared }) => isShared));
  try {
    const result = build(...scopes.map(({ row }) => row));
    rejectPromise(result, `The function of ${what}`);
    return result;
  } finally {
    sharedRows.length = before;
  }
}
function rejectPromise(result, what, origin) {
  if (Object.prototype.toString.call(result) !== "[object Promise]") return;
  result.catch(() => void 0);
  reject(`${what} is async.`, "Remove async and await: a model only describes a query.", origin);
}
function rejectStranger(name, what) {
  return reject(
    `Column "${name}" belongs to another table or step, so ${what} cannot use it.`,
    "Use the row that this function is given. To read another table, join it, or use other.scalar(row => ...)."
  );
}
function checkReference(node, { what, scopes, keys, inSql }) {
  if (!scopes.some(({ taken, spread }) => taken.get(node.name)?.node === node || spread.get(node.name) === node)) {
    rejectStranger(node.name, what);
  }
  if (keys && !keys.includes(node.name)) {
    reject(
      `Column "${node.name}" has many values in a group.`,
      inSql ? "If the SQL or macro around it aggregates, give that the option { aggregate: true }." : `Aggregate it, as in row.${node.name}.max(), or add it to groupBy().`
    );
  }
}
function withOuterColumns(node) {
  if (node.kind !== "column") return mapOperands(node, withOuterColumns);
  const row = sharedRows.find(({ taken }) => taken.get(node.name)?.node === node);
  if (row === void 0) return node;
  row.isReadInside = true;
  return { kind: "outer", name: node.name, type: node.type, row };
}
function checkPlacement(given, rules) {
  const node = sharedRows.length > 0 && rules.scopes.length === 1 ? withOuterColumns(given) : given;
  checkNode(node, rules);
  return node;
}
function checkNode(node, rules) {
  let inner = node.kind === "raw" || node.kind === "jinja" ? { ...rules, inSql: true } : rules;
  if (node.kind === "column") checkReference(node, rules);
  else if (isWaiting(node)) rejectUnordered(node);
  else if (node.kind === "window" && (rules.noWindows || rules.keys)) {
    reject(`${rules.what} cannot hold a window.`, "Compute it with mutate(), before or after this step.", node.origin);
  } else if (isAggregate(node)) {
    const name = node.kind === "aggregate" ? `${node.name.replace("countRows", "count").replace("grouping", "isRolledUp")}()` : "This SQL";
    if (operandsOf(node).some(hasAggregate)) {
      reject(`${name} holds another aggregate.`, "Aggregate in two steps, one after the other.", node.origin);
    }
    if (!rules.keys) {
      reject(
        `${name} is an aggregate, which cannot stand in ${rules.what}.`,
        "Use it in groupBy(...).aggregate(...), add .over({ partitionBy: [...] }) to keep each row, or use table.scalar(...).",
        node.origin
      );
    }
    const read = sharedRows.length > 0 ? nodesIn(node).filter((each) => each.kind === "column" || each.kind === "outer") : [];
    if (read[0] && read.every(({ kind }) => kind === "outer")) rejectStranger(read[0].name, rules.what);
    inner = { ...rules, keys: void 0 };
  }
  for (const operand2 of operandsOf(node)) checkNode(operand2, inner);
}
function columnIn(value2, label, rules) {
  if (["string", "number", "bigint", "boolean"].includes(typeof value2) || value2 === null) {
    const written = value2 === null ? 'null, "string"' : describe(value2);
    reject(`${label} is ${describe(value2)}, not a column.`, `Take a column from the row, or write lit(${written}).`);
  }
  return checkPlacement(requireTyped(toExpression(value2, label), label), rules);
}
function namedColumns(build, rules) {
  const result = runWith(rules.scopes, build, rules.what);
  if (!isRecord(result)) {
    reject(
      `The function of ${rules.what} must return an object of columns, but gave ${describe(result)}.`,
      result instanceof ColumnHandle || Array.isArray(result) ? "Name each column, as in row => ({ total: row.amount })." : "Put the object in parentheses: row => ({ total: row.amount })."
    );
  }
  return Object.entries(result).map(([name, value2]) => ({ name, value: columnIn(value2, `"${name}"`, rules) }));
}

// src/language/steps/joins.ts
function sidesOf(left, right, what) {
  return { what, left, right, scopes: [scopeOf(left, "left"), scopeOf(right, "right")], noWindows: true };
}
function keyIn(sides, side, name) {
  const {
    what,
    [side]: { columns }
  } = sides;
  if (typeof name !== "string") {
    reject(
      `${what} needs keys or a condition, but got ${describe(name)}.`,
      'Pass "id", ["id", "day"], { customer_id: "id" } or (left, right) => left.customer_id.eq(right.id).'
    );
  }
  const field = columns.find((column) => column.name === name);
  if (field) return reference(field, side);
  const names = columns.map((column) => column.name);
  return reject(
    `The ${side} table of ${what} has no column "${name}".`,
    `${suggestName(name, names)} For keys with different names, pass { left_name: "right_name" }.`
  );
}
function matchOf(on, sides) {
  const { what, scopes } = sides;
  if (typeof on === "function")
    return { on: checkPlacement(conditionOf(runWith(scopes, on, what), what), sides), pairs: [] };
  const names = isRecord(on) ? Object.entries(on) : listOf(on).map((name) => [name, name]);
  if (names.length === 0) reject(`${what} has no keys.`, "Name at least one. For every pair of rows, use crossJoin().");
  const pairs = names.map(([left, right]) => [keyIn(sides, "left", left), keyIn(sides, "right", right)]);
  return { on: allOf(pairs.map((pair) => compare("eq", pair, what))), pairs };
}
function mergedColumns({ what, left, right }, { pairs }, how) {
  const added = right.columns.filter(({ name }) => !pairs.some(([, key]) => key.name === name));
  const leftNames = new Set(left.columns.map(({ name }) => name));
  const clashes = added.filter(({ name }) => leftNames.has(name)).map(({ name }) => `"${name}"`);
  if (clashes.length > 0) {
    reject(
      `Both tables of ${what} have ${listNames(clashes)}.`,
      "Rename or drop one side's first, or choose the columns in a last argument: (left, right) => ({ ...left, other: right.x })."
    );
  }
  const fromLeft = left.columns.map((field) => {
    const pair = how === "full" ? pairs.find(([key]) => key.name === field.name) : void 0;
    return { name: field.name, value: pair ? call("coalesce", pair, void 0, what) : reference(field, "left") };
  });
  return [...fromLeft, ...added.map((field) => ({ name: field.name, value: reference(field, "right") }))];
}
function chosenColumns(build, sides, { pairs }, how) {
  const select2 = namedColumns(build, sides);
  const clashes = select2.filter(({ name, value: value2 }) => {
    const both = sides.scopes.map(({ spread }) => spread.get(name));
    if (!both.includes(value2) || both.includes(void 0)) return false;
    const isSharedKey = pairs.some((pair) => pair.every((key) => key.name === name));
    if (isSharedKey && (how === "inner" || how === "left" && value2 === both[0])) return false;
    const lost = both.find((node) => node !== value2);
    return !select2.some((column) => someNode(column.value, (node) => node === lost));
  });
  const [first] = clashes;
  if (first) {
    reject(
      `Both rows that are spread in ${sides.what} have ${listNames(clashes.map(({ name }) => `"${name}"`))}.`,
      `Say which side gives it, as in (left, right) => ({ ...left, ...right, ${first.name}: left.${first.name} }).`
    );
  }
  return select2;
}
function joinedColumns(sides, match, how, build) {
  return build === void 0 ? mergedColumns(sides, match, how) : chosenColumns(build, sides, match, how);
}
function joinStep(how, left, right, on, select2, what) {
  return {
    kind: "join",
    how,
    left,
    right,
    on,
    select: select2,
    columns: schemaOf(fieldsOf(select2), what),
    origin: captureOrigin()
  };
}
function join(how, left, other, on, build) {
  const what = how === "inner" ? "join()" : `${how}Join()`;
  const right = relationOf(other, what);
  const sides = sidesOf(left, right, what);
  const match = how === "cross" ? { pairs: [] } : matchOf(on, sides);
  return joinStep(how, left, right, match.on, joinedColumns(sides, match, how, build), what);
}
function semiJoin(negated, left, other, keys) {
  const what = negated ? "antiJoin()" : "semiJoin()";
  const right = relationOf(other, what);
  const { on = allOf([]) } = matchOf(keys, sidesOf(left, right, what));
  return { kind: "semiJoin", negated, left, right, on, columns: left.columns, origin: captureOrigin() };
}

// src/language/steps/as-of.ts
var WHAT2 = "asOfJoin()";
function readsOnly(node, side) {
  const reads = (isSide) => someNode(node, (each) => each.kind === "column" && each.side === side === isSide);
  return reads(true) && !reads(false);
}
function withoutSides(node) {
  return node.kind === "column" ? reference(node) : mapOperands(node, withoutSides);
}
function asOfJoin(left, other, keys, nearest, build) {
  const right = relationOf(other, WHAT2);
  const sides = sidesOf(left, right, WHAT2);
  const test2 = typeof nearest === "function" && typeof keys !== "function" ? matchOf(nearest, sides).on : void 0;
  const args = test2?.kind === "call" && ["lt", "lte", "gt", "gte"].includes(test2.name) ? test2.args : [];
  const time = args.find((arg) => readsOnly(arg, "right"));
  if (test2?.kind !== "call" || time === void 0 || !args.some((arg) => readsOnly(arg, "left"))) {
    reject(
      `${WHAT2} needs the names of its keys, then one comparison between the two tables.`,
      'Write asOfJoin(prices, "product_id", (left, right) => left.sold_at.gte(right.valid_from)). For no keys, pass [].'
    );
  }
  const match = Array.isArray(keys) && keys.length === 0 ? { pairs: [] } : matchOf(keys, sides);
  const looksBack = test2.name.startsWith("gt") === (time === args[1]);
  const value2 = apply(windowFunction("lead", [withoutSides(time)], { offset: 1 }), {
    partitionBy: match.pairs.map(([, key]) => withoutSides(key)),
    orderBy: [sortKey(withoutSides(time), !looksBack)]
  });
  const name = freeColumnName("next_value", right.columns);
  const next = reference({ name, type: time.type }, "right");
  const nextFits = { ...test2, args: args.map((arg) => arg === time ? next : arg) };
  const isNearest = chain("or", [call("isNull", [next]), call("not", [nextFits])]);
  const on = allOf([..."on" in match && match.on ? [match.on] : [], test2, isNearest]);
  const periods = extend(right, [{ name, value: value2 }], "periods");
  return joinStep("left", left, periods, on, joinedColumns(sides, match, "left", build), WHAT2);
}

// src/language/steps/groups.ts
function keysOf(from, names, what) {
  const keys = fieldsNamed(from, names, what);
  for (const key of keys) requireComparable(reference(key), what);
  return keys;
}
function group(source2, keys, given, what, sets) {
  const isStray = (node) => node.kind === "aggregate" && node.name === "grouping" && !(sets && node.args.every((arg) => arg.kind === "column" && keys.some(({ name }) => name === arg.name)));
  if (given.some(({ value: value2 }) => someNode(value2, isStray))) {
    reject(
      "isRolledUp() needs a key of rollup(), cube() or groupingSets().",
      "Call it on the key itself, in their aggregate()."
    );
  }
  if (keys.length === 0 && !given.some(({ value: value2 }) => hasAggregate(value2))) {
    reject(`${what} needs an aggregate.`, "Use one, as in row.amount.sum() or count().");
  }
  const repeated = given.find(({ name, value: value2 }) => value2.kind === "column" && value2.name === name);
  if (repeated)
    reject(`The key "${repeated.name}" is already in the result of ${what}.`, "Return only the aggregates.");
  const columns = schemaOf([...keys, ...fieldsOf(given)], what);
  const { from, values: values2 } = hoistWindows(
    source2,
    given.map(({ value: value2 }) => value2)
  );
  const aggregates = given.map(({ name, value: value2 }, index) => ({ name, value: values2[index] ?? value2 }));
  return {
    kind: "group",
    from,
    keys: keys.map(({ name }) => name),
    sets,
    aggregates,
    columns,
    origin: captureOrigin()
  };
}
function aggregateBy(from, keys, build, sets) {
  const what = "aggregate()";
  return group(
    from,
    keys,
    namedColumns(build, { what, scopes: [scopeOf(from)], keys: keys.map(({ name }) => name) }),
    what,
    sets
  );
}
function oneAggregate(from, keys, build, what) {
  const rules = { what, scopes: [scopeOf(from)], keys: keys.map(({ name }) => name) };
  const value2 = columnIn(runWith(rules.scopes, build, what), `The result of ${what}`, rules);
  return hasAggregate(value2) ? value2 : reject(`${what} needs an aggregate.`, "Use one, as in row => row.amount.max().");
}
function scalarOf(from, value2) {
  const [first] = value2.kind === "aggregate" ? value2.args : [];
  const name = value2.kind === "aggregate" && first?.kind === "column" ? `${value2.name}_${first.name}` : "result";
  const relation = group(from, [], [{ name, value: value2 }], "scalar()");
  return { kind: "scalar", relation, type: value2.type, origin: relation.origin };
}
function scalar(from, build) {
  return scalarOf(from, oneAggregate(from, [], build, "scalar()"));
}
function pivotValues(values2) {
  if (isRecord(values2)) return Object.entries(values2);
  if (Array.isArray(values2) && values2.length > 0) return values2.map((value2) => [String(value2), value2]);
  return reject(
    `pivot() needs the values that become columns, but got ${describe(values2)}.`,
    'List them, as in values: ["card", "cash"]. Columns must be known before the model runs.'
  );
}
function pivot(from, options) {
  const what = "pivot()";
  const given = optionsOf(options, ["by", "on", "values", "aggregate", "prefix", "suffix"], what);
  const keys = keysOf(from, given.by ?? [], what);
  const on = reference(fieldNamed(from, given.on, "The option on"));
  const total = oneAggregate(from, keys, given.aggregate, what);
  const [prefix, suffix] = [given.prefix, given.suffix].map((text) => text ? textOf(text, "A prefix or suffix") : "");
  const columns = pivotValues(given.values).map(([name, value2]) => ({
    name: `${prefix}${name}${suffix}`,
    value: restrict(
      total,
      value2 === null ? call("isNull", [on]) : compare("eq", [on, toExpression(value2, what)], what)
    )
  }));
  return { ...group(from, keys, columns, what), purpose: "pivoted" };
}

// src/language/steps/decorrelate.ts
function joinOf(how, left, right, on, added) {
  const select2 = [...left.columns.map((field) => ({ name: field.name, value: reference(field, "left") })), ...added];
  return { kind: "join", how, left, right, on, select: select2, columns: fieldsOf(select2) };
}
var Correlation = class {
  #row;
  #taken;
  #correlated = /* @__PURE__ */ new Set();
  /** The different values of the outer columns. It is needed unless filters only equate them with inner ones. */
  #domain;
  /** `joined` is `outer` with the columns that were joined to it so far. */
  constructor(last, joined, outer, row, endsInScalar) {
    this.#row = row;
    const steps = stepsOf(last);
    this.#taken = [joined, ...steps].flatMap(({ columns }) => columns);
    for (const step of steps) {
      const isAbove = [...parentsOf(step), ...subqueriesOf(step)].some((parent) => this.#correlated.has(parent));
      if (isAbove || expressionsOf(step).some((node) => this.#reads(node))) this.#correlated.add(step);
    }
    const needsDomain = (step) => {
      if (step.kind === "filter")
        return conjuncts(step.condition).some((test2) => this.#reads(test2) && !this.#equated(test2));
      const isTotal = step.kind === "group" && step.keys.length === 0 && !(endsInScalar && step === last);
      return isTotal || expressionsOf(step).some((node) => this.#reads(node));
    };
    this.#domain = [...this.#correlated].some(needsDomain) ? this.#domainOf(outer) : void 0;
  }
  get isCorrelated() {
    return this.#correlated.size > 0;
  }
  /** The condition on which a left row meets its keyed rows. */
  match({ keys }, resolve = (column) => reference(column, "left")) {
    return allOf(
      keys.map((key) => {
        const sides = [this.#resolved(key.outer, resolve), reference(key, "right")];
        return this.#domain ? call("not", [compare("isDistinctFrom", sides)]) : compare("eq", sides);
      })
    );
  }
  /** Adds the columns of a step with no keys to each row of `left`. With no rows, counts give 0 and the rest NULL. */
  joinTotals(left, step, names, resolve = (column) => reference(column, "left")) {
    const below = this.#below(step);
    const parts = [];
    const outside = (node) => {
      if (!isAggregate(node)) return this.#isOuter(node) ? resolve(node) : mapOperands(node, outside);
      if (node.kind !== "aggregate") this.#refuse("an aggregate in raw SQL or a macro", step);
      const part2 = {
        name: this.#freeName(`${node.name.replace(/[A-Z].*/, "")}_value`),
        value: this.#inside(node, below)
      };
      parts.push(part2);
      const value2 = reference({ name: part2.name, type: node.type }, "right");
      return node.name.startsWith("count") ? call("coalesce", [value2, constant(0)]) : value2;
    };
    const added = step.aggregates.map(({ value: value2 }, index) => ({ name: names[index] ?? "", value: outside(value2) }));
    return joinOf("left", left, group(below.rows, below.keys, parts, "scalar()"), this.match(below, resolve), added);
  }
  keyed(step) {
    if (!this.#correlated.has(step)) return { rows: step, keys: [] };
    const { rows, keys } = this.#rewrite(step);
    const { name = rows.name, comment: comment2 = rows.comment } = step;
    return { rows: { ...rows, name, comment: comment2 }, keys };
  }
  #rewrite(step) {
    if (step.kind === "group" && step.keys.length === 0 && this.#domain) {
      const { rows: rows2, keys: keys2 } = this.#domain;
      const names = step.columns.map(({ name }) => name);
      return { rows: this.joinTotals(rows2, step, names, (column) => reference(this.#keyOf(column), "left")), keys: keys2 };
    }
    const below = this.#below(step);
    const { rows, keys } = below;
    const inside = (columns) => columns.map(({ name, value: value2 }) => ({ name, value: this.#inside(value2, below) }));
    if (step.kind === "filter") return this.#filtered(step, below);
    if (step.kind === "sort") return { rows: this.#limited(step, below), keys };
    if (step.kind === "project")
      return { rows: project(rows, [...inside(step.select), ...passThrough(keys)], "This step"), keys };
    if (step.kind === "distinct") return { rows: { ...step, from: rows, columns: rows.columns }, keys };
    if (step.kind === "semiJoin") return { rows: { ...step, left: rows, columns: rows.columns }, keys };
    if (step.kind === "group" && step.sets === void 0) {
      return {
        rows: group(
          rows,
          [...step.columns.slice(0, step.keys.length), ...keys],
          inside(step.aggregates),
          "aggregate()"
        ),
        keys
      };
    }
    if (step.kind !== "join" || step.how === "full") this.#refuse("this kind of step", step);
    const select2 = [...step.select, ...keys.map((key) => ({ name: key.name, value: reference(key, "left") }))];
    return { rows: { ...step, left: rows, select: select2, columns: fieldsOf(select2) }, keys };
  }
  /** The step's first parent, with the keys that the step needs. */
  #below(step) {
    const [parent = step, ...others] = parentsOf(step);
    if ([...others, ...subqueriesOf(step)].some((other) => this.#correlated.has(other))) {
      this.#refuse("a union, the right side of a join or a further scalar()", step);
    }
    const below = this.keyed(parent);
    if (below.keys.length > 0 || this.#domain === void 0) return below;
    const { rows, keys } = this.#domain;
    const added = keys.map((key) => ({ name: key.name, value: reference(key, "right") }));
    return { rows: joinOf("cross", parent, rows, void 0, added), keys };
  }
  #filtered({ condition }, below) {
    if (this.#domain) return { ...below, rows: filter(below.rows, this.#inside(condition, below)) };
    const tests = conjuncts(condition);
    const own = tests.filter((test2) => !this.#reads(test2));
    const added = tests.flatMap((test2) => {
      const [value2, outer] = this.#equated(test2) ?? [];
      if (!value2 || !outer) return [];
      return {
        name: this.#freeName(`outer_${outer.kind === "outer" ? outer.name : "key"}`),
        type: value2.type,
        value: value2,
        outer
      };
    });
    const rows = own.length > 0 ? filter(below.rows, allOf(own)) : below.rows;
    const keys = added.map(({ name, type, outer }) => ({ name, type, outer }));
    return {
      rows: extend(
        rows,
        added.map(({ name, value: value2 }) => ({ name, value: value2 })),
        "keyed"
      ),
      keys: [...below.keys, ...keys]
    };
  }
  #limited({ keys, limit: limit2 }, below) {
    if (limit2 === void 0) return below.rows;
    const orderBy2 = keys.length > 0 ? keys : below.keys.map((key) => sortKey(reference(key)));
    const value2 = this.#inside(apply(windowFunction("rowNumber", []), { partitionBy: [], orderBy: orderBy2 }), below);
    const place = { name: this.#freeName("row_num"), type: value2.type };
    const ranked = extend(below.rows, [{ name: place.name, value: value2 }], "ranked");
    return narrow(filter(ranked, call("lte", [reference(place), constant(limit2)])), below.rows.columns);
  }
  #domainOf(outer) {
    const used = [...this.#correlated].flatMap(expressionsOf).flatMap(nodesIn).filter((node) => this.#isOuter(node));
    const columns = [...new Map(used.map((column) => [column.name, column])).values()];
    const keys = columns.map((column) => ({
      name: this.#freeName(`outer_${column.name}`),
      type: column.type,
      outer: column
    }));
    const select2 = keys.map((key) => ({
      name: key.name,
      value: requireComparable(reference(key.outer), "A correlated step")
    }));
    const from = project(outer, select2, "This step");
    return { rows: { kind: "distinct", from, columns: from.columns }, keys };
  }
  /** The expression over the rows of all outer rows. */
  #inside(node, below) {
    if (this.#isOuter(node)) return reference(this.#keyOf(node));
    if (isRawWindow(node)) this.#refuse("a window in raw SQL", node);
    const inner = mapOperands(node, (operand2) => this.#inside(operand2, below));
    if (inner.kind !== "window") return inner;
    return { ...inner, partitionBy: [...below.keys.map((key) => reference(key)), ...inner.partitionBy] };
  }
  /** The inner and the outer side, where the test is an equality between the two. */
  #equated(test2) {
    if (test2.kind !== "call" || test2.name !== "eq") return void 0;
    const hasColumn = (side) => someNode(side, ({ kind }) => kind === "column");
    const inner = test2.args.find((side) => hasColumn(side) && !this.#reads(side));
    const outer = test2.args.find((side) => !hasColumn(side) && this.#reads(side));
    return inner && outer && [inner, outer];
  }
  #resolved(node, resolve) {
    return this.#isOuter(node) ? resolve(node) : mapOperands(node, (operand2) => this.#resolved(operand2, resolve));
  }
  #keyOf(column) {
    return this.#domain?.keys.find(({ outer }) => outer.kind === "outer" && outer.name === column.name) ?? column;
  }
  #isOuter(node) {
    return node.kind === "outer" && node.row === this.#row;
  }
  #reads(node) {
    return someNode(node, (each) => this.#isOuter(each));
  }
  #freeName(wanted) {
    const name = freeColumnName(wanted.slice(0, 56), this.#taken);
    this.#taken.push({ name });
    return name;
  }
  #refuse(what, { origin }) {
    return reject(
      `Steps that read the outer row cannot go on to ${what}.`,
      "Do that part first, and filter on the outer row afterwards. Or join the two tables.",
      origin
    );
  }
};

// src/language/steps/correlated.ts
function joinScalars(source2, row, given) {
  if (!row.isReadInside) return { from: source2, columns: given };
  const unordered = isMovableOrder(source2) ? source2.from : source2;
  const joined = /* @__PURE__ */ new Map();
  let from = unordered;
  const rewrite = (node) => {
    if (node.kind !== "scalar" || node.relation.kind !== "group") return mapOperands(node, rewrite);
    const { relation, type } = node;
    const known = joined.get(relation);
    if (known) return known;
    const correlation = new Correlation(relation, from, unordered, row, true);
    if (!correlation.isCorrelated) return node;
    const name = freeColumnName(relation.columns[0]?.name ?? "result", from.columns);
    from = correlation.joinTotals(from, relation, [name]);
    joined.set(relation, reference({ name, type }));
    return reference({ name, type });
  };
  const columns = given.map(({ name, value: value2 }) => ({ name, value: rewrite(value2) }));
  if (from === unordered) return { from: source2, columns: given };
  return { from: isMovableOrder(source2) ? { ...source2, from, columns: from.columns } : from, columns };
}
function lateralJoin(how, left, rowsFor, build) {
  const what = how === "inner" ? "lateralJoin()" : "leftLateralJoin()";
  const row = sharedScopeOf(left);
  const inner = relationOf(runWith([row], rowsFor, what), `The function of ${what}`);
  const correlation = new Correlation(inner, left, left, row, false);
  const keyed = correlation.keyed(inner);
  const select2 = joinedColumns(sidesOf(left, inner, what), { pairs: [] }, how, build);
  return joinStep(how, left, keyed.rows, correlation.match(keyed), select2, what);
}

// src/language/steps/columns.ts
function computedColumns(from, build, what) {
  const scope = sharedScopeOf(from);
  return joinScalars(from, scope, namedColumns(build, { what, scopes: [scope] }));
}
function select(from, ...args) {
  const what = "select()";
  if (args.length !== 1 || typeof args[0] !== "function")
    return project(from, passThrough(fieldsNamed(from, args, what)), what);
  const computed = computedColumns(from, args[0], what);
  return project(computed.from, computed.columns, what);
}
function addColumns(from, build, what) {
  const added = computedColumns(from, build, what);
  const columns = new Map([...passThrough(from.columns), ...added.columns].map((column) => [column.name, column]));
  return { step: project(added.from, [...columns.values()], what), names: added.columns.map(({ name }) => name) };
}
function mutate(from, build) {
  return addColumns(from, build, "mutate()").step;
}
function comment(from, text) {
  const step = from.kind === "input" ? project(from, passThrough(from.columns), "comment()") : from;
  return {
    ...step,
    comment: [...step.comment === void 0 ? [] : [step.comment], textOf(text, "A comment")].join("\n")
  };
}
function drop(from, ...names) {
  const dropped = fieldsNamed(from, names, "drop()");
  return project(from, passThrough(from.columns.filter((field) => !dropped.includes(field))), "drop()");
}
function rename(from, names) {
  if (!isRecord(names))
    reject(`rename() needs an object, but got ${describe(names)}.`, 'Write rename({ new_name: "old_name" }).');
  const newNames = /* @__PURE__ */ new Map();
  for (const [newName, given] of Object.entries(names)) {
    const has = (name2) => from.columns.some((field) => field.name === name2);
    if (typeof given === "string" && !has(given) && has(newName)) {
      reject(
        `There is no column "${given}" to rename.`,
        `The new name comes first: rename({ ${given}: "${newName}" }).`
      );
    }
    const { name } = fieldNamed(from, given, "rename()");
    if (newNames.has(name)) reject(`rename() gives "${name}" two names.`, "To copy a column, use mutate().");
    newNames.set(name, newName);
  }
  const columns = passThrough(from.columns).map(({ name, value: value2 }) => ({ name: newNames.get(name) ?? name, value: value2 }));
  return project(from, columns, "rename()");
}

// src/language/steps/expand.ts
function unnest(from, build, name, options) {
  const rules = { what: "unnest()", scopes: [scopeOf(from)], noWindows: true };
  const array2 = checkPlacement(operand(runWith(rules.scopes, build, rules.what), "array", rules.what), rules);
  const element = textOf(name, "The name for the elements of unnest()");
  const given = optionsOf(options, ["position"], rules.what).position;
  const position = given === void 0 ? void 0 : textOf(given, "The option position");
  const added = [
    { name: element, type: elementOf(array2.type) },
    ...position === void 0 ? [] : [{ name: position, type: BIGINT }]
  ];
  const columns = schemaOf([...from.columns, ...added], rules.what);
  return { kind: "unnest", from, array: array2, element, position, columns, origin: captureOrigin() };
}
function dateSpine(from, givenUnit, build, givenName) {
  const rules = { what: "dateSpine()", scopes: [scopeOf(from)] };
  const { what } = rules;
  const unit = choiceOf(givenUnit, TIME_UNITS, `The unit of ${what}`);
  const name = textOf(givenName ?? `date_${unit}`, `The name for ${what}`);
  const ends = runWith(rules.scopes, build, what);
  const [start, end] = Array.isArray(ends) && ends.length === 2 ? spanOf(unit, ends, what) : [];
  if (!start || !end)
    reject(`${what} needs a start and an end.`, "Return both, as in row => [row.started_on, row.ended_on].");
  const taken = [...from.columns, { name }];
  const first = reference({ name: freeColumnName("spine_start", taken), type: start.type });
  const last = reference({ name: freeColumnName("spine_end", taken), type: end.type });
  const count2 = reference({ name: freeColumnName("spine_steps", taken), type: BIGINT });
  const step = reference({ name: freeColumnName("spine_step", taken), type: BIGINT });
  const bounds = [
    { name: first.name, value: checkPlacement(start, rules) },
    { name: last.name, value: checkPlacement(end, rules) }
  ];
  const counted = extend(
    extend(from, bounds, "bounds"),
    [{ name: count2.name, value: call("dateDiff", [first, last], { unit }) }],
    "counted"
  );
  const columns = schemaOf([...counted.columns, step], what);
  const series2 = {
    kind: "series",
    from: counted,
    last: count2,
    element: step.name,
    columns,
    origin: captureOrigin()
  };
  const value2 = shift(first, step, unit, what);
  const rows = unit === "day" && start.type.kind === "date" ? series2 : filter(series2, call("lte", [value2, last]));
  return project(rows, [...passThrough(from.columns), { name, value: value2 }], what, "spine");
}
function numberSeries(start, end, givenName) {
  const rules = { what: "series()", scopes: [] };
  const { what } = rules;
  const name = textOf(givenName ?? "n", `The name for ${what}`);
  const [first, last] = [start, end].map(
    (each) => checkPlacement(widen(operand(each, "integer", what), BIGINT), rules)
  );
  const [from, count2, step] = ["series_start", "series_steps", "series_step"].map(
    (each) => reference({ name: each, type: BIGINT })
  );
  const bounds = [
    { name: from.name, value: first },
    { name: count2.name, value: call("sub", [last, first]) }
  ];
  const counted = { ...extend({ kind: "singleRow", columns: [] }, bounds, "bounds"), name: "numbers" };
  const series2 = {
    kind: "series",
    from: counted,
    last: count2,
    element: step.name,
    columns: [...counted.columns, step],
    origin: captureOrigin()
  };
  return project(series2, [{ name, value: call("add", [from, step]) }], what, "series");
}
function valuesTable(given) {
  const what = "values()";
  if (!Array.isArray(given) || given.length === 0 || !given.every(isRecord)) {
    reject(`${what} needs an array of rows, but got ${describe(given)}.`, 'Write values([{ code: "a", rank: 1 }]).');
  }
  const names = [...new Set(given.flatMap((row) => Object.keys(row)))];
  const byColumn = names.map((name) => {
    const label = `"${name}" in ${what}`;
    const { nodes, type } = unify(
      given.map((row) => toExpression(row[name], label)),
      label
    );
    const cells = nodes.map((node) => {
      if (node.kind !== "literal") reject(`${label} must be a constant.`, "Compute it with mutate() afterwards.");
      requireTyped(node, label);
      return { ...node, type };
    });
    return { name, type, cells };
  });
  const rows = given.map((_, index) => byColumn.flatMap(({ cells }) => cells[index] ?? []));
  return { kind: "values", rows, columns: schemaOf(byColumn, what), origin: captureOrigin() };
}

// src/language/steps/groupings.ts
var MAX_SETS = 128;
function groupBy(source2, given, what = "groupBy()") {
  let from = source2;
  const names = given.flatMap((key) => {
    if (typeof key !== "function") return [key];
    const added = addColumns(from, key, what);
    from = added.step;
    return added.names;
  });
  return { from, keys: keysOf(from, names, what) };
}
function withSets(grouping, setsOf, what) {
  if (grouping.keys.length === 0) reject(`${what} has no keys.`, "Name at least one.");
  const sets = setsOf(grouping.keys.map(({ name }) => name));
  if (sets.length > MAX_SETS)
    reject(`${what} gives more than ${MAX_SETS} sets of keys.`, "List those that you need in groupingSets().");
  return { ...grouping, sets };
}
function rollup(from, given) {
  const prefixes = (names) => [names, ...names.map((_, index) => names.slice(0, -1 - index))];
  return withSets(groupBy(from, given, "rollup()"), prefixes, "rollup()");
}
function cube(from, given) {
  const subsets = ([name, ...rest]) => {
    const sets = name === void 0 ? [[]] : subsets(rest);
    return name === void 0 || sets.length > MAX_SETS ? sets : [...sets.map((set) => [name, ...set]), ...sets];
  };
  return withSets(groupBy(from, given, "cube()"), subsets, "cube()");
}
function groupingSets(from, given) {
  const what = "groupingSets()";
  const sets = given.map((set) => {
    if (Array.isArray(set)) return keysOf(from, set, what).map(({ name }) => name);
    return reject(
      `${what} needs arrays of names, but got ${describe(set)}.`,
      'Write groupingSets(["a", "b"], ["a"], []).'
    );
  });
  if (new Set(sets.map((set) => JSON.stringify(set.toSorted()))).size < sets.length) {
    reject(`${what} has one set twice, which would repeat its rows.`, "Remove one.");
  }
  return withSets(groupBy(from, [...new Set(sets.flat())], what), () => sets, what);
}

// src/language/steps/incremental.ts
function ownField({ columns }, name, otherFix = "") {
  const names = columns.map((field) => field.name);
  return columns.find((field) => field.name === name) ?? reject(
    `The model gives no column "${name}", so its existing table has none.`,
    `${suggestName(name, names)}${otherFix}`
  );
}
function describes(stated, actual) {
  if (isInteger(stated)) return isInteger(actual);
  return isSameType(stated, actual) || formatType(stated) === "decimal" && actual.kind === "decimal";
}
function selectExisting(existing, types) {
  const what = "existing.select()";
  if (!isRecord(types))
    reject(`${what} needs names and types, but got ${describe(types)}.`, 'Write { id: "integer" }.');
  const fields = Object.entries(types).map(([name, stated]) => {
    const field = ownField(existing, name);
    const [type, actual] = [typeOf(stated, what), formatType(field.type)];
    if (!describes(type, field.type)) {
      const written = field.type.kind === "opaque" ? `native("${actual}")` : `"${actual}"`;
      reject(`The model gives "${name}" as ${actual}, not ${formatType(type)}.`, `Write { ${name}: ${written} }.`);
    }
    return field;
  });
  return project(existing, passThrough(fields), what);
}
function lookBack(latest, lookback) {
  if (lookback === void 0) return latest;
  const [amount, unit] = Array.isArray(lookback) && lookback.length === 2 ? lookback : [];
  if (amount === void 0 || typeof amount === "number" && amount < 0) {
    reject("lookback needs an amount that is not negative, and a unit.", 'Write lookback: [3, "day"].');
  }
  return shift(latest, negate(operand(amount, "integer", "lookback")), unit, "lookback");
}
function newerThan(from, existing, name, options) {
  const what = "newerThan()";
  if (existing !== void 0 && !(existing instanceof ExistingHandle)) {
    reject(
      `${what} needs existing first, but got ${describe(existing)}.`,
      "Take it from the second argument: (tables, { existing }) => ..."
    );
  }
  const { lookback, existingColumn } = optionsOf(options, ["lookback", "existingColumn"], what);
  const column = reference(fieldNamed(from, name, what));
  requireComparable(column, what);
  if (existing === void 0) return from;
  const ownName = textOf(existingColumn ?? column.name, "existingColumn");
  const own = ownField(existing.relation, ownName, ' If it has another name there, pass { existingColumn: "name" }.');
  const latest = scalarOf(existing.relation, aggregate("max", [reference(own)]));
  return filter(from, compare("isPast", [column, lookBack(latest, lookback)], what));
}

// src/language/steps/recursion.ts
var WHAT3 = "recurse()";
function roomy(type) {
  return type.kind === "decimal" && type.scale !== void 0 ? { ...type, precision: MAX_PRECISION } : type;
}
function inTypes(from, columns) {
  const select2 = columns.map(({ name, type }) => {
    const value2 = reference(from.columns.find((field) => field.name === name) ?? { name, type });
    return { name, value: ["opaque", "array", "json"].includes(type.kind) ? value2 : keptCast(value2, type) };
  });
  return project(from, select2, WHAT3);
}
function checkRound(round2, loop) {
  const uses = /* @__PURE__ */ new Map();
  const usesIn = (step) => {
    const known = uses.get(step);
    if (known !== void 0) return known;
    const parents = parentsOf(step).map(usesIn);
    const count2 = [...parents, ...subqueriesOf(step).map(usesIn)].reduce((sum, each) => sum + each, 0);
    const isInner = step.kind === "join" && (step.how === "inner" || step.how === "cross");
    const isRowWise = (["project", "filter", "semiJoin"].includes(step.kind) || isInner || step.kind === "join" && step.how === "left") && !expressionsOf(step).some(hasWindow);
    if (count2 > 0 && !(isRowWise && count2 === (parents[0] ?? 0) + (isInner ? parents[1] ?? 0 : 0))) {
      reject(
        `In ${WHAT3}, the previous rows can only be filtered, changed row by row, and joined as the kept side.`,
        `Move this step before or after ${WHAT3}.`,
        step.origin
      );
    }
    uses.set(step, step.kind === "previous" && step.loop === loop ? 1 : count2);
    return uses.get(step) ?? 0;
  };
  if (usesIn(round2) !== 1) {
    reject(
      `The function of ${WHAT3} must read its table exactly once.`,
      "Write recurse((previous) => previous.join(...))."
    );
  }
}
function recurse(start, build, toTable2) {
  if (typeof build !== "function") {
    reject(`${WHAT3} needs a function, but got ${describe(build)}.`, "Write recurse((previous) => previous.join(...)).");
  }
  const columns = start.columns.map(({ name, type }) => ({ name, type: roomy(type) }));
  const loop = {};
  const round2 = relationOf(build(toTable2({ kind: "previous", loop, columns })), `The function of ${WHAT3}`);
  checkRound(round2, loop);
  const names = new Set([...columns, ...round2.columns].map(({ name }) => name));
  const faults = [...names].flatMap((name) => {
    const [first, later] = [columns, round2.columns].map((fields) => fields.find((field) => field.name === name)?.type);
    if (!first || !later) return `"${name}" is only in the ${first ? "start" : "round"}`;
    const fits2 = isSameType(commonType(first, later) ?? later, first);
    return fits2 ? [] : `"${name}" is ${formatType(first)}, then ${formatType(later)}`;
  });
  if (faults.length > 0) {
    reject(
      `The start and the round of ${WHAT3} give different columns: ${listNames(faults)}.`,
      "Select the same columns in both, and cast the start's to the wider type."
    );
  }
  const operands = [inTypes(start, columns), inTypes(round2, columns)];
  return { kind: "set", operator: "unionAll", operands, loop, columns, purpose: "recursed", origin: captureOrigin() };
}

// src/language/steps/rows.ts
function filterRows(from, build) {
  const scope = sharedScopeOf(from);
  const rules = { what: "filter()", scopes: [scope] };
  const given = checkPlacement(conditionOf(runWith(rules.scopes, build, rules.what), rules.what), rules);
  const joined = joinScalars(from, scope, [{ name: "", value: given }]);
  return narrow(filter(joined.from, joined.columns[0]?.value ?? given), from.columns);
}
function distinct(from) {
  requireComparableRows(from.columns, "distinct()");
  return { kind: "distinct", from, columns: from.columns, origin: captureOrigin() };
}
function orderIn(from, build, what) {
  const scopes = [scopeOf(from)];
  const keys = orderOf(runWith(scopes, build, what), what);
  if (keys.length === 0) reject(`${what} needs an order.`, "Return one, as in row => [row.updated_at.desc()].");
  return keys.map((key) => ({ ...key, value: checkPlacement(key.value, { what, scopes }) }));
}
function orderBy(source2, build) {
  const given = orderIn(source2, build, "orderBy()");
  const { from, values: values2 } = hoistWindows(
    source2.kind === "sort" && source2.limit === void 0 ? source2.from : source2,
    given.map(({ value: value2 }) => value2)
  );
  const keys = given.map((key, index) => ({ ...key, value: values2[index] ?? key.value }));
  const columns = from.columns;
  return narrow({ kind: "sort", from, keys, columns, origin: captureOrigin() }, source2.columns);
}
function wasOrdered(step) {
  if (step.kind === "sort" && step.keys.length > 0) return true;
  const [parent] = parentsOf(step);
  return parent !== void 0 && wasOrdered(parent);
}
function limitAtOrder(step, count2) {
  if (step.kind === "sort" && step.keys.length > 0) return { ...step, limit: Math.min(count2, step.limit ?? count2) };
  if (step.kind === "project" && !step.select.some(({ value: value2 }) => readsOtherRows(value2))) {
    return { ...step, from: limitAtOrder(step.from, count2) };
  }
  return reject(
    "The order from orderBy() is lost before this limit().",
    "Put orderBy() right before limit(), and drop the columns that it reads afterwards."
  );
}
function limit(from, given) {
  const count2 = wholeNumberOf(given, "The count of limit()", 0);
  if (wasOrdered(from)) return limitAtOrder(from, count2);
  return {
    kind: "sort",
    from,
    keys: [],
    limit: count2,
    columns: from.columns,
    origin: captureOrigin()
  };
}
function firstPer(from, keys, build) {
  const what = "firstPer()";
  const partitionBy = fieldsNamed(from, keys, what).map((field) => requireComparable(reference(field), what));
  const value2 = apply(windowFunction("rowNumber", []), { partitionBy, orderBy: orderIn(from, build, what) });
  const name = freeColumnName("row_num", from.columns);
  const ranked = extend(from, [{ name, value: value2 }], "ranked");
  return narrow(filter(ranked, call("eq", [reference({ name, type: value2.type }), constant(1)])), from.columns);
}

// src/language/steps/sets.ts
function conform(from, columns) {
  const own = new Map(from.columns.map((field) => [field.name, field]));
  const select2 = columns.map(({ name, type }) => {
    const field = own.get(name);
    return { name, value: field ? widen(reference(field), type) : literal(null, type) };
  });
  const isSame = select2.every(
    ({ name, value: value2 }, index) => value2.kind === "column" && from.columns[index]?.name === name
  );
  return isSame ? from : project(from, select2, "This step");
}
function combine(operator, tables, fillMissing) {
  const what = `${operator}()`;
  const names = new Set(tables.flatMap(({ columns: columns2 }) => columns2.map(({ name }) => name)));
  const found = [...names].map((name) => ({
    name,
    fields: tables.flatMap(({ columns: columns2 }) => columns2.filter((field) => field.name === name))
  }));
  const uneven = found.filter(({ fields }) => fields.length < tables.length).map(({ name }) => `"${name}"`);
  if (uneven.length > 0 && !fillMissing) {
    const filling = operator === "unionAll" ? ", or pass { fillMissing: true } to fill them with NULL" : "";
    reject(
      `${what} matches columns by name, and not every table has ${listNames(uneven)}.`,
      `Select the same columns from each${filling}.`
    );
  }
  const columns = schemaOf(
    found.map(({ name, fields }) => ({
      name,
      type: unify(
        fields.map((field) => reference(field)),
        what
      ).type
    })),
    what
  );
  if (operator !== "unionAll") requireComparableRows(columns, what);
  const operands = tables.flatMap(
    (table2) => table2.kind === "set" && table2.operator === operator && operator !== "except" && !table2.name && !table2.comment && !table2.loop ? table2.operands : [table2]
  ).map((table2) => conform(table2, columns));
  const [only] = operands;
  return only && operands.length === 1 ? only : { kind: "set", operator, operands, columns, origin: captureOrigin() };
}
function setOperation(operator, first, args) {
  const what = `${operator}()`;
  const last = args.at(-1);
  const options = operator === "unionAll" && isRecord(last) ? last : void 0;
  const others = (options ? args.slice(0, -1) : args).map((table2) => relationOf(table2, what));
  if (others.length === 0 && operator !== "unionAll") reject(`${what} needs a table.`, `Write a.${operator}(b).`);
  return combine(
    operator,
    [first, ...others],
    flagOf(optionsOf(options, ["fillMissing"], what).fillMissing, "fillMissing")
  );
}
function unpivot(from, options) {
  const what = "unpivot()";
  const given = optionsOf(options, ["columns", "name", "value"], what);
  const fields = fieldsNamed(from, given.columns, what);
  if (fields.length === 0)
    reject(`${what} has no columns to turn into rows.`, 'List them, as in columns: ["card", "cash"].');
  const kept = passThrough(from.columns.filter((field) => !fields.includes(field)));
  const { type } = unify(
    fields.map((field) => reference(field)),
    what
  );
  const branches = fields.map((field) => {
    const name = { name: textOf(given.name ?? "name", "The option name"), value: constant(field.name) };
    const value2 = { name: textOf(given.value ?? "value", "The option value"), value: widen(reference(field), type) };
    return project(from, [...kept, name, value2], what);
  });
  return { ...combine("unionAll", branches, false), purpose: "unpivoted" };
}

// src/language/table.ts
var STEPS = {
  select,
  mutate,
  drop,
  rename,
  filter: filterRows,
  distinct,
  orderBy,
  limit,
  firstPer,
  aggregate: (from, build) => aggregateBy(from, [], build),
  pivot,
  unpivot,
  unnest,
  dateSpine,
  newerThan,
  as: (from, name) => ({ ...from, name: textOf(name, "The name of a step") }),
  comment,
  join: (from, other, on, build) => join("inner", from, other, on, build),
  leftJoin: (from, other, on, build) => join("left", from, other, on, build),
  fullJoin: (from, other, on, build) => join("full", from, other, on, build),
  crossJoin: (from, other, build) => join("cross", from, other, void 0, build),
  asOfJoin,
  lateralJoin: (from, rowsFor, build) => lateralJoin("inner", from, rowsFor, build),
  leftLateralJoin: (from, rowsFor, build) => lateralJoin("left", from, rowsFor, build),
  recurse: (from, build) => recurse(from, build, toTable),
  semiJoin: (from, other, on) => semiJoin(false, from, other, on),
  antiJoin: (from, other, on) => semiJoin(true, from, other, on),
  unionAll: (from, ...others) => setOperation("unionAll", from, others),
  union: (from, ...others) => setOperation("union", from, others),
  intersect: (from, ...others) => setOperation("intersect", from, others),
  except: (from, ...others) => setOperation("except", from, others)
};
var HINTS2 = {
  where: "Write filter(row => ...).",
  having: "Write filter(row => ...) after aggregate().",
  qualify: "Write filter(row => ...), which can hold a window, or firstPer().",
  filter: "Join conditions with and(), as in row => row.a.gt(0).and(row.b.gt(0)).",
  distinct: "Select the columns first, or use firstPer() to keep one row for each key.",
  innerJoin: "Write join().",
  rightJoin: "Swap the tables, and write leftJoin().",
  group_by: "Write groupBy().",
  agg: "Write aggregate().",
  map: "Write select(row => ({ ... })) or mutate(row => ({ ... })).",
  sort: "Write orderBy(row => [...]).",
  count: "Write aggregate(() => ({ rows: count() })), or scalar(() => count()).",
  config: "Put config() after the closing parenthesis of model(...)."
};
var Groups = class _Groups {
  constructor(aggregate2) {
    this.aggregate = aggregate2;
  }
  aggregate;
  static {
    const explain = (key) => reject(`groupBy() is not a table yet, and has no "${key}".`, "Add .aggregate(row => ({ rows: count() })).");
    Object.setPrototypeOf(_Groups.prototype, rejecting({}, explain));
  }
};
function groupsOf({ from, keys, sets }) {
  return new Groups((build) => toTable(aggregateBy(from, keys, build, sets)));
}
var AnyTable = class _AnyTable extends TableHandle {
  static {
    installMethods(_AnyTable.prototype, {
      noun: "A table",
      methods: STEPS,
      variadic: ["select", "drop", "unionAll", "union", "intersect", "except"],
      hints: HINTS2,
      fallback: "Columns are reached in a step's function, as in table.filter(row => row.id.gt(0)).",
      invoke: ({ relation }, step, args) => toTable(step(relation, ...args))
    });
  }
  get columns() {
    return this.relation.columns.map(({ name }) => name);
  }
  groupBy(...keys) {
    return groupsOf(groupBy(this.relation, keys));
  }
  rollup(...keys) {
    return groupsOf(rollup(this.relation, keys));
  }
  cube(...keys) {
    return groupsOf(cube(this.relation, keys));
  }
  groupingSets(...sets) {
    return groupsOf(groupingSets(this.relation, sets));
  }
  scalar(build) {
    return toColumn(scalar(this.relation, build));
  }
  pipe(helper) {
    return helper(this);
  }
};
function toTable(relation) {
  checkChain(relation);
  return new AnyTable(relation);
}

// src/language/api/sql.ts
function partOf(value2) {
  if (value2 instanceof JinjaHandle) {
    return { kind: "jinja", value: value2.value, aggregate: false, type: STRING, origin: captureOrigin() };
  }
  const node = toExpression(value2, "sql");
  if (node.kind === "cast" && node.isStated) return node.value;
  return node.type === UNTYPED ? "null" : node;
}
function checkText(parts) {
  let text = "";
  for (const part2 of parts) {
    if (typeof part2 === "string") text += part2;
    else if (part2.kind !== "jinja" && /'[^']*$/.test(withoutQuoted(text))) {
      reject(
        "A value in sql stands inside quotes.",
        "Remove the quotes around it: a string goes in as a quoted literal."
      );
    }
  }
  if (/\{\{|\{%/.test(withoutQuoted(text))) {
    reject("The text of sql is not Jinja.", "Put in dbt.var(), dbt.macro() or dbt.jinja as a value of the template.");
  }
}
function withoutQuoted(text) {
  return text.replace(/'(?:\\'(?!\s|$|[,)])|[^'])*'|"[^"]*"|\$\$.*?\$\$|--[^\n]*|\/\*.*?\*\//gs, "");
}
function value(typeName, options) {
  if (Array.isArray(typeName)) reject("sql needs the type of its result.", 'Write sql("string") before the template.');
  const type = typeOf(typeName, "sql()");
  const aggregate2 = flagOf(optionsOf(options, ["aggregate"], "sql()").aggregate, "The option aggregate");
  return (text, ...values2) => {
    const parts = templateParts(text, values2, partOf);
    checkText(parts);
    return toColumn(asStated({ kind: "raw", sql: { default: parts }, aggregate: aggregate2, type, origin: captureOrigin() }));
  };
}
function byDialect(choices) {
  const what = "sql.byDialect()";
  const given = Object.entries(isRecord(choices) ? choices : {}).filter(([, choice]) => choice !== void 0);
  if (given.length === 0 || !given.every(([, choice]) => choice instanceof ColumnHandle)) {
    reject(`${what} needs a column for each dialect.`, "Write { dialect_name: a, default: b }.");
  }
  const { nodes, type } = unifyExactly(
    given.map(([, choice]) => toExpression(choice, what)),
    what
  );
  const sql2 = Object.fromEntries(given.map(([dialect], index) => [dialect, nodes.slice(index, index + 1)]));
  return toColumn({ kind: "raw", sql: sql2, aggregate: false, type, origin: captureOrigin() });
}
function table(types) {
  const what = "sql.table()";
  if (!isRecord(types))
    reject(`${what} needs its columns' types, but got ${describe(types)}.`, 'Write { id: "integer" }.');
  const columns = schemaOf(
    Object.entries(types).map(([name, type]) => ({ name, type: typeOf(type, what) })),
    what
  );
  return (text, ...values2) => {
    const parts = templateParts(text, values2, (part2) => {
      if (part2 instanceof TableHandle) return part2.relation;
      const node = partOf(part2);
      return typeof node === "string" ? node : checkPlacement(node, { what, scopes: [], noWindows: true });
    });
    checkText(parts);
    const query = { kind: "rawTable", sql: { default: parts }, columns, origin: captureOrigin() };
    const select2 = passThrough(columns).map(({ name, value: value2 }) => ({ name, value: asStated(value2) }));
    return toTable(select2.every(({ value: value2 }) => value2.kind === "column") ? query : project(query, select2, what));
  };
}
var sql = Object.assign(value, { byDialect, function: declareFunction, table });

// src/language/api/tables.ts
function values(rows) {
  return toTable(valuesTable(rows));
}
function dateSpine2(unit, start, end, name) {
  return toTable(dateSpine({ kind: "singleRow", columns: [] }, unit, () => [start, end], name));
}
function series(start, end, name) {
  return toTable(numberSeries(start, end, name));
}

// src/language/api/type.ts
function native(name) {
  return new NativeType(textOf(name, "The name of a native type"));
}

export {
  definitionOf,
  guardTest,
  guardOwner,
  guardAnswer,
  MAX_STEPS,
  TOO_MANY_STEPS,
  aggregate,
  rejectPromise,
  selectExisting,
  conform,
  Groups,
  toTable,
  forEachBranch,
  dbt,
  lit,
  date,
  timestamp,
  array,
  struct,
  when,
  and,
  or,
  not,
  concat,
  greatest,
  least,
  dateDiff,
  currentDate,
  now,
  count,
  rowNumber,
  rank,
  denseRank,
  percentRank,
  ntile,
  columnsFor,
  model,
  test,
  ref,
  source,
  sql,
  values,
  dateSpine2 as dateSpine,
  series,
  native,
  src_exports
};
