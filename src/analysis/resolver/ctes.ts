import type { SourceColumn } from "../analysis.ts";
import { digest } from "../digest.ts";
import { nameKey } from "../names.ts";
import type { Cte, With } from "../tree.ts";
import type { Findings } from "./findings.ts";
import { renamed, withoutRepeats } from "./from.ts";
import { resolveQuery, resolveSet } from "./queries.ts";
import { type Lineage, NONE, type Relation, Usage } from "./relation.ts";
import type { CteEntry, Ctes, Scope } from "./scope.ts";

export function resolveWith(
  node: With,
  findings: Findings,
  outerCtes: Ctes | undefined,
  outer: Scope | undefined,
): Relation {
  const byKey = new Map<string, CteEntry>();
  const ctes: Ctes = { byKey, outer: outerCtes };
  const entries = node.ctes.map((cte) => ({
    cte,
    key: nameKey(cte.name, findings.syntax),
    entry: { relation: undefined, readAt: [] } as CteEntry,
  }));
  if (node.recursive) for (const { key, entry } of entries) byKey.set(key, entry);

  for (const { cte, key, entry } of entries) {
    const mayRecur = cte.query.kind === "set" && (node.recursive || findings.has("implicit recursion"));
    // Otherwise its own name still means the table that it hides.
    if (!mayRecur) byKey.delete(key);
    const define = (relation: Relation): void => {
      entry.relation = relation;
      byKey.set(key, entry);
    };
    const relation = mayRecur
      ? resolveRecursive(cte, entry, define, ctes, findings, outer)
      : named(resolveQuery(cte.query, findings, ctes, outer), cte, findings);
    define(relation);
  }
  const relation = resolveQuery(node.query, findings, ctes, outer);
  if (!findings.has("checks unused ctes")) excuseUnused(entries, findings);
  return relation;
}

function named(relation: Relation, cte: Cte, findings: Findings): Relation {
  return withoutRepeats(renamed(relation, cte.columns, findings), findings);
}

/** The later arms read the CTE's own columns, which stand for themselves until all arms are known. */
function resolveRecursive(
  cte: Cte,
  entry: CteEntry,
  define: (relation: Relation) => void,
  ctes: Ctes,
  findings: Findings,
  outer: Scope | undefined,
): Relation {
  if (cte.query.kind !== "set") return named(resolveQuery(cte.query, findings, ctes, outer), cte, findings);
  const own = new Map<SourceColumn, number>();
  const whole = resolveSet(cte.query, findings, ctes, outer, (first) => {
    const start = named(first, cte, findings);
    const columns = start.columns.map((column, index) => {
      const itself = { table: "", column: "" };
      own.set(itself, index);
      return { ...column, sources: new Set([itself]), hash: `own ${index}`, shape: { type: column.shape.type } };
    });
    define({
      columns,
      unlisted: start.unlisted.map((rest) => ({ ...rest, exact: false })),
      rows: start.rows,
      stars: start.stars,
    });
  });
  const relation = named(whole, cte, findings);
  for (const source of own.keys()) findings.named.delete(source);
  if (entry.readAt.length === 0) return relation;

  // Each round feeds the next, so a change to any column can change all of them.
  const usage = new Usage().add(relation.rows);
  findings.readAll(relation, usage);
  const { hash } = usage.lineage();
  const close = <T extends Lineage>(lineage: T, mark: string): T => {
    const sources = new Set(lineage.sources);
    let { exact } = lineage;
    for (const source of sources) {
      const column = relation.columns[own.get(source) ?? -1];
      for (const inner of column?.sources ?? NONE) sources.add(inner);
      exact &&= column?.exact ?? true;
    }
    findings.count(sources.size, cte.query);
    return {
      ...lineage,
      sources: new Set([...sources].filter((source) => !own.has(source))),
      exact,
      hash: digest([hash, mark]),
    };
  };
  return {
    columns: relation.columns.map((column, index) => close(column, String(index))),
    unlisted: relation.unlisted.map((rest) => close(rest, "unlisted")),
    rows: close(relation.rows, "rows"),
    stars: relation.stars,
  };
}

/** Where the warehouse never looks at a CTE that nothing reads, a mistake in one fails nothing. */
function excuseUnused(entries: readonly { cte: Cte; entry: CteEntry }[], findings: Findings): void {
  if (findings.mistakes.length === 0) return;
  const unused: { start: number; end: number }[] = [];
  const isUnused = (at: number): boolean => unused.some(({ start, end }) => start <= at && at < end);
  for (const { cte, entry } of entries.toReversed()) {
    const span = findings.cursor.spanOf(cte.query);
    if (entry.readAt.every((at) => (span.start <= at && at < span.end) || isUnused(at))) unused.push(span);
  }
  for (const [index, mistake] of findings.mistakes.entries()) {
    if (isUnused(mistake.start)) findings.mistakes[index] = { ...mistake, certain: false };
  }
}
