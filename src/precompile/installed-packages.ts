import { lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, warning } from "../diagnostics/diagnostic.ts";
import { readIfPresent } from "../project/file-changes.ts";
import { parseHeader } from "../project/generated-sql.ts";
import { installedPackageDirs } from "../project/packages.ts";
import type { Project } from "../project/project.ts";
import { listProjectFiles, type ProjectFiles, type TypeScriptFile } from "../project/project-files.ts";
import { PROJECT_FILE, readFolders } from "../project/settings.ts";
import { readYaml } from "../project/yaml-file.ts";

interface FoundFiles {
  /** Of the project and of its local packages, which dbt links to: all of that is the user's own code. */
  readonly own: ProjectFiles;
  /** The TypeScript of downloaded packages. It is never run: they ship its SQL. */
  readonly downloaded: readonly { readonly packageName: string; readonly files: readonly TypeScriptFile[] }[];
}

export function findFiles(project: Project): FoundFiles {
  const root = listProjectFiles(project);
  const packages = installedPackageDirs(project).flatMap((dir) => {
    const files = attempt(() => listPackageFiles(project, dir));
    // dbt reports a package that cannot be read.
    return isDiagnostic(files) ? [] : { dir, files, isLocal: isLocalPackage(dir) };
  });
  const own = [root, ...packages.filter(({ isLocal }) => isLocal).map(({ files }) => files)];
  return {
    own: {
      list: root.list,
      typeScript: own.flatMap(({ typeScript }) => typeScript),
      otherSql: own.flatMap(({ otherSql }) => otherSql),
    },
    downloaded: packages
      .filter(({ isLocal, files }) => !isLocal && files.typeScript.length > 0)
      .map(({ dir, files }) => ({ packageName: basename(dir), files: files.typeScript })),
  };
}

/** dbt links to a local package, and copies any other. */
export function isLocalPackage(dir: string): boolean {
  return lstatSync(dir).isSymbolicLink();
}

/** A warning for each package whose SQL is missing, or is for other dialects than `dialect`. */
export function checkShippedSql(downloaded: FoundFiles["downloaded"], dialect: string | undefined): Diagnostic[] {
  return downloaded.flatMap(({ packageName, files }) => {
    for (const { file, sqlFile } of files) {
      const sql = readIfPresent(sqlFile);
      if (sql === undefined) {
        const cause = `The package ${packageName} ships no SQL for ${basename(file)}, so dbt does not see it.`;
        return warning(cause, "Ask its authors to commit the generated SQL, or use it as a local package.", { file });
      }
      const served = parseHeader(sql)?.dialects;
      if (dialect !== undefined && served?.includes(dialect) === false) {
        const cause = `The package ${packageName} ships SQL for ${served.join(", ")}, not for ${dialect}.`;
        const fix = `Ask its authors to add ${dialect} to dbt_ts_dialects, or use it as a local package.`;
        return warning(cause, fix, { file: sqlFile, line: 1 });
      }
    }
    return [];
  });
}

function listPackageFiles(project: Project, dir: string): ProjectFiles {
  const settings = readYaml(join(dir, PROJECT_FILE));
  const scope = {
    env: project.env,
    vars: project.vars,
    target: isDiagnostic(project.target) ? undefined : project.target,
  };
  const modelPaths = readFolders(settings, "model-paths", scope);
  return listProjectFiles({ ...project, dir, modelPaths, testPaths: readFolders(settings, "test-paths", scope) });
}
