import type { Name } from "../analysis.ts";
import { Unreadable } from "../limits.ts";
import { type Expression, type Item, itemOf, type Literal, type Subquery, starAt } from "../tree.ts";
import { parseCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions, parseOperand } from "./expressions.ts";
import { isTimeUnit, RESERVED } from "./keywords.ts";
import { parseQuery, startsQuery } from "./queries.ts";
import { parseItem } from "./selects.ts";
import { parseColumnsStar, parseStarOptions } from "./stars.ts";
import { acceptTimeUnits, parseTypeName } from "./types.ts";

const TYPED_LITERAL =
  /^(date|time(stamp)?(tz|_ntz|_ltz|_tz)?|datetime|(big)?(numeric|decimal)|jsonb?|text|varchar|uuid|bool(ean)?|(big)?int|integer)$/;

export function parsePrimary(cursor: Cursor): Expression {
  const from = cursor.at;
  const { kind, key, text } = cursor.peek();
  if (kind === "number" || kind === "text") {
    cursor.next();
    // Texts that follow one another are one.
    while (kind === "text" && cursor.peek().kind === "text") cursor.next();
    return { kind: "literal", literal: kind, text, from, to: cursor.at };
  }
  if (kind === "symbol") return parseBracketed(cursor);
  if (cursor.accept("with", "(")) return parseWithExpression(cursor, from);
  if (RESERVED.has(key)) cursor.fail();
  return (kind === "word" && parseKeywordForm(cursor)) || parseNamed(cursor);
}

function parseBracketed(cursor: Cursor): Expression {
  const from = cursor.at;
  if (cursor.is("(")) {
    if (startsQuery(cursor, 1)) return parseSubquery(cursor, "value", from);
    const elements = cursor.inBrackets(() => (cursor.is(")") ? [] : parseExpressions(cursor)));
    if (elements.length === 1) return elements[0] as Expression;
    return { kind: "struct", fields: elements.map(itemOf), from, to: cursor.at };
  }
  if (cursor.accept("*")) {
    return cursor.is("columns", "(")
      ? parseColumnsStar(cursor)
      : parseStarOptions(cursor, starAt({ from, to: from + 1 }));
  }
  if (cursor.is("[") && cursor.has("list literals")) return parseList(cursor, from);
  if (cursor.is("{") && cursor.has("list literals")) return parseBraces(cursor, from);
  if (/^(@@?|\?|:)$/.test(cursor.key())) throw new Unreadable("it reads a variable of the session", cursor.peek());
  return cursor.fail();
}

function parseKeywordForm(cursor: Cursor): Expression | undefined {
  const from = cursor.at;
  const [key, following] = [cursor.key(), cursor.key(1)];
  if (following === ".") return undefined;
  switch (key) {
    case "null":
      return keywordLiteral(cursor, "null");
    case "true":
    case "false":
      return keywordLiteral(cursor, "boolean");
    case "case":
      return parseCase(cursor);
    case "cast":
    case "try_cast":
    case "safe_cast":
      return following === "(" ? parseCast(cursor) : undefined;
    case "exists":
      if (following !== "(" || !startsQuery(cursor, 2)) return undefined;
      cursor.next();
      return parseSubquery(cursor, "exists", from);
    case "array":
      return parseArray(cursor);
    case "struct":
      return following === "(" || (following === "<" && cursor.has("value tables")) ? parseStruct(cursor) : undefined;
    case "map":
      return following === "{" && cursor.next() ? parseBraces(cursor, from) : undefined;
    case "columns":
      return following === "(" && cursor.has("from first") ? parseColumnsStar(cursor) : undefined;
    case "approximate":
      return cursor.key(2) === "(" && /^(count|percentile_disc)$/.test(following) && cursor.next()
        ? parseNamed(cursor)
        : undefined;
    case "interval":
      return parseInterval(cursor);
    default:
      return parseTypedLiteral(cursor);
  }
}

export function keywordLiteral(cursor: Cursor, literal: Literal["literal"]): Literal {
  return { kind: "literal", literal, from: cursor.at, text: cursor.next().key, to: cursor.at };
}

function parseNamed(cursor: Cursor): Expression {
  const from = cursor.at;
  const parts: Name[] = [cursor.name()];
  while (cursor.is(".") && cursor.isName(1)) {
    cursor.next();
    parts.push(cursor.name());
  }
  // An outer join in Oracle's way would pass for a call.
  if (cursor.is("(", "+", ")")) cursor.fail();
  const isBuiltIn = cursor.syntax.functions.get(parts.length === 1 ? cursor.peek(-1).key : "");
  if (cursor.is("(") ? isBuiltIn : isBuiltIn?.bare) cursor.keepCase(from, false);
  return cursor.is("(") ? parseCall(cursor, parts, from) : { kind: "column", parts, from, to: cursor.at };
}

function parseSubquery(cursor: Cursor, use: Subquery["use"], from: number): Subquery {
  const query = cursor.inBrackets(() => parseQuery(cursor));
  return { kind: "subquery", use, query, from, to: cursor.at };
}

function parseCase(cursor: Cursor): Expression {
  const from = cursor.at;
  cursor.next();
  const conditions = cursor.is("when") ? [] : [parseExpression(cursor)];
  const results: Expression[] = [];
  do {
    cursor.expect("when");
    conditions.push(parseExpression(cursor));
    cursor.expect("then");
    results.push(parseExpression(cursor));
  } while (cursor.is("when"));
  if (cursor.accept("else")) results.push(parseExpression(cursor));
  cursor.expect("end");
  return { kind: "case", conditions, results, from, to: cursor.at };
}

