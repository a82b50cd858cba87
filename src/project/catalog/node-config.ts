import { attempt } from "../../diagnostics/attempt.ts";
import { isMapping } from "../yaml-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { Entry } from "./entry.ts";
import { readInFileConfig } from "./in-file-config.ts";
import type { CatalogNode } from "./node.ts";

/** One config of a node, from the strongest place that sets it. Throws `DiagnosticError` where only dbt can tell. */
export function readConfig(node: CatalogNode, key: string, root: DbtPackage): unknown {
  const imposed = imposedSettings(node, key, root).at(-1);
  if (imposed !== undefined) return imposed.wholeValue();
  return readInFileConfig(node, key) ?? ownSettings(node, key).at(-1)?.wholeValue();
}

/** The members of a config that dbt merges key by key, such as `column_types`, as far as YAML sets them. */
export function readMergedConfig(node: CatalogNode, key: string, root: DbtPackage): Map<string, Entry> {
  const layers = [...ownSettings(node, key), ...imposedSettings(node, key, root)];
  return new Map(layers.flatMap((layer) => layer.keys().map((member) => [member, layer.at(member)])));
}

/** Undefined where only dbt can tell. */
export function readEnabled(node: CatalogNode, root: DbtPackage): boolean | undefined {
  const enabled = attempt(() => readConfig(node, "enabled", root)) ?? true;
  return typeof enabled === "boolean" ? enabled : undefined;
}

/** From the weakest to the strongest. */
function ownSettings(node: CatalogNode, key: string): Entry[] {
  const properties = [node.sourceProperties, node.properties, node.versionProperties];
  const configs = properties.flatMap((entry) => entry?.at("config").at(key) ?? []);
  return [...projectSettings(node.package, node, key), ...configs.filter((entry) => entry.exists)];
}

/** The root project has the last word on a package's nodes. */
function imposedSettings(node: CatalogNode, key: string, root: DbtPackage): Entry[] {
  return node.package.isRoot ? [] : projectSettings(root, node, key);
}

function projectSettings({ settings }: DbtPackage, node: CatalogNode, key: string): Entry[] {
  const found: Entry[] = [];
  let level = settings;
  for (const step of [`${node.kind}s`, ...node.fqn]) {
    level = level.at(step);
    if (!isMapping(level.written)) break;
    for (const [name, value] of Object.entries(level.written)) {
      // Without a plus, dbt takes a mapping for a folder.
      const isConfig = name.startsWith("+") ? name.slice(1).trim() === key : name === key && !isMapping(value);
      if (isConfig && value !== null) found.push(level.at(name));
    }
  }
  return found;
}
