import { enclosing, isName } from "./sql-tokens.ts";
import { MASKS } from "./template.ts";

/** The first word that makes some SQL depend on each of these. */
export interface Volatility {
  chance?: string;
  clock?: string;
  day?: string;
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const CLOCK_WORDS = words(`current_timestamp current_time current_datetime localtime localtimestamp sysdate systimestamp
  current_timestamp_backcompat current_timestamp_in_utc_backcompat snapshot_get_time`);
const CLOCK_FUNCTIONS = words(`now getdate getutcdate sysdatetime utc_timestamp clock_timestamp statement_timestamp
  transaction_timestamp timeofday get_current_time get_current_timestamp current_localtime current_localtimestamp ago`);
const DAY_FUNCTIONS = words("today curdate");
const CHANCE_FUNCTIONS = words(`random rand randn randstr random_normal shuffle uuid uuidv4 uuidv7 uuid_string newid
  gen_random_uuid gen_random_bytes generate_uuid uuid_generate_v1 uuid_generate_v4 nextval`);
/** Postgres and Spark read these texts as times. */
const TIME_TEXTS = words("'now' 'today' 'yesterday' 'tomorrow'");
/** What may stand between the clock and a cast to date, for the result to change only at midnight. */
const TO_UTC_WORDS = words("( ) , :: 'utc' as at time timestamp timestamptz timestamp_ntz date");
const TO_UTC_FUNCTIONS = words("cast timezone convert_timezone to_utc_timestamp current_timezone to_date");

export function findVolatility(tokens: readonly string[]): Volatility {
  const found: Volatility = {};
  for (const [at, token] of tokens.entries()) {
    const kind = volatilityAt(tokens, at);
    if (kind === "clock" && isCutToDay(tokens, at)) found.day ??= token;
    else if (kind !== undefined) found[kind] ??= token;
  }
  return found;
}

function volatilityAt(tokens: readonly string[], at: number): keyof Volatility | undefined {
  const [before = "", token = "", next = "", afterNext] = [tokens[at - 1], ...tokens.slice(at, at + 3)];
  if (token === "tablesample" || (token === "nextval" && before === ".")) return "chance";
  if (token === "sample")
    return before === "using" || /^(\(|bernoulli|system|row|block)$/.test(next) ? "chance" : undefined;
  if (TIME_TEXTS.has(token)) {
    const isLabel = ["then", "else", "select"].includes(before) && next !== "::";
    return isLabel ? undefined : token === "'now'" ? "clock" : "day";
  }
  const isCall = next === "(";
  // Outside a query, `as` starts the body of a function: `create macro stamp() as current_timestamp`.
  const isAlias = (): boolean => before === "as" && tokens.lastIndexOf("select", at) > tokens.lastIndexOf(";", at);
  const isWord = token === "current_date" || CLOCK_WORDS.has(token);
  if (!isCall && (!isWord || before === "." || isAlias())) return undefined;
  // In a zone of its own, the day changes at a time that the probe does not know.
  if (token === "current_date") return isCall && afterNext !== ")" && afterNext !== "'utc'" ? "clock" : "day";
  if (CLOCK_WORDS.has(token)) return "clock";
  if (CLOCK_FUNCTIONS.has(token) || (token === "unix_timestamp" && afterNext === ")")) return "clock";
  if (DAY_FUNCTIONS.has(token) || (token === "age" && hasOneArgument(tokens, at + 1))) return "day";
  return CHANCE_FUNCTIONS.has(token) ? "chance" : undefined;
}

function hasOneArgument(tokens: readonly string[], opening: number): boolean {
  const closing = enclosing(tokens, opening, 1);
  return !tokens
    .slice(opening, closing)
    .some((token, at) => token === "," && enclosing(tokens, opening + at, 1) === closing);
}

/** Whether the clock at `at` is at once cast to a date, as in `now()::date` or `cast(now() at time zone 'UTC' as date)`. */
function isCutToDay(tokens: readonly string[], at: number): boolean {
  const isHarmless = (index: number): boolean =>
    TO_UTC_WORDS.has(tokens[index] ?? "") ||
    (tokens[index] === "zone" && tokens[index - 1] === "time") ||
    (TO_UTC_FUNCTIONS.has(tokens[index] ?? "") && tokens[index + 1] === "(");
  let opened = 0;
  for (let left = at - 1; isHarmless(left) && tokens[left] !== ")"; left -= 1) {
    opened += Number(tokens[left] === "(");
  }
  let depth = 0;
  for (let right = at + 1; isHarmless(right) && -depth <= opened; right += 1) {
    const [token, next, afterNext] = tokens.slice(right, right + 3);
    if (token === "," && depth === 0) return false;
    if (next === "date" && (token === "::" || (token === "as" && afterNext === ")" && -depth < opened))) return true;
    depth += Number(token === "(") - Number(token === ")");
    if (token === ")" && depth < 0 && /^(to_)?date$/.test(tokens[enclosing(tokens, right, -1) - 1] ?? "")) return true;
  }
  return false;
}

/** Whether the start of the run is only ever a named column by itself. Compared or worked with, it is the clock. */
export function isOnlyStamped(tokens: readonly string[]): boolean {
  const carriers = new Set<string>();
  return tokens.every((token, at) => {
    if (!token.includes(MASKS.stamp) && !carriers.has(token)) return true;
    const item = wholeColumnAt(tokens, at);
    const alias = item?.at(-2) === "as" ? item.at(-1) : undefined;
    if (alias !== undefined) carriers.add(alias);
    // With no name, it may be all that a macro gives, and stand anywhere.
    return item !== undefined && (alias !== undefined || carriers.has(token));
  });
}

/** The item of a select list that the token at `at` makes up, but for casts and a name. */
function wholeColumnAt(tokens: readonly string[], at: number): string[] | undefined {
  const isEdge = (token: string | undefined): boolean => token === undefined || /^(,|;|select|from|union)$/.test(token);
  let start = at;
  while (!isEdge(tokens[start - 1])) start -= 1;
  // A closing bracket that the item did not open ends a query, or a call that the item is an argument of.
  let end = start;
  while (!isEdge(tokens[end]) && tokens[end] !== ")") end = (tokens[end] === "(" ? enclosing(tokens, end, 1) : end) + 1;
  if (end <= at) return undefined;
  const opening = enclosing(tokens, start, -1);
  const isInSelect = opening < 0 || ["select", "with"].includes(tokens[opening + 1] ?? "");
  const item = tokens.slice(start, end);
  const isPlain = item.every(
    (token) => /^([(.)]|::|\d+)$/.test(token) || token.includes(MASKS.stamp) || isPlainWord(token),
  );
  return isInSelect && isPlain ? item : undefined;
}

function isPlainWord(token: string): boolean {
  return isName(token) && !/^(where|on|having|qualify|case|when|between|and|or|in|is|like)$/.test(token);
}
