import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { fail } from "../diagnostics/diagnostic.ts";

const MAX_MEGABYTES = 50;

/** The text of one of the project's files, without a byte-order mark. */
export function readText(file: string): string {
  return decodeText(readBytes(file), file);
}

/** `isPart` allows the bytes to end within a character. */
export function decodeText(bytes: Uint8Array, file: string, isPart: boolean = false): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isPart });
  } catch {
    return fail("The file is not UTF-8 text.", "Save it with the encoding UTF-8.", { file });
  }
}

function readBytes(file: string): Buffer {
  if (whileReading(file, () => statSync(file).size) > MAX_MEGABYTES * 2 ** 20) {
    fail(`The file is larger than the limit of ${MAX_MEGABYTES} MB.`, "Split it into several files.", { file });
  }
  return whileReading(file, () => readFileSync(file));
}

/** At most the first `length` bytes. */
export function readStart(file: string, length: number): Buffer {
  return whileReading(file, () => {
    const buffer = Buffer.allocUnsafe(length);
    const descriptor = openSync(file, "r");
    try {
      return buffer.subarray(0, readSync(descriptor, buffer));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Turns a refusal by the file system into a diagnostic at that file. */
export function whileReading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === undefined) throw cause;
    return fail(`This path cannot be read (${code}).`, "Check that it exists and that you may read it.", { file });
  }
}
