import { STRING } from "../../analysis/data-type.ts";
import { flagOf, optionsOf } from "../arguments.ts";
import { toColumn } from "../columns/column.ts";
import { declareFunction } from "../declared-functions.ts";
import { toExpression, UNTYPED } from "../expressions/literals.ts";
import { unifyExactly } from "../expressions/operands.ts";
import { asStated } from "../expressions/stated-types.ts";
import { typeOf } from "../expressions/type-names.ts";
import { ColumnHandle, JinjaHandle, TableHandle } from "../handles.ts";
import { templateParts } from "../jinja-values.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import { schemaOf } from "../steps/fields.ts";
import { passThrough, project } from "../steps/project.ts";
import { checkPlacement } from "../steps/scope.ts";
import { toTable } from "../table.ts";
import type { Expression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import type { Column, Constant } from "./column.ts";
import type { Jinja } from "./dbt.ts";
import type { Rows } from "./row.ts";
import type { Table } from "./table.ts";
import type { ColumnOfType, RowOfTypes, Type } from "./type.ts";

type Template<Part, Result> = (text: TemplateStringsArray, ...parts: readonly Part[]) => Result;

type Dialect = "duckdb" | "postgres" | "snowflake" | "bigquery" | "redshift" | "databricks" | "spark" | "flink";

type ValueOf<C> = (C extends Column ? C["~value"] : never) | null;

export interface Sql {
  /**
   * SQL for a value of the type, where columns go in as SQL and JavaScript values as literals.
   * @example sql("string")`reverse(${row.status})`
   */
  <const T extends Type>(
    type: T,
    options?: { readonly aggregate?: boolean },
  ): Template<Column | Constant | Jinja | null, ColumnOfType<T>>;
  /**
   * Picks the column for the warehouse's dialect, or else `default`.
   * @example sql.byDialect({ duckdb: sql("string")`sha256(${row.note})`, default: row.note.md5() })
   */
  byDialect<Result extends Column>(choices: { readonly [Name in Dialect | "default"]?: Result }): Result;
  /**
   * Declares a function of the warehouse, to use like a built-in. Its name may be one for each dialect.
   * @example sql.function("levenshtein", ["string", "string"], "integer")(row.status, "paid")
   */
  function<const Parameters extends readonly Type[], const T extends Type>(
    name: string | { readonly [Name in Dialect | "default"]?: string },
    parameters: Parameters,
    result: T,
    options?: { readonly aggregate?: boolean },
  ): (...args: { [Index in keyof Parameters]: ValueOf<ColumnOfType<Parameters[Index]>> }) => ColumnOfType<T>;
  /**
   * A whole query with the given columns, where tables go in as names to select from.
   * @example sql.table({ status: "string", n: "bigint" })`select status, count(*) as n from ${orders} group by status`
   */
  table<const Types extends Readonly<Record<string, Type>>>(
    columns: Types,
  ): Template<Rows | Column | Constant | Jinja | null, Table<RowOfTypes<Types>>>;
}

function partOf(value: unknown): Expression | string {
  if (value instanceof JinjaHandle) {
    return { kind: "jinja", value: value.value, aggregate: false, type: STRING, origin: captureOrigin() };
  }
  const node = toExpression(value, "sql");
  // Within other raw SQL, nothing of ours depends on its type.
  if (node.kind === "cast" && node.isStated) return node.value;
  return node.type === UNTYPED ? "null" : node;
}

/** A value brings its own quotes, and Jinja in the text would reach the warehouse as it stands. */
function checkText(parts: readonly (string | Expression | Relation)[]): void {
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else if (part.kind !== "jinja" && /'[^']*$/.test(withoutQuoted(text))) {
      reject(
        "A value in sql stands inside quotes.",
        "Remove the quotes around it: a string goes in as a quoted literal.",
      );
    }
  }
  if (/\{\{|\{%/.test(withoutQuoted(text))) {
    reject("The text of sql is not Jinja.", "Put in dbt.var(), dbt.macro() or dbt.jinja as a value of the template.");
  }
}

function withoutQuoted(text: string): string {
  return text.replace(/'(?:\\'(?!\s|$|[,)])|[^'])*'|"[^"]*"|\$\$.*?\$\$|--[^\n]*|\/\*.*?\*\//gs, "");
}

function value(typeName: unknown, options: unknown): Template<unknown, unknown> {
  if (Array.isArray(typeName)) reject("sql needs the type of its result.", 'Write sql("string") before the template.');
  const type = typeOf(typeName, "sql()");
  const aggregate = flagOf(optionsOf(options, ["aggregate"], "sql()").aggregate, "The option aggregate");
  return (text, ...values) => {
    const parts = templateParts(text, values, partOf);
    checkText(parts);
    return toColumn(asStated({ kind: "raw", sql: { default: parts }, aggregate, type, origin: captureOrigin() }));
  };
}

function byDialect(choices: unknown): unknown {
  const what = "sql.byDialect()";
  const given = Object.entries(isRecord(choices) ? choices : {}).filter(([, choice]) => choice !== undefined);
  if (given.length === 0 || !given.every(([, choice]) => choice instanceof ColumnHandle)) {
    reject(`${what} needs a column for each dialect.`, "Write { dialect_name: a, default: b }.");
  }
  const { nodes, type } = unifyExactly(
    given.map(([, choice]) => toExpression(choice, what)),
    what,
  );
  const sql = Object.fromEntries(given.map(([dialect], index) => [dialect, nodes.slice(index, index + 1)]));
  return toColumn({ kind: "raw", sql, aggregate: false, type, origin: captureOrigin() });
}

function table(types: unknown): Template<unknown, unknown> {
  const what = "sql.table()";
  if (!isRecord(types))
    reject(`${what} needs its columns' types, but got ${describe(types)}.`, 'Write { id: "integer" }.');
  const columns = schemaOf(
    Object.entries(types).map(([name, type]) => ({ name, type: typeOf(type, what) })),
    what,
  );
  return (text, ...values) => {
    const parts = templateParts(text, values, (part) => {
      if (part instanceof TableHandle) return part.relation;
      const node = partOf(part);
      return typeof node === "string" ? node : checkPlacement(node, { what, scopes: [], noWindows: true });
    });
    checkText(parts);
    const query: Relation = { kind: "rawTable", sql: { default: parts }, columns, origin: captureOrigin() };
    const select = passThrough(columns).map(({ name, value }) => ({ name, value: asStated(value) }));
    return toTable(select.every(({ value }) => value.kind === "column") ? query : project(query, select, what));
  };
}

export const sql: Sql = Object.assign(value, { byDialect, function: declareFunction, table }) as Sql;
