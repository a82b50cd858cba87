import type { Name } from "../analysis.ts";
import { type Expression, type FromItem, type Item, NO_ALIAS, type Pivot, type Unpivot } from "../tree.ts";
import { parseSortKeys } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseExpressions, parseOperand } from "./expressions.ts";
import { parseAlias, parseTable } from "./from.ts";
import { parsePrimary } from "./primaries.ts";
import { startsQuery } from "./queries.ts";
import { parseItem } from "./selects.ts";

/** `pivot (sum(amount) for month in ('jan', 'feb'))` */
export function parsePivot(cursor: Cursor, input: FromItem): Pivot {
  cursor.expect("pivot", "(");
  const aggregates: Item[] = [];
  do aggregates.push(parseItem(cursor));
  while (cursor.accept(",") && !cursor.is("for"));
  cursor.expect("for");
  const keys = [parseOperand(cursor)];
  const others: Expression[] = [];
  const values = parsePivotValues(cursor, others);
  if (cursor.accept("default", "on", "null")) others.push(parsePrimary(cursor));
  const isGrouped = cursor.accept("group", "by");
  if (isGrouped) others.push(...parseExpressions(cursor));
  cursor.expect(")");
  const alias = parseAlias(cursor);
  return {
    kind: "pivot",
    input,
    aggregates,
    keys,
    values: isGrouped ? undefined : values,
    others,
    alias,
    from: input.from,
    to: cursor.at,
  };
}

function parsePivotValues(cursor: Cursor, others: Expression[]): Item[] | undefined {
  cursor.expect("in");
  if (startsQuery(cursor, 1)) others.push(parsePrimary(cursor));
  else if (cursor.accept("(", "any")) {
    if (cursor.accept("order", "by")) others.push(...parseSortKeys(cursor));
    cursor.expect(")");
  } else return cursor.inBrackets(() => cursor.list(() => parseItem(cursor)));
  return undefined;
}

/** `unpivot (amount for month in (jan, feb as 'February'))` */
export function parseUnpivot(cursor: Cursor, input: FromItem): Unpivot {
  cursor.expect("unpivot");
  if (!cursor.accept("include", "nulls")) cursor.accept("exclude", "nulls");
  cursor.expect("(");
  const valueColumns = cursor.is("(") ? cursor.names() : [cursor.name()];
  cursor.expect("for");
  const nameColumn = cursor.name();
  cursor.expect("in");
  const groups = cursor.inBrackets(() => cursor.list(() => parseGroup(cursor)));
  cursor.expect(")");
  return {
    kind: "unpivot",
    input,
    nameColumn,
    valueColumns,
    groups,
    alias: parseAlias(cursor),
    from: input.from,
    to: cursor.at,
  };
}

function parseGroup(cursor: Cursor): Expression[] {
  const group = parseExpression(cursor);
  // The label becomes a value, so its case matters.
  if (cursor.accept("as") || /^(text|number)$/.test(cursor.peek().kind)) {
    cursor.keepCase(cursor.at);
    cursor.next();
  }
  return group.kind === "struct" ? group.fields.map(({ expression }) => expression) : [group];
}

/** `pivot orders on status using sum(amount)`, and `unpivot orders on a, b into name key value amount` */
export function parsePivotStatement(cursor: Cursor): FromItem {
  const from = cursor.at;
  const { key, start, end } = cursor.next();
  const input = parseTable(cursor);
  if (key === "unpivot") {
    cursor.expect("on");
    const groups = cursor.list(() => parseGroup(cursor));
    const usual = (text: string): Name => ({ text, quoted: false, start, end });
    const isNamed = cursor.accept("into", "name");
    const nameColumn = isNamed ? cursor.name() : usual("name");
    const valueColumns =
      isNamed && cursor.acceptOneOf("value", "values") ? cursor.list(() => cursor.name()) : [usual("value")];
    return { kind: "unpivot", input, nameColumn, valueColumns, groups, alias: NO_ALIAS, from, to: cursor.at };
  }
  const keys = cursor.accept("on") ? parseExpressions(cursor) : [];
  const aggregates = cursor.accept("using") ? cursor.list(() => parseItem(cursor)) : [];
  const others = cursor.accept("group", "by") ? parseExpressions(cursor) : [];
  return { kind: "pivot", input, aggregates, keys, values: undefined, others, alias: NO_ALIAS, from, to: cursor.at };
}
