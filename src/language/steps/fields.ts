import { type Field, holdsJson, type Schema } from "../../analysis/data-type.ts";
import { listOf, textOf } from "../arguments.ts";
import { ExistingHandle, TableHandle } from "../handles.ts";
import { describe, reject } from "../mistake.ts";
import { rejectUnknownColumn } from "../row.ts";
import type { ColumnReference, NamedExpression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";

export function reference({ name, type }: Field, side?: ColumnReference["side"]): ColumnReference {
  return side ? { kind: "column", name, type, side } : { kind: "column", name, type };
}

/** The columns that a step gives. Most warehouses ignore letter case in names. */
export function schemaOf(fields: readonly Field[], what: string): Schema {
  if (fields.length === 0) reject(`${what} leaves no columns.`, "Keep at least one.");
  const seen = new Map<string, string>();
  for (const { name } of fields) {
    const folded = textOf(name, "A column's name").toLowerCase();
    const earlier = seen.get(folded);
    if (earlier !== undefined) {
      const names =
        earlier === name ? `two columns named "${name}"` : `"${earlier}" and "${name}", which differ only by case`;
      reject(`${what} would give ${names}.`, "Rename or drop one of them.");
    }
    seen.set(folded, name);
  }
  return fields;
}

/** For a step that compares whole rows. */
export function requireComparableRows(columns: Schema, what: string): void {
  const json = columns.find(({ type }) => holdsJson(type));
  if (json) {
    reject(
      `${what} compares whole rows, and cannot compare the JSON in "${json.name}".`,
      "Drop that column or read values from it first. firstPer() and unionAll() can keep it.",
    );
  }
}

export function fieldsOf(select: readonly NamedExpression[]): Field[] {
  return select.map(({ name, value }) => ({ name, type: value.type }));
}

export function fieldNamed({ columns }: Relation, name: unknown, what: string): Field {
  if (typeof name !== "string") {
    const fix = Array.isArray(name)
      ? "Spread the array: (...names)."
      : 'Write the name as a string, as in "id". To use a computed value, name it with mutate() first.';
    reject(`${what} needs the name of a column, but got ${describe(name)}.`, fix);
  }
  return columns.find((field) => field.name === name) ?? rejectUnknownColumn(name, columns);
}

export function fieldsNamed(from: Relation, names: unknown, what: string): Field[] {
  return listOf(names).map((name) => fieldNamed(from, name, what));
}

export function relationOf(value: unknown, what: string): Relation {
  if (value instanceof TableHandle) return value.relation;
  return reject(
    `${what} needs a table, but got ${describe(value)}.`,
    value instanceof ExistingHandle
      ? 'Name its columns first: existing.select({ id: "integer" }).'
      : "Put ref() and source() in the model's inputs, and use the tables that its function is given.",
  );
}
