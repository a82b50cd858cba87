import type { Change, RefreshRisk, RelationRisk, Risk } from "../review.ts";
import type { RevisionNode } from "../revision.ts";
import { sameName } from "./columns.ts";
import { Dag } from "./dag.ts";
import type { Impact, Impacts } from "./impact.ts";
import { removedProtections } from "./kinds-of-setting.ts";
import type { Revisions } from "./pairs.ts";
import { findReaders } from "./readers.ts";

const BUILT_KINDS = ["model", "snapshot", "seed"];
const ORDER: readonly Risk["kind"][] = [
  ...(["history", "protection", "column", "access", "latest-version"] as const),
  ...(["relation", "materialization", "seed-type", "full-refresh"] as const),
];
/** Settings that shape the rows that a table holds already. */
const SHAPING = /^(unique_key|partition_by|cluster_by|dist|sort|file_format|event_time|begin|column_types)\b/;
const HISTORY =
  /^(unique_key|strategy|updated_at|check_cols|dbt_valid_to_current|(invalidate_)?hard_deletes|snapshot_meta_column_names)\b/;
/** dbt refreshes these with the query that they were made with. */
const SELF_REFRESHING = ["materialized_view", "dynamic_table", "streaming_table"];
const ACCESS = ["private", "protected", "public"];

