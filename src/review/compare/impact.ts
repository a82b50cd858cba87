// Follows each change down the columns that it touches, parents first.
import type { KnownTable, QueryAnalysis, QueryChange, TableLookup } from "../../analysis/analysis.ts";
import { analyzeQuery } from "../../analysis/analyze-query.ts";
import { compareQueries, isAffected } from "../../analysis/change.ts";
import type { Syntax } from "../../analysis/syntax.ts";
import { orderByParents } from "../../precompile/order.ts";
import { type Compiled, compiledOf, type RevisionNode } from "../revision.ts";
import type { NodeChange } from "./changes.ts";
import { sameName } from "./columns.ts";
import { changesRows } from "./kinds-of-setting.ts";
import type { Revisions } from "./pairs.ts";

/** How a node of the head that is changed, or reads what is, may come out otherwise. */
export interface Impact extends QueryChange {
  /** The parents whose changes reach it. */
  readonly from: readonly string[];
  /** A build from nothing gives what it gave. Only a later one differs. */
  readonly isOnlyLater?: boolean;
  /** Each branch of its SQL, where both revisions have it. */
  readonly branches: readonly Branch[];
}

export interface Branch {
  readonly sql: string;
  readonly formerSql: string;
  readonly before: QueryAnalysis;
  readonly after: QueryAnalysis;
}

export type Impacts = ReadonlyMap<string, Impact>;

const SAME: QueryChange = { kind: "same", added: [], removed: [], changed: [], reordered: false };
const ROWS: QueryChange = { ...SAME, kind: "rows" };

