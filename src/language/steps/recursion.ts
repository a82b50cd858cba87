import { type DataType, type Field, formatType, isSameType, MAX_PRECISION } from "../../analysis/data-type.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { keptCast } from "../expressions/casts.ts";
import { describe, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Relation } from "../tree/relation.ts";
import { expressionsOf, parentsOf, subqueriesOf } from "../tree/walk.ts";
import { commonType } from "../type-rules.ts";
import { reference, relationOf } from "./fields.ts";
import { hasWindow, project } from "./project.ts";

const WHAT = "recurse()";

/** A running total needs more digits than its start has. */
function roomy(type: DataType): DataType {
  return type.kind === "decimal" && type.scale !== undefined ? { ...type, precision: MAX_PRECISION } : type;
}

/** Engines want both parts in exactly one type, down to the length of a text. */
function inTypes(from: Relation, columns: readonly Field[]): Relation {
  const select = columns.map(({ name, type }) => {
    const value = reference(from.columns.find((field) => field.name === name) ?? { name, type });
    return { name, value: ["opaque", "array", "json"].includes(type.kind) ? value : keptCast(value, type) };
  });
  return project(from, select, WHAT);
}

/** Engines agree only on rounds that work one row of the last round at a time. */
function checkRound(round: Relation, loop: object): void {
  const uses = new Map<Relation, number>();
  const usesIn = (step: Relation): number => {
    const known = uses.get(step);
    if (known !== undefined) return known;
    const parents = parentsOf(step).map(usesIn);
    const count = [...parents, ...subqueriesOf(step).map(usesIn)].reduce((sum, each) => sum + each, 0);
    const isInner = step.kind === "join" && (step.how === "inner" || step.how === "cross");
    const isRowWise =
      (["project", "filter", "semiJoin"].includes(step.kind) ||
        isInner ||
        (step.kind === "join" && step.how === "left")) &&
      !expressionsOf(step).some(hasWindow);
    if (count > 0 && !(isRowWise && count === (parents[0] ?? 0) + (isInner ? (parents[1] ?? 0) : 0))) {
      reject(
        `In ${WHAT}, the previous rows can only be filtered, changed row by row, and joined as the kept side.`,
        `Move this step before or after ${WHAT}.`,
        step.origin,
      );
    }
    uses.set(step, step.kind === "previous" && step.loop === loop ? 1 : count);
    return uses.get(step) ?? 0;
  };
  if (usesIn(round) !== 1) {
    reject(
      `The function of ${WHAT} must read its table exactly once.`,
      "Write recurse((previous) => previous.join(...)).",
    );
  }
}

/** `toTable` gives model code its view of a step. */
export function recurse(start: Relation, build: unknown, toTable: (step: Relation) => unknown): Relation {
  if (typeof build !== "function") {
    reject(`${WHAT} needs a function, but got ${describe(build)}.`, "Write recurse((previous) => previous.join(...)).");
  }
  const columns = start.columns.map(({ name, type }) => ({ name, type: roomy(type) }));
  const loop = {};
  const round = relationOf(build(toTable({ kind: "previous", loop, columns })), `The function of ${WHAT}`);
  checkRound(round, loop);
  const names = new Set([...columns, ...round.columns].map(({ name }) => name));
  const faults = [...names].flatMap((name) => {
    const [first, later] = [columns, round.columns].map((fields) => fields.find((field) => field.name === name)?.type);
    if (!first || !later) return `"${name}" is only in the ${first ? "start" : "round"}`;
    const fits = isSameType(commonType(first, later) ?? later, first);
    return fits ? [] : `"${name}" is ${formatType(first)}, then ${formatType(later)}`;
  });
  if (faults.length > 0) {
    reject(
      `The start and the round of ${WHAT} give different columns: ${listNames(faults)}.`,
      "Select the same columns in both, and cast the start's to the wider type.",
    );
  }
  const operands = [inTypes(start, columns), inTypes(round, columns)];
  return { kind: "set", operator: "unionAll", operands, loop, columns, purpose: "recursed", origin: captureOrigin() };
}
