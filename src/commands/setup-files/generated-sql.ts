// What git, sqlfluff and pre-commit need in order to live with generated SQL.
import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { join as joinArgs } from "shlex";
import { addToYaml } from "../../declare/yaml-additions.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { planLists } from "../../precompile/output/lists.ts";
import { type FileChange, readIfPresent } from "../../project/file-changes.ts";
import type { Project } from "../../project/project.ts";
import { listProjectFiles } from "../../project/project-files.ts";
import { readYaml, valueAt } from "../../project/yaml-file.ts";
import type { Caller } from "./caller.ts";
import { foldersUp } from "./repository.ts";

const PRE_COMMIT_FILE = ".pre-commit-config.yaml";
const MAY_NAME_SQLFLUFF = ["pyproject.toml", "setup.cfg", "tox.ini", PRE_COMMIT_FILE];

/** Changes to files that may be the user's, and what is left for the user to do. */
export interface Edits {
  readonly changes: readonly FileChange[];
  readonly steps: readonly string[];
}

export function planForGeneratedSql(project: Project, root: string, caller: Caller): Edits {
  const projectDir = realpathSync(project.dir);
  const usesSqlfluff = foldersUp(projectDir, root).some(
    (dir) =>
      [".sqlfluff", ".sqlfluffignore"].some((name) => existsSync(join(dir, name))) ||
      MAY_NAME_SQLFLUFF.some((name) => readIfPresent(join(dir, name))?.includes("sqlfluff")),
  );
  const toStart = usesSqlfluff ? ([".gitattributes", ".sqlfluffignore"] as const) : ([".gitattributes"] as const);
  const lists = planLists(project, listProjectFiles(project), toStart).map((change) => ({
    ...change,
    file: join(projectDir, basename(change.file)),
  }));
  const hook = planHook(join(root, PRE_COMMIT_FILE), caller);
  return { changes: [...lists, ...hook.changes], steps: hook.steps };
}

function planHook(file: string, { projectDir, profilesDir, profile }: Caller): Edits {
  const id = ["dbt-ts-precompile", ...(projectDir.match(/[\p{L}\p{N}_]+/gu) ?? [])].join("-");
  const flags = { "--project-dir": projectDir, "--profiles-dir": profilesDir, "--profile": profile };
  const entry = joinArgs([
    "dbt-ts",
    "precompile",
    ...Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : [])),
  ]);
  const before = readIfPresent(file);
  if (before === undefined || before.split(/[\s"',{}]/).includes(id)) return { changes: [], steps: [] };

  const byHand = { changes: [], steps: [`Add a local hook to ${PRE_COMMIT_FILE} that runs: ${entry}`] };
  const yaml = attempt(() => readYaml(file));
  if (isDiagnostic(yaml)) return byHand;
  // It always runs, since pre-commit names no file that a commit deletes.
  const hook = { id, name: "dbt-ts precompile", entry, language: "system", pass_filenames: false, always_run: true };
  const { text, refused } = addToYaml(before, [
    { path: ["repos"], value: [{ repo: "local", hooks: [hook] }] },
    // pre-commit.ci has no dbt-ts to run.
    ...(valueAt(yaml.data, ["ci"]) ? [{ path: ["ci", "skip"], value: [id] }] : []),
  ]);
  return refused.length > 0 ? byHand : { changes: [{ file, before, after: text }], steps: [] };
}
