// What will fail after the merge, or is likely to be wrong, and was not in the base.
import type { JoinUse, Span } from "../../analysis/analysis.ts";
import { nearestName } from "../../diagnostics/wording.ts";
import type { Mistake } from "../review.ts";
import type { RevisionNode } from "../revision.ts";
import type { NodeChange } from "./changes.ts";
import { sameName } from "./columns.ts";
import { Dag } from "./dag.ts";
import type { Branch, Impacts } from "./impact.ts";
import type { Revisions } from "./pairs.ts";

type Found = Omit<Mistake, "node">;

export function findMistakes(
  revisions: Revisions,
  changes: ReadonlyMap<string, NodeChange>,
  impacts: Impacts,
): Mistake[] {
  // Below a node that the base could not read, no column was known, so an old mistake shows only now.
  const unread = [...revisions.base.values()].filter(({ gap }) => gap?.kind === "syntax" || gap?.kind === "error");
  const hidden = new Set(new Dag(revisions.base).descendants(unread.map(({ id }) => id)));
  return [...revisions.head.values()].flatMap((node) => {
    const before = revisions.baseOf(node.id);
    const isEdited = changes.get(node.id)?.effect === "data";
    const branches = isEdited ? (impacts.get(node.id)?.branches ?? []) : [];
    const found = [
      ...newFindings(node, before, impacts.has(node.id)).map((mistake) =>
        before && hidden.has(before) && !isEdited
          ? {
              ...mistake,
              certain: false,
              cause: `${mistake.cause} The base may have this too, below SQL that could not be read.`,
            }
          : mistake,
      ),
      ...branches.flatMap((branch) => [
        ...unparsed(node, branch),
        ...likelyTypos(node, branch, revisions),
        ...riskyJoins(node, branch, revisions),
      ]),
    ];
    // Both branches may have the same one.
    const distinct = new Map(found.map((mistake) => [`${mistake.place?.line} ${mistake.cause}`, mistake]));
    return [...distinct.values()].map((mistake) => ({ node: node.name, ...mistake }));
  });
}

function newFindings(node: RevisionNode, before: RevisionNode | undefined, isReached: boolean): Found[] {
  // Where the base could not be read, a mistake may be an old one.
  const wasRead = before === undefined || typeof before.compiled !== "string";
  if (!wasRead && !isReached) return [];
  const old = [...(before?.findings ?? [])];
  return node.findings.flatMap(({ kind, certain, cause, fix, place }) => {
    // A finding that is in doubt says why after its cause.
    const index = old.findIndex(
      (each) => each.kind === kind && (each.cause.startsWith(cause) || cause.startsWith(each.cause)),
    );
    if (index >= 0) old.splice(index, 1);
    // What does not compile is reported as that.
    return index >= 0 || kind === "compile" ? [] : { certain: certain && wasRead, cause, fix, place };
  });
}

function unparsed(node: RevisionNode, { sql, before, after }: Branch): Found[] {
  const [unknown] = after.unknowns;
  if (!before.parsed || after.parsed || unknown === undefined) return [];
  const cause = `The SQL no longer parses: ${unknown.reason}.`;
  return [likely(node, sql, unknown, cause, "Check the syntax here. If the warehouse takes it, all is well.")];
}

/** A source may have columns that nobody has listed. But a new name that is nearly a known one is probably a slip. */
function likelyTypos(node: RevisionNode, { sql, before, after }: Branch, { head }: Revisions): Found[] {
  return after.unlisted.flatMap((name) => {
    const used = before.named.filter(({ table }) => table === name.table).map(({ column }) => column);
    const parent = head.get(name.table);
    const known = [...used, ...(parent?.table?.columns ?? []).map((column) => column.name)];
    const isReported = node.findings.some(({ cause }) =>
      cause.toLowerCase().includes(`"${name.column.toLowerCase()}"`),
    );
    const meant =
      known.some((each) => sameName(each, name.column)) || isReported ? undefined : nearestName(name.column, known);
    if (meant === undefined || !isSlip(name.column.toLowerCase(), meant.toLowerCase())) return [];
    const cause = `Nothing shows that ${parent?.name ?? name.table} has a column "${name.column}".`;
    return likely(node, sql, name, cause, `Did you mean "${meant}"?`);
  });
}

/** Two letters swapped, or one too many or too few. `line_2` beside `line_1` is another column. */
function isSlip(name: string, known: string): boolean {
  const [short = "", long = ""] = [name, known].sort((a, b) => a.length - b.length);
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (short.length < 4 || /\d/.test(long.charAt(at))) return false;
  const swapped = long.slice(0, at) + long.charAt(at + 1) + long.charAt(at) + long.slice(at + 2);
  return swapped === short || long.slice(0, at) + long.slice(at + 1) === short;
}

function riskyJoins(node: RevisionNode, { sql, before, after }: Branch, { head }: Revisions): Found[] {
  if (!before.parsed) return [];
  const has = (keys: readonly string[], key: string): boolean => keys.some((each) => sameName(each, key));
  const isTestedUnique = ({ table, keys }: JoinUse): boolean =>
    head.get(table ?? "")?.uniqueKeys?.some((unique) => unique.every((key) => has(keys, key))) === true;
  return after.joins.flatMap((join) => {
    const former = before.joins.filter(({ table, name }) => (join.table ? table === join.table : name === join.name));
    if (join.kind === "inner" && former.length > 0 && former.every(({ kind }) => kind !== "inner")) {
      const isOnlyOne = after.joins.filter(({ name }) => name === join.name).length === 1;
      const cause = `The ${former[0]?.kind} join to ${join.name} becomes an inner join, which drops the rows that have no match.`;
      if (isOnlyOne) return likely(node, sql, join, cause, "Keep the outer join, unless those rows should go.");
    }
    const isOld = former.some(({ keys }) => keys.every((key) => has(join.keys, key)));
    const joined = head.get(join.table ?? "");
    if (isOld || join.isUnique || isTestedUnique(join)) return [];
    if (joined === undefined) {
      // No test can speak for a CTE or a subquery, but one of the model's own key would show repeated rows.
      if (node.uniqueKeys?.length || after.joins.length <= before.joins.length) return [];
      const cause = `The new join to ${join.name} may repeat rows: it is not grouped by the join's key, and ${node.name} has no tested key.`;
      return likely(node, sql, join, cause, "Test a key of this model as unique, or group that side before the join.");
    }
    const on =
      join.keys.length > 0 ? `no test holds it unique by ${join.keys.join(", ")}` : "it is not joined by a key";
    const cause = `The new join to ${joined.name} may repeat rows: ${on}.`;
    return likely(node, sql, join, cause, "Test that key as unique, or group the table before the join.");
  });
}

function likely(node: RevisionNode, sql: string, span: Span, cause: string, fix: string): Found {
  return { certain: false, cause, fix, place: node.placeOf?.(sql, span) };
}
