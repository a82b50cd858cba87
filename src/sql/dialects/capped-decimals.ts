// Spark and Flink keep a decimal within 38 digits by dropping places, down to six. Narrower operands prevent that.
import { type DataType, isNumber, MAX_PRECISION } from "../../analysis/data-type.ts";
import { digitsOf, widerNumber } from "../../language/type-rules.ts";
import { caseWhen, cast, infix, type Sql } from "../fragment.ts";
import { typeName } from "../type-name.ts";
import { type Dialect, type FunctionRules, refuse, type Use, type Value } from "./dialect.ts";
import { apply, scaleOf, typed } from "./rules.ts";
import { FUNCTIONS } from "./standard.ts";
import { arithmetic } from "./standard-numbers.ts";

const KEPT_SCALE = 6;

/** The engine's own precision can be a few digits more than the inferred one. */
const SAFE_PRECISION = 30;

/** With fewer digits before the point, ordinary amounts would overflow. */
const LEAST_WHOLE_DIGITS = 10;

function wholeDigits({ type }: Value): number {
  return digitsOf(type)?.whole ?? MAX_PRECISION;
}

function resized(dialect: Dialect, value: Value, whole: number, scale: number): Value {
  const type: DataType = { kind: "decimal", precision: Math.max(1, whole + scale), scale };
  return typed(cast(value, typeName(type, dialect)), type);
}

/** The scale of a result that the engine might cut. */
function scaleAtRisk(type: DataType): number | undefined {
  if (type.kind !== "decimal" || type.precision === undefined || type.scale === undefined) return undefined;
  return type.scale > KEPT_SCALE && type.precision > SAFE_PRECISION ? type.scale : undefined;
}

function sumOrDifference(operator: "+" | "-"): (use: Use) => Sql {
  return (use) => {
    const scale = scaleAtRisk(use.type);
    if (scale === undefined) return arithmetic(operator)(use);
    const [left, right] = use.args.map((arg) => resized(use.dialect, arg, MAX_PRECISION - 1 - scale, scale));
    return infix(left as Value, operator, right as Value);
  };
}

function product(use: Use): Sql {
  const scale = scaleAtRisk(use.type);
  if (scale === undefined) return arithmetic("*")(use);
  const [left, right] = use.args;
  const room = MAX_PRECISION - 1 - scale;
  const forLeft = Math.min(wholeDigits(left), Math.max(room - wholeDigits(right), Math.ceil(room / 2)));
  const narrowed = (value: Value, whole: number): Value => {
    if (whole < Math.min(wholeDigits(value), LEAST_WHOLE_DIGITS))
      refuse("the two scales leave too few digits before the point, so round a factor first");
    return resized(use.dialect, value, Math.min(whole, wholeDigits(value)), scaleOf(value.type) ?? 0);
  };
  return infix(narrowed(left, forLeft), "*", narrowed(right, room - forLeft));
}

/** Numbers that need more than 38 digits together would be compared at the lesser scale. */
function comparable({ dialect, args }: Use): readonly Value[] {
  if (!args.every(({ type }) => isNumber(type))) return args;
  const scale = scaleOf(args.map(({ type }) => type).reduce(widerNumber)) ?? 0;
  return args.map((arg) => {
    const fits = scale === 0 || scaleOf(arg.type) === scale || wholeDigits(arg) + scale <= SAFE_PRECISION;
    return fits ? arg : resized(dialect, arg, MAX_PRECISION - scale, scale);
  });
}

function atOneScale(rule: (use: Use) => Sql): (use: Use) => Sql {
  return (use) => rule({ ...use, args: comparable(use) as Use["args"] });
}

function nullIf(use: Use): Sql {
  const { dialect, args } = use;
  if (comparable(use).every((arg, index) => arg === args[index])) return FUNCTIONS.nullIf(use);
  return caseWhen([[apply(dialect, "isDistinctFrom", args), args[0]]]);
}

export const CAPPED_DECIMAL_FUNCTIONS = {
  add: sumOrDifference("+"),
  sub: sumOrDifference("-"),
  mul: product,
  eq: atOneScale(FUNCTIONS.eq),
  ne: atOneScale(FUNCTIONS.ne),
  lt: atOneScale(FUNCTIONS.lt),
  lte: atOneScale(FUNCTIONS.lte),
  gt: atOneScale(FUNCTIONS.gt),
  gte: atOneScale(FUNCTIONS.gte),
  isDistinctFrom: atOneScale(FUNCTIONS.isDistinctFrom),
  between: atOneScale(FUNCTIONS.between),
  in: atOneScale(FUNCTIONS.in),
  nullIf,
} satisfies Partial<FunctionRules>;
