import { type AggregateRules, type AggregateUse, type QueryRules, refuse } from "../../sql/dialects/dialect.ts";
import { namedAggregate, orderBy, text } from "../../sql/dialects/rules.ts";
import { QUERIES } from "../../sql/dialects/standard.ts";
import { AGGREGATES, halfway } from "../../sql/dialects/standard-aggregates.ts";
import { atom, fn, infix, number, predicate, type Sql, uncast } from "../../sql/fragment.ts";

/** Only a query's own order takes `nulls`. Elsewhere NULL is the least value. */
export const sortKey: QueryRules["sortKey"] = (key, place) => {
  if (place === "query") return QUERIES.sortKey(key, place);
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
function median(use: AggregateUse): Sql {
  const [value] = use.args;
  const sorted = use.call("array_agg", `${value.text} ignore nulls order by ${uncast(value).text}`);
  const count = use.call("count", value);
  const middle = (size: Sql): Sql => atom(`${sorted.text}[${fn("safe_offset", fn("div", size, 2)).text}]`);
  return halfway(use, [middle(infix(count, "-", number(1))), middle(count)]);
}

export const BIGQUERY_AGGREGATES = {
  ...AGGREGATES,
  median,
  boolOr: namedAggregate("logical_or"),
  boolAnd: namedAggregate("logical_and"),
  stringAgg: (use) =>
    use.call("string_agg", use.args[0], `${text(use.dialect, use.options.separator).text} ${aggregateOrder(use)}`),
  arrayAgg: (use) => {
    if (use.args[0].type.kind === "array") refuse("an array cannot hold arrays");
    return use.call("array_agg", `${use.args[0].text} ignore nulls ${aggregateOrder(use)}`);
  },
} satisfies AggregateRules;
