import { type DataType, MAX_PRECISION, parseType, SIMPLE_TYPES } from "../../analysis/data-type.ts";
import { nearestName } from "../../diagnostics/wording.ts";
import { NativeType } from "../handles.ts";
import { describe, reject } from "../mistake.ts";

const SQL_SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(text|n?(var)?char)/i, "string"],
  [/^int(eger|4)?$/i, "integer"],
  [/^int(8|64)$/i, "bigint"],
  [/^bool$/i, "boolean"],
  [/^(numeric|number)/i, "decimal(18,2)"],
  [/^datetime$/i, "timestamp"],
];

/** The type that model code names. */
export function typeOf(name: unknown, what: string): DataType {
  if (name instanceof NativeType) return { kind: "opaque", name: name.native };
  const text = typeof name === "string" ? name : "";
  const type = parseType(text);
  if (type) return type;
  const cause = `${what} needs a type, but got ${describe(name)}.`;
  if (text.startsWith("decimal")) {
    reject(cause, `Write "decimal(18,2)": a precision up to ${MAX_PRECISION}, then a scale no greater.`);
  }
  const nearest = SQL_SPELLINGS.find(([pattern]) => pattern.test(text))?.[1] ?? nearestName(text, SIMPLE_TYPES);
  const choices = `Choose from: ${SIMPLE_TYPES.join(", ")}, decimal(18,2), string[].`;
  return reject(cause, `${nearest ? `Did you mean "${nearest}"?` : choices} For a warehouse's own type, use native().`);
}
