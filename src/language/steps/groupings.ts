// The ways to name the groups that `aggregate` then fills.
import type { Field } from "../../analysis/data-type.ts";
import { describe, reject } from "../mistake.ts";
import type { Group, Relation } from "../tree/relation.ts";
import { addColumns } from "./columns.ts";
import { keysOf } from "./groups.ts";

/** A cube of seven keys, which is the most that every warehouse takes. */
const MAX_SETS = 128;

export interface Grouping {
  readonly from: Relation;
  readonly keys: readonly Field[];
  readonly sets?: Group["sets"];
}

/** Each key is a name, or a function that gives named columns as in `mutate`. */
export function groupBy(source: Relation, given: readonly unknown[], what: string = "groupBy()"): Grouping {
  let from = source;
  const names = given.flatMap((key) => {
    if (typeof key !== "function") return [key];
    const added = addColumns(from, key, what);
    from = added.step;
    return added.names;
  });
  return { from, keys: keysOf(from, names, what) };
}

function withSets(grouping: Grouping, setsOf: (names: string[]) => string[][], what: string): Grouping {
  if (grouping.keys.length === 0) reject(`${what} has no keys.`, "Name at least one.");
  const sets = setsOf(grouping.keys.map(({ name }) => name));
  if (sets.length > MAX_SETS)
    reject(`${what} gives more than ${MAX_SETS} sets of keys.`, "List those that you need in groupingSets().");
  return { ...grouping, sets };
}

export function rollup(from: Relation, given: readonly unknown[]): Grouping {
  const prefixes = (names: string[]): string[][] => [names, ...names.map((_, index) => names.slice(0, -1 - index))];
  return withSets(groupBy(from, given, "rollup()"), prefixes, "rollup()");
}

export function cube(from: Relation, given: readonly unknown[]): Grouping {
  const subsets = ([name, ...rest]: string[]): string[][] => {
    const sets = name === undefined ? [[]] : subsets(rest);
    return name === undefined || sets.length > MAX_SETS ? sets : [...sets.map((set) => [name, ...set]), ...sets];
  };
  return withSets(groupBy(from, given, "cube()"), subsets, "cube()");
}

export function groupingSets(from: Relation, given: readonly unknown[]): Grouping {
  const what = "groupingSets()";
  const sets = given.map((set) => {
    if (Array.isArray(set)) return keysOf(from, set, what).map(({ name }) => name);
    return reject(
      `${what} needs arrays of names, but got ${describe(set)}.`,
      'Write groupingSets(["a", "b"], ["a"], []).',
    );
  });
  if (new Set(sets.map((set) => JSON.stringify(set.toSorted()))).size < sets.length) {
    reject(`${what} has one set twice, which would repeat its rows.`, "Remove one.");
  }
  return withSets(groupBy(from, [...new Set(sets.flat())], what), () => sets, what);
}
