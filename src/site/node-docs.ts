// The project's graph as the site's docs: each node's description, settings, code and tests.
import { dirname } from "node:path/posix";
import type { Graph, GraphNode } from "../check/graph.ts";
import { type FreshnessThreshold, labelOf, type ManifestEntry, placeOf } from "../dbt/manifest.ts";
import { plural } from "../diagnostics/wording.ts";
import { readIfPresent } from "../project/file-changes.ts";
import type { Project } from "../project/project.ts";
import { mappingAt, valueAt } from "../project/yaml-file.ts";
import { describeColumns } from "./columns.ts";
import type { Listing, NodeDocs } from "./data.ts";

/** With these gaps, the SQL that was compiled with no warehouse is not what a build runs. */
const NOT_AS_BUILT: readonly unknown[] = ["connection", "introspection", "error"];

export function describeNodes(graph: Graph, project: Project): NodeDocs[] {
  const nodes = [...graph.values()].filter(({ entry }) => entry.config?.enabled !== false);
  const named = nodes.flatMap(({ reads }) => reads.map(({ table }) => table));
  const outside = [...new Set(named)].filter((table) => !graph.has(table));
  const ids = [...outside, ...nodes.map(({ id }) => id)];
  const positions = new Map(ids.map((id, position) => [id, position]));
  const positionsOf = (some: readonly unknown[]): number[] =>
    [...new Set(some)].flatMap((id) => positions.get(String(id)) ?? []);
  const lineage = describeColumns(graph, positions);

  function describe(node: GraphNode): NodeDocs {
    const { id, entry, parents, reads } = node;
    const isTest = entry.resource_type.endsWith("test");
    return {
      ...bareNode(id, labelOf(entry), entry.resource_type),
      folder: folderOf(entry, project),
      description: textOf(entry.description) ?? textOf(entry.source_description),
      materialized: entry.resource_type === "model" ? textOf(entry.config.materialized) : undefined,
      facts: factsOf(entry, project),
      code: codeOf(node, project),
      parents: positionsOf([...parents, ...reads.map(({ table }) => table)].filter((table) => table !== id)),
      gap: isTest ? undefined : gapOf(node),
      hidden: valueAt(entry, ["docs", "show"]) === false || undefined,
      test: isTest ? testOf(entry, positionsOf(testedBy(node, graph))) : undefined,
    };
  }
  return [
    ...outside.map((name) => ({ ...bareNode(name, name, "table"), folder: "outside dbt" })),
    ...nodes.map(describe),
  ].map((docs) => ({
    ...docs,
    ...lineage.get(docs.id),
  }));
}

/** A node of which only the name is known. */
export function bareNode(id: string, name: string, kind: string): NodeDocs {
  return { id, name, kind, folder: `${kind}s`, facts: [], code: [], parents: [], columns: [], rowsFrom: [] };
}

function gapOf({ entry, gap, table }: GraphNode): string | undefined {
  if (entry.resource_type === "source" && !table.complete) return "only those that are listed or read are known";
  return gap?.kind === "columns" && table.complete ? undefined : gap?.reason;
}

function pathOf({ original_file_path }: ManifestEntry): string {
  return original_file_path.replaceAll("\\", "/");
}

function folderOf(entry: ManifestEntry, project: Project): string {
  if (entry.resource_type === "source") return `sources/${entry.source_name}`;
  const folder = dirname(pathOf(entry));
  return entry.package_name === project.name ? folder : `${entry.package_name}/${folder}`;
}

function typeScriptFileOf(entry: ManifestEntry, project: Project): string | undefined {
  const file = placeOf(entry, project)?.file;
  return file?.endsWith(".ts") ? file : undefined;
}

function factsOf(entry: ManifestEntry, project: Project): NodeDocs["facts"] {
  const config = mappingAt(entry, ["config"]);
  const meta = { ...mappingAt(entry, ["source_meta"]), ...entry.meta, ...mappingAt(config, ["meta"]) };
  const { owner = entry.owner, dbt_ts: _settings, ...otherMeta } = meta;
  const isTest = entry.resource_type.endsWith("test");
  const facts = {
    Name: entry.test_metadata ? entry.name : undefined,
    Table: isTest ? undefined : entry.relation_name,
    File: typeScriptFileOf(entry, project) ? pathOf(entry).replace(/\.sql$/, ".ts") : pathOf(entry),
    Package: entry.package_name === project.name ? undefined : entry.package_name,
    Owner: valueAt(owner, ["name"]) ?? valueAt(owner, ["email"]) ?? owner,
    Group: entry.group,
    Tags: entry.tags,
    Access: entry.access === "protected" ? undefined : entry.access,
    Contract: valueAt(config, ["contract", "enforced"]) ? "enforced" : undefined,
    "Unique key": config.unique_key,
    Strategy: config.incremental_strategy ?? config.strategy,
    Deprecated: entry.deprecation_date,
    Loader: entry.loader,
    "Warn after": limitOf(valueAt(entry, ["freshness", "warn_after"])),
    "Error after": limitOf(valueAt(entry, ["freshness", "error_after"])),
    Severity: isTest ? textOf(config.severity)?.toLowerCase() : undefined,
    Type: entry.type,
    Address: entry.url,
  };
  return [...Object.entries(facts), ...Object.entries(otherMeta)].flatMap(([label, value]) => {
    const text = textOf(value);
    return text === undefined ? [] : [[label, text] as const];
  });
}

function limitOf(threshold: unknown): string | undefined {
  const { count, period } = Object(threshold) as FreshnessThreshold;
  return count == null || period == null ? undefined : plural(count, period);
}

function textOf(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.map(textOf).join(", ") || undefined;
  if (value == null) return undefined;
  return (typeof value === "object" ? JSON.stringify(value) : String(value)).trim() || undefined;
}

function codeOf({ entry, queries, gap }: GraphNode, project: Project): Listing[] {
  const compiled = (NOT_AS_BUILT.includes(gap?.kind) ? [] : queries).map(
    ({ branch, sql }): Listing => ({
      title: branch === "full" ? "Compiled SQL" : "Compiled SQL of an incremental run",
      kind: "sql",
      text: sql.trim(),
    }),
  );
  const typeScript = typeScriptFileOf(entry, project);
  // A generic test's own code is one call of a macro.
  const text = entry.test_metadata ? undefined : textOf(typeScript ? readIfPresent(typeScript) : entry.raw_code);
  if (text === undefined) return compiled;
  if (typeScript) return [{ title: "TypeScript", kind: "typescript", text }, ...compiled];
  if (entry.language === "python") return [{ title: "Python", kind: "python", text }];
  return [{ title: "SQL", kind: "jinja", text }, ...compiled];
}

/** A relationships test reads a second table too. dbt names the one that it tests, unless that is a source. */
function testedBy({ entry, parents }: GraphNode, graph: Graph): readonly unknown[] {
  if (entry.attached_node) return [entry.attached_node];
  const call = String(valueAt(entry, ["test_metadata", "kwargs", "model"]));
  const source = parents.find((id) =>
    call.includes(`source('${graph.get(id)?.entry.source_name}', '${graph.get(id)?.entry.name}')`),
  );
  return source === undefined ? parents : [source];
}

function testOf(entry: ManifestEntry, nodes: readonly number[]): NodeDocs["test"] {
  const title = textOf(valueAt(entry, ["test_metadata", "name"])) ?? entry.name;
  return { nodes, title, column: textOf(entry.column_name) };
}
