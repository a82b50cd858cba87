// Checks a node that has code: what dbt made of it, and then the SQL.
import type { Mistake, QueryAnalysis } from "../analysis/analysis.ts";
import { analyzeQuery, asKnownTable } from "../analysis/analyze-query.ts";
import type { ManifestEntry } from "../dbt/manifest.ts";
import type { ModelLineage } from "../precompile/result.ts";
import { checkColumnSettings } from "./column-settings.ts";
import type { Compiled } from "./compiled.ts";
import type { Checked, Context } from "./context.ts";
import { isBuiltFromCode } from "./entries.ts";
import { compileFindings, gapOfQueries, gapOfRenders, runsAsOneQuery } from "./gaps.ts";
import type { Finding, GraphNode, Query } from "./graph.ts";
import { lineageOfQueries, withTypeScriptLineage } from "./node-lineage.ts";
import { PLACEHOLDER } from "./offline/placeholders.ts";
import { placeOfSpan } from "./places.ts";
import { columnKey, hasContract, listedColumns, type Tables, withSnapshotColumns, withTypes } from "./tables.ts";

export interface Code {
  /** Undefined where dbt did not compile it. */
  readonly compiled: Compiled | undefined;
  /** For a TypeScript model. */
  readonly lineage: ModelLineage | undefined;
  /** Its columns, without its SQL. */
  readonly declared: Tables;
}

/** A query, and how it reads where the likely columns of its parents count as all that they have. */
interface Branch extends Query {
  readonly likely: QueryAnalysis;
}

/** A variable that dbt declares in the script around an incremental model's query. */
const DBT_VARIABLE = "_dbt_max_partition";

export function checkCode(unread: GraphNode, code: Code, context: Context): Checked {
  const { entry } = unread;
  const { compiled, lineage, declared } = code;
  const restsOn = restsOnOf(unread, compiled);
  const failures = compileFindings(entry, compiled, context);
  const rendered = { ...unread, restsOn, findings: failures, gap: gapOfRenders(entry, compiled, restsOn, context) };
  const sql = compiled?.full.sql;
  if (compiled === undefined || sql === undefined || entry.language === "python" || !isBuiltFromCode(entry)) {
    return { node: withTypeScriptLineage(rendered, lineage, context), tables: declared };
  }

  const full = readBranch(entry, "full", sql, context);
  const tables = tablesOf(rendered, full, code, context);
  const laterSql = compiled.later?.sql ?? sql;
  const branches = [full, ...(laterSql === sql ? [] : [readBranch(entry, "incremental", laterSql, context, tables)])];
  const queries = branches.map(({ likely: _, ...query }) => query);
  const read = { ...rendered, ...lineageOfQueries(rendered, queries, tables.sure), queries, table: tables.sure };
  const findings = runsAsOneQuery(entry)
    ? [
        ...branches.flatMap((branch) => findingsIn(read, branch, compiled, context)),
        ...checkColumnSettings(read, context),
      ]
    : [];
  const gap = rendered.gap ?? gapOfQueries(entry, queries, context);
  const node = { ...read, findings: distinct([...failures, ...findings]), gap };
  return { node: withTypeScriptLineage(node, lineage, context), tables };
}

function restsOnOf({ parents }: GraphNode, compiled: Compiled | undefined): string[] {
  const tables = compiled?.doubts.map(({ table }) => table) ?? [];
  return [...new Set(goesByTypes(compiled) && tables.length === 0 ? parents : tables)];
}

function goesByTypes(compiled: Compiled | undefined): boolean {
  return Boolean(compiled?.full.goesByTypes || compiled?.later?.goesByTypes);
}

function readBranch(
  entry: ManifestEntry,
  branch: Query["branch"],
  sql: string,
  context: Context,
  own?: Tables,
): Branch {
  const sure = context.lookupFor(entry.unique_id, "sure", own);
  const likely = context.lookupFor(entry.unique_id, "likely", own);
  const named = context.relations.withSourcesNamed(sql, entry.unique_id);
  const analysis = analyzeQuery(named, context.syntax, sure);
  const differs = analysis.reads.some((name) => likely(name)?.complete !== sure(name)?.complete);
  return { branch, sql, analysis, likely: differs ? analyzeQuery(named, context.syntax, likely) : analysis };
}

