import type { Reader } from "../review.ts";
import { compiledOf, type Revision, type RevisionNode } from "../revision.ts";
import { outputOf, sameName } from "./columns.ts";
import type { Dag } from "./dag.ts";
import { nameIn, sqlTokens } from "./sql-tokens.ts";

interface Use {
  readonly certain: boolean;
  /** The column leaves the reader under its own name, so the reader's readers are in question too. */
  readonly passesOn: boolean;
}

/** Finds what reads a column in the head: exactly for TypeScript and YAML tests, and by the look of SQL. */
export function createReaderFinder(base: Revision, dag: Dag): (nodeId: string, column: string) => Reader[] {
  const scanned = new Map<string, { names: Set<string>; output: ReturnType<typeof outputOf> }>();

  function useBySql(reader: RevisionNode, column: string): Use | undefined {
    const compiled = compiledOf(reader);
    const text = compiled ? `${compiled.full}\n${compiled.incremental ?? ""}` : reader.source;
    const { names, output } = scanned.get(reader.id) ?? {
      names: new Set(sqlTokens(text).flatMap((token) => nameIn(token)?.toLowerCase() ?? [])),
      output: outputOf(reader),
    };
    scanned.set(reader.id, { names, output });
    const isNamed = names.has(column.toLowerCase());
    if (reader.kind === "test") return isNamed ? { certain: false, passesOn: false } : undefined;
    const hasStar = output.opaque.some((item) => item.includes("* ") || item.startsWith("unknown"));
    const passesOn = hasStar || output.columns.some(({ name }) => sameName(name, column));
    return isNamed || hasStar ? { certain: false, passesOn } : undefined;
  }

  function useBy(reader: RevisionNode, nodeId: string, column: string): Use | undefined {
    // A model that no longer precompiles has only its former lineage.
    const lineage = reader.lineage ?? (reader.typescript === undefined ? undefined : base.get(reader.id)?.lineage);
    if (lineage) {
      const reads = lineage.reads.some((read) => read.uniqueId === nodeId && sameName(read.column, column));
      return reads ? { certain: true, passesOn: false } : undefined;
    }
    if (reader.generic?.subject === nodeId && sameName(reader.generic.column ?? "", column)) {
      return { certain: true, passesOn: false };
    }
    return reader.compiled === undefined ? undefined : useBySql(reader, column);
  }

  return (nodeId, column) => {
    const readers = new Map<string, Reader>();
    const holders = new Set([nodeId]);
    for (const holder of holders) {
      for (const child of dag.children(holder)) {
        const use = useBy(child, holder, column);
        if (use === undefined || readers.has(child.id)) continue;
        const { id, name, kind } = child;
        // Past a star, the column may have come from another table.
        readers.set(id, { id, name, kind, certain: use.certain && holder === nodeId });
        if (use.passesOn) holders.add(id);
      }
    }
    return [...readers.values()];
  };
}