export function traceImpacts(revisions: Revisions, changes: ReadonlyMap<string, NodeChange>, syntax: Syntax): Impacts {
  const { base, head, baseOf, headOf } = revisions;
  const impacts = new Map<string, Impact>();

  /**
   * The hashes that `check` gives would also differ by run ids and times, so these stand for a parent's impact alone.
   * A parent that keeps its rows and columns is the same table to both revisions, whatever its name and its YAML.
   */
  function lookupFor(reader: RevisionNode, isHead: boolean): TableLookup {
    const tables = new Map<string, KnownTable>();
    for (const parent of reader.parents.flatMap((id) => (isHead ? head : base).get(id) ?? [])) {
      const twin = isHead ? parent : (headOf(parent.id) ?? parent);
      const { kind, changed } = impacts.get(twin.id) ?? SAME;
      const { columns = [], complete = false } = (kind === "same" ? twin : parent).table ?? {};
      const hash = (name: string, differs: boolean): string => `${twin.id} ${name} ${isHead && differs}`;
      tables.set((parent.relation ?? `__dbt__cte__${parent.alias}`).replace(/["`]/g, "").toLowerCase(), {
        id: twin.id,
        columns: columns.map(({ name, type }) => ({ name, type, hash: hash(name, changed.includes(name)) })),
        complete,
        rowsHash: hash("", kind === "rows" || kind === "unknown"),
      });
    }
    return ({ parts }) => tables.get(parts.map(({ text }) => text.toLowerCase()).join("."));
  }

  function readBranches(before: RevisionNode, after: RevisionNode): Branch[] {
    const [from, to] = [compiledOf(before), compiledOf(after)];
    if (!from || !to || before.language === "python" || after.language === "python") return [];
    const read = (pick: (compiled: Compiled) => string): Branch => ({
      sql: pick(to),
      formerSql: pick(from),
      before: analyzeQuery(pick(from), syntax, lookupFor(before, false)),
      after: analyzeQuery(pick(to), syntax, lookupFor(after, true)),
    });
    const hasLater = (from.incremental ?? to.incremental) !== undefined;
    return [read(({ full }) => full), ...(hasLater ? [read(({ full, incremental }) => incremental ?? full)] : [])];
  }

  function impactOn(node: RevisionNode): Impact | undefined {
    const change = changes.get(node.id);
    const isEdited = change?.effect === "data";
    const touched = node.parents.filter((id) => (impacts.get(id)?.kind ?? "same") !== "same");
    if (!isEdited && touched.length === 0) return undefined;
    const before = baseOf(node.id);
    if (before === undefined) return { ...ROWS, from: touched, branches: [] };
    const ofParent = (id: string): QueryChange => impacts.get(id) ?? SAME;
    const bySettings = isEdited && changesRows(change, node);
    if (node.compiled === undefined) {
      const found = bySettings ? { ...ROWS, from: touched } : impactWithoutSql(node, touched, ofParent);
      return isEdited || found.from.length > 0 ? { ...found, ...listedColumns(before, node), branches: [] } : undefined;
    }
    // No column can be spared, and none is gone, so there is nothing to read its SQL for.
    if (!isEdited && touched.every((id) => isOnlyRows(ofParent(id)))) {
      if (touched.some((id) => node.reads?.some(({ table }) => table === id) !== false)) {
        return { ...ROWS, from: touched, branches: [] };
      }
    }

    const branches = readBranches(before, node);
    const [full = { ...ROWS, ...listedColumns(before, node) }, later = SAME] = branches.map((branch) =>
      compareBranch(branch, ofParent, syntax),
    );
    // The SQL that a build runs may be another than this.
    const isPartial = branches.length === 0 || node.isPartial === true;
    // A parent that its SQL does not read is there for a reason that cannot be seen.
    const unread = touched.filter((id) => !branches.some(({ after }) => after.tables.includes(id)));
    const analyses = branches.flatMap((branch) => [branch.before, branch.after]);
    const from = touched.filter(
      (id) => isPartial || unread.includes(id) || analyses.some((each) => isAffected(each, id, ofParent(id))),
    );
    if (!isEdited && from.length === 0) return undefined;
    const hasHiddenEdit =
      change?.sourceReason !== undefined || (isPartial && (from.length > 0 || change?.diffs.length));
    // What keeps its table finds its rows again by key, and a snapshot adds one for any change.
    const keys: readonly string[] = node.settings.get("unique_key")?.toLowerCase().match(/\w+/g) ?? [];
    const movesRows = full.changed.some((name) => node.kind === "snapshot" || keys.includes(name.toLowerCase()));
    if (bySettings || hasHiddenEdit || movesRows || unread.length > 0) return { ...full, kind: "rows", from, branches };
    if (later.kind === "same" || full.kind === "rows") return { ...full, from, branches };
    const changed = [...new Set([...full.changed, ...later.changed])];
    return { ...full, kind: later.kind, changed, isOnlyLater: full.kind === "same", from, branches };
  }

  for (const node of parentsFirst(revisions)) {
    const impact = impactOn(node);
    if (impact) impacts.set(node.id, impact);
  }
  return impacts;
}

function compareBranch(branch: Branch, ofParent: (id: string) => QueryChange, { fold }: Syntax): QueryChange {
  const { before, after, sql, formerSql } = branch;
  const change = compareQueries(before, after);
  // A warehouse that keeps a name's case as it is written takes it in any case.
  const recased = fold ? [] : change.removed.filter((name) => change.added.some((other) => sameName(name, other)));
  const isOther = (name: string): boolean => !recased.some((other) => sameName(name, other));
  // A join that comes or goes changes the hash of every column, and not how each comes about.
  const isComputedOtherwise = (name: string): boolean => {
    const [old, now] = [before, after].map(({ columns }) => columns.find((column) => column.name === name));
    if (!old || !now || before.joins.length === after.joins.length) return true;
    if (now.sources.some(({ table, column }) => ofParent(table).changed.includes(column))) return true;
    if (old.copyOf || now.copyOf) return JSON.stringify(old.copyOf) !== JSON.stringify(now.copyOf);
    const [was, is] = [formerSql.slice(old.start, old.end), sql.slice(now.start, now.end)];
    return was !== is || JSON.stringify(old.sources) !== JSON.stringify(now.sources);
  };
  const changed = [...change.changed.filter(isComputedOtherwise), ...change.added.filter((name) => !isOther(name))];
  return { ...change, added: change.added.filter(isOther), removed: change.removed.filter(isOther), changed };
}

/** For an exposure, a semantic model, a metric or a unit test. A column that is only added reaches none of them. */
function impactWithoutSql(
  node: RevisionNode,
  touched: readonly string[],
  ofParent: (id: string) => QueryChange,
): QueryChange & Pick<Impact, "from"> {
  const hits = ({ table, column }: { table: string; column: string }): boolean => {
    const { kind, changed, removed } = ofParent(table);
    const names = [...changed, ...removed].map((name) => name.toLowerCase());
    return (
      kind === "rows" ||
      kind === "unknown" ||
      (column === "*" ? names.length > 0 : names.includes(column.toLowerCase()))
    );
  };
  const from = touched.filter((id) =>
    (node.reads ?? [{ table: id, column: "*" }]).some((read) => read.table === id && hits(read)),
  );
  const changed = (node.outputs ?? []).filter(({ sources }) => sources.some(hits)).map(({ name }) => name);
  if (from.length === 0) return { ...SAME, from };
  return node.kind === "semantic_model" ? { ...SAME, kind: "columns", changed, from } : { ...ROWS, from };
}

/** For a seed, and for a TypeScript model that dbt did not compile. */
function listedColumns(before: RevisionNode, after: RevisionNode): Partial<QueryChange> {
  const namesOf = ({ lineage, table, kind }: RevisionNode): string[] | undefined =>
    (lineage ?? (kind === "seed" && table?.complete ? table : undefined))?.columns.map(({ name }) => name);
  const [old, now] = [namesOf(before), namesOf(after)];
  if (!old || !now) return {};
  return { added: now.filter((name) => !old.includes(name)), removed: old.filter((name) => !now.includes(name)) };
}

function isOnlyRows({ kind, added, removed, changed, reordered }: QueryChange): boolean {
  return kind === "rows" && added.length + removed.length + changed.length === 0 && !reordered;
}

function parentsFirst({ head }: Revisions): readonly RevisionNode[] {
  const parentsOf = ({ parents }: RevisionNode): RevisionNode[] => parents.flatMap((id) => head.get(id) ?? []);
  return orderByParents([...head.values()], parentsOf, () => false).order;
}
