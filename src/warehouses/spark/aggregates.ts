import { DOUBLE } from "../../analysis/data-type.ts";
import type { AggregateRules, AggregateUse, Ordering } from "../../sql/dialects/dialect.ts";
import { apply, convert, settled, text } from "../../sql/dialects/rules.ts";
import { AGGREGATES, ifAnyValue } from "../../sql/dialects/standard-aggregates.ts";
import { atom, caseWhen, fn, infix, number, predicate, type Sql, uncast } from "../../sql/fragment.ts";

/** The body of a comparator for structs whose fields are the keys. */
function compare(order: readonly Ordering[]): Sql {
  const branches = order.flatMap(({ descending, nullsFirst }, index) => {
    const [a, b] = [atom(`a.key_${index + 1}`), atom(`b.key_${index + 1}`)];
    const precedes = (first: Sql, second: Sql): Sql => {
      const [absent, present] = nullsFirst ? [first, second] : [second, first];
      const byNulls = infix(predicate`${absent} is null`, "and", predicate`${present} is not null`);
      return infix(infix(first, descending ? ">" : "<", second), "or", byNulls);
    };
    return [[precedes(a, b), number(-1)] as const, [precedes(b, a), number(1)] as const];
  });
  return caseWhen(branches, number(0));
}

/** No aggregate of Spark 3 takes an order, so the values are collected with their keys and then sorted. */
function sortedValues({ dialect, call, args: [value], order }: AggregateUse<unknown>): Sql {
  const [first] = order;
  if (first !== undefined && uncast(first.value).text === uncast(value).text)
    return fn("sort_array", call("collect_list", value), ...(first.descending ? ["false"] : []));
  const keys = order.map((key, index) => `${key.value.text} as key_${index + 1}`);
  const entry = caseWhen([[apply(dialect, "isNotNull", [value]), fn("struct", ...keys, `${value.text} as item`)]]);
  return atom(`${fn("array_sort", call("collect_list", entry), `(a, b) -> ${compare(order).text}`).text}.item`);
}

/** Spark numbers rows with 32-bit integers. */
function asBigint<Options>(rule: (use: AggregateUse<Options>) => Sql): (use: AggregateUse<Options>) => Sql {
  return (use) => settled(use, rule(use));
}

export const SPARK_AGGREGATES = {
  ...AGGREGATES,
  avg: (use) => (use.args[0].type.kind === "decimal" ? AGGREGATES.avg(use) : use.call("avg", use.args[0])),
  median: ({ dialect, call, args: [value] }) => call("percentile", convert(dialect, value, DOUBLE), 0.5),
  percentile: ({ dialect, call, args: [value], options }) =>
    call("percentile", convert(dialect, value, DOUBLE), options.fraction),
  grouping: (use) => settled(use, AGGREGATES.grouping(use)),
  stringAgg: (use) => ifAnyValue(use, fn("array_join", sortedValues(use), text(use.dialect, use.options.separator))),
  arrayAgg: (use) => ifAnyValue(use, sortedValues(use)),
  rowNumber: asBigint(AGGREGATES.rowNumber),
  rank: asBigint(AGGREGATES.rank),
  denseRank: asBigint(AGGREGATES.denseRank),
  ntile: asBigint(AGGREGATES.ntile),
} satisfies AggregateRules;
