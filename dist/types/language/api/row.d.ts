import type { BooleanColumn, Column } from "./column.ts";
import type { DateColumn, TimestampColumn } from "./date-column.ts";
/** Columns by name. */
export type Columns = Readonly<Record<string, Column>>;
/** The row of an input whose columns are not known yet, since its model has an error. */
export type UnknownRow = Record<string, any>;
/** Any table with these columns, or more. */
export interface Rows<out Row = object> {
    /** Exists only for the type checker. */
    readonly "~row": Row;
}
/**
 * The row with columns added or replaced. Where the new names are not known, the old ones keep their types.
 * The test reads every column, so that each step settles the one before and a long chain never gets deep.
 */
export type With<Row, Added> = Rows<Row[keyof Row]> extends (string extends keyof Added ? never : unknown) ? {
    [Name in keyof (Row & Added)]: Name extends keyof Added ? Added[Name] : (Row & Added)[Name];
} : Row & Added;
/** Unlike `Omit`, it keeps the names that a generic helper knows of its row. */
export type Without<Row, Names> = {
    [Name in keyof Row as Exclude<Name, Names>]: Row[Name];
};
type Knowledge<Names> = Names extends string ? (string extends Names ? "generic" : "known") : never;
/** `Exact`, which within a generic helper also counts as `Whole`, so that the helper can say that it returns its row. */
type Keeping<Row, Exact, Whole> = {
    known: Exact;
    generic: Whole;
}[Knowledge<keyof Without<Row, never>>];
export type Dropped<Row, Names> = Keeping<Row, Without<Row, Names>, Without<Row, Names> & Row>;
type Change<Row, Added> = Row extends unknown ? [keyof Row & keyof Added] extends [never] ? "adds" : "replaces" : never;
export type Mutated<Row, Added> = Keeping<Row, With<Row, Added>, {
    adds: Row & Added;
    replaces: With<Row, Added>;
}[Change<Row, Added>]>;
type At<Row, Name> = (Row & Record<Name & string, unknown>)[Name & string];
/** One mapped type, with the same test as `With`. */
export type Renamed<Row, Names> = Rows<Row[keyof Row]> extends (string extends keyof Names ? never : unknown) ? {
    [Name in Exclude<keyof Row, Names[keyof Names]> | keyof Names]: At<Row, Name extends keyof Names ? Names[Name] : Name>;
} : Columns;
/** A key that both sides have, several, or `{ left_name: "right_name" }`. */
export type JoinKeys<Left, Right> = (keyof Left & keyof Right) | readonly (keyof Left & keyof Right)[] | {
    readonly [Name in keyof Left]?: keyof Right;
};
export type JoinOn<Left, Right> = JoinKeys<Left, Right> | ((left: Left, right: Right) => BooleanColumn);
type RightKeys<On> = On extends string ? On : On extends readonly (infer Name extends string)[] ? Name : On extends (...args: never) => unknown ? never : On[keyof On] & string;
export type Joined<Left, Right, On> = Left & Omit<Right, RightKeys<On>>;
type Verdict<Left, Right> = Left extends string ? string extends Left ? "unknown" : Right extends unknown ? string extends Right ? "unknown" : Left extends Right ? "clash" : never : never : never;
/** Takes any table, unless the two sides share a name. Then it is a sentence, which the checker shows. */
export type NoClash<Left, Right> = [Left & Right] extends [never] ? unknown : {
    unknown: unknown;
    clash: `Both tables have ${Left & Right & string}: rename or drop one, or choose the columns in a last argument`;
}[Verdict<Left, Right>];
type Moment = DateColumn | TimestampColumn;
/** What a column can share a union with. */
type Meets<Own> = Own extends Moment ? Moment : Own;
/** The columns that one row lacks, or has with another type. */
type Unlike<Row, Other> = {
    [Name in keyof Row | keyof Other]: Name extends keyof Row & keyof Other ? Other[Name] extends Meets<Row[Name]> ? never : Name : Name;
}[keyof Row | keyof Other];
/**
 * A table with the row's columns. No table fits the second choice, but the checker explains a mismatch against the
 * choice that has the most members in common, and so shows its sentence in place of a trail through both rows.
 */
export type Alike<Row, Other> = Rows<Row> | Rows<{
    [Name in keyof Row]: Meets<Row[Name]>;
}> | ([Other] extends [never] ? Rows<Other> : SameNameAndType<Unlike<Row, Other> & string>);
type SameNameAndType<Names extends string> = {
    readonly [Key in `a matching ${[Names] extends [never] ? "column" : Names}` | "~row" | "columns"]: unknown;
};
/** No function fits this either: it stands first among the choices, for its sentence. */
export interface AllColumns<Row> {
    (row: Row): unknown;
    readonly "an object of columns, with lit() around each constant": never;
}
export type AddedNames<Right, On> = Exclude<keyof Right, RightKeys<On>>;
export type PivotNames<Values> = Values extends readonly (infer Value extends string | number | boolean | null)[] ? `${Value}` : keyof Values & string;
export {};
