import type { Name } from "../analysis.ts";
import { builtIn, type FunctionFacts } from "../functions.ts";
import type { Call, Expression, Window } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions, parseOperand } from "./expressions.ts";
import { keywordLiteral } from "./primaries.ts";
import { parseQuery, startsQuery } from "./queries.ts";
import { parseTypeName } from "./types.ts";

/** The brackets after a function's name, and all that belongs to the call behind them. */
export function parseCall(cursor: Cursor, name: readonly Name[], from: number): Call {
  const facts = builtIn(name, cursor.syntax);
  const keywordAt =
    facts?.keyword?.of === undefined || facts.keyword.of === countArguments(cursor) ? facts?.keyword?.at : -1;
  const plainName = name.length === 1 ? name[0]?.text.toLowerCase() : undefined;
  cursor.expect("(");
  if (!cursor.accept("distinct") && cursor.key(1) !== ")") cursor.accept("all");
  if (plainName === "trim" && cursor.acceptOneOf("both", "leading", "trailing")) cursor.accept("from");

  const args: Expression[] = [];
  while (!cursor.is(")") && !cursor.is("order", "by")) {
    const isKeyword = args.length === keywordAt || (plainName === "extract" && args.length === 0);
    const isNeedle = plainName === "position" && args.length === 0;
    args.push((isKeyword && parseKeyword(cursor)) || (isNeedle ? parseOperand(cursor) : parseArgument(cursor, facts)));
    if (!cursor.acceptOneOf(",", "from", "for", "placing", "in", "value", ":")) break;
  }
  const orderBy: Expression[] = [];
  const conditions: Expression[] = [];
  parseInnerClauses(cursor, orderBy, conditions);
  cursor.expect(")");
  parseOuterClauses(cursor, orderBy, conditions);
  const over = cursor.is("over") && (cursor.key(1) === "(" || isWindowName(cursor)) ? parseOver(cursor) : undefined;
  return { kind: "call", name, args, orderBy, conditions, over, from, to: cursor.at };
}

