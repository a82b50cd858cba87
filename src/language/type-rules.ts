import {
  BIGINT,
  type DataType,
  DOUBLE,
  isFloating,
  isInteger,
  isNumber,
  isSameType,
  isTemporal,
  MAX_PRECISION,
} from "../analysis/data-type.ts";

/** The double that dividing decimals gives. What rounds or compares it allows for an error in its sixteenth digit. */
export const QUOTIENT: DataType = { kind: "double" };

const INTEGER_DIGITS: Partial<Record<DataType["kind"], number>> = { smallint: 5, integer: 10, bigint: 19 };
const TEMPORAL_WIDTH = ["date", "timestamp", "timestamptz"];

interface Digits {
  readonly whole: number;
  readonly scale: number;
}

export function digitsOf(type: DataType): Digits | undefined {
  if (type.kind !== "decimal") return { whole: INTEGER_DIGITS[type.kind] ?? 0, scale: 0 };
  if (type.precision === undefined || type.scale === undefined) return undefined;
  return { whole: type.precision - type.scale, scale: type.scale };
}

function decimalOf({ whole, scale }: Digits): DataType {
  const precision = Math.min(MAX_PRECISION, Math.max(1, whole + scale));
  return { kind: "decimal", precision, scale: Math.min(scale, precision) };
}

function combineNumbers(left: DataType, right: DataType, digits: (a: Digits, b: Digits) => Digits): DataType {
  if ([left, right].includes(QUOTIENT)) return QUOTIENT;
  if (isFloating(left) || isFloating(right)) return left.kind === right.kind ? left : DOUBLE;
  const [a, b] = [digitsOf(left), digitsOf(right)];
  if (!a || !b) return { kind: "decimal" };
  if (isInteger(left) && isInteger(right)) return a.whole >= b.whole ? left : right;
  return decimalOf(digits(a, b));
}

/** The narrowest number type that holds both. */
export function widerNumber(left: DataType, right: DataType): DataType {
  return combineNumbers(left, right, (a, b) => ({
    whole: Math.max(a.whole, b.whole),
    scale: Math.max(a.scale, b.scale),
  }));
}

/** The narrowest type that holds both, if there is one. */
export function commonType(left: DataType, right: DataType): DataType | undefined {
  if (isSameType(left, right)) return left;
  if (isNumber(left) && isNumber(right)) return widerNumber(left, right);
  if (isTemporal(left) && isTemporal(right)) {
    return TEMPORAL_WIDTH.indexOf(left.kind) > TEMPORAL_WIDTH.indexOf(right.kind) ? left : right;
  }
  return undefined;
}

export function additionType(left: DataType, right: DataType): DataType {
  return combineNumbers(left, right, (a, b) => ({
    whole: Math.max(a.whole, b.whole) + 1,
    scale: Math.max(a.scale, b.scale),
  }));
}

export function productType(left: DataType, right: DataType): DataType {
  return combineNumbers(left, right, (a, b) => ({ whole: a.whole + b.whole, scale: a.scale + b.scale }));
}

export function quotientType(left: DataType, right: DataType): DataType {
  const type = widerNumber(left, right);
  return type.kind === "decimal" || type === QUOTIENT ? QUOTIENT : DOUBLE;
}

export function totalType(type: DataType): DataType {
  if (type.kind !== "decimal") return isInteger(type) ? BIGINT : DOUBLE;
  return type.scale === undefined ? type : decimalOf({ whole: MAX_PRECISION, scale: type.scale });
}

/** Rounding can carry into one more whole digit. */
export function roundedType(type: DataType, places: number): DataType {
  const digits = digitsOf(type);
  if (type.kind !== "decimal" || !digits || places >= digits.scale) return type;
  return decimalOf({ whole: digits.whole + 1, scale: Math.max(0, places) });
}
