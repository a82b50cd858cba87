import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { applyChanges, readIfPresent } from "../../project/file-changes.ts";
import { findUpwards } from "../../project/find-file.ts";
import { WORK_DIR } from "../../project/work-dir.ts";
import { makeStateFolder } from "../../state/directory-store.ts";

const LIBRARY_TYPES = join("dist", "types", "index.d.ts");
/** All that the index imports. */
const API_FOLDER = join("language", "api");

/** Writes the project's declarations and a copy of the library's. SQL does not depend on them, so a failure warns. */
export function writeEditorFiles(projectDir: string, declarations: string): Diagnostic[] {
  const dir = join(projectDir, WORK_DIR);
  try {
    const files = [{ file: join(dir, "project.d.ts"), after: declarations }, ...libraryTypes(join(dir, "types"))];
    const changes = files
      .map(({ file, after }) => ({ file, before: readIfPresent(file), after }))
      .filter(({ before, after }) => before !== after);
    for (const folder of new Set([dir, ...changes.map(({ file }) => dirname(file))])) makeStateFolder(folder);
    applyChanges(changes);
    return [];
  } catch (thrown) {
    const cause = `The editor's declarations were not written. ${(thrown as Error).message}`;
    return [warning(cause, "Check the folder's permissions and the free disk space.", { file: dir })];
  }
}

function libraryTypes(copyDir: string): { file: string; after: string }[] {
  const index = findUpwards(dirname(fileURLToPath(import.meta.url)), LIBRARY_TYPES);
  if (index === undefined) throw new Error(`This copy of dbt-ts lacks ${LIBRARY_TYPES}.`);
  const api = readdirSync(join(dirname(index), API_FOLDER)).map((name) => join(API_FOLDER, name));
  return [basename(index), ...api].map((path) => ({
    file: join(copyDir, path),
    after: readFileSync(join(dirname(index), path), "utf8"),
  }));
}
