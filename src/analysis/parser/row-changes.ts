// `insert`, `update`, `delete` and `merge`, after their first word.
import type { Expression, FromItem } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions } from "./expressions.ts";
import { parseAlias, parseFrom, parseTableName } from "./from.ts";
import { keywordLiteral } from "./primaries.ts";
import { parseQuery, startsQuery } from "./queries.ts";
import { parseItem } from "./selects.ts";
import { evaluating, type Statement } from "./statements.ts";

export function parseInsert(cursor: Cursor): Statement {
  if (!cursor.accept("or", "replace")) cursor.accept("or", "ignore");
  cursor.accept("overwrite");
  cursor.accept("into");
  cursor.accept("table");
  const writes = [parseTableName(cursor)];
  if (cursor.accept("as")) cursor.name();
  if (cursor.accept("partition")) cursor.skipBrackets();
  if (cursor.is("(") && !startsQuery(cursor, 0)) cursor.names();
  if (!cursor.accept("by", "name")) cursor.accept("by", "position");
  const query = cursor.accept("default", "values") ? undefined : parseQuery(cursor);
  const expressions: Expression[] = [];
  if (cursor.accept("on", "conflict")) {
    if (cursor.accept("on", "constraint")) cursor.name();
    else if (cursor.is("(")) cursor.skipBrackets();
    cursor.expect("do");
    if (!cursor.accept("nothing") && cursor.accept("update")) expressions.push(...parseAssignments(cursor));
  }
  return {
    kind: "write",
    verb: "insert",
    writes,
    query,
    others: [evaluating(cursor, [...expressions, ...parseTail(cursor)])],
  };
}

function parseTarget(cursor: Cursor): FromItem & { kind: "table" } {
  const from = cursor.at;
  cursor.accept("only");
  const name = parseTableName(cursor);
  return { kind: "table", name, alias: parseAlias(cursor), from, to: cursor.at };
}

function parseAssignments(cursor: Cursor): Expression[] {
  cursor.expect("set");
  if (cursor.accept("*")) return [];
  return cursor.list(() => {
    if (cursor.is("(")) cursor.names();
    else parseTableName(cursor);
    cursor.expect("=");
    return cursor.is("default") ? keywordLiteral(cursor, "keyword") : parseExpression(cursor);
  });
}

/** `where` and `returning` */
function parseTail(cursor: Cursor): Expression[] {
  const where = cursor.accept("where") ? [parseExpression(cursor)] : [];
  return cursor.accept("returning") ? [...where, ...cursor.list(() => parseItem(cursor).expression)] : where;
}

function changing(
  cursor: Cursor,
  verb: string,
  target: FromItem & { kind: "table" },
  other: FromItem | undefined,
  expressions: readonly Expression[],
): Statement {
  const { from, to } = target;
  const joins = other ? [{ type: "comma", table: other, on: [], using: [], byOrder: false, from, to } as const] : [];
  const source: FromItem = { kind: "joined", first: target, joins, from, to };
  return { kind: "write", verb, writes: [target.name], others: [evaluating(cursor, expressions, source)] };
}

export function parseUpdate(cursor: Cursor): Statement {
  const target = parseTarget(cursor);
  const values = parseAssignments(cursor);
  const other = cursor.accept("from") ? parseFrom(cursor) : undefined;
  return changing(cursor, "update", target, other, [...values, ...parseTail(cursor)]);
}

export function parseDelete(cursor: Cursor): Statement {
  cursor.accept("from");
  const target = parseTarget(cursor);
  const other = cursor.accept("using") ? parseFrom(cursor) : undefined;
  return changing(cursor, "delete", target, other, parseTail(cursor));
}

export function parseMerge(cursor: Cursor): Statement {
  cursor.accept("into");
  const target = parseTarget(cursor);
  cursor.expect("using");
  const other = parseFrom(cursor);
  const expressions = cursor.accept("on") ? [parseExpression(cursor)] : [];
  if (cursor.accept("using")) cursor.names();
  while (cursor.accept("when")) {
    cursor.accept("not");
    cursor.expect("matched");
    if (cursor.accept("by")) cursor.next();
    if (cursor.accept("and")) expressions.push(parseExpression(cursor));
    cursor.expect("then");
    expressions.push(...parseMergeAction(cursor));
  }
  return changing(cursor, "merge", target, other, [...expressions, ...parseTail(cursor)]);
}

function parseMergeAction(cursor: Cursor): Expression[] {
  if (cursor.accept("delete") || cursor.accept("do", "nothing")) return [];
  if (!cursor.acceptOneOf("update", "insert")) cursor.fail();
  if (cursor.accept("by", "name") || cursor.acceptOneOf("*", "row")) return [];
  if (cursor.is("set")) return parseAssignments(cursor);
  if (cursor.is("(")) cursor.names();
  return cursor.accept("values") ? cursor.inBrackets(() => parseExpressions(cursor)) : [];
}
