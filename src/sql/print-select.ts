import { freeName } from "../language/free-name.ts";
import type { Expression, NamedExpression } from "../language/tree/expression.ts";
import type { Values } from "../language/tree/relation.ts";
import { someNode } from "../language/tree/walk.ts";
import { refuse } from "./dialects/dialect.ts";
import { loose, typed } from "./dialects/rules.ts";
import { atom, Binding, fits, indent, list, type Sql, uncast, within } from "./fragment.ts";
import { live } from "./jinja.ts";
import { identifier, unquoted } from "./names.ts";
import type { Exists, Joined, Select, Source, SourceColumn } from "./plan/query.ts";
import { snakeCase } from "./plan/table-names.ts";
import { printExpression, type Scope } from "./print-expression.ts";
import { printTarget } from "./print-jinja.ts";
import { type Printer, type SelectScope, scopeOf, type ValueForm } from "./select-scope.ts";

/** `asValue` is for a scalar subquery, whose one column needs no name. */
export function printSelect(select: Select, printer: Printer, asValue?: ValueForm): string {
  const { dialect } = printer;
  const { items, from, groupBy = [], groupingSets, orderBy, limit } = select;
  const scope = scopeOf(select, printer);
  const print = (expression: Expression): Sql => printExpression(expression, scope);
  const aliasOf = (node: Expression): string | undefined => {
    const item = asValue ? undefined : items.find(({ value }) => value === node);
    return item && printer.columnName(item.name);
  };
  const printItem = ({ name, value }: NamedExpression): string => {
    const { text } = asValue === "uncast" ? uncast(print(value)) : print(value);
    const alias = printer.columnName(name);
    return asValue ||
      (value.kind === "column" &&
        (text === alias || text === `${scope.alias((value as SourceColumn).source)}.${alias}`))
      ? text
      : `${text} as ${alias}`;
  };

  dialect.queries.checkSelect?.(select, scope);

  const head = select.distinct ? "select distinct" : "select";
  const columns =
    items.length === 0 ? `1 as ${identifier(unquoted("one"), dialect)}` : items.map(printItem).join(",\n");
  const lines = [asValue && !columns.includes("\n") ? `${head} ${columns}` : `${head}\n${indent(columns)}`];
  if (from !== undefined)
    lines.push(
      `from ${printSource(from, scope, printer)}${select.joins.map((join) => printJoin(join, scope, printer)).join("")}`,
    );
  lines.push(
    ...conditions(
      "where",
      select.where.map((condition) =>
        condition.kind === "exists" ? printExists(condition, scope, printer) : print(condition),
      ),
    ),
  );

  const byPosition = groupBy.some(({ value }) => value.kind !== "column");
  const keys = groupBy.map(({ value }) =>
    byPosition ? String(items.findIndex((item) => item.value === value) + 1) : print(value).text,
  );
  lines.push(
    ...(groupingSets
      ? [printSets(groupingSets.map((set) => set.map((key) => print(key).text)))]
      : commaList("group by", keys)),
    ...conditions("having", select.having.map(print)),
  );
  lines.push(...conditions("qualify", select.qualify.map(print)));

  const order = (dialect.queries.ordersOnlyToLimit && limit === undefined ? [] : orderBy).map((key) => {
    const alias = aliasOf(key.value);
    const value = alias === undefined ? printExpression(key.value, scope) : typed(atom(alias), key.value.type);
    return dialect.queries.sortKey({ ...key, value }, "query");
  });
  lines.push(...commaList("order by", order), ...(limit === undefined ? [] : [`limit ${limit}`]));
  return lines.join("\n");
}

function conditions(keyword: string, all: readonly Sql[]): string[] {
  return all.map((condition, index) => {
    const text = all.length === 1 ? condition.text : within(condition, Binding.not);
    if (index > 0) return indent(`and ${text}`);
    return `${keyword} ${all.length === 1 && condition.binding !== Binding.or ? text : indent(text).trimStart()}`;
  });
}

