import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Dbt } from "../../dbt/dbt.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { fail, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { precompile } from "../../precompile/precompile.ts";
import { loadProject } from "../../project/load-project.ts";
import { WORK_DIR } from "../../project/work-dir.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** Precompiling writes to these too. */
const NOT_LINKED: readonly string[] = [WORK_DIR, ".gitignore"];

/**
 * A dry run changes no file, yet it must plan for the SQL that a real run would generate. Where that differs from the
 * SQL on disk, this gives dbt a copy of the project: the folders with such SQL are copied, and the rest is linked.
 */
export async function dbtForPreview(workspace: Workspace): Promise<Dbt> {
  const { project, settings } = workspace;
  const { written, removed, models } = await workspace.precompile();
  const dbt = await workspace.dbt();
  if (written.length + removed.length === 0) return dbt;

  const files = [...removed, ...models.map(({ sqlFile }) => sqlFile)];
  const generatedIn = new Set(files.map((file) => relative(project.dir, file).split(sep)[0]));
  if (generatedIn.has("..")) {
    fail("The generated SQL is out of date, and a dry run does not write it.", "Run dbt-ts precompile first.");
  }
  const dir = makeScratchDir("preview");
  for (const name of readdirSync(project.dir).filter((entry) => !NOT_LINKED.includes(entry))) {
    if (generatedIn.has(name)) cpSync(join(project.dir, name), join(dir, name), { recursive: true, dereference: true });
    else symlinkSync(join(project.dir, name), join(dir, name));
  }
  const copy = { ...loadProject({ ...project.options, projectDir: dir }), target: project.target };
  failOnErrors((await precompile(copy, { dialect: settings.dialect })).diagnostics);
  return dbt.rebind(copy, settings.targetSchema);
}
