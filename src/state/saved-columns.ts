// The columns that runs have seen in the warehouse, for `check` and reviews, which have no credentials.
import type { Manifest } from "../dbt/manifest.ts";
import { shortHash } from "../project/short-hash.ts";
import { textsIn } from "../project/texts-in.ts";
import { isMapping } from "../project/yaml-file.ts";
import { type DocumentKind, isMappingOf, readDocument, updateDocument } from "./document.ts";
import type { StateReader, StateStore } from "./store.ts";

/** `type` is as the warehouse spells it. */
export interface SeenColumn {
  readonly name: string;
  readonly type?: string;
}

/** Where anyone may read the state, a name is stored as its hash. */
type StoredColumn = SeenColumn | { readonly hash: string; readonly type?: string };

/** By the id of a source. */
export type StoredColumns = Readonly<Record<string, readonly StoredColumn[]>>;

interface Content {
  /** By name, since a fork or a laptop does not know where production is. */
  readonly targets: Readonly<Record<string, StoredColumns>>;
}

/** A word, or all that stands in quotes on one line. */
const NAMES = [/[\p{L}\p{N}_$]+/gu, /(?<=")[^"\n]{1,255}(?=")/g, /(?<=`)[^`\n]{1,255}(?=`)/g];

function columnsOf(project: string): DocumentKind<Content> {
  const isColumn = (column: unknown): boolean =>
    isMapping(column) && [column.name ?? column.hash, column.type ?? ""].every((text) => typeof text === "string");
  const isTable = (columns: unknown): boolean => Array.isArray(columns) && columns.every(isColumn);
  return {
    name: `columns/${project.replace(/\W/g, "_")}.json`,
    format: 1,
    empty: { targets: {} },
    ifLost: "The columns of sources are unknown until a run has seen them again.",
    isValid: ({ targets }) => isMappingOf(targets, (tables) => isMappingOf(tables, isTable)),
  };
}

export interface SeenColumns {
  readonly project: string;
  readonly target: string;
  /** By id. */
  readonly tables: ReadonlyMap<string, readonly SeenColumn[]>;
  /** What it lacks is dropped. */
  readonly manifest: Manifest;
  readonly isPublic: boolean;
}

/** Writes only where something differs. */
export async function saveColumns(store: StateStore, seen: SeenColumns): Promise<void> {
  const { project, target, tables, manifest, isPublic } = seen;
  const stored = (column: StoredColumn): StoredColumn =>
    isPublic && "name" in column ? { hash: hashOf(column.name), type: column.type } : column;
  await updateDocument(store, columnsOf(project), (current) => {
    const all = Object.entries({ ...current.targets[target], ...Object.fromEntries(tables) })
      .filter(([id]) => id in manifest.sources || id in manifest.nodes)
      .map(([id, columns]) => [id, columns.map(stored)]);
    const next = { targets: { ...current.targets, [target]: Object.fromEntries(all) } };
    return JSON.stringify(next) === JSON.stringify(current) ? current : next;
  });
}

/** What runs of `target` have seen, and for any other source what those of another target have. */
export async function readSavedColumns(store: StateReader, project: string, target?: string): Promise<StoredColumns> {
  const { targets } = (await readDocument(store, columnsOf(project))).content;
  return Object.assign({}, ...Object.values(targets), target === undefined ? {} : targets[target]);
}

/**
 * By id. A hash gets its name back where the project's code or YAML has that name. Any other column is one that
 * nothing names, and is called `unnamed_HASH`.
 */
export function withNames(stored: StoredColumns, manifest: Manifest): Map<string, SeenColumn[]> {
  return withNamesFrom(stored, () => textsOf(manifest));
}

/** The same, with the names that these texts have. */
export function withNamesFrom(stored: StoredColumns, texts: () => readonly string[]): Map<string, SeenColumn[]> {
  let names: Map<string, string> | undefined;
  function named(column: StoredColumn): SeenColumn {
    if ("name" in column) return column;
    names ??= namesByHash(texts());
    return { name: names.get(column.hash) ?? `unnamed_${column.hash}`, type: column.type };
  }
  return new Map(Object.entries(stored).map(([id, columns]) => [id, columns.map(named)]));
}

function textsOf({ nodes, sources, macros }: Manifest): string[] {
  const entries = [...Object.values(nodes), ...Object.values(sources)];
  return [
    ...entries.flatMap(({ columns }) => Object.keys(Object(columns)).map((name) => `"${name}"`)),
    ...entries.flatMap(({ raw_code, test_metadata, config }) => textsIn([raw_code, test_metadata, config])),
    ...Object.values(macros).map(({ macro_sql }) => macro_sql),
  ];
}

function namesByHash(texts: readonly string[]): Map<string, string> {
  const written = [...new Set(texts)].flatMap((text) => NAMES.flatMap((pattern) => text.match(pattern) ?? []));
  // A warehouse may store a name in another case than it is written in.
  const spellings = [...new Set(written)].flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
  return new Map([...new Set(spellings)].map((name) => [hashOf(name), name]));
}

function hashOf(name: string): string {
  return shortHash(name, 12);
}