function countArguments(cursor: Cursor): number {
  let count = 1;
  const end = cursor.afterBrackets() - 1;
  for (
    let ahead = 1;
    ahead < end;
    ahead = /^[([{]$/.test(cursor.key(ahead)) ? cursor.afterBrackets(ahead) : ahead + 1
  ) {
    count += Number(cursor.key(ahead) === ",");
  }
  return count;
}

/** `month`, `week(monday)` or `varchar(10)` */
function parseKeyword(cursor: Cursor): Expression | undefined {
  if (cursor.peek().kind !== "word") return undefined;
  const hasBrackets = cursor.key(1) === "(" && (cursor.is("week") || cursor.peek(2).kind === "number");
  if (!/^(,|\)|from)$/.test(cursor.key(hasBrackets ? cursor.afterBrackets(1) : 1))) return undefined;
  const keyword = keywordLiteral(cursor, "keyword");
  if (hasBrackets) cursor.skipBrackets();
  return keyword;
}

function parseArgument(cursor: Cursor, facts: FunctionFacts | undefined): Expression {
  if (cursor.isName() && (cursor.key(1) === "=>" || cursor.key(1) === ":=")) {
    cursor.keepCase(cursor.at);
    cursor.at += 2;
  }
  if (cursor.isName(1)) cursor.accept("variadic");
  const from = cursor.at;
  if (cursor.is("select") || (cursor.is("with") && startsQuery(cursor, 0))) {
    return { kind: "subquery", use: "value", query: parseQuery(cursor), from, to: cursor.at };
  }
  const arrowAt = cursor.is("(") && !startsQuery(cursor, 1) ? cursor.afterBrackets() : cursor.isName() ? 1 : 0;
  const hasArrow = arrowAt > 0 && cursor.key(arrowAt) === "->" && (cursor.has("arrow lambdas") || facts?.takesLambda);
  // The first argument is the list, which may well come out of JSON.
  const isLambda =
    hasArrow && (cursor.has("arrow lambdas") || cursor.peek(-1).key === "," || cursor.peek(-3).key === ".");
  if (!isLambda && !(cursor.is("lambda") && cursor.isName(1) && /^[:,]$/.test(cursor.key(2)))) {
    return parseExpression(cursor);
  }
  const isBracketed = cursor.is("(");
  if (!isLambda) cursor.next();
  const parameters = isBracketed ? cursor.names() : isLambda ? [cursor.name()] : cursor.list(() => cursor.name());
  cursor.expect(isLambda ? "->" : ":");
  return { kind: "lambda", parameters, body: [parseExpression(cursor)], from, to: cursor.at };
}

function acceptNulls(cursor: Cursor): boolean {
  return cursor.accept("ignore", "nulls") || cursor.accept("respect", "nulls");
}

function parseInnerClauses(cursor: Cursor, orderBy: Expression[], conditions: Expression[]): void {
  for (;;) {
    if (cursor.accept("order", "by")) orderBy.push(...parseSortKeys(cursor));
    else if (cursor.accept("having", "max") || cursor.accept("having", "min") || cursor.accept("limit")) {
      conditions.push(parseExpression(cursor));
    } else if (cursor.accept("returning")) parseTypeName(cursor);
    else if (!acceptNulls(cursor) && !cursor.accept("null", "on", "null") && !cursor.accept("absent", "on", "null"))
      return;
  }
}

function parseOuterClauses(cursor: Cursor, orderBy: Expression[], conditions: Expression[]): void {
  for (;;) {
    if (cursor.accept("within", "group", "(")) {
      cursor.expect("order", "by");
      orderBy.push(...parseSortKeys(cursor));
      cursor.expect(")");
    } else if (cursor.accept("filter", "(")) {
      cursor.accept("where");
      conditions.push(parseExpression(cursor));
      cursor.expect(")");
    } else if (
      cursor.is("from") &&
      /^(first|last)$/.test(cursor.key(1)) &&
      /^(over|ignore|respect)$/.test(cursor.key(2))
    ) {
      cursor.at += 2;
    } else if (!acceptNulls(cursor)) return;
  }
}

export function parseSortKeys(cursor: Cursor): Expression[] {
  return cursor.list(() => {
    const key = parseExpression(cursor);
    acceptDirection(cursor);
    return key;
  });
}

export function acceptDirection(cursor: Cursor): void {
  cursor.acceptOneOf("asc", "desc");
  if (!cursor.accept("nulls", "first")) cursor.accept("nulls", "last");
}

function isWindowName(cursor: Cursor): boolean {
  return cursor.isName(1) && cursor.key(1) !== "from";
}

function parseOver(cursor: Cursor): Window {
  cursor.next();
  return parseWindow(cursor);
}

export function parseWindow(cursor: Cursor): Window {
  if (!cursor.accept("(")) return { base: cursor.name(), expressions: [], countsRows: false };
  const base =
    cursor.isName() && !/^(partition|order|rows|range|groups)$/.test(cursor.key()) ? cursor.name() : undefined;
  const expressions = cursor.accept("partition", "by") ? parseExpressions(cursor) : [];
  if (cursor.accept("order", "by")) expressions.push(...parseSortKeys(cursor));
  const unit = cursor.acceptOneOf("rows", "range", "groups");
  let unbounded = 0;
  const parseBound = (): void => {
    if (cursor.accept("current", "row")) return;
    if (cursor.accept("unbounded")) unbounded += 1;
    else expressions.push(parseOperand(cursor));
    if (!cursor.acceptOneOf("preceding", "following")) cursor.fail();
  };
  if (unit !== undefined) {
    if (cursor.accept("between")) {
      parseBound();
      cursor.expect("and");
    }
    parseBound();
    if (cursor.accept("exclude") && !cursor.accept("current", "row") && !cursor.accept("no", "others")) cursor.next();
  }
  cursor.expect(")");
  return { base, expressions, countsRows: unit === "rows" && unbounded < 2 };
}
