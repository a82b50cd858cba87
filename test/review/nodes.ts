// Revisions made by hand, for the tests that need no dbt.
import { analyzeQuery, asKnownTable } from "../../src/analysis/analyze-query.ts";
import { compareRevisions } from "../../src/review/compare/compare.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";

/** `id` is `kind.name`, or a model's name. `parents` are written the same way. */
export function node(id, sql, { parents = [], settings = {}, incremental = undefined, ...rest } = {}) {
  const [kind, name] = idOf(id).split(/\.shop\./);
  const hasSql = ["model", "snapshot", "test"].includes(kind);
  const materialized = kind === "model" ? (settings.materialized ?? "table") : undefined;
  const relation = ["model", "seed", "snapshot", "source"].includes(kind) ? `db.prod.${name}` : undefined;
  return {
    id: idOf(id),
    name,
    kind,
    file: `models/${name}.sql`,
    parents: parents.map(idOf),
    materialized,
    relation,
    source: sql,
    language: "sql",
    compiled: hasSql ? { full: sql, incremental } : undefined,
    readsClock: false,
    settings: new Map(Object.entries(settings)),
    stated: Object.keys(settings),
    codeUses: [],
    buildUses: [],
    columns: [],
    findings: [],
    ...rest,
  };
}

export const idOf = (id) => (id.includes(".") ? id.replace(".", ".shop.") : `model.shop.${id}`);

const syntax = syntaxFor("duckdb");

/** Gives each node what `check` would. */
function revision(nodes) {
  const byId = new Map(nodes.map((each) => [each.id, { ...each }]));
  const check = (each) => {
    if (each.table || !each.compiled?.full) return each;
    const parents = each.parents.flatMap((id) => byId.get(id) ?? []).map(check);
    const lookup = ({ parts }) => parents.find(({ name }) => name === parts.at(-1).text)?.table;
    const analysis = analyzeQuery(each.compiled.full, syntax, lookup);
    const reads = [...analysis.named, ...analysis.columns.flatMap(({ sources }) => sources)];
    return Object.assign(each, { table: asKnownTable(each.id, analysis), outputs: analysis.columns, reads });
  };
  for (const each of byId.values()) check(each);
  return byId;
}

/** Compares `base` with itself after `edits` are laid over it. A name alone removes that node. */
export function compare(base, edits) {
  const removed = edits.filter((edit) => typeof edit === "string").map(idOf);
  const head = [...base, ...edits.filter((edit) => typeof edit !== "string")].filter(({ id }) => !removed.includes(id));
  return compareRevisions(revision(base), revision(head), { syntax, enforcedConstraints: [] });
}

export const reviewOf = (comparison, rest = {}) => ({
  project: "shop",
  target: "prod",
  baseCommit: "a".repeat(40),
  notes: [],
  ...comparison,
  ...rest,
});
