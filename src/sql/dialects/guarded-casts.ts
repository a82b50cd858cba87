// Tests that a value converts, for engines whose `try_cast` is missing or lets too much through.
import {
  type DataType,
  formatType,
  isFloating,
  isInteger,
  isNumber,
  isTemporal,
  STRING,
} from "../../analysis/data-type.ts";
import { caseWhen, cast, fn, infix, number, predicate, type Sql } from "../fragment.ts";
import { typeName } from "../type-name.ts";
import { type Conversion, refuse, type Value } from "./dialect.ts";
import { scaleOf, typed } from "./rules.ts";
import { INTEGER_TEXT, matching } from "./standard-casts.ts";

export const NUMBER_TEXT = "^ *[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]{1,3})? *$";
const BOOLEAN_TEXT = "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[TtFf10])$";
const ANY_YEAR = "(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31";
const LEAP_YEAR = "[0-9]{2}(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00";
const YEAR = "[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9]";
const TIME = "[ T]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,9})?)?(Z|[+-](0[0-9]|1[0-5])(:?[0-5][0-9])?)?";
export const TIME_TEXT = `^ *((${YEAR})-(${ANY_YEAR})|(${LEAP_YEAR})-02-29)(${TIME})? *$`;

const INTEGER_BITS: Partial<Record<DataType["kind"], bigint>> = { smallint: 15n, integer: 31n, bigint: 63n };

/** A cast for engines with no `try_cast`: it gets only values that are known to convert. */
export function guardedCast({ dialect, value, type, orNull }: Conversion): Sql {
  const to = (checked: Sql): Sql => cast(checked, typeName(type, dialect));
  const from = value.type;
  if (!orNull || type.kind === "string" || (isTemporal(from) && isTemporal(type))) return to(value);
  if (isNumber(from) && isNumber(type)) return to(inRange(value, type));
  if (from.kind === "string" && isNumber(type)) {
    const digits = matching(dialect, value, isInteger(type) ? INTEGER_TEXT : NUMBER_TEXT);
    return to(inRange(typed(cast(digits, dialect.types.anyDecimal), STRING), type));
  }
  if (from.kind === "string" && type.kind === "boolean") return to(matching(dialect, value, BOOLEAN_TEXT));
  if (from.kind === "string" && isTemporal(type)) return to(matching(dialect, value, TIME_TEXT));
  return refuse(`it cannot test whether ${formatType(from)} converts to ${formatType(type)}`);
}

/** The number where the type holds it, and NULL elsewhere. */
export function inRange(value: Value, type: DataType): Sql {
  const bits = INTEGER_BITS[type.kind];
  if (bits !== undefined) {
    if ((INTEGER_BITS[value.type.kind] ?? 64n) <= bits) return value;
    return caseWhen([[predicate`${value} between ${number(-(2n ** bits))} and ${number(2n ** bits - 1n)}`, value]]);
  }
  if (isFloating(type)) {
    if (isInteger(value.type)) return value;
    const [least, most] = type.kind === "float" ? ["1e-37", "3.4e38"] : ["1e-307", "1.7e308"];
    const fits = predicate`${fn("abs", value)} between ${least} and ${most}`;
    return caseWhen([[infix(infix(value, "=", number(0)), "or", fits), value]]);
  }
  if (type.kind !== "decimal" || type.precision === undefined) return value;
  const scale = scaleOf(type) ?? 0;
  const firstTooLarge = `${"9".repeat(type.precision - scale) || "0"}.${"9".repeat(scale)}5`;
  return caseWhen([[infix(fn("abs", value), "<", number(firstTooLarge)), value]]);
}
