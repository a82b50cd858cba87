import type { BooleanColumn, ColumnMethods, Constant } from "./column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
import type { StringColumn } from "./string-column.ts";
export interface ArrayColumn<out Element> extends ColumnMethods<ArrayColumn<Element>, ArrayColumn<Element>> {
    readonly "~kind": "array";
    /** The element at a position, from 1; NULL past the end. @example row.tags.at(1) */
    at(position: NumberValue): Element;
    /** The number of elements. @example row.tags.length() */
    length(): NumberColumn;
    /** Whether it has the element. @example row.tags.contains("sale") */
    contains(element: Element | Constant): BooleanColumn;
    /** The elements that are not NULL as one text. @example row.tags.join(", ") */
    join(separator: string): StringColumn;
}
/** A path is keys, and positions from 0 as in JSON itself. `cast` reads a number, boolean or date from a value. */
export interface JsonColumn extends ColumnMethods<JsonColumn, JsonColumn> {
    readonly "~kind": "json";
    /** The JSON at a path; NULL if it leads nowhere. @example row.details.get("items", 0, "price").cast("double") */
    get(...path: readonly (string | number)[]): JsonColumn;
    /** The value at a path as text, with no quotes. @example row.details.text("address", "city") */
    text(...path: readonly (string | number)[]): StringColumn;
    /** The elements of a JSON array, ready for `unnest`. @example row.details.get("items").elements() */
    elements(): ArrayColumn<JsonColumn>;
}
/** A value with named fields. */
export interface StructColumn<out Fields> extends ColumnMethods<StructColumn<Fields>, StructColumn<Fields>> {
    readonly "~kind": "opaque";
    /** One of its fields. @example struct({ id: row.id, note: row.note }).field("note") */
    field<Name extends keyof Fields>(name: Name): Fields[Name];
}
