// BigQuery has one integer, one float, and two decimals of fixed scale. A decimal of any other scale is one of those
// that has been rounded.
import { type DataType, isFloating, isInteger, isNumber } from "../../analysis/data-type.ts";
import type { Conversion, Dialect, FunctionRules, Use, Value } from "../../sql/dialects/dialect.ts";
import { inRange } from "../../sql/dialects/guarded-casts.ts";
import { loose, nonZero, scaleOf, settled, typed } from "../../sql/dialects/rules.ts";
import { floatingRemainder, NUMBER_FUNCTIONS, truncatedQuotient } from "../../sql/dialects/standard-numbers.ts";
import { cast, fn, infix, type Sql } from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";

export const NUMERIC_SCALE = 9;

const WIDE: DataType = { kind: "decimal" };

export function castTo({ dialect, value, type, orNull }: Conversion): Sql {
  return cast(value, typeName(type, dialect), orNull ? "safe_cast" : "cast");
}

/** The same number, in the type that holds `type`. */
function storedAs(dialect: Dialect, value: Value, type: DataType, orNull: boolean = false): Value {
  const isStored = typeName(value.type, dialect) === typeName(type, dialect);
  return typed(isStored ? value : castTo({ dialect, value, type, orNull }), type);
}

/** To a number, from text or another number. */
export function numberCast({ dialect, value, type, orNull }: Conversion): Sql {
  const [from, to] = [scaleOf(value.type) ?? Number.POSITIVE_INFINITY, scaleOf(type)];
  let exact = value;
  if (isInteger(type) && isNumber(value.type) && from > 0) exact = typed(fn("trunc", value), value.type);
  if (type.kind === "decimal" && to !== undefined && to !== NUMERIC_SCALE && from > to) {
    const decimal = value.type.kind === "decimal" ? value : storedAs(dialect, value, WIDE, orNull);
    exact = typed(fn("round", decimal, to), decimal.type);
  }
  const stored = storedAs(dialect, exact, type, orNull);
  if (!orNull || isFloating(type) || type.kind === "bigint") return stored;
  return inRange(typed(stored, isInteger(type) && !isInteger(value.type) ? WIDE : value.type), type);
}

/** Two integers give a float, but a numeric would keep the quotient to nine places. */
function divide(use: Use): Sql {
  const [dividend, divisor] = use.args;
  if (use.args.some((arg) => arg.type.kind === "decimal")) return NUMBER_FUNCTIONS.div(use);
  return infix(loose(dividend), "/", nonZero(loose(divisor)));
}

function multiply(use: Use): Sql {
  const { dialect, args, type } = use;
  const isCut = (scaleOf(type) ?? 0) > NUMERIC_SCALE;
  return isCut ? infix(storedAs(dialect, args[0], type), "*", args[1]) : NUMBER_FUNCTIONS.mul(use);
}

/** For a rule whose result stays a bignumeric when few places are left. */
function narrowed<Options>(rule: (use: Use<Options>) => Sql): (use: Use<Options>) => Sql {
  return (use) => settled(use, rule(use), use.args[0].type);
}

export const BIGQUERY_NUMBER_FUNCTIONS = {
  mul: multiply,
  div: divide,
  roundedDiv: ({ dialect, args: [dividend, divisor], type, options }) => {
    const quotient = infix(storedAs(dialect, dividend, WIDE), "/", nonZero(divisor));
    return cast(fn("round", quotient, options.digits), typeName(type, dialect));
  },
  intDiv: (use) => {
    const [dividend, divisor] = use.args;
    if (use.args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
    const quotient = fn("div", dividend, nonZero(divisor));
    return use.args.every((arg) => isInteger(arg.type)) ? quotient : settled(use, quotient);
  },
  mod: (use) => (isFloating(use.type) ? floatingRemainder(use) : NUMBER_FUNCTIONS.mod(use)),
  round: narrowed((use) => {
    const { args, type, options } = use;
    // An integer would be rounded as a float.
    if (!isInteger(type) || options.digits >= 0) return NUMBER_FUNCTIONS.round(use);
    return settled(use, fn("round", cast(args[0], "numeric"), options.digits));
  }),
  floor: narrowed(NUMBER_FUNCTIONS.floor),
  ceil: narrowed(NUMBER_FUNCTIONS.ceil),
} satisfies Partial<FunctionRules>;
