import type { DataType } from "../analysis/data-type.ts";
import { type Dialect, supported } from "./dialects/dialect.ts";
import { verbatim } from "./jinja.ts";
import { identifier, unquoted } from "./names.ts";

/** The type as a cast spells it. */
export function typeName(type: DataType, dialect: Dialect): string {
  const { types } = dialect;
  switch (type.kind) {
    case "decimal":
      if (type.precision === undefined || type.scale === undefined) return types.anyDecimal;
      return typeof types.decimal === "string"
        ? `${types.decimal}(${type.precision}, ${type.scale})`
        : types.decimal(type.precision, type.scale);
    case "array":
      return types.array(typeName(type.element, dialect));
    case "opaque":
      if (type.fields === undefined || types.struct === undefined) return verbatim(type.name);
      return types.struct(
        type.fields.map((field) => [identifier(unquoted(field.name), dialect), typeName(field.type, dialect)]),
      );
    default:
      return supported(types.names[type.kind]);
  }
}
