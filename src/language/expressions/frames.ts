import { DATE, isNumber, isTemporal, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { choiceOf } from "../arguments.ts";
import { describe, reject } from "../mistake.ts";
import type { Frame, SortKey } from "../tree/expression.ts";
import { call } from "./calls.ts";
import { literal } from "./literals.ts";
import { widen } from "./operands.ts";

/** Months have no one length. */
const UNITS = ["week", "day", "hour", "minute", "second"] as const;
const SECONDS = { week: 604_800, day: 86_400, hour: 3600, minute: 60, second: 1 };

function boundsOf(given: unknown, option: "rows" | "range"): Frame {
  const isBound = (bound: unknown): bound is number | null => bound === null || Number.isSafeInteger(bound);
  const [start, end] = Array.isArray(given) && given.length <= (option === "rows" ? 2 : 3) ? given : [];
  if (isBound(start) && isBound(end) && (start === null || end === null || start <= end)) return { start, end };
  const got = Array.isArray(given) ? `[${given.map(describe).join(", ")}]` : describe(given);
  if (option === "range") {
    reject(
      `range needs a first and a last distance, whole and in that order, but got ${got}.`,
      'Count from the current value: [-6, 0, "day"] is its day and the six before.',
    );
  }
  return reject(
    `rows needs a first and a last row, in that order, but got ${got}.`,
    "Count from the current row: [-6, 0] is it and the six before, and [0, null] is it and all after.",
  );
}

interface Framed {
  readonly orderBy: readonly SortKey[];
  readonly frame?: Frame;
}

/** Not every engine takes an interval in a range, so a date or a time is ordered as a number. */
function rangeOf(range: unknown, orderBy: readonly SortKey[]): Framed {
  const frame = { ...boundsOf(range, "range"), byValue: true };
  if (!frame.start && !frame.end) return { orderBy, frame };
  const [key, ...rest] = orderBy;
  const [, , unit] = range as unknown[];
  if (!key || rest.length > 0 || !(unit === undefined ? isNumber : isTemporal)(key.value.type)) {
    reject(
      "A range with a distance needs an order by one number, or with a unit by one date or timestamp.",
      'Write { orderBy: [row.day], range: [-6, 0, "day"] }. For months, order by dateDiff("month", "2000-01-01", row.day).',
    );
  }
  if (unit === undefined) return { orderBy, frame };
  const seconds = SECONDS[choiceOf(unit, UNITS, "The unit of range")];
  const inDays = key.value.type.kind === "date" && seconds >= SECONDS.day;
  const value = inDays
    ? call("dateDiff", [literal("1970-01-01", DATE), key.value], { unit: "day" })
    : call("toMicroseconds", [widen(key.value, TIMESTAMPTZ)]);
  const size = inDays ? seconds / SECONDS.day : seconds * 1_000_000;
  return {
    orderBy: [{ ...key, value }],
    frame: { ...frame, start: frame.start && frame.start * size, end: frame.end && frame.end * size },
  };
}

/** The order and the frame that the options of `over` ask for. */
export function frameOf(orderBy: readonly SortKey[], rows: unknown, range: unknown): Framed {
  if (rows === undefined && range === undefined) return { orderBy };
  if (rows !== undefined && range !== undefined) reject("A window has both rows and range.", "Keep one of them.");
  const frame = rows === undefined ? undefined : boundsOf(rows, "rows");
  if (orderBy.length === 0) {
    reject(`A window with ${frame ? "rows" : "a range"} needs an order.`, "Add orderBy: [row.created_at].");
  }
  return frame ? { orderBy, frame } : rangeOf(range, orderBy);
}
