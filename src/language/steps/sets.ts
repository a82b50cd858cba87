import type { Schema } from "../../analysis/data-type.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { flagOf, optionsOf, textOf } from "../arguments.ts";
import { constant, literal } from "../expressions/literals.ts";
import { unify, widen } from "../expressions/operands.ts";
import { isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import type { Relation, SetOperation } from "../tree/relation.ts";
import { fieldsNamed, reference, relationOf, requireComparableRows, schemaOf } from "./fields.ts";
import { passThrough, project } from "./project.ts";

/** The same columns in the given order and types, with NULL for those that it lacks. */
export function conform(from: Relation, columns: Schema): Relation {
  const own = new Map(from.columns.map((field) => [field.name, field]));
  const select = columns.map(({ name, type }) => {
    const field = own.get(name);
    return { name, value: field ? widen(reference(field), type) : literal(null, type) };
  });
  const isSame = select.every(
    ({ name, value }, index) => value.kind === "column" && from.columns[index]?.name === name,
  );
  return isSame ? from : project(from, select, "This step");
}

function combine(operator: SetOperation["operator"], tables: readonly Relation[], fillMissing: boolean): Relation {
  const what = `${operator}()`;
  const names = new Set(tables.flatMap(({ columns }) => columns.map(({ name }) => name)));
  const found = [...names].map((name) => ({
    name,
    fields: tables.flatMap(({ columns }) => columns.filter((field) => field.name === name)),
  }));
  const uneven = found.filter(({ fields }) => fields.length < tables.length).map(({ name }) => `"${name}"`);
  if (uneven.length > 0 && !fillMissing) {
    const filling = operator === "unionAll" ? ", or pass { fillMissing: true } to fill them with NULL" : "";
    reject(
      `${what} matches columns by name, and not every table has ${listNames(uneven)}.`,
      `Select the same columns from each${filling}.`,
    );
  }
  const columns = schemaOf(
    found.map(({ name, fields }) => ({
      name,
      type: unify(
        fields.map((field) => reference(field)),
        what,
      ).type,
    })),
    what,
  );
  if (operator !== "unionAll") requireComparableRows(columns, what);
  const operands = tables
    .flatMap((table) =>
      table.kind === "set" &&
      table.operator === operator &&
      operator !== "except" &&
      !table.name &&
      !table.comment &&
      !table.loop
        ? table.operands
        : [table],
    )
    .map((table) => conform(table, columns));
  const [only] = operands;
  return only && operands.length === 1 ? only : { kind: "set", operator, operands, columns, origin: captureOrigin() };
}

export function setOperation(operator: SetOperation["operator"], first: Relation, args: readonly unknown[]): Relation {
  const what = `${operator}()`;
  const last = args.at(-1);
  const options = operator === "unionAll" && isRecord(last) ? last : undefined;
  const others = (options ? args.slice(0, -1) : args).map((table) => relationOf(table, what));
  if (others.length === 0 && operator !== "unionAll") reject(`${what} needs a table.`, `Write a.${operator}(b).`);
  return combine(
    operator,
    [first, ...others],
    flagOf(optionsOf(options, ["fillMissing"], what).fillMissing, "fillMissing"),
  );
}

export function unpivot(from: Relation, options: unknown): Relation {
  const what = "unpivot()";
  const given = optionsOf(options, ["columns", "name", "value"], what);
  const fields = fieldsNamed(from, given.columns, what);
  if (fields.length === 0)
    reject(`${what} has no columns to turn into rows.`, 'List them, as in columns: ["card", "cash"].');
  const kept = passThrough(from.columns.filter((field) => !fields.includes(field)));
  const { type } = unify(
    fields.map((field) => reference(field)),
    what,
  );
  const branches = fields.map((field) => {
    const name = { name: textOf(given.name ?? "name", "The option name"), value: constant(field.name) };
    const value = { name: textOf(given.value ?? "value", "The option value"), value: widen(reference(field), type) };
    return project(from, [...kept, name, value], what);
  });
  return { ...combine("unionAll", branches, false), purpose: "unpivoted" };
}
