import { type DataType, formatType, isFloating, isNumber } from "../../../src/analysis/data-type.ts";
import { parseDeclaredType } from "../../../src/sql/declared-type.ts";
import type { Dialect } from "../../../src/sql/dialects/dialect.ts";
import { typeName } from "../../../src/sql/type-name.ts";

function exactNumber(value: unknown): string {
  const [mantissa, exponent = 0] = String(value).toLowerCase().split("e");
  const [whole, fraction = ""] = mantissa.replace("-", "").split(".");
  const point = whole.length + Number(exponent);
  const digits = "0".repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, "0");
  const text = `${BigInt(digits.slice(0, Math.max(0, point)))}.${digits.slice(Math.max(0, point))}`.replace(
    /\.?0*$/,
    "",
  );
  return mantissa.startsWith("-") && text !== "0" ? `-${text}` : text;
}

function moment(value: string): string {
  const [, clock, fraction = "", offset] = /^(.{19})(\.\d+)?(Z|[+-][\d:]+)?$/.exec(value) ?? [];
  const zone = offset === undefined || offset === "Z" ? "Z" : offset.padEnd(6, ":00");
  const utc = new Date(`${clock?.replace(" ", "T")}${zone}`);
  return Number.isNaN(utc.getTime())
    ? value
    : utc.toISOString().slice(0, 19).replace("T", " ") + fraction.replace(/\.?0*$/, "");
}

/** One form for each value, so that a case's and an engine's can be compared. */
export function canonical(value: unknown, type: DataType): unknown {
  if (value === null) return null;
  if (isFloating(type)) return Number(Number(value).toPrecision(type.kind === "float" ? 6 : 12)) + 0;
  if (isNumber(type)) return exactNumber(value);
  if (type.kind === "timestamp" || type.kind === "timestamptz") return moment(String(value));
  if (type.kind === "json") return { json: JSON.parse(String(value)) };
  return type.kind === "array" && Array.isArray(value)
    ? value.map((element) => canonical(element, type.element))
    : value;
}

export const byText = (a: unknown, b: unknown) => JSON.stringify(a).localeCompare(JSON.stringify(b));

function kindAndScale(type: DataType): string {
  if (type.kind === "array") return `${kindAndScale(type.element)}[]`;
  return type.kind === "decimal" ? `decimal with scale ${type.scale}` : formatType(type).toLowerCase();
}

/** The engine's type and the inferred one, in words that are equal if they agree. Precision is only an upper bound. */
export function typesToCompare(
  spelling: string,
  values: unknown[],
  inferred: DataType,
  dialect: Dialect,
): [string, string] {
  const stored = parseDeclaredType(typeName(inferred, dialect), dialect);
  let actual = parseDeclaredType(spelling, dialect);
  if (actual.kind === "decimal" && actual.scale === undefined && stored.kind === "decimal") {
    // Postgres keeps the scale of a computed number in each value.
    const scales = values.filter((value) => value !== null).map((value) => String(value).split(".")[1]?.length ?? 0);
    actual = { kind: "decimal", scale: scales.find((scale) => scale !== stored.scale) ?? stored.scale };
  }
  return [kindAndScale(actual), kindAndScale(stored)];
}
