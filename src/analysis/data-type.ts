import type { Place } from "../diagnostics/diagnostic.ts";

export const SIMPLE_TYPES = [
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
  "json",
] as const;

export const MAX_PRECISION = 38;
export const MAX_ARRAY_NESTING = 8;

/** `float` has 32 bits. `timestamp` is a wall-clock time with no zone, and `timestamptz` an instant. */
export interface SimpleType {
  readonly kind: (typeof SIMPLE_TYPES)[number];
}

/** Has both precision and scale, or neither where they are unknown or unlimited. */
interface DecimalType {
  readonly kind: "decimal";
  readonly precision?: number;
  readonly scale?: number;
}

interface ArrayType {
  readonly kind: "array";
  readonly element: DataType;
}

/** A type that only the warehouse knows. It can be selected, compared and cast. */
interface OpaqueType {
  readonly kind: "opaque";
  /** As the warehouse spells it. */
  readonly name: string;
  /** Where YAML declares it. */
  readonly place?: Place;
  /** Present where it is a struct, whose fields can be read too. */
  readonly fields?: Schema;
}

export type DataType = SimpleType | DecimalType | ArrayType | OpaqueType;

export interface Field {
  /** As model code spells it. */
  readonly name: string;
  readonly type: DataType;
}

export type Schema = readonly Field[];

export const BOOLEAN: DataType = { kind: "boolean" };
export const INTEGER: DataType = { kind: "integer" };
export const BIGINT: DataType = { kind: "bigint" };
export const DOUBLE: DataType = { kind: "double" };
export const STRING: DataType = { kind: "string" };
export const DATE: DataType = { kind: "date" };
export const TIMESTAMP: DataType = { kind: "timestamp" };
export const TIMESTAMPTZ: DataType = { kind: "timestamptz" };
export const JSON_TYPE: DataType = { kind: "json" };

/** Reads a portable name, such as `bigint`, `decimal(18,2)` or `string[]`. */
export function parseType(name: string): DataType | undefined {
  if (name.endsWith("[]".repeat(MAX_ARRAY_NESTING + 1))) return undefined;
  if (name.endsWith("[]")) {
    const element = parseType(name.slice(0, -2));
    return element && { kind: "array", element };
  }
  if (name === "decimal") return { kind: "decimal" };
  const digits = /^decimal\((\d+), ?(\d+)\)$/.exec(name);
  if (digits) {
    const [precision, scale] = [Number(digits[1]), Number(digits[2])];
    const isValid = precision >= 1 && precision <= MAX_PRECISION && scale <= precision;
    return isValid ? { kind: "decimal", precision, scale } : undefined;
  }
  const kind = SIMPLE_TYPES.find((simple) => simple === name);
  return kind && { kind };
}

/** The portable name, or for an opaque type the warehouse's. */
export function formatType(type: DataType): string {
  switch (type.kind) {
    case "decimal":
      return type.precision === undefined ? "decimal" : `decimal(${type.precision},${type.scale})`;
    case "array":
      return `${formatType(type.element)}[]`;
    case "opaque":
      return type.name;
    default:
      return type.kind;
  }
}

export function structOf(fields: Schema): DataType {
  const name = `struct<${fields.map((field) => `${field.name} ${formatType(field.type)}`).join(", ")}>`;
  return { kind: "opaque", name, fields };
}

export function fieldsIn(type: DataType): Schema | undefined {
  return type.kind === "opaque" ? type.fields : undefined;
}

export function isSameType(left: DataType, right: DataType): boolean {
  if (left.kind === "array" && right.kind === "array") return isSameType(left.element, right.element);
  const [ours, theirs] = [fieldsIn(left), fieldsIn(right)];
  if (ours && theirs) {
    const isSame = ({ name, type }: Field, other?: Field): boolean =>
      name.toLowerCase() === other?.name.toLowerCase() && isSameType(type, other.type);
    return ours.length === theirs.length && ours.every((field, index) => isSame(field, theirs[index]));
  }
  return left.kind === right.kind && formatType(left).toLowerCase() === formatType(right).toLowerCase();
}

export function isInteger({ kind }: DataType): boolean {
  return kind === "smallint" || kind === "integer" || kind === "bigint";
}

export function isFloating({ kind }: DataType): boolean {
  return kind === "float" || kind === "double";
}

export function isNumber(type: DataType): boolean {
  return isInteger(type) || isFloating(type) || type.kind === "decimal";
}

/** The type of an array's elements. Any other type is returned as it is. */
export function elementOf(type: DataType): DataType {
  return type.kind === "array" ? type.element : type;
}

export function holdsJson(type: DataType): boolean {
  if (type.kind === "array") return holdsJson(type.element);
  return type.kind === "json" || (fieldsIn(type)?.some((field) => holdsJson(field.type)) ?? false);
}

export function isTemporal({ kind }: DataType): boolean {
  return kind === "date" || kind === "timestamp" || kind === "timestamptz";
}
