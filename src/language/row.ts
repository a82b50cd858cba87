import type { Field, Schema } from "../analysis/data-type.ts";
import { nearestName, suggestName } from "../diagnostics/wording.ts";
import type { ColumnHandle } from "./handles.ts";
import { isProbe } from "./members.ts";
import { reject } from "./mistake.ts";

const IS_ROW = Symbol("row");

/** The loader has each pattern with a default, such as `{ note = lit("none") }`, ask for this. */
export const HAS_DEFAULT = Symbol("default");
/** Gives the row itself, so that the loader can tell where a pattern's names came from. */
export const WHOLE_ROW = Symbol("whole");

const NOT_YET = " A new column can be read only from the next step on.";
const NOT_LISTED = " An input has only the columns that its YAML lists: dbt-ts declare --all-columns lists the rest.";

/** `otherCause` is offered where the name is no slip for another. */
export function rejectUnknownColumn(name: string, columns: Schema, otherCause: string = ""): never {
  const names = columns.map((field) => field.name);
  const isDeclared = columns.some((field) => "place" in field);
  const causes = nearestName(name, names) === undefined ? otherCause + (isDeclared ? NOT_LISTED : "") : "";
  return reject(`There is no column "${name}" at this step.`, suggestName(name, names) + causes);
}

function rejectDefault(): never {
  return reject(
    "JavaScript's default value cannot see a column's NULLs: its rows are not known yet.",
    "Write a.coalesce(b).",
  );
}

function rejectChange(): never {
  return reject("A row cannot be changed.", "Return a new object, as in row => ({ ...row, total: row.amount }).");
}

/**
 * What a step's function is given. It spreads like a plain object, and makes only the columns that are read.
 * `isSpread` tells `...row`, which asks for each name's descriptor just before its value, from `row.name`.
 */
export function rowOf(columns: Schema, columnOf: (field: Field, isSpread: boolean) => ColumnHandle): object {
  let described: Field | undefined;
  const find = (key: string | symbol): Field | undefined => columns.find(({ name }) => name === key);
  return new Proxy(Object.create(null), {
    get: (_, key, row) => {
      const field = find(key);
      const isSpread = field === described;
      described = undefined;
      if (field) return columnOf(field, isSpread);
      if (key === WHOLE_ROW) return row;
      if (key === HAS_DEFAULT) rejectDefault();
      return isProbe(key) && !String(key).startsWith("_")
        ? undefined
        : rejectUnknownColumn(String(key), columns, NOT_YET);
    },
    has: (_, key) => key === IS_ROW || find(key) !== undefined,
    ownKeys: () => columns.map(({ name }) => name),
    getOwnPropertyDescriptor: (_, key) => {
      described = find(key);
      return described && { value: columnOf(described, false), enumerable: true, configurable: true };
    },
    set: rejectChange,
    deleteProperty: rejectChange,
  });
}

export function isRow(value: unknown): boolean {
  return typeof value === "object" && value !== null && IS_ROW in value;
}
