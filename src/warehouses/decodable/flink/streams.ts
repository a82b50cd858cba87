// What a query over endless streams cannot do.
import type { Expression } from "../../../language/tree/expression.ts";
import type { Relation } from "../../../language/tree/relation.ts";
import {
  conjuncts,
  expressionsOf,
  nodesIn,
  parentsOf,
  someNode,
  stepsOf,
  subqueriesOf,
} from "../../../language/tree/walk.ts";
import type { RefusedStep } from "../../../sql/dialects/dialect.ts";

function nodesOf(step: Relation): Expression[] {
  return expressionsOf(step).flatMap(nodesIn);
}

/** Whether the condition reads the column once, to keep it at or below a constant. */
function keepsFirstRows(condition: Expression, name: string): boolean {
  const isColumn = (node: Expression | undefined): boolean => node?.kind === "column" && node.name === name;
  const [test, ...others] = conjuncts(condition).filter((each) => someNode(each, isColumn));
  if (test?.kind !== "call" || others.length > 0 || !["eq", "lt", "lte"].includes(test.name)) return false;
  const [column, bound] = test.args;
  if (!isColumn(column) || bound?.kind !== "literal") return false;
  return Number.isInteger(Number(bound.value)) && Number(bound.value) >= (test.name === "lt" ? 2 : 1);
}

/** Flink's Top-N: a step whose one window is a row number, which every reader limits at once. */
function isTopN(step: Relation, readers: readonly Relation[]): boolean {
  if (step.kind !== "project" || nodesOf(step).filter(({ kind }) => kind === "window").length !== 1) return false;
  const place = step.select.find(({ value }) => value.kind === "window" && value.name === "rowNumber");
  if (place === undefined || readers.length === 0) return false;
  return readers.every((reader) => reader.kind === "filter" && keepsFirstRows(reader.condition, place.name));
}

export function refusedOnStreams(last: Relation): RefusedStep[] {
  const steps = stepsOf(last);
  return steps.flatMap((step) => {
    const refused: RefusedStep[] = [];
    if (step.kind === "sort" && step.limit === undefined)
      refused.push({
        operation: "orderBy",
        reason: "a stream has no order unless a limit follows",
        origin: step.origin,
      });
    for (const node of nodesOf(step)) {
      const origin = node.origin ?? step.origin;
      if (node.kind === "window" && node.name === "rowNumber") {
        const readers = steps.filter((other) => [...parentsOf(other), ...subqueriesOf(other)].includes(step));
        const reason = "a stream can number its rows only to keep the first few, in the next step";
        if (!isTopN(step, readers)) refused.push({ operation: "rowNumber", reason, origin });
      } else if (node.kind === "window") {
        refused.push({ operation: "over", reason: "a stream has no windows over rows but rowNumber", origin });
      } else if (node.kind === "setting" && ["runStartedAt", "invocationId"].includes(node.setting.kind)) {
        const reason = "each run would change the SQL, and Decodable would delete the stream";
        refused.push({ operation: `dbt.${node.setting.kind}`, reason, origin });
      }
    }
    return refused;
  });
}
