// A column is an object, so JavaScript takes it for true. The loader passes what model code tests through here.
import { ColumnHandle, JinjaHandle } from "../handles.ts";
import { rejectIfUncalled } from "../members.ts";
import { describe, refuse } from "../mistake.ts";
import { isRow } from "../row.ts";

const OPTIONAL = "To see whether an optional column was passed, compare it with undefined.";
const NULL_FIX = "Write a.isNull() or a.isNotNull().";
const JSON_FIX = 'Name what you need of it, as in a.text("id").';
const FIXES: Readonly<Record<string, string>> = {
  "&&": "Write a.and(b).",
  "||": "Write a.or(b) for conditions, a.coalesce(b) for a fallback, or a.concat(b) for text.",
  "!": "Write a.not(), or a.isNull().",
  "===": "Write a.eq(b) or a.ne(b).",
  "Object.is()": "Write a.eq(b) or a.ne(b).",
  "??": `Write a.coalesce(b). ${OPTIONAL}`,
  "=== null": `${NULL_FIX} ${OPTIONAL}`,
  "Boolean()": "Write a.isNotNull(), or a comparison such as a.ne(0).",
  "Object.keys()": JSON_FIX,
  "Object.values()": JSON_FIX,
  "Object.entries()": JSON_FIX,
  "Object.hasOwn()": JSON_FIX,
  "...": JSON_FIX,
  in: JSON_FIX,
};
const BRANCH_FIX = `Write when(condition, a).otherwise(b), or filter(). ${OPTIONAL}`;

/** Returns the value that `operator` is about to test, unless only the warehouse or dbt will know it. */
export function guardTest<Value>(value: Value, operator: string): Value {
  if (value instanceof ColumnHandle || value instanceof JinjaHandle) {
    const subject = operator === "loop" ? "A loop" : `JavaScript's ${operator}`;
    const unknown = value instanceof JinjaHandle ? "its value is" : "its rows are";
    refuse(`${subject} cannot test ${describe(value)}: ${unknown} not known yet.`, FIXES[operator] ?? BRANCH_FIX);
  }
  if (typeof value === "function") rejectIfUncalled(value);
  return value;
}

/** Returns the object of whose member `operator` asks what it is, unless it is a row. An optional argument may be. */
export function guardOwner<Value>(object: Value, operator: string): Value {
  if (isRow(object)) {
    const fix = operator === "=== undefined" ? NULL_FIX : `A column has one type, which YAML gives. ${NULL_FIX}`;
    refuse(`JavaScript's ${operator} cannot see a column's values: its rows are not known yet.`, fix);
  }
  return object;
}

/** Returns what a function gave for a member of one of `owners`, unless that is its verdict on a row's column. */
export function guardAnswer<Value>(answer: Value, ...owners: unknown[]): Value {
  if ((typeof answer === "boolean" || answer === -1) && owners.some(isRow)) {
    refuse(
      `This function answers ${answer} for a column, whose rows are not known yet.`,
      "Ask with the column's own methods, as in a.isNull() or a.eq(b).",
    );
  }
  return answer;
}

/** What JavaScript calls for `>`, `+` or a template string. */
export function rejectConversion(column: ColumnHandle, hint: string): never {
  const name = describe(column);
  if (hint === "string") {
    refuse(
      `A JavaScript string cannot hold ${name}.`,
      'Write concat(a, " ", b) to join text, or start the template with sql("string") to write SQL.',
    );
  }
  if (hint === "number") {
    refuse(
      `JavaScript's comparisons and arithmetic do not work on ${name}.`,
      "Write a.gt(b), a.gte(b), a.lt(b) or a.lte(b); a.sub(b), a.mul(b), a.div(b) or a.mod(b).",
    );
  }
  return refuse(`JavaScript's + does not work on ${name}.`, "Write a.add(b) for numbers, or a.concat(b) for text.");
}

export function rejectJson(column: ColumnHandle): never {
  return refuse(
    `JSON.stringify() cannot hold ${describe(column)}: its rows are not known yet.`,
    'Build the text with concat(), or use the warehouse\'s own function through sql("json").',
  );
}
