import type { Expression } from "../../language/tree/expression.ts";
import type { Relation } from "../../language/tree/relation.ts";
import { expressionsOf, nodesIn, operandsOf, someNode, stepsOf } from "../../language/tree/walk.ts";
import type { RefusedStep } from "../../sql/dialects/dialect.ts";

const MOST_ROWS = 1000;

/** Whether a test in the condition has an operand that is computed from both tables. */
function mixesSides(condition: Expression): boolean {
  const isLogical = condition.kind === "call" && ["and", "or", "not"].includes(condition.name);
  const reads = (operand: Expression, side: string): boolean =>
    someNode(operand, (node) => node.kind === "column" && node.side === side);
  return operandsOf(condition).some((operand) =>
    isLogical ? mixesSides(operand) : reads(operand, "left") && reads(operand, "right"),
  );
}

function isLongFrame(node: Expression): boolean {
  if (node.kind !== "window" || node.frame === undefined || node.frame.byValue) return false;
  const { start, end } = node.frame;
  return start !== null && end !== null && end - start > MOST_ROWS;
}

export function refusedSteps(last: Relation): RefusedStep[] {
  return stepsOf(last).flatMap((step) => {
    const refused: RefusedStep[] = expressionsOf(step)
      .flatMap(nodesIn)
      .filter(isLongFrame)
      .map((node) => ({
        operation: "over",
        reason: `a moving window can span ${MOST_ROWS} rows at most`,
        fix: "Number the rows with rowNumber(), order by that, and use range in place of rows.",
        origin: node.origin ?? step.origin,
      }));
    if (step.kind === "semiJoin" && mixesSides(step.on)) {
      refused.push({
        operation: step.negated ? "antiJoin" : "semiJoin",
        reason: "no operand in its condition can be computed from both tables",
        fix: "Give each table its own side of the comparison, as in left.a.gt(right.b.add(1)).",
        origin: step.origin,
      });
    }
    return refused;
  });
}
