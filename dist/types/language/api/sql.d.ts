import type { Column, Constant } from "./column.ts";
import type { Jinja } from "./dbt.ts";
import type { Rows } from "./row.ts";
import type { Table } from "./table.ts";
import type { ColumnOfType, RowOfTypes, Type } from "./type.ts";
type Template<Part, Result> = (text: TemplateStringsArray, ...parts: readonly Part[]) => Result;
type Dialect = "duckdb" | "postgres" | "snowflake" | "bigquery" | "redshift" | "databricks" | "spark" | "flink";
type ValueOf<C> = (C extends Column ? C["~value"] : never) | null;
export interface Sql {
    /**
     * SQL for a value of the type, where columns go in as SQL and JavaScript values as literals.
     * @example sql("string")`reverse(${row.status})`
     */
    <const T extends Type>(type: T, options?: {
        readonly aggregate?: boolean;
    }): Template<Column | Constant | Jinja | null, ColumnOfType<T>>;
    /**
     * Picks the column for the warehouse's dialect, or else `default`.
     * @example sql.byDialect({ duckdb: sql("string")`sha256(${row.note})`, default: row.note.md5() })
     */
    byDialect<Result extends Column>(choices: {
        readonly [Name in Dialect | "default"]?: Result;
    }): Result;
    /**
     * Declares a function of the warehouse, to use like a built-in. Its name may be one for each dialect.
     * @example sql.function("levenshtein", ["string", "string"], "integer")(row.status, "paid")
     */
    function<const Parameters extends readonly Type[], const T extends Type>(name: string | {
        readonly [Name in Dialect | "default"]?: string;
    }, parameters: Parameters, result: T, options?: {
        readonly aggregate?: boolean;
    }): (...args: {
        [Index in keyof Parameters]: ValueOf<ColumnOfType<Parameters[Index]>>;
    }) => ColumnOfType<T>;
    /**
     * A whole query with the given columns, where tables go in as names to select from.
     * @example sql.table({ status: "string", n: "bigint" })`select status, count(*) as n from ${orders} group by status`
     */
    table<const Types extends Readonly<Record<string, Type>>>(columns: Types): Template<Rows | Column | Constant | Jinja | null, Table<RowOfTypes<Types>>>;
}
export declare const sql: Sql;
export {};
