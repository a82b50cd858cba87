import type { DbtValue, Jinja } from "./dbt.ts";
import type { Rows } from "./row.ts";
import type { StringColumn } from "./string-column.ts";
import type { Existing, Table } from "./table.ts";
/** Each ref's row, by `name`, `name.v2`, `package.name` and `package.name.v2`. Precompile declares them in .dbt-ts/. */
export interface Refs {
}
/** Each source's tables and their rows. Precompile declares them in .dbt-ts/. */
export interface Sources {
}
/** A table that a model reads. */
export interface Input<out Row = unknown> {
    /** Exists only for the type checker. */
    readonly "~input": Row;
}
export type Tables<Inputs extends Readonly<Record<string, Input>>> = {
    [Name in keyof Inputs]: Table<Inputs[Name]["~input"]>;
};
type Text = string | Jinja | StringColumn;
/** Any dbt config. The common keys are listed for completion. */
export interface Config {
    readonly materialized?: "view" | "table" | "incremental" | "ephemeral" | (string & {}) | Jinja | StringColumn;
    readonly schema?: Text | null;
    readonly database?: Text | null;
    readonly alias?: Text;
    readonly tags?: Text | readonly Text[];
    readonly enabled?: DbtValue;
    readonly unique_key?: Text | readonly Text[];
    readonly incremental_strategy?: Text;
    readonly on_schema_change?: "ignore" | "fail" | "append_new_columns" | "sync_all_columns" | Jinja | StringColumn;
    /** In a hook's string, `{{ this }}` and other Jinja stay live. */
    readonly pre_hook?: DbtValue;
    /** In a hook's string, `{{ this }}` and other Jinja stay live. */
    readonly post_hook?: DbtValue;
    readonly meta?: DbtValue;
    readonly [key: string]: DbtValue | undefined;
}
export interface Model {
    /** Sets dbt config. @example model({}, () => values([{ id: 1 }])).config({ materialized: "table", tags: ["hourly"] }) */
    config(config: Config): Model;
    /**
     * Stores the named columns in their exact spelling, or with no names, each that has a capital, a space or a sign.
     * @example model({}, () => values([{ OrderId: 1 }])).quote("OrderId")
     */
    quote(...columns: readonly string[]): Model;
}
export interface Context {
    /** The model's own table on an incremental run, and otherwise undefined. */
    readonly existing: Existing | undefined;
}
/** Defines the model that a file exports by default. @example model({ orders: ref("orders") }, ({ orders }) => orders) */
export declare function model<Inputs extends Readonly<Record<string, Input>>>(inputs: Inputs, build: (tables: Tables<Inputs>, context: Context) => Rows): Model;
/**
 * Defines a singular test, whose rows are failures.
 * @example test({ orders: ref("orders") }, ({ orders }) => orders.filter((row) => row.amount.lt(0)))
 */
export declare function test<Inputs extends Readonly<Record<string, Input>>>(inputs: Inputs, build: (tables: Tables<Inputs>) => Rows): Model;
type Version = string | number;
/** What follows `Prefix` in the keys of Refs. */
type After<Prefix extends string, Key = keyof Refs> = Key extends `${Prefix}${infer Rest}` ? Rest : never;
type NameIn<Package extends string> = After<`${Package}.`>;
type PackageOrModel<Key = keyof Refs> = Key extends `${infer Package}.${string}` ? Package : Key & string;
type RefAt<Key> = Input<Refs[Key & keyof Refs]>;
type VersionOf<Name extends string> = After<`${Name}.v`> extends infer Text ? Text | (Text extends `${infer Number extends number}` ? Number : never) : never;
/** Names a model, seed or snapshot as an input. @example ref("orders") */
export declare function ref<Name extends keyof Refs>(name: Name): Input<Refs[Name]>;
/**
 * Names a model in a package, or one version of a model.
 * @example ref("shop", "orders")
 * @example ref("orders", { version: 2 })
 */
export declare function ref<First extends PackageOrModel, const Second extends NameIn<First> | {
    readonly version: VersionOf<First>;
}>(packageOrName: First, nameOrVersion: Second): RefAt<Second extends {
    readonly version: infer V extends Version;
} ? `${First}.v${V}` : `${First}.${Second & string}`>;
/** Names one version of a model in a package. @example ref("shop", "orders", { version: 2 }) */
export declare function ref<Package extends string, Name extends NameIn<Package> & string, const V extends Version & VersionOf<`${Package}.${Name}`>>(packageName: Package, name: Name, options: {
    readonly version: V;
}): RefAt<`${Package}.${Name}.v${V}`>;
/** Names a source's table as an input. @example source("shop", "orders") */
export declare function source<Source extends keyof Sources, Name extends keyof Sources[Source]>(source: Source, table: Name): Input<Sources[Source][Name]>;
export {};
