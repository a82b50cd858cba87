import type { Expression } from "../language/tree/expression.ts";
import { supported } from "./dialects/dialect.ts";
import { atom, indent, type Sql } from "./fragment.ts";
import type { Cte, Statement } from "./layout.ts";
import { checkLength } from "./length-limit.ts";
import { isPlainTest, isRowWise, onlyPicks } from "./plan/merging.ts";
import { columnNames, type Query, selectFrom, type Table } from "./plan/query.ts";
import { type NamedTable, nameTables } from "./plan/table-names.ts";
import { printExpression, rawOperand } from "./print-expression.ts";
import { printSelect } from "./print-select.ts";
import { printRaw } from "./raw-sql.ts";
import { type Printer, scopeOf } from "./select-scope.ts";

export type Settings = Omit<Printer, "tableName" | "tableText" | "valueText">;

/** The query with its CTEs, as SQL text with live parts. */
export function printQuery(
  query: Query,
  comment: string | undefined,
  settings: Settings,
  isReserved: (name: string) => boolean,
): Pick<Statement, "ctes" | "body"> {
  const tables = nameTables(query, isReserved);
  const { ctes, simplify } = settings.dialect.queries;
  // A recursion reads itself by name.
  const isCte = (table: Table): boolean => table.recursion !== undefined || (ctes && !tables.get(table)?.isInline);
  const printer: Printer = {
    ...settings,
    tableName: (table) => tables.get(table)?.name ?? "",
    tableText: (table) => (isCte(table) ? printer.tableName(table) : subquery(table)),
    valueText: (select, form) => printSelect(select, printer, form),
  };
  const subqueries = new Map<Table, string>();
  const subquery = (table: Table): string => {
    const text =
      subqueries.get(table) ??
      checkLength(`(\n${indent(commented(table.comment, printBody(table.query, printer), printer))}\n)`);
    subqueries.set(table, text);
    return text;
  };
  const queries = [query, ...Array.from(tables.keys(), (table) => table.query)];
  const simplified = (table: Table): Table => ({ ...table, query: simplify?.(table, queries) ?? table.query });
  const printed = [...tables]
    .filter(([table]) => isCte(table))
    .map(([table, named]) => printCte(simplified(table), named, printer));
  return { ctes: printed, body: commented(comment, printBody(query, printer), printer) };
}

/** Nothing in a comment can end it but a line break, and each line gets its own dashes. */
function commented(comment: string | undefined, body: string, { dialect }: Printer): string {
  if (comment === undefined) return body;
  const hidden = dialect.strings.hidden ?? [];
  const lines = comment
    .trim()
    .split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/)
    .map((line) => hidden.reduce((text, [from]) => text.replaceAll(from, [...from].join(" ")), line))
    // Some engines let a backslash carry a comment on to the next line.
    .map((line) =>
      `-- ${line
        .replace(/\p{Cc}/gu, " ")
        .trim()
        .replace(/\\$/, "\\ .")}`.trimEnd(),
    );
  return [...lines, body].join("\n");
}

function printCte({ query, comment, recursion }: Table, { name, readers }: NamedTable, printer: Printer): Cte {
  // Stored first, a copy of an input's rows would hide its indexes and statistics from each reader.
  const isCopy =
    query.kind === "select" &&
    query.from?.kind === "input" &&
    query.where.every(isPlainTest) &&
    isRowWise(query) &&
    onlyPicks(query);
  const hint = isCopy && readers > 1 && printer.dialect.queries.notMaterialized ? " not materialized" : "";
  const rule =
    recursion && printer.attempt("recurse", recursion.origin, () => supported(printer.dialect.queries.recursion));
  const columns = rule?.listsColumns ? ` (${columnNames(query).map(printer.columnName).join(", ")})` : "";
  const body = commented(comment, printBody(query, printer), printer);
  return { name: `${name}${columns}`, hint, isRecursive: recursion !== undefined, body };
}

function printBody(query: Query, printer: Printer): string {
  const { dialect } = printer;
  if (query.kind === "select") return printSelect(query, printer);
  if (query.kind === "compound") {
    return query.operands
      .map((operand) => printSelect(operand, printer))
      .join(`\n${dialect.queries.setOperators[query.operator]}\n`);
  }
  const scope = scopeOf(selectFrom(undefined, [], ""), printer);
  const printPart = (part: Expression | Table): Sql =>
    "query" in part ? atom(printer.tableText(part)) : rawOperand(part, printExpression(part, scope));
  return printer.attempt("sql", query.step.origin, () => printRaw(query.sql, dialect, printPart).text) ?? "";
}
