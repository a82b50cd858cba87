import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import ignore from "ignore";
import { isFile } from "./find-file.ts";
import { readText, whileReading } from "./text-file.ts";

export interface ListedFile {
  readonly file: string;
  /** The folders between the listed one and the file. */
  readonly folders: readonly string[];
  /** The file's name up to its last dot. */
  readonly stem: string;
  /** In lower case, with its dot. */
  readonly extension: string;
}

export type ListFolder = (folder: string) => readonly ListedFile[];

/**
 * Lists the files that dbt would see under a folder of the project in `projectDir`, in a fixed order. Like dbt, it
 * follows links to files but not to folders. Each folder is read once.
 */
export function createFolderLister(projectDir: string): ListFolder {
  const isIgnored = readDbtIgnore(projectDir);
  const listings = new Map<string, ListedFile[]>();
  const walk = (dir: string, folders: readonly string[], found: ListedFile[]): ListedFile[] => {
    const entries = whileReading(dir, () => readdirSync(dir, { withFileTypes: true }));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      const file = dir + sep + name;
      const dot = name.lastIndexOf(".");
      if (entry.isDirectory()) {
        if (name !== "node_modules") walk(file, [...folders, name], found);
      } else if (dot > 0 && !/^[.#~]/.test(name) && (entry.isFile() || isFile(file)) && !isIgnored(file)) {
        found.push({ file, folders, stem: name.slice(0, dot), extension: name.slice(dot).toLowerCase() });
      }
    }
    return found;
  };
  return (folder) => {
    const listing = listings.get(folder) ?? (existsSync(folder) && !isFile(folder) ? walk(folder, [], []) : []);
    listings.set(folder, listing);
    return listing;
  };
}

/** In dbt the last pattern that matches decides, so unlike in git a file can be let out of an ignored folder. */
export function readDbtIgnore(projectDir: string): (file: string) => boolean {
  const file = join(projectDir, ".dbtignore");
  if (!isFile(file)) return () => false;
  const rules = readText(file)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => ({
      ignores: !line.startsWith("!"),
      pattern: ignore({ ignorecase: false, allowRelativePaths: true }).add(line.replace(/^!/, "")),
    }));
  return (candidate) => {
    const path = relative(projectDir, candidate).replaceAll(sep, "/");
    return rules.findLast((rule) => rule.pattern.ignores(path))?.ignores ?? false;
  };
}
