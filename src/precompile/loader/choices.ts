import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { ancestor as walk } from "acorn-walk";
import { type Edits, GUARD, isFunction } from "./edits.ts";

/** A name that is given a value in a function, or in the file. */
interface Binding {
  readonly name: string;
  readonly value: AnyNode;
  readonly scope: Node;
}

const MAY_BE_BUILT = /^(?:Identifier|(?:Call|TaggedTemplate|Conditional|Logical|Member|Chain)Expression)$/;

/**
 * Plain JavaScript may choose among conditions and steps, and those that it passes over are not lost. They are the
 * members of an object or array, and what has a name that is used after one of the code's `tests`.
 */
export function allowChoices(edits: Edits, tests: readonly AnyNode[]): void {
  const isTest = new Set(tests);
  const mentions = new Map<string, number[]>();
  const bindings: Binding[] = [];
  const functions: FunctionNode[] = [];
  const collections = new Map<AnyNode, (AnyNode | null)[]>();
  const shorthands = new Set<AnyNode>();
  const bind = (target: AnyNode, value: AnyNode | null | undefined, ancestors: readonly AnyNode[]): void => {
    if (value && target.type === "MemberExpression") collections.set(target, [value]);
    if (value && target.type === "Identifier")
      bindings.push({ name: target.name, value, scope: ancestors.findLast(isFunction) ?? edits.program });
  };
  walk(edits.program, {
    Identifier: (node) => {
      if (!isTest.has(node)) mentions.set(node.name, [...(mentions.get(node.name) ?? []), node.start]);
    },
    VariableDeclarator: ({ id, init }, _, ancestors) => bind(id, init, ancestors),
    AssignmentExpression: ({ left, right }, _, ancestors) => bind(left, right, ancestors),
    Function: (node) => functions.push(node),
    ArrayExpression: (node) => collections.set(node, node.elements),
    ObjectExpression: (node) => {
      const members = node.properties.filter((member) => member.type === "Property");
      for (const { shorthand, value } of members) if (shorthand) shorthands.add(value);
      collections.set(
        node,
        members.map(({ value }) => value),
      );
    },
  });

  const isMentioned = (name: string, from: number, { end }: Node): boolean =>
    mentions.get(name)?.some((offset) => offset >= from && offset < end) ?? false;
  const firstTestIn = ({ start, end }: Node): number =>
    tests.reduce((first, test) => (test.start >= start ? Math.min(first, test.start) : first), end);
  const allow = (node: AnyNode | null): void => {
    const value = node?.type === "SpreadElement" ? node.argument : node;
    if (!value || !MAY_BE_BUILT.test(value.type)) return;
    if (shorthands.has(value)) edits.insert(value.start, `${edits.textOf(value)}:`);
    edits.guard("allowUnused", value);
  };

  for (const { name, value, scope } of bindings) {
    if (!isMentioned(name, scope.start, scope)) collections.delete(value);
    else if (isMentioned(name, firstTestIn(scope), scope)) allow(value);
  }
  for (const members of collections.values()) members.forEach(allow);
  for (const { params, body } of functions) {
    const names = params.flatMap(nameOf).filter((name) => isMentioned(name, firstTestIn(body), body));
    if (names.length === 0) continue;
    const call = names.map((name) => `${GUARD}.allowUnused(${name})`).join(", ");
    if (body.type === "BlockStatement") edits.insert(body.start + 1, `${call};`);
    else edits.wrap(body, `(${call}, `, ")");
  }
}

function nameOf(parameter: AnyNode): string[] {
  if (parameter.type === "AssignmentPattern") return nameOf(parameter.left);
  if (parameter.type === "RestElement") return nameOf(parameter.argument);
  return parameter.type === "Identifier" ? [parameter.name] : [];
}
