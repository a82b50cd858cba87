import { textOf } from "../arguments.ts";
import { NativeType } from "../handles.ts";
import type { BooleanColumn, Column, OpaqueColumn } from "./column.ts";
import type { DateColumn, TimestampColumn } from "./date-column.ts";
import type { ArrayColumn, JsonColumn } from "./nested-column.ts";
import type { NumberColumn } from "./number-column.ts";
import type { StringColumn } from "./string-column.ts";

interface ColumnsByType {
  boolean: BooleanColumn;
  smallint: NumberColumn;
  integer: NumberColumn;
  bigint: NumberColumn;
  float: NumberColumn;
  double: NumberColumn;
  decimal: NumberColumn;
  string: StringColumn;
  date: DateColumn;
  timestamp: TimestampColumn;
  timestamptz: TimestampColumn;
  json: JsonColumn;
}

type ScalarType = keyof ColumnsByType | `decimal(${number},${number})`;

/** A type as one warehouse spells it. */
export interface Native {
  readonly native: string;
}

/** A type that means the same on every warehouse, or `native("...")`. */
export type Type = ScalarType | `${ScalarType}[]` | Native;

export type ColumnOfType<T> = T extends keyof ColumnsByType
  ? ColumnsByType[T]
  : T extends `${infer Element}[]`
    ? ArrayColumn<ColumnOfType<Element>>
    : T extends string
      ? NumberColumn
      : OpaqueColumn;

export type RowOfTypes<Types> = { -readonly [Name in keyof Types]: ColumnOfType<Types[Name]> };

export type ColumnOfValue<Value> = Value extends Column
  ? Value["~self"]
  : Value extends string
    ? StringColumn
    : Value extends boolean
      ? BooleanColumn
      : Value extends null
        ? never
        : NumberColumn;

/** Names a type in the warehouse's own words. @example row.note.cast(native("varchar(20)")) */
export function native(name: string): Native {
  return new NativeType(textOf(name, "The name of a native type"));
}
