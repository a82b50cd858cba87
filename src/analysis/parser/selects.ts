import type { Name } from "../analysis.ts";
import { type Expression, type Item, itemOf, type Select, starAt, type Window } from "../tree.ts";
import { parseWindow } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions } from "./expressions.ts";
import { parseFrom, parseSample } from "./from.ts";
import { isBareAlias } from "./keywords.ts";
import { parsePrimary } from "./primaries.ts";

type Head = Pick<Select, "distinct" | "distinctOn" | "as" | "items" | "itemTokens" | "limit">;

export function parseSelect(cursor: Cursor): Select {
  const from = cursor.at;
  const leading = cursor.has("from first") && cursor.accept("from") ? parseFrom(cursor) : undefined;
  const head = leading && !cursor.is("select") ? impliedHead(cursor) : parseHead(cursor);
  const source = leading ?? (cursor.accept("from") ? parseFrom(cursor) : undefined);
  const where = cursor.accept("where") ? [parseExpression(cursor)] : [];
  const grouping = parseGrouping(cursor);
  const having: Expression[] = [];
  const windows: [Name, Window][] = [];
  for (;;) {
    if (cursor.accept("having") || (cursor.has("qualify") && cursor.accept("qualify"))) {
      having.push(parseExpression(cursor));
    } else if (cursor.accept("window")) windows.push(...cursor.list(() => parseNamedWindow(cursor)));
    else if (cursor.is("using", "sample")) parseSample(cursor);
    else
      return { kind: "select", ...head, source, where, ...grouping, having, windows, orderBy: [], from, to: cursor.at };
  }
}

function parseHead(cursor: Cursor): Head {
  cursor.expect("select");
  const limit: Expression[] = [];
  const acceptTop = (): void => {
    if (cursor.has("top") && cursor.peek(1).kind === "number" && cursor.accept("top")) limit.push(parsePrimary(cursor));
  };
  acceptTop();
  const distinct = cursor.acceptOneOf("distinct", "all") === "distinct";
  const distinctOn = distinct && cursor.accept("on") ? cursor.inBrackets(() => parseExpressions(cursor)) : [];
  acceptTop();
  const as = cursor.accept("as", "struct") ? "struct" : cursor.accept("as", "value") ? "value" : undefined;
  const from = cursor.at;
  // `exists (select from t)` needs no column.
  const items =
    cursor.is("from") && cursor.has("names columns by function") ? [] : cursor.list(() => parseItem(cursor));
  return { distinct, distinctOn, as, items, itemTokens: { from, to: cursor.at }, limit };
}

function impliedHead({ at }: Cursor): Head {
  const itemTokens = { from: at, to: at };
  return { distinct: false, distinctOn: [], as: undefined, items: [itemOf(starAt(itemTokens))], itemTokens, limit: [] };
}

/** An expression with its alias. Its tokens are those of the expression alone. */
export function parseItem(cursor: Cursor): Item {
  const prefix = cursor.has("prefix aliases") && cursor.isName() && cursor.key(1) === ":" ? [cursor.name()] : undefined;
  if (prefix) cursor.next();
  const from = cursor.at;
  const expression = parseExpression(cursor);
  const to = cursor.at;
  // Warehouses differ in what an alias does to a `*`.
  if (expression.kind === "star" && !expression.byPattern)
    return prefix ? cursor.fail() : { expression, aliases: [], from, to };
  return { expression, aliases: prefix ?? parseAliases(cursor), from, to };
}

function parseAliases(cursor: Cursor): Name[] {
  if (!cursor.accept("as")) return isBareAlias(cursor) ? [cursor.name()] : [];
  if (cursor.is("(")) return cursor.names();
  if (cursor.peek().kind !== "text") return [cursor.name()];
  const { text, start, end } = cursor.next();
  return [{ text, quoted: true, start, end }];
}

function parseGrouping(cursor: Cursor): Pick<Select, "groupBy" | "hasGroupingSets"> {
  if (!cursor.accept("group", "by")) return { groupBy: [], hasGroupingSets: false };
  if (cursor.accept("all")) return { groupBy: "all", hasGroupingSets: false };
  const groupBy: Expression[] = [];
  let hasGroupingSets = false;
  function parseKey(): void {
    cursor.enter();
    const isSets = cursor.accept("grouping", "sets") || (cursor.key(1) === "(" && cursor.acceptOneOf("rollup", "cube"));
    if (isSets) {
      hasGroupingSets = true;
      cursor.inBrackets(() => cursor.list(parseKey));
    } else {
      const key = parseExpression(cursor);
      groupBy.push(...(key.kind === "struct" ? key.fields.map(({ expression }) => expression) : [key]));
    }
    cursor.leave(undefined);
  }
  cursor.list(parseKey);
  if (cursor.is("grouping", "sets")) parseKey();
  if (cursor.accept("with", "rollup") || cursor.accept("with", "cube")) hasGroupingSets = true;
  return { groupBy, hasGroupingSets };
}

function parseNamedWindow(cursor: Cursor): [Name, Window] {
  const name = cursor.name();
  cursor.expect("as");
  return [name, parseWindow(cursor)];
}
