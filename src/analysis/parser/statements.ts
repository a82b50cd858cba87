// Statements other than queries. Each becomes what it writes, and selects that hold all that it reads.
import type { StatementAnalysis, TableName } from "../analysis.ts";
import { type Expression, type FromItem, type Query, type Select, selectOf } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseCreate } from "./definitions.ts";
import { parseExpression, parseExpressions } from "./expressions.ts";
import { parseTableName } from "./from.ts";
import { parseCtes, parseQuery, startsQuery } from "./queries.ts";
import { parseDelete, parseInsert, parseMerge, parseUpdate } from "./row-changes.ts";

export interface Statement {
  readonly kind: StatementAnalysis["kind"];
  readonly verb: string;
  readonly writes: readonly TableName[];
  /** The query that gives its rows. */
  readonly query?: Query;
  /** What else it evaluates. */
  readonly others?: readonly Query[];
  /** The place among the tokens of a text that holds a function's SQL. */
  readonly body?: number;
}

const SESSION = /^(commit|rollback|abort|start|savepoint|release|reset|unset|use|discard|lock|show|describe|desc)$/;
const UPKEEP = /^(analyze|analyse|vacuum|grant|revoke|comment|reindex|cluster|checkpoint|optimize)$/;

export function parseStatement(cursor: Cursor): Statement {
  const verb = cursor.key();
  if (verb === "with") return parseWith(cursor);
  if (startsQuery(cursor, 0)) return { kind: "query", verb: "select", writes: [], query: parseQuery(cursor) };
  if (SESSION.test(verb) || isTransactionEdge(cursor)) return skipped(cursor, "session", verb);
  if (UPKEEP.test(verb)) return skipped(cursor, "upkeep", verb);
  cursor.next();
  switch (verb) {
    case "insert":
      return parseInsert(cursor);
    case "update":
      return parseUpdate(cursor);
    case "delete":
      return parseDelete(cursor);
    case "merge":
      return parseMerge(cursor);
    case "truncate":
      cursor.accept("table");
      return parseRemoval(cursor, verb);
    case "drop":
      return parseDrop(cursor);
    case "refresh":
      cursor.expect("materialized", "view");
      cursor.accept("concurrently");
      return skipped(cursor, "write", "refresh materialized view", [parseTableName(cursor)]);
    case "alter":
      return parseAlter(cursor);
    case "create":
      return parseCreate(cursor);
    case "set":
      return parseSet(cursor);
    case "call":
      return { kind: "call", verb, writes: [], others: [evaluating(cursor, [parseExpression(cursor)])] };
    case "return":
    case "perform":
      if (cursor.accept("query")) return { kind: "query", verb, writes: [], query: parseQuery(cursor) };
      return { kind: "query", verb, writes: [], others: [evaluating(cursor, parseExpressions(cursor))] };
    default:
      cursor.at -= 1;
      return cursor.fail();
  }
}

function isTransactionEdge(cursor: Cursor): boolean {
  return (
    /^(begin|end)$/.test(cursor.key()) &&
    (/^(;|transaction|work|isolation|read)$/.test(cursor.key(1)) || cursor.peek(1).kind === "end")
  );
}

export function isAtEnd(cursor: Cursor): boolean {
  return cursor.is(";") || cursor.peek().kind === "end";
}

/** For a statement whose other words read nothing. One that holds a query after all is not read. */
export function skipped(
  cursor: Cursor,
  kind: Statement["kind"],
  verb: string,
  writes: readonly TableName[] = [],
): Statement {
  while (!isAtEnd(cursor)) {
    if (cursor.is("(", "select") || cursor.is("(", "with")) cursor.fail();
    cursor.next();
  }
  return { kind, verb, writes };
}

export function evaluating(cursor: Cursor, expressions: readonly Expression[], source?: FromItem): Select {
  return selectOf(expressions, source, { from: cursor.at, to: cursor.at });
}

