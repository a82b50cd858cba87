// A date format in each family of codes.
import type { FormatField, FormatPart } from "../../language/tree/functions.ts";
import { chain, fn, infix, number, type Sql } from "../fragment.ts";
import type { Dialect, Rule, Value } from "./dialect.ts";
import { apply, text } from "./rules.ts";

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
  const codes = {
    year,
    month: "%m",
    day: "%d",
    hour: "%H",
    minute: "%M",
    second: "%S",
    monthName: "%B",
    shortMonthName: "%b",
    dayName: "%A",
    shortDayName: "%a",
  };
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
  monthName: string = "FMMonth",
): Value {
  const codes = {
    year: "YYYY",
    month: "MM",
    day: "DD",
    hour: "HH24",
    minute: "MI",
    second: "SS",
    monthName,
    shortMonthName: "Mon",
    dayName: "FMDay",
    shortDayName: "Dy",
  };
  return dateFormat(dialect, format, codes, (plain) => (/^[-/:., ]*$/.test(plain) ? plain : `"${inQuotes(plain)}"`));
}

export function javaFormat(dialect: Dialect, format: readonly FormatPart[]): Value {
  const codes = {
    year: "yyyy",
    month: "MM",
    day: "dd",
    hour: "HH",
    minute: "mm",
    second: "ss",
    monthName: "MMMM",
    shortMonthName: "MMM",
    dayName: "EEEE",
    shortDayName: "EEE",
  };
  return dateFormat(dialect, format, codes, (plain) => {
    const doubled = plain.replaceAll("'", "''");
    return /^[-/:.,' ]*$/.test(plain) ? doubled : `'${doubled}'`;
  });
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

type FormatRule = Rule<"formatTimestamp">;

/** For engines whose own names are padded, missing or in the server's language. `rule` gets the parts between them. */
export function withOwnNames(rule: FormatRule): FormatRule {
  return (use) => {
    const { dialect, args, options } = use;
    const pieces: Sql[] = [];
    let plain: FormatPart[] = [];
    const flush = (): void => {
      const texts = plain.flatMap((part) => ("text" in part ? [part.text] : []));
      if (texts.length < plain.length) pieces.push(rule({ ...use, options: { format: plain } }));
      else if (texts.length > 0) pieces.push(text(dialect, texts.join("")));
      plain = [];
    };
    for (const part of options.format) {
      if ("text" in part || !part.field.endsWith("Name")) {
        plain.push(part);
        continue;
      }
      flush();
      const isMonth = /month/i.test(part.field);
      const names = (isMonth ? MONTHS : DAYS).map((name) => (part.field.startsWith("short") ? name.slice(0, 3) : name));
      const width = Math.max(...names.map((name) => name.length));
      const position = apply(dialect, "extract", [args[0]], { part: isMonth ? "month" : "dayOfWeek" });
      const start = infix(infix(position, "*", number(width)), "-", number(width - 1));
      const name = fn("substring", text(dialect, names.map((each) => each.padEnd(width)).join("")), start, width);
      pieces.push(width > 3 ? fn("rtrim", name) : name);
    }
    flush();
    return chain("||", pieces);
  };
}
