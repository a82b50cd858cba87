import type { Field, Schema } from "../../analysis/data-type.ts";
import type { Place } from "../../diagnostics/diagnostic.ts";
import type { Origin } from "../origin.ts";
import type { Expression, Literal, NamedExpression, RawSql, SortKey } from "./expression.ts";

export interface RefTarget {
  readonly kind: "ref";
  readonly package?: string;
  readonly name: string;
  readonly version?: string | number;
}

export interface SourceTarget {
  readonly kind: "source";
  readonly source: string;
  readonly table: string;
}

/** `this` is the model's own table, on an incremental run. */
export type InputTarget = RefTarget | SourceTarget | { readonly kind: "this" };

export interface InputColumn extends Field {
  readonly warehouseName: string;
  /** `warehouseName` is exact. Otherwise it means what it means unquoted. */
  readonly quoted: boolean;
  /** Where YAML declares it. */
  readonly place?: Place;
}

/** Steps form a graph: one that is used twice is the same object twice. */
interface Step {
  /** No two names differ only by letter case. */
  readonly columns: Schema;
  /** From `as`, or for an input its key in the model's inputs. It may be any text, and need not be unique. */
  readonly name?: string;
  /** From `comment`: any text. */
  readonly comment?: string;
  /** A word for what a helper step does, such as `ranked`, to name it by. */
  readonly purpose?: string;
  readonly origin?: Origin;
}

export interface InputRelation extends Step {
  readonly kind: "input";
  readonly target: InputTarget;
  readonly columns: readonly InputColumn[];
}

/** One row with no columns: a select with no `from`. */
interface SingleRow extends Step {
  readonly kind: "singleRow";
}

/** At least one row. Each literal has its column's type. */
export interface Values extends Step {
  readonly kind: "values";
  readonly rows: readonly (readonly Literal[])[];
}

/** A whole query in the user's SQL. A relation among its parts stands for a name to select from. */
export interface RawRelation extends Step {
  readonly kind: "rawTable";
  readonly sql: RawSql<Expression | Relation>;
}

export interface Project extends Step {
  readonly kind: "project";
  readonly from: Relation;
  readonly select: readonly NamedExpression[];
}

export interface Filter extends Step {
  readonly kind: "filter";
  readonly from: Relation;
  readonly condition: Expression;
}

/** Gives the keys, then the aggregates. Outside an aggregate function, those read only keys. */
export interface Group extends Step {
  readonly kind: "group";
  readonly from: Relation;
  /** Columns of `from`. With none there is exactly one row, and some aggregate function. */
  readonly keys: readonly string[];
  /** Groups the rows once by each of these sets of keys, with NULL for the other keys. */
  readonly sets?: readonly (readonly string[])[];
  readonly aggregates: readonly NamedExpression[];
}

interface Distinct extends Step {
  readonly kind: "distinct";
  readonly from: Relation;
}

/** Has keys, a limit or both. With no limit it matters only as the last step. */
export interface Sort extends Step {
  readonly kind: "sort";
  readonly from: Relation;
  readonly keys: readonly SortKey[];
  readonly limit?: number;
}

export interface Join extends Step {
  readonly kind: "join";
  readonly how: "inner" | "left" | "full" | "cross";
  readonly left: Relation;
  readonly right: Relation;
  /** Absent only in a cross join. */
  readonly on?: Expression;
  readonly select: readonly NamedExpression[];
}

/** The rows of `left` that have a match in `right`, or when negated have none. */
export interface SemiJoin extends Step {
  readonly kind: "semiJoin";
  readonly negated: boolean;
  readonly left: Relation;
  readonly right: Relation;
  readonly on: Expression;
}

/** Two or more operands, with the same names and types in the same order. All but `unionAll` drop duplicates. */
export interface SetOperation extends Step {
  readonly kind: "set";
  readonly operator: "unionAll" | "union" | "intersect" | "except";
  readonly operands: readonly Relation[];
  /** Makes it a recursion: a `unionAll` of a start, and of a round that runs again until it gives no rows. */
  readonly loop?: object;
}

/** The rows that the start, or the round before, gave to the recursion with this `loop`. */
interface Previous extends Step {
  readonly kind: "previous";
  readonly loop: object;
}

/** Each row of `from` once for each element, which is added as the last column or two. No elements, no row. */
export interface Unnest extends Step {
  readonly kind: "unnest";
  readonly from: Relation;
  readonly array: Expression;
  readonly element: string;
  /** A bigint column after the element, from 1. */
  readonly position?: string;
}

/** Each row of `from` once for each integer from 0 to `last`, added as the last column. None if `last` is NULL or < 0. */
export interface Series extends Step {
  readonly kind: "series";
  readonly from: Relation;
  /** An integer column of `from`. */
  readonly last: Expression;
  readonly element: string;
}

export type Relation =
  | InputRelation
  | SingleRow
  | Values
  | RawRelation
  | Project
  | Filter
  | Group
  | Distinct
  | Sort
  | Join
  | SemiJoin
  | SetOperation
  | Previous
  | Unnest
  | Series;
