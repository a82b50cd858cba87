// cron-parser refuses lists that overlap and ranges that wrap, such as 0,7 and SAT-SUN. So it is given plain lists.

interface Field {
  readonly title: string;
  readonly first: number;
  readonly last: number;
  readonly names?: readonly string[];
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const WEEKDAY: Field = { title: "weekday", first: 0, last: 7, names: WEEKDAYS };
const FIELDS: readonly Field[] = [
  { title: "minute", first: 0, last: 59 },
  { title: "hour", first: 0, last: 23 },
  { title: "day of the month", first: 1, last: 31 },
  { title: "month", first: 1, last: 12, names: MONTHS },
  WEEKDAY,
];
const ITEM = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/(\d+))?$/;
/** The last day, or the last or nth such weekday, of the month. These are left to the parser. */
const BY_MONTH = /^(\d?L|\w+#\d)$/i;

/** The five fields, each as `*` or a list of its values. Throws an error that says what is wrong. */
export function listFields(fields: string): string[] {
  const written = fields.split(" ");
  return FIELDS.map((field, index) => {
    const text = written[index] ?? "";
    if (text === "*" || text === "?") return "*";
    const items = text.split(",");
    const values = new Set(items.filter((item) => !BY_MONTH.test(item)).flatMap((item) => valuesOf(item, field)));
    return [...[...values].sort((a, b) => a - b), ...items.filter((item) => BY_MONTH.test(item))].join(",");
  });
}

function valuesOf(item: string, field: Field): number[] {
  const [whole, from, to, step] = item.match(ITEM) ?? [];
  if (whole === undefined || Number(step) === 0) throw new Error(`"${item}" is no ${field.title}, range or step`);
  const top = field === WEEKDAY ? 6 : field.last;
  const size = top - field.first + 1;
  const start = from === undefined ? field.first : numberOf(from, field);
  const end = to === undefined ? (from === undefined || step !== undefined ? field.last : start) : numberOf(to, field);
  const values: number[] = [];
  for (let value = start; value <= (end < start ? end + size : end); value += Number(step ?? 1)) {
    values.push(field.first + ((value - field.first) % size));
  }
  return values;
}

function numberOf(text: string, { title, first, last, names = [] }: Field): number {
  const named = names.findIndex((name) => text.length >= 3 && name.startsWith(text.toLowerCase()));
  const value = named >= 0 ? first + named : /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= first && value <= last) return value;
  throw new Error(`the ${title} ${text} is not among ${first} to ${last}`);
}
