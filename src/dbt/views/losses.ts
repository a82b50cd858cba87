import { type Diagnostic, error, warning } from "../../diagnostics/diagnostic.ts";
import type { Dependent, RelationName } from "./bound-views.ts";

export interface Watched {
  readonly dependent: Dependent;
  /** It was found missing, and is not back yet. */
  isLost: boolean;
  /** The warehouse's words, where it could not be restored. */
  failure?: string;
}

export const keyOf = ({ schema, name }: RelationName): string => JSON.stringify([schema, name]);

/** dbt may leave a node's name unquoted. */
export const nodeKeyOf = (relation: RelationName): string => keyOf(relation).toLowerCase();

/** Those that read one of these nodes, directly or through each other. */
export function above(nodeKeys: Iterable<string>, watched: Iterable<Watched>): Set<Watched> {
  const readers = new Map<string, Watched[]>();
  for (const entry of watched) {
    for (const key of entry.dependent.reads.map(nodeKeyOf)) readers.set(key, [...(readers.get(key) ?? []), entry]);
  }
  const found = new Set([...nodeKeys].flatMap((key) => readers.get(key) ?? []));
  for (const { dependent } of found) for (const reader of readers.get(nodeKeyOf(dependent)) ?? []) found.add(reader);
  return found;
}

/** `entries` and all of `watched` that they read, each after those that it reads. */
export function withAllBelow(entries: Iterable<Watched>, watched: ReadonlyMap<string, Watched>): Watched[] {
  const seen = new Set<Watched>();
  function visit(entry: Watched): Watched[] {
    if (seen.has(entry)) return [];
    seen.add(entry);
    return [...entry.dependent.reads.flatMap((read) => watched.get(keyOf(read)) ?? []).flatMap(visit), entry];
  }
  return [...entries].flatMap(visit);
}

/** A definition is not the project's own, so it is shown only where asked. */
export function describeLosses(watched: ReadonlyMap<string, Watched>, showsDefinitions: boolean): Diagnostic[] {
  const lost = [...watched.values()].filter(({ isLost }) => isLost);
  return lost.map(({ dependent: { script, type, reads, ...name }, failure }) => {
    const below = reads.find((read) => watched.get(keyOf(read))?.isLost);
    const unrestored = script === null ? "dbt-ts cannot make it as it was" : (failure ?? "dbt ended first");
    const why = below ? `it reads ${labelOf(below)}, which is gone too` : unrestored;
    const label = [type?.replace("_", " "), labelOf(name)].filter(Boolean).join(" ");
    const definition = showsDefinitions
      ? `It was:\n${script}`
      : "Its definition is left out, since this log is public.";
    return error(
      `The ${label} was dropped with a table that it reads, and could not be put back: ${why}.`,
      `Build it, or have its owner make it again.${script === null ? "" : ` ${definition}`}`,
    );
  });
}

export function describeUnwatched(reason: string): Diagnostic {
  return warning(
    `Views that went with a rebuilt table may not have been put back: ${reason}.`,
    "Check the views that read this run's tables and were not selected.",
  );
}

/** The first line of the warehouse's own words. */
export function causeIn(message: string): string {
  return message.replace(/^[\s\S]*?Database Error.*\s+/, "").replace(/\n[\s\S]*/, "");
}

function labelOf({ schema, name }: RelationName): string {
  return schema === "" ? name : `${schema}.${name}`;
}
