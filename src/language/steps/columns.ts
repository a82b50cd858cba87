import { describe, isRecord, reject } from "../mistake.ts";
import type { Relation } from "../tree/relation.ts";
import { fieldNamed, fieldsNamed } from "./fields.ts";
import { passThrough, project } from "./project.ts";
import { namedColumns, scopeOf } from "./scope.ts";

export function select(from: Relation, ...args: unknown[]): Relation {
  const what = "select()";
  const isComputed = args.length === 1 && typeof args[0] === "function";
  const columns = isComputed
    ? namedColumns(args[0], { what, scopes: [scopeOf(from)] })
    : passThrough(fieldsNamed(from, args, what));
  return project(from, columns, what);
}

/** A column that is replaced keeps its position. */
export function mutate(from: Relation, build: unknown): Relation {
  const added = namedColumns(build, { what: "mutate()", scopes: [scopeOf(from)] });
  const columns = new Map([...passThrough(from.columns), ...added].map((column) => [column.name, column]));
  return project(from, [...columns.values()], "mutate()");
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