function tablesOf(node: GraphNode, { analysis, likely }: Branch, code: Code, context: Context): Tables {
  const { id, entry, restsOn } = node;
  const { declared, compiled } = code;
  if (!analysis.parsed || !runsAsOneQuery(entry)) return declared;
  const known = [...listedColumns(entry, context.syntax), ...(code.lineage ? declared.sure.columns : [])];
  const tableOf = (from: QueryAnalysis, isTrusted: boolean): Tables["sure"] => {
    const table = withTypes(asKnownTable(id, from), known);
    const whole = entry.resource_type === "snapshot" ? withSnapshotColumns(table, entry, context.syntax) : table;
    return isTrusted ? whole : { ...whole, complete: false };
  };
  const sure = tableOf(analysis, restsOn.length === 0);
  // A contract also sets the order of the columns. One that the query breaks is reported there, and not in each reader.
  if (hasContract(entry) || (declared.sure.complete && !sure.complete)) {
    const hashes = new Map(sure.columns.map(({ name, hash }) => [columnKey(name), hash]));
    const columns = declared.sure.columns.map((column) => ({ ...column, hash: hashes.get(columnKey(column.name)) }));
    const table = withTypes({ ...sure, columns, complete: true }, sure.columns);
    return { sure: table, likely: table, assumed: new Set() };
  }
  if (sure.complete) return { sure, likely: sure, assumed: new Set() };

  const isAssumed = ({ copyOf }: QueryAnalysis["columns"][number]): boolean =>
    restsOn.length > 0 ||
    (copyOf !== undefined &&
      node.parents.includes(copyOf.table) &&
      context.tablesOf(copyOf.table, id).assumed.has(columnKey(copyOf.column)));
  const assumed = new Set(analysis.columns.filter(isAssumed).map(({ name = "" }) => columnKey(name)));
  return {
    sure,
    likely: tableOf(likely, isLikelyTheSql(compiled) || namesOwnColumns(entry, likely, compiled)),
    assumed,
  };
}

/** Whether its macros had answers that are whole, unless the warehouse has changed. */
function isLikelyTheSql(compiled: Compiled | undefined): boolean {
  return !goesByTypes(compiled) && (compiled?.doubts ?? []).every(({ list }) => list === "likely");
}

/** A macro was told of some columns, and yet the model's own text has the name of each that it gives. */
function namesOwnColumns({ raw_code }: ManifestEntry, { columns }: QueryAnalysis, compiled?: Compiled): boolean {
  const words = new Set(String(raw_code).toLowerCase().match(/\w+/g));
  const wasTold = !goesByTypes(compiled) && compiled?.doubts.every(({ list }) => list !== "none");
  const hasOwnList = columns.every(({ name = "" }) => words.has(columnKey(name)));
  return Boolean(wasTold) && hasOwnList;
}

function findingsIn(node: GraphNode, branch: Branch, compiled: Compiled, context: Context): Finding[] {
  const { entry, id, restsOn } = node;
  const { sql, analysis, likely } = branch;
  if (!isLikelyTheSql(compiled)) return [];
  const declared = new Set([
    DBT_VARIABLE,
    ...(String(entry.config.sql_header ?? "")
      .toLowerCase()
      .match(/\w+/g) ?? []),
  ]);
  const wordsOf = ({ start, end }: Mistake): string[] => sql.slice(start, end).toLowerCase().match(/\w+/g) ?? [];
  const isExcused = (mistake: Mistake): boolean =>
    mistake.kind.startsWith("unknown") && wordsOf(mistake).some((word) => declared.has(word) || PLACEHOLDER.test(word));
  const restsOnAssumed = (mistake: Mistake): boolean =>
    mistake.kind === "ambiguous-column" &&
    node.parents.some((parent) => context.tablesOf(parent, id).assumed.has(wordsOf(mistake).at(-1) ?? ""));

  const sure = new Set(analysis.mistakes.map(({ start }) => start));
  return [...analysis.mistakes, ...likely.mistakes.filter(({ start }) => !sure.has(start))]
    .filter((mistake) => !isExcused(mistake))
    .map((mistake) => {
      const isSure = sure.has(mistake.start) && restsOn.length === 0 && !restsOnAssumed(mistake);
      const doubt = mistake.certain && !isSure ? " That goes by a list of columns that may be old or partial." : "";
      const place = placeOfSpan(entry, context.lines, sql, mistake);
      // Public state has no name for a column that the project never names.
      const fix = mistake.fix.includes("unnamed_") ? "Check its spelling against the warehouse." : mistake.fix;
      const { kind } = mistake;
      return { kind, certain: mistake.certain && isSure, cause: mistake.cause + doubt, fix, place };
    });
}

/** Both branches, and each turn of a loop, have the same mistake at the same line. */
function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [`${finding.place?.line} ${finding.cause}`, finding])).values()];
}
