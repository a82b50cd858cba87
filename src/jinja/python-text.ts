// How Python makes text of values, which dbt's Jinja inherits.
import { RenderError } from "./render-error.ts";

type Named = Readonly<Record<string, unknown>>;

export function pythonText(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** The operator `%`. `values` has the members of a tuple, or else the one value on its right. */
export function percent(left: unknown, values: readonly unknown[]): unknown {
  const [first] = values;
  if (typeof left === "number" && typeof first === "number") return ((left % first) + first) % first;
  if (typeof left !== "string") throw new RenderError('the left side of "%" is neither text nor a number');
  let used = 0;
  const text = left.replace(/%(?:\((\w+)\))?([^a-z%]*[a-z%]?)/gi, (field, name: string | undefined, kind: string) => {
    if (kind === "%") return "%";
    const value = name === undefined ? values[used++] : (Object(first) as Named)[name];
    if (kind === "s") return fieldText(field, value);
    if (kind !== "d" && kind !== "i") throw new RenderError(`only dbt knows the format "${field}"`);
    if (typeof value !== "number") throw new RenderError(`"${field}" is given no number`);
    return String(Math.trunc(value));
  });
  if (used < values.length && typeof first !== "object") throw new RenderError('"%" is given too many values');
  return text;
}

/** The method `format` of a text. */
export function format(template: unknown, values: readonly unknown[], named: Named): string {
  if (typeof template !== "string") throw new RenderError('only dbt knows ".format()" of anything but text');
  let used = 0;
  return template.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (field, key: string | undefined) => {
    if (key === undefined) return field.slice(1);
    if (!/^\w*$/.test(key)) throw new RenderError(`only dbt knows the format "${field}"`);
    return fieldText(field, /^\d*$/.test(key) ? values[key === "" ? used++ : Number(key)] : named[key]);
  });
}

function fieldText(field: string, value: unknown): string {
  if (value === undefined) throw new RenderError(`"${field}" is given no value`);
  if (typeof value === "object" && value !== null) throw new RenderError(`only dbt can put a list into "${field}"`);
  return pythonText(value);
}
