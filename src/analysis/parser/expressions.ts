import { type Expression, starAt } from "../tree.ts";
import { parseCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parsePrimary } from "./primaries.ts";
import { parseStarOptions } from "./stars.ts";
import { parseTypeName } from "./types.ts";

const [OR, AND, NOT, COMPARISON, OTHER, SUM, PRODUCT, POWER, SIGN] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const level = (precedence: number, operators: string): [string, number][] =>
  operators.split(" ").map((operator) => [operator, precedence]);

const PRECEDENCE: ReadonlyMap<string, number> = new Map([
  ...level(OR, "or"),
  ...level(AND, "and"),
  ...level(COMPARISON, "= == <> != < > <= >= <=> is isnull notnull not in between like ilike rlike regexp glob"),
  ...level(COMPARISON, "similar overlaps"),
  ...level(OTHER, "|| -> ->> #> #>> #- & | # << >> ~ ~* !~ !~* ~~ ~~* !~~ !~~* @> <@ && ? ?| ?& @@ @? ^@ <->"),
  ...level(SUM, "+ -"),
  ...level(PRODUCT, "* / % // div"),
  ...level(POWER, "^ **"),
]);

const AFTER_NOT = /^(in|between|like|ilike|rlike|regexp|glob|similar|null)$/;
/** These operators are not reserved, so they can also be an alias. */
const PLAIN_WORDS = /^(div|glob|regexp|rlike|similar|overlaps)$/;

export function parseExpression(cursor: Cursor): Expression {
  return parseAbove(cursor, 0);
}

/** An expression that ends before any comparison, such as one that `in` follows. */
export function parseOperand(cursor: Cursor): Expression {
  return parseAbove(cursor, COMPARISON);
}

export function parseExpressions(cursor: Cursor): Expression[] {
  return cursor.list(() => parseExpression(cursor));
}

function precedenceAt(cursor: Cursor): number {
  const key = cursor.key();
  const precedence = PRECEDENCE.get(key) ?? 0;
  if (precedence === 0) return 0;
  if (key === "not") return AFTER_NOT.test(cursor.key(1)) ? precedence : 0;
  return PLAIN_WORDS.test(key) && /^(,|\)|from)$/.test(cursor.key(1)) ? 0 : precedence;
}

function parseAbove(cursor: Cursor, lowest: number): Expression {
  cursor.enter();
  const from = cursor.at;
  let left = parsePrefixed(cursor);
  for (let precedence = precedenceAt(cursor); precedence > lowest; precedence = precedenceAt(cursor)) {
    const operators: string[] = [];
    const operands = [left];
    while (precedenceAt(cursor) === precedence) {
      if (precedence === COMPARISON) operators.push(parseComparison(cursor, operands));
      else {
        operators.push(cursor.next().key);
        operands.push(parseAbove(cursor, precedence));
      }
    }
    left = { kind: "operation", operators, operands, from, to: cursor.at };
  }
  return cursor.leave(left);
}

/** Adds what the comparison has on its right to `operands`, and gives its operator. */
function parseComparison(cursor: Cursor, operands: Expression[]): string {
  cursor.accept("not");
  const operator = cursor.next().key;
  if (operator === "is") {
    cursor.accept("not");
    if (!cursor.accept("distinct", "from")) {
      return cursor.acceptOneOf("null", "true", "false", "unknown") ? "is" : cursor.fail();
    }
    operands.push(parseOperand(cursor));
    return "is distinct from";
  }
  if (operator.endsWith("null")) return "is";
  if (operator === "similar") cursor.expect("to");
  if (operator === "between") {
    cursor.accept("symmetric");
    operands.push(parseOperand(cursor));
    cursor.expect("and");
  }
  const isQuantified =
    (cursor.key(1) === "(" || cursor.key(1) === "unnest") && cursor.acceptOneOf("any", "all", "some");
  operands.push(parseOperand(cursor));
  if (cursor.is("escape") && cursor.peek(1).kind === "text") cursor.at += 2;
  return isQuantified ? "any" : operator;
}

function parsePrefixed(cursor: Cursor): Expression {
  const from = cursor.at;
  const key = cursor.key();
  if (key !== "not" && key !== "-" && key !== "+" && key !== "~" && key !== "!") return parsePostfixed(cursor);
  cursor.next();
  const operands = [parseAbove(cursor, key === "not" ? NOT : SIGN)];
  return { kind: "operation", operators: [key], operands, from, to: cursor.at };
}

function parsePostfixed(cursor: Cursor): Expression {
  const from = cursor.at;
  let operand = parsePrimary(cursor);
  for (;;) {
    const wrapped = parsePostfix(cursor, operand, from);
    if (wrapped === undefined) return operand;
    operand = wrapped;
  }
}

function parsePostfix(cursor: Cursor, operand: Expression, from: number): Expression | undefined {
  const operation = (operator: string, ...others: Expression[]): Expression => ({
    kind: "operation",
    operators: [operator],
    operands: [operand, ...others],
    from,
    to: cursor.at,
  });
  switch (cursor.key()) {
    case "::":
    case "?::": {
      cursor.next();
      const type = parseTypeName(cursor);
      return { kind: "cast", operand, type, from, to: cursor.at };
    }
    case "[":
      return operation("[]", ...parseSubscript(cursor));
    case ".":
      return parseMember(cursor, operand, from);
    case ":":
      if (!cursor.has("colon paths")) return undefined;
      skipPath(cursor);
      return operation(":");
    case "collate":
      cursor.next();
      do cursor.next();
      while (cursor.accept("."));
      return operation("collate");
    case "at":
      if (!cursor.accept("at", "time", "zone")) return undefined;
      return operation("at time zone", parsePrimary(cursor));
    default:
      return undefined;
  }
}

function parseMember(cursor: Cursor, operand: Expression, from: number): Expression {
  cursor.next();
  if (cursor.accept("*")) return parseStarOptions(cursor, { ...starAt({ from, to: cursor.at }), of: operand });
  cursor.keepCase(cursor.at);
  const name = cursor.name();
  if (!cursor.is("(") || !cursor.has("method calls")) return { kind: "field", operand, name, from, to: cursor.at };
  const call = parseCall(cursor, [name], from);
  return { ...call, args: [operand, ...call.args] };
}

/** `[1]`, `[1:2]` or `[offset(1)]` */
function parseSubscript(cursor: Cursor): Expression[] {
  cursor.expect("[");
  if (cursor.key(1) === "(" && /^(safe_)?(offset|ordinal)$/.test(cursor.key())) cursor.next();
  const bounds: Expression[] = [];
  do if (!cursor.is(":") && !cursor.is("]")) bounds.push(parseExpression(cursor));
  while (bounds.length <= 3 && cursor.accept(":"));
  cursor.expect("]");
  return bounds;
}

/** The keys of JSON after a colon. Their case matters everywhere. */
function skipPath(cursor: Cursor): void {
  cursor.expect(":");
  if (cursor.is("[")) return;
  do {
    if (!cursor.isName()) cursor.fail();
    cursor.keepCase(cursor.at);
    cursor.next();
    cursor.accept("[", "*", "]");
  } while (cursor.isName(1) && cursor.accept("."));
}
