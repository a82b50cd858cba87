import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { makeScratchDir } from "../dbt/scratch.ts";
import { fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import { LIST_FILES } from "../precompile/output/lists.ts";
import { type PrecompileResult, precompile } from "../precompile/precompile.ts";
import { loadProject } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { WORK_DIR } from "../project/work-dir.ts";

/** Precompiling writes to these too. */
const NOT_LINKED: readonly string[] = [WORK_DIR, ...LIST_FILES];

/**
 * The project with the SQL that a dry run of precompile has `planned`, for work that changes no file. Where that
 * differs from the SQL on disk, it is a copy: the folders with such SQL are copied, and the rest is linked.
 */
export async function previewProject(project: Project, planned: PrecompileResult, dialect?: string): Promise<Project> {
  const { written, removed, models } = planned;
  if (written.length + removed.length === 0) return project;

  const files = [...removed, ...models.map(({ sqlFile }) => sqlFile)];
  const generatedIn = new Set(files.map((file) => relative(project.dir, file).split(sep)[0]));
  if (generatedIn.has("..")) {
    fail("The generated SQL is out of date, and this call does not write it.", "Run dbt-ts precompile first.");
  }
  const dir = makeScratchDir("preview");
  for (const name of readdirSync(project.dir).filter((entry) => !NOT_LINKED.includes(entry))) {
    if (generatedIn.has(name)) cpSync(join(project.dir, name), join(dir, name), { recursive: true, dereference: true });
    else symlinkSync(join(project.dir, name), join(dir, name));
  }
  const copy = { ...loadProject({ ...project.options, projectDir: dir }), target: project.target };
  failOnErrors((await precompile(copy, { dialect })).diagnostics);
  return copy;
}
