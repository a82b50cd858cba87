import type { OutputColumn, QueryAnalysis, QueryChange, SourceColumn } from "./analysis.ts";

const NOTHING = { added: [], removed: [], changed: [], reordered: false } as const;

/** Where the two were given their parents' hashes, a change that reaches them from a parent counts too. */
export function compareQueries(before: QueryAnalysis, after: QueryAnalysis): QueryChange {
  if (!before.parsed || !after.parsed) {
    return { ...NOTHING, kind: before.fingerprint === after.fingerprint ? "same" : "unknown" };
  }
  const [old, now] = [byName(before.columns), byName(after.columns)];
  const kept = [...now.keys()].filter((name) => old.has(name));
  const columns = {
    added: [...now.keys()].filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    changed: kept.filter((name) => old.get(name) !== now.get(name)),
    reordered: [...old.keys()].filter((name) => now.has(name)).some((name, index) => name !== kept[index]),
  };
  if (before.rowsHash !== after.rowsHash) {
    return { ...columns, kind: before.unknowns.length + after.unknowns.length > 0 ? "unknown" : "rows" };
  }
  const isSame = columns.added.length + columns.removed.length + columns.changed.length === 0 && !columns.reordered;
  return { ...columns, kind: isSame ? "same" : "columns" };
}

/** A column with no name of its own goes by its place. */
function byName(columns: readonly OutputColumn[]): Map<string, string> {
  const hashes = new Map<string, string>();
  for (const [index, { name, hash }] of columns.entries()) {
    hashes.set(name === undefined || hashes.has(name) ? `${name ?? "column"} ${index + 1}` : name, hash);
  }
  return hashes;
}

/** Every column of a table that a query names or takes. `*` stands for all of a table's. */
export function columnsUsedBy({ named, rowSources, unlistedSources, columns }: QueryAnalysis): SourceColumn[] {
  return [...named, ...rowSources, ...unlistedSources, ...columns.flatMap(({ sources }) => sources)];
}

/** Whether this change to the table `id` can change what the reader gives, or make it fail. */
export function isAffected(reader: QueryAnalysis, id: string, change: QueryChange): boolean {
  if (change.kind === "same") return false;
  if (reader.unknowns.length > 0) return true;
  if (!reader.tables.includes(id)) return false;
  if (change.kind !== "columns" || reader.takesAll.includes(id)) return true;
  const touched = new Set([...change.added, ...change.removed, ...change.changed].map((name) => name.toLowerCase()));
  const used = columnsUsedBy(reader);
  if (used.some(({ table, column }) => table === id && (column === "*" || touched.has(column.toLowerCase()))))
    return true;
  // A new column can take over a name that meant another table's column, or an alias.
  return change.added.some((name) => reader.bareNames.includes(name.toLowerCase()));
}
