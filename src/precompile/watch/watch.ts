import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { readIfPresent } from "../../project/file-changes.ts";
import { parseHeader } from "../../project/generated-sql.ts";
import { loadProject } from "../../project/load-project.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Project } from "../../project/project.ts";
import { precompile } from "../precompile.ts";
import type { PrecompileResult } from "../result.ts";
import { FolderWatcher } from "./folder-watcher.ts";
import { Memory } from "./memory.ts";

const CODE_FILE = /\.(?:[cm]?[jt]s|json)$/;
/** Hidden files, but for two that dbt reads, and what editors, dbt and local databases write all the time. */
const OF_NO_CONCERN = /^\.(?!dbtignore$|env$)|^#|~$|^4913$|\.(?:log|\w*db|wal|swp|tmp)$/;

interface WatchOptions {
  readonly dialect: string | undefined;
  readonly onResult: (result: PrecompileResult, seconds: number) => void;
}

/** Precompiles, and again after every change, until the process is ended, which is safe at any moment. */
export async function watchProject(start: Project, { dialect, onResult }: WatchOptions): Promise<never> {
  const memory = new Memory();
  const watcher = new FolderWatcher();
  let project = start;
  // It was read before anything was watched.
  let needsReload = true;

  const run = async (): Promise<PrecompileResult> => {
    try {
      if (needsReload) {
        memory.forgetProject();
        project = loadProject(start.options);
        watchTrees(watcher, project, memory);
        needsReload = false;
      }
      return await precompile(project, { dialect, memory, forEditor: true });
    } catch (thrown) {
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      return { diagnostics: thrown.diagnostics, models: [], written: [], removed: [], lists: [] };
    }
  };

  try {
    watchTrees(watcher, project, memory);
    for (;;) {
      const began = performance.now();
      const result = await run();
      const concernsUs = concernAfter(result, project);
      onResult(result, (performance.now() - began) / 1000);
      // A helper may have changed between being read and its folder being watched.
      if ([...memory.codeFolders].filter((folder) => watcher.add(folder)).length > 0) continue;
      let changed: string[] = [];
      while (changed.length === 0) changed = (await watcher.next()).filter(concernsUs);
      needsReload ||= changed.some((path) => !CODE_FILE.test(path));
    }
  } finally {
    watcher.close();
  }
}

/** Tells whether a changed path calls for another run. */
function concernAfter(
  { written, removed, dialect = "" }: PrecompileResult,
  project: Project,
): (path: string) => boolean {
  const ownStamps = new Map([...written, ...removed].map((file) => [file, stampOf(file)]));
  // A build for another target is about to read that SQL, so it must not be changed back now.
  const isForOtherTarget = (path: string): boolean => {
    const sql = path.endsWith(".sql") ? attempt(() => readIfPresent(path)) : undefined;
    return typeof sql === "string" && parseHeader(sql)?.dialects.includes(dialect) === false;
  };
  return (path) =>
    !OF_NO_CONCERN.test(basename(path)) &&
    !outputFolders(project).includes(path) &&
    (!ownStamps.has(path) || ownStamps.get(path) !== stampOf(path)) &&
    !isForOtherTarget(path);
}

/** Differs once the file has been written, replaced or removed. */
function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "missing";
}

/** A run of dbt makes these, which must not set off a precompile in its midst. */
function outputFolders({ dir, targetPath }: Project): string[] {
  return [targetPath, join(dir, "logs")];
}

function watchTrees(watcher: FolderWatcher, project: Project, memory: Memory): void {
  const { dir, modelPaths, seedPaths, snapshotPaths, testPaths, target } = project;
  watcher.reset(
    [dir, ...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...installedPackageDirs(project)],
    [...memory.codeFolders, ...(isDiagnostic(target) ? [] : [dirname(target.profilesFile)])],
    outputFolders(project),
  );
}
