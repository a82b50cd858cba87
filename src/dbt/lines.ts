import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { collecting } from "../diagnostics/attempt.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { PROJECT_FILE } from "../project/settings.ts";
import { readText } from "../project/text-file.ts";
import { type KeyPath, mappingAt, readYaml, valueAt, type YamlFile } from "../project/yaml-file.ts";
import { type ManifestEntry, type ManifestNode, placeOf } from "./manifest.ts";

/** dbt's manifest names files but no lines, so these look an entry up again where the user wrote it. */
export interface Lines {
  /** The line that defines an entry, where YAML does. Otherwise its file. */
  ofEntry(entry: ManifestEntry): Place | undefined;
  /** The line at `below` under one of a model's columns. */
  ofColumn(node: ManifestNode, column: string, below: KeyPath): Place | undefined;
  /** The line of `meta.dbt_ts`, or of a key in it, in the strongest place that sets it. */
  ofSetting(entry: ManifestEntry, key: string | undefined): Place | undefined;
}

interface Position {
  readonly yaml: YamlFile;
  readonly path: KeyPath;
}

export function linesIn(project: Project): Lines {
  const files = new Map<string, YamlFile | undefined>();

  function topOf(path: string): Position | undefined {
    // A file that has broken since dbt read it only costs the line.
    const yaml = files.get(path) ?? collecting([], () => readYaml(join(project.dir, path)));
    files.set(path, yaml);
    return yaml && { yaml, path: [] };
  }

  /** The entry's item in a properties file of the project. */
  function propertiesOf(entry: ManifestEntry): Position | undefined {
    const [owner, path = ""] = entry.patch_path
      ? String(entry.patch_path).split("://")
      : [entry.package_name, entry.original_file_path];
    const top = owner === project.name && isYaml(path) ? topOf(path) : undefined;
    if (entry.test_metadata) return findTest(top, entry as ManifestNode);
    if (entry.resource_type === "source") return named(named(top, "sources", entry.source_name), "tables", entry.name);
    return named(top, `${entry.resource_type}s`, entry.name);
  }

  function ofEntry(entry: ManifestEntry): Place | undefined {
    return (isYaml(entry.original_file_path) ? placeAt(propertiesOf(entry)) : undefined) ?? placeOf(entry, project);
  }

  function ofSetting(entry: ManifestEntry, key: string | undefined): Place | undefined {
    const setting = key === undefined ? ["dbt_ts"] : ["dbt_ts", key];
    const inCode = lineInCode(placeOf(entry, project), setting);
    if (inCode) return inCode;

    const own = propertiesOf(entry);
    const source = own && entry.resource_type === "source" ? { ...own, path: own.path.slice(0, -2) } : undefined;
    const section = entry.resource_type === "test" ? ["data_tests", "tests"] : [`${entry.resource_type}s`];
    const folders = section.flatMap((name) =>
      entry.fqn.map((_, dropped) => below(topOf(PROJECT_FILE), name, ...entry.fqn.slice(0, -dropped || undefined))),
    );
    const written = [own, source, ...folders]
      .flatMap((at) => [below(at, "config", "meta"), below(at, "meta"), below(at, "+meta")])
      .map((meta) => below(meta, ...setting))
      .find((at) => dataAt(at) !== undefined);
    return placeAt(written) ?? ofEntry(entry);
  }

  return {
    ofEntry,
    ofSetting,
    ofColumn: (node, column, path) =>
      placeAt(below(named(propertiesOf(node), "columns", column), ...path)) ?? ofEntry(node),
  };
}

/** Where a model's own `config` has these words, one after the other. */
function lineInCode(place: Place | undefined, words: readonly string[]): Place | undefined {
  if (place === undefined || !/\.(sql|ts|py)$/.test(place.file)) return undefined;
  const text = collecting([], () => readText(place.file)) ?? "";
  let at = 0;
  for (const word of words) {
    at = text.indexOf(word, at);
    if (at < 0) return undefined;
  }
  return { file: place.file, line: text.slice(0, at).split("\n").length };
}

/** dbt names a generic test after its column, its kind and its arguments, so those tell which item it is. */
function findTest(top: Position | undefined, test: ManifestNode): Position | undefined {
  const { name, namespace, kwargs = {} } = test.test_metadata ?? {};
  const [, section = "", ownerName] = String(test.file_key_name).match(/^(\w+)\.(.*)/) ?? [];
  const table = String(kwargs.model).match(/source\('.*', '(.*)'\)/)?.[1];
  const listed = named(top, section, ownerName);
  const owner = table === undefined ? listed : named(listed, "tables", table);
  const versions = itemsOf(owner, "versions").filter((at) => test.attached_node?.endsWith(`.v${dataAt(at, "v")}`));
  const column = test.column_name?.replace(/^["`](.*)["`]$/, "$1");
  const holders = [...versions, owner].flatMap((at) => [named(at, "columns", column), at]);

  const kind = namespace ? `${namespace}.${name}` : String(name);
  const ofKind = holders
    .flatMap((at) => [...itemsOf(at, "data_tests"), ...itemsOf(at, "tests")])
    .flatMap((item) => {
      if (dataAt(item) === kind || dataAt(item, "test_name") === kind) return item;
      return Object.hasOwn(mappingAt(dataAt(item), []), kind) ? (below(item, kind) ?? []) : [];
    });
  const known = { ...test.config, ...kwargs, name: test.name };
  // Jinja and letter case can make a written value differ, so the nearest is taken.
  const distance = (at: Position): number => {
    const written = [[], ["arguments"], ["config"]].flatMap((path) => Object.entries(mappingAt(dataAt(at), path)));
    const compared = written.filter(([key]) => key in known);
    const equal = compared.filter(([key, value]) => isDeepStrictEqual(value, valueAt(known, [key]))).length;
    return compared.length - 2 * equal;
  };
  return ofKind.toSorted((a, b) => distance(a) - distance(b))[0];
}

function isYaml(path: string): boolean {
  return /\.ya?ml$/.test(path);
}

function below(at: Position | undefined, ...path: KeyPath): Position | undefined {
  return at && { yaml: at.yaml, path: [...at.path, ...path] };
}

function dataAt(at: Position | undefined, ...path: KeyPath): unknown {
  return at && valueAt(at.yaml.data, [...at.path, ...path]);
}

function placeAt(at: Position | undefined): Place | undefined {
  return at?.yaml.placeOf(at.path);
}

function itemsOf(at: Position | undefined, list: string): Position[] {
  const items = dataAt(at, list);
  return Array.isArray(items) ? items.flatMap((_, index) => below(at, list, index) ?? []) : [];
}

function named(at: Position | undefined, list: string, name: unknown): Position | undefined {
  return name === undefined ? undefined : itemsOf(at, list).find((item) => dataAt(item, "name") === name);
}
