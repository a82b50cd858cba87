import type { Manifest, ManifestNode } from "../dbt/manifest.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import { isPlaceholder } from "./stand-in-project.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

/** The ids of the tables that the warehouse lacks and dbt could make, which leaves out sources and ephemeral models. */
export function findAbsent(nodes: readonly CatalogNode[], tables: ReadonlyMap<string, WarehouseTable>): string[] {
  return nodes.flatMap(({ kind, uniqueId }) => {
    const table = tables.get(uniqueId);
    return kind !== "source" && table?.relation && table.columns.length === 0 ? [uniqueId] : [];
  });
}

/**
 * These nodes and all that they read, leaving out each that stands on a TypeScript model. In the stand-in project
 * that model is only a placeholder, which must be neither built nor read.
 */
export function findBuildable(ids: readonly string[], manifest: Manifest): ManifestNode[] {
  const buildable = ids.flatMap((id) => {
    const reached = new Set([id]);
    for (const child of reached) for (const parent of manifest.parent_map[child] ?? []) reached.add(parent);
    const nodes = [...reached].flatMap((one) => manifest.nodes[one] ?? []);
    return nodes.some(isPlaceholder) ? [] : nodes;
  });
  return [...new Set(buildable)];
}
