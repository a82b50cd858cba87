import type { Expression, RawSql, SortKey } from "./expression.ts";
import type { JinjaEntries, JinjaValue } from "./jinja.ts";
import type { Relation } from "./relation.ts";

type Rewrite = (expression: Expression) => Expression;

export function isRelation(node: Expression | Relation): node is Relation {
  return "columns" in node;
}

function rawParts<Part>(sql: RawSql<Part>): Part[] {
  return Object.values(sql).flatMap((parts) => parts.filter((part): part is Part => typeof part !== "string"));
}

/** The constants, settings, SQL and relations in a Jinja expression. */
export function leavesOf(value: JinjaValue): JinjaValue[] {
  switch (value.kind) {
    case "list":
      return value.items.flatMap(leavesOf);
    case "map":
      return value.entries.flatMap(([, item]) => leavesOf(item));
    case "macro":
      return [...value.args, ...value.named.map(([, item]) => item)].flatMap(leavesOf);
    case "code":
      return value.parts.flatMap((part) => (typeof part === "string" ? [] : leavesOf(part)));
    default:
      return [value];
  }
}

function mapJinja(value: JinjaValue, rewrite: Rewrite): JinjaValue {
  const inner = (item: JinjaValue): JinjaValue => mapJinja(item, rewrite);
  const entries = (pairs: JinjaEntries): JinjaEntries => pairs.map(([key, item]) => [key, inner(item)]);
  switch (value.kind) {
    case "sql":
      return { ...value, value: rewrite(value.value) };
    case "list":
      return { ...value, items: value.items.map(inner) };
    case "map":
      return { ...value, entries: entries(value.entries) };
    case "macro":
      return { ...value, args: value.args.map(inner), named: entries(value.named) };
    case "code":
      return { ...value, parts: value.parts.map((part) => (typeof part === "string" ? part : inner(part))) };
    default:
      return value;
  }
}

/** A copy with each direct operand rewritten. A scalar's relation is no operand. */
export function mapOperands(node: Expression, rewrite: Rewrite): Expression {
  const keys = (order: readonly SortKey[]): SortKey[] => order.map((key) => ({ ...key, value: rewrite(key.value) }));
  const all = (items: readonly Expression[]): Expression[] => items.map((item) => rewrite(item));
  switch (node.kind) {
    case "call":
      return { ...node, args: all(node.args) };
    case "aggregate":
      return { ...node, args: all(node.args), orderBy: keys(node.orderBy) };
    case "window":
      return { ...node, args: all(node.args), partitionBy: all(node.partitionBy), orderBy: keys(node.orderBy) };
    case "case":
      return {
        ...node,
        branches: node.branches.map((branch) => ({
          condition: rewrite(branch.condition),
          value: rewrite(branch.value),
        })),
        otherwise: node.otherwise && rewrite(node.otherwise),
      };
    case "cast":
      return { ...node, value: rewrite(node.value) };
    case "jinja":
      return { ...node, value: mapJinja(node.value, rewrite) };
    case "raw": {
      const sql = Object.entries(node.sql).map(([dialect, parts]) => [
        dialect,
        parts.map((part) => (typeof part === "string" ? part : rewrite(part))),
      ]);
      return { ...node, sql: Object.fromEntries(sql) };
    }
    default:
      return node;
  }
}

const NO_OPERANDS: readonly Expression[] = [];

/** Every walk calls this for every node, so the common kinds make no copy. */
export function operandsOf(node: Expression): readonly Expression[] {
  const { kind } = node;
  if (kind === "column" || kind === "literal") return NO_OPERANDS;
  if (kind === "call" || (kind === "aggregate" && node.orderBy.length === 0)) return node.args;
  if (kind === "cast") return [node.value];
  const operands: Expression[] = [];
  mapOperands(node, (operand) => {
    operands.push(operand);
    return operand;
  });
  return operands;
}

/** The node, and its operands at any depth. */
export function nodesIn(node: Expression): Expression[] {
  return [node, ...operandsOf(node).flatMap(nodesIn)];
}

/** Whether the node or any operand at any depth passes the test. */
export function someNode(node: Expression, test: (node: Expression) => boolean): boolean {
  return test(node) || (node.kind !== "column" && operandsOf(node).some((operand) => someNode(operand, test)));
}

export function isAggregate(node: Expression): boolean {
  return node.kind === "aggregate" || ((node.kind === "raw" || node.kind === "jinja") && node.aggregate);
}

/** Raw SQL counts as a window if it has the word for one. */
export function isRawWindow(node: Expression): boolean {
  const isWindowed = (part: unknown): boolean => typeof part === "string" && /\bover\b/i.test(part);
  return node.kind === "raw" && Object.values(node.sql).some((parts) => parts.some(isWindowed));
}

/** The expressions that the step itself holds. */
export function expressionsOf(step: Relation): readonly Expression[] {
  switch (step.kind) {
    case "project":
      return step.select.map(({ value }) => value);
    case "filter":
      return [step.condition];
    case "group":
      return step.aggregates.map(({ value }) => value);
    case "sort":
      return step.keys.map(({ value }) => value);
    case "join":
      return [...(step.on ? [step.on] : []), ...step.select.map(({ value }) => value)];
    case "semiJoin":
      return [step.on];
    case "unnest":
      return [step.array];
    case "series":
      return [step.last];
    case "rawTable":
      return rawParts(step.sql).filter((part): part is Expression => !isRelation(part));
    default:
      return [];
  }
}

/** The steps that this one reads directly, leaving out those in scalar subqueries. */
export function parentsOf(step: Relation): readonly Relation[] {
  if ("from" in step) return [step.from];
  if ("left" in step) return [step.left, step.right];
  if (step.kind === "set") return step.operands;
  return step.kind === "rawTable" ? rawParts(step.sql).filter(isRelation) : [];
}

const subqueries = new WeakMap<Relation, readonly Relation[]>();

/** The relations of the scalar subqueries in the step. Every walk over the steps asks, so the answer is kept. */
export function subqueriesOf(step: Relation): readonly Relation[] {
  const known = subqueries.get(step);
  if (known) return known;
  const found: Relation[] = [];
  const visit = (node: Expression): void => {
    if (node.kind === "scalar") found.push(node.relation);
    else if (node.kind !== "column") operandsOf(node).forEach(visit);
  };
  expressionsOf(step).forEach(visit);
  subqueries.set(step, found);
  return found;
}

/** Every step once, each after all that it reads. */
export function stepsOf(last: Relation): Relation[] {
  const steps = new Set<Relation>();
  const visit = (step: Relation): void => {
    if (steps.has(step)) return;
    for (const parent of [...parentsOf(step), ...subqueriesOf(step)]) visit(parent);
    steps.add(step);
  };
  visit(last);
  return [...steps];
}

export function conjuncts(condition: Expression): Expression[] {
  return condition.kind === "call" && condition.name === "and" ? condition.args.flatMap(conjuncts) : [condition];
}
