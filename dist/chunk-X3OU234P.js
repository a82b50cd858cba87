import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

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
  structOf,
  fieldsIn,
  isSameType,
  isInteger,
  isFloating,
  isNumber,
  elementOf,
  holdsJson,
  isTemporal
};
