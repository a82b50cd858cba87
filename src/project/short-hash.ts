import { createHash } from "node:crypto";

/** The first `length` hex digits of the SHA-256. Names in stored state hold these, so the recipe must not change. */
export function shortHash(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** A hash of plain data. It is only ever compared with a few others, so 64 bits are plenty. */
export function digest(...parts: unknown[]): string {
  return shortHash(JSON.stringify(parts), 16);
}
