// Most built-ins convert what they are given, which a column refuses. These test or compare it as it is.
import { ColumnHandle } from "../handles.ts";
import { describe, refuse } from "../mistake.ts";

type Call = (...args: unknown[]) => unknown;
type Collection = Iterable<unknown> & Record<string, Call> & { keys(): Iterable<unknown> };

const CHOOSE = "Write one when(condition, value) after another, as with reduce(), and end with otherwise().";

/** Methods that test what a function returns, with what to write in their place. */
const TESTING: Readonly<Record<string, string>> = {
  some: "Write or(...list.map(condition)).",
  every: "Write and(...list.map(condition)).",
  filter: "To keep rows, use a table's filter(). To keep values, write when(condition, value).",
  find: CHOOSE,
  findLast: CHOOSE,
  findIndex: CHOOSE,
  findLastIndex: CHOOSE,
};
const IS_IN = "Write a.isIn([...]), or or(...columns.map(column => column.eq(value))).";
/** Methods that look for their first argument. */
const SEARCHING: Readonly<Record<string, string>> = {
  includes: IS_IN,
  has: IS_IN,
  indexOf: CHOOSE,
  lastIndexOf: CHOOSE,
  get: "Write when(a.eq(key), value) for each entry, or join values([...]).",
};

export const GUARDED_METHODS: readonly string[] = [...Object.keys(TESTING), ...Object.keys(SEARCHING)];

/** What to call one of `GUARDED_METHODS` on, in place of `receiver`. */
export function guardReceiver(receiver: unknown, method: string): unknown {
  if (typeof receiver !== "object" || receiver === null || !(Symbol.iterator in receiver)) return receiver;
  const collection = receiver as Collection;
  if (typeof collection[method] !== "function") return receiver;
  const guard = method in TESTING ? guardPredicate : guardSearch;
  const call: Call = (first, ...rest) => (collection[method] as Call)(guard(first, method, collection), ...rest);
  return { [method]: call };
}

function guardPredicate(predicate: unknown, method: string): unknown {
  if (typeof predicate !== "function") return predicate;
  return function (this: unknown, ...args: unknown[]): unknown {
    const result = predicate.apply(this, args);
    // filter(condition => condition) only drops those that are not there.
    if (result instanceof ColumnHandle && !(method === "filter" && result === args[0])) {
      refuse(
        `JavaScript's ${method}() cannot test ${describe(result)}: its rows are not known yet.`,
        TESTING[method] ?? "",
      );
    }
    return result;
  };
}

/** A column may be looked for among columns, as by a helper that remembers them, but never among values. */
function guardSearch(wanted: unknown, method: string, collection: Collection): unknown {
  const isValue = (item: unknown): boolean => ["string", "number", "bigint", "boolean"].includes(typeof item);
  let column: unknown;
  if (wanted instanceof ColumnHandle) {
    const items = Array.isArray(collection) ? collection : [...(collection.keys?.() ?? [])];
    if (items.some((item) => isValue(item) || item === null)) column = wanted;
  } else if (Array.isArray(collection) && (isValue(wanted) || wanted === null)) {
    column = collection.find((item) => item instanceof ColumnHandle);
  }
  if (column !== undefined) {
    refuse(
      `JavaScript's ${method}() cannot compare ${describe(column)}: its rows are not known yet.`,
      SEARCHING[method] ?? "",
    );
  }
  return wanted;
}