/** What can break when the changes are merged, gravest kind first. */
export function findRisks(changes: readonly Change[], revisions: Revisions, impacts: Impacts, dag: Dag): Risk[] {
  const { base, head, baseOf } = revisions;
  const baseDag = new Dag(base);
  const risks: Risk[] = [];
  for (const change of changes) {
    const before = base.get(change.baseId ?? "");
    const after = change.status === "removed" ? undefined : head.get(change.id);
    if (before === undefined || ![...BUILT_KINDS, "source"].includes(before.kind)) continue;
    risks.push(...leftBehind(before, after, baseDag));
    if (after === undefined) continue;
    risks.push(...columnRisks(change, after, revisions, dag), ...settingRisks(change, before, after, revisions));
  }

  const byId = new Map(changes.map((change) => [change.id, change]));
  for (const [id, impact] of impacts) {
    const [before, after, change] = [baseOf(id), head.get(id), byId.get(id)];
    if (!before || !after || before.relation !== after.relation) continue;
    const reason = reasonToRefresh(before, after, change?.effect === "data" ? change : undefined, impact);
    if (reason) risks.push({ kind: "full-refresh", node: after.name, refreshReason: reason });
    if (after.kind === "snapshot") risks.push(...historyRisks(after, change, impact));
    if (after.kind === "seed" && before.source !== after.source) risks.push(...seedRisks(before, after));
  }
  return risks.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

function leftBehind(before: RevisionNode, after: RevisionNode | undefined, dag: Dag): RelationRisk[] {
  if (!BUILT_KINDS.includes(before.kind) || before.relation === undefined || before.relation === after?.relation) {
    return [];
  }
  const exposures = exposuresIn(dag.children(before.id));
  return [
    { kind: "relation", node: (after ?? before).name, before: before.relation, after: after?.relation, exposures },
  ];
}

function columnRisks({ columns, via }: Change, node: RevisionNode, revisions: Revisions, dag: Dag): Risk[] {
  // The parent whose columns a macro lists has this finding already.
  if (via.some(({ kind }) => kind === "columns")) return [];
  return columns.broken.flatMap((broken) => {
    const readers = findReaders(revisions, dag, node.id, broken.column);
    const exposures = exposuresIn([...dag.children(node.id), ...dag.descendants(readers.map(({ id }) => id))]);
    // Nothing outside the project can read an ephemeral model.
    if (readers.length === 0 && node.materialized === "ephemeral") return [];
    return { kind: "column", node: node.name, ...broken, readers, exposures };
  });
}

function settingRisks(change: Change, before: RevisionNode, after: RevisionNode, { base, head }: Revisions): Risk[] {
  const node = after.name;
  const risks: Risk[] = [];
  if (before.materialized && after.materialized && before.materialized !== after.materialized) {
    risks.push({ kind: "materialization", node, before: before.materialized, after: after.materialized });
  }
  // A column that is gone needs no protection.
  const isGone = (setting: string): boolean =>
    change.columns.broken.some(
      ({ column, types }) => !types && setting.toLowerCase().startsWith(`columns.${column.toLowerCase()}.`),
    );
  const settings = removedProtections(change).filter((setting) => !isGone(setting));
  if (settings.length > 0) risks.push({ kind: "protection", node, settings });
  const [was = "", now = ""] = [before, after].map((each) => each.settings.get("access"));
  if (ACCESS.indexOf(now) < ACCESS.indexOf(was)) risks.push({ kind: "access", node, before: was, after: now });

  // Each version has the setting, and the one that was the latest speaks for all.
  const [old, latest] = [before, after].map((each) => each.settings.get("latest_version"));
  if (old !== undefined && latest !== undefined && old !== latest && old === before.settings.get("version")) {
    const next = head.get(after.id.replace(/\.v[^.]*$/, () => `.v${latest}`))?.table;
    const had = base.get(before.id)?.table?.columns.map(({ name }) => name) ?? [];
    const lacks = next?.complete
      ? had.filter((name) => !next.columns.some((column) => sameName(column.name, name)))
      : [];
    risks.push({ kind: "latest-version", node: node.replace(/\.v[^.]*$/, ""), before: old, after: latest, lacks });
  }
  return risks;
}

function reasonToRefresh(
  before: RevisionNode,
  after: RevisionNode,
  change: Change | undefined,
  impact: Impact,
): RefreshRisk["refreshReason"] | undefined {
  const hasOtherColumns = impact.added.length + impact.removed.length + (change?.columns.broken.length ?? 0) > 0;
  const editsSql = change?.diffs.some(({ part }) => ["compiled", "full", "source"].includes(part)) === true;
  const reshapes = change?.settings.some(({ name }) => SHAPING.test(name)) === true;
  if (after.kind === "seed") return hasOtherColumns ? "columns" : reshapes ? "settings" : undefined;
  if (SELF_REFRESHING.includes(after.materialized ?? "") && before.materialized === after.materialized) {
    return editsSql ? "definition" : undefined;
  }
  // The next build adds to the table that production has.
  if (after.materialized !== "incremental" || before.materialized === "view") return undefined;
  if (hasOtherColumns) return "columns";
  const differs = impact.kind !== "same" && !impact.isOnlyLater;
  if (differs && editsSql) return "sql";
  if (reshapes) return "settings";
  return differs && impact.from.length > 0 ? "upstream" : undefined;
}

function historyRisks({ name: node, settings }: RevisionNode, change: Change | undefined, impact: Impact): Risk[] {
  const edited = (change?.settings ?? []).flatMap(({ name, before, after }) => {
    const setting = HISTORY.exec(name)?.[1];
    const needsColumn = setting === "hard_deletes" && [before, after].includes("new_record");
    return setting === undefined ? [] : needsColumn && after === "new_record" ? "new_record" : setting;
  });
  // Each strategy has settings of its own.
  const own = edited.filter((setting) => !(edited.includes("strategy") && /^(check_cols|updated_at)$/.test(setting)));
  const keys = settings.get("unique_key")?.match(/\w+/g) ?? ([] as string[]);
  const movesKey = impact.changed.some((column) => keys.some((key) => sameName(key, column)));
  return [...new Set([...own, ...(movesKey ? ["key"] : [])])].map((setting) => ({ kind: "history", node, setting }));
}

function seedRisks(before: RevisionNode, after: RevisionNode): Risk[] {
  const old = before.guessTypes?.();
  return [...(after.guessTypes?.() ?? [])].flatMap(([column, type]) => {
    const was = old?.get(column);
    const isDeclared = [before, after].some(({ settings }) => settings.has(`column_types.${column}`));
    if (was === undefined || was === type || isDeclared) return [];
    return { kind: "seed-type", node: after.name, column, before: was, after: type };
  });
}

function exposuresIn(nodes: readonly RevisionNode[]): string[] {
  return [...new Set(nodes.filter(({ kind }) => kind === "exposure").map(({ name }) => name))].sort();
}
