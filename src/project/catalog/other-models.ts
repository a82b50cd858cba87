import { join } from "node:path";
import { collecting } from "../../diagnostics/attempt.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { isMapping, readYamlIfPresent } from "../yaml-file.ts";
import { withYaml } from "../yaml-text.ts";
import type { DbtPackage } from "./dbt-package.ts";
import { Entry } from "./entry.ts";
import { createNode } from "./file-nodes.ts";
import type { CatalogNode } from "./node.ts";
import { namedItems, type Problems } from "./properties.ts";

/** Beside dbt_project.yml. dbt has no place for the columns of a model that it does not hold, and does not read this. */
const FILE = "other_projects.yml";

/** The models of other projects that `ref` can name, as through dbt-loom. */
export function findOtherModels(root: DbtPackage, problems: Problems): CatalogNode[] {
  const top = collecting(problems.errors, () => readTop(root));
  if (top === undefined) return [];
  return top.keys().flatMap((project) => {
    const owner = { ...root, name: project, isRoot: false, dir: top.yaml.file };
    return namedItems(top.at(project), problems).map(([name, properties]): CatalogNode => {
      const node = { ...createNode("model", owner, name, top.yaml.file, []), properties };
      const version = properties.at("v").written;
      if (version === undefined) return node;
      return { ...node, uniqueId: `${node.uniqueId}.v${version}`, version: String(version), isLatest: false };
    });
  });
}

function readTop(root: DbtPackage): Entry | undefined {
  const yaml = readYamlIfPresent(join(root.dir, FILE));
  if (yaml?.data === undefined) return undefined;
  if (!isMapping(yaml.data))
    fail("The file must list models under their project's name.", howToListOther("PROJECT", "MODEL"), yaml.placeOf([]));
  return new Entry(yaml, root.scope);
}

export function howToListOther(project: string, name: string, version?: string | number): string {
  const entry = { name, ...(version !== undefined && { v: String(version) }) };
  return withYaml(`List another project's model in ${FILE}, and run "dbt-ts declare":`, { [project]: [entry] });
}
