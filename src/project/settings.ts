import { dirname, resolve } from "node:path";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Scope } from "../jinja/render.ts";
import type { Vars } from "./project.ts";
import { renderAt } from "./rendered-value.ts";
import { mappingAt, readYamlIfPresent, valueAt, type YamlFile } from "./yaml-file.ts";

export const PROJECT_FILE = "dbt_project.yml";

const DEFAULT_FOLDERS = {
  "model-paths": "models",
  "seed-paths": "seeds",
  "snapshot-paths": "snapshots",
  "test-paths": "tests",
  "macro-paths": "macros",
  "analysis-paths": "analyses",
  "function-paths": "functions",
  "docs-paths": undefined,
};
const FORMER_KEYS: Readonly<Record<string, string>> = { "model-paths": "source-paths", "seed-paths": "data-paths" };

export type FolderList = keyof typeof DEFAULT_FOLDERS;

export function readName(settings: YamlFile, scope: Scope): string {
  const name = renderAt(settings, ["name"], scope);
  if (typeof name === "string") return name;
  return fail("The project has no name.", 'Add one, such as "name: analytics".', settings.placeOf(["name"]));
}

/** The absolute folders of one of dbt_project.yml's lists. */
export function readFolders(settings: YamlFile, list: FolderList, scope: Scope): string[] {
  const key = valueAt(settings.data, [list]) === undefined ? (FORMER_KEYS[list] ?? list) : list;
  const written = valueAt(settings.data, [key]);
  const folders = Array.isArray(written)
    ? written.map((_, index) => renderAt(settings, [key, index], scope))
    : (renderAt(settings, [key], scope) ?? [DEFAULT_FOLDERS[list] ?? []].flat());
  if (!Array.isArray(folders) || folders.some((folder) => typeof folder !== "string")) {
    fail(
      `"${key}" is not a list of folders.`,
      `Write it as ${key}: ["${DEFAULT_FOLDERS[list] ?? "docs"}"].`,
      settings.placeOf([key]),
    );
  }
  return [...new Set(folders.map((folder) => resolve(dirname(settings.file), folder)))];
}

/** The vars of vars.yml, which dbt_project.yml's own Jinja can read. */
export function readVarsFile(dir: string): Vars {
  return mappingAt(readYamlIfPresent(resolve(dir, "vars.yml"))?.data, ["vars"]);
}

/** All the vars that a project defines, those under a package's name too. */
export function definedVars(settings: YamlFile, fromFile: Vars): Vars {
  return Object.keys(fromFile).length > 0 ? fromFile : mappingAt(settings.data, ["vars"]);
}

/** Those of the defined vars that hold in one package. */
export function varsFor(packageName: string, defined: Vars): Vars {
  return { ...defined, ...mappingAt(defined, [packageName]) };
}
