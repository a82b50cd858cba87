// What the rules of a dialect are built from.
import {
  type DataType,
  elementOf,
  INTEGER,
  isInteger,
  isNumber,
  isSameType,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import { type JsonPath, type OptionsOf, SCALAR_FUNCTIONS, type ScalarFunction } from "../../language/tree/functions.ts";
import { atom, caseWhen, cast, chain, fn, list, predicate, type Sql, settle, uncast } from "../fragment.ts";
import { stringLiteral } from "../string-literal.ts";
import { typeName } from "../type-name.ts";
import {
  type AggregateUse,
  type Dialect,
  type Ordering,
  type Rule,
  supported,
  type Use,
  type Value,
} from "./dialect.ts";

export function typed(
  { text, binding, uncast, readFrom, wallClock, opposite }: Sql,
  type: DataType,
  literal?: Value["literal"],
): Value {
  return { text, binding, uncast, readFrom, wallClock, opposite, type, literal };
}

export function literal(dialect: Dialect, value: string | boolean | null, type: DataType): Value {
  if (value !== null) return typed(dialect.literal(value, type, dialect), type, value);
  // Catalogs report some types under names that no cast accepts.
  const isNameless = type.kind === "opaque" && /^(user-defined|array|record)$/i.test(type.name);
  const withType = dialect.types.typedNulls ? cast : settle;
  return { ...(isNameless ? atom("null") : withType(atom("null"), typeName(type, dialect))), type, literal: null };
}

export function text(dialect: Dialect, value: string): Value {
  return typed(stringLiteral(value, dialect), STRING, value);
}

export function integer(dialect: Dialect, value: number): Value {
  return literal(dialect, String(value), INTEGER);
}

/** Another of the dialect's functions. */
export function apply<Name extends ScalarFunction>(
  dialect: Dialect,
  name: Name,
  args: readonly Value[],
  options?: OptionsOf<Name>,
): Value {
  const { result } = SCALAR_FUNCTIONS[name];
  const type = typeof result === "function" ? result(args.map((arg) => arg.type) as never, options as never) : result;
  const rule = supported<object>(dialect.functions[name]) as Rule<Name>;
  return typed(rule({ dialect, args, type, options } as Use<OptionsOf<Name>>), type);
}

export function convert(dialect: Dialect, value: Value, type: DataType): Value {
  if (isSameType(value.type, type)) return value;
  const widens = isNumber(value.type) && isNumber(type) && (isInteger(value.type) || !isInteger(type));
  if (widens && typeof value.literal === "string") return literal(dialect, value.literal, type);
  return typed(dialect.cast({ dialect, value, type, orNull: false }), type);
}

/** For SQL that has the right value, in another type than `type`. Pass `given` where that one is known. */
export function settled({ dialect, type }: Pick<Use, "dialect" | "type">, sql: Sql, given?: DataType): Sql {
  const name = typeName(type, dialect);
  return given !== undefined && typeName(given, dialect) === name ? sql : settle(sql, name);
}

/** The value as it stands where the engine takes its type from what is around it. */
export function loose(value: Value): Value {
  return value.literal === undefined ? value : { ...value, ...uncast(value) };
}

/** The value, with a cast that nothing will leave out. */
export function keepingCast(value: Value): Value {
  return { ...value, uncast: undefined };
}

function hasKindAndScale(value: Value, type: DataType): boolean {
  return value.type.kind === "decimal" && type.kind === "decimal"
    ? value.type.scale === type.scale || type.scale === undefined
    : value.type.kind === type.kind;
}

/** The candidates for one result, such as the values of a `case`, so that the engine gives it `type`. */
export function alike(dialect: Dialect, values: readonly Value[], type: DataType): Value[] {
  const anchor = values.findIndex((value) => value.literal === undefined && hasKindAndScale(value, type));
  const leader =
    anchor >= 0
      ? anchor
      : Math.max(
          0,
          values.findIndex((value) => value.literal !== null),
        );
  return values.map((value, index) => {
    const follows = index !== leader && type.kind !== "float";
    if (value.literal !== undefined) {
      const retyped = isNumber(type) ? literal(dialect, value.literal, type) : value;
      return follows ? loose(retyped) : retyped;
    }
    if (follows && type.kind === "opaque") return { ...value, ...uncast(value) };
    const isPromoted = follows && type.kind !== "decimal" && value.type.kind !== "float";
    return isPromoted || !isNumber(type) || hasKindAndScale(value, type) ? value : convert(dialect, value, type);
  });
}

/** `array[a, b]`, or with another word before the bracket. */
export function bracketedArray(word: string): (use: Use) => Sql {
  return ({ dialect, args, type }) => atom(`${word}[${list(alike(dialect, args, elementOf(type))).slice(1, -1)}]`);
}

/** `name(a, b)` */
export function namedArray(name: string): (use: Use) => Sql {
  return ({ dialect, args, type }) => fn(name, ...alike(dialect, args, elementOf(type)));
}

/** The two sides of an arithmetic operator. Engines disagree on what a smallint or a float meets another type as. */
export function operands({ dialect, args: [left, right], type }: Use<unknown>): [Value, Value] {
  const widen = (value: Value): Value =>
    value.type.kind === "smallint" || value.type.kind === "float"
      ? convert(dialect, value, type.kind === "decimal" ? INTEGER : type)
      : value;
  const [a, b] = [widen(left), widen(right)];
  const beside = (value: Value, other: Value): Value =>
    other.literal === undefined && other.type.kind === type.kind && type.kind !== "float" && value.literal !== null
      ? loose(value)
      : value;
  return [beside(a, b), beside(b, a)];
}

/** The divisor, or NULL for zero. */
export function nonZero(divisor: Value): Value {
  if (typeof divisor.literal === "string" && Number(divisor.literal) !== 0) return divisor;
  return typed(fn("nullif", divisor, 0), divisor.type);
}

export function scaleOf(type: DataType): number | undefined {
  if (type.kind === "decimal") return type.scale;
  return isInteger(type) ? 0 : undefined;
}

/** A function that only has another name. */
export function named(name: string): (use: Use<unknown>) => Sql {
  return ({ args }) => fn(name, ...args.map(loose));
}

/** One that takes a value and then the separator. */
export function separated(name: string): (use: Use<{ readonly separator: string }>) => Sql {
  return ({ dialect, args: [value], options }) => fn(name, value, text(dialect, options.separator));
}

export function namedAggregate(name: string): (use: AggregateUse<unknown>) => Sql {
  return ({ call, args }) => call(name, ...args);
}

export function orderBy(
  dialect: Dialect,
  order: readonly Ordering[],
  within: "window" | "range" | "aggregate",
): string {
  // A distinct aggregate must sort by its argument as that is written, with its cast.
  const keys = within !== "aggregate" ? order : order.map((key) => ({ ...key, value: keepingCast(key.value) }));
  return `order by ${keys.map((key) => dialect.queries.sortKey(key, within)).join(", ")}`;
}

/** For a rule that knows only dates and timestamps: an instant reaches it as the time in UTC, and goes back. */
export function inUtc<Options>(rule: (use: Use<Options>) => Sql): (use: Use<Options>) => Sql {
  return (use) => {
    const { dialect } = use;
    const args = use.args.map((arg) => (arg.type.kind === "timestamptz" ? convert(dialect, arg, TIMESTAMP) : arg));
    const type = use.type.kind === "timestamptz" ? TIMESTAMP : use.type;
    const result = rule({ ...use, args, type } as unknown as Use<Options>);
    return type === use.type ? result : convert(dialect, typed(result, TIMESTAMP), TIMESTAMPTZ);
  };
}

/** Functions that take an `integer` take no `bigint`. */
export function withIntegers<Options>(rule: (use: Use<Options>) => Sql): (use: Use<Options>) => Sql {
  return (use) => {
    const args = use.args.map((arg) => (arg.type.kind === "bigint" ? convert(use.dialect, arg, INTEGER) : arg));
    return rule({ ...use, args } as unknown as Use<Options>);
  };
}

/** The result where none of the values is NULL, and NULL elsewhere. */
export function whereKnown(values: readonly Value[], result: Sql): Sql {
  const tests = values
    .filter((value) => value.literal === undefined || value.literal === null)
    .map((value) => predicate`${value} is not null`);
  return tests.length === 0 ? result : caseWhen([[chain("and", tests), result]]);
}

/** A JSON path after its `$`. `oddStep` writes the step to a key that is no plain word. */
export function pathSteps(path: JsonPath, oddStep: (key: string) => string): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : /^[a-z_]\w*$/i.test(step) ? `.${step}` : oddStep(step)))
    .join("");
}
