import type { Reader } from "../review.ts";
import { compiledOf, type RevisionNode } from "../revision.ts";
import { sameName } from "./columns.ts";
import type { Dag } from "./dag.ts";
import type { Revisions } from "./pairs.ts";

/** What still reads a column in the head, also where a reader passes it on under its name. */
export function findReaders({ baseOf }: Revisions, dag: Dag, nodeId: string, column: string): Reader[] {
  const readers = new Map<string, Reader>();
  const holders = [{ id: nodeId, column, certain: true }];
  for (const holder of holders) {
    for (const child of dag.children(holder.id)) {
      if (readers.has(child.id) || child.kind === "exposure" || child.kind === "unit_test") continue;
      const former = baseOf(child.id);
      // A name that is gone resolves to nothing in the head, so code that has not changed reads what it read.
      const reader =
        former !== undefined && former.source === child.source && child.compiled !== undefined ? former : child;
      const isIt = ({ table, column: name }: { table: string; column: string }): boolean =>
        (table === holder.id || table === baseOf(holder.id)?.id) && sameName(name, holder.column);
      const isNamed = [reader, child].some(({ reads }) => reads?.some(isIt)) || namesIt(child, holder, former, isIt);
      const mayRead = reader.reads?.some(({ table, column: name }) => table === holder.id && name === "*") ?? true;
      if (!isNamed && !mayRead) continue;

      const certain = holder.certain && isNamed;
      const { id, name, kind } = child;
      const outputs = [
        ...new Set(
          [reader, former]
            .flatMap((node) => node?.outputs ?? [])
            .filter(({ sources }) => sources.some(isIt))
            .map((each) => each.name),
        ),
      ];
      const isSemantic = child.compiled === undefined;
      const sql = compiledOf(child)?.full.toLowerCase();
      const isStar = certain && sql !== undefined && !sql.includes(holder.column.toLowerCase());
      const passesOn = isStar && child.findings.length === 0 && outputs.length > 0;
      readers.set(id, { id, name, kind, certain, passesOn, parts: kind === "semantic_model" ? outputs : undefined });
      const passed = isSemantic
        ? outputs
        : isNamed
          ? outputs.filter((each) => sameName(each, holder.column))
          : [holder.column];
      holders.push(...passed.map((each) => ({ id, column: each, certain })));
    }
  }
  return [...readers.values()];
}

/** It read the column, and `check` now misses that name in it. */
function namesIt(
  child: RevisionNode,
  { column }: { readonly column: string },
  former: RevisionNode | undefined,
  isIt: (read: { table: string; column: string }) => boolean,
): boolean {
  const isMissed = ({ kind, cause }: { kind: string; cause: string }): boolean =>
    kind === "unknown-column" && cause.toLowerCase().includes(column.toLowerCase());
  return former?.reads?.some(isIt) === true && child.findings.some(isMissed);
}
