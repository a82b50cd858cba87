import { join } from "node:path";
import { labelOf, type Manifest, type ManifestEntry } from "../../dbt/manifest.ts";
import type { Project } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { mappingAt, readYaml } from "../../project/yaml-file.ts";
import { pointerOf } from "../../staleness/relations.ts";

export interface TablePlace {
  readonly schema: string;
  readonly alias: string;
}

/** What a project has, whether it is enabled or not. */
export interface Names {
  hasNode(id: string): boolean;
  /** The node or source that names this table, such as `the source shop.orders`. */
  userOf(table: TablePlace): string | undefined;
}

export function tableName({ schema, alias }: TablePlace): string {
  return `${schema}.${alias}`;
}

/** Its schema and name, however they are quoted or capitalised. With no database, a doubt keeps a table. */
export function looseName(relation: string): string {
  return relation.replace(/["`]/g, "").toLowerCase().split(".").slice(-2).join(".");
}

export function namesIn(manifest: Manifest, project: Project): Names {
  const { nodes, sources, disabled } = manifest;
  const entries = [...Object.values(nodes), ...Object.values(sources), ...Object.values(disabled ?? {}).flat()];
  const ids = new Set(entries.map(({ unique_id }) => unique_id));
  const flags = mappingAt(readYaml(join(project.dir, PROJECT_FILE)).data, ["flags"]);
  const users = new Map<string, ManifestEntry>();
  for (const entry of entries.filter(({ resource_type }) => resource_type !== "analysis")) {
    const names = [`${entry.schema}.${entry.identifier ?? entry.alias}`, entry.relation_name, pointerOf(entry, flags)];
    for (const name of names) if (typeof name === "string") users.set(looseName(name), entry);
  }
  return {
    hasNode: (id) => ids.has(id),
    userOf(table: TablePlace): string | undefined {
      const user = users.get(looseName(tableName(table)));
      return user && `the ${user.resource_type} ${labelOf(user)}`;
    },
  };
}
