import type { Name } from "../analysis.ts";
import type { Window } from "../tree.ts";
import type { Findings } from "./findings.ts";
import { type Column, keyOf, type Relation } from "./relation.ts";

/** One table of a `from`. */
export interface Source {
  readonly relation: Relation;
  /** What the query calls it. */
  readonly name: Name | undefined;
  /** Its own name, where an alias hides that. */
  readonly hiddenName?: Name;
  /** What its name means by itself, where it is the elements of an array. */
  readonly value?: Column;
}

/** A column as a name with no table can reach it, in the conditions of some joins or after them all. */
export interface Visible {
  readonly column: Column;
  /** The place of its table in the `from`. */
  readonly place: number;
  /** It is hidden once the `from` has more tables than this: `using` has merged it, or its join only filters. */
  until: number;
}

/** The tables of one `from`, as far as they have been joined. */
export class Tables {
  readonly sources: Source[] = [];
  /** As `until` is for a column. */
  readonly until: number[] = [];
  /** In the order of `*`. */
  columns: Visible[] = [];
  hasUsing = false;
  private readonly byKey = new Map<string | undefined, Visible[]>();

  add(source: Source): void {
    const place = this.sources.push(source) - 1;
    this.until.push(Number.POSITIVE_INFINITY);
    for (const column of source.relation.columns) this.columns.push(this.index(column, place));
  }

  index(column: Column, place: number): Visible {
    const visible = { column, place, until: Number.POSITIVE_INFINITY };
    const others = this.byKey.get(keyOf(column));
    if (others) others.push(visible);
    else this.byKey.set(keyOf(column), [visible]);
    return visible;
  }

  /** The columns of a name among the first `count` tables. Undefined asks for those with no name. */
  named(key: string | undefined, count: number): Visible[] {
    return this.byKey.get(key)?.filter(({ place, until }) => place < count && count <= until) ?? [];
  }

  /** The first `count` tables, less the hidden ones. */
  visible(count: number): Source[] {
    return this.sources.filter((_, place) => place < count && count <= (this.until[place] as number));
  }
}

export interface CteEntry {
  /** Undefined for one that is defined further on. */
  relation: Relation | undefined;
  /** Where it is read, in the SQL text. */
  readonly readAt: number[];
}

export interface Ctes {
  readonly byKey: ReadonlyMap<string, CteEntry>;
  readonly outer: Ctes | undefined;
}

/** The names of a select list, for the clauses that may use them. */
export interface Outputs {
  /** The columns that `as` names so. */
  aliased(key: string): Column | undefined;
  /** The same, and those that have that name by themselves or through `*`. */
  named(key: string): Column | undefined;
  readonly aliases: readonly string[];
}

/** What names mean at one place in a query. */
export interface Scope {
  readonly findings: Findings;
  readonly ctes: Ctes | undefined;
  readonly tables: Tables;
  /** A join's condition sees the tables up to its own. Those before `floor` stand before a comma or a bracket. */
  readonly floor: number;
  readonly count: number;
  readonly outputs: Outputs | undefined;
  /** From `group by` on, the names of the select list are as good as those of the tables. */
  readonly isAfterSelect: boolean;
  readonly windows: ReadonlyMap<string, Window> | undefined;
  /** The parameters of the lambdas around it. */
  readonly parameters: ReadonlySet<string> | undefined;
  readonly outer: Scope | undefined;
}

export const ALL: number = Number.POSITIVE_INFINITY;

/** The scope of a query that stands in `outer`, before it has any table. */
export function innerScope(findings: Findings, ctes: Ctes | undefined, outer: Scope | undefined): Scope {
  return {
    findings,
    ctes,
    tables: new Tables(),
    floor: 0,
    count: ALL,
    outputs: undefined,
    isAfterSelect: false,
    windows: undefined,
    parameters: undefined,
    outer,
  };
}
