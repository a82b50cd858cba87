import { DOUBLE } from "../../analysis/data-type.ts";
import { totalType } from "../../language/type-rules.ts";
import { atom, Binding, caseWhen, cast, chain, fn, infix, number, type Sql } from "../fragment.ts";
import { typeName } from "../type-name.ts";
import type { AggregateRules, AggregateUse } from "./dialect.ts";
import { apply, convert, namedAggregate, orderBy, scaleOf, text, typed } from "./rules.ts";
import { powerOfTen } from "./standard-numbers.ts";

/** Decimals are added up exactly, and divided as whole numbers, so that the mean of equal values is that value. */
function meanOfSum({ dialect, call, args: [value] }: AggregateUse): Sql {
  const scale = scaleOf(value.type) ?? 0;
  const whole = (sql: Sql): Sql => (scale === 0 || scale > 9 ? sql : infix(sql, "*", powerOfTen(scale)));
  const total = convert(dialect, typed(whole(call("sum", value)), totalType(value.type)), DOUBLE);
  return infix(total, "/", whole(fn("nullif", call("count", value), 0)));
}

/** For aggregates whose result is a double only if their argument is. */
function ofDoubles(name: string): (use: AggregateUse) => Sql {
  return ({ dialect, call, args: [value] }) => call(name, convert(dialect, value, DOUBLE));
}

export function withinGroup({ dialect, order }: AggregateUse<unknown>, aggregate: Sql): Sql {
  return { ...aggregate, text: `${aggregate.text} within group (${orderBy(dialect, order, "aggregate")})` };
}

/** For an aggregate that gives an empty text or array where there are no values. */
export function ifAnyValue({ args: [value] }: AggregateUse<unknown>, aggregate: Sql): Sql {
  return caseWhen([[infix(fn("count", value), ">", number(0)), aggregate]]);
}

/** The median, from the SQL of the two middle values. */
export function halfway({ dialect, args: [{ type }] }: AggregateUse, middles: readonly Sql[]): Sql {
  const doubles = middles.map((middle) => convert(dialect, typed(middle, type), DOUBLE));
  return infix(chain("+", doubles), "/", number(2));
}

/** A percentile, from the SQL of the sorted value at a whole position from 0. */
export function interpolated(use: AggregateUse<{ readonly fraction: number }>, valueAt: (position: Sql) => Sql): Sql {
  const { dialect, call, args, options } = use;
  const fraction = cast(number(options.fraction), typeName(DOUBLE, dialect));
  const position = infix(infix(fn("nullif", call("count", args[0]), 0), "-", number(1)), "*", fraction);
  const at = (name: string): Sql => convert(dialect, typed(valueAt(fn(name, position)), args[0].type), DOUBLE);
  const part = infix(position, "-", fn("floor", position));
  return infix(at("floor"), "+", infix(infix(at("ceil"), "-", at("floor")), "*", part));
}

/** For engines that have no way to `minBy` and `maxBy`. */
const NO_EXTREME_ROW = {
  unsupported: "it has no aggregate that takes a value from one row",
  fix: "Keep that row with firstPer(), and join it to the other aggregates.",
};
export const WITHOUT_MIN_BY = { minBy: NO_EXTREME_ROW, maxBy: NO_EXTREME_ROW };

function offset(name: string): (use: AggregateUse<{ readonly offset: number }>) => Sql {
  return ({ call, args: [value], options }) =>
    options.offset === 1 ? call(name, value) : call(name, value, options.offset);
}

export const AGGREGATES = {
  countRows: ({ call }) => call("count", "*"),
  count: namedAggregate("count"),
  sum: (use) => (use.type.kind === "double" ? ofDoubles("sum")(use) : use.call("sum", use.args[0])),
  avg: (use) => (use.args[0].type.kind === "decimal" ? meanOfSum(use) : ofDoubles("avg")(use)),
  min: namedAggregate("min"),
  max: namedAggregate("max"),
  median: ofDoubles("median"),
  percentile: ({ dialect, args: [value], options }) =>
    atom(`percentile_cont(${options.fraction}) within group (order by ${convert(dialect, value, DOUBLE).text})`),
  stddev: ofDoubles("stddev_samp"),
  variance: ofDoubles("var_samp"),
  stddevPop: ofDoubles("stddev_pop"),
  variancePop: ofDoubles("var_pop"),
  minBy: namedAggregate("min_by"),
  maxBy: namedAggregate("max_by"),
  grouping: namedAggregate("grouping"),
  ownAggregate: ({ args: [call], inWindow }) => inWindow(call),
  boolOr: namedAggregate("bool_or"),
  boolAnd: namedAggregate("bool_and"),
  stringAgg: ({ dialect, call, args: [value], options, order }) =>
    call("string_agg", value, `${text(dialect, options.separator).text} ${orderBy(dialect, order, "aggregate")}`),
  arrayAgg: ({ dialect, call, args: [value], order }) => {
    const all = call("array_agg", `${value.text} ${orderBy(dialect, order, "aggregate")}`);
    return {
      ...all,
      text: `${all.text} filter (where ${apply(dialect, "isNotNull", [value]).text})`,
      binding: Binding.sign,
    };
  },
  rowNumber: namedAggregate("row_number"),
  rank: namedAggregate("rank"),
  denseRank: namedAggregate("dense_rank"),
  percentRank: namedAggregate("percent_rank"),
  ntile: ({ call, options }) => call("ntile", options.buckets),
  lag: offset("lag"),
  lead: offset("lead"),
  firstValue: namedAggregate("first_value"),
  lastValue: namedAggregate("last_value"),
} satisfies AggregateRules;
