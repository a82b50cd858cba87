import type { Name } from "../analysis.ts";
import { BIGINT } from "../data-type.ts";
import { builtIn } from "../functions.ts";
import { storedName } from "../names.ts";
import type { Alias, Call, Table, TableFunction } from "../tree.ts";
import { elementOf, isPlainElement } from "./calls.ts";
import { read } from "./expressions.ts";
import type { Findings } from "./findings.ts";
import {
  type Column,
  columnOf,
  computed,
  type Lineage,
  marked,
  NONE,
  type Shape,
  UNKNOWN,
  Usage,
  unlistedOf,
} from "./relation.ts";
import type { Scope, Source } from "./scope.ts";

/** Every column of a table function comes from all of its arguments. */
export function resolveTableFunction(item: TableFunction, scope: Scope): Source {
  const { findings } = scope;
  const [call] = item.calls as [Call];
  const facts = builtIn(call.name, findings.syntax);
  const usage = new Usage().note(findings.cursor.spelling(item.from, item.to));
  const [array] = call.args;
  const isUnnest = call.name.length === 1 && call.name[0]?.text.toLowerCase() === "unnest";
  const isSingle = item.calls.length === 1 && (!isUnnest || call.args.length === 1);
  let element = UNKNOWN;
  if (isUnnest && isSingle && array) element = elementOf(read(array, scope, usage));
  else for (const each of item.calls) read(each, scope, usage);
  // A function that is not known may read any table.
  usage.exact &&= facts !== undefined;
  const lineage = usage.lineage();

  if (isUnnest && isSingle && findings.has("paths in from")) return valueTable(element, lineage, item, findings);
  const ownName = call.name.at(-1) as Name;
  const mayBeRows = isUnnest && findings.has("names columns by function") && !isPlainElement(element);
  const table = isSingle && !mayBeRows ? facts?.table : undefined;
  const name = item.alias.name ?? ownName;
  const usual = table === "alias" ? [name] : (table ?? []).map((text) => ({ ...ownName, text, quoted: false }));
  const numbered =
    item.position && table ? [item.position.name ?? { ...ownName, text: "ordinality", quoted: false }] : [];
  const names = [...item.alias.columns, ...[...usual, ...numbered].slice(item.alias.columns.length)];
  const columns = names.map((each, index) =>
    columnOf(
      storedName(each, findings.syntax),
      marked(lineage, index),
      index === 0 && isUnnest && table ? { type: element.type } : UNKNOWN,
    ),
  );
  // A lateral view names all of its columns.
  const isWhole = table !== undefined || (findings.has("lateral views") && item.alias.columns.length > 0);
  const relation = { columns, unlisted: isWhole ? [] : [unlistedOf(lineage)], rows: lineage, stars: NONE };
  return { relation, name, value: findings.has("whole rows") && columns.length === 1 ? columns[0] : undefined };
}

/** `from orders, orders.items as item` */
export function unnestColumn(item: Table, scope: Scope): Source {
  const { parts } = item.name;
  const usage = new Usage();
  const element = elementOf(read({ kind: "column", parts, from: item.from, to: item.to }, scope, usage));
  const alias = { ...item.alias, name: item.alias.name ?? parts.at(-1) };
  return valueTable(element, usage.lineage(), { alias, position: undefined }, scope.findings);
}

/** The alias names each element, and the fields of a struct are the columns. */
function valueTable(
  element: Shape,
  lineage: Lineage,
  { alias, position }: { alias: Alias } & Pick<TableFunction, "position">,
  findings: Findings,
): Source {
  const stored = (name: Name | undefined): string | undefined => name && storedName(name, findings.syntax);
  const value = columnOf(stored(alias.name), lineage, { ...element, copyOf: undefined, literal: undefined });
  const fields = element.fields?.map(({ name, shape }, index) =>
    columnOf(name, marked(lineage, index), computed(shape)),
  );
  const isKnown = fields !== undefined || isPlainElement(element);
  const columns: Column[] = fields ?? (isKnown || alias.name ? [{ ...value, isHearsay: !isKnown }] : []);
  if (position) columns.push(columnOf(stored(position.name), marked(lineage, "position"), { type: BIGINT }));
  return {
    relation: { columns, unlisted: isKnown ? [] : [unlistedOf(lineage)], rows: lineage, stars: NONE },
    name: alias.name,
    value,
  };
}
