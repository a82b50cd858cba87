// What a node's contract and config say of its columns, held against what its SQL gives.
import type { KnownColumn, Span } from "../analysis/analysis.ts";
import { type DataType, formatType, isNumber, isTemporal } from "../analysis/data-type.ts";
import type { ManifestNode } from "../dbt/manifest.ts";
import { listNames, nearestName, suggestName } from "../diagnostics/wording.ts";
import type { Context } from "./context.ts";
import type { Finding, GraphNode, Query } from "./graph.ts";
import { placeOfSpan, placeOfWord } from "./places.ts";
import { columnKey, hasColumn, hasContract, listedColumns } from "./tables.ts";

const STRATEGIES_WITH_KEY: readonly unknown[] = ["merge", "delete+insert"];

export function checkColumnSettings(node: GraphNode, context: Context): Finding[] {
  const [full, incremental] = node.queries;
  if (full === undefined || node.restsOn.length > 0) return [];
  if (hasContract(node.entry)) {
    return [...node.queries.flatMap((query) => checkContract(node, query, context)), ...checkKeys(node, full, context)];
  }
  return [...checkKeys(node, full, context), ...(incremental ? checkBranches(node, full, incremental, context) : [])];
}

function namedColumns({ analysis }: Query): (KnownColumn & Span)[] {
  return analysis.columns.flatMap(({ name, ...column }) => (name === undefined ? [] : { ...column, name }));
}

/** A column that the warehouse names for itself may have any name. */
function isWhole({ analysis }: Query): boolean {
  return analysis.complete && analysis.columns.every(({ name }) => name !== undefined);
}

function checkContract({ entry }: GraphNode, query: Query, { syntax, lines }: Context): Finding[] {
  const promised = listedColumns(entry, syntax);
  const given = namedColumns(query);
  const lacking = promised.filter(({ name }) => !hasColumn({ columns: given }, name)).map(({ name }) => name);
  const written = new Map(Object.keys(Object(entry.columns)).map((name) => [columnKey(name), name]));
  const finding = (certain: boolean, cause: string, fix: string, place: Finding["place"]): Finding => ({
    kind: "contract",
    certain: certain && syntax.isKnown,
    cause,
    fix,
    place,
  });

  const misspelt = new Set<string | undefined>();
  const inSql = given.flatMap((column) => {
    const { name, type } = column;
    const promise = promised.find((other) => columnKey(other.name) === columnKey(name));
    const place = (): Finding["place"] => placeOfSpan(entry, lines, query.sql, column);
    if (promise === undefined) {
      // A list that is not whole has columns from YAML, which may be gone.
      if (!query.analysis.complete) return [];
      const meant = nearestName(name, lacking);
      misspelt.add(meant);
      const fix = meant ? `Did you mean "${meant}"?` : "Add it to the contract's columns, or leave it out here.";
      return finding(true, `The column "${name}" is not in the model's contract.`, fix, place());
    }
    if (!type || !promise.type || !areUnlike(type, promise.type)) return [];
    const cause = `The column "${name}" is ${formatType(type)}, and the contract says ${formatType(promise.type)}.`;
    return finding(false, cause, "Cast it, or change its data_type.", place());
  });
  const inYaml = (isWhole(query) ? lacking : [])
    .filter((name) => !misspelt.has(name))
    .map((name) => {
      const place = lines.ofColumn(entry as ManifestNode, written.get(columnKey(name)) ?? name, []);
      const cause = `The contract has the column "${name}", and the SQL of ${entry.name} does not give it.`;
      return finding(true, cause, "Select it, or take it out of the contract.", place);
    });
  return [...inSql, ...inYaml];
}

function areUnlike(left: DataType, right: DataType): boolean {
  const family = (type: DataType): string | undefined =>
    isNumber(type) ? "number" : isTemporal(type) ? "time" : ["string", "boolean"].find((kind) => kind === type.kind);
  return family(left) !== undefined && family(right) !== undefined && family(left) !== family(right);
}

/** The configs by which a snapshot or an incremental model finds its rows again. */
function checkKeys({ entry }: GraphNode, query: Query, { syntax, lines }: Context): Finding[] {
  const { config } = entry;
  const isSnapshot = entry.resource_type === "snapshot";
  if (!isWhole(query) || (!isSnapshot && config.materialized !== "incremental")) return [];
  const strategy = isSnapshot ? config.strategy : config.incremental_strategy;
  const settings = !isSnapshot ? [] : strategy === "timestamp" ? ["updated_at"] : ["check_cols"];
  // Other strategies may have no use for the key, or make columns of their own.
  const isUsed = isSnapshot ? strategy === "timestamp" || strategy === "check" : STRATEGIES_WITH_KEY.includes(strategy);
  if (!isUsed && strategy != null) return [];
  const columns = namedColumns(query);
  const names = columns.map(({ name }) => name);
  return ["unique_key", ...settings].flatMap((setting) =>
    [config[setting]]
      .flat()
      // Anything but a plain name is an expression.
      .filter((value): value is string => typeof value === "string" && /^[a-z_]\w*$/i.test(value))
      .filter((name) => !hasColumn({ columns }, name) && !/^(all|current_\w+|sysdate)$/i.test(name))
      .map((name) => ({
        kind: "setting" as const,
        certain: isUsed && syntax.isKnown,
        cause: `The ${setting} of ${entry.name} names "${name}", which is not among its columns.`,
        fix: suggestName(name, names),
        place: placeOfWord(entry, lines, setting),
      })),
  );
}

/** dbt inserts the table's columns by name, so a later build must give each. */
function checkBranches({ entry }: GraphNode, full: Query, incremental: Query, { lines }: Context): Finding[] {
  const { materialized, on_schema_change } = entry.config;
  const adapts = on_schema_change === "append_new_columns" || on_schema_change === "sync_all_columns";
  if (materialized !== "incremental" || adapts || !isWhole(full) || !isWhole(incremental)) return [];
  const columns = namedColumns(incremental);
  const lacking = namedColumns(full).filter(({ name }) => !hasColumn({ columns }, name));
  const [first] = lacking;
  if (first === undefined) return [];
  const cause = `An incremental build of ${entry.name} lacks ${listNames(lacking.map(({ name }) => `"${name}"`))}, which its first build gives.`;
  const place = placeOfSpan(entry, lines, full.sql, first);
  return [{ kind: "unlike-branches", certain: false, cause, fix: "Select the same columns in both branches.", place }];
}
