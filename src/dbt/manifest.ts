import { join } from "node:path";
import type { Place } from "../diagnostics/diagnostic.ts";
import { isGeneratedSql } from "../project/generated-sql.ts";
import type { Project } from "../project/project.ts";
import type { Mapping } from "../project/yaml-file.ts";
import { readArtifact } from "./artifact.ts";

export interface ManifestColumn {
  readonly name: string;
  readonly data_type?: string | null;
  readonly quote?: boolean | null;
  readonly description?: string;
  readonly constraints?: readonly Mapping[];
}

/** What all entries of dbt's manifest share. Fields not named here can be read as unknown. */
export interface ManifestEntry {
  readonly unique_id: string;
  readonly resource_type: string;
  readonly name: string;
  readonly package_name: string;
  readonly original_file_path: string;
  readonly fqn: readonly string[];
  readonly config: Mapping;
  readonly meta?: Mapping;
  readonly depends_on?: { readonly nodes?: readonly string[]; readonly macros?: readonly string[] };
  readonly [field: string]: unknown;
}

interface ManifestRelation extends ManifestEntry {
  readonly database: string | null;
  readonly schema: string;
  readonly relation_name?: string | null;
  readonly columns: Readonly<Record<string, ManifestColumn>>;
}

/** A model, seed, snapshot, data test, analysis or hook. */
export interface ManifestNode extends ManifestRelation {
  readonly alias: string;
  readonly language?: string;
  readonly raw_code?: string;
  readonly compiled_code?: string;
  readonly checksum: { readonly name: string; readonly checksum: string };
  readonly version?: string | number | null;
  readonly root_path?: string;
  readonly patch_path?: string | null;
  readonly attached_node?: string | null;
  readonly column_name?: string | null;
  readonly test_metadata?: { readonly name: string; readonly kwargs: Mapping; readonly namespace?: string | null };
}

export interface FreshnessThreshold {
  readonly count: number | null;
  readonly period: "minute" | "hour" | "day" | null;
}

export interface ManifestSource extends ManifestRelation {
  readonly source_name: string;
  readonly identifier: string;
  readonly source_meta?: Mapping;
  readonly loaded_at_field?: string | null;
  readonly loaded_at_query?: string | null;
  readonly freshness?: {
    readonly warn_after?: FreshnessThreshold | null;
    readonly error_after?: FreshnessThreshold | null;
    readonly filter?: string | null;
  } | null;
}

export interface ManifestMacro {
  readonly unique_id: string;
  readonly name: string;
  readonly package_name: string;
  readonly original_file_path: string;
  readonly macro_sql: string;
  readonly depends_on: { readonly macros: readonly string[] };
}

export interface Manifest {
  readonly metadata: {
    readonly dbt_version: string;
    readonly adapter_type?: string;
    readonly invocation_id?: string;
    readonly run_started_at?: string;
    readonly [field: string]: unknown;
  };
  readonly nodes: Readonly<Record<string, ManifestNode>>;
  readonly sources: Readonly<Record<string, ManifestSource>>;
  readonly macros: Readonly<Record<string, ManifestMacro>>;
  readonly exposures: Readonly<Record<string, ManifestEntry>>;
  readonly unit_tests?: Readonly<Record<string, ManifestEntry>>;
  readonly functions?: Readonly<Record<string, ManifestEntry>>;
  readonly disabled?: Readonly<Record<string, readonly ManifestEntry[]>> | null;
  readonly parent_map: Readonly<Record<string, readonly string[]>>;
  readonly child_map: Readonly<Record<string, readonly string[]>>;
}

export function readManifest(targetPath: string): Manifest {
  return readArtifact(join(targetPath, "manifest.json"));
}

export function entryOf(manifest: Manifest, id: string): ManifestEntry | undefined {
  const { nodes, sources, unit_tests, exposures, functions } = manifest;
  return nodes[id] ?? sources[id] ?? unit_tests?.[id] ?? exposures[id] ?? functions?.[id];
}

/** As people call it: `orders`, `orders.v2`, or `shop.orders` for a source. */
export function labelOf(entry: ManifestEntry): string {
  if (entry.resource_type === "source") return `${entry.source_name}.${entry.name}`;
  return entry.resource_type === "model" && entry.version != null ? `${entry.name}.v${entry.version}` : entry.name;
}

/** Whether building the node leaves a table or a view behind. */
export function writesRelation(node: ManifestNode): boolean {
  if (node.resource_type === "test") return Boolean(node.config.store_failures);
  return ["model", "seed", "snapshot"].includes(node.resource_type) && node.config.materialized !== "ephemeral";
}

/** The file that the user wrote, which for a generated model is the TypeScript. A package's files have no place. */
export function placeOf(entry: ManifestEntry, project: Project): Place | undefined {
  if (entry.package_name !== project.name) return undefined;
  const file = join(project.dir, entry.original_file_path);
  return { file: isGeneratedSql(String(entry.raw_code)) ? file.replace(/\.sql$/, ".ts") : file };
}
