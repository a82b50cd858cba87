import { dirname } from "node:path";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { CatalogNode, DeclaredColumn } from "../project/catalog/node.ts";
import { groupBy } from "../project/group-by.ts";
import type { YamlFile } from "../project/yaml-file.ts";

/** The other nodes that list one of these columns through the same anchor, or as another version. */
export function sharersOf(node: CatalogNode, columns: readonly DeclaredColumn[], catalog: Catalog): CatalogNode[] {
  const listing = columns.flatMap(({ entry }) =>
    entry ? (nodesByEntry(entry.yaml, catalog).get(entry.written) ?? []) : [],
  );
  return [...new Set(listing)].filter((other) => other !== node);
}

const NODES_BY_ENTRY = new WeakMap<YamlFile, Map<unknown, CatalogNode[]>>();
const NODES_BY_FOLDER = new WeakMap<Catalog, Map<string, CatalogNode[]>>();

/** The described nodes, by the folder of their YAML. Both indexes keep the work linear in the number of tables. */
export function nodesIn(dir: string, catalog: Catalog): CatalogNode[] {
  const folderOf = ({ override, properties }: CatalogNode): string =>
    dirname((override ?? properties)?.yaml.file ?? "");
  const index = NODES_BY_FOLDER.get(catalog) ?? groupBy(catalog.nodes, folderOf);
  NODES_BY_FOLDER.set(catalog, index);
  return index.get(dir) ?? [];
}

function nodesByEntry(yaml: YamlFile, catalog: Catalog): Map<unknown, CatalogNode[]> {
  let index = NODES_BY_ENTRY.get(yaml);
  if (index !== undefined) return index;
  index = new Map();
  NODES_BY_ENTRY.set(yaml, index);
  for (const node of nodesIn(dirname(yaml.file), catalog)) {
    if (node.kind === "seed" || (node.override ?? node.properties)?.yaml !== yaml) continue;
    for (const { entry } of catalog.declarationOf(node).columns) {
      if (!index.has(entry?.written)) index.set(entry?.written, []);
      index.get(entry?.written)?.push(node);
    }
  }
  return index;
}
