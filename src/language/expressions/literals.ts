import {
  BIGINT,
  BOOLEAN,
  DATE,
  type DataType,
  DOUBLE,
  INTEGER,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import { ColumnHandle, JinjaHandle, SortHandle, TableHandle } from "../handles.ts";
import { describe, reject } from "../mistake.ts";
import type { Expression, Literal } from "../tree/expression.ts";

/** The type of a NULL until it meets a value. It never reaches a step. */
export const UNTYPED: DataType = { kind: "opaque", name: "null" };

/** A double holds this many decimal digits exactly. A number with more is the result of float arithmetic. */
const EXACT_DIGITS = 15;
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(?::(\d\d)(\.\d{1,6})?)? ?(Z|[+-]\d\d:\d\d)?)?$/;

export function literal(value: Literal["value"], type: DataType): Literal {
  return { kind: "literal", value, type };
}

function integerLiteral(value: bigint): Literal {
  const size = value < 0n ? -value : value;
  if (size < 2n ** 63n) return literal(String(value), size < 2n ** 31n ? INTEGER : BIGINT);
  const precision = String(size).length;
  if (precision > MAX_PRECISION)
    reject(`${value} has more than ${MAX_PRECISION} digits.`, "Write it as a double: 1e40.");
  return literal(String(value), { kind: "decimal", precision, scale: 0 });
}

/** Some digits, and the part of itself by which a number may differ from them and still be taken for them. */
const NOISE = [
  [4, 1e-10],
  [8, 1e-13],
  [12, 1e-15],
] as const;

/** The decimal that JavaScript's arithmetic just missed, as 0.06 + 0.01 misses 0.07. Any other number is left alone. */
function withoutNoise(value: number): number {
  if (Number.isInteger(value) || String(Math.abs(value)).replace(/\.|e.*/g, "").length <= EXACT_DIGITS) return value;
  // A difference of two larger numbers has more noise than its own last digit, but never a visible amount.
  const most = Math.max(1e-9, Math.abs(value) * 1e-15);
  const near = NOISE.find(
    ([digits, part]) => Math.abs(Number(value.toPrecision(digits)) - value) <= Math.min(most, Math.abs(value) * part),
  );
  return near ? Number(value.toPrecision(near[0])) : value;
}

function numberLiteral(given: number): Literal {
  const value = withoutNoise(given);
  if (!Number.isFinite(value))
    reject(`${value} is not a value that every warehouse has.`, "Use a finite number, or null.");
  if (Number.isSafeInteger(value)) return integerLiteral(BigInt(value));
  const text = String(value);
  if (text.includes("e")) return literal(text, DOUBLE);
  const [whole = "", fraction] = text.replace("-", "").split(".");
  if (fraction === undefined) {
    reject(
      `${text} is too large for JavaScript to hold exactly.`,
      "Write it as a bigint, with n after the last digit.",
    );
  }
  const precision = whole.length + fraction.length;
  return literal(text, precision > EXACT_DIGITS ? DOUBLE : { kind: "decimal", precision, scale: fraction.length });
}

/** A date, a timestamp or, with `Z` or an offset, an instant. */
export function momentLiteral(text: string): Literal {
  const [, day, minute, second = "00", fraction = "", offset] = MOMENT.exec(text) ?? [];
  const wallClock = `${day}T${minute ?? "00:00"}:${second}`;
  const instant = new Date(`${wallClock}${offset ?? "Z"}`);
  // JavaScript rolls 30 February over into March.
  if (
    day === undefined ||
    Number.isNaN(instant.getTime()) ||
    !new Date(`${wallClock}Z`).toISOString().startsWith(wallClock)
  ) {
    reject(
      `${JSON.stringify(text)} is not a date or a time.`,
      'Write "2026-01-31", "2026-01-31 09:30:00" or "2026-01-31 09:30:00Z".',
    );
  }
  if (minute === undefined) return literal(day, DATE);
  return literal(
    `${instant.toISOString().slice(0, 19).replace("T", " ")}${fraction}`,
    offset ? TIMESTAMPTZ : TIMESTAMP,
  );
}

function fixForValue(value: unknown): string {
  if (value === undefined) return "Pass a column or a value. For NULL, write null.";
  if (typeof value === "function") return "Call it: a column's methods need their parentheses.";
  if (value instanceof TableHandle) return "Use table.scalar(row => ...) for one value, or semiJoin() to look rows up.";
  if (value instanceof SortHandle) return "Use asc() and desc() only in an order.";
  if (value instanceof JinjaHandle) return 'Give it a type by putting it in a sql("string") template.';
  if (describe(value) === "a Date") return 'Write date("2026-01-31"), timestamp("2026-01-31 09:30:00") or now().';
  if (describe(value) === "a RegExp") return "For a pattern, use regexpLike(), regexpExtract() or regexpReplace().";
  return "Pass a column, a string, a number or a boolean.";
}

/** The node for a column or a JavaScript value. */
export function toExpression(value: unknown, what: string): Expression {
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

export function constant(value: string | number | boolean): Expression {
  return toExpression(value, "A literal");
}

export function isNullLiteral(node: Expression): boolean {
  return node.kind === "literal" && node.value === null;
}
