import { type DataType, type Field, formatType, isInteger, isSameType } from "../../analysis/data-type.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import { optionsOf, textOf } from "../arguments.ts";
import { aggregate } from "../expressions/aggregates.ts";
import { compare } from "../expressions/comparisons.ts";
import { negate, shift } from "../expressions/dates.ts";
import { operand, requireComparable } from "../expressions/operands.ts";
import { typeOf } from "../expressions/type-names.ts";
import { ExistingHandle } from "../handles.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import type { Relation } from "../tree/relation.ts";
import { fieldNamed, reference } from "./fields.ts";
import { scalarOf } from "./groups.ts";
import { filter, passThrough, project } from "./project.ts";

function ownField({ columns }: Relation, name: string, otherFix: string = ""): Field {
  const names = columns.map((field) => field.name);
  return (
    columns.find((field) => field.name === name) ??
    reject(
      `The model gives no column "${name}", so its existing table has none.`,
      `${suggestName(name, names)}${otherFix}`,
    )
  );
}

function describes(stated: DataType, actual: DataType): boolean {
  if (isInteger(stated)) return isInteger(actual);
  return isSameType(stated, actual) || (formatType(stated) === "decimal" && actual.kind === "decimal");
}

export function selectExisting(existing: Relation, types: unknown): Relation {
  const what = "existing.select()";
  if (!isRecord(types))
    reject(`${what} needs names and types, but got ${describe(types)}.`, 'Write { id: "integer" }.');
  const fields = Object.entries(types).map(([name, stated]) => {
    const field = ownField(existing, name);
    const [type, actual] = [typeOf(stated, what), formatType(field.type)];
    if (!describes(type, field.type)) {
      const written = field.type.kind === "opaque" ? `native("${actual}")` : `"${actual}"`;
      reject(`The model gives "${name}" as ${actual}, not ${formatType(type)}.`, `Write { ${name}: ${written} }.`);
    }
    return field;
  });
  return project(existing, passThrough(fields), what);
}

function lookBack(latest: Expression, lookback: unknown): Expression {
  if (lookback === undefined) return latest;
  const [amount, unit] = Array.isArray(lookback) && lookback.length === 2 ? lookback : [];
  if (amount === undefined || (typeof amount === "number" && amount < 0)) {
    reject("lookback needs an amount that is not negative, and a unit.", 'Write lookback: [3, "day"].');
  }
  return shift(latest, negate(operand(amount, "integer", "lookback")), unit, "lookback");
}

export function newerThan(from: Relation, existing: unknown, name: unknown, options: unknown): Relation {
  const what = "newerThan()";
  if (existing !== undefined && !(existing instanceof ExistingHandle)) {
    reject(
      `${what} needs existing first, but got ${describe(existing)}.`,
      "Take it from the second argument: (tables, { existing }) => ...",
    );
  }
  const { lookback, existingColumn } = optionsOf(options, ["lookback", "existingColumn"], what);
  const column = reference(fieldNamed(from, name, what));
  requireComparable(column, what);
  if (existing === undefined) return from;
  const ownName = textOf(existingColumn ?? column.name, "existingColumn");
  const own = ownField(existing.relation, ownName, ' If it has another name there, pass { existingColumn: "name" }.');
  const latest = scalarOf(existing.relation, aggregate("max", [reference(own)]));
  return filter(from, compare("isPast", [column, lookBack(latest, lookback)], what));
}
