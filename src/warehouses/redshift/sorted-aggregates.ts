import type { Aggregate } from "../../language/tree/expression.ts";
import { nodesIn } from "../../language/tree/walk.ts";
import { refuse } from "../../sql/dialects/dialect.ts";
import { expressionsIn, type Select } from "../../sql/plan/query.ts";
import { printExpression, type Scope } from "../../sql/print-expression.ts";

const APART = "Compute it in an aggregate() of its own, and join the two.";

/** Redshift sorts once for all the aggregates of a select. */
export function checkSortedAggregates(select: Select, scope: Scope): void {
  const aggregates = expressionsIn(select)
    .flatMap(nodesIn)
    .filter((node) => node.kind === "aggregate");
  const sorted = aggregates.filter(({ name }) => name === "median" || name === "percentile" || name === "stringAgg");
  const orderOf = (node: Aggregate): string => {
    const keys = node.name === "stringAgg" ? node.orderBy : node.args.map((value) => ({ value }));
    return JSON.stringify(keys.map((key) => ({ ...key, value: printExpression(key.value, scope).text })));
  };
  const hasDistinct = aggregates.some((node) => node.distinct && !sorted.includes(node));
  for (const node of sorted) {
    scope.attempt(node.name, node.origin, () => {
      if (hasDistinct) refuse("it cannot stand in one step with countDistinct or another distinct aggregate", APART);
      if (orderOf(node) !== orderOf(sorted[0] ?? node)) {
        refuse("the medians, percentiles and joined texts of one step must sort alike", APART);
      }
    });
  }
}
