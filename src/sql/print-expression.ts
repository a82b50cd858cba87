import type { Origin } from "../language/origin.ts";
import type { Aggregate, Call, Case, Cast, Expression, Frame, Window } from "../language/tree/expression.ts";
import {
  type AggregateUse,
  type Dialect,
  type Ordering,
  refuse,
  supported,
  type Use,
  type Value,
} from "./dialects/dialect.ts";
import { alike, convert, literal, orderBy, typed } from "./dialects/rules.ts";
import { atom, Binding, caseWhen, cast, fn, list, type Sql, uncast, within } from "./fragment.ts";
import { live } from "./jinja.ts";
import { checkLength } from "./length-limit.ts";
import { fetchedMark, ownInstantType } from "./own-table.ts";
import type { SourceColumn, Subquery } from "./plan/query.ts";
import { printJinja } from "./print-jinja.ts";
import { printDbtSetting } from "./print-setting.ts";
import { checkDialectNames, printRaw } from "./raw-sql.ts";
import { typeName } from "./type-name.ts";

/** The select that an expression stands in. */
export interface Scope {
  readonly dialect: Dialect;
  /** The names of all dialects, also those that are not printed. */
  readonly dialectNames: readonly string[];
  column(column: SourceColumn): Sql;
  subquery(subquery: Subquery): Sql;
  /** Sets a Jinja variable ahead of the query, and gives its name. */
  define(name: string, expression: string): string;
  /** Runs `print`. If the dialect refuses, reports that and gives nothing. */
  attempt<T>(operation: string, origin: Origin | undefined, print: () => T): T | undefined;
}

/** Operations that model code knows by another name than the tree. */
const USER_NAMES: Readonly<Record<string, string>> = {
  countRows: "count",
  dateAdd: "add",
  in: "isIn",
  isPast: "newerThan",
  roundedDiv: "round",
  toWallClock: "inTimeZone",
  toInstant: "assumeTimeZone",
  formatTimestamp: "format",
  arrayGet: "at",
  arrayLength: "length",
  arrayContains: "contains",
  arrayJoin: "join",
  jsonGet: "get",
  jsonText: "text",
  jsonElements: "elements",
  jsonParse: "cast",
  jsonSerialize: "cast",
  toMicroseconds: "over",
  structField: "field",
  outer: "A column of another step",
  raw: "sql",
  literal: "lit",
  case: "when",
  setting: "dbt.var",
};

export function printExpression(node: Expression, scope: Scope, around?: Origin): Value {
  if (node.kind === "column") return typed(scope.column(node as SourceColumn), node.type);
  const origin = node.origin ?? around;
  const name = "args" in node ? node.name : node.kind === "cast" && node.orNull ? "tryCast" : node.kind;
  const sql = scope.attempt(USER_NAMES[name] ?? name, origin, () =>
    printNode(node, scope, (operand) => printExpression(operand, scope, origin)),
  );
  checkLength(sql?.text ?? "", origin);
  return node.kind === "literal" && sql !== undefined ? (sql as Value) : typed(sql ?? atom("null"), node.type);
}

type Print = (operand: Expression) => Value;

function printNode(node: Exclude<Expression, { kind: "column" }>, scope: Scope, print: Print): Sql {
  const { dialect } = scope;
  switch (node.kind) {
    case "literal":
      return literal(dialect, node.value, node.type);
    case "call":
      return printCall(node, dialect, print);
    case "case":
      return printCase(node, dialect, print);
    case "cast":
      return printCast(node, scope, print(node.value));
    case "aggregate":
    case "window":
      return printAggregate(node, dialect, print);
    case "scalar":
      return fetchedMark(node as Subquery, scope) ?? scope.subquery(node as Subquery);
    case "outer":
      return refuse("the step that reads it is used outside the function that has its row", "Join the two tables.");
    case "setting":
      return printDbtSetting(node, dialect, scope.define);
    case "jinja":
      // A macro pastes its argument into other SQL.
      return { text: live(printJinja(node.value, (value) => within(print(value)))), binding: Binding.unknown };
    case "raw":
      checkDialectNames(node.sql, scope.dialectNames);
      return printRaw(node.sql, dialect, (part, isAlone) => (isAlone ? print(part) : rawOperand(part, print(part))));
  }
}

/** The user's own Jinja may give any part of a statement, so it goes in as it is. */
export function rawOperand(node: Expression, sql: Sql): Sql {
  return node.kind === "jinja" && node.value.kind === "code" ? sql : atom(within(sql));
}

