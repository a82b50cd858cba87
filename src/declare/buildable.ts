import type { Manifest, ManifestNode } from "../dbt/manifest.ts";
import { isPlaceholder } from "./stand-in-project.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

/** These nodes and all that they read, but for sources. */
export function withAncestors(ids: readonly string[], manifest: Manifest): string[] {
  const reached = new Set(ids);
  for (const child of reached) {
    for (const parent of manifest.parent_map[child] ?? []) if (manifest.nodes[parent]) reached.add(parent);
  }
  return [...reached];
}

interface Buildable {
  readonly nodes: readonly ManifestNode[];
  /** The ids of the TypeScript models that hold others up, since they have no SQL yet. */
  readonly waitingFor: readonly string[];
}

/** What must be built for these tables to be there. A table that is there is read as it is, and never built again. */
export function findBuildable(
  ids: readonly string[],
  manifest: Manifest,
  tables: ReadonlyMap<string, WarehouseTable>,
): Buildable {
  const nodes = new Set<ManifestNode>();
  const waitingFor = new Set<string>();
  // A placeholder may stand for a model of another name or place in the warehouse, so its table says nothing.
  const isWanted = (node: ManifestNode | undefined): node is ManifestNode =>
    node !== undefined && (isPlaceholder(node) || tables.get(node.unique_id)?.columns.length === 0);
  for (const node of ids.map((id) => manifest.nodes[id])) {
    if (!isWanted(node) || !tables.get(node.unique_id)?.relation) continue;
    const absent = new Set([node]);
    for (const { unique_id } of absent) {
      for (const parent of manifest.parent_map[unique_id]?.map((id) => manifest.nodes[id]) ?? [])
        if (isWanted(parent)) absent.add(parent);
    }
    const placeholders = [...absent].filter(isPlaceholder);
    for (const { unique_id } of placeholders) waitingFor.add(unique_id);
    if (placeholders.length === 0) for (const one of absent) nodes.add(one);
  }
  return { nodes: [...nodes], waitingFor: [...waitingFor] };
}
