import type { BooleanColumn, Column, ColumnMethods, Order } from "./column.ts";
import type { DateColumn, DateUnit, DateValue, TimestampColumn, TimeUnit } from "./date-column.ts";
import type { ArrayColumn } from "./nested-column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { AddedNames, Alike, AllColumns, Columns, Dropped, Joined, JoinKeys, JoinOn, Mutated, NoClash, PivotNames, Renamed, Rows, With, Without } from "./row.ts";
import type { StringColumn } from "./string-column.ts";
import type { RowOfTypes, Type } from "./type.ts";
/** The model's own table, on an incremental run. */
export interface Existing {
    /** The named columns as a table; precompile checks the types. @example existing?.select({ id: "integer" }) */
    select<const Types extends Readonly<Record<string, Type>>>(types: Types): Table<RowOfTypes<Types>>;
}
/** `Computed` are the keys that a function gave. */
export interface Groups<Row, Key extends keyof Row, Computed = unknown> {
    /** One row for each group: its keys, then the aggregates. @example orders.groupBy("status").aggregate(() => ({ n: count() })) */
    aggregate<Added extends Columns>(columns: (row: unknown extends Computed ? Row : With<Row, Computed>) => Added): Table<Pick<Row, Key> & Computed & Added>;
}
/** The name of a column, or a function that gives new ones as in `mutate`. */
type GroupKey<Row> = keyof Row | AllColumns<Row> | ((row: Row) => Columns);
type ComputedBy<Keys> = Keys extends readonly [infer First, ...infer Rest] ? (First extends (row: never) => infer Computed ? Computed : unknown) & ComputedBy<Rest> : unknown;
/** An argument of `unionAll`. The first few have a row type each, so that they can differ and an error can name a column. */
type Stacked<Row, Other, Fills> = ([Fills] extends [true] ? Rows<Other> : Alike<Row, Other>) | {
    readonly fillMissing: Fills;
};
type PivotValue = string | number | boolean | null;
/** Dates, unless an end or the unit has a time of day. */
export type SpineColumn<Unit, End> = Unit extends DateUnit ? [Extract<End, TimestampColumn | `${string}:${string}`>] extends [never] ? DateColumn : TimestampColumn : TimestampColumn;
/** A step of a query. It never changes: each method gives a new one. */
export interface Table<
/** @ts-expect-error A table with more columns serves where fewer are asked for, though `columns` then lists more. */
out Row> extends Rows<Row> {
    /** The names of the columns, in order. @example orders.select(...orders.columns.filter((name) => name !== "note")) */
    readonly columns: readonly (keyof Row & string)[];
    /**
     * Keeps the named columns, or gives exactly those that a function returns.
     * @example orders.select("id", "status")
     * @example orders.select((row) => ({ order_id: row.id }))
     */
    select<Name extends keyof Row = never, Result extends Columns | Row | Pick<Row, Name> = Pick<Row, Name>>(first?: Name | AllColumns<Row> | ((row: Row) => Result), ...rest: readonly Name[]): NoInfer<Table<Result>>;
    /** Adds or replaces columns. @example orders.mutate((row) => ({ total: row.amount.mul(row.quantity) })) */
    mutate<Added extends Columns>(columns: (row: Row) => Added): Table<Mutated<Row, Added>>;
    /** Removes the named columns. @example orders.drop("note") */
    drop<Name extends keyof Row>(...names: readonly Name[]): Table<Dropped<Row, Name>>;
    /** Renames columns, with the new name first. @example orders.rename({ order_id: "id" }) */
    rename<const Names extends Readonly<Record<string, keyof Row>>>(names: Names): Table<Renamed<Row, Names>>;
    /** Keeps the rows where the condition is true; it may hold a window. @example orders.filter((row) => row.amount.gt(0)) */
    filter(condition: (row: Row) => BooleanColumn): Table<Row>;
    /** Removes duplicate rows. @example orders.select("status").distinct() */
    distinct(): Table<Row>;
    /** Sorts the rows, for `limit` or as the last step. @example orders.orderBy((row) => [row.amount.desc(), row.id]) */
    orderBy(order: (row: Row) => Order): Table<Row>;
    /** Keeps the first rows. @example orders.orderBy((row) => [row.amount.desc()]).limit(10) */
    limit(count: number): Table<Row>;
    /** Keeps each key's first row in an order. @example orders.firstPer("customer_id", (row) => [row.updated_at.desc()]) */
    firstPer(keys: keyof Row | readonly (keyof Row)[], order: (row: Row) => Order): Table<Row>;
    /**
     * Keeps the rows past the greatest value in the model's own table, or all when that is missing or empty.
     * @example orders.newerThan(existing, "updated_at", { lookback: [3, "day"] })
     */
    newerThan(existing: Existing | undefined, column: keyof Row, options?: {
        /** Also takes rows that are this much older, for late arrivals. */
        readonly lookback?: readonly [amount: NumberValue, unit: TimeUnit];
        /** The column's name in the model's result, if it differs. */
        readonly existingColumn?: string;
    }): Table<Row>;
    /**
     * Groups rows for `aggregate`, by columns or by what a function computes.
     * @example orders.groupBy("status").aggregate((row) => ({ total: row.amount.sum() }))
     * @example orders.groupBy((row) => ({ month: row.ordered_on.truncate("month") })).aggregate(() => ({ n: count() }))
     */
    groupBy<Key extends keyof Row = never>(...keys: readonly Key[]): Groups<Row, Key>;
    groupBy<Keys extends readonly GroupKey<Row>[]>(...keys: Keys): Groups<Row, Extract<Keys[number], keyof Row>, ComputedBy<Keys>>;
    /** As `groupBy`, with subtotals as keys drop off from the right. @example orders.rollup("status", "is_gift").aggregate(() => ({ n: count() })) */
    rollup<Key extends keyof Row = never>(...keys: readonly Key[]): Groups<Row, Key>;
    rollup<Keys extends readonly GroupKey<Row>[]>(...keys: Keys): Groups<Row, Extract<Keys[number], keyof Row>, ComputedBy<Keys>>;
    /** As `groupBy`, with subtotals for every choice of keys. @example orders.cube("status", "is_gift").aggregate(() => ({ n: count() })) */
    cube<Key extends keyof Row = never>(...keys: readonly Key[]): Groups<Row, Key>;
    cube<Keys extends readonly GroupKey<Row>[]>(...keys: Keys): Groups<Row, Extract<Keys[number], keyof Row>, ComputedBy<Keys>>;
    /** Groups rows once by each list of keys. @example orders.groupingSets(["status"], ["is_gift"], []).aggregate(() => ({ n: count() })) */
    groupingSets<Key extends keyof Row = never>(...sets: readonly (readonly Key[])[]): Groups<Row, Key>;
    /** Aggregates the whole table to one row. @example orders.aggregate((row) => ({ total: row.amount.sum() })) */
    aggregate<Result extends Columns>(columns: (row: Row) => Result): Table<Result>;
    /**
     * One aggregate of the whole table, to use in any other step. In `mutate`, `select` or `filter`, it may read their row.
     * @example orders.filter((row) => row.amount.gt(orders.scalar((all) => all.amount.avg())))
     * @example customers.mutate((c) => ({ n: orders.filter((o) => o.customer_id.eq(c.customer_id)).scalar(() => count()) }))
     */
    scalar<Result>(value: (row: Row) => ColumnMethods<Result, unknown>): Result;
    /**
     * Turns listed values of a column into columns.
     * @example orders.pivot({ by: ["customer_id"], on: "status", values: ["paid", "returned"], aggregate: (row) => row.amount.sum() })
     */
    pivot<const Values extends readonly PivotValue[] | Readonly<Record<string, PivotValue>>, Result extends Column, Key extends keyof Row = never, Prefix extends string = "", Suffix extends string = "">(options: {
        /** The result has one row for each of these. */
        readonly by?: Key | readonly Key[];
        readonly on: keyof Row;
        /** The values, or `{ column_name: value }`. */
        readonly values: Values;
        readonly aggregate: (row: Row) => Result;
        readonly prefix?: Prefix;
        readonly suffix?: Suffix;
    }): Table<Pick<Row, Key> & Record<`${Prefix}${PivotNames<Values>}${Suffix}`, Result>>;
    /**
     * Turns columns into rows of a name and a value, NULLs included.
     * @example orders.unpivot({ columns: ["amount", "quantity"], name: "metric", value: "total" })
     */
    unpivot<Key extends keyof Row, Name extends string = "name", Value extends string = "value">(options: {
        readonly columns: Key | readonly Key[];
        readonly name?: Name;
        readonly value?: Value;
    }): Table<Without<Row, Key> & Record<Name, StringColumn> & Record<Value, Row[Key]>>;
    /** Repeats each row for each element of an array. @example orders.unnest((row) => row.tags, "tag", { position: "tag_number" }) */
    unnest<Element, Name extends string, Position extends string = never>(array: (row: Row) => ArrayColumn<Element>, name: Name, options?: {
        readonly position?: Position;
    }): Table<Row & Record<Name, Element> & Record<Position, NumberColumn>>;
    /**
     * Repeats each row for each step from its start up to and including its end.
     * @example orders.dateSpine("month", (row) => [row.ordered_on, "2026-12-31"], "billed_on")
     */
    dateSpine<Unit extends TimeUnit, const Ends extends readonly [DateValue, DateValue], Name extends string = `date_${Unit}`>(unit: Unit, range: (row: Row) => Ends, name?: Name): Table<Row & Record<NoInfer<Name>, SpineColumn<Unit, Ends[number]>>>;
    /** Pairs the rows that match; the right side's keys are left out. @example orders.join(customers, "customer_id") */
    join<Right, const On extends JoinOn<Row, Right>>(this: NoClash<keyof Row, AddedNames<Right, On>>, other: Rows<Right>, on: On): Table<Joined<Row, Right, On>>;
    /**
     * Pairs the rows that match, and gives the columns that the last function returns.
     * @example orders.join(customers, (o, c) => o.customer_id.eq(c.customer_id), (o, c) => ({ ...o, buyer: c.name }))
     */
    join<Right, Result extends Columns | Row | Right>(other: Rows<Right>, on: JoinOn<Row, NoInfer<Right>>, columns: (left: Row, right: Right) => Result): Table<Result>;
    /** As `join`, and keeps left rows with no match. @example orders.leftJoin(customers, { customer_id: "customer_id" }) */
    leftJoin<Right, const On extends JoinOn<Row, Right>>(this: NoClash<keyof Row, AddedNames<Right, On>>, other: Rows<Right>, on: On): Table<Joined<Row, Right, On>>;
    /**
     * As `join`, and keeps left rows with no match.
     * @example orders.leftJoin(customers, "customer_id", (o, c) => ({ ...o, buyer: c.name }))
     */
    leftJoin<Right, Result extends Columns | Row | Right>(other: Rows<Right>, on: JoinOn<Row, NoInfer<Right>>, columns: (left: Row, right: Right) => Result): Table<Result>;
    /** As `join`, and keeps all rows of both; a key comes from the side that has it. @example orders.fullJoin(customers, "customer_id") */
    fullJoin<Right, const On extends JoinOn<Row, Right>>(this: NoClash<keyof Row, AddedNames<Right, On>>, other: Rows<Right>, on: On): Table<Joined<Row, Right, On>>;
    /**
     * As `join`, and keeps all rows of both.
     * @example orders.fullJoin(customers, "customer_id", (o, c) => ({ order_id: o.id, buyer: c.name }))
     */
    fullJoin<Right, Result extends Columns | Row | Right>(other: Rows<Right>, on: JoinOn<Row, NoInfer<Right>>, columns: (left: Row, right: Right) => Result): Table<Result>;
    /** Pairs every row with every other. @example orders.crossJoin(customers.select("name")) */
    crossJoin<Right>(this: NoClash<keyof Row, keyof Right>, other: Rows<Right>): Table<Row & Right>;
    /** Pairs every row with every other. @example orders.crossJoin(customers, (o, c) => ({ id: o.id, buyer: c.name })) */
    crossJoin<Right, Result extends Columns | Row | Right>(other: Rows<Right>, columns: (left: Row, right: Right) => Result): Table<Result>;
    /**
     * Gives each row the nearest right row that has its keys and meets the comparison, or NULLs.
     * @example orders.asOfJoin(orders.select((o) => ({ customer_id: o.customer_id, last_on: o.ordered_on })), "customer_id", (o, earlier) => o.ordered_on.gt(earlier.last_on))
     */
    asOfJoin<Right, const On extends JoinKeys<Row, Right>>(this: NoClash<keyof Row, AddedNames<Right, On>>, other: Rows<Right>, keys: On, nearest: (left: Row, right: Right) => BooleanColumn): Table<Joined<Row, Right, On>>;
    asOfJoin<Right, Result extends Columns | Row | Right>(other: Rows<Right>, keys: JoinKeys<Row, NoInfer<Right>>, nearest: (left: Row, right: Right) => BooleanColumn, columns: (left: Row, right: Right) => Result): Table<Result>;
    /**
     * Pairs each row with the rows of a table that a function makes from it.
     * @example customers.lateralJoin((c) => orders.filter((o) => o.customer_id.eq(c.customer_id)).orderBy((o) => o.amount.desc()).limit(3).select("id"))
     */
    lateralJoin<Right, Result extends Columns | Row | Right = Row & Right>(rows: (row: Row) => Rows<Right>, columns?: (left: Row, right: Right) => Result): NoInfer<Table<Result>>;
    /**
     * As `lateralJoin`, and keeps rows whose table is empty.
     * @example customers.leftLateralJoin((c) => orders.filter((o) => o.customer_id.eq(c.customer_id)).limit(1), (c, o) => ({ ...c, id: o.id }))
     */
    leftLateralJoin<Right, Result extends Columns | Row | Right = Row & Right>(rows: (row: Row) => Rows<Right>, columns?: (left: Row, right: Right) => Result): NoInfer<Table<Result>>;
    /** Keeps the rows that have a match, each once. @example customers.semiJoin(orders, "customer_id") */
    semiJoin<Right>(other: Rows<Right>, on: JoinOn<Row, NoInfer<Right>>): Table<Row>;
    /** Keeps the rows that have no match. @example customers.antiJoin(orders, "customer_id") */
    antiJoin<Right>(other: Rows<Right>, on: JoinOn<Row, NoInfer<Right>>): Table<Row>;
    /**
     * Stacks tables, matched by name; `fillMissing` gives NULL for the columns that one lacks.
     * @example orders.unionAll(orders)
     * @example orders.unionAll(customers, { fillMissing: true })
     */
    unionAll<A, B, C, D, Fills extends boolean = false>(first?: Stacked<Row, A, Fills>, second?: Stacked<Row, B, Fills>, third?: Stacked<Row, C, Fills>, ...rest: readonly Stacked<Row, D, Fills>[]): NoInfer<[Fills] extends [true] ? Table<With<Row, A & B & C & D>> : Table<Row>>;
    /** As `unionAll`, without duplicates. @example orders.select("customer_id").union(customers.select("customer_id")) */
    union<A, B>(first?: Alike<Row, A>, ...rest: readonly Alike<Row, B>[]): Table<Row>;
    /** The distinct rows that the others have too. @example orders.select("customer_id").intersect(customers.select("customer_id")) */
    intersect<A, B>(first?: Alike<Row, A>, ...rest: readonly Alike<Row, B>[]): Table<Row>;
    /** The distinct rows that the others lack. @example customers.select("customer_id").except(orders.select("customer_id")) */
    except<A, B>(first?: Alike<Row, A>, ...rest: readonly Alike<Row, B>[]): Table<Row>;
    /**
     * These rows, then what the function makes of them, then what it makes of those, until it gives none.
     * @example values([{ n: 1 }]).recurse((previous) => previous.filter((r) => r.n.lt(5)).mutate((r) => ({ n: r.n.add(1) })))
     */
    recurse<Other>(round: (previous: Table<Row>) => Alike<Row, Other>): Table<Row>;
    /** Puts a comment above this step in the SQL. @example orders.filter((row) => row.is_gift).comment("Gifts are not taxed.") */
    comment(text: string): Table<Row>;
    /** Names this step in the SQL. @example orders.filter((row) => row.is_gift).as("gifts") */
    as(name: string): Table<Row>;
    /** Passes the table to a helper, so that a chain reads in order. @example orders.pipe((table) => table.limit(5)) */
    pipe<Result>(helper: (table: Table<Row>) => Result): Result;
}
export {};
