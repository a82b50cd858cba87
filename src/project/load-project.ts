import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import { DiagnosticError, fail } from "../diagnostics/diagnostic.ts";
import { listNames } from "../diagnostics/wording.ts";
import { flagVariable, withDotEnv } from "./environment.ts";
import { findUpwards, isFile } from "./find-file.ts";
import { loadTarget } from "./profile.ts";
import type { Env, Project, ProjectOptions, Target } from "./project.ts";
import { renderAt } from "./rendered-value.ts";
import { definedVars, PROJECT_FILE, readFolders, readName, readVarsFile, varsFor } from "./settings.ts";
import { whileReading } from "./text-file.ts";
import { readYaml } from "./yaml-file.ts";

/** Reads dbt_project.yml and the profile, and nothing else. Throws `DiagnosticError`. */
export function loadProject(options: ProjectOptions): Project {
  const env = withDotEnv(options);
  const dir = findProjectDir(options, env);
  const settings = readYaml(join(dir, PROJECT_FILE));
  const target = loadTarget(settings, dir, options, env);
  const fileVars = readVarsFile(dir);
  const scope = { env, vars: { ...fileVars, ...options.vars }, target: isDiagnostic(target) ? undefined : target };
  const name = readName(settings, scope);
  const folder = (key: string, fallback: string): string => String(renderAt(settings, [key], scope) ?? fallback);
  return {
    options,
    env,
    dir,
    name,
    modelPaths: readFolders(settings, "model-paths", scope),
    seedPaths: readFolders(settings, "seed-paths", scope),
    snapshotPaths: readFolders(settings, "snapshot-paths", scope),
    testPaths: readFolders(settings, "test-paths", scope),
    macroPaths: readFolders(settings, "macro-paths", scope),
    targetPath: resolve(dir, flagVariable(env, "TARGET_PATH") ?? folder("target-path", "target")),
    packagesDir: resolve(dir, folder("packages-install-path", "dbt_packages")),
    vars: { ...varsFor(name, definedVars(settings, fileVars)), ...options.vars },
    target,
  };
}

export function requireTarget(project: Project): Target {
  if (isDiagnostic(project.target)) throw new DiagnosticError([project.target]);
  return project.target;
}

function findProjectDir(options: ProjectOptions, env: Env): string {
  const given = options.projectDir ?? flagVariable(env, "PROJECT_DIR");
  const start = resolve(options.cwd, given ?? ".");
  const file = given === undefined ? findUpwards(start, PROJECT_FILE) : join(start, PROJECT_FILE);
  if (file !== undefined && isFile(file)) return dirname(file);
  const below = projectsBelow(start).map((dir) => relative(options.cwd, dir));
  return fail(
    `There is no ${PROJECT_FILE} in ${start}${given === undefined ? " or above it" : ""}.`,
    "Run this in a dbt project, or name its folder with --project-dir (in a workflow, project-dir)." +
      (below.length > 0 ? ` Choose from: ${listNames(below)}.` : ""),
  );
}

function projectsBelow(dir: string): string[] {
  const names = existsSync(dir) && !isFile(dir) ? whileReading(dir, () => readdirSync(dir)) : [];
  return names.map((name) => join(dir, name)).filter((folder) => isFile(join(folder, PROJECT_FILE)));
}
