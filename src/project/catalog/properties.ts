import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { hasJinja } from "../../jinja/regions.ts";
import { readYaml } from "../yaml-file.ts";
import { type DbtPackage, SOURCE_FOLDERS } from "./dbt-package.ts";
import { Entry } from "./entry.ts";
import type { CatalogNode } from "./node.ts";

const KINDS = ["model", "seed", "snapshot", "source"] as const;

/** An item of one of the top-level lists of a properties file. */
export interface Properties {
  readonly kind: CatalogNode["kind"];
  readonly name: string;
  readonly owner: DbtPackage;
  readonly entry: Entry;
  /** The folders between the project's path and the file. */
  readonly folders: readonly string[];
}

export interface Problems {
  /** What dbt would refuse too. */
  readonly errors: Diagnostic[];
  /** Names that only dbt can work out. They matter only to a model that reads one. */
  readonly unreadNames: Diagnostic[];
}

export function readProperties(owner: DbtPackage, problems: Problems): Properties[] {
  return owner.files(SOURCE_FOLDERS, [".yml", ".yaml"]).flatMap(({ file, folders }) => {
    const yaml = collecting(problems.errors, () => readYaml(file));
    if (yaml === undefined) return [];
    const top = new Entry(yaml, owner.scope);
    if (top.exists && (typeof top.written !== "object" || Array.isArray(top.written))) {
      const fix = 'Put its entries under a key such as "models:", or name the file in .dbtignore.';
      problems.errors.push(error("A properties file must be a mapping.", fix, top.place));
      return [];
    }
    return KINDS.flatMap((kind) =>
      namedItems(top.at(`${kind}s`), problems).map(([name, entry]) => ({ kind, name, owner, entry, folders })),
    );
  });
}

export function namedItems(list: Entry, { errors, unreadNames }: Problems): [string, Entry][] {
  const items = collecting(hasJinja(list.written) ? unreadNames : errors, () => list.items()) ?? [];
  return items.flatMap((item): [string, Entry][] => {
    const isRendered = hasJinja(item.written) || hasJinja(item.at("name").written);
    const name = collecting(isRendered ? unreadNames : errors, () => item.name());
    return name === undefined ? [] : [[name, item]];
  });
}
