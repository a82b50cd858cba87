import { textOf } from "../arguments.ts";
import { describe, reject } from "../mistake.ts";
import type { FormatField, FormatPart } from "../tree/functions.ts";

/** What some engine lacks, or reads in another way. Each is tried on one token of a pattern. */
const UNPORTABLE: readonly (readonly [RegExp, string, string])[] = [
  [/^\\[1-9k]/, "a backreference", "Extract the parts, and compare them with eq()."],
  [/^\\[bB]/, "a word boundary", "Write (^|\\W) or (\\W|$)."],
  [
    /^\\(?![dDwWsSnrt])[A-Za-z0]/,
    "an escape other than \\d, \\w, \\s, \\n, \\r and \\t",
    "Write the characters themselves.",
  ],
  [/^\(\?[^:]/, "a lookaround, a named group or a flag", "Use plain groups, and pick one by its number."],
  [/^[*+?}]\?/, "a lazy quantifier", "Say what may not occur, as in [^,]*."],
];
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?.|[*+?}]\?|./gs;

interface Pattern {
  readonly pattern: string;
  readonly groups: number;
}

export function patternOf(value: unknown, what: string): Pattern {
  const regExp = describe(value) === "a RegExp" ? (value as RegExp) : undefined;
  if (regExp && /[^gu]/.test(regExp.flags)) {
    reject(`${what} takes no flags, but got /${regExp.flags}.`, "Remove them. To ignore case, call lower() first.");
  }
  const source = regExp?.source ?? textOf(value, `The pattern of ${what}`);
  let groups: number;
  try {
    // The empty alternative always matches, and the match has a place for each group.
    groups = (new RegExp(`${new RegExp(source).source}|`).exec("")?.length ?? 1) - 1;
  } catch (thrown) {
    return reject(`${(thrown as Error).message}.`, "Mend the pattern. A backslash makes the next character plain.");
  }
  for (const token of source.match(TOKEN) ?? []) {
    const [, noun, fix] = UNPORTABLE.find(([test]) => test.test(token)) ?? [];
    if (fix) reject(`The pattern has ${noun}, which warehouses do not agree on.`, `${fix} Or use sql().`);
  }
  return { pattern: source.replace(/\\./gs, (pair) => (pair === "\\/" ? "/" : pair)), groups };
}

export function requireGroup(group: number, { groups }: Pattern): number {
  if (group <= groups) return group;
  return reject(`The pattern has no group ${group}.`, "Put the part that you want in parentheses.");
}

/** `$1` to `$9` are groups, `$&` is the whole match, and `$$` is a dollar sign, as in JavaScript. */
export function replacementOf(value: unknown, pattern: Pattern): (string | number)[] {
  const text = value === "" ? "" : textOf(value, "The replacement");
  return text
    .split(/(\$[1-9&$])/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part === "$$" ? "$" : requireGroup(part === "$&" ? 0 : Number(part[1]), pattern);
    })
    .filter((part) => part !== "");
}

const FIELDS: Readonly<Record<string, FormatField>> = {
  "%Y": "year",
  "%m": "month",
  "%d": "day",
  "%H": "hour",
  "%M": "minute",
  "%S": "second",
  "%B": "monthName",
  "%b": "shortMonthName",
  "%A": "dayName",
  "%a": "shortDayName",
};
const FORMAT_FIX =
  'Build it from %Y, %m, %d, %H, %M and %S, as in "%Y-%m-%d". %B and %b name the month, %A and %a the day. %% is a percent sign.';

export function formatOf(value: unknown, needed: readonly FormatField[]): FormatPart[] {
  const text = textOf(value, "The format");
  const tokens = text.match(/%.?|[^%]+/gs) ?? [];
  const parts = tokens.map((token, index): FormatPart => {
    const field = token.startsWith("%") ? FIELDS[token] : undefined;
    // Several engines would read MM twice as a month's name.
    if (field && token === tokens[index - 1]) reject(`The format has ${token} twice in a row.`, "Remove one.");
    if (field) return { field };
    if (token.startsWith("%") && token !== "%%") reject(`The format has the unknown field ${token}.`, FORMAT_FIX);
    return { text: token === "%%" ? "%" : token };
  });
  const fields = parts.flatMap((part) => ("field" in part ? [part.field] : []));
  if (needed.length > 0 && fields.some((field) => /dayName/i.test(field))) {
    reject("Warehouses do not agree on how to read the name of a day.", "Cut it off first, as with regexpReplace().");
  }
  const has = (field: FormatField): boolean =>
    fields.some((each) => each === field || (field === "month" && /monthName/i.test(each)));
  const missing = fields.length === 0 ? "field" : needed.find((field) => !has(field));
  if (missing) reject(`The format "${text}" has no ${missing}.`, FORMAT_FIX);
  return parts;
}
