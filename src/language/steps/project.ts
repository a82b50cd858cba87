import type { Schema } from "../../analysis/data-type.ts";
import { freeName } from "../free-name.ts";
import { captureOrigin } from "../origin.ts";
import type { Expression, NamedExpression } from "../tree/expression.ts";
import type { Relation, Sort } from "../tree/relation.ts";
import { isRawWindow, mapOperands, someNode } from "../tree/walk.ts";
import { fieldsOf, reference, schemaOf } from "./fields.ts";

export function passThrough(columns: Schema): NamedExpression[] {
  return columns.map((field) => ({ name: field.name, value: reference(field) }));
}

/** A name for a helper column that none of `taken` has. */
export function freeColumnName(wanted: string, taken: readonly { readonly name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name.toLowerCase()));
  return freeName(wanted, (name) => !names.has(name.toLowerCase()));
}

export function hasWindow(node: Expression): boolean {
  return someNode(node, ({ kind }) => kind === "window");
}

/** Raw SQL and macros may hold a window that the tree does not show. */
export function readsOtherRows(node: Expression): boolean {
  return someNode(node, ({ kind }) => kind === "window" || kind === "raw" || kind === "jinja");
}

interface Hoisted {
  readonly from: Relation;
  readonly values: readonly Expression[];
}

/** SQL allows a window only in a select list, and not inside another. The rest move to a step before. */
export function hoistWindows(from: Relation, values: readonly Expression[], keepOutermost: boolean = false): Hoisted {
  if (!values.some(hasWindow)) return { from, values };
  const hoisted = new Map<Expression, NamedExpression>();
  const hoist = (node: Expression): Expression => {
    if (node.kind !== "window") return mapOperands(node, hoist);
    const [first] = node.args;
    const wanted = `${node.name.replace(/[A-Z]/g, "_$&").toLowerCase()}_${first?.kind === "column" ? first.name : "value"}`;
    const column = hoisted.get(node) ?? {
      name: freeColumnName(wanted, [...from.columns, ...hoisted.values()]),
      value: node,
    };
    hoisted.set(node, column);
    return reference({ name: column.name, type: node.type });
  };
  const keep = (node: Expression): Expression => mapOperands(node, node.kind === "window" ? hoist : keep);
  const rewritten = values.map(keepOutermost ? keep : hoist);
  return hoisted.size === 0
    ? { from, values }
    : { from: extend(from, [...hoisted.values()], "windowed"), values: rewritten };
}

/** Whether other steps can go before this order. Raw SQL in it would then see other names and rows. */
export function isMovableOrder(step: Relation): step is Sort {
  return step.kind === "sort" && step.limit === undefined && !step.keys.some(({ value }) => readsOtherRows(value));
}

/** Keeps an order last where its columns survive, so that it still holds for `limit` and for the model. */
function belowOrder(from: Relation, select: readonly NamedExpression[], build: (from: Relation) => Relation): Relation {
  if (!isMovableOrder(from)) return build(from);
  const renamed = new Map(select.flatMap(({ name, value }) => (value.kind === "column" ? [[value.name, name]] : [])));
  const isLost = (node: Expression): boolean => node.kind === "column" && !renamed.has(node.name);
  if (from.keys.some(({ value }) => someNode(value, isLost))) return build(from);
  const rename = (node: Expression): Expression =>
    node.kind === "column" ? { ...node, name: renamed.get(node.name) ?? node.name } : mapOperands(node, rename);
  const step = build(from.from);
  return {
    ...from,
    from: step,
    columns: step.columns,
    keys: from.keys.map((key) => ({ ...key, value: rename(key.value) })),
  };
}

export function project(source: Relation, given: readonly NamedExpression[], what: string, purpose?: string): Relation {
  const columns = schemaOf(fieldsOf(given), what);
  const hoisted = hoistWindows(
    source,
    given.map(({ value }) => value),
    true,
  );
  const select = given.map(({ name, value }, index) => ({ name, value: hoisted.values[index] ?? value }));
  const origin = captureOrigin();
  return belowOrder(hoisted.from, select, (from) => ({ kind: "project", from, select, columns, purpose, origin }));
}

/** Adds helper columns, whose names are free. */
export function extend(from: Relation, added: readonly NamedExpression[], purpose: string): Relation {
  return project(from, [...passThrough(from.columns), ...added], "This step", purpose);
}

/** Drops helper columns again. */
export function narrow(from: Relation, columns: Schema): Relation {
  return from.columns.length === columns.length ? from : project(from, passThrough(columns), "This step");
}

export function filter(source: Relation, given: Expression): Relation {
  if (someNode(given, isRawWindow)) {
    const name = freeColumnName("is_kept", source.columns);
    const tested = extend(source, [{ name, value: given }], "windowed");
    return narrow(filter(tested, reference({ name, type: given.type })), source.columns);
  }
  const { from, values } = hoistWindows(source, [given]);
  const [condition = given] = values;
  const [columns, origin] = [from.columns, captureOrigin()];
  const keep = (rows: Relation): Relation => ({ kind: "filter", from: rows, condition, columns, origin });
  const step = isMovableOrder(from) ? { ...from, from: keep(from.from) } : keep(from);
  return narrow(step, source.columns);
}
