import { type AggregateRules, type AggregateUse, type QueryRules, refuse } from "../../sql/dialects/dialect.ts";
import { namedAggregate, orderBy, text } from "../../sql/dialects/rules.ts";
import { QUERIES } from "../../sql/dialects/standard.ts";
import { AGGREGATES, halfway, interpolated } from "../../sql/dialects/standard-aggregates.ts";
import { atom, cast, fn, infix, negate, number, predicate, type Sql, uncast } from "../../sql/fragment.ts";

/** Only a query's own order takes `nulls`. Elsewhere NULL is the least value. */
export const sortKey: QueryRules["sortKey"] = (key, place) => {
  if (place === "query") return QUERIES.sortKey(key, place);
  // The least of the negated numbers is the greatest.
  if (place === "range" && key.descending === key.nullsFirst)
    return `${negate(key.value).text}${key.descending ? "" : " desc"}`;
  const plain = `${uncast(key.value).text}${key.descending ? " desc" : ""}`;
  if (key.descending !== key.nullsFirst) return plain;
  return `${predicate`${key.value} is null`.text}${key.nullsFirst ? " desc" : ""}, ${plain}`;
};

/** A distinct aggregate may sort only by its argument, whose NULLs it skips. */
function aggregateOrder({ dialect, order, args: [value] }: AggregateUse<unknown>): string {
  const keys = order.map((key) => (key.value.text === value.text ? { ...key, nullsFirst: !key.descending } : key));
  return orderBy(dialect, keys, "aggregate");
}

/** percentile_cont is only a window function. */
function sortedAt({ call, args: [value] }: AggregateUse<unknown>, position: Sql): Sql {
  const sorted = call("array_agg", `${value.text} ignore nulls order by ${uncast(value).text}`);
  return atom(`${sorted.text}[${fn("safe_offset", position).text}]`);
}

function median(use: AggregateUse): Sql {
  const count = use.call("count", use.args[0]);
  const middle = (size: Sql): Sql => sortedAt(use, fn("div", size, 2));
  return halfway(use, [middle(infix(count, "-", number(1))), middle(count)]);
}

export const BIGQUERY_AGGREGATES = {
  ...AGGREGATES,
  median,
  percentile: (use) => interpolated(use, (position) => sortedAt(use, cast(position, "int64"))),
  minBy: ({ call, args: [value, key] }) => call("any_value", `${value.text} having min ${key.text}`),
  maxBy: ({ call, args: [value, key] }) => call("any_value", `${value.text} having max ${key.text}`),
  boolOr: namedAggregate("logical_or"),
  boolAnd: namedAggregate("logical_and"),
  stringAgg: (use) =>
    use.call("string_agg", use.args[0], `${text(use.dialect, use.options.separator).text} ${aggregateOrder(use)}`),
  arrayAgg: (use) => {
    if (use.args[0].type.kind === "array") refuse("an array cannot hold arrays");
    return use.call("array_agg", `${use.args[0].text} ignore nulls ${aggregateOrder(use)}`);
  },
} satisfies AggregateRules;
