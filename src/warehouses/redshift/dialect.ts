import {
  DOUBLE,
  isFloating,
  isInteger,
  JSON_TYPE,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import type { Relation } from "../../language/tree/relation.ts";
import { expressionsOf, nodesIn, stepsOf } from "../../language/tree/walk.ts";
import { oracleFormat, withOwnNames } from "../../sql/dialects/date-formats.ts";
import {
  type AggregateUse,
  type Conversion,
  type Dialect,
  nameSet,
  type RefusedStep,
  refuse,
  type Use,
  type Value,
} from "../../sql/dialects/dialect.ts";
import { backslashReplacement, withLineDots, withPlainGroups, withPosixClasses } from "../../sql/dialects/patterns.ts";
import {
  apply,
  convert,
  inUtc,
  literal,
  named,
  nonZero,
  settled,
  text,
  typed,
  withIntegers,
} from "../../sql/dialects/rules.ts";
import { FUNCTIONS, QUERIES, startsAtOne } from "../../sql/dialects/standard.ts";
import { AGGREGATES, ifAnyValue, WITHOUT_MIN_BY, withinGroup } from "../../sql/dialects/standard-aggregates.ts";
import { checkedCast, OWN_ELEMENT_RULES, standardCast, standardLiteral } from "../../sql/dialects/standard-casts.ts";
import {
  floatingRemainder,
  integerQuotient,
  quotientFromRemainder,
  standardRound,
} from "../../sql/dialects/standard-numbers.ts";
import { backTo, extract, weekDifference } from "../../sql/dialects/standard-time.ts";
import { spellings, TYPE_NAMES } from "../../sql/dialects/standard-types.ts";
import {
  atom,
  caseWhen,
  cast,
  fn,
  infix,
  not,
  number,
  predicate,
  type Sql,
  settle,
  within,
} from "../../sql/fragment.ts";
import { POSTGRES_RESERVED, POSTGRES_TYPES } from "../postgres/names.ts";
import { checkSortedAggregates } from "./sorted-aggregates.ts";
import { SUPER_FUNCTIONS, SUPER_QUERIES } from "./super.ts";

const RESERVED = `
  aes128 aes256 allowoverwrite az64 backup between blanksasnull bytedict bzip2 credentials current_user_id deflate defrag
  delta delta32k disable emptyasnull enable encode encrypt encryption explicit globaldict256 globaldict64k gzip identity
  ignore interval language lun luns lzo lzop minus mostly16 mostly32 mostly8 new nulls off offline oid old open parallel
  partition percent permissions pivot qualify raw readratio recover rejectlog resort respect restore snapshot sysdate
  system tag tdes text255 text32k timestamp top truncatecolumns unnest unpivot wallet without`;

/** A bare varchar, and text, would cut at 256 bytes. */
const LONGEST_TEXT = "varchar(65535)";

const ANY_SCALE = 9;

/** The documentation does not say where the half of a float goes. */
function round(use: Use<{ readonly digits: number }>): Sql {
  const { dialect, args, type, options } = use;
  if (!isFloating(type))
    return type.kind === "decimal" || options.digits >= 0 ? standardRound(use) : settled(use, standardRound(use));
  const value = convert(dialect, args[0], DOUBLE);
  const shift = (sql: Sql, operator: "*" | "/"): Sql =>
    options.digits === 0 ? sql : infix(sql, operator, number(`1e${options.digits}`));
  const size = fn("floor", infix(shift(fn("abs", value), "*"), "+", number("0.5")));
  return convert(dialect, typed(shift(infix(fn("sign", value), "*", size), "/"), DOUBLE), type);
}

/** Redshift has no cast between text and a boolean, and its `try_cast` takes no blank text. */
function plainCast(conversion: Conversion): Sql {
  const { dialect, value, type, orNull } = conversion;
  // Every array is a super, so a cast would leave the elements as they are.
  if (value.type.kind === "array" && type.kind === "array") refuse(OWN_ELEMENT_RULES);
  if (value.type.kind === "boolean" && type.kind === "string") {
    return caseWhen([
      [value, literal(dialect, "true", STRING)],
      [not(value), text(dialect, "false")],
    ]);
  }
  if (value.type.kind !== "string") return checkedCast(conversion);
  if (type.kind === "boolean") {
    const word = fn("lower", fn("trim", value));
    return caseWhen([
      [predicate`${word} in ('true', 't', '1')`, atom("true")],
      [predicate`${word} in ('false', 'f', '0')`, atom("false")],
    ]);
  }
  if (type.kind === "json") return caseWhen([[fn("can_json_parse", value), fn("json_parse", value)]]);
  return checkedCast(
    orNull ? { ...conversion, value: typed(fn("nullif", fn("trim", value), "''"), STRING) } : conversion,
  );
}

function posix(dialect: Dialect, pattern: string): Value {
  return text(dialect, withPosixClasses(withLineDots(withPlainGroups(pattern).pattern)));
}

/** bool_or and bool_and take no window. */
function anyOrAll(name: string, extreme: "max" | "min"): (use: AggregateUse) => Sql {
  return ({ call, args: [value], windowed }) =>
    windowed ? infix(call(extreme, cast(value, "integer")), "=", number(1)) : call(name, value);
}

/** listagg drops empty strings, so each value brings its separator along, and the first is cut off again. */
function joinValues(use: AggregateUse<{ readonly separator: string }>): Sql {
  const { dialect, call, args, options } = use;
  const [value] = args;
  if (options.separator === "") return ifAnyValue(use, fn("coalesce", withinGroup(use, call("listagg", value)), "''"));
  const prefixed = apply(dialect, "concat", [text(dialect, options.separator), value]);
  return fn("substring", withinGroup(use, call("listagg", prefixed)), [...options.separator].length + 1);
}

function refusedRanges(last: Relation): RefusedStep[] {
  return stepsOf(last)
    .flatMap(expressionsOf)
    .flatMap(nodesIn)
    .filter((node) => node.kind === "window" && node.frame?.byValue)
    .map(({ origin }) => ({
      operation: "over",
      reason: "a window can have rows, but no range",
      fix: "Give each value one row, as with dateSpine(), and use rows. Or use a correlated scalar().",
      origin,
    }));
}

export const redshift: Dialect = {
  name: "redshift",
  title: "Redshift",
  names: { quote: '"', fold: "lower", reserved: nameSet(POSTGRES_RESERVED + RESERVED), maxBytes: 127 },
  strings: { backslash: "always", quote: "''" },
  types: {
    declared: {
      ...POSTGRES_TYPES,
      ...spellings("numeric, decimal, dec", { kind: "decimal", precision: 18, scale: 0 }),
      super: JSON_TYPE,
    },
    names: { ...TYPE_NAMES, string: LONGEST_TEXT, json: "super" },
    decimal: "numeric",
    anyDecimal: `numeric(${MAX_PRECISION}, ${ANY_SCALE})`,
    array: () => "super",
    floatBits: 24,
  },
  queries: {
    ...QUERIES,
    ...SUPER_QUERIES,
    valuesList: false,
    recursion: { listsColumns: true },
    joinsOnEquality: true,
    checkSelect: checkSortedAggregates,
  },
  refusedSteps: refusedRanges,
  // A bare string has no type until it meets one, and then sets the width of a table's column.
  literal: (value, type, dialect) => {
    const sql = standardLiteral(value, type, dialect);
    return type.kind === "string" ? settle(sql, LONGEST_TEXT) : sql;
  },
  cast: (conversion) => standardCast(conversion, plainCast),
  functions: {
    ...FUNCTIONS,
    ...SUPER_FUNCTIONS,
    isDistinctFrom: ({ dialect, args: [left, right] }) => {
      const nulls = [left, right].map((side) => apply(dialect, "isNull", [side]));
      return fn("coalesce", infix(left, "<>", right), apply(dialect, "ne", nulls));
    },
    intDiv: (use) =>
      use.args.every((arg) => isInteger(arg.type)) ? integerQuotient("/", use) : quotientFromRemainder(use),
    // Both arguments must be of one type.
    mod: (use) => {
      if (isFloating(use.type)) return floatingRemainder(use);
      const [dividend, divisor] = use.args.map((arg) => convert(use.dialect, arg, use.type)) as [Value, Value];
      return fn("mod", dividend, nonZero(divisor));
    },
    round,
    log10: ({ dialect, args: [value] }) => fn("log", convert(dialect, value, DOUBLE)),
    substring: withIntegers(named("substring")),
    right: withIntegers(named("right")),
    startsWith: startsAtOne,
    regexpLike: ({ dialect, args: [value], options }) =>
      predicate`${within(value)} ~ ${posix(dialect, options.pattern)}`,
    // regexp_substr gives '' where nothing matches.
    regexpExtract: ({ dialect, args: [value], options: { pattern, group } }) => {
      if ((withPlainGroups(pattern).groups[group] ?? 0) > 1)
        refuse("it can extract only the first pair of parentheses");
      const found = fn("regexp_substr", value, posix(dialect, pattern), ...(group === 0 ? [] : [1, 1, "'e'"]));
      return caseWhen([[apply(dialect, "regexpLike", [value], { pattern }), found]]);
    },
    regexpReplace: ({ dialect, args: [value], options }) => {
      // The whole match has no documented name, so it becomes the first group.
      const isWrapped = options.replacement.includes(0);
      const parts = options.replacement.map((part) => (typeof part === "number" && isWrapped ? part + 1 : part));
      const { pattern, replacement } = withPlainGroups(isWrapped ? `(${options.pattern})` : options.pattern, parts);
      const escaped = backslashReplacement(replacement).replaceAll("$", "\\$");
      return fn("regexp_replace", value, posix(dialect, pattern), text(dialect, escaped));
    },
    // current_timestamp runs only on the leader node.
    now: () => cast(atom("getdate()"), "timestamptz"),
    dateAdd: inUtc(
      withIntegers(({ dialect, args: [time, count], type, options }) =>
        backTo(dialect, type, fn("dateadd", `'${options.unit}'`, count, time)),
      ),
    ),
    dateDiff: inUtc((use) =>
      use.options.unit === "week"
        ? infix(weekDifference(use), "/", number(7))
        : fn("datediff", `'${use.options.unit}'`, ...use.args),
    ),
    extract: inUtc((use) => {
      const { part } = use.options;
      const [time] = use.args;
      if (part !== "dayOfWeek") return FUNCTIONS.extract(use);
      return infix(fn("mod", infix(cast(extract("dow", time), "integer"), "+", number(6)), 7), "+", number(1));
    }),
    parseTimestamp: ({ dialect, args: [value], options }) =>
      cast(fn("to_timestamp", value, oracleFormat(dialect, options.format, undefined, "Month")), "timestamp"),
    formatTimestamp: withOwnNames(FUNCTIONS.formatTimestamp),
    fromEpoch: ({ dialect, args: [seconds] }) => {
      const time = infix(atom("timestamp 'epoch'"), "+", infix(seconds, "*", atom("interval '1 second'")));
      return convert(dialect, typed(time, TIMESTAMP), TIMESTAMPTZ);
    },
    toEpoch: ({ dialect, args: [instant] }) =>
      fn("datediff", "'second'", "timestamp 'epoch'", convert(dialect, instant, TIMESTAMP)),
  },
  aggregates: {
    ...AGGREGATES,
    ...WITHOUT_MIN_BY,
    boolOr: anyOrAll("bool_or", "max"),
    boolAnd: anyOrAll("bool_and", "min"),
    stringAgg: joinValues,
    arrayAgg: { unsupported: "it has no aggregate that builds an array" },
  },
};
