import { copyFileSync, cpSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { makeScratchDir } from "../dbt/scratch.ts";
import { fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import { LIST_FILES } from "../precompile/output/lists.ts";
import { type PrecompileResult, precompile } from "../precompile/precompile.ts";
import { isFile } from "../project/find-file.ts";
import { loadProject } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { WORK_DIR } from "../project/work-dir.ts";

/** Precompiling writes to these too. */
const NOT_LINKED: readonly string[] = [WORK_DIR, ...LIST_FILES];
/** In bytes. A larger file beside dbt_project.yml is data, which dbt looks for in the working folder. */
const LARGEST_SETTINGS = 5_000_000;

/**
 * The project with the SQL that a dry run of precompile has `planned`, for work that changes no file. Where that
 * differs from the SQL on disk, it is a copy: the folders with such SQL are copied, and the others are linked.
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
    const [from, to] = [join(project.dir, name), join(dir, name)];
    if (generatedIn.has(name)) cpSync(from, to, { recursive: true, dereference: true });
    // Windows lets anyone link to a folder, but to a file only in Developer Mode.
    else if (!isFile(from)) symlinkSync(from, to, "junction");
    else if (statSync(from).size <= LARGEST_SETTINGS) copyFileSync(from, to);
  }
  const copy = { ...loadProject({ ...project.options, projectDir: dir }), target: project.target };
  failOnErrors((await precompile(copy, { dialect })).diagnostics);
  return copy;
}
