// DuckDB keeps JSON as text, and each function and each cast to json parses all of it. These rules parse it least often.

import type { Expression } from "../../language/tree/expression.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import { operandsOf } from "../../language/tree/walk.ts";
import { type Dialect, type FunctionRules, type LateralUse, refuse, type Value } from "../../sql/dialects/dialect.ts";
import { pathSteps, text } from "../../sql/dialects/rules.ts";
import { atom, caseWhen, cast, fn, infix, type Sql, settle, uncast } from "../../sql/fragment.ts";
import { isForeign } from "../../sql/plan/foreign-sql.ts";
import { expressionsIn, type Query, type SourceColumn, type Subquery, type Table } from "../../sql/plan/query.ts";

function jsonPath(dialect: Dialect, path: JsonPath, end: string = ""): Value {
  if (path.includes("*")) refuse("a key cannot be a star, which version 1.5 takes for every key");
  const steps = pathSteps(path, (key) => `."${key.replace(/["\\]/g, "\\$&")}"`);
  return text(dialect, `$${steps}${end}`);
}

function allAt(dialect: Dialect, { document, path }: NonNullable<Sql["readFrom"]>): Sql {
  return fn("json_extract", document, jsonPath(dialect, path, "[*]"));
}

export const DUCKDB_JSON_FUNCTIONS = {
  // The functions below take text as well, so they leave this cast out.
  jsonParse: ({ args: [value] }) => settle(value, "json"),
  jsonSerialize: ({ args: [json] }) => cast(json, "text"),
  jsonGet: ({ dialect, args: [json], options: { path } }) => ({
    ...fn("json_extract", uncast(json), jsonPath(dialect, path)),
    readFrom: { document: uncast(json), path },
  }),
  jsonText: ({ dialect, args: [json], options }) =>
    fn("json_extract_string", uncast(json), jsonPath(dialect, options.path)),
  // [*] gives an empty list for what is no array.
  jsonElements: ({ dialect, args: [json] }) => {
    const readFrom = json.readFrom ?? { document: uncast(json), path: [] };
    const isArray = infix(fn("json_type", readFrom.document, jsonPath(dialect, readFrom.path)), "=", atom("'ARRAY'"));
    return { ...caseWhen([[isArray, allAt(dialect, readFrom)]]), readFrom };
  },
} satisfies Partial<FunctionRules>;

/** An empty list gives no rows, as NULL does, so the elements of JSON need no test that it is an array. */
export function forUnnest({ dialect, value }: LateralUse): Sql {
  return value.readFrom === undefined ? value : allAt(dialect, value.readFrom);
}

const TAKES_TEXT: readonly string[] = ["jsonGet", "jsonText", "jsonElements"];

/** Whether the query may use the table's column for more than to look into it. Raw SQL and macros may do anything. */
function needsJson(query: Query, table: Table, name: string): boolean {
  if (query.kind === "raw") return true;
  if (query.kind === "compound") return query.operands.some((operand) => needsJson(operand, table, name));
  const needs = (node: Expression): boolean => {
    if (node.kind === "scalar") return needsJson((node as Subquery).select, table, name);
    if (node.kind === "column") {
      const { source } = node as SourceColumn;
      return node.name === name && source.kind === "table" && source.table === table;
    }
    const looksInto = node.kind === "call" && TAKES_TEXT.includes(node.name) && node.args[0]?.kind === "column";
    return isForeign(node) || (!looksInto && operandsOf(node).some(needs));
  };
  return expressionsIn(query).some(needs);
}

/** A CTE passes text on as it is, where all of its readers would parse it anyway. */
export function withoutJsonCasts(table: Table, queries: readonly Query[]): Query {
  const { query } = table;
  if (query.kind !== "select") return query;
  const items = query.items.map((item) => {
    const { name, value } = item;
    const [unparsed] = value.kind === "call" && value.name === "jsonParse" ? value.args : [];
    return unparsed === undefined || queries.some((reader) => needsJson(reader, table, name))
      ? item
      : { name, value: unparsed };
  });
  return { ...query, items };
}
