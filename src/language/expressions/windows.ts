import { optionsOf } from "../arguments.ts";
import { reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Aggregate, Expression, Frame, SortKey, Window } from "../tree/expression.ts";
import { type OptionsOf, WINDOW_FUNCTIONS, type WindowFunction } from "../tree/functions.ts";
import { isAggregate, mapOperands, someNode } from "../tree/walk.ts";
import { aggregate, columnsOf, orderOf, sortKey } from "./aggregates.ts";
import { applySignature, call, onlyWhere } from "./calls.ts";
import { frameOf } from "./frames.ts";
import { constant } from "./literals.ts";

/** A window function waits with no order until `over` gives it one. */
type Waiting = Window<WindowFunction> & { readonly ignoreNulls?: boolean };

interface Span {
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortKey[];
  readonly frame?: Frame;
}

const NEVER_WINDOWED = ["median", "percentile", "minBy", "maxBy", "grouping", "stringAgg", "arrayAgg"];

const RUNNING: Frame = { start: null, end: 0 };
const WHOLE: Frame = { start: null, end: null };

export function windowFunction<Name extends WindowFunction>(
  name: Name,
  values: readonly Expression[],
  options?: OptionsOf<Name>,
  ignoreNulls: boolean = false,
): Expression {
  const { args, type } = applySignature(WINDOW_FUNCTIONS[name], values, options, `${name}()`);
  const origin = captureOrigin();
  return { kind: "window", name, args, options, partitionBy: [], orderBy: [], type, origin, ignoreNulls } as Waiting;
}

export function isWaiting(node: Expression): node is Waiting {
  return node.kind === "window" && node.name in WINDOW_FUNCTIONS && node.orderBy.length === 0;
}

export function rejectUnordered(node: Window): never {
  return reject(
    `${node.name}() needs a window with an order.`,
    `Write ${node.name}(...).over({ partitionBy: [row.id], orderBy: [row.created_at] }).`,
    node.origin,
  );
}

function reversed(keys: readonly SortKey[]): SortKey[] {
  return keys.map(({ value, descending, nullsFirst }) => ({ value, descending: !descending, nullsFirst: !nullsFirst }));
}

/** Few engines have IGNORE NULLS, so it is built from what all have. */
function skippingNulls(node: Waiting, { partitionBy, orderBy, frame = WHOLE }: Span): Expression {
  const isLast = node.name === "lastValue";
  const nullsLast = sortKey(call("isNull", node.args));
  const first = windowFunction("firstValue", node.args);
  if (frame.start === null && frame.end === null) {
    return apply(first, { partitionBy, orderBy: [nullsLast, ...(isLast ? reversed(orderBy) : orderBy)] });
  }
  if (frame.byValue || (isLast ? frame.start !== null || frame.end !== 0 : frame.start !== 0 || frame.end !== null)) {
    reject(
      `${node.name}() cannot ignore NULLs over these rows.`,
      `Leave out rows, or use ${isLast ? "[null, 0] to fill forward" : "[0, null] to fill backward"}.`,
    );
  }
  // The running count of values is the same for a value and the NULLs that it fills.
  const run = apply(aggregate("count", node.args), { partitionBy, orderBy: isLast ? orderBy : reversed(orderBy) });
  return apply(first, { partitionBy: [...partitionBy, run], orderBy: [nullsLast] });
}

/** Several engines have no DISTINCT over a window, so only each value's first row counts. */
function firstOccurrences(node: Aggregate, { partitionBy, orderBy, frame }: Span): Expression[] {
  if (frame && (frame.start !== null || (frame.end !== null && frame.end !== 0))) {
    reject(
      `${node.name === "count" ? "countDistinct()" : `A distinct ${node.name}()`} cannot run over a moving window.`,
      "Leave out rows, or join the rows and use aggregate().",
    );
  }
  return node.args.map((value) => {
    const span = { partitionBy: [...partitionBy, value], orderBy: orderBy.length > 0 ? orderBy : [sortKey(value)] };
    return onlyWhere(call("eq", [apply(windowFunction("rowNumber", []), span), constant(1)]), value);
  });
}

function applyToAggregate(node: Aggregate, span: Span): Expression {
  const { name, options, type, origin } = node;
  if (NEVER_WINDOWED.includes(name)) {
    reject(
      `${name.replace("grouping", "isRolledUp")}() cannot run over a window.`,
      "Compute it with groupBy().aggregate(), and join the result back.",
    );
  }
  const { partitionBy, orderBy } = span;
  const args = node.distinct ? firstOccurrences(node, span) : node.args;
  const frame = orderBy.length > 0 ? (span.frame ?? RUNNING) : undefined;
  return { kind: "window", name, args, options, partitionBy, orderBy, frame, type, origin } as Window;
}

function applyToWaiting(node: Waiting, span: Span): Expression {
  if (span.orderBy.length === 0) rejectUnordered(node);
  if (node.ignoreNulls) return skippingNulls(node, span);
  const hasFrame = node.name === "firstValue" || node.name === "lastValue";
  if (span.frame && !hasFrame) reject(`${node.name}() does not depend on rows.`, "Leave rows out of its window.");
  return { ...node, ...span, frame: hasFrame ? (span.frame ?? WHOLE) : undefined };
}

/** Gives the window to every aggregate and window function in the node that has none. */
export function apply(node: Expression, span: Span): Expression {
  if (node.kind === "window" && !isWaiting(node)) return node;
  const inner = mapOperands(node, (operand) => apply(operand, span));
  if (isWaiting(inner)) return applyToWaiting(inner, span);
  if (inner.kind === "aggregate") return applyToAggregate(inner, span);
  if ((inner.kind === "raw" || inner.kind === "jinja") && inner.aggregate) {
    return applyToAggregate(aggregate("ownAggregate", [{ ...inner, aggregate: false }]), span);
  }
  return inner;
}

export function over(node: Expression, options: unknown): Expression {
  const given = optionsOf(options, ["partitionBy", "orderBy", "rows", "range"], "over()");
  if (!someNode(node, (inner) => isAggregate(inner) || isWaiting(inner))) {
    reject(
      "over() needs an aggregate or a window function.",
      "Put one before it, as in row.amount.sum().over({ ... }).",
    );
  }
  const framed = frameOf(orderOf(given.orderBy, "orderBy"), given.rows, given.range);
  return apply(node, { partitionBy: columnsOf(given.partitionBy, "partitionBy"), ...framed });
}
