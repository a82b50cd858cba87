import { type DataType, formatType, isNumber, isSameType, isTemporal } from "../../analysis/data-type.ts";
import { describeNode, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Cast, Expression } from "../tree/expression.ts";
import { call, caseOf } from "./calls.ts";
import { constant, isNullLiteral, literal, UNTYPED } from "./literals.ts";
import { beforeCast } from "./quotients.ts";

/** Reads straight from the document where the node is a path into one. */
export function jsonAt(name: "jsonGet" | "jsonText", node: Expression, path: readonly (string | number)[]): Expression {
  const what = name === "jsonGet" ? "get()" : "text()";
  return node.kind === "call" && node.name === "jsonGet"
    ? call(name, node.args, { path: [...node.options.path, ...path] }, what)
    : call(name, [node], { path }, what);
}

function converts(from: DataType, to: DataType): boolean {
  if (from.kind === "opaque" || to.kind === "opaque") return true;
  if (from.kind === "array" || to.kind === "array") {
    return from.kind === "array" && to.kind === "array" && converts(from.element, to.element);
  }
  if (from.kind === "string" || to.kind === "string") return true;
  return (isNumber(from) && isNumber(to)) || (isTemporal(from) && isTemporal(to));
}

function fixFor(from: DataType, to: DataType): string {
  if (isNumber(from) && isTemporal(to))
    return "Use fromEpoch() for seconds since 1970, or parse its text with parseDate().";
  if (isTemporal(from) && isNumber(to)) return "Use toEpoch(), or a part such as year().";
  if (from.kind === "array") return "Use join(separator), at(position) or unnest().";
  if (to.kind === "array") return "Use text.split(separator), json.elements() or array(a, b).";
  return 'Cast it to "string" first.';
}

export function cast(node: Expression, type: DataType, orNull: boolean = false): Expression {
  const from = node.type;
  if (isSameType(from, type)) return node;
  if (formatType(type).replaceAll("[]", "") === "decimal") {
    reject(
      "A bare decimal has other digits on each warehouse.",
      'Give its precision and scale, as in "decimal(18,2)".',
    );
  }
  if (from === UNTYPED || isNullLiteral(node)) return literal(null, type);
  if (from.kind === "json" && type.kind === "string") return call("jsonSerialize", [node]);
  if (from.kind === "json" && type.kind !== "opaque" && type.kind !== "array") {
    return cast(jsonAt("jsonText", node, []), type, orNull);
  }
  if (from.kind === "string" && type.kind === "json" && !orNull) return call("jsonParse", [node]);
  // Engines differ on which number types convert to and from a boolean.
  if (isNumber(from) && type.kind === "boolean") return call("ne", [node, constant(0)]);
  if (from.kind === "boolean" && isNumber(type)) {
    const branches = [
      { condition: node, value: constant(1) },
      { condition: call("not", [node]), value: constant(0) },
    ];
    return cast(caseOf(branches), type);
  }
  if (!converts(from, type)) reject(`Cannot cast ${describeNode(node)} to ${formatType(type)}.`, fixFor(from, type));
  return { kind: "cast", value: beforeCast(node, type), type, orNull, origin: captureOrigin() };
}

/** Gives the value exactly this type, which holds its own. */
export function keptCast(value: Expression, type: DataType): Cast {
  return { kind: "cast", value, type, orNull: false, isKept: true };
}

/** A cast that model code asks for. */
export function writtenCast(node: Expression, type: DataType, orNull: boolean = false): Expression {
  if (node.kind === "literal") return cast(node, type, orNull);
  if (isSameType(node.type, type)) return node.kind === "cast" && node.isKept ? node : keptCast(node, type);
  const converted = cast(node, type, orNull);
  return converted.kind === "cast" ? { ...converted, isKept: true } : converted;
}
