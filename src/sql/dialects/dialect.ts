import type { DataType, SimpleType } from "../../analysis/data-type.ts";
import type { Origin } from "../../language/origin.ts";
import type { Expression } from "../../language/tree/expression.ts";
import type { AggregateFunction, OptionsOf, ScalarFunction, WindowFunction } from "../../language/tree/functions.ts";
import type { Relation, Series, SetOperation, Unnest } from "../../language/tree/relation.ts";
import type { Sql } from "../fragment.ts";
import type { Query, Select, Table } from "../plan/query.ts";
import type { Scope } from "../print-expression.ts";

/** The SQL of an operand, with its type. */
export interface Value extends Sql {
  readonly type: DataType;
  /** Present where the operand is a literal, in the tree's form. */
  readonly literal?: string | boolean | null;
}

/** A call of one function. Its rule gives SQL with the function's one meaning, of the kind and scale of `type`. */
export interface Use<Options = undefined> {
  readonly dialect: Dialect;
  /** As many as the function's signature says. */
  readonly args: readonly [Value, Value, Value, ...Value[]];
  readonly type: DataType;
  readonly options: Options;
}

export interface Ordering {
  readonly value: Value;
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

export interface AggregateUse<Options = undefined> extends Use<Options> {
  readonly distinct: boolean;
  /** The aggregate's own order, or the window's. */
  readonly order: readonly Ordering[];
  readonly windowed: boolean;
  /** `name(args)`, with `distinct` and `over (...)` where this use has them. */
  call(name: string, ...args: readonly (Sql | string | number)[]): Sql;
  /** The call with `over (...)`, where this use has a window. */
  inWindow(call: Sql): Sql;
}

/** What a warehouse cannot do at all. A rule that cannot do only some calls throws through `refuse`. */
interface Unsupported {
  readonly unsupported: string;
  readonly fix?: string;
}

export type Rule<Name extends ScalarFunction> = (use: Use<OptionsOf<Name>>) => Sql;
type AggregateRule<Name extends AggregateFunction | WindowFunction> = (use: AggregateUse<OptionsOf<Name>>) => Sql;

export type FunctionRules = { readonly [Name in ScalarFunction]: Rule<Name> | Unsupported };
export type AggregateRules = {
  readonly [Name in AggregateFunction | WindowFunction]: AggregateRule<Name> | Unsupported;
};

export interface Conversion {
  readonly dialect: Dialect;
  readonly value: Value;
  readonly type: DataType;
  /** A value that does not convert gives NULL. */
  readonly orNull: boolean;
}

/** A table that repeats each row before it. */
export interface LateralUse {
  readonly dialect: Dialect;
  /** The array, or the last integer of a series. */
  readonly value: Value;
  readonly elementType: DataType;
  /** Identifiers that the SQL may define: the table's, and its columns'. */
  readonly alias: string;
  readonly element: string;
  readonly position?: string;
}

export interface Lateral {
  /** The clause after `from`, such as `cross join unnest(...) as ...`. One that starts with a comma joins its line. */
  readonly clause: string;
  readonly element: Sql;
  /** From 1. */
  readonly position?: Sql;
}

interface NameRules {
  readonly quote: string;
  /** The case in which an unquoted name is stored. Without one, case is kept and ignored. */
  readonly fold?: "lower" | "upper";
  /** In lower case. */
  readonly reserved: ReadonlySet<string>;
  readonly maxBytes?: number;
  /** Matches a character that no column's name can hold. */
  readonly forbidden?: RegExp;
  /** Matches a character that a table's column can hold only with this table property. */
  readonly needsProperty?: { readonly pattern: RegExp; readonly property: string; readonly value: string };
  /** The text between the quotes, where doubling the quote is not the way. */
  readonly escape?: (name: string) => string;
}

export interface StringRules {
  /** Where a backslash starts an escape: in every literal, in one marked with a prefix, or nowhere. */
  readonly backslash: "always" | "prefixed" | "never";
  /** A quote inside a literal. */
  readonly quote: "''" | "\\'";
  /** The whole literal, for text that cannot be written the usual way. */
  readonly write?: (text: string) => string | undefined;
  /** Text that the engine would act on even inside a literal, each with its escaped form. */
  readonly hidden?: readonly (readonly [text: string, escaped: string])[];
}

export interface TypeRules {
  /** How the warehouse reads a name in YAML, in lower case and without its parentheses. A decimal takes those. */
  readonly declared: Readonly<Record<string, DataType>>;
  /** Where integers are decimals with no scale: what such a decimal is read as. */
  readonly wholeDecimal?: DataType;
  readonly names: Readonly<Record<SimpleType["kind"], string | Unsupported>>;
  /** The name before `(precision, scale)`, or what gives the whole spelling. */
  readonly decimal: string | ((precision: number, scale: number) => string);
  /** For a decimal of unknown precision. */
  readonly anyDecimal: string;
  array(element: string): string;
  /** From the identifier and the type of each field. */
  struct?(fields: readonly (readonly [name: string, type: string])[]): string;
  /** A second type of instant, to which the usual one cannot be written. `name` is as dbt reports it. */
  readonly otherInstant?: { readonly name: string; readonly spellings: RegExp };
  /** `float(p)` with p up to this is a 32-bit float, and above it a double. */
  readonly floatBits?: number;
  /** A number that outgrows its type wraps around or becomes NULL, where other engines fail. */
  readonly overflowsSilently?: boolean;
  /** A NULL does not take its type from what is around it. */
  readonly typedNulls?: boolean;
  /** Where an array cannot be written with no elements. */
  emptyArray?(element: string): string;
}

/** What the shape of a query may rely on. A file for several dialects uses what all of them have. */
export interface Shapes {
  readonly qualify: boolean;
  readonly groupByPosition: boolean;
  /** `filter (where ...)` after an aggregate. */
  readonly aggregateFilter: boolean;
}

export interface QueryRules extends Shapes {
  /** Otherwise each step is a subquery. */
  readonly ctes: boolean;
  /** `as not materialized`, where a CTE that is read twice would be stored first. */
  readonly notMaterialized: boolean;
  /** `from (values ...)`. Otherwise rows are a union of selects. */
  readonly valuesList: boolean;
  /** It matches rows quickly only on `=`, and a full join must have one. */
  readonly joinsOnEquality: boolean;
  /** Two arrays of any type are equal where each holds one NULL. */
  readonly comparesArrays?: boolean;
  /** An index serves `desc` only with NULLs first. */
  readonly indexesNullsHigh?: boolean;
  /** A name that a table in `from` also has means that table's whole row. */
  readonly tableHidesColumn: boolean;
  readonly setOperators: Readonly<Record<SetOperation["operator"], string>>;
  /** Whether a recursive CTE must list its columns, or must not. */
  readonly recursion: { readonly listsColumns: boolean } | Unsupported;
  /** The empty grouping set gives no row where there are no rows to group. */
  readonly dropsEmptyTotal?: boolean;
  readonly unnest: ((use: LateralUse) => Lateral) | Unsupported;
  readonly series: ((use: LateralUse) => Lateral) | Unsupported;
  /** Where only a column can be flattened: the array to put in one first. The two rules above get that column. */
  readonly flattened?: (step: Unnest | Series) => Expression;
  /** With an operand that it knows to be empty, the planner drops a `union` or `except`, and duplicates stay. */
  readonly dropsEmptySets?: boolean;
  /** The result is a stream, so an order is dropped once its limit has been applied. */
  readonly ordersOnlyToLimit?: boolean;
  /** Matches a call that gives rows, and so cannot stand inside a cast. */
  readonly generators?: RegExp;
  /** It skips partitions only by constants. From the text of a subquery, this gives a query for its value as a literal. */
  literalQuery?(subquery: string): string;
  /** Whether the type has spellings that cannot meet in a union, so that each operand must cast to one. */
  castsInSets?(type: DataType): boolean;
  /** Refuses, through the scope, what cannot stand in one select. */
  checkSelect?(select: Select, scope: Scope): void;
  /** A cheaper query for a CTE, which none of the statement's `queries` can tell from its own. */
  simplify?(table: Table, queries: readonly Query[]): Query;
  /** One key of a `partition by`, where not every type can be one. */
  partitionKey?(key: Value): Sql;
  /** One key of an `order by`. In a `range` it is a number, and must stay one key. */
  sortKey(key: Ordering, within: "query" | "window" | "range" | "aggregate"): string;
}

export interface RefusedStep {
  readonly operation: string;
  readonly reason: string;
  readonly fix?: string;
  readonly origin?: Origin;
}

/** One warehouse's SQL, as differences from `standard.ts`. */
export interface Dialect {
  /** As in `--dialect` and `dbt_ts_dialects`. */
  readonly name: string;
  readonly title: string;
  readonly names: NameRules;
  readonly strings: StringRules;
  readonly types: TypeRules;
  readonly queries: QueryRules;
  /** A literal that is not NULL. */
  literal(value: string | boolean, type: DataType, dialect: Dialect): Sql;
  cast(conversion: Conversion): Sql;
  readonly functions: FunctionRules;
  readonly aggregates: AggregateRules;
  /** What the warehouse cannot do that only the steps as a whole show. */
  refusedSteps?(last: Relation): readonly RefusedStep[];
}

/** The printer reports this at the user's line, with the operation's name. */
export class Refusal extends Error {
  readonly fix: string;

  constructor(reason: string, fix: string) {
    super(reason);
    this.fix = fix;
  }
}

const OWN_SQL = "Write it another way, or give the SQL yourself with sql(type)`...`.";

export function refuse(reason: string, fix: string = OWN_SQL): never {
  throw new Refusal(reason, fix);
}

export function supported<T extends object | string>(entry: T | Unsupported): T {
  return typeof entry === "object" && "unsupported" in entry ? refuse(entry.unsupported, entry.fix) : entry;
}

/** The names in a text that has white space between them. */
export function nameSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
