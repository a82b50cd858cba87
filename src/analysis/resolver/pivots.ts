import { STRING } from "../data-type.ts";
import { storedName } from "../names.ts";
import type { PivotCell } from "../syntax.ts";
import type { Token } from "../tokens.ts";
import type { Expression, FromItem, Item, Pivot, Unpivot } from "../tree.ts";
import { read, readEach } from "./expressions.ts";
import { resolveFrom } from "./from.ts";
import { readJoins } from "./joins.ts";
import { type Column, columnOf, keyOf, marked, type Relation, Usage, unlistedOf } from "./relation.ts";
import { innerScope, type Scope } from "./scope.ts";
import { type Expansion, everything } from "./stars.ts";
import { commonShape } from "./types.ts";

/** The columns that a pivot does not name are what it groups by. */
export function resolvePivot(node: Pivot, around: Scope): Relation {
  const { findings } = around;
  const rows = new Usage();
  const scope = inputScope(node.input, around, rows);
  const keys = new Usage().note(findings.cursor.spelling(node.input.to, node.to));
  readEach([...node.keys, ...node.others], scope, keys);
  const aggregates = node.aggregates.map(({ expression, aliases: [alias] }) => {
    // A key sorts the rows into groups, as one of `group by` does, so it decides rows and is no source.
    const usage = new Usage().note(keys.lineage().hash);
    return {
      shape: read(expression, scope, usage),
      lineage: usage.lineage(),
      alias: alias && storedName(alias, findings.syntax),
    };
  });
  const kept = without(namesRead([...node.keys, ...node.aggregates.map(({ expression }) => expression)], scope), scope);
  findings.readAll(kept, rows.add(keys.lineage()));

  const cells = (node.values ?? []).flatMap((value, index) =>
    aggregates.map(({ shape, lineage, alias }) => {
      const cell = { ...describeValue(value, scope), aggregateAlias: alias, aggregates: aggregates.length };
      return columnOf(findings.syntax.pivotColumn?.(cell), marked(lineage, index), { type: shape.type });
    }),
  );
  findings.count(cells.length, node);
  if (node.values && cells.every(({ name }) => name !== undefined)) {
    return { ...kept, columns: [...kept.columns, ...cells], rows: rows.lineage() };
  }
  // With a `group by` it keeps the columns that that names, so any of the input's may be there.
  const any = new Usage().add(keys.lineage()).addAll(aggregates.map(({ lineage }) => lineage));
  const columns = kept.columns.map((column) => ({ ...column, isHearsay: true }));
  return {
    ...kept,
    columns,
    unlisted: [...kept.unlisted, { ...unlistedOf(any.lineage()), exact: false }],
    rows: rows.lineage(),
  };
}

function describeValue(
  { expression, aliases: [alias] }: Item,
  { findings }: Scope,
): Pick<PivotCell, "value" | "isText" | "valueAlias"> {
  const literal = expression.kind === "literal" ? expression : undefined;
  return {
    value: literal?.text,
    isText: literal?.literal === "text",
    valueAlias: alias && storedName(alias, findings.syntax),
  };
}

export function resolveUnpivot(node: Unpivot, around: Scope): Relation {
  const { findings } = around;
  const rows = new Usage();
  const scope = inputScope(node.input, around, rows);
  const spelling = findings.cursor.spelling(node.input.to, node.to);
  const values = node.valueColumns.map((name, index): Column => {
    const usage = new Usage().note(`${index} ${spelling}`);
    const expressions = node.groups.flatMap((group): Expression | [] => group[index] ?? []);
    const shape = commonShape(readEach(expressions, scope, usage), findings);
    rows.add(usage.lineage());
    return columnOf(storedName(name, findings.syntax), usage.lineage(), shape);
  });
  const label = columnOf(storedName(node.nameColumn, findings.syntax), new Usage().addAll(values).lineage(), {
    type: findings.has("unpivot names last") ? undefined : STRING,
  });
  const made = findings.has("unpivot names last") ? [...values, label] : [label, ...values];
  const kept = without(namesRead(node.groups.flat(), scope), scope);
  if (!node.groups.flat().some(({ kind }) => kind === "star"))
    return { ...kept, columns: [...kept.columns, ...made], rows: rows.lineage() };
  // A pattern picks the columns, so which of them stay is not known.
  const unlisted = [...kept.unlisted, { ...unlistedOf(label), exact: false }];
  return {
    ...kept,
    columns: [...kept.columns.map((column) => ({ ...column, isHearsay: true })), ...made],
    unlisted,
    rows: rows.lineage(),
  };
}

function inputScope(input: FromItem, around: Scope, rows: Usage): Scope {
  const scope = innerScope(around.findings, around.ctes, around.outer);
  readJoins(resolveFrom(input, scope, rows).conditions, scope, rows);
  return scope;
}

/** The names that these expressions hold, but for those of tables, functions and types. */
function namesRead(expressions: readonly Expression[], { findings }: Scope): ReadonlySet<string> {
  const { tokens } = findings.cursor;
  const names = new Set<string>();
  for (const { from, to } of expressions) {
    for (let index = from; index < to; index += 1) {
      const { kind, text } = tokens[index] as Token;
      const isColumn = !/^[.(]$/.test(tokens[index + 1]?.key ?? "") && !/^(as|::)$/.test(tokens[index - 1]?.key ?? "");
      if (isColumn && (kind === "word" || kind === "quoted")) names.add(text.toLowerCase());
    }
  }
  return names;
}

function without(names: ReadonlySet<string>, scope: Scope): Expansion {
  const { columns, unlisted, stars } = everything(scope);
  return {
    columns: columns.filter((column) => !names.has(keyOf(column) ?? "")),
    unlisted: unlisted.map((rest) => ({ ...rest, excluded: new Set([...rest.excluded, ...names]) })),
    stars,
  };
}
