import type { KnownTable, OutputColumn, QueryAnalysis, TableLookup, Unknown } from "./analysis.ts";
import { digest } from "./digest.ts";
import { effectsOf, inOrder, unknownEffects } from "./effects.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { reading, Unreadable } from "./limits.ts";
import { Cursor } from "./parser/cursor.ts";
import { parseWholeQuery } from "./parser/queries.ts";
import { Findings } from "./resolver/findings.ts";
import { withoutRepeats } from "./resolver/from.ts";
import { resolveQuery } from "./resolver/queries.ts";
import type { Syntax } from "./syntax.ts";

/** Never throws. `lookup` gives what is known of each table that the query reads. */
export function analyzeQuery(sql: string, syntax: Syntax, lookup: TableLookup = () => undefined): QueryAnalysis {
  const cursor = new Cursor(sql, syntax);
  const query = reading(() => parseWholeQuery(cursor));
  const fingerprint = fingerprintOf(cursor, !(query instanceof Unreadable));
  if (query instanceof Unreadable) return unread(query.unknown, fingerprint);
  const findings = new Findings(cursor, lookup);
  const relation = reading(() => withoutRepeats(resolveQuery(query, findings, undefined, undefined), findings));
  if (relation instanceof Unreadable) return unread(relation.unknown, fingerprint);

  findings.dependsOnList(relation.stars);
  const effects = effectsOf(findings);
  const whole = cursor.spanOf(query);
  const isSure = effects.unknowns.length === 0;
  const columns = relation.columns.map(
    ({ name, shape, sources, exact, hash, span }): OutputColumn => ({
      name,
      type: shape.type,
      sources: [...sources],
      exact: exact && isSure,
      copyOf: shape.copyOf,
      hash: digest([hash]),
      start: (span ?? whole).start,
      end: (span ?? whole).end,
    }),
  );
  const unlisted = relation.unlisted.map(({ hash, excluded }) => `${hash} ${[...excluded].sort().join()}`);
  const inUnlisted = relation.unlisted.flatMap(({ table, sources }) => (table === undefined ? [...sources] : []));
  return {
    ...effects,
    parsed: true,
    fingerprint,
    columns,
    complete: relation.unlisted.length === 0,
    passesOn: [...new Set(relation.unlisted.flatMap(({ table }) => table ?? []))],
    unlistedSources: [...new Set(inUnlisted)],
    rowSources: [...relation.rows.sources],
    // No column's hash covers columns that have no names, or what the reader could not follow.
    rowsHash: digest([relation.rows.hash, ...unlisted, isSure ? "" : fingerprint]),
    tables: [...findings.tables],
    named: [...findings.named].filter(({ table }) => findings.tables.has(table)),
    bareNames: [...findings.bareNames],
    takesAll: [...findings.takesAll],
    unlisted: inOrder(findings.unlisted),
    checked: findings.checked && isSure,
    mistakes: inOrder(findings.mistakes).map((mistake) => (isSure ? mistake : { ...mistake, certain: false })),
    joins: inOrder(findings.joins),
  };
}

function unread(unknown: Unknown, fingerprint: string): QueryAnalysis {
  return {
    ...unknownEffects(unknown),
    parsed: false,
    fingerprint,
    columns: [],
    complete: false,
    passesOn: [],
    unlistedSources: [],
    rowSources: [],
    rowsHash: fingerprint,
    tables: [],
    named: [],
    bareNames: [],
    takesAll: [],
    unlisted: [],
    checked: false,
    mistakes: [],
    joins: [],
  };
}

/** The table that a query makes, for the queries that read it. */
export function asKnownTable(id: string, { columns, complete, rowsHash }: QueryAnalysis): KnownTable {
  const named = columns.flatMap(({ name, type, hash }) => (name === undefined ? [] : [{ name, type, hash }]));
  const isWhole = complete && named.length === columns.length;
  const unnamed = columns.filter(({ name }) => name === undefined).map(({ hash }) => hash);
  return {
    id,
    columns: named,
    complete: isWhole,
    rowsHash: unnamed.length === 0 ? rowsHash : digest([rowsHash, ...unnamed]),
  };
}