function printCast({ type, orNull, isKept, isStated, likeOwnColumn }: Cast, scope: Scope, value: Value): Sql {
  const { dialect } = scope;
  if (likeOwnColumn !== undefined) return cast(value, ownInstantType(likeOwnColumn, scope));
  if (isStated && dialect.queries.generators?.test(value.text)) return value;
  // Where a decimal has no type of its own scale, it takes a conversion to drop the further places.
  if (isStated && type.kind === "decimal") return convert(dialect, typed(value, { kind: "decimal" }), type);
  if (isStated) return cast(value, typeName(type, dialect));
  const sql = dialect.cast({ dialect, value, type, orNull });
  if (!isKept) return sql;
  return sql.text === value.text ? cast(value, typeName(type, dialect)) : { ...sql, uncast: undefined };
}

function printCall(node: Call, dialect: Dialect, print: Print): Sql {
  const [operand] = node.args;
  if (node.name === "not" && operand?.kind === "call" && (operand.name === "in" || operand.name === "isNull")) {
    const [value, ...candidates] = operand.args.map((arg) => uncast(print(arg))) as [Sql, ...Sql[]];
    const test = operand.name === "in" ? `not in ${list(candidates)}` : "is not null";
    return { text: `${within(value, Binding.sum)} ${test}`, binding: Binding.comparison };
  }
  const rule = supported<object>(dialect.functions[node.name]) as (use: Use<unknown>) => Sql;
  return rule({ dialect, args: node.args.map(print) as never, type: node.type, options: node.options });
}

function printCase({ branches, otherwise, type }: Case, dialect: Dialect, print: Print): Sql {
  const isNull = otherwise === undefined || (otherwise.kind === "literal" && otherwise.value === null);
  const values = alike(
    dialect,
    [...branches.map(({ value }) => value), ...(isNull ? [] : [otherwise])].map(print),
    type,
  );
  return caseWhen(
    branches.map(({ condition }, index) => [print(condition), values[index] as Value]),
    values[branches.length],
  );
}

/** A `case` around an aggregate's value as a filter. Only `case` keeps a computed value from failing on other rows. */
function filterOf(node: Aggregate | Window): { condition: Expression; node: Aggregate } | undefined {
  const [only] = node.args;
  if (node.kind === "window" || node.orderBy.length > 0 || only?.kind !== "case") return undefined;
  if (node.name === "median" || node.name === "percentile" || node.args.length > 1) return undefined;
  const [branch, ...others] = only.branches;
  if (branch === undefined || others.length > 0 || only.otherwise !== undefined) return undefined;
  const { condition, value } = branch;
  if (value.kind === "column") return { condition, node: { ...node, args: [value] } };
  const countsRows = node.name === "count" && !node.distinct && value.kind === "literal" && value.value !== null;
  return countsRows ? { condition, node: { ...node, name: "countRows", args: [] } } : undefined;
}

function printAggregate(given: Aggregate | Window, dialect: Dialect, print: Print): Sql {
  const filter = dialect.queries.aggregateFilter ? filterOf(given) : undefined;
  const node = filter?.node ?? given;
  const order = node.orderBy.map((key) => ({ ...key, value: print(key.value) }));
  const distinct = node.kind === "aggregate" && node.distinct;
  const window = node.kind === "window" ? windowClauses(node, order, dialect, print) : undefined;
  const inWindow = (plain: Sql): Sql => (window === undefined ? plain : atom(list(window, `${plain.text} over `, "")));
  const call: AggregateUse["call"] = (name, ...args) => {
    const [first = "", ...rest] = args;
    const plain = distinct
      ? fn(name, `distinct ${typeof first === "object" ? first.text : first}`, ...rest)
      : fn(name, ...args);
    if (filter !== undefined) return atom(list([`where ${print(filter.condition).text}`], `${plain.text} filter `));
    return inWindow(plain);
  };
  const rule = supported<object>(dialect.aggregates[node.name]) as (use: AggregateUse<unknown>) => Sql;
  const { type, options } = node;
  return rule({
    dialect,
    args: node.args.map(print) as never,
    type,
    options,
    distinct,
    order,
    windowed: window !== undefined,
    call,
    inWindow,
  });
}

function windowClauses(
  { partitionBy, frame }: Window,
  order: readonly Ordering[],
  dialect: Dialect,
  print: Print,
): string[] {
  const keys = partitionBy
    .filter(({ kind }) => kind !== "literal")
    .map((key) => (dialect.queries.partitionKey ?? uncast)(print(key)).text);
  return [
    ...(keys.length === 0 ? [] : [`partition by ${keys.join(", ")}`]),
    ...(order.length === 0
      ? []
      : [orderBy(dialect, order, frame?.byValue && (frame.start || frame.end) ? "range" : "window")]),
    ...(frame === undefined ? [] : [frameClause(frame)]),
  ];
}

function frameClause({ byValue, start, end }: Frame): string {
  const bound = (offset: number): string =>
    offset === 0 ? "current row" : `${Math.abs(offset)} ${offset < 0 ? "preceding" : "following"}`;
  return `${byValue ? "range" : "rows"} between ${start === null ? "unbounded preceding" : bound(start)} and ${end === null ? "unbounded following" : bound(end)}`;
}
