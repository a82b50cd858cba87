import { rejectConversion, rejectJson } from "../guards/tests.ts";
import { ColumnHandle, SortHandle } from "../handles.ts";
import { checkExtent } from "../limits.ts";
import { installMethods } from "../members.ts";
import type { Expression } from "../tree/expression.ts";
import { booleanMethods, commonMethods } from "./common-methods.ts";
import { dateMethods } from "./date-methods.ts";
import { arrayMethods, jsonMethods, structMethods } from "./nested-methods.ts";
import { numberMethods } from "./number-methods.ts";
import { stringMethods } from "./string-methods.ts";

const NAMING = "Name a column by its key, as in mutate(row => ({ total: ... })).";

const HINTS = {
  as: NAMING,
  alias: NAMING,
  name: NAMING,
  equals: "Write eq().",
  plus: "Write add().",
  minus: "Write sub().",
  times: "Write mul().",
  mean: "Write avg().",
  nunique: "Write countDistinct().",
  fill_null: "Write coalesce().",
  in: "Write isIn([a, b]).",
  notIn: "Write isNotIn([a, b]).",
  eq: "For one of several values, write isIn([a, b]).",
  trim: "It removes only spaces. For other characters, use regexpReplace().",
  isIn: "Put the values in an array: isIn([a, b]).",
  isNotIn: "Put the values in an array: isNotIn([a, b]).",
  includes: "Write contains().",
  toLowerCase: "Write lower().",
  toUpperCase: "Write upper().",
  toFixed: "Write round(digits).",
  lag: "For a default, add coalesce() after over().",
  lead: "For a default, add coalesce() after over().",
};

/** One class has every method, so that one on the wrong type is an error that names the column and its type. */
class AnyColumn extends ColumnHandle {
  static {
    installMethods<Expression>(AnyColumn.prototype, {
      noun: "A column",
      methods: {
        ...commonMethods,
        ...booleanMethods,
        ...numberMethods,
        ...stringMethods,
        ...dateMethods,
        ...jsonMethods,
        ...arrayMethods,
        ...structMethods,
      },
      variadic: ["coalesce", "and", "or", "concat", "get", "text"],
      hints: HINTS,
      fallback: "For what dbt-ts lacks, use sql() or dbt.macro().",
      invoke: ({ node }: ColumnHandle, method, args) => {
        const result = method(node, ...args);
        return result instanceof SortHandle ? result : toColumn(result as Expression);
      },
    });
  }

  [Symbol.toPrimitive](hint: string): never {
    return rejectConversion(this, hint);
  }

  toJSON(): never {
    return rejectJson(this);
  }

  override toString(): never {
    return rejectConversion(this, "string");
  }
}

/** The column that model code sees for a node. `View` is its type in api/. */
export function toColumn<View = ColumnHandle>(node: Expression): View {
  checkExtent(node);
  return new AnyColumn(node) as View;
}
