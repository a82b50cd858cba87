import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../project/files-in.ts";
import type { Project } from "../../project/project.ts";

const MARKER = "dbt-ts-incremental:";
/** The name that a project's own `is_incremental` has in the review's manifest. */
export const SET_ASIDE = "dbt_ts_set_aside";
export const PROBE_FILE = "dbt_ts_is_incremental.sql";
const OWN_DEFINITION = /(\{%[-+]?\s*macro\s+)is_incremental\b/;

/**
 * dbt's `is_incremental` asks the warehouse. This one answers false, after it has rendered the model once more
 * while answering true, so one start of dbt gives both branches. `model` is a copy that lasts for one model's render.
 */
const MACRO = `{% macro is_incremental() %}
  {%- if not execute or "incremental" not in model.config.materialized %}{{ return(false) }}{% endif %}
  {%- if "dbt_ts_answer" not in model %}
    {%- do model.update({"dbt_ts_answer": true}) %}
    {%- do print("${MARKER}" ~ tojson([model.unique_id, render(model.raw_code)]) ~ "\\n") %}
    {%- do model.update({"dbt_ts_answer": false}) %}
  {%- endif %}
  {{- return(model.dbt_ts_answer) }}
{%- endmacro %}
`;

/** Runs `work` while a throwaway checkout has that macro in place of dbt's, or of the project's own. */
export async function withIncrementalProbe<T>(project: Project, work: () => Promise<T>): Promise<T> {
  const [folder] = project.macroPaths;
  if (folder === undefined) return work();
  const overrides = filesIn(project.dir, project.macroPaths, [".sql"])
    .map((file) => ({ file, text: readFileSync(file, "utf8") }))
    .filter(({ text }) => OWN_DEFINITION.test(text));
  const probe = join(folder, PROBE_FILE);
  mkdirSync(folder, { recursive: true });
  writeFileSync(probe, MACRO);
  for (const { file, text } of overrides) replace(file, text.replace(OWN_DEFINITION, `$1${SET_ASIDE}`));
  try {
    return await work();
  } finally {
    rmSync(probe);
    for (const { file, text } of overrides) replace(file, text);
  }
}

/** Takes the incremental branches, by unique id, out of dbt's output. */
export function splitIncrementalSql(stdout: string): { branches: Map<string, string>; rest: string } {
  const printed = new RegExp(`${MARKER}(\\[.*\\])\\s*`, "g");
  const branches = new Map<string, string>([...stdout.matchAll(printed)].map(([, json = ""]) => JSON.parse(json)));
  return { branches, rest: stdout.replace(printed, "") };
}

/** Writing through a link would reach a file outside the checkout. */
function replace(file: string, text: string): void {
  rmSync(file);
  writeFileSync(file, text);
}
