import { BOOLEAN, type DataType } from "../../analysis/data-type.ts";
import { ColumnHandle } from "../handles.ts";
import { describe, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Call, Case, Expression } from "../tree/expression.ts";
import { type OptionsOf, SCALAR_FUNCTIONS, type ScalarFunction, type Signature } from "../tree/functions.ts";
import { literal } from "./literals.ts";
import { requireKind, requireTyped, unify } from "./operands.ts";

/** Checks arguments against a signature, and gives the result's type. */
export function applySignature(
  { parameters, variadic, result }: Signature,
  values: readonly Expression[],
  options: unknown,
  what: string,
): { readonly args: readonly Expression[]; readonly type: DataType } {
  let args = values.map((node, index) => {
    const parameter = parameters[variadic ? Math.min(index, parameters.length - 1) : index] ?? "any";
    if (parameter === "same") return node;
    return parameter === "any" ? requireTyped(node, `The value for ${what}`) : requireKind(node, parameter, what);
  });
  if (parameters[0] === "same")
    args = unify(args, what).nodes.map((node) => requireTyped(node, `The value for ${what}`));
  const types = args.map((node) => node.type) as [DataType, DataType];
  return { args, type: typeof result === "function" ? result(types, options as never) : result };
}

/** `what` names the call in errors, where the user wrote something that is lowered to it. */
export function call<Name extends ScalarFunction>(
  name: Name,
  values: readonly Expression[],
  options?: OptionsOf<Name>,
  what: string = `${name}()`,
): Expression {
  const { args, type } = applySignature(SCALAR_FUNCTIONS[name], values, options, what);
  return { kind: "call", name, args, options, type, origin: captureOrigin() } as Call;
}

/** Chains of these stay flat, so that a long one is not deeply nested. */
export function chain(name: "and" | "or" | "concat" | "coalesce", values: readonly Expression[]): Expression {
  const flat = call(
    name,
    values.flatMap((node) => (node.kind === "call" && node.name === name ? node.args : [node])),
  ) as Call;
  return flat.args.length === 1 && flat.args[0] ? flat.args[0] : flat;
}

export function allOf(conditions: readonly Expression[]): Expression {
  return conditions.length === 0 ? literal(true, BOOLEAN) : chain("and", conditions);
}

/** A JavaScript boolean is refused, since it mostly comes from an operator that was meant for the rows. */
export function conditionOf(value: unknown, what: string): Expression {
  if (value instanceof ColumnHandle) return requireKind(value.node, "boolean", what);
  return reject(
    `${what} needs a condition on columns, but got ${describe(value)}.`,
    value === undefined
      ? "Return one from the function, as in row => row.amount.gt(0)."
      : 'Write one as in row.status.eq("paid") or row.id.isIn([1, 2]). For a constant, write lit(true).',
  );
}

export function caseOf(branches: Case["branches"], otherwise?: Expression): Case {
  const values = branches.map(({ value }) => value);
  const { nodes, type } = unify(otherwise ? [...values, otherwise] : values, "when()");
  return {
    kind: "case",
    branches: branches.map(({ condition, value }, index) => ({ condition, value: nodes[index] ?? value })),
    otherwise: nodes[branches.length],
    type,
  };
}

/** The value where the condition holds, and NULL elsewhere. */
export function onlyWhere(condition: Expression, value: Expression): Expression {
  return caseOf([{ condition, value }]);
}
