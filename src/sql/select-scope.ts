import { freeName } from "../language/free-name.ts";
import type { InputTarget } from "../language/tree/relation.ts";
import { type Dialect, type Lateral, supported } from "./dialects/dialect.ts";
import { atom, list, type Sql } from "./fragment.ts";
import { identifier } from "./names.ts";
import { hasRawSubquery } from "./plan/foreign-sql.ts";
import { expressionsIn, type Select, type Source, sourcesOf, type Table } from "./plan/query.ts";
import { snakeCase } from "./plan/table-names.ts";
import { printExpression, type Scope } from "./print-expression.ts";

/** Whether a scalar subquery's value keeps a cast that only settles its type. */
export type ValueForm = "typed" | "uncast";

/** What the selects of one query share. */
export interface Printer {
  readonly dialect: Dialect;
  readonly dialectNames: Scope["dialectNames"];
  /** The identifier of a column that the model's SQL defines. */
  columnName(name: string): string;
  tableName(table: Table): string;
  /** What stands for the table in a `from` clause. */
  tableText(table: Table): string;
  /** A scalar subquery's select. */
  valueText(select: Select, form: ValueForm): string;
  onRead(target: InputTarget): void;
  define: Scope["define"];
  attempt: Scope["attempt"];
}

export interface SelectScope extends Scope {
  alias(source: Source): string;
  lateral(source: Extract<Source, { kind: "lateral" }>): Lateral | undefined;
}

export function scopeOf(select: Select, printer: Printer): SelectScope {
  const { dialect, columnName } = printer;
  const sources = sourcesOf(select);
  const qualifies = sources.length > 1 || (select.from?.kind === "table" && expressionsIn(select).some(hasRawSubquery));
  // After `where`, BigQuery also lets a column of the select hide a table of that name.
  const ownNames =
    qualifies && dialect.queries.tableHidesColumn ? select.items.map(({ name }) => name.toLowerCase()) : [];
  const aliases = new Map<Source, string>();
  for (const source of sources) {
    const name =
      source.kind === "table"
        ? printer.tableName(source.table)
        : source.kind === "lateral"
          ? `each_${snakeCase(source.step.element)}`
          : "listed";
    const taken = [...aliases.values(), ...ownNames];
    aliases.set(
      source,
      freeName(name, (candidate) => !taken.includes(candidate)),
    );
  }

  const scope: SelectScope = {
    dialect,
    dialectNames: printer.dialectNames,
    define: printer.define,
    attempt: printer.attempt,
    alias: (source) => aliases.get(source) ?? "",
    column: ({ source, name }) => {
      if (source.kind === "lateral")
        return scope.lateral(source)?.[name === source.step.element ? "element" : "position"] ?? atom("null");
      const stored = source.kind === "input" ? source.input.columns.find((column) => column.name === name) : undefined;
      const column = stored === undefined ? columnName(name) : identifier(stored, dialect);
      return atom(qualifies ? `${scope.alias(source)}.${column}` : column);
    },
    subquery: ({ select: inner }) => {
      const print = (form: ValueForm): Sql => {
        const text = printer.valueText(inner, form);
        const flat = text.replaceAll("\n", " ");
        return atom(list([flat.length < 80 && !text.includes("\n ") ? flat : text]));
      };
      // Compared with a mean in the engine's own type, a decimal column needs no conversion.
      const isMean = inner.items.some(({ value }) => value.kind === "aggregate" && value.name === "avg");
      return { ...print("typed"), uncast: isMean ? print("uncast") : undefined };
    },
    lateral: (source) => {
      const { step, value } = source;
      return printer.attempt(
        step.kind === "unnest" ? "unnest" : step.element.startsWith("spine") ? "dateSpine" : "series",
        step.origin,
        () =>
          supported(dialect.queries[step.kind])({
            dialect,
            value: printExpression(value, scope),
            elementType: step.columns[step.from.columns.length]?.type ?? value.type,
            alias: scope.alias(source),
            element: columnName(step.element),
            position: step.kind === "unnest" && step.position !== undefined ? columnName(step.position) : undefined,
          }),
      );
    },
  };
  return scope;
}
