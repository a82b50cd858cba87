// A model's steps as SQL has them: selects, and the named tables between them.
import type {
  ColumnReference,
  Expression,
  NamedExpression,
  RawSql,
  Scalar,
  SortKey,
} from "../../language/tree/expression.ts";
import type {
  InputRelation,
  Join,
  RawRelation,
  Series,
  SetOperation,
  Unnest,
  Values,
} from "../../language/tree/relation.ts";

/** A CTE, or where there are none, a subquery. */
export interface Table {
  /** An input's table gains columns as more selects read it. */
  query: Query;
  /** From `as`. */
  readonly name?: string;
  readonly comment?: string;
  /** Where its query reads the table itself: the step that says so. */
  readonly recursion?: SetOperation;
}

/** One appearance of something in a `from` clause. A table joined to itself is two sources. */
export type Source =
  | { readonly kind: "input"; readonly input: InputRelation }
  | { readonly kind: "table"; readonly table: Table }
  | { readonly kind: "values"; readonly values: Values }
  | { readonly kind: "lateral"; readonly step: Unnest | Series; readonly value: Expression };

/** What every column reference in a query is. */
export interface SourceColumn extends ColumnReference {
  readonly source: Source;
}

/** What every scalar in a query is. */
export interface Subquery extends Scalar {
  readonly select: Select;
}

export interface Joined {
  readonly how: Join["how"];
  readonly source: Source;
  readonly on: readonly Expression[];
  readonly origin?: Join["origin"];
}

export interface Exists {
  readonly kind: "exists";
  readonly negated: boolean;
  readonly source: Source;
  readonly on: readonly Expression[];
}

interface Named {
  /** What the rows are, to name the query by: an input, or the last step that has a name. */
  readonly subject: string;
  readonly purpose?: string;
}

/** Lists of conditions must all hold. */
export interface Select extends Named {
  readonly kind: "select";
  readonly distinct: boolean;
  readonly items: readonly NamedExpression[];
  readonly from?: Source;
  readonly joins: readonly Joined[];
  readonly where: readonly (Expression | Exists)[];
  /** Empty where all rows are one group. */
  readonly groupBy?: readonly NamedExpression[];
  /** Each is some of the keys in `groupBy`. */
  readonly groupingSets?: readonly (readonly Expression[])[];
  readonly having: readonly Expression[];
  readonly qualify: readonly Expression[];
  readonly orderBy: readonly SortKey[];
  readonly limit?: number;
}

interface Compound extends Named {
  readonly kind: "compound";
  readonly operator: SetOperation["operator"];
  readonly operands: readonly Select[];
}

interface RawQuery extends Named {
  readonly kind: "raw";
  readonly step: RawRelation;
  readonly sql: RawSql<Expression | Table>;
}

export type Query = Select | Compound | RawQuery;

export function selectFrom(
  from: Source | undefined,
  columns: readonly Pick<ColumnReference, "name" | "type">[],
  subject: string,
): Select {
  const items = from === undefined ? [] : columns.map((column) => columnOf(from, column));
  return {
    kind: "select",
    subject,
    distinct: false,
    items,
    from,
    joins: [],
    where: [],
    groupBy: undefined,
    groupingSets: undefined,
    having: [],
    qualify: [],
    orderBy: [],
    limit: undefined,
    purpose: undefined,
  };
}

export function columnOf(source: Source, { name, type }: Pick<ColumnReference, "name" | "type">): NamedExpression {
  const value: SourceColumn = { kind: "column", name, type, source };
  return { name, value };
}

export function columnNames(query: Query): string[] {
  if (query.kind === "raw") return query.step.columns.map(({ name }) => name);
  return (query.kind === "select" ? query.items : (query.operands[0]?.items ?? [])).map(({ name }) => name);
}

/** The expressions of every clause. */
export function expressionsIn(select: Select): Expression[] {
  const all: Expression[] = [];
  for (const { value } of select.items) all.push(value);
  for (const { source, on } of select.joins) all.push(...(source.kind === "lateral" ? [source.value] : on));
  for (const condition of select.where) all.push(...(condition.kind === "exists" ? condition.on : [condition]));
  for (const { value } of [...(select.groupBy ?? []), ...select.orderBy]) all.push(value);
  return all.concat(select.having, select.qualify);
}

/** In the order in which they are written, with those of `exists` last. */
export function sourcesOf(select: Select): Source[] {
  const sources = select.from === undefined ? [] : [select.from];
  for (const { source } of select.joins) sources.push(source);
  for (const condition of select.where) if (condition.kind === "exists") sources.push(condition.source);
  return sources;
}
