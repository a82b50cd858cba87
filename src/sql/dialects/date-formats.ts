// A date format in each family of codes.
import type { FormatField, FormatPart } from "../../language/tree/functions.ts";
import type { Dialect, Value } from "./dialect.ts";
import { text } from "./rules.ts";

type Codes = Readonly<Record<FormatField, string>>;

function dateFormat(
  dialect: Dialect,
  format: readonly FormatPart[],
  codes: Codes,
  quote: (text: string) => string,
): Value {
  // Two quoted texts in a row would be read as one with a quote in it.
  const joined = format.reduce<FormatPart[]>((parts, part) => {
    const last = parts.at(-1);
    if (last !== undefined && "text" in last && "text" in part) parts.splice(-1, 1, { text: last.text + part.text });
    else parts.push(part);
    return parts;
  }, []);
  return text(dialect, joined.map((part) => ("field" in part ? codes[part.field] : quote(part.text))).join(""));
}

/** The codes of C's `strftime`. */
export function percentFormat(dialect: Dialect, format: readonly FormatPart[], year: string = "%Y"): Value {
  const codes = { year, month: "%m", day: "%d", hour: "%H", minute: "%M", second: "%S" };
  return dateFormat(dialect, format, codes, (plain) => plain.replaceAll("%", "%%"));
}

function withBackslashes(plain: string): string {
  return plain.replace(/["\\]/g, "\\$&");
}

/** The `to_char` codes that Postgres took from Oracle. `inQuotes` writes plain text to go between double quotes. */
export function oracleFormat(
  dialect: Dialect,
  format: readonly FormatPart[],
  inQuotes: (plain: string) => string = withBackslashes,
): Value {
  const codes = { year: "YYYY", month: "MM", day: "DD", hour: "HH24", minute: "MI", second: "SS" };
  return dateFormat(dialect, format, codes, (plain) => (/^[-/:., ]*$/.test(plain) ? plain : `"${inQuotes(plain)}"`));
}

export function javaFormat(dialect: Dialect, format: readonly FormatPart[]): Value {
  const codes = { year: "yyyy", month: "MM", day: "dd", hour: "HH", minute: "mm", second: "ss" };
  return dateFormat(dialect, format, codes, (plain) => {
    const doubled = plain.replaceAll("'", "''");
    return /^[-/:.,' ]*$/.test(plain) ? doubled : `'${doubled}'`;
  });
}
