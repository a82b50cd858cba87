import type { Syntax } from "../../analysis/syntax.ts";
import { type Token, tokenize } from "../../analysis/tokens.ts";
import { NotKnown } from "./asking.ts";
import type { WarehouseAccess } from "./catalog.ts";

/** Every zone's hours and days begin on a quarter of an hour. */
const STEP_MINUTES = 15;
const STEPS = 96;
const CLOCK = /^(now|current_timestamp|localtimestamp|getdate|sysdate|current_date)$/;
const LITERALS: readonly string[] = ["text", "number", "end"];
/** With one of these, two clocks can part and meet again within a step. */
const WITHIN_AN_HOUR = /min|sec|^m?s$|^mi?$|[:.]/i;
/** These only move a time, or cut it off. */
const KEEPS_ORDER = new RegExp(
  `^(${[
    "[-+*(),]|::|cast|as|at|time|zone|with|without|interval|(minute|hour|day|week|month|quarter|year)s?",
    "date|datetime|timestamp\\w*|to_date|(date_|datetime_)?trunc|date_?(add|sub|diff)|(convert_)?timezone|(from|to)_utc_timestamp",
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
 * Gives the expression with its clocks moved on by an interval. Equal values at each step show that it stays the same
 * in between only where it cannot change and change back within a step, so any other expression is refused.
 */
function placeOfClock(sql: string, syntax: Syntax): (interval: string) => string {
  const tokens = tokenize(sql, syntax);
  const clocks = tokens.flatMap(({ key, start, end }, at) => {
    const [open, close] = tokens.slice(at + 1, at + 3);
    if (!CLOCK.test(key)) return [];
    if (open?.key === "(" && close?.key !== ")") throw new NotKnown("no-evidence");
    return { key, start, end: open?.key === "(" && close ? close.end : end };
  });
  const isKnown = ({ kind, key, text }: Token): boolean =>
    (LITERALS.includes(kind) || CLOCK.test(key) || KEEPS_ORDER.test(key)) &&
    (clocks.length === 1 || key === "::" || !WITHIN_AN_HOUR.test(text));
  if (clocks.length === 0 || !tokens.every(isKnown)) throw new NotKnown("no-evidence");

  return (interval) =>
    clocks.reduceRight((text, { key, start, end }) => {
      const moved =
        key === "current_date"
          ? `cast(current_timestamp + ${interval} as date)`
          : `(${sql.slice(start, end)} + ${interval})`;
      return text.slice(0, start) + moved + text.slice(end);
    }, sql);
}
