import { readFileSync } from "node:fs";

/** For comparing: the same text whichever editor saved it. */
export function plainText(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replace(/\n+$/, "");
}

export function readPlainText(file: string): string {
  return plainText(readFileSync(file, "utf8"));
}
