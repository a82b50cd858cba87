import type { TableName } from "../analysis.ts";
import { Unreadable } from "../limits.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import { parseTable, parseTableName } from "./from.ts";
import { parseQuery, startsQuery } from "./queries.ts";
import { evaluating, isAtEnd, parseObjectKind, type Statement, skipped } from "./statements.ts";

/** After `create`. */
export function parseCreate(cursor: Cursor): Statement {
  cursor.accept("or", "replace");
  const object = parseObjectKind(cursor);
  const verb = `create ${object}`;
  if (/^(index|schema)$/.test(object)) return skipped(cursor, "upkeep", verb);
  cursor.accept("if", "not", "exists");
  const writes = [parseTableName(cursor)];
  if (/^(function|macro|procedure)$/.test(object)) return parseRoutine(cursor, verb, writes);
  if (/^(sequence|type)$/.test(object)) return skipped(cursor, "write", verb, writes);
  if (!/(table|view)$/.test(object)) throw new Unreadable(`dbt-ts does not read ${verb}`, cursor.peek(-1));

  while (!isAtEnd(cursor) && !(cursor.is("as") && startsQuery(cursor, 1))) {
    if (cursor.acceptOneOf("clone", "like") || (cursor.is("copy") && cursor.key(1) !== "grants" && cursor.next())) {
      return { kind: "write", verb, writes, others: [evaluating(cursor, [], parseTable(cursor))] };
    }
    // Its rows are those of files.
    if (cursor.is("location")) cursor.fail();
    if (cursor.is("(")) cursor.skipBrackets();
    else cursor.next();
  }
  if (!cursor.accept("as")) return { kind: "write", verb, writes };
  const query = parseQuery(cursor);
  if (cursor.is("with") && /^(no|data|check|local|cascaded)$/.test(cursor.key(1))) skipped(cursor, "write", verb);
  return { kind: "write", verb, writes, query };
}

function parseRoutine(cursor: Cursor, verb: string, writes: readonly TableName[]): Statement {
  let statement: Statement | undefined;
  while (!isAtEnd(cursor)) {
    if (cursor.is("language") && !/^(plpg)?sql$/i.test(cursor.peek(1).text)) {
      throw new Unreadable("it defines a function that is not in SQL", cursor.peek(1));
    }
    if (cursor.is("(")) cursor.skipBrackets();
    else if (statement === undefined && cursor.acceptOneOf("as", "return"))
      statement = { kind: "define", verb, writes, ...parseBody(cursor, verb) };
    else if (cursor.is("begin") || cursor.is(",")) cursor.fail();
    else cursor.next();
  }
  return statement ?? cursor.fail();
}

function parseBody(cursor: Cursor, verb: string): Pick<Statement, "body" | "others"> {
  const isText =
    cursor.peek(-1).key === "as" &&
    cursor.peek().kind === "text" &&
    !cursor.has("from first") &&
    verb !== "create macro";
  if (isText) return { body: cursor.at++ };
  if (cursor.accept("table") || (!cursor.is("(") && startsQuery(cursor, 0))) return { others: [parseQuery(cursor)] };
  return { others: [evaluating(cursor, [parseExpression(cursor)])] };
}
