import { type DataType, isNumber, isTemporal } from "../../analysis/data-type.ts";
import type { Expression } from "../tree/expression.ts";
import { keptCast } from "./casts.ts";

/** The SQL around a number or a time depends on its exact type: `floor()` of an integer is no SQL at all. */
function shapesSql(type: DataType): boolean {
  if (type.kind === "array") return shapesSql(type.element);
  // A cast to a bare decimal would choose the places.
  return type.kind === "decimal" ? type.scale !== undefined : isNumber(type) || isTemporal(type);
}

/** For a value whose type only its author vouches for, such as that of raw SQL. A cast makes the statement true. */
export function asStated(node: Expression): Expression {
  return shapesSql(node.type) ? { ...keptCast(node, node.type), isStated: true } : node;
}