function parseCast(cursor: Cursor): Expression {
  const from = cursor.at;
  cursor.at += 2;
  let operand = parseExpression(cursor);
  cursor.expect("as");
  const type = parseTypeName(cursor);
  if (cursor.accept("format")) {
    const operands = [operand, parseExpression(cursor)];
    operand = { kind: "operation", operators: ["format"], operands, from, to: cursor.at + 1 };
  }
  cursor.expect(")");
  return { kind: "cast", operand, type, from, to: cursor.at };
}

function parseArray(cursor: Cursor): Expression | undefined {
  const from = cursor.at;
  if (cursor.key(1) === "(" && startsQuery(cursor, 2)) return cursor.next() && parseSubquery(cursor, "array", from);
  if (cursor.key(1) === "[") return cursor.next() && parseList(cursor, from);
  if (cursor.key(1) !== "<" || !cursor.has("value tables")) return undefined;
  // In `array<int64>[1]`, the brackets are the list and no part of the type.
  const type = parseTypeName(cursor).replace(/\s*\[[^\]]*\]$/, "");
  const isRead = cursor.peek(-1).key === "]";
  const operand: Expression = isRead ? { kind: "list", elements: [], from, to: cursor.at } : parseList(cursor, from);
  return { kind: "cast", operand, type, from, to: cursor.at };
}

function parseList(cursor: Cursor, from: number): Expression {
  cursor.expect("[");
  const parseElement = (): Expression => {
    cursor.enter();
    return cursor.leave(
      cursor.is("[") && !cursor.has("list literals") ? parseList(cursor, cursor.at) : parseExpression(cursor),
    );
  };
  const elements = cursor.is("]") ? [] : cursor.list(parseElement);
  if (!cursor.accept("for")) {
    cursor.expect("]");
    return { kind: "list", elements, from, to: cursor.at };
  }
  const parameters = cursor.list(() => cursor.name());
  cursor.expect("in");
  const list = parseExpression(cursor);
  const body = cursor.accept("if") ? [...elements, parseExpression(cursor)] : elements;
  cursor.expect("]");
  const operands: Expression[] = [list, { kind: "lambda", parameters, body, from, to: cursor.at }];
  return { kind: "operation", operators: ["for"], operands, from, to: cursor.at };
}

/** `{'a': 1}`. A key is a name or a literal, but in a map. */
function parseBraces(cursor: Cursor, from: number): Expression {
  const isMap = cursor.at > from;
  cursor.expect("{");
  const operands: Expression[] = [];
  const parseEntry = (): void => {
    if (isMap) operands.push(parseExpression(cursor));
    else if (cursor.key(1) === ":") cursor.keepCase(cursor.at++);
    if (!cursor.accept(":") && operands.length > 0) cursor.fail();
    operands.push(parseExpression(cursor));
  };
  if (!cursor.is("}")) cursor.list(parseEntry);
  cursor.expect("}");
  return { kind: "operation", operators: ["{}"], operands, from, to: cursor.at };
}

function parseStruct(cursor: Cursor): Expression {
  const from = cursor.at;
  const isTyped = cursor.key(1) === "<";
  const type = isTyped ? parseTypeName(cursor) : cursor.next().key;
  const parseField = (): Item => {
    if (cursor.isName() && cursor.key(1) === ":=") cursor.at += 2;
    return parseItem(cursor);
  };
  const fields = cursor.inBrackets(() => (cursor.is(")") ? [] : cursor.list(parseField)));
  const struct: Expression = { kind: "struct", fields, from, to: cursor.at };
  return isTyped ? { kind: "cast", operand: struct, type, from, to: cursor.at } : struct;
}

/** Undefined where `interval` is a column. */
function parseInterval(cursor: Cursor): Expression | undefined {
  const from = cursor.at;
  const { kind, key } = cursor.peek(1);
  const isColumn =
    kind === "word"
      ? RESERVED.has(key) || /^(end|asc|desc|rows|range|between|not)$/.test(key)
      : kind === "symbol" && !/^[-+(]$/.test(key);
  if (isColumn || kind === "end") return undefined;
  cursor.next();
  // A text holds its own unit, and an operator after it is no part of the interval.
  const operand = kind === "text" ? parsePrimary(cursor) : parseOperand(cursor);
  if (acceptTimeUnits(cursor)) {
    while (cursor.peek().kind === "number" && isTimeUnit(cursor.key(1))) cursor.at += 2;
  } else if (kind !== "text") cursor.fail();
  return { kind: "cast", operand, type: "interval", from, to: cursor.at };
}

/** `date '2026-01-31'` */
function parseTypedLiteral(cursor: Cursor): Expression | undefined {
  const from = cursor.at;
  const hasZone = cursor.key(2) === "time" && cursor.key(3) === "zone" && cursor.peek(4).kind === "text";
  if (!(cursor.peek(1).kind === "text" || (hasZone && cursor.key(1) !== "at")) || !TYPED_LITERAL.test(cursor.key())) {
    return undefined;
  }
  const type = parseTypeName(cursor);
  const operand = parsePrimary(cursor);
  return { kind: "cast", operand, type, from, to: cursor.at };
}

/** The rest of `with(a as x, b as a + 1, a * b)`. Each name is the parameter of all that follows it. */
function parseWithExpression(cursor: Cursor, from: number): Expression {
  if (!cursor.isName() || cursor.key(1) !== "as") {
    const result = parseExpression(cursor);
    cursor.expect(")");
    return result;
  }
  cursor.enter();
  const parameters = [cursor.name()];
  cursor.next();
  const value = parseExpression(cursor);
  cursor.expect(",");
  const body = [parseWithExpression(cursor, from)];
  const operands: Expression[] = [value, { kind: "lambda", parameters, body, from, to: cursor.at }];
  return cursor.leave({ kind: "operation", operators: ["with"], operands, from, to: cursor.at });
}
