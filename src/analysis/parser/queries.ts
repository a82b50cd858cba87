import { Unreadable } from "../limits.ts";
import { type Cte, type Expression, type Ordering, type Query, type SetArm, selectOf, starAt } from "../tree.ts";
import { acceptDirection, parseSortKeys } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions, parseOperand } from "./expressions.ts";
import { parseTable } from "./from.ts";
import { parsePivotStatement } from "./pivots.ts";
import { keywordLiteral } from "./primaries.ts";
import { parseSelect } from "./selects.ts";

const AFTER_A_QUERY = /^(\)|;|union|intersect|except|minus|order|limit|offset|fetch)$/;
const MOST_BRACKETS_SEEN = 20;

/** Whether a query starts at `ahead`, and not an expression or a join that only begins with one. */
export function startsQuery(cursor: Cursor, ahead: number): boolean {
  let at = ahead;
  for (; cursor.key(at) === "(" && at < ahead + MOST_BRACKETS_SEEN; at += 1) {
    const after = cursor.afterBrackets(at);
    const goesOn = cursor.peek(after).kind === "end" || AFTER_A_QUERY.test(cursor.key(after));
    if (!goesOn && !startsSetOperator(cursor, after)) return false;
  }
  const key = cursor.key(at);
  if (key === "select") return true;
  if (key === "with") return cursor.key(at + 1) !== "(";
  if (key === "values") return !/^[,).]$/.test(cursor.key(at + 1));
  if (key === "from") return cursor.has("from first");
  if (key === "table") return cursor.isName(at + 1);
  return (key === "pivot" || key === "unpivot") && cursor.has("pivot statements");
}

export function parseQuery(cursor: Cursor): Query {
  cursor.enter();
  const from = cursor.at;
  if (!cursor.is("with")) return cursor.leave(parseSetOperation(cursor));
  const { recursive, ctes } = parseCtes(cursor);
  const query = cursor.is("with") ? parseQuery(cursor) : parseSetOperation(cursor);
  return cursor.leave({ kind: "with", recursive, ctes, query, from, to: cursor.at });
}

export function parseCtes(cursor: Cursor): { recursive: boolean; ctes: Cte[] } {
  cursor.expect("with");
  const recursive = cursor.key(1) !== "as" && cursor.accept("recursive");
  const ctes: Cte[] = [];
  do {
    if (cursor.is("select") && ctes.length > 0 && cursor.has("trailing commas")) break;
    const name = cursor.name();
    const columns = cursor.is("(") ? cursor.names() : [];
    cursor.expect("as");
    if (!cursor.accept("materialized")) cursor.accept("not", "materialized");
    if (/^(insert|update|delete|merge)$/.test(cursor.key(1))) throw new Unreadable("a CTE writes", cursor.peek(1));
    ctes.push({ name, columns, query: cursor.inBrackets(() => parseQuery(cursor)) });
  } while (cursor.accept(","));
  return { recursive, ctes };
}

/** The operators' precedence decides no name and no column, so the arms are one list. */
function parseSetOperation(cursor: Cursor): Query {
  const from = cursor.at;
  const isBracketed = cursor.is("(");
  const first = parseArm(cursor);
  const arms: SetArm[] = [];
  while (startsSetOperator(cursor, 0)) arms.push({ ...parseSetOperator(cursor), query: parseArm(cursor) });
  const query: Query = arms.length === 0 ? first : { kind: "set", first, arms, from, to: cursor.at };

  const clausesFrom = cursor.at;
  const { orderBy, limit } = parseOrdering(cursor);
  const to = cursor.at;
  if (to === clausesFrom) return query;
  if (query.kind === "select" && !isBracketed) return { ...query, orderBy, limit: [...query.limit, ...limit], to };
  return { kind: "ordered", query, orderBy, limit, clauses: { from: clausesFrom, to }, from, to };
}

export function startsSetOperator(cursor: Cursor, ahead: number): boolean {
  let at = ahead;
  if (/^(full|left|inner)$/.test(cursor.key(at))) at += 1;
  if (cursor.key(at) === "outer") at += 1;
  const key = cursor.key(at);
  return key === "union" || key === "intersect" || key === "except" || (key === "minus" && cursor.has("minus"));
}

function parseSetOperator(cursor: Cursor): Omit<SetArm, "query"> {
  const from = cursor.at;
  const side = cursor.acceptOneOf("full", "left", "inner");
  const isOuter = cursor.accept("outer");
  const isUnion = cursor.next().key === "union";
  const keepsAll = cursor.acceptOneOf("all", "distinct") === "all" && isUnion;
  const isStrict = cursor.accept("strict");
  const corresponds = cursor.accept("corresponding");
  const isByName = corresponds || cursor.accept("by", "name");
  const isShared = side === "inner" || (corresponds && side === undefined && !isOuter && !isStrict);
  const byName = !isByName ? undefined : isShared ? "shared" : side === "left" ? "left" : "both";
  return { operator: { from, to: cursor.at }, keepsAll, byName };
}

function parseArm(cursor: Cursor): Query {
  const from = cursor.at;
  if (cursor.is("(")) return cursor.inBrackets(() => parseQuery(cursor));
  // In Spark, `values` is a table, which may have an alias even here.
  if (cursor.is("values") && !cursor.has("lateral views")) return parseValues(cursor);
  const isPivot = cursor.has("pivot statements") && (cursor.is("pivot") || cursor.is("unpivot"));
  if (!isPivot && !cursor.is("values") && !cursor.accept("table")) return parseSelect(cursor);
  const source = isPivot ? parsePivotStatement(cursor) : parseTable(cursor);
  return selectOf([starAt({ from, to: from })], source, { from, to: cursor.at });
}

export function parseValues(cursor: Cursor): Query {
  const from = cursor.at;
  cursor.expect("values");
  const parseCell = (): Expression =>
    cursor.is("default") ? keywordLiteral(cursor, "keyword") : parseExpression(cursor);
  const rows = cursor.list(() => (cursor.is("(") ? cursor.inBrackets(() => cursor.list(parseCell)) : [parseCell()]));
  return { kind: "values", rows, from, to: cursor.at };
}

function parseOrdering(cursor: Cursor): Ordering {
  let orderBy: Ordering["orderBy"] = [];
  if (cursor.accept("order", "by", "all")) {
    acceptDirection(cursor);
    orderBy = "all";
  } else {
    while (/^(order|sort|cluster|distribute)$/.test(cursor.key()) && cursor.key(1) === "by") {
      cursor.at += 2;
      orderBy = [...orderBy, ...parseSortKeys(cursor)];
    }
  }
  const limit: Expression[] = [];
  for (;;) {
    if (cursor.accept("limit", "all")) continue;
    if (cursor.acceptOneOf("limit", "offset")) {
      limit.push(...parseExpressions(cursor));
      cursor.acceptOneOf("rows", "row", "percent");
    } else if (cursor.accept("fetch")) {
      cursor.acceptOneOf("first", "next");
      limit.push(/^rows?$/.test(cursor.key()) ? keywordLiteral(cursor, "keyword") : parseOperand(cursor));
      cursor.acceptOneOf("rows", "row");
      if (!cursor.accept("only")) cursor.accept("with", "ties");
    } else return { orderBy, limit };
  }
}

/** All of the text, as one query. */
export function parseWholeQuery(cursor: Cursor): Query {
  const query = parseQuery(cursor);
  cursor.accept(";");
  if (cursor.peek().kind !== "end") cursor.fail();
  return query;
}
