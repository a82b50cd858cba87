import type { Cursor } from "./cursor.ts";

const keywords = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** No warehouse lets one of these name a column without quotes. */
export const RESERVED: ReadonlySet<string> = keywords(
  "select from where group having order union intersect and or on as when then else in is distinct with",
);

/** These go on with the query, so they name something only after `as`. */
const CLAUSE_WORDS = keywords(`except limit offset fetch for window into join inner left right full cross natural using
  lateral end not like ilike between set returning tablesample`);

/** These go on with the query where one of the given tokens follows. */
const CLAUSE_STARTS: Readonly<Record<string, readonly string[]>> = {
  semi: ["join"],
  anti: ["join"],
  asof: ["join", "left", "right", "inner", "full"],
  positional: ["join"],
  outer: ["union", "join"],
  pivot: ["("],
  unpivot: ["(", "include", "exclude"],
  at: ["("],
  before: ["("],
  changes: ["("],
  sample: ["(", "bernoulli", "system", "row", "block"],
  match_condition: ["("],
  match_recognize: ["("],
  version: ["as"],
  timestamp: ["as"],
  start: ["with"],
  connect: ["by"],
  cluster: ["by"],
  distribute: ["by"],
  sort: ["by"],
};

/** Whether the next token names what stands before it, with no `as` between. */
export function isBareAlias(cursor: Cursor): boolean {
  const { kind, key } = cursor.peek();
  if (kind !== "word") return kind === "quoted";
  if (RESERVED.has(key) || CLAUSE_WORDS.has(key)) return false;
  if (key === "qualify" || key === "minus") return !cursor.has(key);
  return !(Object.hasOwn(CLAUSE_STARTS, key) && CLAUSE_STARTS[key]?.includes(cursor.key(1)));
}

const TIME_UNIT =
  /^(?:(?:nano|micro|milli)?second|minute|hour|day|week|month|quarter|year|decade)s?$|^(?:century|millennium)$/;

export function isTimeUnit(key: string): boolean {
  return TIME_UNIT.test(key);
}
