// Whatever JavaScript decides from a condition, and wherever it does, the condition itself is then dropped. So a
// condition or a step that nothing uses shows a mistake, also in code that the loader cannot see into.
import { ColumnHandle, TableHandle } from "../handles.ts";
import { refuse, reject } from "../mistake.ts";
import { definitionOf } from "../model.ts";
import { Groups } from "../table.ts";
import { expectUse, takingNotes } from "./built.ts";

const LOST_STEP = [
  "This step is built, but nothing uses it.",
  "A step gives a new table, and leaves the old one as it is. Return it, chain the next step on it, or remove it.",
] as const;
const LOST_CONDITION = [
  "This condition is built, but nothing uses it.",
  "JavaScript cannot test it, and and() or or() give a new one. Pass it to filter(), when(), and() or or(), or remove it.",
] as const;
const LOST_COLUMN = [
  "This column is built, but nothing uses it.",
  "A method gives a new column, and leaves the old one as it is. Use what it gives, as in total = total.add(a).",
] as const;

/** Runs a file of model code. What it builds may wait for any model. */
export function guardLoading<Result>(load: () => Result): Result {
  const [result, { refusals }] = takingNotes(load);
  if (refusals.length > 0) throw refusals[0];
  return result;
}

/** Runs a model's function, and refuses what it has built and lost. */
export function guardEvaluation<Result>(evaluate: () => Result): Result {
  const [result, { refusals, awaitingUse }] = takingNotes(evaluate);
  if (refusals.length > 0) throw refusals[0];
  for (const [{ value, isUsed }, origin] of awaitingUse) {
    if (isUsed) continue;
    const { type } = value as { readonly type?: { readonly kind?: string } };
    const [cause, fix] = type?.kind === undefined ? LOST_STEP : type.kind === "boolean" ? LOST_CONDITION : LOST_COLUMN;
    reject(cause, fix, origin);
  }
  return result;
}

/** For one of several that plain JavaScript chooses from, such as a helper's object of conditions. */
export function allowUnused<Value>(value: Value): Value {
  if (value instanceof ColumnHandle || value instanceof TableHandle) value.built.isUsed = true;
  else if (Array.isArray(value)) {
    for (const item of value) if (!Array.isArray(item)) allowUnused(item);
  }
  return value;
}

/** Given what a call returns where nothing receives it. */
export function guardDiscarded(value: unknown): void {
  if (value instanceof ColumnHandle) {
    if (value.built.value.kind !== "column") expectUse(value.built);
  } else if (value instanceof Groups) refuse(...LOST_STEP);
  else if (definitionOf(value) !== undefined) {
    refuse("This gives a new model, which nothing uses.", "Write export default model(...).config({ ... }).");
  }
}
