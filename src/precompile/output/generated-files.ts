import { lstatSync } from "node:fs";
import { basename } from "node:path";
import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error, warning } from "../../diagnostics/diagnostic.ts";
import { type FileChange, readIfPresent } from "../../project/file-changes.ts";
import { isGeneratedSql, parseHeader, sourceNameOf } from "../../project/generated-sql.ts";
import { findUnclaimedSql, type ProjectFiles, type UnclaimedSql } from "../../project/project-files.ts";

const CONFLICT_AT_TOP = /^<{7}.*\r?\n(.*\r?\n)(?:.*\r?\n)*?={7}\r?\n(.*\r?\n)/;
const KEEP = "Delete its first two lines to keep it as a SQL model of your own";

interface Removals {
  /** The SQL whose TypeScript file is gone. It is no model any more, whether it is removed yet or not. */
  readonly orphanedSql: readonly string[];
  readonly removals: readonly FileChange[];
}

/** A watch removes only the SQL of a model that has moved: the user may be halfway through taking the rest over. */
export function planRemovals(files: ProjectFiles, isWatching: boolean, problems: Diagnostic[]): Removals {
  const unclaimed = findUnclaimedSql(files);
  const hasMoved = (file: string): boolean =>
    files.typeScript.some(({ sqlFile }) => basename(sqlFile).toLowerCase() === basename(file).toLowerCase());
  const removals = unclaimed.flatMap((sql) => {
    const { file, source } = sql;
    if (source === "gone" && (!isWatching || hasMoved(file)))
      return { file, before: readIfPresent(file), after: undefined };
    problems.push(explainKept(sql));
    return [];
  });
  return { orphanedSql: unclaimed.filter(({ source }) => source === "gone").map(({ file }) => file), removals };
}

function explainKept({ file, source, sourceName }: UnclaimedSql): Diagnostic {
  const place = { file, line: 1 };
  switch (source) {
    case "gone":
      return warning(`${sourceName} is gone, so the next run outside --watch removes this SQL.`, `${KEEP}.`, place);
    case "ignored": {
      const cause = `${sourceName} is not read as a model, so this SQL is no longer kept up to date.`;
      return warning(cause, `Take ${sourceName} out of .dbtignore: dbt does not read TypeScript anyway.`, place);
    }
    case "another":
      return warning(
        `This is a copy of SQL that was generated from ${sourceName}.`,
        `${KEEP}, or else delete the file.`,
        place,
      );
  }
}

/** Writes the SQL that differs from what is there. `sqlByFile` has none for the models that have errors. */
export function planWrites(
  files: ProjectFiles,
  sqlByFile: ReadonlyMap<string, string | undefined>,
  removals: readonly FileChange[],
  problems: Diagnostic[],
): FileChange[] {
  // Where the disk ignores case, the file that is read here may be one that is about to be removed.
  const vacated = new Set(removals.map(({ file }) => file.toLowerCase()));
  return files.typeScript.flatMap(({ file: source, sqlFile: file }) => {
    const before = collecting(problems, () => readIfPresent(file));
    const stranger = before === undefined ? undefined : describeStranger(file, before, source);
    if (stranger !== undefined) {
      const cause = `${basename(file)} ${stranger}, and ${basename(source)} would generate a file of that name.`;
      const fix = `Delete or rename ${basename(file)} if the TypeScript replaces it; otherwise delete or rename ${basename(source)}.`;
      problems.push(error(cause, fix, { file, line: 1 }));
      return [];
    }
    const after = sqlByFile.get(source);
    const isCurrent = after === undefined || (holdsText(before, after) && !vacated.has(file.toLowerCase()));
    return isCurrent ? [] : { file, before, after };
  });
}

/** Why the file is not this model's to overwrite, if it is not. A model and its SQL may have been renamed together. */
function describeStranger(file: string, text: string, source: string): string | undefined {
  // Git may have left a conflict in the first line. Then both of its sides must be ours.
  const sides = CONFLICT_AT_TOP.exec(text)?.slice(1) ?? [text];
  const sourceName = sides.every(isGeneratedSql) ? parseHeader(sides[0] ?? "")?.sourceName : undefined;
  if (sourceName === undefined) return "was written by hand";
  const leadsElsewhere = sourceName !== sourceNameOf(source) && lstatSync(file).isSymbolicLink();
  return leadsElsewhere ? `is a link to the SQL of ${sourceName}` : undefined;
}

/** Git on Windows checks files out with CRLF and some editors add a byte-order mark. Neither is a difference. */
function holdsText(saved: string | undefined, text: string): boolean {
  return saved === text || saved?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") === text;
}
