import type { Column } from "./column.ts";
import type { TimestampColumn } from "./date-column.ts";
import type { Rows } from "./row.ts";
import type { StringColumn } from "./string-column.ts";
import type { ColumnOfType, Type } from "./type.ts";
/** A Jinja expression, which dbt works out when it runs. */
export interface Jinja {
    readonly "~jinja": true;
}
/** What can be handed to dbt. A column reaches a macro as SQL text, and an input as its relation. */
export type DbtValue = string | number | boolean | null | Jinja | Column | Rows | readonly DbtValue[] | {
    readonly [key: string]: DbtValue | undefined;
};
export interface Target {
    /** Any other field of the target, as text. @example dbt.target("threads") */
    (field: string): StringColumn;
    readonly name: StringColumn;
    readonly type: StringColumn;
    readonly database: StringColumn;
    readonly schema: StringColumn;
}
/** These become Jinja, so dbt resolves them when it runs. */
export interface Dbt {
    /** A project variable, quoted as a value of the type. @example dbt.var("start_date", "date", "2026-01-01") */
    var<const T extends Type>(name: string, type: T, defaultValue?: DbtValue): ColumnOfType<T>;
    /**
     * A boolean var that JavaScript can branch on, to switch steps, joins or inputs.
     * @example dbt.flag("with_gifts", true) ? orders : orders.filter((row) => row.is_gift.not())
     */
    flag(name: string, defaultValue: boolean): boolean;
    /** An environment variable, quoted as a value of the type. @example dbt.envVar("REGION", "string", "eu") */
    envVar<const T extends Type = "string">(name: string, type?: T, defaultValue?: string | number | boolean): ColumnOfType<T>;
    /** The `name`, `type`, `database` or `schema` of the target that dbt runs against. @example dbt.target.name.eq("prod") */
    readonly target: Target;
    /** The instant at which this run of dbt began. @example dbt.runStartedAt() */
    runStartedAt(): TimestampColumn;
    /** The id of this run of dbt. @example dbt.invocationId() */
    invocationId(): StringColumn;
    /** Calls a macro that gives SQL for a value of the type. @example dbt.macro("dbt.hash", [row.id], "string") */
    macro<const T extends Type>(name: string, args: readonly DbtValue[], type: T, options?: {
        /** Keyword arguments. */
        readonly named?: Readonly<Record<string, DbtValue>>;
        /** The macro's SQL is an aggregate. */
        readonly aggregate?: boolean;
    }): ColumnOfType<T>;
    /**
     * A Jinja expression with no braces around it, for a config, a macro's argument or `sql`.
     * @example sql("integer")`${dbt.jinja`10 if target.name == "prod" else 1`}`
     */
    jinja(code: TemplateStringsArray, ...values: readonly DbtValue[]): Jinja;
}
export declare const dbt: Dbt;
