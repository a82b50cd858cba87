import type { AnyNode, ConditionalExpression, Node } from "acorn";
import { ancestor as walk } from "acorn-walk";
import { Edits, isEquality, isFunction } from "./edits.ts";

/** Only these can give a column. A comparison or a negation gives a boolean. */
const MAY_BE_COLUMN = /^(?:Identifier|(?:Call|Conditional|Member|Chain|Assignment)Expression)$/;
const PART_OF_A_TEST = /^(?:Logical|Unary|Conditional)Expression$/;

/**
 * Guards an npm package that knows nothing of columns. Such code checks that each value is there before it moves it
 * about, as in `value && value.length`. So a test passes where the code goes on to use the value.
 */
export function instrumentPackage(code: string): string {
  const edits = new Edits(code);
  const test = (node: AnyNode | null | undefined, syntax: string, ancestors: readonly AnyNode[]): void => {
    // Its left side is guarded by itself.
    if (node?.type === "LogicalExpression") test(node.right, syntax, ancestors);
    else if (node && MAY_BE_COLUMN.test(node.type) && !isUsedAfter(edits, node, ancestors))
      edits.guardTest(node, syntax);
  };
  walk(edits.program, {
    LogicalExpression: ({ operator, left }, _, ancestors) => test(left, operator, ancestors),
    UnaryExpression: (node, _, ancestors) => node.operator === "!" && test(node.argument, "!", ancestors),
    ConditionalExpression: (node, _, ancestors) => {
      const kept = keptUnlessNull(edits, node);
      if (kept) edits.guardTest(kept, "??");
      else test(node.test, "?:", ancestors);
    },
    IfStatement: (node, _, ancestors) => test(node.test, "if", ancestors),
    SwitchStatement: ({ discriminant }) => edits.guardTest(discriminant, "switch"),
    BinaryExpression: ({ operator, left, right }) => {
      const [constant, other] = left.type === "Literal" ? [left, right] : [right, left];
      const isValue = constant.type === "Literal" && ["string", "number"].includes(typeof constant.value);
      // A comparison with 0 is how libraries look for -0.
      if (isEquality(operator) && isValue && constant.value !== 0 && MAY_BE_COLUMN.test(other.type))
        edits.guardTest(other, "===");
    },
    CallExpression: (node) => edits.guardMethod(node),
    MetaProperty: (node) => edits.supplyImportMeta(node),
  });
  return edits.apply();
}

/** In the rest of the expression, or for an `if` in the rest of the function. */
function isUsedAfter(edits: Edits, node: AnyNode, ancestors: readonly AnyNode[]): boolean {
  if (node.type !== "Identifier" && node.type !== "MemberExpression") return false;
  const holder = ancestors.findLastIndex(({ type }) => !PART_OF_A_TEST.test(type));
  const isIf = ancestors[holder]?.type === "IfStatement";
  const { end }: Node = (isIf ? ancestors.findLast(isFunction) : ancestors[holder + 1]) ?? edits.program;
  const [name, rest] = [edits.textOf(node), edits.textOf({ start: node.end, end })];
  for (let at = rest.indexOf(name); at >= 0; at = rest.indexOf(name, at + 1)) {
    if (!/[\w$]/.test((rest[at - 1] ?? "") + (rest[at + name.length] ?? ""))) return true;
  }
  return false;
}

/** The `a` of `a == null ? b : a` or of `a ? a : b`, which is how older code and compilers write a fallback. */
function keptUnlessNull(edits: Edits, { test, consequent, alternate }: ConditionalExpression): AnyNode | undefined {
  const condition = edits.textOf(test).replace(/\s/g, "");
  return [consequent, alternate].find((arm) => {
    if (arm.type !== "Identifier") return false;
    const [, tested] = /^\(*([\w$]+)(?:$|[!=]==?null\b|=[^=].*\)[!=]==?null\b)/.exec(condition) ?? [];
    return tested === arm.name && !condition.includes("typeof");
  });
}
