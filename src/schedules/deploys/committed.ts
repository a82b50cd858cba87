import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { askGit, outsideHook, type Repository, runGit } from "../../git/git.ts";
import { isFile } from "../../project/find-file.ts";
import { isGeneratedSql } from "../../project/generated-sql.ts";
import type { Env, Project } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";

const SETTINGS_FILES = [PROJECT_FILE, "packages.yml", "dependencies.yml", "selectors.yml", "vars.yml"];
/** A model can import these from anywhere in the repository. */
const HELPERS = [":(top,glob)**/*.ts", ":(top,glob,exclude)**/node_modules/**"];

/** Whether the project's code is as committed. Generated SQL does not count, since a precompile writes it again. */
export async function isCommitted(project: Project, env: Env): Promise<boolean> {
  const here = { root: project.dir, env: outsideHook(env) };
  const root = await attemptAsync(() => askGit(here, ["rev-parse", "--show-toplevel"]));
  // A runner with no git is given the commit's files as an archive.
  if (root === undefined || root instanceof DiagnosticError) return true;

  const { dir, modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths];
  const paths = [...folders.map((folder) => relative(dir, folder) || "."), ...SETTINGS_FILES];
  const flags = ["--porcelain", "-z", "--no-renames", "--untracked-files=all"];
  const status = await runGit(here, [
    "status",
    ...flags,
    "--",
    ...paths.map((path) => `:(literal)${path}`),
    ...HELPERS,
  ]);
  if (status.exitCode !== 0) return false;
  for (const entry of status.stdout.split("\0").filter(Boolean)) {
    if (!(await isOrWasGenerated({ ...here, root }, entry.slice(3)))) return false;
  }
  return true;
}

async function isOrWasGenerated(repository: Repository, path: string): Promise<boolean> {
  if (!path.endsWith(".sql")) return false;
  const file = join(repository.root, path);
  const text = isFile(file) ? readFileSync(file, "utf8") : await askGit(repository, ["show", `HEAD:${path}`]);
  return isGeneratedSql(text ?? "");
}
