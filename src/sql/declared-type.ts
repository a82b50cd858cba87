import { type DataType, DOUBLE, MAX_ARRAY_NESTING, MAX_PRECISION } from "../analysis/data-type.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { Dialect } from "./dialects/dialect.ts";

const ARRAY_FORMS = [/^(.+)\[ ?\d* ?\]$/, /^array ?<(.+)>$/i, /^array ?\((.+)\)$/i, /^(.+) array$/i];
const NAME_WITH_PARAMETERS = /^([a-z][a-z0-9_ ]*)(?:\(([^()]*)\)([a-z ]*))?$/;

/** Reads a `data_type` as the warehouse does. A spelling that dbt-ts does not know is an opaque type. */
export function parseDeclaredType(spelling: string, dialect: Dialect, place?: Place): DataType {
  const parse = (text: string, depth: number): DataType => {
    const name = text.trim().replace(/ not null$/i, "");
    const element = ARRAY_FORMS.map((form) => form.exec(name)?.[1]).find((found) => found !== undefined);
    if (element !== undefined && depth < MAX_ARRAY_NESTING)
      return { kind: "array", element: parse(element, depth + 1) };
    const type = parseNamed(name.toLowerCase(), dialect) ?? { kind: "opaque", name, place };
    return type.kind === "decimal" && type.scale === 0 ? (dialect.types.wholeDecimal ?? type) : type;
  };
  return parse(spelling.replace(/\s+/g, " "), 0);
}

function parseNamed(spelling: string, { types }: Dialect): DataType | undefined {
  const [, before, parameters, after = ""] = NAME_WITH_PARAMETERS.exec(spelling) ?? [];
  const name = `${before?.trim()} ${after.trim()}`.trim();
  const type = Object.hasOwn(types.declared, name) ? types.declared[name] : undefined;
  if (type === undefined || parameters === undefined) return type;

  const [, size, scale] = /^ ?(\d+|max) ?(?:, ?(\d+) ?)?$/.exec(parameters) ?? [];
  if (size === undefined) return undefined;
  if (type.kind === "decimal") return decimalOf(Number(size), Number(scale ?? 0));
  if (scale !== undefined) return undefined;
  if (name === "float" && types.floatBits !== undefined)
    return Number(size) <= types.floatBits ? { kind: "float" } : DOUBLE;
  return type;
}

function decimalOf(precision: number, scale: number): DataType | undefined {
  if (!(precision >= 1 && scale <= precision)) return undefined;
  return precision > MAX_PRECISION ? { kind: "decimal" } : { kind: "decimal", precision, scale };
}
