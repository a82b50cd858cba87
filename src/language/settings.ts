import { type DataType, formatType, isInteger, isNumber, isTemporal } from "../analysis/data-type.ts";
import { momentLiteral } from "./expressions/literals.ts";
import { ColumnHandle, JinjaHandle } from "./handles.ts";
import { describe, reject } from "./mistake.ts";

function fits(value: unknown, type: DataType): boolean {
  if (value === undefined || value === null || value instanceof JinjaHandle || value instanceof ColumnHandle)
    return true;
  if (type.kind === "array") return Array.isArray(value) && value.every((item) => fits(item, type.element));
  if (type.kind === "json" || type.kind === "opaque") return true;
  if (typeof value === "object") return false;
  if (isTemporal(type)) return typeof value === "string" && momentLiteral(value) !== undefined;
  if (isInteger(type)) return /^-?\d+$/.test(String(value));
  if (isNumber(type)) return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(String(value));
  return type.kind !== "boolean" || /^(true|false)$/.test(String(value));
}

/** A default that does not fit would fail only on the day that nobody sets the variable. */
export function checkDefault(value: unknown, type: DataType, what: string): void {
  if (fits(value, type)) return;
  reject(
    `The default of ${what} is ${describe(value)}, which is no ${formatType(type)}.`,
    "Change the default or the type.",
  );
}
