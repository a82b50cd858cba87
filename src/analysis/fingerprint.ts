import { digest } from "./digest.ts";
import { reading, Unreadable } from "./limits.ts";
import { Cursor } from "./parser/cursor.ts";
import { RESERVED } from "./parser/keywords.ts";
import { parseWholeQuery } from "./parser/queries.ts";
import type { Syntax } from "./syntax.ts";

/** Equal for two texts that differ only in layout, comments and the case of keywords. */
export function fingerprint(sql: string, syntax: Syntax): string {
  const cursor = new Cursor(sql, syntax);
  return fingerprintOf(cursor, !(reading(() => parseWholeQuery(cursor)) instanceof Unreadable));
}

/** In a text that was not parsed, only a reserved word is sure to be a keyword. */
export function fingerprintOf(cursor: Cursor, wasParsed: boolean): string {
  const { tokens } = cursor;
  if (!wasParsed) for (const [index, { key }] of tokens.entries()) cursor.keepCase(index, !RESERVED.has(key));
  return digest([cursor.spelling(0, tokens.length)]);
}
