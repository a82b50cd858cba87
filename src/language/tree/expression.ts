import type { DataType } from "../../analysis/data-type.ts";
import type { Origin } from "../origin.ts";
import type { AggregateFunction, OptionsOf, ScalarFunction, WindowFunction } from "./functions.ts";
import type { DbtSetting, JinjaValue } from "./jinja.ts";
import type { Relation } from "./relation.ts";

interface Typed {
  /** What the engine must return. Numbers of different types meet with no cast; other types are cast first. */
  readonly type: DataType;
  /** Where it is absent, the step that holds the node has one. */
  readonly origin?: Origin;
}

/** A column of the step's `from`, or in a join of one of its sides. */
export interface ColumnReference extends Typed {
  readonly kind: "column";
  readonly name: string;
  readonly side?: "left" | "right";
}

/**
 * Numbers are exact text: `-12`, `0.5`, and for a double also `1e+21`. A date is `2026-01-31`. A timestamp is
 * `2026-01-31 09:30:00`, perhaps with a fraction, and a timestamptz is the same, in UTC. NULL may have any type.
 */
export interface Literal extends Typed {
  readonly kind: "literal";
  readonly value: string | boolean | null;
}

export type Call<Name extends ScalarFunction = ScalarFunction> = {
  [N in Name]: Typed & {
    readonly kind: "call";
    readonly name: N;
    readonly args: readonly Expression[];
    readonly options: OptionsOf<N>;
  };
}[Name];

export interface Case extends Typed {
  readonly kind: "case";
  readonly branches: readonly { readonly condition: Expression; readonly value: Expression }[];
  readonly otherwise?: Expression;
}

/** To an integer it goes toward zero. To and from a timestamptz, dates and timestamps are in UTC. */
export interface Cast extends Typed {
  readonly kind: "cast";
  readonly value: Expression;
  /** A value that does not convert gives NULL. */
  readonly orNull: boolean;
  /** It stays in the SQL even where the types say that it changes nothing, since a declared type may be wrong. */
  readonly isKept?: boolean;
  /** Model code wrote no cast, but stated this type for SQL of its own. */
  readonly isStated?: boolean;
  /** It is to the kind of instant that this column of the model's own table has. */
  readonly likeOwnColumn?: string;
}

export interface SortKey {
  readonly value: Expression;
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

export type Aggregate<Name extends AggregateFunction = AggregateFunction> = {
  [N in Name]: Typed & {
    readonly kind: "aggregate";
    readonly name: N;
    readonly args: readonly Expression[];
    readonly options: OptionsOf<N>;
    readonly distinct: boolean;
    readonly orderBy: readonly SortKey[];
  };
}[Name];

/** Rows from the current one, negative before it. `null` is unbounded. */
export interface Frame {
  /** The bounds are distances from the current row's key, and 0 takes in its ties. Other bounds have one numeric key. */
  readonly byValue?: boolean;
  readonly start: number | null;
  readonly end: number | null;
}

/** Aggregates that can run over a window. They are never distinct there. */
type WindowAggregate = Exclude<
  AggregateFunction,
  "median" | "percentile" | "minBy" | "maxBy" | "grouping" | "stringAgg" | "arrayAgg"
>;

/** Stands only in a `project` step, and holds no aggregate or other window. */
export type Window<Name extends WindowFunction | WindowAggregate = WindowFunction | WindowAggregate> = {
  [N in Name]: Typed & {
    readonly kind: "window";
    readonly name: N;
    readonly args: readonly Expression[];
    readonly options: OptionsOf<N>;
    readonly partitionBy: readonly Expression[];
    readonly orderBy: readonly SortKey[];
    /** Present exactly where the SQL needs one: on ordered aggregates, `firstValue` and `lastValue`. */
    readonly frame?: Frame;
  };
}[Name];

/** The value of a relation with one row and one column. It reads nothing from the step around it. */
export interface Scalar extends Typed {
  readonly kind: "scalar";
  readonly relation: Relation;
}

/** A column of the row that a step's function has, in a step inside that function. It is gone before the SQL is planned. */
export interface OuterColumn extends Typed {
  readonly kind: "outer";
  readonly name: string;
  /** The same object for all columns of one row. */
  readonly row: object;
}

/** A value that dbt knows when it runs. It enters the SQL as a literal of `type`, never as SQL text. */
export interface Setting extends Typed {
  readonly kind: "setting";
  readonly setting: DbtSetting;
  /** It is a list, whose values of `type` are the candidates of `in`. */
  readonly isSpread?: boolean;
}

/** Jinja, such as a macro call, whose result is SQL text. */
interface JinjaSql extends Typed {
  readonly kind: "jinja";
  readonly value: JinjaValue;
  readonly aggregate: boolean;
}

/** Strings are the user's SQL, which Jinja must leave alone. A dialect with neither its own nor a default refuses. */
export type RawSql<Part> = Readonly<Record<string, readonly (string | Part)[]>> & {
  readonly default?: readonly (string | Part)[];
};

export interface Raw extends Typed {
  readonly kind: "raw";
  /** By the dialect's name. */
  readonly sql: RawSql<Expression>;
  readonly aggregate: boolean;
}

export type Expression =
  ColumnReference | OuterColumn | Literal | Call | Case | Cast | Aggregate | Window | Scalar | Setting | JinjaSql | Raw;

export interface NamedExpression {
  readonly name: string;
  readonly value: Expression;
}
