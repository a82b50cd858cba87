import { type DataType, isInteger, isNumber, isTemporal, TIMESTAMP } from "../../../analysis/data-type.ts";
import { type Conversion, type Dialect, refuse } from "../../../sql/dialects/dialect.ts";
import { inRange, NUMBER_TEXT, TIME_TEXT } from "../../../sql/dialects/guarded-casts.ts";
import { apply, convert, text, typed } from "../../../sql/dialects/rules.ts";
import {
  checkedCast,
  engineCast,
  matching,
  standardCast,
  standardLiteral,
} from "../../../sql/dialects/standard-casts.ts";
import { caseWhen, cast, fn, predicate, type Sql, settle } from "../../../sql/fragment.ts";
import { floorTo, instantLiteral, withoutOffset, zoneIn } from "./time.ts";

/** A bare literal is a CHAR or a TIMESTAMP of just its own size, which would become its column's type. */
export function flinkLiteral(value: string | boolean, type: DataType, dialect: Dialect): Sql {
  if (type.kind === "timestamptz") return instantLiteral(String(value));
  const sql = standardLiteral(value, type, dialect);
  if (type.kind === "timestamp") return settle(sql, "timestamp(6)");
  return type.kind === "string" ? settle(sql, "string") : sql;
}

function fromText(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  if (type.kind === "json") return orNull ? caseWhen([[predicate`${value} is json`, value]]) : value;
  // try_cast reads '' as a decimal zero, and February 30 as the 28th.
  const pattern = isTemporal(type) ? TIME_TEXT : type.kind === "decimal" ? NUMBER_TEXT : undefined;
  const checked = orNull && pattern !== undefined ? matching(dialect, value, pattern) : value;
  if (!isTemporal(type)) return checkedCast({ ...conversion, value: checked });
  if (type.kind === "date" && !orNull) return engineCast(conversion);
  const wallClock = typed(
    engineCast({ ...conversion, value: withoutOffset(dialect, checked), type: TIMESTAMP }),
    TIMESTAMP,
  );
  if (type.kind !== "timestamptz") return convert(dialect, wallClock, type);
  return apply(dialect, "toInstant", [wallClock, zoneIn(dialect, value)]);
}

function plainCast(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "timestamp" && type.kind === "date") return cast(floorTo(value, "day"), "date");
  if (from.kind === "timestamp" && type.kind === "string") {
    const written = fn("date_format", value, "'yyyy-MM-dd HH:mm:ss.SSSSSS'");
    return fn("regexp_replace", written, text(dialect, "\\.?0*$"), "''");
  }
  if (from.kind === "boolean" && type.kind === "string") return fn("lower", cast(value, "string"));
  if (from.kind === "array" && type.kind === "array") {
    const castsAlike = isInteger(from.element) || (isNumber(from.element) && isNumber(type.element));
    if (orNull || !castsAlike)
      refuse("of arrays, it converts only those of integers, or one type of number to another");
  }
  return engineCast({ ...conversion, orNull: orNull && !isTemporal(from) });
}

export function flinkCast(conversion: Conversion): Sql {
  const { value, type, orNull } = conversion;
  const from = value.type;
  if (from.kind === "string" && type.kind !== "string" && type.kind !== "opaque") return fromText(conversion);
  // Flink's own cast goes toward zero, and its try_cast wraps around.
  if (isNumber(from) && isInteger(type) && (orNull || !isInteger(from)))
    return engineCast({ ...conversion, value: orNull ? typed(inRange(value, type), from) : value, orNull: false });
  return standardCast(conversion, plainCast);
}
