import { atom, type Sql } from "../fragment.ts";
import { identifier, unquoted } from "../names.ts";
import type { Rule, Use } from "./dialect.ts";

/** `write` gets each field's identifier and its value. */
export function eachField(
  use: Use<{ readonly names: readonly string[] }>,
  write: (name: string, value: Sql) => string,
): string[] {
  return use.args.map((value, index) =>
    write(identifier(unquoted(use.options.names[index] ?? ""), use.dialect), value),
  );
}

/** In parentheses, a column cannot be taken for a table. */
export const dottedField: Rule<"structField"> = ({ dialect, args: [struct], options }) =>
  atom(`(${struct.text}).${identifier(unquoted(options.field.name), dialect)}`);

/** `word<a int, b text>`, or with other brackets. */
export function structType(
  word: string,
  [open, close]: string = "<>",
): (fields: readonly (readonly string[])[]) => string {
  return (fields) => `${word}${open}${fields.map((field) => field.join(" ")).join(", ")}${close}`;
}
