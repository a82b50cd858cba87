import type { Expression } from "../../language/tree/expression.ts";
import type { Relation } from "../../language/tree/relation.ts";
import { expressionsOf, isAggregate, operandsOf, parentsOf, someNode, stepsOf } from "../../language/tree/walk.ts";
import { mayReturnSet, mentionedColumns } from "./foreign-sql.ts";

export interface Need {
  /** How many times other steps read this one. */
  readers: number;
  /** The columns that it must give. */
  readonly wanted: Set<string>;
  /** Its expressions, but for those of columns that nothing reads. */
  expressions: readonly Expression[];
  /** The columns that it reads, for each of its parents. */
  reads: readonly Set<string>[];
}

/** What the last step needs of each step, so that the SQL computes and carries nothing else. */
export function findNeeds(last: Relation): Map<Relation, Need> {
  const needs = new Map<Relation, Need>();
  const want = (step: Relation, columns: Iterable<string>): void => {
    const need = needs.get(step) ?? { readers: 0, wanted: new Set(), expressions: [], reads: [] };
    needs.set(step, need);
    need.readers += isTotalOfOwnTable(step) && need.readers > 0 ? 0 : 1;
    for (const column of columns) need.wanted.add(column);
  };
  want(last, namesOf(last));

  for (const step of stepsOf(last).reverse()) {
    const need = needs.get(step);
    if (need === undefined) continue;
    for (const column of alwaysGiven(step, need.wanted)) need.wanted.add(column);
    need.expressions = wantedExpressions(step, need.wanted);
    const parents = parentsOf(step);
    need.reads = parents.map(
      (parent, index) =>
        new Set([
          ...passedThrough(step, parent, index, need.wanted),
          ...mentionedColumns(need.expressions, parent.columns),
        ]),
    );
    const visit = (node: Expression): void => {
      if (node.kind === "column") need.reads[node.side === "right" ? 1 : 0]?.add(node.name);
      else if (node.kind === "scalar") want(node.relation, namesOf(node.relation));
      else operandsOf(node).forEach(visit);
    };
    need.expressions.forEach(visit);
    for (const [index, parent] of parents.entries()) want(parent, need.reads[index] ?? []);
  }
  return needs;
}

/** An incremental filter reads it twice. Written out both times, all of that run's SQL stands in one place. */
export function isTotalOfOwnTable(step: Relation): boolean {
  return (
    step.kind === "group" && step.keys.length === 0 && step.from.kind === "input" && step.from.target.kind === "this"
  );
}

function namesOf(step: Relation): string[] {
  return step.columns.map(({ name }) => name);
}

/** Columns without which the step would have other rows. */
function alwaysGiven(step: Relation, wanted: ReadonlySet<string>): string[] {
  if (step.kind === "distinct" || (step.kind === "set" && (step.operator !== "unionAll" || step.loop)))
    return namesOf(step);
  const computed = step.kind === "group" ? step.aggregates : "select" in step ? step.select : [];
  const sets = computed.filter(({ value }) => mayReturnSet(value)).map(({ name }) => name);
  if (step.kind !== "group" || step.keys.length > 0) return sets;
  const totals = step.aggregates.filter(({ value }) => someNode(value, isAggregate)).map(({ name }) => name);
  return totals.some((name) => wanted.has(name)) ? sets : [...sets, ...totals.slice(0, 1)];
}

function wantedExpressions(step: Relation, wanted: ReadonlySet<string>): readonly Expression[] {
  if (step.kind !== "project" && step.kind !== "join" && step.kind !== "group") return expressionsOf(step);
  const items = (step.kind === "group" ? step.aggregates : step.select).filter(({ name }) => wanted.has(name));
  return [...(step.kind === "join" && step.on ? [step.on] : []), ...items.map(({ value }) => value)];
}

/** The columns of a parent that the step reads with no expression. */
function passedThrough(
  step: Relation,
  parent: Relation,
  index: number,
  wanted: ReadonlySet<string>,
): readonly string[] {
  if (step.kind === "rawTable") return namesOf(parent);
  if (step.kind === "group") return step.keys;
  if (step.kind === "project" || step.kind === "join" || (step.kind === "semiJoin" && index === 1)) return [];
  return namesOf(parent).filter((name) => wanted.has(name));
}
