import { CronExpressionParser } from "cron-parser";
import { listFields } from "./cron-fields.ts";
import { instantsOf, offsetAt, offsetsAround } from "./time-zone.ts";

const MACROS: Readonly<Record<string, string>> = {
  "@hourly": "0 * * * *",
  "@daily": "0 0 * * *",
  "@midnight": "0 0 * * *",
  "@weekly": "0 0 * * 0",
  "@monthly": "0 0 1 * *",
  "@yearly": "0 0 1 1 *",
  "@annually": "0 0 1 1 *",
};
/** Walking further would keep a tick busy for seconds, only to put a larger number in a warning. */
export const MOST_SLOTS_COUNTED = 10_000;

export interface Cron {
  /** Five fields. */
  readonly fields: string;
  readonly timezone: string;
}

export function expandCron(written: string): string {
  const text = written.trim().split(/\s+/).join(" ");
  return Object.hasOwn(MACROS, text) ? (MACROS[text] as string) : text;
}

/** Why `fields` is not a cron, or undefined where it is one. */
export function findCronFault(fields: string, timezone: string = "UTC"): string | undefined {
  if (fields.startsWith("@")) return `the names are ${Object.keys(MACROS).join(", ")}`;
  // The parser would pad four fields on the left, and read six as starting with seconds.
  const count = fields.split(" ").filter(Boolean).length;
  if (count !== 5) return `it has ${count} fields, not 5`;
  if (/\bH\b/i.test(fields)) return "H would pick another time on every tick";
  if (fields.includes("~")) return "~ would pick another time on every tick";
  try {
    offsetAt(timezone, 0);
    walk({ fields, timezone: "UTC" }, 0).next();
    return undefined;
  } catch (cause) {
    const { message } = cause as Error;
    return /explicit day of month|loop limit/.test(message) ? "that day never comes" : message;
  }
}

export function nextSlots(cron: Cron, after: Date, count: number): Date[] {
  const slots = walk(cron, after.getTime());
  return Array.from({ length: count }, () => new Date(slots.next().value));
}

export interface PassedSlots {
  readonly first: Date;
  readonly last: Date;
  /** Up to `MOST_SLOTS_COUNTED`. */
  readonly count: number;
}

/** The slots after `handled`, up to and including `now`. */
export function slotsBetween(cron: Cron, handled: Date, now: Date): PassedSlots | undefined {
  const slots: number[] = [];
  for (const slot of walk(cron, handled.getTime())) {
    if (slot > now.getTime() || slots.push(slot) === MOST_SLOTS_COUNTED) break;
  }
  const [first, last] = [slots[0], slots.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const latest = slots.length < MOST_SLOTS_COUNTED ? new Date(last) : latestSlot(cron, now);
  return { first: new Date(first), last: latest, count: slots.length };
}

function latestSlot(cron: Cron, now: Date): Date {
  for (let span = 60_000; ; span *= 8) {
    const slots = slotsBetween(cron, new Date(now.getTime() - span), now);
    if (slots !== undefined) return slots.last;
  }
}

/**
 * Every slot after an instant, in order. The parser loses its way at some changes of clocks, so it only ever sees
 * local times. As in crontab, a time that is repeated counts once, unless the cron fires in every hour.
 */
function* walk({ fields, timezone }: Cron, after: number): Generator<number, never> {
  const lists = listFields(fields);
  const isHourly = lists[1] === "*" || lists[1]?.split(",").length === 24;
  const currentDate = new Date(after + Math.min(...offsetsAround(timezone, after)));
  const localTimes = CronExpressionParser.parse(lists.join(" "), { tz: "UTC", currentDate });
  const waiting: number[] = [];
  for (let last = after; ; ) {
    const local = localTimes.next().getTime();
    const offsets = offsetsAround(timezone, local);
    waiting.push(...instantsOf(timezone, local, offsets).slice(0, isHourly ? 2 : 1));
    waiting.sort((a, b) => a - b);
    // No later local time can come before this.
    const settled = local - Math.max(...offsets);
    for (let slot = waiting[0]; slot !== undefined && slot <= settled; slot = waiting[0]) {
      waiting.shift();
      if (slot > last) yield slot;
      last = Math.max(last, slot);
    }
  }
}
