// Why a node was not fully checked, and which of dbt's errors are the user's.
import { describeFailure } from "../dbt/failure.ts";
import { entryOf, labelOf, type ManifestEntry } from "../dbt/manifest.ts";
import { listNames } from "../diagnostics/wording.ts";
import type { Compiled } from "./compiled.ts";
import type { Context } from "./context.ts";
import { parentsOf } from "./entries.ts";
import type { Finding, Gap, Query } from "./graph.ts";
import { placeOfSpan, placeOfWord } from "./places.ts";

/** Those of dbt and its adapters that run a node's SQL as it is, and give the table its columns. */
const PLAIN_MATERIALIZATIONS: readonly unknown[] = [
  ...["view", "table", "incremental", "ephemeral", "snapshot", "test"],
  ...["materialized_view", "dynamic_table", "streaming_table"],
];
/** A build has these, and a compile on a machine with no secrets does not. */
const ONLY_IN_A_BUILD = /Env var required but not provided|'(results|schemas|database_schemas)' is undefined/;
const MOST_NAMED = 3;

export function runsAsOneQuery({ config }: ManifestEntry): boolean {
  return PLAIN_MATERIALIZATIONS.includes(config.materialized);
}

export function compileFindings(entry: ManifestEntry, compiled: Compiled | undefined, context: Context): Finding[] {
  const message = compiled?.full.error ?? compiled?.later?.error;
  // A macro may rightly fail on an answer that the warehouse would not have given.
  if (message === undefined || ONLY_IN_A_BUILD.test(message) || compiled?.doubts.length) return [];
  const { cause, place } = describeFailure(
    { exitCode: 1, stdout: `Encountered an error: ${message}`, stderr: "" },
    context.project,
  );
  const undefinedName = /'(\w+)' is undefined|has no attribute '(\w+)'/.exec(cause);
  const word = undefinedName?.[1] ?? undefinedName?.[2];
  const macro = [...cause.matchAll(/\bmacro (\w+) \(/g)].at(-1)?.[1];
  const own = placeOfWord(entry, context.lines, macro ?? word ?? "");
  return [{ kind: "compile", certain: true, cause, place: place?.line === undefined ? (own ?? place) : place }];
}

export function gapOfRenders(
  entry: ManifestEntry,
  compiled: Compiled | undefined,
  restsOn: readonly string[],
  context: Context,
): Gap | undefined {
  const gap = (kind: Gap["kind"], reason: string): Gap => ({ kind, reason, place: context.lines.ofEntry(entry) });
  if (compiled === undefined) return gap("adapter", "this dbt cannot compile it with no warehouse");
  const { full, later, doubts } = compiled;
  if (full.queried) return gap("connection", "it runs a query while it compiles");
  if (later?.queried) return gap("connection", "its incremental branch runs a query while it compiles");
  const error = full.error ?? later?.error;
  if (error !== undefined && doubts.length === 0) {
    const variable = /Env var required but not provided: '(\w+)'/.exec(error)?.[1];
    return gap("error", variable ? `it needs the environment variable ${variable}` : "it does not compile");
  }
  if (entry.language === "python") return gap("python", "it is written in Python");
  if (doubts.length > 0) {
    const isParent = restsOn.some((id) => parentsOf(entry).includes(id));
    const doubt = isParent ? "whose columns are not all known" : "which it does not ref";
    return gap("introspection", `a macro asks about ${labels(restsOn, context)}, ${doubt}`);
  }
  if (restsOn.length > 0) return gap("introspection", "a macro goes by the types that the warehouse gives columns");
  if (runsAsOneQuery(entry)) return undefined;
  return gap("materialization", `the materialization ${entry.config.materialized} may not run its SQL as it is`);
}

export function gapOfQueries(entry: ManifestEntry, queries: readonly Query[], context: Context): Gap | undefined {
  const { sql = "", analysis } =
    queries.find(({ analysis }) => !analysis.parsed) ?? queries.find(({ analysis }) => !analysis.checked) ?? {};
  if (analysis === undefined) return undefined;
  const [unknown] = analysis.unknowns;
  const lookup = context.lookupFor(entry.unique_id, "sure");
  const open = analysis.reads.flatMap((name) => {
    const table = lookup(name);
    return table?.complete ? [] : (table?.id ?? name.parts.map(({ text }) => text).join("."));
  });
  if (unknown !== undefined && (!analysis.parsed || open.length === 0)) {
    return { kind: "syntax", reason: unknown.reason, place: placeOfSpan(entry, context.lines, sql, unknown) };
  }
  const tables = analysis.unlisted.length > 0 ? analysis.unlisted.map(({ table }) => table) : open;
  const reason = `it reads ${labels(tables, context) || "a subquery or a function"}, whose columns are not all known`;
  return { kind: "columns", reason, place: context.lines.ofEntry(entry) };
}

function labels(ids: readonly string[], { manifest }: Context): string {
  const names = ids.map((id) => {
    const entry = entryOf(manifest, id);
    return entry ? labelOf(entry) : id;
  });
  return listNames([...new Set(names)], MOST_NAMED);
}
