import { textOf } from "../arguments.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import type { Relation } from "../tree/relation.ts";
import { joinScalars } from "./correlated.ts";
import { fieldNamed, fieldsNamed } from "./fields.ts";
import { passThrough, project } from "./project.ts";
import { namedColumns, sharedScopeOf } from "./scope.ts";

function computedColumns(from: Relation, build: unknown, what: string): ReturnType<typeof joinScalars> {
  const scope = sharedScopeOf(from);
  return joinScalars(from, scope, namedColumns(build, { what, scopes: [scope] }));
}

export function select(from: Relation, ...args: unknown[]): Relation {
  const what = "select()";
  if (args.length !== 1 || typeof args[0] !== "function")
    return project(from, passThrough(fieldsNamed(from, args, what)), what);
  const computed = computedColumns(from, args[0], what);
  return project(computed.from, computed.columns, what);
}

/** The step with the columns that the function gives, and their names. A column that is replaced keeps its position. */
export function addColumns(from: Relation, build: unknown, what: string): { step: Relation; names: string[] } {
  const added = computedColumns(from, build, what);
  const columns = new Map([...passThrough(from.columns), ...added.columns].map((column) => [column.name, column]));
  return { step: project(added.from, [...columns.values()], what), names: added.columns.map(({ name }) => name) };
}

export function mutate(from: Relation, build: unknown): Relation {
  return addColumns(from, build, "mutate()").step;
}

/** An input has no SQL of its own to carry a comment, so it gets a step. */
export function comment(from: Relation, text: unknown): Relation {
  const step = from.kind === "input" ? project(from, passThrough(from.columns), "comment()") : from;
  return {
    ...step,
    comment: [...(step.comment === undefined ? [] : [step.comment]), textOf(text, "A comment")].join("\n"),
  };
}

export function drop(from: Relation, ...names: unknown[]): Relation {
  const dropped = fieldsNamed(from, names, "drop()");
  return project(from, passThrough(from.columns.filter((field) => !dropped.includes(field))), "drop()");
}

export function rename(from: Relation, names: unknown): Relation {
  if (!isRecord(names))
    reject(`rename() needs an object, but got ${describe(names)}.`, 'Write rename({ new_name: "old_name" }).');
  const newNames = new Map<string, string>();
  for (const [newName, given] of Object.entries(names)) {
    const has = (name: unknown): boolean => from.columns.some((field) => field.name === name);
    if (typeof given === "string" && !has(given) && has(newName)) {
      reject(
        `There is no column "${given}" to rename.`,
        `The new name comes first: rename({ ${given}: "${newName}" }).`,
      );
    }
    const { name } = fieldNamed(from, given, "rename()");
    if (newNames.has(name)) reject(`rename() gives "${name}" two names.`, "To copy a column, use mutate().");
    newNames.set(name, newName);
  }
  const columns = passThrough(from.columns).map(({ name, value }) => ({ name: newNames.get(name) ?? name, value }));
  return project(from, columns, "rename()");
}
