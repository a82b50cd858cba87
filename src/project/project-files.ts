import { lstatSync } from "node:fs";
import { createFolderLister, type ListedFile, type ListFolder } from "./folder-listing.ts";
import { readHeader, sourceNameOf } from "./generated-sql.ts";
import type { Project } from "./project.ts";

/** dbt keeps other things than singular tests in these folders of a test path. */
const RESERVED_TEST_FOLDERS = ["generic", "fixtures"];

export interface TypeScriptFile {
  readonly kind: "model" | "test";
  /** The file's name without `.ts`. */
  readonly name: string;
  readonly file: string;
  /** Where its SQL goes. */
  readonly sqlFile: string;
}

/** The root project's model and test files, found without reading any of them. */
export interface ProjectFiles {
  readonly typeScript: readonly TypeScriptFile[];
  /** The SQL files with no TypeScript file beside them: written by hand, or left over from a deleted one. */
  readonly otherSql: readonly string[];
  readonly list: ListFolder;
}

export function listProjectFiles(project: Project): ProjectFiles {
  const list = createFolderLister(project.dir);
  const models = project.modelPaths.flatMap((folder) => list(folder));
  const tests = project.testPaths
    .flatMap((folder) => list(folder))
    .filter(({ folders }) => !RESERVED_TEST_FOLDERS.includes(folders[0] ?? ""));
  const typeScript = [...findTypeScript(models, "model"), ...findTypeScript(tests, "test")];
  const claimed = new Set(typeScript.map(({ sqlFile }) => sqlFile));
  const otherSql = [...models, ...tests]
    .filter(({ file, extension }) => extension === ".sql" && !claimed.has(file))
    .map(({ file }) => file);
  return { typeScript, otherSql, list };
}

/** SQL with our first line, which no model of the project generates. */
export interface UnclaimedSql {
  readonly file: string;
  readonly sourceName: string;
  /** What became of the file that it came from. "another" is for a copy under a new name. */
  readonly source: "gone" | "ignored" | "another";
}

export function findUnclaimedSql(files: ProjectFiles): UnclaimedSql[] {
  return files.otherSql.flatMap((file): UnclaimedSql[] => {
    const sourceName = readHeader(file)?.sourceName;
    if (sourceName === undefined) return [];
    const beside = file.replace(/sql$/i, "ts");
    if (sourceName !== sourceNameOf(beside)) return [{ file, sourceName, source: "another" }];
    // Where the disk ignores case, a model that went from Orders.ts to orders.ts still answers to the old name.
    const isRenamed = files.typeScript.some((model) => model.file.toLowerCase() === beside.toLowerCase());
    const isThere = !isRenamed && lstatSync(beside, { throwIfNoEntry: false }) !== undefined;
    return [{ file, sourceName, source: isThere ? "ignored" : "gone" }];
  });
}

/** Generated SQL whose TypeScript file is gone. */
export function findOrphanedSql(files: ProjectFiles): string[] {
  return findUnclaimedSql(files).flatMap(({ file, source }) => (source === "gone" ? file : []));
}

function findTypeScript(files: readonly ListedFile[], kind: TypeScriptFile["kind"]): TypeScriptFile[] {
  const isPrivate = (name: string): boolean => name.startsWith("_");
  return files
    .filter(({ file, stem }) => file.endsWith(".ts") && !stem.endsWith(".d") && !isPrivate(stem))
    .filter(({ folders }) => !folders.some(isPrivate))
    .map(({ file, stem }) => ({ kind, name: stem, file, sqlFile: `${file.slice(0, -".ts".length)}.sql` }));
}
