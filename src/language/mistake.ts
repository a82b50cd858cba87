import { formatType } from "../analysis/data-type.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { noteRefusal } from "./guards/built.ts";
import { ColumnHandle, ExistingHandle, JinjaHandle, SortHandle, TableHandle } from "./handles.ts";
import { captureStack, type Origin, placeOf } from "./origin.ts";
import type { Expression } from "./tree/expression.ts";

/** Stops at a mistake in model code: by default at the user's line that is running now. */
export function reject(cause: string, fix: string, origin: Origin = captureStack(40)): never {
  return fail(cause, fix, placeOf(origin));
}

/** As `reject`, but the model fails even where its code catches the error. */
export function refuse(cause: string, fix: string): never {
  try {
    return reject(cause, fix);
  } catch (refusal) {
    noteRefusal(refusal);
    throw refusal;
  }
}

export function describeNode(node: Expression): string {
  const type = formatType(node.type);
  if (node.kind === "column") return `column "${node.name}" (${type})`;
  if (node.kind !== "literal") return `a value of type ${type}`;
  if (node.value === null) return "NULL";
  return `the ${type} ${node.type.kind === "string" ? JSON.stringify(node.value) : node.value}`;
}

export function describe(value: unknown): string {
  if (value instanceof ColumnHandle) return describeNode(value.node);
  if (value instanceof TableHandle) return "a table";
  if (value instanceof ExistingHandle) return "existing";
  if (value instanceof SortHandle) return "a sort order";
  if (value instanceof JinjaHandle) return "Jinja";
  if (Array.isArray(value)) return value.length === 0 ? "an empty array" : "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return tag === "Object" ? "an object" : `a ${tag}`;
}

/** Whether it is an object literal or a row, from whichever JavaScript realm. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
