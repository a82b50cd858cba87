import type { Cron } from "./cron.ts";
import { listFields } from "./cron-fields.ts";

const SHORTEST_GAP_MINUTES = 5;

/** Crons that GitHub accepts, and that between them fire at or just after every slot of `crons`. */
export function coveringTicks(crons: readonly Cron[]): Cron[] {
  const ticks = crons.map(({ fields, timezone }) => ({ fields: forGitHub(fields), timezone }));
  return [...new Map(ticks.map((tick) => [`${tick.fields} ${tick.timezone}`, tick])).values()];
}

function forGitHub(cron: string): string {
  const lists = listFields(cron);
  const [minute, hour, day, month, weekday] = cron
    .split(" ")
    .map((field, index) => (isPlain(field, index === 4 ? 6 : 59) ? field : lists[index]));
  const minutes = lists[0] === "*" ? [0, 1] : (lists[0] ?? "").split(",").map(Number);
  const gaps = minutes.map((value, index) => (minutes[index + 1] ?? (minutes[0] ?? 0) + 60) - value);
  // GitHub knows no "last" or "second". A slot on either day field counts, so both must then match every day.
  const everyDay = /[L#]/i.test(`${day}${weekday}`);
  return [
    Math.min(...gaps) < SHORTEST_GAP_MINUTES ? `*/${SHORTEST_GAP_MINUTES}` : minute,
    hour,
    everyDay ? "*" : day,
    month,
    everyDay ? "*" : weekday,
  ].join(" ");
}

/** Whether GitHub takes the field as it is written: it has only numbers up to `most`, and no range that wraps. */
function isPlain(field: string, most: number): boolean {
  const ranges = [...field.matchAll(/(\d+)(?:-(\d+))?/g)].map(
    ([, from, to = from]) => [Number(from), Number(to)] as const,
  );
  return /^[\d*,/-]+$/.test(field) && ranges.every(([from, to]) => from <= to && to <= most);
}
