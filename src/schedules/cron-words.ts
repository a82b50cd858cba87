import cronstrue from "cronstrue";
import type { Cron } from "./cron.ts";

/** Such as "At 06:00, only on Monday (UTC)". */
export function cronInWords({ fields, timezone }: Cron): string {
  const [minute, hour, day, month, weekday] = fields.split(" ");
  const describe = (...parts: (string | undefined)[]): string =>
    cronstrue.toString(parts.join(" "), { use24HourTimeFormat: true });
  // With both a day of the month and a weekday, either is enough. cronstrue would say "and".
  const either = [day, weekday].every((field) => field !== "*" && field !== "?");
  const text = either
    ? `${describe(minute, hour, day, month, "*")}; also ${describe(minute, hour, "*", month, weekday).replace(/^./, (first) => first.toLowerCase())}`
    : describe(fields);
  return `${text} (${timezone})`;
}
