import { captureOrigin, type Origin } from "../origin.ts";

/** What is behind a column or a table that model code holds, and whether anything has been made of it. */
export interface Built<Value> {
  readonly value: Value;
  isUsed: boolean;
}

/** What has been noted while a piece of model code runs. */
export interface Notes {
  /** What is a mistake to leave unused, with where it was built. */
  readonly awaitingUse: [Built<unknown>, Origin][];
  /** Kept apart from being thrown, since the code may catch that and go on. */
  readonly refusals: unknown[];
}

let notes: Notes | undefined;

export function takingNotes<Result>(work: () => Result): [Result, Notes] {
  const outer = notes;
  const taken: Notes = { awaitingUse: [], refusals: [] };
  notes = taken;
  try {
    return [work(), taken];
  } finally {
    notes = outer;
  }
}

export function expectUse(built: Built<unknown>): void {
  notes?.awaitingUse.push([built, captureOrigin()]);
}

export function noteRefusal(refusal: unknown): void {
  notes?.refusals.push(refusal);
}
