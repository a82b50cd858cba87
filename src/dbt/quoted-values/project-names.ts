import { join, relative } from "node:path";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { createFolderLister } from "../../project/folder-listing.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Project } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { readStart } from "../../project/text-file.ts";

const CODE = [".sql", ".yml", ".yaml", ".py", ".ts"];
const MOST_BYTES = 2 ** 20;
/** dbt prints these for each node anyway. */
const NAMING_FIELDS = ["type", "schema", "dataset", "database", "dbname", "catalog", "project"];

/** Each name in the project's code and in its seeds' headers, in lower case. Whoever can read the project knows them. */
export function namesInProject(project: Project): Set<string> {
  const list = createFolderLister(project.dir);
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths, target } = project;
  const folders = [modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths].flat();
  const packageModels = installedPackageDirs(project).map((dir) => join(dir, "models"));
  const names = new Set<string>();
  function add(text: string): void {
    for (const name of wordsIn(text)) names.add(name);
  }
  const start = (file: string): string => readStart(file, MOST_BYTES).toString();

  add(`${PROJECT_FILE} ${start(join(project.dir, PROJECT_FILE))}`);
  if (!isDiagnostic(target)) add([target.name, ...NAMING_FIELDS.map((field) => target.fields[field] ?? "")].join(" "));
  for (const { file, extension } of [...folders, ...packageModels].flatMap(list)) {
    add(relative(project.dir, file));
    if (CODE.includes(extension)) add(start(file));
    if (extension === ".csv") add(start(file).replace(/\n.*/s, ""));
  }
  return names;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}
