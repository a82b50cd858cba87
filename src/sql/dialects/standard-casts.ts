import {
  type DataType,
  isFloating,
  isInteger,
  isNumber,
  isSameType,
  STRING,
  TIMESTAMP,
} from "../../analysis/data-type.ts";
import { widerNumber } from "../../language/type-rules.ts";
import { atom, caseWhen, cast, fn, number, type Sql, settle } from "../fragment.ts";
import { stringLiteral } from "../string-literal.ts";
import { typeName } from "../type-name.ts";
import { type Conversion, type Dialect, refuse, type Value } from "./dialect.ts";
import { apply, convert, keepingCast, text, typed } from "./rules.ts";

export const INTEGER_TEXT = "^ *[+-]?[0-9]+ *$";

export const OWN_ELEMENT_RULES = "it would convert these elements of an array by its own rules, so unnest them first";

/** A time of day with an offset or a zone after it. */
const ZONED_TEXT = ":[0-9.]+ ?[A-Za-z+-]";

export function standardLiteral(value: string | boolean, type: DataType, dialect: Dialect): Sql {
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

/** Engines give a bare number the narrowest type that holds it, and a decimal the scale that it is written with. */
function numberLiteral(value: string, type: DataType, dialect: Dialect): Sql {
  const name = typeName(type, dialect);
  if (isInteger(type)) {
    const natural = dialect.types.names[Math.abs(Number(value)) < 2 ** 31 ? "integer" : "bigint"];
    return natural === name ? number(value) : settle(number(value), name);
  }
  // Without its cast, a comparison would take it for a decimal.
  if (type.kind === "float" && !/^-?\d{1,7}$/.test(value)) return cast(number(value), name);
  if (type.kind !== "decimal" || value.includes("e")) return settle(number(value), name);
  const [whole = "", fraction = ""] = value.split(".");
  if (fraction.length > (type.scale ?? fraction.length)) return cast(number(value), name);
  const places = fraction.padEnd(type.scale ?? 0, "0");
  const written = number(places === "" ? whole : `${whole}.${places}`);
  const digits = whole.replace("-", "").length + places.length;
  return places !== "" && digits >= (type.precision ?? 0) ? written : settle(written, name);
}

/** The engine's own cast, or its `try_cast`. */
export function engineCast({ dialect, value, type, orNull }: Conversion): Sql {
  return cast(value, typeName(type, dialect), orNull ? "try_cast" : "cast");
}

/** The value where the pattern matches it, and NULL elsewhere. */
export function matching(dialect: Dialect, value: Value, pattern: string): Value {
  return typed(caseWhen([[apply(dialect, "regexpLike", [value], { pattern }), value]]), STRING);
}

/** For engines whose `try_cast` would round `'2.7'` to an integer. */
export function checkedCast(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  const isChecked = orNull && value.type.kind === "string" && isInteger(type);
  return engineCast(isChecked ? { ...conversion, value: matching(dialect, value, INTEGER_TEXT) } : conversion);
}

function hasFraction(type: DataType): boolean {
  return isNumber(type) && !isInteger(type) && !(type.kind === "decimal" && type.scale === 0);
}

/** Whether the engine's cast could round, or use the session's zone. */
function needsOwnCast(from: DataType, to: DataType, orNull: boolean): boolean {
  if (from.kind === "array" && to.kind === "array") return needsOwnCast(from.element, to.element, orNull);
  const mayHaveFraction = hasFraction(from) || (orNull && from.kind === "string");
  return (mayHaveFraction && isInteger(to)) || from.kind === "timestamptz" || to.kind === "timestamptz";
}

/**
 * Gives each cast its one meaning: toward zero, and in UTC. What is left goes to `plain`, which
 * gets no instant on one side with a date or a timestamp on the other.
 */
export function standardCast(conversion: Conversion, plain: (conversion: Conversion) => Sql = engineCast): Sql {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  const via = (step: Value): Sql => dialect.cast({ ...conversion, value: step });
  const utc = text(dialect, "UTC");

  if (isSameType(from, type)) return value;
  if (from.kind === "opaque" || type.kind === "opaque") return plain(conversion);
  if (from.kind === "array" && needsOwnCast(from, type, orNull)) refuse(OWN_ELEMENT_RULES);
  if (from.kind === "json" && type.kind === "string") return apply(dialect, "jsonSerialize", [value]);
  if (from.kind === "string" && type.kind === "json" && !orNull) return apply(dialect, "jsonParse", [value]);

  if (from.kind === "timestamptz") {
    const wallClock = value.wallClock ? typed(value.wallClock, TIMESTAMP) : apply(dialect, "toWallClock", [value, utc]);
    if (type.kind !== "string") return via(wallClock);
    return apply(dialect, "concat", [convert(dialect, wallClock, STRING), text(dialect, "+00")]);
  }
  if (type.kind === "timestamptz") {
    const wallClock = typed(dialect.cast({ ...conversion, type: TIMESTAMP }), TIMESTAMP);
    const instant = apply(dialect, "toInstant", [wallClock, utc]);
    if (from.kind !== "string") return { ...instant, wallClock };
    // The engine would read a time with no offset in the session's zone.
    return caseWhen([[apply(dialect, "regexpLike", [value], { pattern: ZONED_TEXT }), plain(conversion)]], instant);
  }

  // The text of a decimal shows its scale.
  if (from.kind === "decimal" && type.kind === "string") return plain({ ...conversion, value: keepingCast(value) });
  if (isNumber(from) && isNumber(type) && !isFloating(type) && isSameType(widerNumber(from, type), type)) {
    return settle(value, typeName(type, dialect));
  }
  if (hasFraction(from) && isInteger(type)) return plain({ ...conversion, value: typed(fn("trunc", value), from) });
  return plain(conversion);
}
