import { basename } from "node:path";
import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error, warning } from "../../diagnostics/diagnostic.ts";
import { findOrphanedSql, isGeneratedSql, type ProjectFiles } from "../../project/project-files.ts";
import { type FileChange, holdsText, readIfPresent } from "./file-changes.ts";
import { parseHeader, sourceNameOf } from "./header.ts";

/** Removes generated SQL whose TypeScript file is gone. A copy under another name is somebody's work, and stays. */
export function planRemovals(files: ProjectFiles, problems: Diagnostic[]): FileChange[] {
  return findOrphanedSql(files).flatMap((file) => {
    const before = readIfPresent(file);
    const source = parseHeader(before ?? "")?.sourceName;
    if (source === undefined || source === sourceNameOf(file.replace(/sql$/i, "ts"))) {
      return { file, before, after: undefined };
    }
    const fix = "Delete its first line to keep it as a SQL model of your own, or else delete the file.";
    problems.push(warning(`This is a copy of SQL that was generated from ${source}.`, fix, { file, line: 1 }));
    return [];
  });
}

/** Writes the SQL that differs from what is there. `sqlByFile` lacks the models that have errors. */
export function planWrites(
  files: ProjectFiles,
  sqlByFile: ReadonlyMap<string, string>,
  removals: readonly FileChange[],
  problems: Diagnostic[],
): FileChange[] {
  // Where the disk ignores case, the file that is read here may be one that is about to be removed.
  const vacated = new Set(removals.map(({ file }) => file.toLowerCase()));
  return files.typeScript.flatMap(({ file: source, sqlFile: file }) => {
    const before = collecting(problems, () => readIfPresent(file));
    if (before !== undefined && !isGeneratedSql(before)) {
      const cause = `${basename(file)} was written by hand, and ${basename(source)} would generate a file of that name.`;
      const fix = `Delete or rename ${basename(file)} if the TypeScript replaces it; otherwise rename ${basename(source)}.`;
      problems.push(error(cause, fix, { file, line: 1 }));
      return [];
    }
    const after = sqlByFile.get(source);
    const isCurrent = after === undefined || (holdsText(before, after) && !vacated.has(file.toLowerCase()));
    return isCurrent ? [] : { file, before, after };
  });
}
