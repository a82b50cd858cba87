import { realpathSync } from "node:fs";
import { join } from "node:path";
import { addToYaml } from "../../declare/yaml-additions.ts";
import { type FileChange, readIfPresent } from "../../project/file-changes.ts";
import type { Project, Target } from "../../project/project.ts";
import { PROJECT_FILE, readVarsFile } from "../../project/settings.ts";
import { dialectOfAdapter } from "../../warehouses/registry.ts";

const LIST_VAR = "dbt_ts_dialects";

export interface DialectList {
  /** Undefined where the file cannot take the var safely. */
  readonly change: FileChange | undefined;
  /** What to tell the user. */
  readonly step: string;
}

/**
 * Generated SQL serves only the dialects that the project lists, so a profile with several needs the list. The first
 * target's comes first, since types in YAML are read in its spelling.
 */
export function listDialects(project: Project, targets: readonly Target[]): DialectList | undefined {
  const names = [...new Set(targets.flatMap(({ type }) => dialectOfAdapter(type)?.name ?? []))];
  if (names.length < 2 || project.vars[LIST_VAR] !== undefined) return undefined;
  // dbt takes vars from one of the two files, and refuses them in both.
  const name = Object.keys(readVarsFile(project.dir)).length > 0 ? "vars.yml" : PROJECT_FILE;
  const file = join(realpathSync(project.dir), name);
  const before = readIfPresent(file) ?? "";
  const { text, refused } = addToYaml(before, [{ path: ["vars"], value: { [LIST_VAR]: names } }]);
  const listed = `${LIST_VAR}: [${names.join(", ")}]`;
  if (refused.length > 0)
    return { change: undefined, step: `The profile has several dialects. Add ${listed} to the vars of ${name}.` };
  return {
    change: { file, before, after: text },
    step: `Run dbt-ts precompile: with ${listed} in ${name}, generated SQL serves each target of the profile.`,
  };
}
