import type { BooleanColumn, ColumnMethods, ListOptions } from "./column.ts";
import type { DateColumn, TimestampColumn } from "./date-column.ts";
import type { ArrayColumn } from "./nested-column.ts";
import type { NumberColumn, NumberValue } from "./number-column.ts";
export type StringValue = StringColumn | string;
export interface StringColumn extends ColumnMethods<StringColumn, StringValue> {
    readonly "~kind": "string";
    /** In lower case. @example row.status.lower() */
    lower(): StringColumn;
    /** In upper case. @example row.status.upper() */
    upper(): StringColumn;
    /** Without spaces at either end. @example row.note.trim() */
    trim(): StringColumn;
    /** Without spaces at the start. @example row.note.trimStart() */
    trimStart(): StringColumn;
    /** Without spaces at the end. @example row.note.trimEnd() */
    trimEnd(): StringColumn;
    /** The number of characters. @example row.note.length() */
    length(): NumberColumn;
    /** Joins text; NULL if any part is. @example row.status.concat(": ", row.note) */
    concat(...others: readonly StringValue[]): StringColumn;
    /** The characters from a position, counted from 1. @example row.note.substring(2, 3) */
    substring(start: NumberValue, length?: NumberValue): StringColumn;
    /** The first characters. @example row.note.left(3) */
    left(length: NumberValue): StringColumn;
    /** The last characters. @example row.note.right(3) */
    right(length: NumberValue): StringColumn;
    /** Fills from the left, or cuts, to a length. @example row.id.cast("string").lpad(8, "0") */
    lpad(length: number, filler?: string): StringColumn;
    /** Fills from the right, or cuts, to a length. @example row.status.rpad(10, ".") */
    rpad(length: number, filler?: string): StringColumn;
    /** Replaces every occurrence of plain text. @example row.status.replace("_", " ") */
    replace(part: StringValue, replacement: StringValue): StringColumn;
    /** Where the text first occurs, from 1; 0 if nowhere. @example row.note.position("@") */
    position(part: StringValue): NumberColumn;
    /** Whether it holds the plain text. @example row.note.contains("50%") */
    contains(part: StringValue): BooleanColumn;
    /** Whether it starts with the plain text. @example row.status.startsWith("return") */
    startsWith(part: StringValue): BooleanColumn;
    /** Whether it ends with the plain text. @example row.note.endsWith(".org") */
    endsWith(part: StringValue): BooleanColumn;
    /** Whether it fits a pattern, where `%` is any text and `_` one character. @example row.note.like("%late%") */
    like(pattern: StringValue): BooleanColumn;
    /** As `like`, in any letter case. @example row.note.ilike("%late%") */
    ilike(pattern: StringValue): BooleanColumn;
    /** The parts between separators. @example row.note.split(",") */
    split(separator: string): ArrayColumn<StringColumn>;
    /** One part between separators, from 1; empty past the last. @example row.note.splitPart("@", 2) */
    splitPart(separator: string, position: number): StringColumn;
    /** Whether the pattern matches anywhere. @example row.note.regexpLike(/^[0-9]+$/) */
    regexpLike(pattern: RegExp | string): BooleanColumn;
    /** The first match's first group, or all of it if it has none; NULL for no match. @example row.note.regexpExtract(/#([0-9]+)/) */
    regexpExtract(pattern: RegExp | string, group?: number): StringColumn;
    /** Replaces every match, where `$1` is its first group. @example row.note.regexpReplace(/ +/, " ") */
    regexpReplace(pattern: RegExp | string, replacement: string): StringColumn;
    /** The MD5 hash, in lower-case hexadecimal. @example row.note.md5() */
    md5(): StringColumn;
    /** Reads a date in a format of `%Y`, `%d` and `%m`, `%B` or `%b`. @example row.note.parseDate("%d/%m/%Y") */
    parseDate(format: string): DateColumn;
    /** Reads a timestamp in a format that may also have `%H`, `%M` and `%S`. @example row.note.parseTimestamp("%d/%m/%Y %H:%M") */
    parseTimestamp(format: string): TimestampColumn;
    /** Aggregates the values that are not NULL into one text. @example row.status.stringAgg(", ", { orderBy: [row.id] }) */
    stringAgg(separator: string, options?: ListOptions): StringColumn;
}
