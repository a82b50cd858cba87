import { BIGINT, INTEGER, isInteger } from "../../../analysis/data-type.ts";
import { type AggregateRules, type AggregateUse, refuse } from "../../../sql/dialects/dialect.ts";
import { convert, literal, namedAggregate, text, typed } from "../../../sql/dialects/rules.ts";
import {
  AGGREGATES,
  halfway,
  ifAnyValue,
  interpolated,
  WITHOUT_MIN_BY,
} from "../../../sql/dialects/standard-aggregates.ts";
import { atom, cast, fn, infix, number, type Sql, uncast } from "../../../sql/fragment.ts";

/** array_agg ignores an order, so only the values themselves can be sorted afterwards. */
function sortedValues(use: AggregateUse<unknown>): Sql {
  const [value] = use.args;
  const [key] = use.order;
  if (key !== undefined && uncast(key.value).text !== uncast(value).text)
    refuse("it can put the values in no order but their own");
  // Beside "distinct", neither "ignore nulls" nor a filter keeps NULL out.
  const values = fn("array_remove", use.call("array_agg", value), literal(use.dialect, null, value.type));
  return ifAnyValue(use, fn("array_sort", values, ...(key?.descending ? ["false"] : [])));
}

function median(use: AggregateUse): Sql {
  const count = use.call("count", use.args[0]);
  const middle = (extra: number): Sql => {
    const position = typed(infix(infix(count, "+", number(extra)), "/", number(2)), BIGINT);
    return atom(`(${sortedValues(use).text})[${convert(use.dialect, position, INTEGER).text}]`);
  };
  return halfway(use, [middle(1), middle(2)]);
}

export const FLINK_AGGREGATES = {
  ...AGGREGATES,
  // A sum has the type of its argument.
  sum: (use) =>
    isInteger(use.type) ? use.call("sum", convert(use.dialect, use.args[0], BIGINT)) : AGGREGATES.sum(use),
  boolOr: namedAggregate("max"),
  boolAnd: namedAggregate("min"),
  ...WITHOUT_MIN_BY,
  median,
  percentile: (use) =>
    interpolated(use, (position) => atom(`(${sortedValues(use).text})[${cast(position, "int").text} + 1]`)),
  stringAgg: (use) => fn("array_join", sortedValues(use), text(use.dialect, use.options.separator)),
  arrayAgg: sortedValues,
} satisfies AggregateRules;
