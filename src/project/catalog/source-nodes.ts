import { collecting } from "../../diagnostics/attempt.ts";
import type { Entry } from "./entry.ts";
import { createNode } from "./file-nodes.ts";
import type { CatalogNode } from "./node.ts";
import { namedItems, type Problems, type Properties } from "./properties.ts";

/** Every table of every source. Where another package overrides a table's columns, its entry takes the place. */
export function findSourceNodes(sources: readonly Properties[], problems: Problems): CatalogNode[] {
  const overrides = new Map<string, Entry>();
  const nodes: CatalogNode[] = [];
  for (const { name: sourceName, owner, entry, folders } of sources) {
    const overridden = collecting(problems.unreadNames, () => entry.at("overrides").value());
    for (const [name, table] of namedItems(entry.at("tables"), problems)) {
      const uniqueId = `source.${overridden ?? owner.name}.${sourceName}.${name}`;
      if (overridden === undefined) {
        const node = createNode("source", owner, name, entry.yaml.file, [...folders, sourceName]);
        nodes.push({ ...node, uniqueId, sourceName, properties: table, sourceProperties: entry });
      } else if (table.at("columns").exists) {
        overrides.set(uniqueId, table);
      }
    }
  }
  return nodes.map((node) => {
    const override = overrides.get(node.uniqueId);
    return override === undefined ? node : { ...node, override };
  });
}
