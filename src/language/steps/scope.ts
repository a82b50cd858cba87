// A step's function gets a row of columns. What it returns may read that row and nothing else.

import type { Field } from "../../analysis/data-type.ts";
import { toColumn } from "../columns/column.ts";
import { hasAggregate } from "../expressions/aggregates.ts";
import { toExpression } from "../expressions/literals.ts";
import { requireTyped } from "../expressions/operands.ts";
import { isWaiting, rejectUnordered } from "../expressions/windows.ts";
import { ColumnHandle } from "../handles.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import type { Origin } from "../origin.ts";
import { rowOf } from "../row.ts";
import type { ColumnReference, Expression, NamedExpression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import { isAggregate, mapOperands, nodesIn, operandsOf } from "../tree/walk.ts";
import { reference } from "./fields.ts";

export interface Scope {
  /** The columns that were read from the row. Only these very nodes belong to it. */
  readonly taken: ReadonlyMap<string, ColumnHandle>;
  /** In a join, the nodes that `...row` gave, which belong to it too. */
  readonly spread: ReadonlyMap<string, Expression>;
  readonly row: object;
  /** Steps inside its function may read it too. */
  readonly isShared?: boolean;
  /** One of them did. */
  isReadInside?: boolean;
}

/** The shared rows of the functions that are running now. */
const sharedRows: Scope[] = [];

/** For a step that resolves the outer columns of the steps inside its function. */
export function sharedScopeOf(from: Relation): Scope {
  return { ...scopeOf(from), isShared: true };
}

export function scopeOf({ columns }: Relation, side?: ColumnReference["side"]): Scope {
  const taken = new Map<string, ColumnHandle>();
  const spread = new Map<string, Expression>();
  const take = (field: Field, isSpread: boolean): ColumnHandle => {
    if (isSpread && side) {
      const node = spread.get(field.name) ?? reference(field, side);
      spread.set(field.name, node);
      return toColumn(node);
    }
    const column = taken.get(field.name) ?? toColumn<ColumnHandle>(reference(field, side));
    taken.set(field.name, column);
    return column;
  };
  return { taken, spread, row: rowOf(columns, take) };
}

export function runWith(scopes: readonly Scope[], build: unknown, what: string): unknown {
  if (typeof build !== "function") {
    reject(
      `${what} needs a function, but got ${describe(build)}.`,
      "Write one that takes the row, as in row => row.id.",
    );
  }
  const before = sharedRows.length;
  sharedRows.push(...scopes.filter(({ isShared }) => isShared));
  try {
    const result = build(...scopes.map(({ row }) => row));
    rejectPromise(result, `The function of ${what}`);
    return result;
  } finally {
    sharedRows.length = before;
  }
}

export function rejectPromise(result: unknown, what: string, origin?: Origin): void {
  if (Object.prototype.toString.call(result) !== "[object Promise]") return;
  // Nothing awaits it, so its failure would end the process.
  (result as Promise<unknown>).catch(() => undefined);
  reject(`${what} is async.`, "Remove async and await: a model only describes a query.", origin);
}

interface Rules {
  readonly what: string;
  readonly scopes: readonly Scope[];
  /** In `aggregate`: the columns that may stand outside an aggregate function. */
  readonly keys?: readonly string[];
  readonly noWindows?: boolean;
  readonly inSql?: boolean;
}

function rejectStranger(name: string, what: string): never {
  return reject(
    `Column "${name}" belongs to another table or step, so ${what} cannot use it.`,
    "Use the row that this function is given. To read another table, join it, or use other.scalar(row => ...).",
  );
}

function checkReference(node: ColumnReference, { what, scopes, keys, inSql }: Rules): void {
  if (!scopes.some(({ taken, spread }) => taken.get(node.name)?.node === node || spread.get(node.name) === node)) {
    rejectStranger(node.name, what);
  }
  if (keys && !keys.includes(node.name)) {
    reject(
      `Column "${node.name}" has many values in a group.`,
      inSql
        ? "If the SQL or macro around it aggregates, give that the option { aggregate: true }."
        : `Aggregate it, as in row.${node.name}.max(), or add it to groupBy().`,
    );
  }
}

function withOuterColumns(node: Expression): Expression {
  if (node.kind !== "column") return mapOperands(node, withOuterColumns);
  const row = sharedRows.find(({ taken }) => taken.get(node.name)?.node === node);
  if (row === undefined) return node;
  row.isReadInside = true;
  return { kind: "outer", name: node.name, type: node.type, row };
}

/** Checks that the node may stand in this step, and gives it as it stands there. */
export function checkPlacement(given: Expression, rules: Rules): Expression {
  const node = sharedRows.length > 0 && rules.scopes.length === 1 ? withOuterColumns(given) : given;
  checkNode(node, rules);
  return node;
}

function checkNode(node: Expression, rules: Rules): void {
  let inner = node.kind === "raw" || node.kind === "jinja" ? { ...rules, inSql: true } : rules;
  if (node.kind === "column") checkReference(node, rules);
  else if (isWaiting(node)) rejectUnordered(node);
  else if (node.kind === "window" && (rules.noWindows || rules.keys)) {
    reject(`${rules.what} cannot hold a window.`, "Compute it with mutate(), before or after this step.", node.origin);
  } else if (isAggregate(node)) {
    const name =
      node.kind === "aggregate"
        ? `${node.name.replace("countRows", "count").replace("grouping", "isRolledUp")}()`
        : "This SQL";
    if (operandsOf(node).some(hasAggregate)) {
      reject(`${name} holds another aggregate.`, "Aggregate in two steps, one after the other.", node.origin);
    }
    if (!rules.keys) {
      reject(
        `${name} is an aggregate, which cannot stand in ${rules.what}.`,
        "Use it in groupBy(...).aggregate(...), add .over({ partitionBy: [...] }) to keep each row, or use table.scalar(...).",
        node.origin,
      );
    }
    // To aggregate only the outer row is a slip for the function's own.
    const read =
      sharedRows.length > 0 ? nodesIn(node).filter((each) => each.kind === "column" || each.kind === "outer") : [];
    if (read[0] && read.every(({ kind }) => kind === "outer")) rejectStranger(read[0].name, rules.what);
    inner = { ...rules, keys: undefined };
  }
  for (const operand of operandsOf(node)) checkNode(operand, inner);
}

export function columnIn(value: unknown, label: string, rules: Rules): Expression {
  if (["string", "number", "bigint", "boolean"].includes(typeof value) || value === null) {
    const written = value === null ? 'null, "string"' : describe(value);
    reject(`${label} is ${describe(value)}, not a column.`, `Take a column from the row, or write lit(${written}).`);
  }
  return checkPlacement(requireTyped(toExpression(value, label), label), rules);
}

/** Runs a function that returns an object of columns. */
export function namedColumns(build: unknown, rules: Rules): NamedExpression[] {
  const result = runWith(rules.scopes, build, rules.what);
  if (!isRecord(result)) {
    reject(
      `The function of ${rules.what} must return an object of columns, but gave ${describe(result)}.`,
      result instanceof ColumnHandle || Array.isArray(result)
        ? "Name each column, as in row => ({ total: row.amount })."
        : "Put the object in parentheses: row => ({ total: row.amount }).",
    );
  }
  return Object.entries(result).map(([name, value]) => ({ name, value: columnIn(value, `"${name}"`, rules) }));
}
