// What model files import.
export type { BooleanColumn, Column, OpaqueColumn, Order, SortOrder, Window } from "./language/api/column.ts";
export type { DateColumn, DateUnit, DateValue, TimestampColumn, TimeUnit } from "./language/api/date-column.ts";
export { type DbtValue, dbt, type Jinja } from "./language/api/dbt.ts";
export {
  and,
  array,
  columnsFor,
  concat,
  count,
  currentDate,
  date,
  dateDiff,
  denseRank,
  greatest,
  least,
  lit,
  not,
  now,
  ntile,
  or,
  percentRank,
  rank,
  rowNumber,
  struct,
  timestamp,
  when,
} from "./language/api/functions.ts";
export {
  type Config,
  type Input,
  type Model,
  model,
  type Refs,
  ref,
  type Sources,
  source,
  test,
} from "./language/api/model.ts";
export type { ArrayColumn, JsonColumn, StructColumn } from "./language/api/nested-column.ts";
export type { NumberColumn, NumberValue } from "./language/api/number-column.ts";
export type { Columns, UnknownRow } from "./language/api/row.ts";
export { sql } from "./language/api/sql.ts";
export type { StringColumn, StringValue } from "./language/api/string-column.ts";
export type { Existing, Table } from "./language/api/table.ts";
export { dateSpine, series, values } from "./language/api/tables.ts";
export { native, type Type } from "./language/api/type.ts";
