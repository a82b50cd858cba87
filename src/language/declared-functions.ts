import { type DataType, formatType, isInteger, isNumber, isSameType, isTemporal } from "../analysis/data-type.ts";
import { plural } from "../diagnostics/wording.ts";
import { flagOf, optionsOf, textOf } from "./arguments.ts";
import { toColumn } from "./columns/column.ts";
import { literal, momentLiteral, toExpression, UNTYPED } from "./expressions/literals.ts";
import { widen } from "./expressions/operands.ts";
import { asStated } from "./expressions/stated-types.ts";
import { typeOf } from "./expressions/type-names.ts";
import { describe, describeNode, isRecord, reject } from "./mistake.ts";
import { captureOrigin } from "./origin.ts";
import type { Expression } from "./tree/expression.ts";
import { commonType } from "./type-rules.ts";

const WHAT = "sql.function()";

function nameOf(given: unknown): string {
  const name = textOf(given, `The name in ${WHAT}`);
  if (/^[A-Za-z_][\w$]*(\.[A-Za-z_][\w$]*)*$/.test(name)) return name;
  return reject(
    `The name in ${WHAT} cannot be "${name}".`,
    'Use letters, digits, underscores and dots, or a sql("string") template.',
  );
}

/** The argument as the parameter's type, where that loses nothing that the function would keep. */
function argumentFor(value: unknown, type: DataType, what: string): Expression {
  const given = toExpression(value, what);
  if (given.type === UNTYPED) return literal(null, type);
  const node = typeof value === "string" && isTemporal(type) ? momentLiteral(value) : given;
  // Two spellings may be one type, which only the warehouse can tell.
  if (type.kind === "opaque" && (node.type.kind === "opaque" || node.kind === "literal")) return node;
  if (isNumber(type) && isNumber(node.type) && (isInteger(node.type) || !isInteger(type))) {
    return node.type.kind === type.kind ? node : widen(node, type);
  }
  if (isSameType(commonType(node.type, type) ?? node.type, type)) return widen(node, type);
  return reject(`${what} needs ${formatType(type)}, but got ${describeNode(node)}.`, "Convert it with cast().");
}

export function declareFunction(name: unknown, parameters: unknown, result: unknown, options: unknown): unknown {
  const names = Object.entries(isRecord(name) ? name : { default: name }).map(([dialect, each]) => [
    dialect,
    nameOf(each),
  ]);
  if (!Array.isArray(parameters)) {
    reject(
      `${WHAT} needs the types of the parameters, but got ${describe(parameters)}.`,
      'Write sql.function("levenshtein", ["string", "string"], "integer").',
    );
  }
  const types = parameters.map((parameter) => typeOf(parameter, WHAT));
  const type = typeOf(result, `The third argument of ${WHAT}`);
  const aggregate = flagOf(optionsOf(options, ["aggregate"], WHAT).aggregate, "The option aggregate");
  const what = `${names[0]?.[1] ?? nameOf(undefined)}()`;
  return (...values: unknown[]) => {
    if (values.length !== types.length) {
      reject(
        `${what} takes ${plural(types.length, "argument")}, but got ${values.length}.`,
        "Pass one for each declared type.",
      );
    }
    const args = types.flatMap((each, index) => [...(index > 0 ? [", "] : []), argumentFor(values[index], each, what)]);
    const sql = Object.fromEntries(names.map(([dialect, each]) => [dialect, [`${each}(`, ...args, ")"]]));
    return toColumn(asStated({ kind: "raw", sql, aggregate, type, origin: captureOrigin() }));
  };
}
