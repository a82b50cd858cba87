// What the SQL of an incremental run needs to know about the model's own table. dbt looks it up just before that run.
import { isInteger, isTemporal } from "../analysis/data-type.ts";
import { cast as castTo, keptCast } from "../language/expressions/casts.ts";
import { passThrough, project } from "../language/steps/project.ts";
import type { Expression } from "../language/tree/expression.ts";
import type { Relation } from "../language/tree/relation.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { atom, cast, type Sql } from "./fragment.ts";
import { jinjaString, live, toJinjaExpression } from "./jinja.ts";
import { foldName, type StoredName } from "./names.ts";
import { isTotalOfOwnTable } from "./plan/needs.ts";
import type { Subquery } from "./plan/query.ts";
import type { Scope } from "./print-expression.ts";
import { typeName } from "./type-name.ts";

/** A compile needs no warehouse, and in a unit test `this` is only the name of a CTE. */
const IS_BUILDING = "this and this is not string and execute and flags.WHICH in ['run', 'build']";

/** The mark of `newerThan` as a constant. Undefined for another subquery, or where the subquery serves as well. */
export function fetchedMark(node: Subquery, scope: Scope): Sql | undefined {
  const { dialect } = scope;
  const { literalQuery } = dialect.queries;
  const canPartition = isTemporal(node.type) || isInteger(node.type);
  if (literalQuery === undefined || !canPartition || !isTotalOfOwnTable(node.relation)) return undefined;
  const { text } = scope.subquery(node);
  const fetched = `run_query(${toJinjaExpression(literalQuery(text))})[0][0]`;
  const value = `${fetched} if ${IS_BUILDING} else ${toJinjaExpression(text)}`;
  return cast(atom(live(scope.define(node.relation.columns[0]?.name ?? "mark", value))), typeName(node.type, dialect));
}

export interface OwnColumns {
  /** How the warehouse names a column of model code. */
  storedName(name: string): StoredName;
  /** The `data_type` that the model's own YAML gives it. */
  declaredType(name: string): string | undefined;
}

/** Where a warehouse has two types of instant, a model must give the one that its YAML declares or its table has. */
export function withOwnInstants(last: Relation, isIncremental: boolean, dialect: Dialect, own: OwnColumns): Relation {
  const { otherInstant } = dialect.types;
  if (otherInstant === undefined) return last;
  const converted = (name: string, value: Expression): Expression => {
    const declared = own.declaredType(name) ?? "";
    if (otherInstant.spellings.test(declared)) return castTo(value, { kind: "opaque", name: declared });
    const { warehouseName, quoted } = own.storedName(name);
    const likeOwnColumn = quoted ? warehouseName : foldName(warehouseName, dialect);
    return isIncremental ? { ...keptCast(value, value.type), likeOwnColumn } : value;
  };
  const select = passThrough(last.columns).map(({ name, value }) => ({
    name,
    value: value.type.kind === "timestamptz" ? converted(name, value) : value,
  }));
  return select.every(({ value }) => value.kind === "column") ? last : project(last, select, "This step");
}

/** The spelling of the instant that this column of the model's own table holds. */
export function ownInstantType(column: string, { dialect, define }: Scope): string {
  const other = jinjaString(dialect.types.otherInstant?.name ?? "");
  const usual = jinjaString(typeName({ kind: "timestamptz" }, dialect));
  const columns = `adapter.get_columns_in_relation(this) if ${IS_BUILDING} else []`;
  const names = `(${columns}) | selectattr('dtype', 'equalto', ${other}) | map(attribute='name') | list`;
  return live(`${other} if ${jinjaString(column)} in ${define("other_instants", names)} else ${usual}`);
}
