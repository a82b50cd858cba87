import {
  BIGINT,
  type DataType,
  DOUBLE,
  INTEGER,
  isFloating,
  isInteger,
  MAX_PRECISION,
} from "../../analysis/data-type.ts";
import { widerNumber } from "../../language/type-rules.ts";
import { cast, fn, infix, negate, number, type Sql } from "../fragment.ts";
import { typeName } from "../type-name.ts";
import type { FunctionRules, Use, Value } from "./dialect.ts";
import { apply, convert, literal, loose, nonZero, operands, scaleOf, settled, typed } from "./rules.ts";

export function arithmetic(operator: "+" | "-" | "*"): (use: Use) => Sql {
  return (use) => {
    const [left, right] = operands(use);
    return infix(left, operator, right);
  };
}

export function floatingQuotient({ dialect, args: [dividend, divisor] }: Use): Sql {
  const isDouble = divisor.type.kind === "double" && divisor.literal === undefined;
  return infix(isDouble ? loose(dividend) : convert(dialect, dividend, DOUBLE), "/", nonZero(loose(divisor)));
}

/** `intDiv` by an operator that cuts the quotient of two integers. */
export function integerQuotient(operator: "/" | "//", use: Use): Sql {
  const [dividend, divisor] = use.args;
  return settled(use, infix(dividend, operator, nonZero(divisor)), widerNumber(dividend.type, divisor.type));
}

/** `intDiv` from the true quotient. */
export function truncatedQuotient({ dialect, args: [dividend, divisor], type }: Use): Sql {
  return convert(dialect, apply(dialect, "div", [dividend, divisor]), type);
}

/** `intDiv` for engines whose division rounds, which would carry 0.9999999 to 1. */
export function quotientFromRemainder(use: Use): Sql {
  const { dialect, args, type } = use;
  const [dividend, divisor] = args;
  if (args.some((arg) => isFloating(arg.type))) return truncatedQuotient(use);
  const multiple = infix(dividend, "-", apply(dialect, "mod", args));
  return cast(infix(multiple, "/", nonZero(divisor)), typeName(type, dialect));
}

export function powerOfTen(exponent: number): Sql {
  return number(exponent >= 0 ? `1${"0".repeat(exponent)}` : `0.${"1".padStart(-exponent, "0")}`);
}

/** `roundedDiv` from the whole multiples of the divisor, for engines whose own quotient is rounded already. */
function roundedQuotient({
  dialect,
  args: [dividend, divisor],
  type,
  options: { digits },
}: Use<{ readonly digits: number }>): Sql {
  const scale = scaleOf(dividend.type);
  const wide = scale === undefined ? dividend : convert(dialect, dividend, decimalOf(scale));
  const shifted = apply(dialect, "mul", [
    wide,
    literal(dialect, powerOfTen(digits + 1).text, digits < 9 ? INTEGER : BIGINT),
  ]);
  const multiple = infix(shifted, "-", apply(dialect, "mod", [shifted, divisor]));
  const cut = cast(infix(multiple, "/", nonZero(divisor)), typeName(decimalOf(0, MAX_PRECISION - digits - 3), dialect));
  return cast(infix(cut, "*", powerOfTen(-digits - 1)), typeName(type, dialect));
}

function decimalOf(scale: number, precision: number = MAX_PRECISION): DataType {
  return { kind: "decimal", precision, scale };
}

/** `mod` for engines whose own takes no floats. */
export function floatingRemainder(use: Use): Sql {
  const { dialect, type } = use;
  const [dividend, divisor] = use.args.map((arg) => convert(dialect, arg, DOUBLE)) as [Value, Value];
  const quotient = fn("trunc", infix(dividend, "/", nonZero(loose(divisor))));
  return convert(dialect, typed(infix(dividend, "-", infix(loose(divisor), "*", quotient)), DOUBLE), type);
}

function whole(name: string): (use: Use) => Sql {
  return (use) => {
    const [value] = use.args;
    if (isInteger(value.type)) return value;
    return value.type.kind === "float" ? settled(use, fn(name, value)) : fn(name, value);
  };
}

/** Some engines keep a decimal argument a decimal. */
function real(name: string): (use: Use) => Sql {
  return ({ dialect, args }) =>
    fn(name, ...args.map((arg, index) => (index > 0 ? loose(arg) : convert(dialect, arg, DOUBLE))));
}

export function standardRound(use: Use<{ readonly digits: number }>): Sql {
  const [value] = use.args;
  const { digits } = use.options;
  if (digits >= (scaleOf(value.type) ?? Number.POSITIVE_INFINITY)) return value;
  return digits === 0 ? fn("round", value) : fn("round", value, digits);
}

export const NUMBER_FUNCTIONS = {
  add: arithmetic("+"),
  sub: arithmetic("-"),
  mul: arithmetic("*"),
  div: floatingQuotient,
  roundedDiv: roundedQuotient,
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
  log10: real("log10"),
} satisfies Partial<FunctionRules>;