function parseWith(cursor: Cursor): Statement {
  const from = cursor.at;
  const { recursive, ctes } = parseCtes(cursor);
  const statement = cursor.is("with") ? cursor.fail() : parseStatement(cursor);
  const within = (query: Query): Query => ({ kind: "with", recursive, ctes, query, from, to: cursor.at });
  return { ...statement, query: statement.query && within(statement.query), others: statement.others?.map(within) };
}

const OBJECT = /^(table|view|schema|index|function|procedure|macro|sequence|type|trigger|policy|database)$/;

/** The kind of object, such as `materialized view`. Words that only qualify it, such as `temporary`, are passed over. */
export function parseObjectKind(cursor: Cursor): string {
  let isMaterialized = false;
  for (let words = 0; !OBJECT.test(cursor.key()); words += 1) {
    if (words > 4 || cursor.peek().kind !== "word" || cursor.is("external")) cursor.fail();
    isMaterialized ||= cursor.next().key === "materialized";
  }
  const kind = cursor.next().key;
  if (kind === "table" && cursor.is("function")) return cursor.next().key;
  return isMaterialized ? `materialized ${kind}` : kind;
}

function parseDrop(cursor: Cursor): Statement {
  const object = parseObjectKind(cursor);
  return object === "index" ? skipped(cursor, "upkeep", "drop index") : parseRemoval(cursor, `drop ${object}`);
}

function parseRemoval(cursor: Cursor, verb: string): Statement {
  cursor.accept("if", "exists");
  const writes = cursor.list(() => {
    cursor.accept("only");
    const name = parseTableName(cursor);
    if (cursor.is("(")) cursor.skipBrackets();
    return name;
  });
  // It would also empty the tables that refer to these.
  if (verb === "truncate" && cursor.is("cascade")) cursor.fail();
  return skipped(cursor, "write", verb, writes);
}

/** What changes no row, no column and no name. */
const HARMLESS_CHANGE =
  /^(owner to|add (constraint|primary|unique|foreign|check)|drop constraint|cluster (by|on)|set (tblproperties|options|tags?|comment|\()|(alter|modify) column \S+ (set (not|options|tags?)|comment|drop not))/;

function parseAlter(cursor: Cursor): Statement {
  if (cursor.is("session") || cursor.is("default", "privileges"))
    return skipped(cursor, cursor.is("session") ? "session" : "upkeep", "alter");
  const verb = `alter ${parseObjectKind(cursor)}`;
  cursor.accept("if", "exists");
  cursor.accept("only");
  const name = parseTableName(cursor);
  const action = [0, 1, 2, 3, 4].map((ahead) => cursor.key(ahead) || "_").join(" ");
  if (cursor.accept("rename", "to") || cursor.accept("swap", "with")) {
    const other = parseTableName(cursor);
    const parts = other.parts.length === 1 ? [...name.parts.slice(0, -1), ...other.parts] : other.parts;
    return { kind: "write", verb, writes: [name, { ...other, parts }] };
  }
  // These take rows from another table, or give it theirs.
  if (/^(append|attach|detach|inherit|set schema|as) /.test(action)) cursor.fail();
  const from = cursor.at;
  const statement = skipped(cursor, "write", verb, [name]);
  const isOne = !/, (add|drop|alter|rename) /.test(cursor.spelling(from, cursor.at));
  return isOne && HARMLESS_CHANGE.test(action) ? { kind: "upkeep", verb, writes: [] } : statement;
}

/** A setting, whose value may be a query. */
function parseSet(cursor: Cursor): Statement {
  while (!isAtEnd(cursor) && !cursor.is("=")) cursor.next();
  const isPlain =
    !cursor.accept("=") || (cursor.key(1) !== "(" && !cursor.is("(") && !cursor.syntax.functions.has(cursor.key()));
  if (isPlain) return skipped(cursor, "session", "set");
  return { kind: "session", verb: "set", writes: [], others: [evaluating(cursor, [parseExpression(cursor)])] };
}
