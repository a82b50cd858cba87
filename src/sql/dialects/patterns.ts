// Regular expressions arrive in the subset that JavaScript, RE2 and Java read alike.
import { type Dialect, refuse, type Value } from "./dialect.ts";
import { text } from "./rules.ts";

/** An escape, a class, the start of a group that does not capture, or one character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?:|./gs;

/** For engines whose dot matches a newline. */
export function withLineDots(pattern: string): string {
  return pattern.replace(TOKEN, (token) => (token === "." ? "[^\\n]" : token));
}

const CLASS_ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  d: "0-9",
  w: "A-Za-z0-9_",
  s: " \t\n\r\f\v",
  "\\": "\\\\",
};

/** In a POSIX class a backslash is plain, so the characters stand for themselves, with the signs where they are plain. */
export function withPosixClasses(pattern: string): string {
  return pattern.replace(TOKEN, (token) => {
    if (!token.startsWith("[") || !token.includes("\\")) return token;
    const [, negation = "", body = ""] = /^\[(\^?)(.*)\]$/s.exec(token) ?? [];
    const signs = new Set<string>();
    const rest = body.replace(/\\(.)|^-|-$/gs, (whole, escaped: string = whole) => {
      if (/[DWS]/.test(escaped)) refuse("a class cannot hold \\D, \\W or \\S");
      if (!"]^-".includes(escaped)) return CLASS_ESCAPES[escaped] ?? escaped;
      signs.add(escaped);
      return "";
    });
    const sign = (each: string): string => (signs.has(each) ? each : "");
    const members = `${sign("]")}${rest}${sign("^")}${sign("-")}`;
    if (negation === "" && members.startsWith("^")) return members === "^" ? "\\^" : "[-^]";
    return `[${negation}${members}]`;
  });
}

/** For a function that takes a pattern with one capturing group at most. */
export function withOneGroup(pattern: string, group: number): string {
  let opened = 0;
  return pattern.replace(TOKEN, (token) => {
    if (token !== "(") return token;
    opened += 1;
    return opened === group ? "(" : "(?:";
  });
}

interface PlainPattern {
  readonly pattern: string;
  /** The new number of each group, from 0. */
  readonly groups: readonly number[];
  readonly replacement: readonly (string | number)[];
}

/** For POSIX engines, in which every group captures. */
export function withPlainGroups(pattern: string, replacement: readonly (string | number)[] = []): PlainPattern {
  const groups = [0];
  let opened = 0;
  const plain = pattern.replace(TOKEN, (token) => {
    if (!token.startsWith("(")) return token;
    opened += 1;
    if (token === "(") groups.push(opened);
    return "(";
  });
  const renumbered = replacement.map((part) => (typeof part === "string" ? part : (groups[part] ?? part)));
  if (renumbered.some((part) => typeof part === "number" && part > 9))
    refuse("a replacement can name only the first nine pairs of parentheses");
  return { pattern: plain, groups, replacement: renumbered };
}

/** A replacement in which a backslash and a number stand for a group. */
export function backslashReplacement(parts: readonly (string | number)[], whole: string = "\\0"): string {
  return parts
    .map((part) => (typeof part === "string" ? part.replaceAll("\\", "\\\\") : part === 0 ? whole : `\\${part}`))
    .join("");
}

/** Java's dot stops at more than a newline, its `$` matches before a last one, and its classes nest and intersect. */
export function javaPattern(dialect: Dialect, pattern: string): Value {
  const translated = pattern.replace(TOKEN, (token) => {
    if (token === ".") return "[^\\n]";
    if (token === "$") return "\\z";
    if (!token.startsWith("[")) return token;
    return `[${token.slice(1).replace(/\\.|[[&]/gs, (part) => (part.length === 1 ? `\\${part}` : part))}`;
  });
  return text(dialect, translated);
}

/** A pattern that matches exactly this text. */
export function plainPattern(plain: string): string {
  return plain.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
}

/** A digit right after a group's number would be read as part of it. */
export function javaReplacement(dialect: Dialect, parts: readonly (string | number)[]): Value {
  const written = parts.map((part, index) => {
    if (typeof part === "number") return `$${part}`;
    return part.replace(typeof parts[index - 1] === "number" ? /^\d|[\\$]/g : /[\\$]/g, "\\$&");
  });
  return text(dialect, written.join(""));
}
