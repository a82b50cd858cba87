import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { ManifestNode } from "../dbt/manifest.ts";
import { makeScratchDir } from "../dbt/scratch.ts";
import type { PrecompiledModel } from "../precompile/result.ts";
import { isFile } from "../project/find-file.ts";
import { installedPackageDirs } from "../project/packages.ts";
import type { Project } from "../project/project.ts";
import { findOrphanedSql, type ProjectFiles } from "../project/project-files.ts";

const PARSED_FILE = /(\.(sql|py|ya?ml|md|j2|jinja2?)|^\.dbtignore)$/i;
/** A table, since any other materialization may need a config that only the TypeScript file has. */
const PLACEHOLDERS = {
  model: "{{ config(materialized='table') }}\nselect 1 as dbt_ts_placeholder",
  test: "select 1 as dbt_ts_placeholder",
};

export function isPlaceholder(node: ManifestNode): boolean {
  return node.raw_code === PLACEHOLDERS.model;
}

/**
 * A copy of the project that dbt can parse while precompile is failing, which it cannot where a SQL model refs a
 * model with no SQL yet. In the copy, a TypeScript file that gives no SQL has a placeholder. The user's folder is not touched.
 */
export function createStandInProject(
  project: Project,
  files: ProjectFiles,
  models: readonly PrecompiledModel[],
): Project {
  const generated = new Set([...files.typeScript.map(({ sqlFile }) => sqlFile), ...findOrphanedSql(files)]);
  if (generated.size === 0) return project;
  const packages = installedPackageDirs(project).filter((dir) => [...generated].some((file) => contains(dir, file)));
  const copied = [...project.modelPaths, ...project.testPaths, ...packages];
  const others = [...project.seedPaths, ...project.snapshotPaths, ...project.macroPaths, project.packagesDir];
  let top = project.dir;
  while (![...copied, ...others].every((path) => contains(top, path)) && top !== dirname(top)) top = dirname(top);
  const scratch = makeScratchDir("project");
  const copyOf = (path: string): string => join(scratch, relative(top, path));

  const copyFolder = (dir: string): void => {
    mkdirSync(copyOf(dir), { recursive: true });
    for (const entry of readdirSync(dir, { withFileTypes: true })) {
      const path = join(dir, entry.name);
      // dbt follows a link to one of its paths, but none within one.
      const isWithin =
        entry.isDirectory() && entry.name !== "node_modules" && copied.some((folder) => contains(folder, path));
      if (isWithin || [project.dir, ...copied].some((folder) => contains(path, folder))) copyFolder(path);
      else if (!isFile(path)) symlinkSync(path, copyOf(path), "junction");
      else if (isParsed(path, entry.name, [...project.seedPaths, ...packages]) && !generated.has(path))
        copyFileSync(path, copyOf(path));
    }
  };
  copyFolder(top);
  const sqlOf = new Map(models.map(({ sqlFile, sql }) => [sqlFile, sql]));
  for (const { sqlFile, kind } of files.typeScript)
    writeFileSync(copyOf(sqlFile), sqlOf.get(sqlFile) ?? PLACEHOLDERS[kind]);
  return { ...project, dir: copyOf(project.dir) };
}

function isParsed(file: string, name: string, seedFolders: readonly string[]): boolean {
  return PARSED_FILE.test(name) || (/\.csv$/i.test(name) && seedFolders.some((folder) => contains(folder, file)));
}

function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}
