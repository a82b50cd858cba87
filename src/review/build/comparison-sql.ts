// Queries that compare two tables inside the warehouse, and give back counts.

/** One column as an expression on each side, given the name of its table. Both have a type that `=` can compare. */
export interface ComparedColumn {
  readonly name: string;
  built(table: string): string;
  production(table: string): string;
}

/** Each is a relation or a subquery. */
export interface ComparedTables {
  readonly built: string;
  readonly production: string;
}

/** Postgres holds 1,664 columns in a row, and a join has those of both sides. */
const MOST_JOINED = 400;
const MOST_IN_UNION = 50;

/** One row: the distinct values of the key that have no null. */
export function countKeysSql(table: string, key: readonly string[]): string {
  const present = key.map((sql) => `${sql} is not null`).join(" and ");
  return `select count(*) as k from (select distinct ${key.join(", ")} from ${table} as t where ${present}) as keyed`;
}

/** Each gives one row, and together: the rows added, removed and changed, then the changed rows of each of `others`. */
export function byKeySql(
  { built, production }: ComparedTables,
  key: readonly ComparedColumn[],
  others: readonly ComparedColumn[],
): string[] {
  const equal = (column: ComparedColumn): string => `${column.built("n")} = ${column.production("o")}`;
  const differs = (column: ComparedColumn): string =>
    `case when ${equal(column)} or (${column.built("n")} is null and ${column.production("o")} is null) then 0 else 1 end = 1`;
  const joined = (kind: string): string =>
    `${built} as n ${kind} join ${production} as o on ${key.map(equal).join(" and ")}`;
  const counts = (conditions: readonly string[], kind: string): string =>
    `select ${conditions.map((each, index) => `count(case when ${each} then 1 end) as n${index}`).join(",\n")} from ${joined(kind)}`;
  const parts = chunks(others, MOST_JOINED);
  const keys = key.map((column, index) => `${column.built("n")} as k${index}`).join(", ");
  const changed = (parts.length > 0 ? parts : [[]]).map(
    (part) => `select ${keys} from ${joined("inner")} where ${part.map(differs).join(" or ") || "1 = 0"}`,
  );
  const distinct = `select distinct * from (${changed.join("\nunion all\n")}) as each_part`;
  return [
    counts([`${key[0]?.production("o")} is null`, `${key[0]?.built("n")} is null`], "full outer"),
    `select count(*) as n from (${distinct}) as changed`,
    ...parts.map((part) => counts(part.map(differs), "inner")),
  ];
}

/** One row: how many rows of `columns` only the built table has, and how many only production's. Repeats count. */
export function surplusSql({ built, production }: ComparedTables, columns: readonly ComparedColumn[], id = 0): string {
  const list = (side: "built" | "production"): string =>
    columns.map((column, index) => `${column[side]("t")} as c${index}`).join(", ");
  return `select ${id} as id,
  coalesce(sum(case when balance > 0 then balance end), 0) as added,
  coalesce(sum(case when balance < 0 then -balance end), 0) as removed
from (
  select sum(weight) as balance from (
    select 1 as weight, ${list("built")} from ${built} as t
    union all
    select -1 as weight, ${list("production")} from ${production} as t
  ) as both_tables group by ${columns.map((_, index) => `c${index}`).join(", ")}
) as balances`;
}

/** The same for each column by itself, with its index as the id. */
export function surplusByColumnSql(tables: ComparedTables, columns: readonly ComparedColumn[]): string[] {
  const each = columns.map((column, index) => surplusSql(tables, [column], index));
  return chunks(each, MOST_IN_UNION).map((part) => part.join("\nunion all\n"));
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
