import { suggestName } from "../../diagnostics/wording.ts";
import type { Name } from "../analysis.ts";
import { nameKey, storedName } from "../names.ts";
import type { ColumnName, Expression, Star } from "../tree.ts";
import { findSource } from "./columns.ts";
import { read } from "./expressions.ts";
import {
  type Column,
  columnOf,
  computed,
  keyOf,
  marked,
  NONE,
  type Relation,
  UNKNOWN,
  type Unlisted,
  Usage,
  unlistedOf,
} from "./relation.ts";
import { ALL, type Scope } from "./scope.ts";
import { namesIn } from "./wrong-names.ts";

export type Expansion = Pick<Relation, "columns" | "unlisted" | "stars">;

/** The columns that a `*` stands for. `effects` learns whether what it replaces aggregates or changes rows. */
export function expandStar(star: Star, scope: Scope, effects?: Usage): Expansion {
  const { findings } = scope;
  const whole = star.of === undefined ? everything(scope) : columnsOf(star.of, scope);
  findings.count(whole.columns.length + whole.unlisted.length, star);
  if (star.byPattern) {
    const usage = new Usage().note(findings.cursor.spelling(star.from, star.to));
    findings.readAll(whole, usage);
    return { columns: [], unlisted: [{ ...unlistedOf(usage.lineage()), exact: false }], stars: whole.stars };
  }
  if (star.except.length + star.replace.length + star.rename.length === 0) return whole;

  const edits = new StarEdits(whole, scope);
  for (const name of star.except) edits.leaveOut(name);
  for (const { expression, aliases, from, to } of star.replace) {
    const usage = new Usage().note(findings.cursor.spelling(from, to));
    const shape = read(expression, scope, usage);
    const span = findings.cursor.spanOf({ from, to });
    if (effects)
      [effects.aggregates, effects.changesRows] = [
        effects.aggregates || usage.aggregates,
        effects.changesRows || usage.changesRows,
      ];
    for (const name of aliases) edits.change(name, (old) => columnOf(old.name, usage.lineage(), shape, span));
  }
  const mistakes = findings.mistakes.length;
  for (const [old, name] of star.rename) {
    edits.change(old, (column) => ({ ...column, name: storedName(name, findings.syntax), isHearsay: false }));
  }
  // DuckDB passes over the renaming of a column that is not there.
  findings.withdrawMistakes(mistakes);
  return edits.result();
}

/** One after another. */
export function joinExpansions(all: readonly Expansion[]): Expansion {
  const whole = { columns: [] as Column[], unlisted: [] as Unlisted[], stars: new Set<string>() };
  all.forEach(({ columns, unlisted, stars }, place) => {
    for (const column of columns) whole.columns.push(column);
    // Where they stand among the others matters to a reader that goes by place.
    for (const rest of unlisted) whole.unlisted.push(place === 0 ? rest : marked(rest, place));
    for (const table of stars) whole.stars.add(table);
  });
  return whole;
}

export function everything({ tables, count }: Scope): Expansion {
  const sources = tables.visible(count);
  return {
    columns: tables.columns.filter(({ until }) => until === ALL).map(({ column }) => column),
    unlisted: sources.flatMap(({ relation }) => relation.unlisted),
    stars: new Set(sources.flatMap(({ relation }) => [...relation.stars])),
  };
}

function columnsOf(of: Expression, scope: Scope): Expansion {
  const source = of.kind === "column" ? findSource(of.parts, scope) : undefined;
  if (source) return source.relation;
  const usage = new Usage().note(scope.findings.cursor.spelling(of.from, of.to));
  const { fields } =
    of.kind === "column" && !scope.findings.has("struct fields")
      ? readAsTable(of, scope, usage)
      : read(of, scope, usage);
  const lineage = usage.lineage();
  if (fields === undefined) return { columns: [], unlisted: [unlistedOf(lineage)], stars: NONE };
  const columns = fields.map(({ name, shape }, index) => columnOf(name, marked(lineage, index), computed(shape)));
  return { columns, unlisted: [], stars: NONE };
}

/** `x.*` where there is no table `x`, which gets the same words as `x.id` would. */
function readAsTable(of: ColumnName, scope: Scope, usage: Usage): typeof UNKNOWN {
  const last = of.parts.at(-1) as Name;
  read({ ...of, parts: [...of.parts, { ...last, text: "*" }] }, scope, usage);
  return UNKNOWN;
}

/** What `except`, `replace` and `rename` do to the columns of a `*`. */
class StarEdits {
  private readonly whole: Expansion;
  private readonly scope: Scope;
  private readonly changes = new Map<Column, Column | undefined>();
  private readonly added: Column[] = [];
  private readonly excluded = new Set<string>();

  constructor(whole: Expansion, scope: Scope) {
    this.whole = whole;
    this.scope = scope;
  }

  leaveOut({ parts, from, to }: ColumnName): void {
    const { findings } = this.scope;
    const source = parts.length > 1 ? findSource(parts.slice(0, -1), this.scope) : undefined;
    if (parts.length > 1 && source === undefined) {
      // A field of a struct, whose column stays.
      this.change(parts[0] as Name, (old) =>
        columnOf(old.name, marked(old, findings.cursor.spelling(from, to)), UNKNOWN),
      );
      return;
    }
    for (const column of this.find(parts.at(-1) as Name)) {
      if (source === undefined || source.relation.columns.includes(column)) this.changes.set(column, undefined);
    }
  }

  change(name: Name, change: (old: Column) => Column): void {
    const found = this.find(name);
    for (const column of found) this.changes.set(column, change(column));
    if (found.length > 0 || this.whole.unlisted.length === 0) return;
    const { findings } = this.scope;
    const stored = storedName(name, findings.syntax);
    const usage = new Usage().note(stored);
    for (const rest of this.whole.unlisted) {
      usage.add(rest.table === undefined ? rest : { ...rest, sources: new Set([findings.source(rest.table, stored)]) });
    }
    usage.exact &&= this.whole.unlisted.length === 1;
    this.added.push(change(columnOf(stored, usage.lineage(), UNKNOWN)));
  }

  result(): Expansion {
    const { whole, changes, added, excluded } = this;
    return {
      columns: [
        ...whole.columns.flatMap((column) => (changes.has(column) ? (changes.get(column) ?? []) : column)),
        ...added,
      ],
      unlisted: whole.unlisted.map((rest) => ({ ...rest, excluded: new Set([...rest.excluded, ...excluded]) })),
      stars: whole.stars,
    };
  }

  private find(name: Name): Column[] {
    const { findings } = this.scope;
    const key = nameKey(name, findings.syntax);
    this.excluded.add(key);
    const found = this.whole.columns.filter((column) => keyOf(column) === key);
    for (const { shape } of found) if (shape.copyOf) findings.named.add(shape.copyOf);
    if (found.length > 0) return found;
    for (const { table } of this.whole.unlisted) {
      if (table !== undefined) findings.named.add(findings.source(table, storedName(name, findings.syntax)));
    }
    if (this.whole.unlisted.length > 0 || this.whole.columns.some((column) => column.name === undefined))
      findings.checked = false;
    else {
      const fix = suggestName(name.text, namesIn([{ relation: this.whole as Relation }], findings));
      findings.mistake("unknown-column", true, `The * has no column "${name.text}".`, fix, name);
    }
    return found;
  }
}
