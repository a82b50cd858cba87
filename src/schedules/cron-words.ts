import cronstrue from "cronstrue";
import type { Cron } from "./cron.ts";
import { listFields } from "./cron-fields.ts";

/** Such as "At 06:00, only on Monday (UTC)". */
export function cronInWords({ fields, timezone }: Cron): string {
  const lists = listFields(fields);
  // cronstrue misreads a name that is written out, and a step within a list.
  const [minute, hour, day, month, weekday] = fields
    .split(" ")
    .map((field, index) => (/[a-z]{4}|,.*\/|\/.*,/i.test(field) ? lists[index] : field));
  const describe = (...parts: (string | undefined)[]): string =>
    cronstrue.toString(parts.join(" "), { use24HourTimeFormat: true });
  // With both a day of the month and a weekday, either is enough. cronstrue would say "and".
  const either = [day, weekday].every((field) => field !== "*" && field !== "?");
  const text = either
    ? `${describe(minute, hour, day, month, "*")}; also ${describe(minute, hour, "*", month, weekday).replace(/^./, (first) => first.toLowerCase())}`
    : describe(minute, hour, day, month, weekday);
  return `${text} (${timezone})`;
}
