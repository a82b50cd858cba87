import type { SourceColumn, Span } from "../analysis.ts";
import type { DataType } from "../data-type.ts";
import { digest } from "../digest.ts";

/** What is known of a value, apart from where it comes from. */
export interface Shape {
  readonly type?: DataType;
  readonly copyOf?: SourceColumn;
  /** A literal takes its type from what it meets. */
  readonly literal?: "text" | "number" | "null";
  /** A text such as `'today'`, which reads the clock if it ever becomes a time. */
  readonly timeText?: Span;
  /** Those of a struct. */
  readonly fields?: readonly { readonly name: string | undefined; readonly shape: Shape }[];
  /** That of an array. */
  readonly element?: Shape;
}

export const UNKNOWN: Shape = {};

export interface Lineage {
  readonly sources: ReadonlySet<SourceColumn>;
  readonly exact: boolean;
  readonly hash: string;
}

export interface Column extends Lineage {
  readonly name: string | undefined;
  readonly shape: Shape;
  /** Only a list that is not complete has it, and such a list may be out of date. */
  readonly isHearsay: boolean;
  readonly span: Span | undefined;
}

/** Columns whose names are not known. */
export interface Unlisted extends Lineage {
  /** Set where they are that table's own. Otherwise each of them has all of `sources`. */
  readonly table: string | undefined;
  /** Names that are not among them, in lower case. */
  readonly excluded: ReadonlySet<string>;
}

/** The result of a query, or a table. */
export interface Relation {
  readonly columns: readonly Column[];
  /** With any, the columns above are only some, and their places are not known. */
  readonly unlisted: readonly Unlisted[];
  readonly rows: Lineage;
  /** The tables that would bring a new column here. */
  readonly stars: ReadonlySet<string>;
  /** The table whose rows these are, filtered at most. */
  readonly table?: string;
  /** No two rows agree in all of these columns. */
  readonly uniqueBy?: readonly string[];
}

export const NONE: ReadonlySet<never> = new Set();

/** Gathers what an expression or a clause reads. */
export class Usage {
  readonly sources: Set<SourceColumn> = new Set();
  exact = true;
  aggregates = false;
  /** It may give more or fewer rows than it is given. */
  changesRows = false;
  givesColumns = false;
  private readonly parts: string[] = [];

  add({ sources, exact, hash }: Lineage): this {
    for (const source of sources) this.sources.add(source);
    this.exact &&= exact;
    this.parts.push(hash);
    return this;
  }

  addAll(all: readonly Lineage[]): this {
    for (const lineage of all) this.add(lineage);
    return this;
  }

  /** Counts for the hash, and reads nothing. */
  note(text: string): this {
    this.parts.push(text);
    return this;
  }

  lineage(): Lineage {
    return { sources: this.sources, exact: this.exact, hash: digest(this.parts) };
  }
}

export function columnOf(
  name: string | undefined,
  { sources, exact, hash }: Lineage,
  shape: Shape,
  span?: Span,
): Column {
  return { name, sources, exact, hash, shape, isHearsay: false, span };
}

/** Columns that are all computed from `lineage`. */
export function unlistedOf({ sources, exact, hash }: Lineage): Unlisted {
  return { table: undefined, excluded: NONE, sources, exact, hash };
}

const LONGEST_HASH = 60;

/** Tells apart what comes from one table by two ways, as in a join of a table to itself. */
export function marked<T extends Lineage>(lineage: T, mark: string | number): T {
  const hash = `${mark}/${lineage.hash}`;
  return { ...lineage, hash: hash.length > LONGEST_HASH ? digest([hash]) : hash };
}

export function keyOf(column: Column): string | undefined {
  return column.name?.toLowerCase();
}

export function placed({ name, sources, exact, hash, shape, isHearsay }: Column, span: Span): Column {
  return { name, sources, exact, hash, shape, isHearsay, span };
}

/** Of a value that is no longer one column, untouched. */
export function computed(shape: Shape): Shape {
  return shape.copyOf === undefined ? shape : { ...shape, copyOf: undefined };
}
