import { type DataType, DOUBLE, MAX_ARRAY_NESTING, MAX_PRECISION } from "../analysis/data-type.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { Dialect } from "./dialects/dialect.ts";

const ARRAY_FORMS = [/^(.+)\[ ?\d* ?\]$/, /^array ?<(.+)>$/i, /^array ?\((.+)\)$/i, /^(.+) array$/i];
const STRUCT_FORM = /^(?:struct|row) ?[<(](.+)[>)]$/i;
const MEMBER = /^("[^"]+"|`[^`]+`|\w+)(?: ?: ?| )(.+)$/;
const NAME_WITH_PARAMETERS = /^([a-z][a-z0-9_ ]*)(?:\(([^()]*)\)([a-z ]*))?$/;

/** Reads a `data_type` as the warehouse does. A spelling that dbt-ts does not know is an opaque type. */
export function parseDeclaredType(spelling: string, dialect: Dialect, place?: Place): DataType {
  const parse = (text: string, depth: number): DataType => {
    const name = text.trim().replace(/ not null$/i, "");
    const element = ARRAY_FORMS.map((form) => form.exec(name)?.[1]).find((found) => found !== undefined);
    if (element !== undefined && depth < MAX_ARRAY_NESTING)
      return { kind: "array", element: parse(element, depth + 1) };
    const members = depth < MAX_ARRAY_NESTING && dialect.types.struct ? membersOf(name) : undefined;
    const fields = members?.map(([field, member]) => ({ name: field, type: parse(member, depth + 1) }));
    if (fields) return { kind: "opaque", name, place, fields };
    const type = parseNamed(name.toLowerCase(), dialect) ?? { kind: "opaque", name, place };
    return type.kind === "decimal" && type.scale === 0 ? (dialect.types.wholeDecimal ?? type) : type;
  };
  return parse(spelling.replace(/\s+/g, " "), 0);
}

/** The name and the spelling of each field, where the spelling is a struct's and all its fields have names. */
function membersOf(spelling: string): (readonly [name: string, spelling: string])[] | undefined {
  const [, inside] = STRUCT_FORM.exec(spelling) ?? [];
  const members = [""];
  let depth = 0;
  for (const token of inside?.match(/"[^"]*"|`[^`]*`|'[^']*'|./g) ?? []) {
    depth += Number(token === "(" || token === "<") - Number(token === ")" || token === ">");
    members.push(token === "," && depth === 0 ? "" : members.pop() + token);
  }
  const found = members.flatMap((member) => {
    const [, name, type] = MEMBER.exec(member.trim()) ?? [];
    return name && type ? [[name.replace(/^["`]|["`]$/g, ""), type] as const] : [];
  });
  return found.length === members.length ? found : undefined;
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
