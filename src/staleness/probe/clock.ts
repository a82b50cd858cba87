import type { Syntax } from "../../analysis/syntax.ts";
import { tokenize } from "../../analysis/tokens.ts";
import { NotKnown } from "./asking.ts";
import type { WarehouseAccess } from "./catalog.ts";

/** Every zone's hours and days begin on a quarter of an hour. */
const STEP_MINUTES = 15;
const STEPS = 96;
const CLOCK = /^(now|current_timestamp|localtimestamp|getdate|sysdate|current_date)$/;
/** These only move a time, or cut it off. */
const KEEPS_ORDER = new RegExp(
  `^(${[
    "[-+*(),]|::|cast|as|at|time|zone|with|without|interval|(minute|hour|day|week|month|quarter|year)s?",
    "date|datetime|timestamp\\w*|to_date|(date_|datetime_)?trunc|date_?(add|sub)|(convert_)?timezone|(from|to)_utc_timestamp",
  ].join("|")})$`,
);

/** For how long an expression such as `date_trunc('month', now())` keeps its value, up to a day. */
export async function readSteadyMinutes(
  expression: string,
  { ask, evidence, syntax }: WarehouseAccess,
): Promise<{ minutes: number }> {
  const { minutes = (count) => `interval '${count} minutes'` } = evidence;
  const withClock = placeOfClock(expression, syntax);
  const later = (step: number): string => withClock(minutes(step * STEP_MINUTES));
  const cases = Array.from(
    { length: STEPS },
    (_, step) => `when (${later(step + 1)}\n) <> (${expression}\n) then ${step}`,
  );
  const { rows } = await ask(`select case ${cases.join("\n")} else ${STEPS} end as steps`);
  return { minutes: Number(rows[0]?.[0]) * STEP_MINUTES };
}

/**
 * Gives the expression with its clock moved on by an interval. Equal values at two times show that it stays the same
 * in between only where it never turns back, so any other expression is refused.
 */
function placeOfClock(sql: string, syntax: Syntax): (interval: string) => string {
  const tokens = tokenize(sql, syntax);
  const [clock, ...others] = tokens.filter(
    ({ kind, key }) => kind !== "text" && kind !== "number" && kind !== "end" && !KEEPS_ORDER.test(key),
  );
  const [open, close] = clock ? tokens.slice(tokens.indexOf(clock) + 1) : [];
  const last = open?.key === "(" ? close : clock;
  if (clock === undefined || others.length > 0 || !CLOCK.test(clock.key) || (last !== clock && last?.key !== ")"))
    throw new NotKnown("no-evidence");
  const [before, call, after] = [sql.slice(0, clock.start), sql.slice(clock.start, last?.end), sql.slice(last?.end)];
  return (interval) =>
    clock.key === "current_date"
      ? `${before}cast(current_timestamp + ${interval} as date)${after}`
      : `${before}(${call} + ${interval})${after}`;
}
