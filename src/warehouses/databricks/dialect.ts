// Spark's SQL, with JSON kept as a variant. That takes a SQL warehouse, or Databricks Runtime 15.3.
import { JSON_TYPE } from "../../analysis/data-type.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import { type Dialect, refuse, type Value } from "../../sql/dialects/dialect.ts";
import { named, pathSteps, text } from "../../sql/dialects/rules.ts";
import { cast, fn } from "../../sql/fragment.ts";
import { spark } from "../spark/dialect.ts";

function variantPath(dialect: Dialect, path: JsonPath): Value {
  const steps = pathSteps(path, (key) => {
    if (/^[^"?]+$/.test(key)) return `["${key}"]`;
    if (/^[^'?]+$/.test(key)) return `['${key}']`;
    return /^[^.[]+$/.test(key)
      ? `.${key}`
      : refuse("a key cannot be empty, or hold a dot or a bracket beside a question mark or both quotes");
  });
  return text(dialect, `$${steps}`);
}

export const databricks: Dialect = {
  ...spark,
  name: "databricks",
  title: "Databricks",
  names: {
    ...spark.names,
    maxBytes: 255,
    needsProperty: { pattern: /[ ,;{}()\n\t=]/, property: "delta.columnMapping.mode", value: "name" },
  },
  types: {
    ...spark.types,
    declared: { ...spark.types.declared, variant: JSON_TYPE },
    names: { ...spark.types.names, json: "variant" },
  },
  // That takes a SQL warehouse, or Databricks Runtime 17.
  queries: { ...spark.queries, recursion: { listsColumns: false } },
  cast: (conversion) => {
    const { value, type, orNull } = conversion;
    return orNull && value.type.kind === "string" && type.kind === "json"
      ? fn("try_parse_json", value)
      : spark.cast(conversion);
  },
  functions: {
    ...spark.functions,
    jsonParse: named("parse_json"),
    jsonSerialize: named("to_json"),
    jsonGet: ({ dialect, args: [json], options }) =>
      fn("variant_get", json, variantPath(dialect, options.path), "'variant'"),
    jsonText: ({ dialect, args: [json], options }) =>
      fn("variant_get", json, variantPath(dialect, options.path), "'string'"),
    jsonElements: ({ args: [json] }) => cast(json, "array<variant>", "try_cast"),
  },
};
