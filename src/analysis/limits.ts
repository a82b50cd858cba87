import type { Span, Unknown } from "./analysis.ts";

/** Brackets, subqueries and operators within one another. */
export const MAX_NESTING = 400;
/** Columns that all the steps of one query hold together. A chain of `select *` joins can double them at each step. */
export const MAX_COLUMNS = 2_000_000;

/** Ends the reading of a statement. It never leaves this folder. */
export class Unreadable extends Error {
  readonly unknown: Unknown;

  constructor(reason: string, { start, end }: Span) {
    super(reason);
    this.unknown = { reason, start, end };
  }
}

export function tooDeep(span: Span): Unreadable {
  return new Unreadable(`it is nested more than ${MAX_NESTING} deep`, span);
}

/** The result of `read`, or what stopped it. */
export function reading<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Unreadable) return thrown;
    throw thrown;
  }
}
