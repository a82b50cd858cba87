import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  failOnVar,
  placeOfVar
} from "./chunk-SUR6NH5P.js";
import {
  SCALAR_FUNCTIONS,
  expressionsOf,
  isAggregate,
  isRawWindow,
  operandsOf,
  parentsOf,
  someNode,
  stepsOf,
  subqueriesOf,
  totalType,
  widerNumber
} from "./chunk-Z6FCEMUD.js";
import {
  BIGINT,
  BOOLEAN,
  DATE,
  DOUBLE,
  INTEGER,
  JSON_TYPE,
  MAX_ARRAY_NESTING,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
  elementOf,
  formatType,
  isFloating,
  isInteger,
  isNumber,
  isSameType,
  isTemporal
} from "./chunk-46N4M4TZ.js";
import {
  requireTarget
} from "./chunk-3YWY67LJ.js";
import {
  collecting,
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import {
  nearestName,
  plural
} from "./chunk-DE2BVKDR.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/sql/fragment.ts
var Binding = {
  unknown: 0,
  or: 1,
  and: 2,
  not: 3,
  comparison: 4,
  concat: 5,
  sum: 6,
  product: 7,
  sign: 8,
  atom: 9
};
var WIDTH = 88;
var OPERATORS = {
  or: Binding.or,
  and: Binding.and,
  "=": Binding.comparison,
  "<>": Binding.comparison,
  "<": Binding.comparison,
  "<=": Binding.comparison,
  ">": Binding.comparison,
  ">=": Binding.comparison,
  "||": Binding.concat,
  "+": Binding.sum,
  "-": Binding.sum,
  "*": Binding.product,
  "/": Binding.product,
  "//": Binding.product,
  "%": Binding.product,
  div: Binding.product
};
function indent(text2) {
  return `    ${text2.replaceAll("\n", "\n    ")}`;
}
function fits(text2) {
  return text2.length <= WIDTH && !text2.includes("\n");
}
function textOf(part) {
  return typeof part === "object" ? part.text : String(part);
}
function atom(text2) {
  return { text: text2, binding: Binding.atom };
}
function number(value) {
  const text2 = String(value);
  return { text: text2, binding: text2.startsWith("-") ? Binding.sign : Binding.atom };
}
function list(parts, before = "", separator = ",") {
  const texts = parts.map(textOf);
  const flat = `${before}(${texts.join(`${separator} `)})`;
  return fits(flat) || texts.length === 0 ? flat : `${before}(
${indent(texts.join(`${separator}
`))}
)`;
}
function fn(name, ...args) {
  return atom(list(args, name));
}
function within(sql, binding = Binding.atom) {
  return sql.binding >= binding ? sql.text : list([sql]);
}
function uncast(sql) {
  return sql.uncast ?? sql;
}
function chain(operator2, operands2) {
  const [first] = operands2;
  if (first !== void 0 && operands2.length === 1) return first;
  const binding = OPERATORS[operator2];
  const regroups = operator2 === "and" || operator2 === "or" || operator2 === "||";
  const texts = operands2.map((operand, index) => {
    if (binding === Binding.comparison) return within(uncast(operand), binding + 1);
    if (operand.binding === binding && (regroups || index === 0)) return operand.text;
    if (operator2 === "||") return within(operand, Binding.atom);
    return within(operand, operator2 === "or" ? Binding.not : binding + 1);
  });
  const flat = texts.join(` ${operator2} `);
  const staysFlat = regroups ? fits(flat) : binding === Binding.comparison || flat.split("\n").every(fits);
  return { text: staysFlat ? flat : texts.join(`
${operator2} `), binding };
}
function infix(left, operator2, right) {
  return chain(operator2, [left, right]);
}
function predicate(words2, ...parts) {
  const texts = parts.map((part) => typeof part === "object" ? within(uncast(part), Binding.sum) : part);
  return { text: String.raw({ raw: words2 }, ...texts), binding: Binding.comparison };
}
function operation(words2, ...parts) {
  const texts = parts.map((part) => typeof part === "object" ? within(part) : part);
  return { text: String.raw({ raw: words2 }, ...texts), binding: Binding.unknown };
}
function not(condition) {
  return { text: `not ${within(condition, Binding.atom)}`, binding: Binding.not };
}
function negate(value) {
  return { text: `-${within(value)}`, binding: Binding.sign };
}
function cast(value, type, keyword = "cast") {
  return atom(list([uncast(value), `as ${type}`], keyword, ""));
}
function settle(value, type) {
  return { text: cast(value, type).text, binding: Binding.atom, uncast: uncast(value) };
}
function caseWhen(branches, otherwise) {
  const lines = branches.map(([condition, value]) => {
    const flat2 = `when ${condition.text} then ${value.text}`;
    if (fits(flat2)) return flat2;
    return `when ${indent(condition.text).trimStart()}
${indent(`then ${value.text}`)}`;
  });
  if (otherwise !== void 0) lines.push(`else ${otherwise.text}`);
  const flat = `case ${lines.join(" ")} end`;
  return atom(branches.length === 1 && fits(flat) ? flat : `case
${indent(lines.join("\n"))}
end`);
}

// src/sql/dialects/dialect.ts
var Refusal = class extends Error {
};
function refuse(reason) {
  throw new Refusal(reason);
}
function supported(entry) {
  return typeof entry === "object" && "unsupported" in entry ? refuse(entry.unsupported) : entry;
}
function words(text2) {
  return new Set(text2.trim().split(/\s+/));
}

// src/sql/jinja.ts
var MARK = "\0";
var KEPT_NEWLINE = "";
var ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t", "\\": "\\\\" };
function jinjaString(text2) {
  const mark = text2.includes("'") ? '"' : "'";
  const escaped = text2.replace(/[\p{Cc}\u2028\u2029\\'"]/gu, (character) => {
    if (character === "'" || character === '"') return character === mark ? `\\${mark}` : character;
    return ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  return `${mark}${escaped}${mark}`;
}
function live(expression) {
  return `${MARK}${keepLines(expression)}${MARK}`;
}
function keepLines(text2) {
  return text2.replaceAll("\n", KEPT_NEWLINE);
}
function verbatim(text2) {
  return text2.replace(
    /[^\P{Cc}\t]/gu,
    (character) => character === "\n" ? KEPT_NEWLINE : live(jinjaString(character))
  );
}
function toTemplate(text2) {
  if (!text2.includes("{") && !text2.includes(MARK)) return text2;
  return text2.split(MARK).map((part, index) => {
    if (index % 2 === 1) return `{{ ${part} }}`;
    return part.replace(/\{[{%#]|\{$/g, (opener) => `{{ ${jinjaString(opener)} }}`);
  }).join("");
}
function restoreLines(template) {
  return template.replaceAll(KEPT_NEWLINE, "\n");
}
function toJinjaExpression(text2) {
  const parts = text2.split(MARK).flatMap((part, index) => {
    if (index % 2 === 1) return [`(${part})`];
    const flat = part.replace(/\(\n */g, "(").replace(/\n *\)/g, ")").replace(/\n */g, " ");
    return part === "" ? [] : [jinjaString(restoreLines(flat))];
  });
  if (!text2.includes(MARK)) return parts.join("");
  return `(${[...parts, ...parts.length === 1 ? ["''"] : []].join(" ~ ")})`;
}

// src/sql/string-literal.ts
var NAMED_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var NEEDS_ESCAPES = /[^\P{Cc}\u0080-\u009f]|\\(?='|$)/u;
var ESCAPED = /[^\P{Cc}\u0080-\u009f]|\\(?='|$)|(\\)/gu;
function stringLiteral(text2, { strings }) {
  if (text2.includes("\0")) refuse("its text cannot hold the character U+0000");
  const written = strings.write?.(text2);
  if (written !== void 0) return atom(verbatim(written));
  const escapes = strings.backslash === "always" || strings.backslash === "prefixed" && NEEDS_ESCAPES.test(text2);
  if (!escapes) return atom(`'${verbatim(text2.replaceAll("'", strings.quote))}'`);
  const escaped = text2.replace(ESCAPED, (character, backslash) => {
    if (backslash !== void 0) return "\\\\";
    return NAMED_ESCAPES[character] ?? `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  });
  const inside = lastEscapes(strings).reduce((soFar, [from, to]) => soFar.split(from).join(to), escaped);
  return atom(`${strings.backslash === "prefixed" ? "e" : ""}'${inside}'`);
}
function lastEscapes({ quote, hidden = [] }) {
  return [["'", quote], ...hidden];
}
function escapingFilters({ strings }) {
  const escapes = strings.backslash === "always" ? [
    ["\\", "\\134"],
    ["\n", "\\n"],
    ["\r", "\\r"]
  ] : [];
  return [...escapes, ...lastEscapes(strings)].map((pair) => pair.map(jinjaString).join(", "));
}

// src/sql/type-name.ts
function typeName(type, dialect) {
  const { types } = dialect;
  switch (type.kind) {
    case "decimal":
      if (type.precision === void 0 || type.scale === void 0) return types.anyDecimal;
      return typeof types.decimal === "string" ? `${types.decimal}(${type.precision}, ${type.scale})` : types.decimal(type.precision, type.scale);
    case "array":
      return types.array(typeName(type.element, dialect));
    case "opaque":
      return verbatim(type.name);
    default:
      return supported(types.names[type.kind]);
  }
}

// src/sql/dialects/rules.ts
function typed({ text: text2, binding, uncast: uncast2, readFrom }, type, literal3) {
  return { text: text2, binding, uncast: uncast2, readFrom, type, literal: literal3 };
}
function literal(dialect, value, type) {
  if (value !== null) return typed(dialect.literal(value, type, dialect), type, value);
  const isNameless = type.kind === "opaque" && /^(user-defined|array|record)$/i.test(type.name);
  const withType = dialect.types.typedNulls ? cast : settle;
  return { ...isNameless ? atom("null") : withType(atom("null"), typeName(type, dialect)), type, literal: null };
}
function text(dialect, value) {
  return typed(stringLiteral(value, dialect), STRING, value);
}
function apply(dialect, name, args, options) {
  const { result } = SCALAR_FUNCTIONS[name];
  const type = typeof result === "function" ? result(args.map((arg) => arg.type), options) : result;
  const rule = supported(dialect.functions[name]);
  return typed(rule({ dialect, args, type, options }), type);
}
function convert(dialect, value, type) {
  if (isSameType(value.type, type)) return value;
  const widens = isNumber(value.type) && isNumber(type) && (isInteger(value.type) || !isInteger(type));
  if (widens && typeof value.literal === "string") return literal(dialect, value.literal, type);
  return typed(dialect.cast({ dialect, value, type, orNull: false }), type);
}
function settled({ dialect, type }, sql, given) {
  const name = typeName(type, dialect);
  return given !== void 0 && typeName(given, dialect) === name ? sql : settle(sql, name);
}
function loose(value) {
  return value.literal === void 0 ? value : { ...value, ...uncast(value) };
}
function keepingCast(value) {
  return { ...value, uncast: void 0 };
}
function hasKindAndScale(value, type) {
  return value.type.kind === "decimal" && type.kind === "decimal" ? value.type.scale === type.scale || type.scale === void 0 : value.type.kind === type.kind;
}
function alike(dialect, values, type) {
  const anchor = values.findIndex((value) => value.literal === void 0 && hasKindAndScale(value, type));
  const leader = anchor >= 0 ? anchor : Math.max(
    0,
    values.findIndex((value) => value.literal !== null)
  );
  return values.map((value, index) => {
    const follows = index !== leader && type.kind !== "float";
    if (value.literal !== void 0) {
      const retyped = isNumber(type) ? literal(dialect, value.literal, type) : value;
      return follows ? loose(retyped) : retyped;
    }
    if (follows && type.kind === "opaque") return { ...value, ...uncast(value) };
    const isPromoted = follows && type.kind !== "decimal" && value.type.kind !== "float";
    return isPromoted || !isNumber(type) || hasKindAndScale(value, type) ? value : convert(dialect, value, type);
  });
}
function bracketedArray(word) {
  return ({ dialect, args, type }) => atom(`${word}[${list(alike(dialect, args, elementOf(type))).slice(1, -1)}]`);
}
function namedArray(name) {
  return ({ dialect, args, type }) => fn(name, ...alike(dialect, args, elementOf(type)));
}
function operands({ dialect, args: [left, right], type }) {
  const widen = (value) => value.type.kind === "smallint" || value.type.kind === "float" ? convert(dialect, value, type.kind === "decimal" ? INTEGER : type) : value;
  const [a, b] = [widen(left), widen(right)];
  const beside = (value, other) => other.literal === void 0 && other.type.kind === type.kind && type.kind !== "float" && value.literal !== null ? loose(value) : value;
  return [beside(a, b), beside(b, a)];
}
function nonZero(divisor) {
  if (typeof divisor.literal === "string" && Number(divisor.literal) !== 0) return divisor;
  return typed(fn("nullif", divisor, 0), divisor.type);
}
function scaleOf(type) {
  if (type.kind === "decimal") return type.scale;
  return isInteger(type) ? 0 : void 0;
}
function named(name) {
  return ({ args }) => fn(name, ...args.map(loose));
}
function separated(name) {
  return ({ dialect, args: [value], options }) => fn(name, value, text(dialect, options.separator));
}
function namedAggregate(name) {
  return ({ call, args }) => call(name, ...args);
}
function orderBy(dialect, order, within2) {
  const keys = within2 === "window" ? order : order.map((key) => ({ ...key, value: keepingCast(key.value) }));
  return `order by ${keys.map((key) => dialect.queries.sortKey(key, within2)).join(", ")}`;
}
function inUtc(rule) {
  return (use) => {
    const { dialect } = use;
    const args = use.args.map((arg) => arg.type.kind === "timestamptz" ? convert(dialect, arg, TIMESTAMP) : arg);
    const type = use.type.kind === "timestamptz" ? TIMESTAMP : use.type;
    const result = rule({ ...use, args, type });
    return type === use.type ? result : convert(dialect, typed(result, TIMESTAMP), TIMESTAMPTZ);
  };
}
function withIntegers(rule) {
  return (use) => {
    const args = use.args.map((arg) => arg.type.kind === "bigint" ? convert(use.dialect, arg, INTEGER) : arg);
    return rule({ ...use, args });
  };
}
function whereKnown(values, result) {
  const tests = values.filter((value) => value.literal === void 0 || value.literal === null).map((value) => predicate`${value} is not null`);
  return tests.length === 0 ? result : caseWhen([[chain("and", tests), result]]);
}
function pathSteps(path, oddStep) {
  return path.map((step) => typeof step === "number" ? `[${step}]` : /^[a-z_]\w*$/i.test(step) ? `.${step}` : oddStep(step)).join("");
}

// src/sql/dialects/date-formats.ts
function dateFormat(dialect, format2, codes, quote) {
  const joined = format2.reduce((parts, part) => {
    const last = parts.at(-1);
    if (last !== void 0 && "text" in last && "text" in part) parts.splice(-1, 1, { text: last.text + part.text });
    else parts.push(part);
    return parts;
  }, []);
  return text(dialect, joined.map((part) => "field" in part ? codes[part.field] : quote(part.text)).join(""));
}
function percentFormat(dialect, format2, year = "%Y") {
  const codes = { year, month: "%m", day: "%d", hour: "%H", minute: "%M", second: "%S" };
  return dateFormat(dialect, format2, codes, (plain2) => plain2.replaceAll("%", "%%"));
}
function withBackslashes(plain2) {
  return plain2.replace(/["\\]/g, "\\$&");
}
function oracleFormat(dialect, format2, inQuotes = withBackslashes) {
  const codes = { year: "YYYY", month: "MM", day: "DD", hour: "HH24", minute: "MI", second: "SS" };
  return dateFormat(dialect, format2, codes, (plain2) => /^[-/:., ]*$/.test(plain2) ? plain2 : `"${inQuotes(plain2)}"`);
}
function javaFormat(dialect, format2) {
  const codes = { year: "yyyy", month: "MM", day: "dd", hour: "HH", minute: "mm", second: "ss" };
  return dateFormat(dialect, format2, codes, (plain2) => {
    const doubled = plain2.replaceAll("'", "''");
    return /^[-/:.,' ]*$/.test(plain2) ? doubled : `'${doubled}'`;
  });
}

// src/sql/plan/foreign-sql.ts
var ROW_MACRO = /^(dbt\.|dbt_utils\.(generate_surrogate_key|safe_\w+|get_url_\w+|haversine_distance)$)/;
function isForeign({ kind }) {
  return kind === "raw" || kind === "jinja";
}
function textsOfJinja(value) {
  switch (value.kind) {
    case "constant":
      return typeof value.value === "string" ? [value.value] : [];
    case "list":
      return value.items.flatMap(textsOfJinja);
    case "map":
      return value.entries.flatMap(([, item]) => textsOfJinja(item));
    case "macro":
      return [...value.args, ...value.named.map(([, item]) => item)].flatMap(textsOfJinja);
    case "code":
      return value.parts.flatMap((part) => typeof part === "string" ? [part] : textsOfJinja(part));
    default:
      return [];
  }
}
function ownTexts(node) {
  if (node.kind === "jinja") return textsOfJinja(node.value);
  return node.kind === "raw" ? Object.values(node.sql).flatMap((parts) => parts.filter((part) => typeof part === "string")) : [];
}
function mayBeWindow(node) {
  if (node.kind === "jinja")
    return !node.aggregate && !(node.value.kind === "macro" && ROW_MACRO.test(node.value.name));
  return node.kind === "window" || isRawWindow(node);
}
function hasRawSubquery(expression) {
  return someNode(expression, (node) => node.kind === "raw" && ownTexts(node).some((text2) => /\bselect\b/i.test(text2)));
}
function mentionedColumns(expressions, names) {
  const texts = [];
  const visit = (node) => {
    if (isForeign(node)) texts.push(...ownTexts(node));
    operandsOf(node).forEach(visit);
  };
  expressions.forEach(visit);
  if (texts.length === 0) return [];
  const wordsOf = (text2) => ` ${text2.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, " ").trim()} `;
  const written = wordsOf(texts.join(" "));
  return names.map(({ name }) => name).filter((name) => written.includes(wordsOf(name)));
}

// src/sql/plan/query.ts
function selectFrom(from, columns, subject) {
  const items = from === void 0 ? [] : columns.map((column) => columnOf(from, column));
  return {
    kind: "select",
    subject,
    distinct: false,
    items,
    from,
    joins: [],
    where: [],
    groupBy: void 0,
    having: [],
    qualify: [],
    orderBy: [],
    limit: void 0,
    purpose: void 0
  };
}
function columnOf(source, { name, type }) {
  const value = { kind: "column", name, type, source };
  return { name, value };
}
function columnNames(query) {
  if (query.kind === "raw") return query.step.columns.map(({ name }) => name);
  return (query.kind === "select" ? query.items : query.operands[0]?.items ?? []).map(({ name }) => name);
}
function expressionsIn(select) {
  const all = [];
  for (const { value } of select.items) all.push(value);
  for (const { source, on } of select.joins) all.push(...source.kind === "lateral" ? [source.value] : on);
  for (const condition of select.where) all.push(...condition.kind === "exists" ? condition.on : [condition]);
  for (const { value } of [...select.groupBy ?? [], ...select.orderBy]) all.push(value);
  return all.concat(select.having, select.qualify);
}
function sourcesOf(select) {
  const sources = select.from === void 0 ? [] : [select.from];
  for (const { source } of select.joins) sources.push(source);
  for (const condition of select.where) if (condition.kind === "exists") sources.push(condition.source);
  return sources;
}

// src/sql/dialects/duckdb-json.ts
function jsonPath(dialect, path, end = "") {
  if (path.includes("*")) refuse("a key cannot be a star, which version 1.5 takes for every key");
  const steps3 = pathSteps(path, (key) => `."${key.replace(/["\\]/g, "\\$&")}"`);
  return text(dialect, `$${steps3}${end}`);
}
function allAt(dialect, { document: document2, path }) {
  return fn("json_extract", document2, jsonPath(dialect, path, "[*]"));
}
var DUCKDB_JSON_FUNCTIONS = {
  // The functions below take text as well, so they leave this cast out.
  jsonParse: ({ args: [value] }) => settle(value, "json"),
  jsonSerialize: ({ args: [json] }) => cast(json, "text"),
  jsonGet: ({ dialect, args: [json], options: { path } }) => ({
    ...fn("json_extract", uncast(json), jsonPath(dialect, path)),
    readFrom: { document: uncast(json), path }
  }),
  jsonText: ({ dialect, args: [json], options }) => fn("json_extract_string", uncast(json), jsonPath(dialect, options.path)),
  // [*] gives an empty list for what is no array.
  jsonElements: ({ dialect, args: [json] }) => {
    const readFrom = json.readFrom ?? { document: uncast(json), path: [] };
    const isArray = infix(fn("json_type", readFrom.document, jsonPath(dialect, readFrom.path)), "=", atom("'ARRAY'"));
    return { ...caseWhen([[isArray, allAt(dialect, readFrom)]]), readFrom };
  }
};
function forUnnest({ dialect, value }) {
  return value.readFrom === void 0 ? value : allAt(dialect, value.readFrom);
}
var TAKES_TEXT = ["jsonGet", "jsonText", "jsonElements"];
function needsJson(query, table, name) {
  if (query.kind === "raw") return true;
  if (query.kind === "compound") return query.operands.some((operand) => needsJson(operand, table, name));
  const needs = (node) => {
    if (node.kind === "scalar") return needsJson(node.select, table, name);
    if (node.kind === "column") {
      const { source } = node;
      return node.name === name && source.kind === "table" && source.table === table;
    }
    const looksInto = node.kind === "call" && TAKES_TEXT.includes(node.name) && node.args[0]?.kind === "column";
    return isForeign(node) || !looksInto && operandsOf(node).some(needs);
  };
  return expressionsIn(query).some(needs);
}
function withoutJsonCasts(table, queries) {
  const { query } = table;
  if (query.kind !== "select") return query;
  const items = query.items.map((item) => {
    const { name, value } = item;
    const [unparsed] = value.kind === "call" && value.name === "jsonParse" ? value.args : [];
    return unparsed === void 0 || queries.some((reader) => needsJson(reader, table, name)) ? item : { name, value: unparsed };
  });
  return { ...query, items };
}

// src/sql/dialects/patterns.ts
var TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?:|./gs;
function withLineDots(pattern) {
  return pattern.replace(TOKEN, (token) => token === "." ? "[^\\n]" : token);
}
function withOneGroup(pattern, group) {
  let opened = 0;
  return pattern.replace(TOKEN, (token) => {
    if (token !== "(") return token;
    opened += 1;
    return opened === group ? "(" : "(?:";
  });
}
function withPlainGroups(pattern, replacement = []) {
  const groups = [0];
  let opened = 0;
  const plain2 = pattern.replace(TOKEN, (token) => {
    if (!token.startsWith("(")) return token;
    opened += 1;
    if (token === "(") groups.push(opened);
    return "(";
  });
  const renumbered = replacement.map((part) => typeof part === "string" ? part : groups[part] ?? part);
  if (renumbered.some((part) => typeof part === "number" && part > 9))
    refuse("a replacement can name only the first nine pairs of parentheses");
  return { pattern: plain2, groups, replacement: renumbered };
}
function backslashReplacement(parts, whole3 = "\\0") {
  return parts.map((part) => typeof part === "string" ? part.replaceAll("\\", "\\\\") : part === 0 ? whole3 : `\\${part}`).join("");
}
function javaPattern(dialect, pattern) {
  const translated = pattern.replace(TOKEN, (token) => {
    if (token === ".") return "[^\\n]";
    if (token === "$") return "\\z";
    if (!token.startsWith("[")) return token;
    return `[${token.slice(1).replace(/\\.|[[&]/gs, (part) => part.length === 1 ? `\\${part}` : part)}`;
  });
  return text(dialect, translated);
}
function plainPattern(plain2) {
  return plain2.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
}
function javaReplacement(dialect, parts) {
  const written = parts.map((part, index) => {
    if (typeof part === "number") return `$${part}`;
    return part.replace(typeof parts[index - 1] === "number" ? /^\d|[\\$]/g : /[\\$]/g, "\\$&");
  });
  return text(dialect, written.join(""));
}

// src/sql/dialects/standard-casts.ts
var INTEGER_TEXT = "^ *[+-]?[0-9]+ *$";
var OWN_ELEMENT_RULES = "it would convert these elements of an array by its own rules, so unnest them first";
var ZONED_TEXT = ":[0-9.]+ ?[A-Za-z+-]";
function standardLiteral(value, type, dialect) {
  if (typeof value === "boolean") return atom(String(value));
  if (isNumber(type)) return numberLiteral(value, type, dialect);
  const quoted = stringLiteral(type.kind === "timestamptz" ? `${value}+00:00` : value, dialect);
  switch (type.kind) {
    case "string":
      return quoted;
    case "date":
    case "timestamp":
      return atom(`${type.kind} ${quoted.text}`);
    case "timestamptz":
      return cast(quoted, typeName(type, dialect));
    case "json":
      return apply(dialect, "jsonParse", [text(dialect, value)]);
    default:
      return /^user-defined$/i.test(typeName(type, dialect)) ? quoted : settle(quoted, typeName(type, dialect));
  }
}
function numberLiteral(value, type, dialect) {
  const name = typeName(type, dialect);
  if (isInteger(type)) {
    const natural = dialect.types.names[Math.abs(Number(value)) < 2 ** 31 ? "integer" : "bigint"];
    return natural === name ? number(value) : settle(number(value), name);
  }
  if (type.kind !== "decimal" || value.includes("e")) return settle(number(value), name);
  const [whole3 = "", fraction = ""] = value.split(".");
  if (fraction.length > (type.scale ?? fraction.length)) return cast(number(value), name);
  const places = fraction.padEnd(type.scale ?? 0, "0");
  const written = number(places === "" ? whole3 : `${whole3}.${places}`);
  const digits = whole3.replace("-", "").length + places.length;
  return places !== "" && digits >= (type.precision ?? 0) ? written : settle(written, name);
}
function engineCast({ dialect, value, type, orNull }) {
  return cast(value, typeName(type, dialect), orNull ? "try_cast" : "cast");
}
function matching(dialect, value, pattern) {
  return typed(caseWhen([[apply(dialect, "regexpLike", [value], { pattern }), value]]), STRING);
}
function checkedCast(conversion) {
  const { dialect, value, type, orNull } = conversion;
  const isChecked = orNull && value.type.kind === "string" && isInteger(type);
  return engineCast(isChecked ? { ...conversion, value: matching(dialect, value, INTEGER_TEXT) } : conversion);
}
function hasFraction(type) {
  return isNumber(type) && !isInteger(type) && !(type.kind === "decimal" && type.scale === 0);
}
function needsOwnCast(from, to, orNull) {
  if (from.kind === "array" && to.kind === "array") return needsOwnCast(from.element, to.element, orNull);
  const mayHaveFraction = hasFraction(from) || orNull && from.kind === "string";
  return mayHaveFraction && isInteger(to) || from.kind === "timestamptz" || to.kind === "timestamptz";
}
function standardCast(conversion, plain2 = engineCast) {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  const via = (step) => dialect.cast({ ...conversion, value: step });
  const utc = text(dialect, "UTC");
  if (isSameType(from, type)) return value;
  if (from.kind === "opaque" || type.kind === "opaque") return plain2(conversion);
  if (from.kind === "array" && needsOwnCast(from, type, orNull)) refuse(OWN_ELEMENT_RULES);
  if (from.kind === "json" && type.kind === "string") return apply(dialect, "jsonSerialize", [value]);
  if (from.kind === "string" && type.kind === "json" && !orNull) return apply(dialect, "jsonParse", [value]);
  if (from.kind === "timestamptz") {
    const wallClock = apply(dialect, "toWallClock", [value, utc]);
    if (type.kind !== "string") return via(wallClock);
    return apply(dialect, "concat", [convert(dialect, wallClock, STRING), text(dialect, "+00")]);
  }
  if (type.kind === "timestamptz") {
    const wallClock = typed(dialect.cast({ ...conversion, type: TIMESTAMP }), TIMESTAMP);
    const instant = apply(dialect, "toInstant", [wallClock, utc]);
    if (from.kind !== "string") return instant;
    return caseWhen([[apply(dialect, "regexpLike", [value], { pattern: ZONED_TEXT }), plain2(conversion)]], instant);
  }
  if (from.kind === "decimal" && type.kind === "string") return plain2({ ...conversion, value: keepingCast(value) });
  if (isNumber(from) && isNumber(type) && !isFloating(type) && isSameType(widerNumber(from, type), type)) {
    return settle(value, typeName(type, dialect));
  }
  if (hasFraction(from) && isInteger(type)) return plain2({ ...conversion, value: typed(fn("trunc", value), from) });
  return plain2(conversion);
}

// src/sql/dialects/guarded-casts.ts
var NUMBER_TEXT = "^ *[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]{1,3})? *$";
var BOOLEAN_TEXT = "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[TtFf10])$";
var ANY_YEAR = "(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31";
var LEAP_YEAR = "[0-9]{2}(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00";
var YEAR = "[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9]";
var TIME = "[ T]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,9})?)?(Z|[+-](0[0-9]|1[0-5])(:?[0-5][0-9])?)?";
var TIME_TEXT = `^ *((${YEAR})-(${ANY_YEAR})|(${LEAP_YEAR})-02-29)(${TIME})? *$`;
var INTEGER_BITS = { smallint: 15n, integer: 31n, bigint: 63n };
function guardedCast({ dialect, value, type, orNull }) {
  const to = (checked) => cast(checked, typeName(type, dialect));
  const from = value.type;
  if (!orNull || type.kind === "string" || isTemporal(from) && isTemporal(type)) return to(value);
  if (isNumber(from) && isNumber(type)) return to(inRange(value, type));
  if (from.kind === "string" && isNumber(type)) {
    const digits = matching(dialect, value, isInteger(type) ? INTEGER_TEXT : NUMBER_TEXT);
    return to(inRange(typed(cast(digits, dialect.types.anyDecimal), STRING), type));
  }
  if (from.kind === "string" && type.kind === "boolean") return to(matching(dialect, value, BOOLEAN_TEXT));
  if (from.kind === "string" && isTemporal(type)) return to(matching(dialect, value, TIME_TEXT));
  return refuse(`it cannot test whether ${formatType(from)} converts to ${formatType(type)}`);
}
function inRange(value, type) {
  const bits = INTEGER_BITS[type.kind];
  if (bits !== void 0) {
    if ((INTEGER_BITS[value.type.kind] ?? 64n) <= bits) return value;
    return caseWhen([[predicate`${value} between ${number(-(2n ** bits))} and ${number(2n ** bits - 1n)}`, value]]);
  }
  if (isFloating(type)) {
    if (isInteger(value.type)) return value;
    const [least, most] = type.kind === "float" ? ["1e-37", "3.4e38"] : ["1e-307", "1.7e308"];
    const fits2 = predicate`${fn("abs", value)} between ${least} and ${most}`;
    return caseWhen([[infix(infix(value, "=", number(0)), "or", fits2), value]]);
  }
  if (type.kind !== "decimal" || type.precision === void 0) return value;
  const scale = scaleOf(type) ?? 0;
  const firstTooLarge = `${"9".repeat(type.precision - scale) || "0"}.${"9".repeat(scale)}5`;
  return caseWhen([[infix(fn("abs", value), "<", number(firstTooLarge)), value]]);
}

// src/sql/dialects/standard-numbers.ts
function arithmetic(operator2) {
  return (use) => {
    const [left, right] = operands(use);
    return infix(left, operator2, right);
  };
}
function floatingQuotient({ dialect, args: [dividend, divisor] }) {
  const isDouble = divisor.type.kind === "double" && divisor.literal === void 0;
  return infix(isDouble ? loose(dividend) : convert(dialect, dividend, DOUBLE), "/", nonZero(loose(divisor)));
}
function integerQuotient(operator2, use) {
  const [dividend, divisor] = use.args;
  return settled(use, infix(dividend, operator2, nonZero(divisor)), widerNumber(dividend.type, divisor.type));
}
function truncatedQuotient({ dialect, args: [dividend, divisor], type }) {
  return convert(dialect, apply(dialect, "div", [dividend, divisor]), type);
}
function quotientFromRemainder(use) {
  const { dialect, args, type } = use;
  const [dividend, divisor] = args;
  if (args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
  const multiple = infix(dividend, "-", apply(dialect, "mod", args));
  return cast(infix(multiple, "/", nonZero(divisor)), typeName(type, dialect));
}
function powerOfTen(exponent) {
  return number(exponent >= 0 ? `1${"0".repeat(exponent)}` : `0.${"1".padStart(-exponent, "0")}`);
}
function byPowerOfTen(use) {
  const [dividend, divisor] = use.args;
  const places = /^1(0+)(?:\.0*)?$/.exec(String(divisor.literal))?.[1]?.length;
  const [from, to] = [scaleOf(dividend.type), scaleOf(use.type)];
  if (places === void 0 || from === void 0 || to === void 0 || from + places > to) return void 0;
  return settled(use, infix(dividend, "*", powerOfTen(-places)));
}
function floatingRemainder(use) {
  const { dialect, type } = use;
  const [dividend, divisor] = use.args.map((arg) => convert(dialect, arg, DOUBLE));
  const quotient2 = fn("trunc", infix(dividend, "/", nonZero(loose(divisor))));
  return convert(dialect, typed(infix(dividend, "-", infix(loose(divisor), "*", quotient2)), DOUBLE), type);
}
function whole(name) {
  return (use) => {
    const [value] = use.args;
    if (isInteger(value.type)) return value;
    return value.type.kind === "float" ? settled(use, fn(name, value)) : fn(name, value);
  };
}
function real(name) {
  return ({ dialect, args }) => fn(name, ...args.map((arg, index) => index > 0 ? loose(arg) : convert(dialect, arg, DOUBLE)));
}
function standardRound(use) {
  const [value] = use.args;
  const { digits } = use.options;
  if (digits >= (scaleOf(value.type) ?? Number.POSITIVE_INFINITY)) return value;
  return digits === 0 ? fn("round", value) : fn("round", value, digits);
}
var NUMBER_FUNCTIONS = {
  add: arithmetic("+"),
  sub: arithmetic("-"),
  mul: arithmetic("*"),
  div: (use) => {
    const { dialect, args, type } = use;
    if (isFloating(type)) return floatingQuotient(use);
    const name = typeName(type, dialect);
    return cast(infix(cast(args[0], name), "/", nonZero(args[1])), name);
  },
  intDiv: truncatedQuotient,
  mod: (use) => {
    const [dividend, divisor] = operands(use);
    return fn("mod", dividend, nonZero(divisor));
  },
  negate: ({ args: [value] }) => negate(value),
  abs: ({ args: [value] }) => fn("abs", value),
  round: standardRound,
  floor: whole("floor"),
  ceil: whole("ceil"),
  power: real("power"),
  exp: real("exp"),
  sqrt: real("sqrt"),
  ln: real("ln"),
  log10: real("log10")
};

// src/sql/dialects/standard-time.ts
var SECONDS = { hour: 3600, minute: 60, second: 1 };
function extract(field, value) {
  return fn("extract", `${field} from ${value.text}`);
}
function calendarDifference(unit, start, end) {
  const difference4 = (field) => infix(extract(field, end), "-", extract(field, start));
  if (unit === "year") return difference4(unit);
  return infix(infix(difference4("year"), "*", number(unit === "month" ? 12 : 4)), "+", difference4(unit));
}
function weekDifference({ dialect, args }) {
  const mondays = args.map((arg) => apply(dialect, "truncate", [convert(dialect, arg, DATE)], { unit: "week" }));
  return apply(dialect, "dateDiff", mondays, { unit: "day" });
}
function backTo(dialect, type, timestamp) {
  return convert(dialect, typed(timestamp, TIMESTAMP), type);
}
function addInterval({ dialect, args: [time, count], type, options }) {
  const [size, unit] = options.unit === "quarter" ? [3, "month"] : [1, options.unit];
  const interval = (length) => atom(`interval '${length} ${unit}${length === 1 ? "" : "s"}'`);
  const fixed = typeof count.literal === "string" ? Number(count.literal) * size : void 0;
  if (type.kind === "date" && unit === "day" && count.type.kind === "integer") {
    return fixed !== void 0 && fixed < 0 ? infix(time, "-", number(-fixed)) : infix(time, "+", count);
  }
  const sum = fixed === void 0 ? infix(time, "+", infix(count, "*", interval(size))) : infix(time, fixed < 0 ? "-" : "+", interval(Math.abs(fixed)));
  return backTo(dialect, type, sum);
}
function difference(use) {
  const { dialect, args, options } = use;
  const { unit } = options;
  const [start, end] = args;
  if (unit === "year" || unit === "quarter" || unit === "month")
    return settled(use, calendarDifference(unit, start, end));
  if (unit === "week") return infix(weekDifference(use), "/", number(7));
  if (unit === "day") return settled(use, infix(convert(dialect, end, DATE), "-", convert(dialect, start, DATE)));
  const cut = (time) => apply(dialect, "truncate", [convert(dialect, time, TIMESTAMP)], options);
  const seconds = extract("epoch", infix(cut(end), "-", cut(start)));
  return settled(use, unit === "second" ? seconds : infix(seconds, "/", number(SECONDS[unit] ?? 1)));
}
var atTimeZone = ({ args: [time, zone] }) => operation`${time} at time zone ${loose(zone)}`;
var TIME_FUNCTIONS = {
  // The engine's own current_date is in the session's zone.
  currentDate: ({ dialect }) => convert(dialect, apply(dialect, "now", []), DATE),
  now: () => atom("current_timestamp"),
  truncate: inUtc(
    ({ dialect, args: [time], type, options: { unit } }) => type.kind === "date" && unit === "day" ? time : backTo(dialect, type, fn("date_trunc", `'${unit}'`, time))
  ),
  dateAdd: inUtc(addInterval),
  dateDiff: inUtc(difference),
  extract: inUtc((use) => {
    const { part } = use.options;
    const value = extract(part === "dayOfWeek" ? "isodow" : part === "dayOfYear" ? "doy" : part, use.args[0]);
    return settled(use, part === "second" ? fn("floor", value) : value);
  }),
  toWallClock: atTimeZone,
  toInstant: atTimeZone,
  parseTimestamp: ({ dialect, args: [value], options }) => fn("to_timestamp", value, oracleFormat(dialect, options.format)),
  formatTimestamp: ({ dialect, args: [time], options }) => fn("to_char", convert(dialect, time, TIMESTAMP), oracleFormat(dialect, options.format)),
  fromEpoch: named("to_timestamp"),
  toEpoch: (use) => settled(use, fn("floor", extract("epoch", use.args[0])))
};

// src/sql/dialects/standard.ts
var QUERIES = {
  ctes: true,
  qualify: false,
  groupByPosition: true,
  aggregateFilter: false,
  tableHidesColumn: false,
  notMaterialized: false,
  valuesList: true,
  fullJoinNeedsEquality: false,
  oneAggregateOrder: false,
  setOperators: { unionAll: "union all", union: "union", intersect: "intersect", except: "except" },
  // The default place of NULLs differs, and on some warehouses is a setting.
  sortKey: ({ value, descending, nullsFirst }) => `${uncast(value).text}${descending ? " desc" : ""} nulls ${nullsFirst ? "first" : "last"}`
};
function tableFunction({ alias, element, position }, call) {
  const columns = position === void 0 ? [element] : [element, position];
  return {
    clause: `cross join ${call.text}${position === void 0 ? "" : " with ordinality"} as ${alias} (${columns.join(", ")})`,
    element: atom(`${alias}.${element}`),
    position: atom(`${alias}.${position}`)
  };
}
function operator(symbol) {
  return ({ args }) => chain(symbol, args);
}
function choice(name) {
  return ({ dialect, args, type }) => args.length === 1 ? args[0] : fn(name, ...alike(dialect, args, type));
}
var FUNCTIONS = {
  eq: operator("="),
  ne: operator("<>"),
  lt: operator("<"),
  lte: operator("<="),
  gt: operator(">"),
  gte: operator(">="),
  isDistinctFrom: ({ args: [left, right] }) => predicate`${left} is distinct from ${right}`,
  between: ({ args: [value, low, high] }) => predicate`${value} between ${low} and ${high}`,
  in: ({ args: [value, ...candidates] }) => predicate`${value} in ${list(candidates.map(uncast))}`,
  isNull: ({ args: [value] }) => predicate`${value} is null`,
  isNotNull: ({ args: [value] }) => predicate`${value} is not null`,
  and: operator("and"),
  or: operator("or"),
  not: ({ args: [condition] }) => not(condition),
  coalesce: choice("coalesce"),
  nullIf: (use) => {
    const [value, other] = use.args;
    const sql = fn("nullif", value, loose(other));
    const isPromoted = isNumber(value.type) && other.type.kind !== value.type.kind && other.type.kind !== "integer";
    return isPromoted ? settled(use, sql) : sql;
  },
  greatest: choice("greatest"),
  least: choice("least"),
  ...NUMBER_FUNCTIONS,
  lower: named("lower"),
  upper: named("upper"),
  trim: named("trim"),
  trimStart: named("ltrim"),
  trimEnd: named("rtrim"),
  length: named("length"),
  concat: ({ args }) => chain(
    "||",
    args.map((arg) => arg.literal === null ? arg : loose(arg))
  ),
  substring: named("substring"),
  right: named("right"),
  lpad: named("lpad"),
  rpad: named("rpad"),
  replace: named("replace"),
  position: ({ args: [value, sought] }) => fn("strpos", value, loose(sought)),
  startsWith: named("starts_with"),
  like: ({ args: [value, pattern] }) => predicate`${value} like ${pattern}`,
  splitPart: ({ dialect, args: [value], options }) => fn("split_part", value, text(dialect, options.separator), options.position),
  md5: named("md5"),
  ...TIME_FUNCTIONS
};
function likeWithEscape({ dialect, args: [value, pattern] }) {
  if (typeof pattern.literal === "string" && !pattern.literal.includes("\\"))
    return predicate`${value} like ${pattern}`;
  return predicate`${value} like ${pattern} escape ${text(dialect, "\\")}`;
}
var SPACE_TRIMS = {
  trim: ({ args: [value] }) => fn("trim", value, "' '"),
  trimStart: ({ args: [value] }) => fn("ltrim", value, "' '"),
  trimEnd: ({ args: [value] }) => fn("rtrim", value, "' '")
};
function startsAtOne({ dialect, args }) {
  return infix(apply(dialect, "position", args), "=", number(1));
}

// src/sql/dialects/standard-aggregates.ts
function meanOfSum({ dialect, call, args: [value] }) {
  const total = typed(call("sum", value), totalType(value.type));
  return apply(dialect, "div", [total, typed(call("count", value), BIGINT)]);
}
function ofDoubles(name) {
  return ({ dialect, call, args: [value] }) => call(name, convert(dialect, value, DOUBLE));
}
function withinGroup({ dialect, order }, aggregate) {
  return { ...aggregate, text: `${aggregate.text} within group (${orderBy(dialect, order, "aggregate")})` };
}
function ifAnyValue({ args: [value] }, aggregate) {
  return caseWhen([[infix(fn("count", value), ">", number(0)), aggregate]]);
}
function halfway({ dialect, args: [{ type }] }, middles) {
  const doubles = middles.map((middle) => convert(dialect, typed(middle, type), DOUBLE));
  return infix(chain("+", doubles), "/", number(2));
}
function offset(name) {
  return ({ call, args: [value], options }) => options.offset === 1 ? call(name, value) : call(name, value, options.offset);
}
var AGGREGATES = {
  countRows: ({ call }) => call("count", "*"),
  count: namedAggregate("count"),
  sum: (use) => use.type.kind === "double" ? ofDoubles("sum")(use) : use.call("sum", use.args[0]),
  avg: (use) => use.type.kind === "double" ? ofDoubles("avg")(use) : meanOfSum(use),
  min: namedAggregate("min"),
  max: namedAggregate("max"),
  median: ofDoubles("median"),
  stddev: ofDoubles("stddev_samp"),
  boolOr: namedAggregate("bool_or"),
  boolAnd: namedAggregate("bool_and"),
  stringAgg: ({ dialect, call, args: [value], options, order }) => call("string_agg", value, `${text(dialect, options.separator).text} ${orderBy(dialect, order, "aggregate")}`),
  arrayAgg: ({ dialect, call, args: [value], order }) => {
    const all = call("array_agg", `${value.text} ${orderBy(dialect, order, "aggregate")}`);
    return {
      ...all,
      text: `${all.text} filter (where ${apply(dialect, "isNotNull", [value]).text})`,
      binding: Binding.sign
    };
  },
  rowNumber: namedAggregate("row_number"),
  rank: namedAggregate("rank"),
  denseRank: namedAggregate("dense_rank"),
  percentRank: namedAggregate("percent_rank"),
  ntile: ({ call, options }) => call("ntile", options.buckets),
  lag: offset("lag"),
  lead: offset("lead"),
  firstValue: namedAggregate("first_value"),
  lastValue: namedAggregate("last_value")
};

// src/sql/dialects/standard-types.ts
function spellings(names, type) {
  return Object.fromEntries(names.split(", ").map((name) => [name, type]));
}
var DECLARED_TYPES = {
  ...spellings("boolean, bool", BOOLEAN),
  smallint: { kind: "smallint" },
  ...spellings("integer, int", INTEGER),
  bigint: BIGINT,
  real: { kind: "float" },
  ...spellings("double, double precision", DOUBLE),
  // dbt's contracts turn "string" into each adapter's own name.
  ...spellings("string, text, varchar, char, character, character varying, char varying", STRING),
  date: DATE,
  ...spellings("timestamp, timestamp without time zone", TIMESTAMP),
  ...spellings("timestamptz, timestamp with time zone", TIMESTAMPTZ)
};
var TYPE_NAMES = {
  boolean: "boolean",
  smallint: "smallint",
  integer: "integer",
  bigint: "bigint",
  float: "real",
  double: "double precision",
  string: "text",
  date: "date",
  timestamp: "timestamp",
  timestamptz: "timestamptz",
  json: "json"
};
var HIVE_TYPES = {
  declared: {
    ...DECLARED_TYPES,
    tinyint: { kind: "smallint" },
    float: { kind: "float" },
    ...spellings("decimal, dec, numeric", { kind: "decimal", precision: 10, scale: 0 })
  },
  names: { ...TYPE_NAMES, integer: "int", float: "float", double: "double", string: "string", json: "string" },
  decimal: "decimal",
  anyDecimal: `decimal(${MAX_PRECISION}, 9)`,
  array: (element) => `array<${element}>`
};
var POSTGRES_TYPES = {
  ...DECLARED_TYPES,
  int2: { kind: "smallint" },
  int4: INTEGER,
  int8: BIGINT,
  float4: { kind: "float" },
  ...spellings("float, float8", DOUBLE),
  ...spellings("bpchar, nchar, nvarchar", STRING),
  datetime: TIMESTAMP
};

// src/sql/dialects/postgres.ts
var POSTGRES_RESERVED = `
  all analyse analyze and any array as asc asymmetric authorization binary both case cast check collate collation column
  concurrently constraint create cross current_catalog current_date current_role current_schema current_time
  current_timestamp current_user default deferrable desc distinct do else end except false fetch for foreign freeze from
  full grant group having ilike in initially inner intersect into is isnull join lateral leading left like limit localtime
  localtimestamp natural not notnull null offset on only or order outer overlaps placing primary recursive references
  returning right select session_user similar some symmetric system_user table tablesample then to trailing true union
  unique user using variadic verbose when where window with`;
function roomyDecimal(scale) {
  const places = Math.max(6, scale) + 12;
  return `numeric(${MAX_PRECISION + places}, ${places})`;
}
function divide(use) {
  const { dialect, args, type } = use;
  const [dividend, divisor] = args;
  if (isFloating(type)) return floatingQuotient(use);
  const scale = scaleOf(type);
  if (scale === void 0) return infix(infix(loose(dividend), "*", number("1.000000")), "/", nonZero(loose(divisor)));
  const wide = cast(dividend, roomyDecimal(scale));
  return byPowerOfTen(use) ?? cast(infix(wide, "/", nonZero(loose(divisor))), typeName(type, dialect));
}
function asJsonb(json) {
  return /^cast\([\w.]+ as jsonb\)/.test(json.text) ? json : cast(json, "jsonb");
}
function average(use) {
  const { dialect, call, args, type } = use;
  const [value] = args;
  if (value.type.kind !== "decimal") return AGGREGATES.avg(use);
  const { precision = Number.POSITIVE_INFINITY, scale } = value.type;
  if (scale === void 0) return call("avg", infix(value, "*", number("1.000000")));
  return cast(call("avg", precision - scale <= 8 ? value : cast(value, roomyDecimal(scale))), typeName(type, dialect));
}
function follow(dialect, json, path, asText) {
  if (path.includes(0)) {
    const steps3 = pathSteps(path, (key) => `.${JSON.stringify(key)}`);
    const query = text(dialect, `strict $${steps3}`);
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
var postgres = {
  name: "postgres",
  title: "Postgres",
  adapterTypes: ["postgres"],
  names: { quote: '"', fold: "lower", reserved: words(POSTGRES_RESERVED), maxBytes: 63 },
  strings: { backslash: "prefixed", quote: "''" },
  types: {
    declared: {
      ...POSTGRES_TYPES,
      ...spellings("smallserial, serial2", { kind: "smallint" }),
      ...spellings("serial, serial4", INTEGER),
      ...spellings("bigserial, serial8", BIGINT),
      ...spellings("numeric, decimal, dec", { kind: "decimal" }),
      ...spellings("json, jsonb", JSON_TYPE)
    },
    names: { ...TYPE_NAMES, json: "jsonb" },
    decimal: "numeric",
    anyDecimal: "numeric",
    array: (element) => `${element}[]`,
    floatBits: 24
  },
  queries: {
    ...QUERIES,
    aggregateFilter: true,
    notMaterialized: true,
    fullJoinNeedsEquality: true,
    unnest: (use) => tableFunction(use, fn("unnest", use.value)),
    series: (use) => tableFunction(use, fn("generate_series", 0, convert(use.dialect, use.value, use.elementType)))
  },
  literal: standardLiteral,
  cast: (conversion) => standardCast(conversion, guardedCast),
  functions: {
    ...FUNCTIONS,
    div: divide,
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
      if (value.type.kind === "decimal" || isInteger(value.type) && use.options.digits >= 0)
        return standardRound(use);
      const exact = cast(value.type.kind === "float" ? convert(use.dialect, value, DOUBLE) : value, "numeric");
      return cast(fn("round", exact, use.options.digits), typeName(use.type, use.dialect));
    },
    log10: ({ dialect, args: [value] }) => fn("log", convert(dialect, value, DOUBLE)),
    substring: withIntegers(named("substr")),
    right: withIntegers(named("right")),
    split: ({ dialect, args: [value], options }) => (
      // Postgres alone finds no parts in an empty string.
      caseWhen(
        [[infix(value, "=", text(dialect, "")), atom("array['']")]],
        fn("string_to_array", value, text(dialect, options.separator))
      )
    ),
    regexpLike: ({ dialect, args: [value], options }) => predicate`${within(value)} ~ ${text(dialect, withLineDots(options.pattern))}`,
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => {
      const match = fn("regexp_match", value, text(dialect, withLineDots(group === 0 ? `(${pattern})` : pattern)));
      return atom(`(${match.text})[${Math.max(1, group)}]`);
    },
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) => fn(
      "regexp_replace",
      value,
      text(dialect, withLineDots(pattern)),
      text(dialect, backslashReplacement(replacement, "\\&")),
      "'g'"
    ),
    // to_timestamp reads in the session's zone, which lacks some wall-clock times, unless the text has an offset.
    parseTimestamp: ({ dialect, args: [value], options }) => {
      const zoned = apply(dialect, "concat", [value, text(dialect, " +00")]);
      const format2 = text(dialect, `${oracleFormat(dialect, options.format).literal} TZH`);
      return convert(dialect, typed(fn("to_timestamp", zoned, format2), TIMESTAMPTZ), TIMESTAMP);
    },
    array: bracketedArray("array"),
    arrayGet: withIntegers(
      ({ args: [array, position] }) => atom(`${/^[\w."]+$/.test(array.text) ? array.text : list([array])}[${position.text}]`)
    ),
    arrayLength: ({ args: [array] }) => fn("cardinality", array),
    arrayContains: ({ args: [array, value] }) => whereKnown([value], predicate`${value} = any(${fn("array_remove", array, "null").text})`),
    arrayJoin: separated("array_to_string"),
    jsonParse: ({ args: [value] }) => cast(value, "jsonb"),
    jsonSerialize: ({ args: [json] }) => cast(json, "text"),
    jsonGet: ({ dialect, args: [json], options }) => follow(dialect, json, options.path, false),
    jsonText: ({ dialect, args: [json], options }) => follow(dialect, json, options.path, true),
    jsonElements: ({ args: [value] }) => {
      const json = asJsonb(value);
      const elements = atom(`array(select jsonb_array_elements(${json.text}))`);
      return caseWhen([[infix(fn("jsonb_typeof", json), "=", atom("'array'")), elements]]);
    }
  },
  aggregates: {
    ...AGGREGATES,
    sum: (use) => use.args[0].type.kind === "bigint" ? settled(use, AGGREGATES.sum(use)) : AGGREGATES.sum(use),
    avg: average,
    median: ({ args: [value] }) => atom(`percentile_cont(0.5) within group (order by ${value.text})`),
    ntile: (use) => settled(use, use.call("ntile", use.options.buckets))
  }
};

// src/sql/dialects/duckdb.ts
var RESERVED = `
  anti asof at by describe glob lambda pivot pivot_longer pivot_wider positional qualify semi show summarize unpack unpivot`;
var ANY_SCALE = 9;
var NARROW_PRECISION = 18;
function shifted(value, places) {
  if (places === 0 && isInteger(value.type)) return value;
  if (typeof value.literal === "string") {
    const [whole3, fraction = ""] = value.literal.split(".");
    const digits = String(BigInt(whole3 + fraction.padEnd(places, "0")));
    return { ...number(digits), type: BIGINT, literal: digits };
  }
  const isWide = value.type.kind === "decimal" && value.binding === Binding.atom && value.text.startsWith("sum(");
  const product2 = infix(value, "*", isWide ? powerOfTen(places) : cast(powerOfTen(places), "hugeint"));
  return typed(isInteger(value.type) ? product2 : cast(places === 0 ? value : product2, "hugeint"), BIGINT);
}
function exactQuotient({ args: [dividend, divisor] }, places) {
  const shift = Math.max(scaleOf(divisor.type) ?? ANY_SCALE, (scaleOf(dividend.type) ?? ANY_SCALE) - places);
  const top = shifted(dividend, shift + places);
  return infix(top.literal === void 0 ? top : cast(top, "hugeint"), "//", nonZero(shifted(divisor, shift)));
}
function divide2(use) {
  const { args, type } = use;
  const [dividend, divisor] = args;
  if (args.every((arg) => isInteger(arg.type))) return infix(loose(dividend), "/", nonZero(loose(divisor)));
  if (isFloating(type)) return floatingQuotient(use);
  const scale = scaleOf(type) ?? ANY_SCALE;
  return byPowerOfTen(use) ?? fn("round", infix(exactQuotient(use, scale + 1), "*", powerOfTen(-scale - 1)), scale);
}
function multiply(use) {
  const { dialect, args, type } = use;
  const isCramped = type.kind === "decimal" && (type.precision ?? 0) > NARROW_PRECISION && (type.scale ?? 0) > 6;
  if (!isCramped) return arithmetic("*")(use);
  const wide = { kind: "decimal", precision: MAX_PRECISION, scale: scaleOf(args[0].type) };
  return infix(convert(dialect, args[0], wide), "*", loose(args[1]));
}
var duckdb = {
  name: "duckdb",
  title: "DuckDB",
  adapterTypes: ["duckdb"],
  names: { quote: '"', reserved: words(POSTGRES_RESERVED + RESERVED) },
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
      json: JSON_TYPE
    },
    names: TYPE_NAMES,
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, ${ANY_SCALE})`,
    array: (element) => `${element}[]`,
    floatBits: 24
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
    }
  },
  literal: standardLiteral,
  cast: (conversion) => standardCast(conversion, checkedCast),
  functions: {
    ...FUNCTIONS,
    ...DUCKDB_JSON_FUNCTIONS,
    mul: multiply,
    div: divide2,
    intDiv: (use) => {
      if (use.args.every((arg) => isInteger(arg.type))) return integerQuotient("//", use);
      return use.args.some((arg) => isFloating(arg.type)) ? truncatedQuotient(use) : settled(use, exactQuotient(use, 0));
    },
    mod: (use) => {
      const isExact = use.type.kind === "decimal" && use.type.scale !== void 0;
      const [dividend, divisor] = isExact ? alike(use.dialect, use.args, use.type) : operands(use);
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
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => atom(`${fn("regexp_extract_all", value, text(dialect, pattern), group).text}[1]`),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) => fn("regexp_replace", value, text(dialect, pattern), text(dialect, backslashReplacement(replacement)), "'g'"),
    dateDiff: inUtc((use) => {
      const { args, options } = use;
      if (options.unit === "week") return infix(weekDifference(use), "//", number(7));
      return fn("date_diff", `'${options.unit}'`, ...args);
    }),
    parseTimestamp: ({ dialect, args: [value], options }) => fn("strptime", value, percentFormat(dialect, options.format)),
    formatTimestamp: ({ dialect, args: [time], options }) => fn("strftime", time, percentFormat(dialect, options.format)),
    array: bracketedArray("array"),
    arrayGet: ({ args: [array, position] }) => fn("list_extract", array, position),
    arrayLength: (use) => settled(use, fn("len", use.args[0])),
    arrayContains: named("list_contains"),
    arrayJoin: (use) => whereKnown([use.args[0]], fn("coalesce", separated("array_to_string")(use), "''"))
  },
  aggregates: {
    ...AGGREGATES,
    sum: (use) => isInteger(use.type) ? settled(use, AGGREGATES.sum(use)) : AGGREGATES.sum(use),
    avg: (use) => isFloating(use.type) ? use.call("avg", use.args[0]) : meanOfSum(use),
    stddev: namedAggregate("stddev_samp")
  }
};

// src/sql/dialects/bigquery-aggregates.ts
var sortKey = (key, place) => {
  if (place === "query") return QUERIES.sortKey(key, place);
  const plain2 = `${uncast(key.value).text}${key.descending ? " desc" : ""}`;
  if (key.descending !== key.nullsFirst) return plain2;
  return `${predicate`${key.value} is null`.text}${key.nullsFirst ? " desc" : ""}, ${plain2}`;
};
function aggregateOrder({ dialect, order, args: [value] }) {
  const keys = order.map((key) => key.value.text === value.text ? { ...key, nullsFirst: !key.descending } : key);
  return orderBy(dialect, keys, "aggregate");
}
function median(use) {
  const [value] = use.args;
  const sorted = use.call("array_agg", `${value.text} ignore nulls order by ${uncast(value).text}`);
  const count = use.call("count", value);
  const middle = (size) => atom(`${sorted.text}[${fn("safe_offset", fn("div", size, 2)).text}]`);
  return halfway(use, [middle(infix(count, "-", number(1))), middle(count)]);
}
var BIGQUERY_AGGREGATES = {
  ...AGGREGATES,
  median,
  boolOr: namedAggregate("logical_or"),
  boolAnd: namedAggregate("logical_and"),
  stringAgg: (use) => use.call("string_agg", use.args[0], `${text(use.dialect, use.options.separator).text} ${aggregateOrder(use)}`),
  arrayAgg: (use) => {
    if (use.args[0].type.kind === "array") refuse("an array cannot hold arrays");
    return use.call("array_agg", `${use.args[0].text} ignore nulls ${aggregateOrder(use)}`);
  }
};

// src/sql/dialects/bigquery-numbers.ts
var NUMERIC_SCALE = 9;
var WIDE = { kind: "decimal" };
function castTo({ dialect, value, type, orNull }) {
  return cast(value, typeName(type, dialect), orNull ? "safe_cast" : "cast");
}
function storedAs(dialect, value, type, orNull = false) {
  const isStored = typeName(value.type, dialect) === typeName(type, dialect);
  return typed(isStored ? value : castTo({ dialect, value, type, orNull }), type);
}
function numberCast({ dialect, value, type, orNull }) {
  const [from, to] = [scaleOf(value.type) ?? Number.POSITIVE_INFINITY, scaleOf(type)];
  let exact = value;
  if (isInteger(type) && isNumber(value.type) && from > 0) exact = typed(fn("trunc", value), value.type);
  if (type.kind === "decimal" && to !== void 0 && to !== NUMERIC_SCALE && from > to) {
    const decimal = value.type.kind === "decimal" ? value : storedAs(dialect, value, WIDE, orNull);
    exact = typed(fn("round", decimal, to), decimal.type);
  }
  const stored = storedAs(dialect, exact, type, orNull);
  if (!orNull || isFloating(type) || type.kind === "bigint") return stored;
  return inRange(typed(stored, isInteger(type) && !isInteger(value.type) ? WIDE : value.type), type);
}
function divide3(use) {
  const { dialect, args, type } = use;
  const [dividend, divisor] = args;
  if (isFloating(type)) {
    if (args.some((arg) => arg.type.kind === "decimal")) return NUMBER_FUNCTIONS.div(use);
    return infix(loose(dividend), "/", nonZero(loose(divisor)));
  }
  const scale = scaleOf(type);
  const isNarrow = args.every((arg) => (scaleOf(arg.type) ?? Number.POSITIVE_INFINITY) <= NUMERIC_SCALE);
  if (isNarrow && scale === NUMERIC_SCALE) return infix(dividend, "/", nonZero(divisor));
  if (isNarrow && byPowerOfTen(use) !== void 0) return infix(dividend, "/", divisor);
  const quotient2 = infix(storedAs(dialect, dividend, WIDE), "/", nonZero(divisor));
  return numberCast({ dialect, value: typed(quotient2, WIDE), type, orNull: false });
}
function multiply2(use) {
  const { dialect, args, type } = use;
  const isCut = (scaleOf(type) ?? 0) > NUMERIC_SCALE;
  return isCut ? infix(storedAs(dialect, args[0], type), "*", args[1]) : NUMBER_FUNCTIONS.mul(use);
}
function narrowed(rule) {
  return (use) => settled(use, rule(use), use.args[0].type);
}
var BIGQUERY_NUMBER_FUNCTIONS = {
  mul: multiply2,
  div: divide3,
  intDiv: (use) => {
    const [dividend, divisor] = use.args;
    if (use.args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
    const quotient2 = fn("div", dividend, nonZero(divisor));
    return use.args.every((arg) => isInteger(arg.type)) ? quotient2 : settled(use, quotient2);
  },
  mod: (use) => isFloating(use.type) ? floatingRemainder(use) : NUMBER_FUNCTIONS.mod(use),
  round: narrowed((use) => {
    const { args, type, options } = use;
    if (!isInteger(type) || options.digits >= 0) return NUMBER_FUNCTIONS.round(use);
    return settled(use, fn("round", cast(args[0], "numeric"), options.digits));
  }),
  floor: narrowed(NUMBER_FUNCTIONS.floor),
  ceil: narrowed(NUMBER_FUNCTIONS.ceil)
};

// src/sql/dialects/bigquery-time.ts
var FOUR_DIGIT_YEAR = "%E4Y";
function partName(part) {
  return part === "week" ? "isoweek" : part.toLowerCase();
}
function timeCall(time, action, ...rest) {
  return fn(`${time.type.kind === "date" ? "date" : "datetime"}_${action}`, time, ...rest);
}
var BIGQUERY_TIME_FUNCTIONS = {
  now: named("current_timestamp"),
  currentDate: () => fn("current_date", "'UTC'"),
  truncate: inUtc(({ args: [time], options }) => timeCall(time, "trunc", partName(options.unit))),
  dateAdd: inUtc(
    ({ args: [time, count], options }) => timeCall(time, "add", `interval ${count.literal === void 0 ? within(count) : count.text} ${options.unit}`)
  ),
  dateDiff: inUtc(({ args: [start, end], options }) => timeCall(end, "diff", start, partName(options.unit))),
  extract: inUtc(({ args: [time], options: { part } }) => {
    const value = extract(partName(part), time);
    return part === "dayOfWeek" ? infix(fn("mod", infix(value, "+", number(5)), 7), "+", number(1)) : value;
  }),
  toWallClock: named("datetime"),
  toInstant: named("timestamp"),
  parseTimestamp: ({ dialect, args: [value], options }) => fn("parse_datetime", percentFormat(dialect, options.format, FOUR_DIGIT_YEAR), value),
  formatTimestamp: ({ dialect, args: [time], options }) => fn("format_datetime", percentFormat(dialect, options.format, FOUR_DIGIT_YEAR), convert(dialect, time, TIMESTAMP)),
  fromEpoch: ({ args: [seconds] }) => isInteger(seconds.type) ? fn("timestamp_seconds", seconds) : fn("timestamp_micros", cast(infix(seconds, "*", number(1e6)), "int64")),
  toEpoch: named("unix_seconds")
};

// src/sql/dialects/extremes.ts
function skippingNulls(name) {
  return ({ dialect, args, type }) => {
    if (args.length === 1) return args[0];
    const values = alike(dialect, args, type);
    const constant = values.find(({ literal: literal3 }) => literal3 !== void 0 && literal3 !== null);
    const filled = values.map((value) => {
      if (value.literal !== void 0 && value.literal !== null) return value;
      return fn(
        "coalesce",
        value,
        ...constant === void 0 ? values.filter((other) => other !== value) : [constant]
      );
    });
    return fn(name, ...filled);
  };
}

// src/sql/dialects/bigquery.ts
var RESERVED2 = `
  all and any array as asc assert_rows_modified at between by case cast collate contains create cross cube current
  current_date current_datetime current_time current_timestamp default define desc distinct else end enum escape except
  exclude exists extract false fetch following for from full graph_table group grouping groups hash having if ignore in
  inner intersect interval into is join lateral left like limit lookup match_recognize merge natural new no not null nulls
  of on or order outer over partition preceding proto qualify range recursive respect right rollup rows select set some
  struct tablesample then to treat true unbounded union unnest using when where window with within`;
function literal2(value, type, dialect) {
  if (typeof value === "boolean") return standardLiteral(value, type, dialect);
  if (isInteger(type)) return number(value);
  if (type.kind !== "decimal" && type.kind !== "timestamp") return standardLiteral(value, type, dialect);
  return atom(`${typeName(type, dialect)} ${text(dialect, value).text}`);
}
function plainCast(conversion) {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  if (type.kind === "string" && from.kind === "decimal" && from.scale !== void 0)
    return fn("format", `'%.${from.scale}f'`, value);
  if (type.kind === "string" && from.kind === "timestamp")
    return fn("format_datetime", "'%E4Y-%m-%d %H:%M:%E*S'", value);
  if (from.kind === "string" && type.kind === "json") return parseJson(value, orNull ? "safe." : "");
  if (from.kind === "string" && type.kind === "date" && orNull)
    return convert(dialect, typed(castTo({ ...conversion, type: TIMESTAMP }), TIMESTAMP), DATE);
  return castTo(conversion);
}
function castElements(conversion, from, to) {
  const { dialect, value } = conversion;
  const element = dialect.cast({ ...conversion, value: typed(atom("each_item"), from), type: to });
  const converted = (array) => {
    const items = `from ${fn("unnest", array).text} as each_item with offset as each_offset`;
    return whereKnown([array], fn("array", `select ${element.text}
${items}
order by each_offset`));
  };
  return /\b(array_agg|over )\(/.test(value.text) ? fn("with", `each_array as ${value.text}`, converted(typed(atom("each_array"), value.type))) : converted(value);
}
function convertValue(conversion) {
  const { value, type } = conversion;
  if (value.type.kind === "array" && type.kind === "array")
    return castElements(conversion, value.type.element, type.element);
  const isToNumber = isNumber(type) && !isSameType(value.type, type);
  return isToNumber ? numberCast(conversion) : standardCast(conversion, plainCast);
}
function parseJson(value, prefix = "") {
  return fn(`${prefix}parse_json`, value, "wide_number_mode => 'round'");
}
function jsonPath2(dialect, path) {
  const steps3 = pathSteps(
    path,
    (key) => /^[^"\\]+$/.test(key) ? `."${key}"` : refuse("a key cannot be empty, or hold a double quote or a backslash")
  );
  return text(dialect, `$${steps3}`);
}
function at(array, index) {
  return atom(`${within(array)}[${index.text}]`);
}
function unnest({ alias, position }, array) {
  const offset2 = position === void 0 ? "" : ` with offset as ${alias}_offset`;
  return {
    clause: `cross join ${fn("unnest", array).text} as ${alias}${offset2}`,
    element: atom(alias),
    position: infix(atom(`${alias}_offset`), "+", number(1))
  };
}
var bigquery = {
  name: "bigquery",
  title: "BigQuery",
  adapterTypes: ["bigquery"],
  names: { quote: "`", reserved: words(RESERVED2), maxBytes: 300, forbidden: /[!"$()*,./;?@[\\\]^`{}~\p{Cc}]/u },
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
      json: JSON_TYPE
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
      timestamptz: "timestamp"
    },
    decimal: (_, scale) => scale <= NUMERIC_SCALE ? "numeric" : "bignumeric",
    anyDecimal: "bignumeric",
    array: (element) => `array<${element}>`,
    typedNulls: true
  },
  queries: {
    ...QUERIES,
    qualify: true,
    valuesList: false,
    fullJoinNeedsEquality: true,
    tableHidesColumn: true,
    setOperators: {
      unionAll: "union all",
      union: "union distinct",
      intersect: "intersect distinct",
      except: "except distinct"
    },
    unnest: (use) => unnest(use, use.value),
    series: (use) => unnest(use, fn("generate_array", 0, use.value)),
    sortKey,
    // A float cannot be one. Adding zero makes -0 the same text as 0.
    partitionKey: (key) => isFloating(key.type) ? cast(infix(key, "+", number(0)), "string") : uncast(key)
  },
  literal: literal2,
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
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => fn("regexp_extract", value, text(dialect, withOneGroup(pattern, group))),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) => fn("regexp_replace", value, text(dialect, pattern), text(dialect, backslashReplacement(replacement))),
    array: (use) => use.args[0].type.kind === "array" ? refuse("an array cannot hold arrays") : bracketedArray("")(use),
    arrayGet: ({ args: [array, position] }) => at(array, fn("safe_ordinal", position)),
    arrayLength: named("array_length"),
    arrayContains: ({ args: [array, value] }) => whereKnown([array, value], fn("coalesce", predicate`${value} in ${fn("unnest", array)}`, "false")),
    arrayJoin: separated("array_to_string"),
    jsonParse: ({ args: [value] }) => parseJson(value),
    // to_json_string gives 'null' for NULL.
    jsonSerialize: ({ args: [json] }) => whereKnown([json], fn("to_json_string", json)),
    jsonGet: ({ dialect, args: [json], options }) => fn("json_query", json, jsonPath2(dialect, options.path)),
    jsonText: ({ dialect, args: [json], options }) => fn("json_value", json, jsonPath2(dialect, options.path)),
    jsonElements: named("json_query_array")
  },
  aggregates: BIGQUERY_AGGREGATES
};

// src/sql/dialects/capped-decimals.ts
var KEPT_SCALE = 6;
var SAFE_PRECISION = 30;
var LEAST_WHOLE_DIGITS = 10;
var INTEGER_DIGITS = { smallint: 5, integer: 10, bigint: 19 };
function wholeDigits({ type }) {
  if (type.kind === "decimal") return (type.precision ?? MAX_PRECISION) - (type.scale ?? 0);
  return INTEGER_DIGITS[type.kind] ?? 0;
}
function resized(dialect, value, whole3, scale) {
  const type = { kind: "decimal", precision: Math.max(1, whole3 + scale), scale };
  return typed(cast(value, typeName(type, dialect)), type);
}
function scaleAtRisk(type) {
  if (type.kind !== "decimal" || type.precision === void 0 || type.scale === void 0) return void 0;
  return type.scale > KEPT_SCALE && type.precision > SAFE_PRECISION ? type.scale : void 0;
}
function sumOrDifference(operator2) {
  return (use) => {
    const scale = scaleAtRisk(use.type);
    if (scale === void 0) return arithmetic(operator2)(use);
    const [left, right] = use.args.map((arg) => resized(use.dialect, arg, MAX_PRECISION - 1 - scale, scale));
    return infix(left, operator2, right);
  };
}
function product(use) {
  const scale = scaleAtRisk(use.type);
  if (scale === void 0) return arithmetic("*")(use);
  const [left, right] = use.args;
  const room = MAX_PRECISION - 1 - scale;
  const forLeft = Math.min(wholeDigits(left), Math.max(room - wholeDigits(right), Math.ceil(room / 2)));
  const narrowed2 = (value, whole3) => {
    if (whole3 < Math.min(wholeDigits(value), LEAST_WHOLE_DIGITS))
      refuse("the two scales leave too few digits before the point, so round a factor first");
    return resized(use.dialect, value, Math.min(whole3, wholeDigits(value)), scaleOf(value.type) ?? 0);
  };
  return infix(narrowed2(left, forLeft), "*", narrowed2(right, room - forLeft));
}
function quotient(use) {
  const { dialect, args, type } = use;
  if (isFloating(type)) return floatingQuotient(use);
  const [dividend, divisor] = args;
  const scale = scaleOf(type) ?? KEPT_SCALE;
  const spare = scale > KEPT_SCALE ? scaleOf(divisor.type) ?? 0 : 0;
  if (MAX_PRECISION - scale - spare < Math.min(wholeDigits(dividend), LEAST_WHOLE_DIGITS) && spare > 0)
    refuse("the two scales leave too few digits before the point, so round one side first");
  return infix(resized(dialect, dividend, MAX_PRECISION - scale - spare, scale), "/", nonZero(loose(divisor)));
}
function comparable({ dialect, args }) {
  if (!args.every(({ type }) => isNumber(type))) return args;
  const scale = scaleOf(args.map(({ type }) => type).reduce(widerNumber)) ?? 0;
  return args.map((arg) => {
    const fits2 = scale === 0 || scaleOf(arg.type) === scale || wholeDigits(arg) + scale <= SAFE_PRECISION;
    return fits2 ? arg : resized(dialect, arg, MAX_PRECISION - scale, scale);
  });
}
function atOneScale(rule) {
  return (use) => rule({ ...use, args: comparable(use) });
}
function nullIf(use) {
  const { dialect, args } = use;
  if (comparable(use).every((arg, index) => arg === args[index])) return FUNCTIONS.nullIf(use);
  return caseWhen([[apply(dialect, "isDistinctFrom", args), args[0]]]);
}
var CAPPED_DECIMAL_FUNCTIONS = {
  add: sumOrDifference("+"),
  sub: sumOrDifference("-"),
  mul: product,
  div: quotient,
  eq: atOneScale(FUNCTIONS.eq),
  ne: atOneScale(FUNCTIONS.ne),
  lt: atOneScale(FUNCTIONS.lt),
  lte: atOneScale(FUNCTIONS.lte),
  gt: atOneScale(FUNCTIONS.gt),
  gte: atOneScale(FUNCTIONS.gte),
  isDistinctFrom: atOneScale(FUNCTIONS.isDistinctFrom),
  between: atOneScale(FUNCTIONS.between),
  in: atOneScale(FUNCTIONS.in),
  nullIf
};

// src/sql/dialects/spark-aggregates.ts
function compare(order) {
  const branches = order.flatMap(({ descending, nullsFirst }, index) => {
    const [a, b] = [atom(`a.key_${index + 1}`), atom(`b.key_${index + 1}`)];
    const precedes = (first, second) => {
      const [absent, present] = nullsFirst ? [first, second] : [second, first];
      const byNulls = infix(predicate`${absent} is null`, "and", predicate`${present} is not null`);
      return infix(infix(first, descending ? ">" : "<", second), "or", byNulls);
    };
    return [[precedes(a, b), number(-1)], [precedes(b, a), number(1)]];
  });
  return caseWhen(branches, number(0));
}
function sortedValues({ dialect, call, args: [value], order }) {
  const [first] = order;
  if (first !== void 0 && uncast(first.value).text === uncast(value).text)
    return fn("sort_array", call("collect_list", value), ...first.descending ? ["false"] : []);
  const keys = order.map((key, index) => `${key.value.text} as key_${index + 1}`);
  const entry = caseWhen([[apply(dialect, "isNotNull", [value]), fn("struct", ...keys, `${value.text} as item`)]]);
  return atom(`${fn("array_sort", call("collect_list", entry), `(a, b) -> ${compare(order).text}`).text}.item`);
}
function asBigint(rule) {
  return (use) => settled(use, rule(use));
}
var SPARK_AGGREGATES = {
  ...AGGREGATES,
  avg: (use) => isFloating(use.type) ? use.call("avg", use.args[0]) : meanOfSum(use),
  median: ({ dialect, call, args: [value] }) => call("percentile", convert(dialect, value, DOUBLE), 0.5),
  stringAgg: (use) => ifAnyValue(use, fn("array_join", sortedValues(use), text(use.dialect, use.options.separator))),
  arrayAgg: (use) => ifAnyValue(use, sortedValues(use)),
  rowNumber: asBigint(AGGREGATES.rowNumber),
  rank: asBigint(AGGREGATES.rank),
  denseRank: asBigint(AGGREGATES.denseRank),
  ntile: asBigint(AGGREGATES.ntile)
};

// src/sql/dialects/spark-json.ts
function steps(path) {
  return pathSteps(path, (key) => {
    if (/^[^'?]+$/.test(key) && key !== "*") return `['${key}']`;
    return /^[^.[*][^.[]*$/.test(key) ? `.${key}` : refuse("a key cannot be empty or a star, or hold a dot or a bracket beside a question mark or a single quote");
  });
}
function inBrackets(json) {
  return fn("concat", "'['", json, "']'");
}
function document(dialect, json, path) {
  if (path.length === 0) return json;
  const found = fn("get_json_object", inBrackets(json), text(dialect, `$[*]${steps(path)}`));
  const key = path.at(-1);
  if (typeof key !== "string") return found;
  const keys = fn("json_object_keys", document(dialect, json, path.slice(0, -1)));
  return fn("coalesce", found, caseWhen([[fn("array_contains", keys, text(dialect, key)), atom("'null'")]]));
}
function ifJson(value) {
  return caseWhen([[infix(fn("json_array_length", inBrackets(value)), "=", number(1)), value]]);
}
var SPARK_JSON_FUNCTIONS = {
  jsonParse: ({ args: [value] }) => value,
  jsonSerialize: ({ args: [json] }) => json,
  jsonGet: ({ dialect, args: [json], options }) => document(dialect, json, options.path),
  jsonText: ({ dialect, args: [json], options: { path } }) => {
    const found = fn("get_json_object", json, text(dialect, `$${steps(path)}`));
    if (typeof path.at(-1) === "string") return found;
    return caseWhen([[infix(fn("trim", document(dialect, json, path)), "<>", atom("'null'")), found]]);
  },
  jsonElements: ({ args: [json] }) => {
    const element = fn("get_json_object", inBrackets(json), fn("concat", "'$[*]['", "each_index", "']'"));
    const slots = fn("array_repeat", 0, fn("json_array_length", json));
    return fn("transform", slots, `(each_slot, each_index) -> ${element.text}`);
  }
};

// src/sql/dialects/spark-time.ts
var TEXT_LENGTHS = { hour: 13, minute: 16, second: 19 };
var FIELDS = ["year", "month", "day", "hour", "minute", "second"];
var TIMESTAMP_TEXT = "^(.+)-(..)-(..) (..):(..):(..).*";
var PART_FUNCTIONS = { week: "weekofyear", dayOfYear: "dayofyear" };
function truncate({ dialect, args: [time], type, options: { unit } }) {
  const length = TEXT_LENGTHS[unit];
  if (length !== void 0) return cast(fn("left", cast(time, "string"), length), "timestamp_ntz");
  const day = convert(dialect, time, DATE);
  return convert(dialect, unit === "day" ? day : typed(fn("trunc", day, `'${unit}'`), DATE), type);
}
function add({ args: [time, count], type, options: { unit } }) {
  if (type.kind !== "date") return fn("timestampadd", unit, count, time);
  const size = { year: 12, quarter: 3, week: 7 }[unit] ?? 1;
  const steps3 = typeof count.literal === "string" ? number(Number(count.literal) * size) : size === 1 ? count : infix(count, "*", number(size));
  return fn(unit === "day" || unit === "week" ? "date_add" : "add_months", time, steps3);
}
function difference2(use) {
  const { dialect, args, options } = use;
  const seconds = SECONDS[options.unit];
  if (seconds !== void 0) {
    const [start2, end2] = args.map((time) => apply(dialect, "truncate", [convert(dialect, time, TIMESTAMP)], options));
    const elapsed2 = cast(infix(end2, "-", start2), "bigint");
    return seconds === 1 ? elapsed2 : infix(elapsed2, "div", number(seconds));
  }
  if (options.unit !== "day" && options.unit !== "week") return TIME_FUNCTIONS.dateDiff(use);
  const [start, end] = args.map((time) => apply(dialect, "truncate", [convert(dialect, time, DATE)], options));
  const days = fn("datediff", end, start);
  return options.unit === "day" ? settled(use, days) : infix(days, "div", number(7));
}
function format({ dialect, args: [time], options }) {
  const parts = options.format.map((part) => "field" in part ? FIELDS.indexOf(part.field) + 1 : part.text);
  if (parts.every((part) => typeof part === "string" || part <= 3))
    return fn("date_format", convert(dialect, time, DATE), javaFormat(dialect, options.format));
  const written = cast(convert(dialect, time, TIMESTAMP), "string");
  return fn("regexp_replace", written, text(dialect, TIMESTAMP_TEXT), javaReplacement(dialect, parts));
}
var SPARK_TIME_FUNCTIONS = {
  truncate: inUtc(truncate),
  dateAdd: inUtc(withIntegers(add)),
  dateDiff: inUtc(difference2),
  extract: inUtc(
    ({ args: [time], options: { part } }) => part === "dayOfWeek" ? infix(fn("weekday", time), "+", number(1)) : fn(PART_FUNCTIONS[part] ?? part, time)
  ),
  toWallClock: ({ args: [instant, zone] }) => {
    const sinceEpoch = infix(fn("unix_micros", instant), "*", atom("interval '0.000001' second"));
    const utc = infix(atom("timestamp_ntz '1970-01-01'"), "+", sinceEpoch);
    return zone.literal === "UTC" ? utc : fn("convert_timezone", "'UTC'", zone, utc);
  },
  toInstant: ({ dialect, args: [time, zone] }) => {
    const suffix = typeof zone.literal === "string" ? [text(dialect, ` ${zone.literal}`)] : [text(dialect, " "), zone];
    return cast(apply(dialect, "concat", [typed(cast(time, "string"), STRING), ...suffix]), "timestamp");
  },
  parseTimestamp: ({ dialect, args: [value], options }) => fn("to_timestamp_ntz", loose(value), javaFormat(dialect, options.format)),
  formatTimestamp: format,
  fromEpoch: ({ args: [seconds] }) => {
    const isFine = seconds.type.kind === "decimal" && (seconds.type.scale ?? 7) > 6;
    return fn("timestamp_seconds", isFine ? fn("round", seconds, 6) : loose(seconds));
  },
  toEpoch: named("unix_seconds")
};

// src/sql/dialects/spark.ts
var RESERVED3 = `
  all and anti any as authorization both call case cast check collate collation column constraint create cross current_date
  current_time current_timestamp current_user distinct else end escape except execute false fetch filter for foreign from
  full grant group having in inner intersect interval into is join lateral leading left limit minus natural not null
  offset on only or order outer overlaps percentile_cont percentile_disc pivot primary qualify recursive references right
  select semi session_user some sql table then time to trailing true union unique unknown unpivot user using values when
  where window with within`;
function convertValue2(conversion) {
  const { dialect, value, type, orNull } = conversion;
  if (value.type.kind === "array" && type.kind === "array") {
    const item = typed(atom("each_item"), value.type.element);
    return fn(
      "transform",
      value,
      `each_item -> ${dialect.cast({ ...conversion, value: item, type: type.element }).text}`
    );
  }
  if (isNumber(value.type) && !isInteger(value.type) && isInteger(type)) return engineCast(conversion);
  if (orNull && value.type.kind === "string" && type.kind === "json") return ifJson(value);
  return standardCast(conversion, checkedCast);
}
function explode({ alias, element, position }, array) {
  const [name, columns] = position === void 0 ? ["explode", element] : ["posexplode", `${position}, ${element}`];
  return {
    clause: `cross join lateral ${fn(name, array).text} as ${alias} (${columns})`,
    element: atom(`${alias}.${element}`),
    position: infix(atom(`${alias}.${position}`), "+", atom("1L"))
  };
}
function whole2(name) {
  return (use) => {
    const [value] = use.args;
    if (isInteger(value.type)) return value;
    if (!isFloating(value.type)) return fn(name, value);
    return caseWhen([[infix(fn("abs", value), "<", number("1e18")), settled(use, fn(name, value))]], value);
  };
}
var spark = {
  name: "spark",
  title: "Spark",
  adapterTypes: ["spark", "watsonx_spark"],
  names: { quote: "`", reserved: words(RESERVED3) },
  // Spark fills in its own variables even inside a literal.
  strings: { backslash: "always", quote: "\\'", hidden: [["${", "$\\173"]] },
  types: {
    ...HIVE_TYPES,
    declared: {
      ...HIVE_TYPES.declared,
      ...spellings("byte, short", { kind: "smallint" }),
      long: BIGINT,
      timestamp_ntz: TIMESTAMP,
      ...spellings("timestamp, timestamp_ltz", TIMESTAMPTZ)
    },
    names: { ...HIVE_TYPES.names, timestamp: "timestamp_ntz", timestamptz: "timestamp" }
  },
  queries: {
    ...QUERIES,
    unnest: (use) => explode(use, use.value),
    // sequence counts down to a negative end.
    series: (use) => explode(use, caseWhen([[infix(use.value, ">=", number(0)), fn("sequence", "0L", use.value)]]))
  },
  literal: (value, type, dialect) => type.kind === "timestamp" ? atom(`timestamp_ntz ${text(dialect, String(value)).text}`) : standardLiteral(value, type, dialect),
  cast: convertValue2,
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
    floor: whole2("floor"),
    ceil: whole2("ceil"),
    substring: withIntegers(named("substring")),
    right: withIntegers(named("right")),
    position: named("instr"),
    startsWith: named("startswith"),
    split: ({ dialect, args: [value], options }) => fn("split", value, text(dialect, plainPattern(options.separator))),
    regexpLike: ({ dialect, args: [value], options }) => fn("regexp_like", value, javaPattern(dialect, options.pattern)),
    // regexp_extract gives '' where nothing matches.
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => fn("try_element_at", fn("regexp_extract_all", value, javaPattern(dialect, pattern), group), 1),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) => fn("regexp_replace", value, javaPattern(dialect, pattern), javaReplacement(dialect, replacement)),
    array: namedArray("array"),
    arrayGet: ({ dialect, args: [array, position] }) => fn("try_element_at", array, convert(dialect, position, INTEGER)),
    arrayLength: named("array_size"),
    // With a NULL element, array_contains gives NULL in place of false.
    arrayContains: ({ args: [array, value] }) => fn("array_contains", fn("array_compact", array), value),
    arrayJoin: separated("array_join")
  },
  aggregates: SPARK_AGGREGATES
};

// src/sql/dialects/databricks.ts
function variantPath(dialect, path) {
  const steps3 = pathSteps(path, (key) => {
    if (/^[^"?]+$/.test(key)) return `["${key}"]`;
    if (/^[^'?]+$/.test(key)) return `['${key}']`;
    return /^[^.[]+$/.test(key) ? `.${key}` : refuse("a key cannot be empty, or hold a dot or a bracket beside a question mark or both quotes");
  });
  return text(dialect, `$${steps3}`);
}
var databricks = {
  ...spark,
  name: "databricks",
  title: "Databricks",
  adapterTypes: ["databricks"],
  names: { ...spark.names, maxBytes: 255 },
  types: {
    ...spark.types,
    declared: { ...spark.types.declared, variant: JSON_TYPE },
    names: { ...spark.types.names, json: "variant" }
  },
  cast: (conversion) => {
    const { value, type, orNull } = conversion;
    return orNull && value.type.kind === "string" && type.kind === "json" ? fn("try_parse_json", value) : spark.cast(conversion);
  },
  functions: {
    ...spark.functions,
    jsonParse: named("parse_json"),
    jsonSerialize: named("to_json"),
    jsonGet: ({ dialect, args: [json], options }) => fn("variant_get", json, variantPath(dialect, options.path), "'variant'"),
    jsonText: ({ dialect, args: [json], options }) => fn("variant_get", json, variantPath(dialect, options.path), "'string'"),
    jsonElements: ({ args: [json] }) => cast(json, "array<variant>", "try_cast")
  }
};

// src/sql/dialects/flink-aggregates.ts
function sortedValues2(use) {
  const [value] = use.args;
  const [key] = use.order;
  if (key !== void 0 && uncast(key.value).text !== uncast(value).text)
    refuse("it can put the values in no order but their own");
  const values = fn("array_remove", use.call("array_agg", value), literal(use.dialect, null, value.type));
  return ifAnyValue(use, fn("array_sort", values, ...key?.descending ? ["false"] : []));
}
function median2(use) {
  const count = use.call("count", use.args[0]);
  const middle = (extra) => {
    const position = typed(infix(infix(count, "+", number(extra)), "/", number(2)), BIGINT);
    return atom(`(${sortedValues2(use).text})[${convert(use.dialect, position, INTEGER).text}]`);
  };
  return halfway(use, [middle(1), middle(2)]);
}
var FLINK_AGGREGATES = {
  ...AGGREGATES,
  // A sum has the type of its argument.
  sum: (use) => isInteger(use.type) ? use.call("sum", convert(use.dialect, use.args[0], BIGINT)) : AGGREGATES.sum(use),
  boolOr: namedAggregate("max"),
  boolAnd: namedAggregate("min"),
  median: median2,
  stringAgg: (use) => fn("array_join", sortedValues2(use), text(use.dialect, use.options.separator)),
  arrayAgg: sortedValues2
};

// src/sql/dialects/flink-time.ts
var EPOCH = atom("timestamp '1970-01-01 00:00:00.000000'");
var EPOCH_INSTANT = atom("to_timestamp_ltz(0, 3)");
var CLOCK_CODES = { hour: "'H'", minute: "'m'", second: "'s'" };
var DATE_FIELDS = { dayOfWeek: "isodow", dayOfYear: "doy" };
function floorTo(time, unit) {
  return fn("floor", `${time.text} to ${unit}`);
}
function elapsed(start, end) {
  return atom(`(${infix(end, "-", start).text}) second`);
}
function betweenZones(time, from, to) {
  const moved = fn("convert_tz", fn("date_format", time, "'yyyy-MM-dd HH:mm:ss'"), from, to);
  return cast(infix(moved, "||", fn("date_format", time, "'.SSSSSS'")), "timestamp(6)");
}
function instantLiteral(value) {
  if (/\.\d{3}0*[1-9]/.test(value)) refuse("it keeps an instant only to the millisecond");
  return fn("to_timestamp_ltz", Date.parse(`${value.replace(" ", "T")}Z`), 3);
}
function truncate2({ dialect, args: [time], type, options: { unit } }) {
  if (unit === "day" || SECONDS[unit] !== void 0) return type.kind === "date" ? time : floorTo(time, unit);
  const day = convert(dialect, time, DATE);
  const sinceMonday = infix(number(1), "-", apply(dialect, "extract", [day], { part: "dayOfWeek" }));
  const first = unit === "week" ? fn("timestampadd", "day", sinceMonday, day) : floorTo(day, unit);
  return convert(dialect, typed(first, DATE), type);
}
function daysAndSeconds(dialect, time) {
  return [convert(dialect, time, DATE), fn("timestampdiff", "second", floorTo(time, "day"), floorTo(time, "second"))];
}
function secondsBetween(dialect, start, end) {
  const [[startDay, startSeconds], [endDay, endSeconds]] = [
    daysAndSeconds(dialect, start),
    daysAndSeconds(dialect, end)
  ];
  const days = apply(dialect, "dateDiff", [startDay, endDay], { unit: "day" });
  return infix(infix(infix(days, "*", number(86400)), "+", endSeconds), "-", startSeconds);
}
function difference3(use) {
  const { dialect, options } = use;
  const { unit } = options;
  if (unit === "week") return infix(weekDifference(use), "/", number(7));
  const kind = SECONDS[unit] === void 0 ? DATE : TIMESTAMP;
  const [start, end] = use.args.map((arg) => convert(dialect, arg, kind));
  if (unit === "year" || unit === "quarter" || unit === "month") return calendarDifference(unit, start, end);
  if (unit === "second") return secondsBetween(dialect, start, end);
  const cut = (time) => unit === "day" ? time : floorTo(time, unit);
  return settled(use, fn("timestampdiff", unit, cut(start), cut(end)));
}
var FLINK_TIME_FUNCTIONS = {
  truncate: inUtc(truncate2),
  dateAdd: inUtc(withIntegers(({ args: [time, count], options }) => fn("timestampadd", options.unit, count, time))),
  dateDiff: inUtc(difference3),
  extract: inUtc((use) => {
    const { dialect, args, options } = use;
    const code = CLOCK_CODES[options.part];
    if (code !== void 0) return cast(fn("date_format", convert(dialect, args[0], TIMESTAMP), code), "int");
    return settled(use, extract(DATE_FIELDS[options.part] ?? options.part, convert(dialect, args[0], DATE)));
  }),
  toWallClock: ({ dialect, args: [instant, zone] }) => {
    const utc = infix(EPOCH, "+", elapsed(EPOCH_INSTANT, instant));
    return zone.literal === "UTC" ? utc : betweenZones(utc, text(dialect, "UTC"), loose(zone));
  },
  toInstant: ({ dialect, args: [time, zone] }) => {
    const utc = zone.literal === "UTC" ? time : betweenZones(time, loose(zone), text(dialect, "UTC"));
    return infix(EPOCH_INSTANT, "+", elapsed(EPOCH, utc));
  },
  parseTimestamp: (use) => settled(use, fn("to_timestamp", loose(use.args[0]), javaFormat(use.dialect, use.options.format))),
  formatTimestamp: ({ dialect, args: [time], options }) => fn("date_format", convert(dialect, time, TIMESTAMP), javaFormat(dialect, options.format)),
  fromEpoch: ({ args: [seconds] }) => isInteger(seconds.type) ? fn("to_timestamp_ltz", seconds, 0) : fn("to_timestamp_ltz", cast(fn("round", infix(seconds, "*", number(1e3))), "bigint"), 3),
  toEpoch: ({ dialect, args: [instant] }) => extract("epoch", floorTo(convert(dialect, instant, TIMESTAMP), "second"))
};
var OFFSET = String.raw`(?<=:\d\d|\.\d{1,9}) ?(?:Z|UTC|([+-][\d:]+))$`;
function withoutOffset(dialect, value) {
  return typed(fn("replace", fn("regexp_replace", loose(value), text(dialect, OFFSET), "''"), "'T'", "' '"), STRING);
}
function zoneIn(dialect, value) {
  const offset2 = fn("coalesce", fn("regexp_extract", loose(value), text(dialect, OFFSET), 1), "''");
  return typed(infix(atom("'GMT'"), "||", offset2), STRING);
}

// src/sql/dialects/flink-casts.ts
function flinkLiteral(value, type, dialect) {
  if (type.kind === "timestamptz") return instantLiteral(String(value));
  const sql = standardLiteral(value, type, dialect);
  if (type.kind === "timestamp") return settle(sql, "timestamp(6)");
  return type.kind === "string" ? settle(sql, "string") : sql;
}
function fromText(conversion) {
  const { dialect, value, type, orNull } = conversion;
  if (type.kind === "json") return orNull ? caseWhen([[predicate`${value} is json`, value]]) : value;
  const pattern = isTemporal(type) ? TIME_TEXT : type.kind === "decimal" ? NUMBER_TEXT : void 0;
  const checked = orNull && pattern !== void 0 ? matching(dialect, value, pattern) : value;
  if (!isTemporal(type)) return checkedCast({ ...conversion, value: checked });
  if (type.kind === "date" && !orNull) return engineCast(conversion);
  const wallClock = typed(
    engineCast({ ...conversion, value: withoutOffset(dialect, checked), type: TIMESTAMP }),
    TIMESTAMP
  );
  if (type.kind !== "timestamptz") return convert(dialect, wallClock, type);
  return apply(dialect, "toInstant", [wallClock, zoneIn(dialect, value)]);
}
function plainCast2(conversion) {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "timestamp" && type.kind === "date") return cast(floorTo(value, "day"), "date");
  if (from.kind === "timestamp" && type.kind === "string") {
    const written = fn("date_format", value, "'yyyy-MM-dd HH:mm:ss.SSSSSS'");
    return fn("regexp_replace", written, text(dialect, "\\.?0*$"), "''");
  }
  if (from.kind === "boolean" && type.kind === "string") return fn("lower", cast(value, "string"));
  if (from.kind === "array" && type.kind === "array") {
    const castsAlike = isInteger(from.element) || isNumber(from.element) && isNumber(type.element);
    if (orNull || !castsAlike)
      refuse("of arrays, it converts only those of integers, or one type of number to another");
  }
  return engineCast({ ...conversion, orNull: orNull && !isTemporal(from) });
}
function flinkCast(conversion) {
  const { value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "string" && type.kind !== "string" && type.kind !== "opaque") return fromText(conversion);
  if (isNumber(from) && isInteger(type) && (orNull || !isInteger(from)))
    return engineCast({ ...conversion, value: orNull ? typed(inRange(value, type), from) : value, orNull: false });
  return standardCast(conversion, plainCast2);
}

// src/sql/plan/merging.ts
var LARGEST_MOVED = 12;
var LARGEST_REPEATED = 40;
function sizeOf(node) {
  return operandsOf(node).reduce((size, operand) => size + sizeOf(operand), 1);
}
function isConstant(expression) {
  return !someNode(expression, (node) => node.kind === "column" || node.kind === "window" || isAggregate(node));
}
function hasSubquery(expression) {
  return someNode(expression, ({ kind }) => kind === "scalar");
}
function hasWindow(select) {
  const isWindowed = ({ value }) => someNode(value, mayBeWindow);
  return select.qualify.length > 0 || select.items.some(isWindowed) || select.orderBy.some(isWindowed);
}
function isRowWise(select) {
  return select.groupBy === void 0 && !select.distinct && select.limit === void 0 && !hasWindow(select);
}
function onlyPicks(select) {
  return select.items.every(({ value }) => value.kind === "column");
}
function isBare(select) {
  return select.joins.length === 0 && select.where.length === 0 && select.items.every(({ name, value }) => value.kind === "column" && value.name === name) && isRowWise(select);
}
function takesJoins(select) {
  return select.from?.kind === "table" && isRowWise(select) && select.joins.every(({ source }) => source.kind !== "lateral") && !expressionsIn(select).some((expression) => someNode(expression, isForeign));
}
function canInline(select, outputs, conditions, side) {
  const computed = select.items.filter(({ value }) => value.kind !== "column");
  if (computed.length === 0) return true;
  const uses = /* @__PURE__ */ new Map();
  const count = (node, as) => {
    if (node.kind === "column" && node.side === side) {
      const found = uses.get(node.name) ?? { passed: 0, embedded: 0, tested: 0, ordering: 0 };
      uses.set(node.name, { ...found, [as]: found[as] + 1 });
    }
    for (const operand of operandsOf(node)) {
      count(operand, as === "passed" ? "embedded" : as);
      if (node.kind === "window" || node.kind === "aggregate") count(operand, "ordering");
    }
  };
  for (const output of outputs) count(output, "passed");
  for (const condition of conditions) count(condition, "tested");
  return computed.every(({ name, value }) => {
    const found = uses.get(name);
    return found === void 0 || isWorthWritingOut(value, found);
  });
}
function isWorthWritingOut(value, { passed, embedded, tested, ordering }) {
  if (passed === 1 && embedded + tested === 0) return true;
  if (someNode(value, (node) => isForeign(node) || node.kind === "scalar")) return false;
  if (ordering > 0 && isConstant(value)) return false;
  if (value.kind === "literal") return true;
  return passed + embedded <= 1 && sizeOf(value) * (embedded + tested) <= (embedded > 0 ? LARGEST_MOVED : LARGEST_REPEATED);
}
function isSound(select) {
  const { items, groupBy, having, qualify, orderBy: orderBy2 } = select;
  if (groupBy === void 0 && qualify.length === 0 && orderBy2.length === 0) return true;
  const values = items.map(({ value }) => value);
  const hiddenOrder = orderBy2.map(({ value }) => value).filter((value) => !values.includes(value));
  const needsName = (node) => isForeign(node) || node.kind === "window";
  if (hiddenOrder.some((value) => select.distinct || isConstant(value) || someNode(value, needsName))) return false;
  if (groupBy?.length === 0 && !values.some((value) => someNode(value, isAggregate))) return false;
  const keys = (groupBy ?? []).map(({ value }) => value);
  const computedKeys = keys.filter(({ kind }) => kind !== "column");
  if (computedKeys.length > 0) {
    const usesKey = (node) => computedKeys.includes(node) || !isAggregate(node) && operandsOf(node).some(usesKey);
    if (keys.some((key) => values.filter((value) => value === key).length !== 1)) return false;
    if ([...values.filter((value) => !keys.includes(value)), ...having, ...hiddenOrder].some(usesKey)) return false;
  }
  const late = [...computedKeys.length > 0 ? [] : keys, ...having, ...qualify, ...hiddenOrder];
  return select.joins.length > 0 || !late.some((expression) => someNode(expression, (node) => isShadowed(node, select)));
}
function isShadowed(node, { items }) {
  if (node.kind !== "column") return false;
  const { source, name } = node;
  const stored = source.kind === "input" ? source.input.columns.find((column) => column.name === name)?.warehouseName : name;
  const names = [name.toLowerCase(), stored?.toLowerCase()];
  return items.some((item) => item.value !== node && names.includes(item.name.toLowerCase()));
}
function conjuncts(condition) {
  return condition.kind === "call" && condition.name === "and" ? condition.args.flatMap(conjuncts) : [condition];
}

// src/sql/dialects/flink-streams.ts
function nodesOf(step) {
  const inside = (node) => [node, ...operandsOf(node).flatMap(inside)];
  return expressionsOf(step).flatMap(inside);
}
function keepsFirstRows(condition, name) {
  const isColumn = (node) => node?.kind === "column" && node.name === name;
  const [test, ...others] = conjuncts(condition).filter((each2) => someNode(each2, isColumn));
  if (test?.kind !== "call" || others.length > 0 || !["eq", "lt", "lte"].includes(test.name)) return false;
  const [column, bound] = test.args;
  if (!isColumn(column) || bound?.kind !== "literal") return false;
  return Number.isInteger(Number(bound.value)) && Number(bound.value) >= (test.name === "lt" ? 2 : 1);
}
function isTopN(step, readers) {
  if (step.kind !== "project" || nodesOf(step).filter(({ kind }) => kind === "window").length !== 1) return false;
  const place = step.select.find(({ value }) => value.kind === "window" && value.name === "rowNumber");
  if (place === void 0 || readers.length === 0) return false;
  return readers.every((reader) => reader.kind === "filter" && keepsFirstRows(reader.condition, place.name));
}
function refusedOnStreams(last) {
  const steps3 = stepsOf(last);
  return steps3.flatMap((step) => {
    const refused = [];
    if (step.kind === "sort" && step.limit === void 0)
      refused.push({
        operation: "orderBy",
        reason: "a stream has no order unless a limit follows",
        origin: step.origin
      });
    for (const node of nodesOf(step)) {
      const origin = node.origin ?? step.origin;
      if (node.kind === "window" && node.name === "rowNumber") {
        const readers = steps3.filter((other) => [...parentsOf(other), ...subqueriesOf(other)].includes(step));
        const reason = "a stream can number its rows only to keep the first few, in the next step";
        if (!isTopN(step, readers)) refused.push({ operation: "rowNumber", reason, origin });
      } else if (node.kind === "window") {
        refused.push({ operation: "over", reason: "a stream has no windows over rows but rowNumber", origin });
      } else if (node.kind === "setting" && ["runStartedAt", "invocationId"].includes(node.setting.kind)) {
        const reason = "each run would change the SQL, and Decodable would delete the stream";
        refused.push({ operation: `dbt.${node.setting.kind}`, reason, origin });
      }
    }
    return refused;
  });
}

// src/sql/dialects/flink-words.ts
var FLINK_RESERVED = `
  abs all allocate allow alter and any are array array_concat_agg array_max_cardinality as asensitive asymmetric at
  atomic authorization avg begin begin_frame begin_partition between bigint binary bit blob boolean both buckets by
  bytes call called cardinality cascaded case cast catalogs ceil ceiling char char_length character character_length
  check classifier clob close coalesce collate collect column comment commit condition connect constraint contains
  continuous convert corr corresponding count covar_pop covar_samp create cross cube cume_dist current current_catalog
  current_database current_date current_default_transform_group current_path current_role current_row current_schema
  current_time current_timestamp current_transform_group_for_type current_user cursor cycle databases date day
  deallocate dec decimal declare default define delete dense_rank deref describe deterministic disallow disconnect
  distinct distributed distribution dot double drop dynamic each element else empty end end_frame end_partition equals
  escape every except exec execute exists exp explain extend extended external extract false fetch filter first_value
  float floor for foreign frame_row free freshness from full function functions fusion get global grant group
  group_concat grouping groups hash having hold hour identity ilike import in include indicator initial inner inout
  insensitive insert int integer intersect intersection interval into is join json_array json_arrayagg json_exists
  json_object json_objectagg json_query json_value lag language large last_value lateral lead leading left like
  like_regex limit ln local localtime localtimestamp lower match match_number match_recognize matches materialized max
  measures member merge method min minus minute mod model models modifies modify module modules month multiset
  national natural nchar nclob new next no none normalize not nth_value ntile null nullif numeric occurrences_regex
  octet_length of offset old omit on one only open or order out outer over overlaps overlay parameter partition
  pattern per percent percent_rank percentile_cont percentile_disc period permute pi pivot portion position
  position_regex power precedes precision prepare prev primary procedure procedures range rank raw reads real
  recursive ref references referencing refresh refresh_mode regr_avgx regr_avgy regr_count regr_intercept regr_r2
  regr_slope regr_sxx regr_sxy regr_syy release rename reset result resume return returns revoke right rlike rollback
  rollup row row_number rows running savepoint scala scope scroll search second seek select sensitive separator
  session_user set show similar skip smallint some specific specifictype sql sqlexception sqlstate sqlwarning sqrt
  start statement static stddev_pop stddev_samp stream string string_agg submultiset subset substring substring_regex
  succeeds sum suspend symmetric system system_time system_user table tables tablesample then time timestamp
  timestamp_ltz timezone_hour timezone_minute tinyint to trailing translate translate_regex translation treat trigger
  trim trim_array true truncate uescape union unique unknown unnest unpivot update upper upsert use user using value
  value_of values var_pop var_samp varbinary varchar varying versioning views watermark watermarks when whenever where
  width_bucket window with within without year`;

// src/sql/dialects/flink.ts
function unicodeLiteral(value) {
  if (!new RegExp("\\p{Cc}|!=", "u").test(value)) return void 0;
  const escaped = value.replace(
    /[\p{Cc}\\]|!(?==)/gu,
    (character) => `\\${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  return `u&'${escaped.replaceAll("'", "''")}'`;
}
function remainder(use) {
  const { dialect, type } = use;
  if (!isFloating(type)) return FUNCTIONS.mod(use);
  const [dividend, divisor] = use.args.map((arg) => convert(dialect, arg, DOUBLE));
  const size = fn("floor", fn("abs", infix(dividend, "/", nonZero(loose(divisor)))));
  const multiple = infix(infix(fn("sign", dividend), "*", fn("abs", divisor)), "*", size);
  return convert(dialect, typed(infix(dividend, "-", multiple), DOUBLE), type);
}
function pad(side) {
  return ({ args: [value, length, filler] }) => {
    const missing = infix(length, "-", fn("char_length", value));
    const parts = [fn("left", fn("repeat", loose(filler), length), missing), fn("left", value, length)];
    return chain("||", side === "left" ? parts : parts.toReversed());
  };
}
function steps2(path) {
  return pathSteps(
    path,
    (key) => /^[^'\\,]+$/.test(key) ? `['${key}']` : refuse("a key cannot be empty, or hold a single quote, a comma or a backslash")
  );
}
function jsonAt(dialect, json, path) {
  const inArray = apply(dialect, "concat", [text(dialect, "["), json, text(dialect, "]")]);
  const found = fn("json_query", inArray, text(dialect, `lax $[*]${steps2(path)}`));
  return fn("regexp_extract", found, text(dialect, String.raw`(?s)^\[(.+)\]$`), 1);
}
var flink = {
  name: "flink",
  title: "Flink",
  adapterTypes: ["decodable"],
  names: { quote: "`", reserved: words(FLINK_RESERVED) },
  strings: { backslash: "never", quote: "''", write: unicodeLiteral },
  types: {
    ...HIVE_TYPES,
    declared: { ...HIVE_TYPES.declared, ...spellings("timestamp_ltz, timestamp with local time zone", TIMESTAMPTZ) },
    names: { ...HIVE_TYPES.names, timestamp: "timestamp(6)", timestamptz: "timestamp_ltz(3)" },
    typedNulls: true,
    emptyArray: (element) => `array_remove(array[cast(null as ${element})], cast(null as ${element}))`
  },
  queries: {
    ...QUERIES,
    ctes: false,
    groupByPosition: false,
    dropsEmptySets: true,
    ordersOnlyToLimit: true,
    unnest: (use) => use.position === void 0 ? tableFunction(use, fn("unnest", use.value)) : refuse("it cannot number the elements"),
    series: { unsupported: "it has no function that gives a range of numbers" }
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
    intDiv: (use) => use.args.every((arg) => isInteger(arg.type)) ? integerQuotient("/", use) : quotientFromRemainder(use),
    mod: (use) => isInteger(use.type) ? settled(use, remainder(use), use.args[1].type) : remainder(use),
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
    splitPart: ({ dialect, args: [value], options: { separator, position } }) => whereKnown([value], fn("coalesce", fn("split_index", value, text(dialect, separator), position - 1), "''")),
    // An empty text would give no part.
    split: ({ dialect, args: [value], options }) => caseWhen(
      [[infix(value, "=", atom("''")), atom(`array[${value.text}]`)]],
      fn("split", value, text(dialect, options.separator))
    ),
    regexpLike: ({ dialect, args: [value], options }) => fn("regexp", value, javaPattern(dialect, options.pattern)),
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => fn("regexp_extract", value, javaPattern(dialect, pattern), group),
    regexpReplace: ({ dialect, args: [value], options: { pattern, replacement } }) => replacement.some((part) => typeof part === "number") ? refuse("its replacement cannot name a group") : fn("regexp_replace", value, javaPattern(dialect, pattern), text(dialect, replacement.join(""))),
    array: bracketedArray("array"),
    arrayGet: ({ dialect, args: [array, position] }) => atom(`${within(array)}[${convert(dialect, position, INTEGER).text}]`),
    arrayLength: named("cardinality"),
    arrayContains: ({ args: [array, value] }) => whereKnown([value], fn("array_contains", array, value)),
    arrayJoin: separated("array_join"),
    jsonParse: ({ args: [value] }) => value,
    jsonSerialize: ({ args: [json] }) => json,
    jsonGet: ({ dialect, args: [json], options }) => jsonAt(dialect, json, options.path),
    jsonText: ({ dialect, args: [json], options }) => fn("json_value", json, text(dialect, `$${steps2(options.path)}`)),
    jsonElements: { unsupported: "it cannot keep the elements of a JSON array as JSON" }
  },
  aggregates: FLINK_AGGREGATES
};

// src/sql/dialects/redshift-super.ts
var MOST_KEYS = 5;
function elementAs(dialect, element, type) {
  if (type.kind === "json" || type.kind === "array") return element;
  return cast(element, typeName(type, dialect));
}
function each({ dialect, value, alias, elementType }) {
  return {
    clause: `, ${value.text} as ${alias} at ${alias}_index`,
    element: elementAs(dialect, atom(alias), elementType),
    position: cast(infix(atom(`${alias}_index`), "+", number(1)), "bigint")
  };
}
function arrayOfLength(last) {
  const sql = [
    "case when ",
    last,
    " >= 0 then json_parse('[' || repeat('0,', cast(",
    last,
    " as integer)) || '0]') end"
  ];
  return { kind: "raw", sql: { default: sql }, aggregate: false, type: { kind: "array", element: INTEGER } };
}
var SUPER_QUERIES = {
  flattened: (step) => step.kind === "unnest" ? step.array : arrayOfLength(step.last),
  unnest: each,
  series: (use) => ({
    ...each(use),
    element: convert(use.dialect, typed(atom(`${use.alias}_index`), INTEGER), use.elementType)
  })
};
function textAt(dialect, document2, path) {
  const [step] = path;
  if (step === void 0) return document2;
  if (typeof step === "number")
    return textAt(dialect, fn("json_extract_array_element_text", document2, step, "true"), path.slice(1));
  const end = [...path, 0].findIndex((each2) => typeof each2 === "number");
  const keys = path.slice(0, Math.min(end, MOST_KEYS)).map((key) => text(dialect, String(key)));
  return textAt(dialect, fn("json_extract_path_text", document2, ...keys, "true"), path.slice(keys.length));
}
function scalarText(dialect, json) {
  const kind = fn("json_typeof", json);
  return caseWhen([
    [predicate`${kind} = 'string'`, cast(json, typeName(STRING, dialect))],
    [predicate`${kind} <> 'null'`, fn("json_serialize", json)]
  ]);
}
var SUPER_FUNCTIONS = {
  split: separated("split_to_array"),
  array: (use) => isTemporal(elementOf(use.type)) ? refuse("its arrays hold no dates or times") : namedArray("array")(use),
  arrayGet: ({ dialect, args: [array, position], type }) => {
    if (typeof position.literal !== "string" || !/^[\w.]+$/.test(array.text)) {
      refuse("it can read only a fixed position of a stored array, not of one that the same step computes");
    }
    return elementAs(dialect, atom(`${array.text}[${Number(position.literal) - 1}]`), type);
  },
  arrayLength: named("get_array_length"),
  arrayContains: { unsupported: "it cannot search an array without unnest" },
  arrayJoin: { unsupported: "it cannot join an array without unnest" },
  jsonParse: named("json_parse"),
  jsonSerialize: named("json_serialize"),
  jsonGet: { unsupported: 'it follows a path only to text, so reach an array or object with text(...).cast("json")' },
  jsonText: ({ dialect, args: [json], options: { path } }) => path.length === 0 ? scalarText(dialect, json) : textAt(dialect, fn("json_serialize", json), path),
  jsonElements: ({ args: [json] }) => caseWhen([[fn("is_array", json), json]])
};

// src/sql/dialects/redshift.ts
var RESERVED4 = `
  aes128 aes256 allowoverwrite az64 backup between blanksasnull bytedict bzip2 credentials current_user_id deflate defrag
  delta delta32k disable emptyasnull enable encode encrypt encryption explicit globaldict256 globaldict64k gzip identity
  ignore interval language lun luns lzo lzop minus mostly16 mostly32 mostly8 new nulls off offline oid old open parallel
  partition percent permissions pivot qualify raw readratio recover rejectlog resort respect restore snapshot sysdate
  system tag tdes text255 text32k timestamp top truncatecolumns unnest unpivot wallet without`;
var LONGEST_TEXT = "varchar(65535)";
var ANY_SCALE2 = 9;
function divide4(use) {
  const { dialect, args, type } = use;
  if (isFloating(type)) return floatingQuotient(use);
  const precision = MAX_PRECISION - (scaleOf(args[1].type) ?? ANY_SCALE2);
  const scale = (scaleOf(type) ?? ANY_SCALE2) + 1;
  if (scale >= precision) refuse("the two scales leave no digits for the quotient");
  const dividend = cast(args[0], `numeric(${precision}, ${scale})`);
  return byPowerOfTen(use) ?? cast(infix(dividend, "/", nonZero(loose(args[1]))), typeName(type, dialect));
}
function round(use) {
  const { dialect, args, type, options } = use;
  if (!isFloating(type))
    return type.kind === "decimal" || options.digits >= 0 ? standardRound(use) : settled(use, standardRound(use));
  const value = convert(dialect, args[0], DOUBLE);
  const shift = (sql, operator2) => options.digits === 0 ? sql : infix(sql, operator2, number(`1e${options.digits}`));
  const size = fn("floor", infix(shift(fn("abs", value), "*"), "+", number("0.5")));
  return convert(dialect, typed(shift(infix(fn("sign", value), "*", size), "/"), DOUBLE), type);
}
function plainCast3(conversion) {
  const { dialect, value, type, orNull } = conversion;
  if (value.type.kind === "array" && type.kind === "array") refuse(OWN_ELEMENT_RULES);
  if (value.type.kind === "boolean" && type.kind === "string") {
    return caseWhen([
      [value, literal(dialect, "true", STRING)],
      [not(value), text(dialect, "false")]
    ]);
  }
  if (value.type.kind !== "string") return checkedCast(conversion);
  if (type.kind === "boolean") {
    const word = fn("lower", fn("trim", value));
    return caseWhen([
      [predicate`${word} in ('true', 't', '1')`, atom("true")],
      [predicate`${word} in ('false', 'f', '0')`, atom("false")]
    ]);
  }
  if (type.kind === "json") return caseWhen([[fn("can_json_parse", value), fn("json_parse", value)]]);
  return checkedCast(
    orNull ? { ...conversion, value: typed(fn("nullif", fn("trim", value), "''"), STRING) } : conversion
  );
}
function posix(dialect, pattern) {
  return text(dialect, withLineDots(withPlainGroups(pattern).pattern));
}
function anyOrAll(name, extreme) {
  return ({ call, args: [value], windowed }) => windowed ? infix(call(extreme, cast(value, "integer")), "=", number(1)) : call(name, value);
}
function joinValues(use) {
  const { dialect, call, args, options } = use;
  const [value] = args;
  if (options.separator === "") return ifAnyValue(use, fn("coalesce", withinGroup(use, call("listagg", value)), "''"));
  const prefixed = apply(dialect, "concat", [text(dialect, options.separator), value]);
  return fn("substring", withinGroup(use, call("listagg", prefixed)), [...options.separator].length + 1);
}
var redshift = {
  name: "redshift",
  title: "Redshift",
  adapterTypes: ["redshift"],
  names: { quote: '"', fold: "lower", reserved: words(POSTGRES_RESERVED + RESERVED4), maxBytes: 127 },
  strings: { backslash: "always", quote: "''" },
  types: {
    declared: {
      ...POSTGRES_TYPES,
      ...spellings("numeric, decimal, dec", { kind: "decimal", precision: 18, scale: 0 }),
      super: JSON_TYPE
    },
    names: { ...TYPE_NAMES, string: LONGEST_TEXT, json: "super" },
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, ${ANY_SCALE2})`,
    array: () => "super",
    floatBits: 24
  },
  queries: { ...QUERIES, ...SUPER_QUERIES, valuesList: false, fullJoinNeedsEquality: true, oneAggregateOrder: true },
  // A bare string has no type until it meets one, and then sets the width of a table's column.
  literal: (value, type, dialect) => {
    const sql = standardLiteral(value, type, dialect);
    return type.kind === "string" ? settle(sql, LONGEST_TEXT) : sql;
  },
  cast: (conversion) => standardCast(conversion, plainCast3),
  functions: {
    ...FUNCTIONS,
    ...SUPER_FUNCTIONS,
    isDistinctFrom: ({ dialect, args: [left, right] }) => {
      const nulls = [left, right].map((side) => apply(dialect, "isNull", [side]));
      return fn("coalesce", infix(left, "<>", right), apply(dialect, "ne", nulls));
    },
    div: divide4,
    intDiv: (use) => use.args.every((arg) => isInteger(arg.type)) ? integerQuotient("/", use) : quotientFromRemainder(use),
    // Both arguments must be of one type.
    mod: (use) => {
      if (isFloating(use.type)) return floatingRemainder(use);
      const [dividend, divisor] = use.args.map((arg) => convert(use.dialect, arg, use.type));
      return fn("mod", dividend, nonZero(divisor));
    },
    round,
    log10: ({ dialect, args: [value] }) => fn("log", convert(dialect, value, DOUBLE)),
    substring: withIntegers(named("substring")),
    right: withIntegers(named("right")),
    startsWith: startsAtOne,
    regexpLike: ({ dialect, args: [value], options }) => predicate`${within(value)} ~ ${posix(dialect, options.pattern)}`,
    // regexp_substr gives '' where nothing matches.
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => {
      if ((withPlainGroups(pattern).groups[group] ?? 0) > 1)
        refuse("it can extract only the first pair of parentheses");
      const found = fn("regexp_substr", value, posix(dialect, pattern), ...group === 0 ? [] : [1, 1, "'e'"]);
      return caseWhen([[apply(dialect, "regexpLike", [value], { pattern }), found]]);
    },
    regexpReplace: ({ dialect, args: [value], options }) => {
      const isWrapped = options.replacement.includes(0);
      const parts = options.replacement.map((part) => typeof part === "number" && isWrapped ? part + 1 : part);
      const { pattern, replacement } = withPlainGroups(isWrapped ? `(${options.pattern})` : options.pattern, parts);
      const escaped = backslashReplacement(replacement).replaceAll("$", "\\$");
      return fn("regexp_replace", value, posix(dialect, pattern), text(dialect, escaped));
    },
    // current_timestamp runs only on the leader node.
    now: () => cast(atom("getdate()"), "timestamptz"),
    dateAdd: inUtc(
      withIntegers(
        ({ dialect, args: [time, count], type, options }) => backTo(dialect, type, fn("dateadd", `'${options.unit}'`, count, time))
      )
    ),
    dateDiff: inUtc(
      (use) => use.options.unit === "week" ? infix(weekDifference(use), "/", number(7)) : fn("datediff", `'${use.options.unit}'`, ...use.args)
    ),
    extract: inUtc((use) => {
      const { part } = use.options;
      const [time] = use.args;
      if (part !== "dayOfWeek") return FUNCTIONS.extract(use);
      return infix(fn("mod", infix(cast(extract("dow", time), "integer"), "+", number(6)), 7), "+", number(1));
    }),
    parseTimestamp: ({ dialect, args: [value], options }) => cast(fn("to_timestamp", value, oracleFormat(dialect, options.format)), "timestamp"),
    fromEpoch: ({ dialect, args: [seconds] }) => {
      const time = infix(atom("timestamp 'epoch'"), "+", infix(seconds, "*", atom("interval '1 second'")));
      return convert(dialect, typed(time, TIMESTAMP), TIMESTAMPTZ);
    },
    toEpoch: ({ dialect, args: [instant] }) => fn("datediff", "'second'", "timestamp 'epoch'", convert(dialect, instant, TIMESTAMP))
  },
  aggregates: {
    ...AGGREGATES,
    boolOr: anyOrAll("bool_or", "max"),
    boolAnd: anyOrAll("bool_and", "min"),
    stringAgg: joinValues,
    arrayAgg: { unsupported: "it has no aggregate that builds an array" }
  }
};

// src/sql/dialects/snowflake-arrays.ts
var ITEM = atom("each_item");
var DENSE_ARRAY = /^(split|as_array)\(/;
function plain(array) {
  const isPlain = elementOf(array.type).kind === "json" || /^(split|array_construct|transform)\(/.test(array.text);
  return isPlain ? array : cast(array, "array");
}
function transform(array, item) {
  return fn("transform", plain(array), `${ITEM.text} -> ${item.text}`);
}
function elementAs2(dialect, element, type) {
  return typed(type.kind === "json" ? element : cast(element, typeName(type, dialect)), type);
}
function castElements2(conversion) {
  const { dialect, value, type } = conversion;
  const item = elementAs2(dialect, ITEM, elementOf(value.type));
  return transform(value, dialect.cast({ ...conversion, value: item, type: elementOf(type) }));
}
function flatten({ dialect, alias, elementType }, array, element = atom(`${alias}.value`)) {
  return {
    clause: `, lateral ${fn("flatten", `input => ${array.text}`).text} as ${alias}`,
    element: elementAs2(dialect, element, elementType),
    position: infix(atom(`${alias}.index`), "+", number(1))
  };
}
var SNOWFLAKE_LATERALS = {
  // flatten skips an element that is NULL, so each goes through it in an array of its own.
  unnest: (use) => DENSE_ARRAY.test(use.value.text) ? flatten(use, use.value) : flatten(use, transform(use.value, fn("array_construct", ITEM)), fn("get", `${use.alias}.value`, 0)),
  series: (use) => flatten(use, fn("array_generate_range", 0, infix(use.value, "+", number(1))))
};
var SNOWFLAKE_ARRAY_FUNCTIONS = {
  split: separated("split"),
  array: namedArray("array_construct"),
  arrayGet: ({ dialect, args: [array, position], type }) => {
    const index = typeof position.literal === "string" ? number(Number(position.literal) - 1) : infix(position, "-", number(1));
    return elementAs2(dialect, fn("get", plain(array), index), type);
  },
  arrayLength: named("array_size"),
  arrayContains: ({ args: [array, value] }) => whereKnown([value], fn("array_contains", fn("to_variant", value), plain(array))),
  arrayJoin: ({ dialect, args: [array], options }) => fn("array_to_string", fn("array_compact", plain(array)), text(dialect, options.separator))
};

// src/sql/dialects/snowflake.ts
var RESERVED5 = `
  account all alter and any as asof between by case cast check column connect connection constraint create cross current
  current_date current_time current_timestamp current_user database delete distinct drop else exists false following for
  from full grant group gscluster having ilike in increment inner insert intersect into is issue join lateral left like
  limit localtime localtimestamp match_condition minus natural not null of offset on or order organization qualify regexp
  revoke right rlike row rows sample schema select set some start table tablesample then to top trigger true try_cast
  union unique update using values view when whenever where window with`;
var MOST_SCALE = 12;
var ISO_PARTS = {
  week: "weekiso",
  dayOfWeek: "dayofweekiso",
  dayOfYear: "dayofyear"
};
function withScale(dialect, value, scale) {
  return scaleOf(value.type) === scale ? value : convert(dialect, value, { kind: "decimal", precision: MAX_PRECISION, scale });
}
var ADDED_SCALE = 6;
function divide5(use) {
  const { dialect, args, type } = use;
  if (isFloating(type)) return floatingQuotient(use);
  const [dividend, divisor] = args;
  const scale = scaleOf(dividend.type) ?? MOST_SCALE;
  const places = scale < MOST_SCALE ? Math.min(scale, ADDED_SCALE) : 0;
  const moved = (value) => places === 0 ? value : infix(value, "*", powerOfTen(places));
  const top = withScale(dialect, typed(moved(dividend), dividend.type), scale - places);
  return byPowerOfTen(use) ?? cast(infix(top, "/", moved(nonZero(loose(divisor)))), typeName(type, dialect));
}
function multiply3(use) {
  const { dialect, args, type } = use;
  const scale = scaleOf(type) ?? 0;
  const isCut = scale > Math.max(MOST_SCALE, ...args.map((arg) => scaleOf(arg.type) ?? 0));
  return isCut ? infix(withScale(dialect, args[0], scale), "*", loose(args[1])) : arithmetic("*")(use);
}
function plainCast4(conversion) {
  const { value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "date" && type.kind === "string") return fn("to_char", value, "'YYYY-MM-DD'");
  if (from.kind === "timestamp" && type.kind === "string") {
    return fn("rtrim", fn("rtrim", fn("to_char", value, "'YYYY-MM-DD HH24:MI:SS.FF6'"), "'0'"), "'.'");
  }
  if (from.kind !== "string") return guardedCast(conversion);
  if (orNull && type.kind === "json") return fn("try_parse_json", value);
  return orNull && isInteger(type) ? inRange(typed(checkedCast(conversion), from), type) : checkedCast(conversion);
}
function timeFormat(dialect, format2) {
  return oracleFormat(dialect, format2, (plain2) => plain2.replaceAll('"', '""'));
}
function follow2(dialect, json, path) {
  return path.reduce(
    (found, step) => fn("get", found, typeof step === "number" ? step : text(dialect, step)),
    json
  );
}
function instantAt(microseconds) {
  return fn("convert_timezone", "'UTC'", fn("to_timestamp_tz", microseconds, 6));
}
function isUtc({ literal: literal3 }) {
  return literal3 === "UTC";
}
var snowflake = {
  name: "snowflake",
  title: "Snowflake",
  adapterTypes: ["snowflake"],
  names: { quote: '"', fold: "upper", reserved: words(RESERVED5), maxBytes: 255 },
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
      array: { kind: "array", element: JSON_TYPE }
    },
    wholeDecimal: BIGINT,
    names: { ...TYPE_NAMES, timestamp: "timestamp_ntz", timestamptz: "timestamp_tz", json: "variant" },
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, 9)`,
    array: () => "array"
  },
  queries: {
    ...QUERIES,
    qualify: true,
    valuesList: false,
    ...SNOWFLAKE_LATERALS
  },
  // A bare "timestamp" follows a session parameter.
  literal: (value, type, dialect) => type.kind === "timestamp" ? cast(text(dialect, String(value)), "timestamp_ntz") : standardLiteral(value, type, dialect),
  cast: (conversion) => conversion.value.type.kind === "array" && conversion.type.kind === "array" ? castElements2(conversion) : standardCast(conversion, plainCast4),
  functions: {
    ...FUNCTIONS,
    ...SNOWFLAKE_ARRAY_FUNCTIONS,
    greatest: choice("greatest_ignore_nulls"),
    least: choice("least_ignore_nulls"),
    mul: multiply3,
    div: divide5,
    intDiv: quotientFromRemainder,
    log10: ({ dialect, args: [value] }) => fn("log", 10, convert(dialect, value, DOUBLE)),
    position: ({ args: [value, sought] }) => fn("position", sought, value),
    startsWith: named("startswith"),
    like: likeWithEscape,
    // regexp_like must match the whole text.
    regexpLike: ({ dialect, args: [value], options }) => infix(fn("regexp_instr", value, text(dialect, withPlainGroups(options.pattern).pattern)), ">", number(0)),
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
    dateDiff: inUtc(
      (use) => use.options.unit === "week" ? cast(infix(weekDifference(use), "/", number(7)), "bigint") : fn("datediff", `'${use.options.unit}'`, ...use.args)
    ),
    extract: inUtc(({ args: [time], options: { part } }) => extract(ISO_PARTS[part] ?? part, time)),
    toWallClock: ({ args: [instant, zone] }) => cast(fn("convert_timezone", zone, instant), "timestamp_ntz"),
    toInstant: ({ args: [time, zone] }) => instantAt(extract("epoch_microsecond", isUtc(zone) ? time : fn("convert_timezone", zone, "'UTC'", time))),
    parseTimestamp: ({ dialect, args: [value], options }) => fn("to_timestamp_ntz", value, timeFormat(dialect, options.format)),
    formatTimestamp: ({ dialect, args: [time], options }) => fn("to_char", convert(dialect, time, TIMESTAMP), timeFormat(dialect, options.format)),
    fromEpoch: ({ args: [seconds] }) => {
      const microseconds = infix(seconds, "*", number(1e6));
      return instantAt(isInteger(seconds.type) ? microseconds : cast(microseconds, "bigint"));
    },
    toEpoch: ({ args: [instant] }) => fn("floor", infix(extract("epoch_microsecond", instant), "/", number(1e6))),
    jsonParse: named("parse_json"),
    jsonSerialize: named("to_json"),
    jsonGet: ({ dialect, args: [json], options }) => follow2(dialect, json, options.path),
    jsonText: ({ dialect, args: [json], options }) => cast(follow2(dialect, json, options.path), typeName(STRING, dialect)),
    jsonElements: named("as_array")
  },
  aggregates: {
    ...AGGREGATES,
    // boolor_agg and booland_agg take no frame.
    boolOr: namedAggregate("max"),
    boolAnd: namedAggregate("min"),
    stringAgg: (use) => ifAnyValue(use, withinGroup(use, use.call("listagg", use.args[0], text(use.dialect, use.options.separator)))),
    arrayAgg: (use) => ifAnyValue(use, withinGroup(use, use.call("array_agg", use.args[0])))
  }
};

// src/sql/dialects/registry.ts
var DIALECTS = [duckdb, postgres, snowflake, redshift, bigquery, databricks, spark, flink];
function dialectNamed(name) {
  return DIALECTS.find((dialect) => dialect.name === name);
}
function dialectOfAdapter(type) {
  return DIALECTS.find((dialect) => dialect.adapterTypes.includes(type));
}

// src/precompile/choose-dialects.ts
var LIST_VAR = "dbt_ts_dialects";
function chooseDialects(project, flag) {
  const listed = readList(project);
  const hasTarget = !isDiagnostic(project.target);
  const ofTarget = hasTarget ? dialectOfAdapter(requireTarget(project).type) : void 0;
  if (flag !== void 0) {
    const current = dialectNamed(flag) ?? fail(`There is no dialect "${flag}".`, chooseFrom(flag));
    const listServes = listed?.includes(current) && (!hasTarget || listed.some((dialect) => dialect === ofTarget));
    return { served: listed && listServes ? listed : [current], current, ofTypes: listed?.[0] ?? current };
  }
  if (listed !== void 0 && !hasTarget) return { served: listed, current: listed[0], ofTypes: listed[0] };
  const { type, name, place } = requireTarget(project);
  if (ofTarget === void 0) {
    const fix = `Pass --dialect NAME if its SQL is that of one of these: ${dialectNames().join(", ")}.`;
    fail(`TypeScript models have no dialect for the adapter "${type}".`, fix, place);
  }
  if (listed !== void 0 && !listed.includes(ofTarget)) {
    const cause = `The target "${name}" is on ${ofTarget.title}, which ${LIST_VAR} does not list.`;
    fail(cause, `Add ${ofTarget.name} to the list.`, placeOfVar(project, LIST_VAR));
  }
  return { served: listed ?? [ofTarget], current: ofTarget, ofTypes: listed?.[0] ?? ofTarget };
}
function readList(project) {
  const value = project.vars[LIST_VAR];
  if (value === void 0 || value === null) return void 0;
  const [first, ...others] = (Array.isArray(value) ? [...new Set(value)] : []).map(
    (name) => dialectNamed(String(name)) ?? fail(`There is no dialect "${name}".`, chooseFrom(String(name)), placeOfVar(project, LIST_VAR))
  );
  return first ? [first, ...others] : failOnVar(project, LIST_VAR, "Make it a list, such as [snowflake, duckdb].");
}
function chooseFrom(name) {
  const nearest = nearestName(name, dialectNames());
  return `${nearest ? `Did you mean "${nearest}"? ` : ""}The dialects are ${dialectNames().join(", ")}.`;
}
function dialectNames() {
  return DIALECTS.map(({ name }) => name);
}

// src/precompile/letter-case.ts
function readLetterCase(project, dialect, problems) {
  const read = (name) => collecting(problems, () => readCase(project, name));
  const { target } = project;
  const inCode = read("dbt_ts_letter_case_in_expr");
  const inWarehouse = isDiagnostic(target) ? void 0 : read(`dbt_ts_letter_case_in_db_${target.profileName}_${target.name}`);
  const { fold } = dialect.names;
  const forced = inWarehouse === fold ? void 0 : inWarehouse;
  return {
    inCode: (name) => convert2(name, inCode),
    inWarehouse: (name) => ({
      warehouseName: convert2(name, forced),
      quoted: forced !== void 0 && fold !== void 0
    })
  };
}
function readCase(project, name) {
  const value = project.vars[name] ?? void 0;
  if (value === void 0 || value === "upper" || value === "lower") return value;
  return failOnVar(project, name, "Set it to upper or lower.");
}
function convert2(name, to) {
  if (to === void 0) return name;
  return to === "upper" ? name.toUpperCase() : name.toLowerCase();
}

// src/sql/names.ts
var PLAIN = /^[A-Za-z_][A-Za-z0-9_]*$/;
function foldName(name, { names }) {
  if (names.fold === "lower") return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  if (names.fold === "upper") return name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  return name;
}
function identifier({ warehouseName, quoted }, dialect) {
  const { quote, reserved } = dialect.names;
  const isPlain = PLAIN.test(warehouseName) && !reserved.has(warehouseName.toLowerCase());
  if (isPlain && (!quoted || foldName(warehouseName, dialect) === warehouseName)) return warehouseName;
  const exact = quoted ? warehouseName : foldName(warehouseName, dialect);
  return `${quote}${verbatim(dialect.names.escape?.(exact) ?? exact.replaceAll(quote, quote + quote))}${quote}`;
}
function unquoted(warehouseName) {
  return { warehouseName, quoted: false };
}

// src/sql/declared-type.ts
var ARRAY_FORMS = [/^(.+)\[ ?\d* ?\]$/, /^array ?<(.+)>$/i, /^array ?\((.+)\)$/i, /^(.+) array$/i];
var NAME_WITH_PARAMETERS = /^([a-z][a-z0-9_ ]*)(?:\(([^()]*)\)([a-z ]*))?$/;
function parseDeclaredType(spelling, dialect, place) {
  const parse = (text2, depth) => {
    const name = text2.trim().replace(/ not null$/i, "");
    const element = ARRAY_FORMS.map((form) => form.exec(name)?.[1]).find((found) => found !== void 0);
    if (element !== void 0 && depth < MAX_ARRAY_NESTING)
      return { kind: "array", element: parse(element, depth + 1) };
    const type = parseNamed(name.toLowerCase(), dialect) ?? { kind: "opaque", name, place };
    return type.kind === "decimal" && type.scale === 0 ? dialect.types.wholeDecimal ?? type : type;
  };
  return parse(spelling.replace(/\s+/g, " "), 0);
}
function parseNamed(spelling, { types }) {
  const [, before, parameters, after = ""] = NAME_WITH_PARAMETERS.exec(spelling) ?? [];
  const name = `${before?.trim()} ${after.trim()}`.trim();
  const type = Object.hasOwn(types.declared, name) ? types.declared[name] : void 0;
  if (type === void 0 || parameters === void 0) return type;
  const [, size, scale] = /^ ?(\d+|max) ?(?:, ?(\d+) ?)?$/.exec(parameters) ?? [];
  if (size === void 0) return void 0;
  if (type.kind === "decimal") return decimalOf(Number(size), Number(scale ?? 0));
  if (scale !== void 0) return void 0;
  if (name === "float" && types.floatBits !== void 0)
    return Number(size) <= types.floatBits ? { kind: "float" } : DOUBLE;
  return type;
}
function decimalOf(precision, scale) {
  if (!(precision >= 1 && scale <= precision)) return void 0;
  return precision > MAX_PRECISION ? { kind: "decimal" } : { kind: "decimal", precision, scale };
}

// src/sql/type-agreement.ts
function disagreement(declared, actual, dialect) {
  if (declared.kind === "array" && actual.kind === "array") {
    const keepsElementType = dialect.types.array("a") !== dialect.types.array("b");
    return keepsElementType ? disagreement(declared.element, actual.element, dialect) : void 0;
  }
  if (declared.kind === "opaque" && actual.kind === "opaque") return void 0;
  if (declared.kind === "opaque" && actual.kind === "array" && /^array$/i.test(declared.name)) return void 0;
  const different = `${formatType(declared)} is not ${formatType(actual)}`;
  if (actual.kind === "opaque") {
    const known = parseDeclaredType(actual.name, dialect);
    return known.kind === "opaque" ? different : disagreement(declared, known, dialect);
  }
  if (isNumber(declared) && isNumber(actual)) {
    return isFloating(declared) === isFloating(actual) ? lostScale(declared, actual) : different;
  }
  return declared.kind === actual.kind || declared.kind === storedKind(actual, dialect) ? void 0 : different;
}
function storedKind(type, dialect) {
  if (type.kind === "decimal" || type.kind === "opaque") return void 0;
  const name = type.kind === "array" ? dialect.types.array("") : dialect.types.names[type.kind];
  const kind = typeof name === "string" ? parseDeclaredType(name, dialect).kind : void 0;
  return kind === "opaque" ? void 0 : kind;
}
function lostScale(declared, actual) {
  const [kept, given] = [scaleOf(declared), scaleOf(actual)];
  if (kept === void 0) return void 0;
  if (given === void 0) return kept === 0 ? "it would lose every decimal place" : void 0;
  return kept < given ? `it would lose ${plural(given - kept, "decimal place")}` : void 0;
}

export {
  Binding,
  indent,
  fits,
  atom,
  list,
  fn,
  within,
  uncast,
  cast,
  settle,
  caseWhen,
  Refusal,
  refuse,
  supported,
  jinjaString,
  live,
  keepLines,
  verbatim,
  toTemplate,
  restoreLines,
  toJinjaExpression,
  escapingFilters,
  typeName,
  typed,
  literal,
  apply,
  loose,
  alike,
  orderBy,
  isForeign,
  mayBeWindow,
  hasRawSubquery,
  mentionedColumns,
  selectFrom,
  columnOf,
  columnNames,
  expressionsIn,
  sourcesOf,
  duckdb,
  hasSubquery,
  hasWindow,
  isRowWise,
  onlyPicks,
  isBare,
  takesJoins,
  canInline,
  isSound,
  conjuncts,
  chooseDialects,
  foldName,
  identifier,
  unquoted,
  parseDeclaredType,
  disagreement,
  readLetterCase
};
