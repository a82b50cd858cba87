import {
  type DataType,
  formatType,
  holdsJson,
  INTEGER,
  isInteger,
  isNumber,
  isSameType,
  isTemporal,
} from "../../analysis/data-type.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { describeNode, reject } from "../mistake.ts";
import { captureStack, placeOf } from "../origin.ts";
import type { Expression } from "../tree/expression.ts";
import type { Parameter } from "../tree/functions.ts";
import { commonType } from "../type-rules.ts";
import { isNullLiteral, literal, momentLiteral, toExpression, UNTYPED } from "./literals.ts";

const FLOAT: DataType = { kind: "float" };

type Kind = Exclude<Parameter, "any" | "same">;

const KINDS: Record<Kind, { noun: string; accepts: (type: DataType) => boolean; fix: string; ofNull?: DataType }> = {
  boolean: {
    noun: "a condition",
    accepts: ({ kind }) => kind === "boolean",
    fix: "Compare it, as in a.gt(0) or a.isNotNull().",
    ofNull: { kind: "boolean" },
  },
  number: { noun: "a number", accepts: isNumber, fix: 'Convert it, as in a.cast("decimal(18,2)").', ofNull: INTEGER },
  integer: { noun: "an integer", accepts: isInteger, fix: 'Convert it with a.cast("integer").', ofNull: INTEGER },
  string: {
    noun: "a string",
    accepts: ({ kind }) => kind === "string",
    fix: 'Convert it with a.cast("string").',
    ofNull: { kind: "string" },
  },
  temporal: { noun: "a date or a timestamp", accepts: isTemporal, fix: 'Convert it, as in a.cast("date").' },
  array: {
    noun: "an array",
    accepts: ({ kind }) => kind === "array",
    fix: "Make one with text.split(separator) or json.elements().",
  },
  json: { noun: "JSON", accepts: ({ kind }) => kind === "json", fix: 'Convert text with a.cast("json").' },
};

/** A type that dbt-ts does not know may be a slip in YAML, so the error points there. */
function rejectType(nodes: readonly Expression[], cause: string, fix: string): never {
  const type = nodes.map((node) => node.type).find((candidate) => candidate.kind === "opaque");
  if (type?.place === undefined) return reject(cause, fix);
  const use = placeOf(captureStack(40));
  const where = use ? ` The use is at ${use.file.replace(/^.*[/\\]/, "")}:${use.line}.` : "";
  return fail(
    `${cause} dbt-ts does not know the type "${type.name}", so it can only be selected, compared and cast.${where}`,
    `Correct the type here, or mend the model. ${fix}`,
    type.place,
  );
}

export function requireKind(node: Expression, kind: Kind, what: string): Expression {
  const { noun, accepts, fix, ofNull } = KINDS[kind];
  if (accepts(node.type)) return node;
  if (node.type === UNTYPED && ofNull) return literal(null, ofNull);
  return rejectType([node], `${what} needs ${noun}, but got ${describeNode(node)}.`, fix);
}

export function operand(value: unknown, kind: Kind, what: string): Expression {
  return requireKind(toExpression(value, what), kind, what);
}

export function requireTyped(node: Expression, what: string): Expression {
  if (node.type !== UNTYPED) return node;
  return reject(`${what} is NULL and has no type.`, 'Give it one, as in lit(null, "string").');
}

/** Warehouses disagree on whether two JSON documents are equal, and most refuse to sort them. */
export function requireComparable(node: Expression, what: string): Expression {
  if (node.type !== UNTYPED && !holdsJson(node.type)) return node;
  requireTyped(node, `The value for ${what}`);
  return reject(`${what} cannot compare ${describeNode(node)}.`, 'Compare a value in it, as in a.text("id").');
}

/** Converts to a type that holds the node's own. */
export function widen(node: Expression, type: DataType): Expression {
  if (isSameType(node.type, type)) return node;
  if (node.type === UNTYPED || isNullLiteral(node)) return literal(null, type);
  if (node.kind === "literal" && isTemporal(node.type)) {
    return literal(node.type.kind === "date" ? `${node.value} 00:00:00` : node.value, type);
  }
  return { kind: "cast", value: node, type, orNull: false };
}

/** A number beside 32-bit floats as one of them. Engines would widen the float's 0.7 to 0.699999988. */
export function asFloat(node: Expression): Expression {
  if (node.kind !== "literal") return { kind: "cast", value: node, type: FLOAT, orNull: false };
  const size = Math.abs(Number(node.value));
  return size === 0 || (size > 1e-37 && size < 3e38) ? literal(node.value, FLOAT) : node;
}

function fitsFloat(node: Expression): boolean {
  const value = node.kind === "literal" && isNumber(node.type) ? Number(node.value) : Number.NaN;
  return Number(Math.fround(value).toPrecision(7)) === value;
}

export interface Unified {
  readonly nodes: readonly Expression[];
  readonly type: DataType;
}

/** Brings values to one type, but for numbers, which engines mix by themselves. Beside a date, a string is a date. */
export function unify(values: readonly Expression[], what: string): Unified {
  const hasMoment = values.some(({ type }) => isTemporal(type));
  const hasOpaque = values.some(({ type }) => type.kind === "opaque" && type !== UNTYPED);
  const isOfFloats =
    values.some(({ type }) => type.kind === "float") &&
    values.every((node) => node.type.kind === "float" || node.type === UNTYPED || fitsFloat(node));
  const nodes = values.map((node) => {
    if (node.kind !== "literal" || typeof node.value !== "string") return node;
    if (isOfFloats) return asFloat(node);
    return hasMoment && node.type.kind === "string" ? momentLiteral(node.value) : node;
  });
  const isLoose = (node: Expression): boolean =>
    hasOpaque && node.type.kind !== "opaque" && (node.kind === "literal" || node.kind === "setting");
  const [first, ...rest] = nodes.filter((node) => node.type !== UNTYPED && !isLoose(node));
  if (first === undefined) return { nodes, type: UNTYPED };
  const type = rest.reduce(
    (widest, node) =>
      commonType(widest, node.type) ??
      rejectType(
        [first, node],
        `${what} cannot mix ${describeNode(first)} with ${describeNode(node)}.`,
        `Give them one type, as in a.cast("${first.type.kind === "opaque" ? "string" : formatType(first.type)}").`,
      ),
    first.type,
  );
  return { nodes: nodes.map((node) => (isNumber(node.type) || isLoose(node) ? node : widen(node, type))), type };
}

/** Brings values to exactly one type. */
export function unifyExactly(values: readonly Expression[], what: string): Unified {
  const { nodes, type } = unify(values, what);
  return { nodes: nodes.map((node) => widen(node, type)), type };
}
