import type { Cursor } from "./cursor.ts";
import { isTimeUnit } from "./keywords.ts";

const SECOND_WORDS: Readonly<Record<string, string>> = {
  double: "precision",
  character: "varying",
  char: "varying",
  nchar: "varying",
  bit: "varying",
  binary: "varying",
};

/** A type's name, as it is spelled. */
export function parseTypeName(cursor: Cursor): string {
  const from = cursor.at;
  if (!cursor.isName()) cursor.fail();
  const { key } = cursor.next();
  while (cursor.is(".") && cursor.isName(1)) cursor.at += 2;
  if (Object.hasOwn(SECOND_WORDS, key)) cursor.accept(SECOND_WORDS[key] as string);
  if (key === "interval") acceptTimeUnits(cursor);
  const inside = cursor.at;
  if (cursor.is("(")) cursor.skipBrackets();
  else if (/^(array|struct|map|range|row)$/.test(key) && cursor.is("<")) skipAngles(cursor);
  // The names of a struct's fields are in there.
  if (/^(struct|row|object|union)$/.test(key) || cursor.sqlOf({ from: inside, to: cursor.at }).match(/struct/i)) {
    for (let index = inside; index < cursor.at; index += 1) cursor.keepCase(index);
  }
  acceptZone(cursor);
  while (cursor.is("[", "]") || (cursor.is("[") && cursor.peek(1).kind === "number" && cursor.key(2) === "]")) {
    cursor.skipBrackets();
  }
  return cursor.sqlOf({ from, to: cursor.at });
}

function acceptZone(cursor: Cursor): void {
  if (cursor.accept("with", "local", "time")) cursor.expect("zone");
  else if (!cursor.accept("with", "time", "zone")) cursor.accept("without", "time", "zone");
}

/** `day`, or `day to second` */
export function acceptTimeUnits(cursor: Cursor): boolean {
  if (!isTimeUnit(cursor.key())) return false;
  cursor.next();
  if (cursor.is("to") && isTimeUnit(cursor.key(1))) cursor.at += 2;
  return true;
}

function skipAngles(cursor: Cursor): void {
  let depth = 0;
  do {
    const { key } = cursor.next();
    depth += key === "<" ? 1 : key === ">" ? -1 : key === ">>" ? -2 : 0;
  } while (depth > 0);
}