function printSets(sets: readonly (readonly string[])[]): string {
  const [all = []] = sets;
  const isRollup =
    sets.length === all.length + 1 &&
    sets.every((set, index) => set.join() === all.slice(0, all.length - index).join());
  return isRollup
    ? list(all, "group by rollup ")
    : list(
        sets.map((set) => list(set)),
        "group by grouping sets ",
      );
}

function commaList(keyword: string, texts: readonly string[]): string[] {
  const flat = `${keyword} ${texts.join(", ")}`;
  if (texts.length === 0) return [];
  return [fits(flat) ? flat : `${keyword}\n${indent(texts.join(",\n"))}`];
}

function printSource(source: Source, scope: SelectScope, printer: Printer): string {
  if (source.kind === "input") {
    const { target, name, columns } = source.input;
    printer.onRead(target);
    if (!printer.dialect.queries.tableHidesColumn) return live(printTarget(target));
    // Only dbt knows the table's name, and so whether it is also a column's.
    const { reserved } = printer.dialect.names;
    const isFree = (alias: string): boolean =>
      !reserved.has(alias) && !columns.some((column) => column.warehouseName.toLowerCase() === alias);
    return `${live(printTarget(target))} as ${freeName(snakeCase(name ?? "input"), isFree)}`;
  }
  const alias = scope.alias(source);
  if (source.kind === "values") return printValues(source.values, alias, scope, printer);
  const text = source.kind === "table" ? printer.tableText(source.table) : alias;
  return text === alias ? text : `${text} as ${alias}`;
}

/** The first row sets the types. */
function printValues({ rows, columns, origin }: Values, alias: string, scope: Scope, printer: Printer): string {
  const printed = rows.map((row, index) => {
    const cells = row.map((cell) => printExpression(cell, scope, origin));
    return list(
      cells.map((cell) =>
        index > 0 && cell.type.kind !== "float" && cell.type.kind !== "smallint" ? loose(cell) : cell,
      ),
    );
  });
  const names = list(columns.map(({ name }) => printer.columnName(name)));
  return `(\n${indent(`values\n${indent(printed.join(",\n"))}`)}\n) as ${alias} ${names}`;
}

function printJoin({ how, source, on, origin }: Joined, scope: SelectScope, printer: Printer): string {
  if (source.kind === "lateral") {
    const clause = scope.lateral(source)?.clause ?? "";
    return clause.startsWith(",") ? `,\n${indent(clause.slice(1).trimStart())}` : `\n${clause}`;
  }
  if (
    how === "full" &&
    printer.dialect.queries.joinsOnEquality &&
    !on.some((condition) => equatesSides(condition, source))
  ) {
    printer.attempt("fullJoin", origin, () => refuse("its condition must hold an equality between the two sides"));
  }
  const tests = on.map((condition) => printExpression(condition, scope));
  const [first = "", ...others] = conditions("on", tests);
  const join = `\n${how === "full" ? "full outer" : how} join ${printSource(source, scope, printer)}`;
  return tests.length === 0 ? join : [join, indent(first), ...others].join("\n");
}

function equatesSides(condition: Expression, right: Source): boolean {
  if (condition.kind === "raw" || condition.kind === "jinja") return true;
  if (condition.kind !== "call" || condition.name !== "eq") return false;
  const reads = (side: Expression, isRight: boolean): boolean =>
    someNode(side, (node) => node.kind === "column" && ((node as SourceColumn).source === right) === isRight);
  const isOnly = (isRight: boolean): boolean =>
    condition.args.some((side) => reads(side, isRight) && !reads(side, !isRight));
  return isOnly(true) && isOnly(false);
}

function printExists({ negated, source, on }: Exists, scope: SelectScope, printer: Printer): Sql {
  const tests = on.map((condition) => printExpression(condition, scope));
  const body = ["select 1", `from ${printSource(source, scope, printer)}`, ...conditions("where", tests)];
  return { text: `${negated ? "not " : ""}exists (\n${indent(body.join("\n"))}\n)`, binding: Binding.not };
}
