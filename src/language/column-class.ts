import { type DataType, fieldsIn } from "../analysis/data-type.ts";

const CLASSES: Record<Exclude<DataType["kind"], "array">, string> = {
  boolean: "BooleanColumn",
  smallint: "NumberColumn",
  integer: "NumberColumn",
  bigint: "NumberColumn",
  float: "NumberColumn",
  double: "NumberColumn",
  decimal: "NumberColumn",
  string: "StringColumn",
  date: "DateColumn",
  timestamp: "TimestampColumn",
  timestamptz: "TimestampColumn",
  json: "JsonColumn",
  opaque: "OpaqueColumn",
};

/** The TypeScript type of a column, in names that "dbt-ts" exports. */
export function columnTypeText(type: DataType): string {
  const fields = fieldsIn(type)?.map((field) => `${JSON.stringify(field.name)}: ${columnTypeText(field.type)}`);
  if (fields) return `StructColumn<{ ${fields.join("; ")} }>`;
  return type.kind === "array" ? `ArrayColumn<${columnTypeText(type.element)}>` : CLASSES[type.kind];
}
