import { hash } from "node:crypto";

/** 132 bits of SHA-256. No part may hold a NUL. */
export function digest(parts: readonly string[]): string {
  return hash("sha256", parts.join("\0"), "base64url").slice(0, 22);
}
