import { realpathSync } from "node:fs";
import { join } from "node:path";
import { addToYaml } from "../../declare/yaml-additions.ts";
import { readIfPresent } from "../../project/file-changes.ts";
import type { Project, Target } from "../../project/project.ts";
import { PROJECT_FILE, readVarsFile } from "../../project/settings.ts";
import { dialectOfAdapter } from "../../warehouses/registry.ts";
import type { Edits } from "./generated-sql.ts";

const LIST_VAR = "dbt_ts_dialects";

/**
 * Generated SQL serves only the dialects that the project lists, so a profile with several needs the list. The first
 * target's comes first, since types in YAML are read in its spelling.
 */
export function listDialects(project: Project, targets: readonly Target[]): Edits {
  const names = [...new Set(targets.flatMap(({ type }) => dialectOfAdapter(type)?.name ?? []))];
  if (names.length < 2 || project.vars[LIST_VAR] !== undefined) return { changes: [], steps: [] };
  // dbt takes vars from one of the two files, and refuses them in both.
  const name = Object.keys(readVarsFile(project.dir)).length > 0 ? "vars.yml" : PROJECT_FILE;
  const file = join(realpathSync(project.dir), name);
  const before = readIfPresent(file) ?? "";
  const { text, refused } = addToYaml(before, [{ path: ["vars"], value: { [LIST_VAR]: names } }]);
  const listed = `${LIST_VAR}: [${names.join(", ")}]`;
  if (refused.length > 0)
    return { changes: [], steps: [`The profile has several dialects. Add ${listed} to the vars of ${name}.`] };
  return {
    changes: [{ file, before, after: text }],
    steps: [`Run dbt-ts precompile: with ${listed} in ${name}, generated SQL serves each target of the profile.`],
  };
}
