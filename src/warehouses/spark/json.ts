import type { JsonPath } from "../../language/tree/functions.ts";
import { type Dialect, type FunctionRules, refuse, type Value } from "../../sql/dialects/dialect.ts";
import { pathSteps, text } from "../../sql/dialects/rules.ts";
import { atom, caseWhen, fn, infix, number, type Sql } from "../../sql/fragment.ts";

function steps(path: JsonPath): string {
  return pathSteps(path, (key) => {
    if (/^[^'?]+$/.test(key) && key !== "*") return `['${key}']`;
    return /^[^.[*][^.[]*$/.test(key)
      ? `.${key}`
      : refuse("a key cannot be empty or a star, or hold a dot or a bracket beside a question mark or a single quote");
  });
}

function inBrackets(json: Sql): Sql {
  return fn("concat", "'['", json, "']'");
}

/** get_json_object takes the quotes off a string, except after a wildcard. */
function document(dialect: Dialect, json: Value, path: JsonPath): Sql {
  if (path.length === 0) return json;
  const found = fn("get_json_object", inBrackets(json), text(dialect, `$[*]${steps(path)}`));
  const key = path.at(-1);
  if (typeof key !== "string") return found;
  // It also reads a key that holds JSON's null as a missing one.
  const keys = fn("json_object_keys", document(dialect, json, path.slice(0, -1)));
  return fn("coalesce", found, caseWhen([[fn("array_contains", keys, text(dialect, key)), atom("'null'")]]));
}

export function ifJson(value: Value): Sql {
  return caseWhen([[infix(fn("json_array_length", inBrackets(value)), "=", number(1)), value]]);
}

export const SPARK_JSON_FUNCTIONS = {
  jsonParse: ({ args: [value] }) => value,
  jsonSerialize: ({ args: [json] }) => json,
  jsonGet: ({ dialect, args: [json], options }) => document(dialect, json, options.path),
  jsonText: ({ dialect, args: [json], options: { path } }) => {
    const found = fn("get_json_object", json, text(dialect, `$${steps(path)}`));
    if (typeof path.at(-1) === "string") return found;
    return caseWhen([[infix(fn("trim", document(dialect, json, path)), "<>", atom("'null'")), found]]);
  },
  jsonElements: ({ args: [json] }) => {
    const element = fn("get_json_object", inBrackets(json), fn("concat", "'$[*]['", "each_index", "']'"));
    const slots = fn("array_repeat", 0, fn("json_array_length", json));
    return fn("transform", slots, `(each_slot, each_index) -> ${element.text}`);
  },
} satisfies Partial<FunctionRules>;
