import type { AnyNode, BinaryExpression, CallExpression, Function as FunctionNode, ObjectPattern } from "acorn";
import { ancestor as walk } from "acorn-walk";
import { allowChoices } from "./choices.ts";
import { Edits, GUARD, isEquality, isFunction, isInOptionalChain } from "./edits.ts";

type Ancestors = readonly AnyNode[];

/** Built-ins that would answer for the object that stands for a column. */
const ASKING = /^(?:Boolean|structuredClone|Number\.is\w+|Object\.(?:is|keys|values|entries|hasOwn))$/;
const SAFE_TO_READ_TWICE = /^[\w$.[\]]+$/;

/** Passes every value that model code tests or drops through a guard, and supplies `import.meta`. */
export function instrument(code: string): string {
  const edits = new Edits(code);
  const tests: AnyNode[] = [];
  const test = (node: AnyNode | null | undefined, syntax: string): void => {
    if (!node) return;
    tests.push(node);
    edits.guardTest(node, syntax);
  };
  walk(edits.program, {
    LogicalExpression: ({ operator, left }) => test(left, operator),
    UnaryExpression: ({ operator, argument }, _, ancestors) => {
      if (operator === "!") test(argument, "!");
      if (operator === "typeof") guardOwner(edits, argument, "typeof", ancestors);
    },
    ConditionalExpression: (node) => test(node.test, "?:"),
    IfStatement: (node) => test(node.test, "if"),
    WhileStatement: (node) => test(node.test, "loop"),
    DoWhileStatement: (node) => test(node.test, "loop"),
    ForStatement: (node) => test(node.test, "loop"),
    ForInStatement: (node) => edits.guardTest(node.right, "in"),
    SwitchStatement: ({ discriminant, cases }) => {
      for (const node of [discriminant, ...cases.map((arm) => arm.test)]) test(node, "switch");
    },
    BinaryExpression: (node, _, ancestors) => guardComparison(edits, node, ancestors),
    AssignmentExpression: (node) => {
      const operator = node.operator.slice(0, -1);
      const target = edits.textOf(node.left);
      if (!["&&", "||", "??"].includes(operator) || !SAFE_TO_READ_TWICE.test(target)) return;
      edits.wrap(node, `${target} = ${GUARD}.test(${target}, "${operator}") ${operator} (`, ")");
    },
    ObjectExpression: ({ properties }) => {
      for (const member of properties) if (member.type === "SpreadElement") edits.guardTest(member.argument, "...");
    },
    ObjectPattern: (node, _, ancestors) => guardPattern(edits, node, ancestors),
    CallExpression: (node, _, ancestors) => guardCall(edits, node, ancestors),
    ExpressionStatement: ({ expression }) => guardDiscarded(edits, expression),
    MetaProperty: (node) => edits.supplyImportMeta(node),
  });
  allowChoices(edits, tests);
  return edits.apply();
}

/** A helper may ask what it was given, as for an optional column. So it is the `row` of `row.name` that is guarded. */
function guardOwner(edits: Edits, node: AnyNode, syntax: string, ancestors: Ancestors): void {
  const pattern = patternOf(node, ancestors);
  if (pattern !== undefined) edits.wrap(node, `(${GUARD}.owner(${pattern}, "${syntax}"), `, ")");
  else if (node.type === "MemberExpression" && node.object.type !== "Super")
    edits.guard("owner", node.object, `"${syntax}"`);
}

/** For the `name` of `({ name }) => ...`, the variable that holds the row, if that is what the function was given. */
function patternOf(node: AnyNode, ancestors: Ancestors): string | undefined {
  if (node.type !== "Identifier") return undefined;
  const isName = (target: AnyNode): boolean => target.type === "Identifier" && target.name === node.name;
  const binding = ancestors
    .flatMap((ancestor) => (isFunction(ancestor) ? (ancestor as FunctionNode).params : []))
    .findLast((parameter) =>
      parameter.type === "ObjectPattern"
        ? parameter.properties.some((one) => one.type === "Property" && isName(one.value))
        : isName(parameter),
    );
  return binding?.type === "ObjectPattern" ? GUARD + binding.start : undefined;
}

function guardComparison(edits: Edits, { operator, left, right }: BinaryExpression, ancestors: Ancestors): void {
  if (operator === "instanceof") guardOwner(edits, left, operator, ancestors);
  // A helper may tell a column from its other arguments by a method.
  if (operator === "in") guardOwner(edits, right, operator, ancestors);
  if (!isEquality(operator)) return;
  const texts = [left, right].map((side) => edits.textOf(side));
  for (const side of [left, right]) {
    if (texts.includes("undefined")) guardOwner(edits, side, "=== undefined", ancestors);
    else edits.guardTest(side, texts.includes("null") ? "=== null" : "===");
  }
}

/** Only a row answers to the extra key. An assignment has nowhere to put it. */
function guardPattern(edits: Edits, pattern: ObjectPattern, ancestors: Ancestors): void {
  const holder = ancestors.findLast(({ type }) => !type.endsWith("Pattern") && type !== "RestElement");
  if (holder === undefined || /^(?:AssignmentExpression|For)/.test(holder.type)) return;
  const hasDefault = pattern.properties.some(
    (one) => one.type === "Property" && one.value.type === "AssignmentPattern",
  );
  edits.insert(pattern.start + 1, `[${GUARD}.${hasDefault ? "HAS_DEFAULT" : "WHOLE_ROW"}]: ${GUARD}${pattern.start},`);
}

function guardCall(edits: Edits, call: CallExpression, ancestors: Ancestors): void {
  const { callee, arguments: args } = call;
  const name = callee.end - callee.start < 30 ? edits.textOf(callee) : "";
  const method = callee.type === "MemberExpression" ? edits.textOf(callee.property) : "";
  for (const argument of args) {
    if (argument.type === "SpreadElement") continue;
    if (ASKING.test(name)) edits.guardTest(argument, `${name}()`);
    else if (argument.type === "Identifier" && argument.name === "Boolean" && method !== "filter")
      edits.wrap(argument, "((value) => ", `(${GUARD}.test(value, "Boolean()")))`);
    else if (method === "forEach" && argument.type === "ArrowFunctionExpression") guardDiscarded(edits, argument.body);
  }
  edits.guardMethod(call);
  if (isInOptionalChain(call)) return;
  const owners = args.flatMap((argument) =>
    argument.type === "MemberExpression" && argument.object.type === "Identifier"
      ? argument.object.name
      : (patternOf(argument, ancestors) ?? []),
  );
  if (owners.length > 0) edits.guard("answer", call, ...owners);
}

function guardDiscarded(edits: Edits, node: AnyNode): void {
  if (node.type === "CallExpression") edits.guard("discarded", node);
}
