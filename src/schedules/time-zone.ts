const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. Throws for an unknown zone. */
export function offsetAt(timeZone: string, instant: number): number {
  if (timeZone === "UTC") return 0;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = format.format(instant).match(/GMT(?:([+\-−])(\d+):(\d+))?/) ?? [];
  return (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The offsets of the day before and the day after. They differ around a change of clocks. */
export function offsetsAround(timeZone: string, time: number): [before: number, after: number] {
  return [offsetAt(timeZone, time - DAY_MS), offsetAt(timeZone, time + DAY_MS)];
}

/**
 * When the zone's clocks show `local`, which is written as if in UTC. A time that a change of clocks repeats has two
 * instants. One that it skips has the instant at which it would have come.
 */
export function instantsOf(timeZone: string, local: number, [before, after]: readonly [number, number]): number[] {
  if (before === after) return [local - before];
  const shown = [before, after].filter((offset) => offsetAt(timeZone, local - offset) === offset);
  return (shown.length > 0 ? shown : [before]).map((offset) => local - offset);
}
