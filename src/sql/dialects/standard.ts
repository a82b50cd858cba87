// The SQL that most warehouses share. A dialect spreads these tables and replaces what it does otherwise.
import { isNumber } from "../../analysis/data-type.ts";
import { atom, chain, fn, infix, list, not, number, type Operator, predicate, type Sql, uncast } from "../fragment.ts";
import type { FunctionRules, Lateral, LateralUse, QueryRules, Use } from "./dialect.ts";
import { pastMark } from "./marks.ts";
import { alike, apply, loose, named, settled, text } from "./rules.ts";
import { NUMBER_FUNCTIONS } from "./standard-numbers.ts";
import { TIME_FUNCTIONS } from "./standard-time.ts";

export const QUERIES: Omit<QueryRules, "unnest" | "series"> = {
  ctes: true,
  qualify: false,
  groupByPosition: true,
  aggregateFilter: false,
  tableHidesColumn: false,
  notMaterialized: false,
  valuesList: true,
  joinsOnEquality: false,
  recursion: { listsColumns: false },
  setOperators: { unionAll: "union all", union: "union", intersect: "intersect", except: "except" },
  // The default place of NULLs differs, and on some warehouses is a setting.
  sortKey: ({ value, descending, nullsFirst }) =>
    `${uncast(value).text}${descending ? " desc" : ""} nulls ${nullsFirst ? "first" : "last"}`,
};

/** `cross join name(...) as alias (columns)` */
export function tableFunction({ alias, element, position }: LateralUse, call: Sql): Lateral {
  const columns = position === undefined ? [element] : [element, position];
  return {
    clause: `cross join ${call.text}${position === undefined ? "" : " with ordinality"} as ${alias} (${columns.join(", ")})`,
    element: atom(`${alias}.${element}`),
    position: atom(`${alias}.${position}`),
  };
}

function operator(symbol: Operator): (use: Use) => Sql {
  return ({ args }) => chain(symbol, args);
}

/** A function that gives one of its arguments. */
export function choice(name: string): (use: Use) => Sql {
  return ({ dialect, args, type }) => (args.length === 1 ? args[0] : fn(name, ...alike(dialect, args, type)));
}

/** Those for which no spelling is common enough to be a default. */
type OwnFunction = Extract<keyof FunctionRules, `regexp${string}` | `array${string}` | `json${string}` | "split">;

const NO_STRUCTS = { unsupported: "it has no structs", fix: "Keep the fields as columns, or as JSON." };

export const FUNCTIONS = {
  eq: operator("="),
  ne: operator("<>"),
  lt: operator("<"),
  lte: operator("<="),
  gt: operator(">"),
  gte: operator(">="),
  isDistinctFrom: ({ args: [left, right] }) => ({
    ...predicate`${left} is distinct from ${right}`,
    opposite: predicate`${left} is not distinct from ${right}`,
  }),
  isPast: (use) => pastMark(use),
  between: ({ args: [value, low, high] }) => predicate`${value} between ${low} and ${high}`,
  in: ({ args: [value, ...candidates] }) => predicate`${value} in ${list(candidates.map(uncast))}`,
  isNull: ({ args: [value] }) => predicate`${value} is null`,
  isNotNull: ({ args: [value] }) => predicate`${value} is not null`,
  and: operator("and"),
  or: operator("or"),
  not: ({ args: [condition] }) => not(condition),
  coalesce: choice("coalesce"),
  nullIf: (use) => {
    const [value, other] = use.args;
    const sql = fn("nullif", value, loose(other));
    const isPromoted = isNumber(value.type) && other.type.kind !== value.type.kind && other.type.kind !== "integer";
    return isPromoted ? settled(use, sql) : sql;
  },
  greatest: choice("greatest"),
  least: choice("least"),

  ...NUMBER_FUNCTIONS,

  lower: named("lower"),
  upper: named("upper"),
  trim: named("trim"),
  trimStart: named("ltrim"),
  trimEnd: named("rtrim"),
  length: named("length"),
  concat: ({ args }) =>
    chain(
      "||",
      args.map((arg) => (arg.literal === null ? arg : loose(arg))),
    ),
  substring: named("substring"),
  right: named("right"),
  lpad: named("lpad"),
  rpad: named("rpad"),
  replace: named("replace"),
  position: ({ args: [value, sought] }) => fn("strpos", value, loose(sought)),
  startsWith: named("starts_with"),
  like: ({ args: [value, pattern] }) => predicate`${value} like ${pattern}`,
  splitPart: ({ dialect, args: [value], options }) =>
    fn("split_part", value, text(dialect, options.separator), options.position),
  md5: named("md5"),

  ...TIME_FUNCTIONS,

  struct: NO_STRUCTS,
  structField: NO_STRUCTS,
} satisfies Omit<FunctionRules, OwnFunction>;

/** `like` for engines in which a backslash escapes nothing unless asked. */
export function likeWithEscape({ dialect, args: [value, pattern] }: Use): Sql {
  if (typeof pattern.literal === "string" && !pattern.literal.includes("\\"))
    return predicate`${value} like ${pattern}`;
  return predicate`${value} like ${pattern} escape ${text(dialect, "\\")}`;
}

/** For engines whose trims remove other white space too, unless given the characters. */
export const SPACE_TRIMS = {
  trim: ({ args: [value] }) => fn("trim", value, "' '"),
  trimStart: ({ args: [value] }) => fn("ltrim", value, "' '"),
  trimEnd: ({ args: [value] }) => fn("rtrim", value, "' '"),
} satisfies Partial<FunctionRules>;

export function startsAtOne({ dialect, args }: Use): Sql {
  return infix(apply(dialect, "position", args), "=", number(1));
}
