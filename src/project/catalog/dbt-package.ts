import { join } from "node:path";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import type { Scope } from "../../jinja/render.ts";
import { createFolderLister, type ListedFile, type ListFolder } from "../folder-listing.ts";
import type { Project } from "../project.ts";
import {
  definedVars,
  type FolderList,
  PROJECT_FILE,
  readFolders,
  readName,
  readVarsFile,
  varsFor,
} from "../settings.ts";
import { readYaml } from "../yaml-file.ts";
import type { ColumnFacts } from "./column-facts.ts";
import { Entry } from "./entry.ts";

/** dbt looks for properties files in all of these. */
export const SOURCE_FOLDERS: readonly FolderList[] = [
  "model-paths",
  "seed-paths",
  "snapshot-paths",
  "analysis-paths",
  "macro-paths",
  "test-paths",
  "function-paths",
];

/** The root project or an installed package. */
export interface DbtPackage {
  readonly name: string;
  readonly dir: string;
  readonly isRoot: boolean;
  /** Its dbt_project.yml. */
  readonly settings: Entry;
  /** What Jinja sees in its other files. */
  readonly scope: Scope;
  readonly columnFacts: ColumnFacts;
  /** Whether `x.sql.j2` counts as SQL, which is the root project's choice. */
  readonly allowsTemplateExtensions: boolean;
  files(lists: readonly FolderList[], extensions: readonly string[]): ListedFile[];
}

/** `adapter` stands in for the target's type. */
export function openRootPackage(
  project: Project,
  list: ListFolder,
  adapter: string | undefined,
  columnFactsOf: (adapter: string | undefined) => ColumnFacts,
): DbtPackage {
  const selected = isDiagnostic(project.target) ? undefined : project.target;
  const target = adapter === undefined ? selected : { ...selected, type: adapter };
  const settingsScope = { env: project.env, vars: { ...readVarsFile(project.dir), ...project.options.vars }, target };
  const opened = openPackage(project.dir, settingsScope, list);
  return {
    ...opened,
    isRoot: true,
    columnFacts: columnFactsOf(target?.type),
    scope: { ...settingsScope, vars: project.vars, projectName: opened.name },
    allowsTemplateExtensions: opened.settings.at("flags").at("allow_jinja_file_extensions").written === true,
  };
}

export function openInstalledPackage(dir: string, root: DbtPackage, project: Project): DbtPackage {
  const opened = openPackage(dir, { ...root.scope, vars: {} }, createFolderLister(dir));
  const vars = {
    ...varsFor(opened.name, definedVars(opened.settings.yaml, {})),
    ...varsFor(opened.name, definedVars(root.settings.yaml, readVarsFile(root.dir))),
    ...project.options.vars,
  };
  return { ...root, ...opened, isRoot: false, scope: { ...root.scope, vars } };
}

function openPackage(
  dir: string,
  scope: Scope,
  list: ListFolder,
): Pick<DbtPackage, "name" | "dir" | "settings" | "files"> {
  const yaml = readYaml(join(dir, PROJECT_FILE));
  const files = (lists: readonly FolderList[], extensions: readonly string[]): ListedFile[] => {
    const listed = lists.flatMap((key) => readFolders(yaml, key, scope)).flatMap((folder) => list(folder));
    // One path may lie within another.
    const wanted = listed.filter(({ extension }) => extensions.includes(extension));
    return [...new Map(wanted.map((found) => [found.file, found])).values()];
  };
  return { name: readName(yaml, scope), dir, settings: new Entry(yaml, scope), files };
}
