// Where dbt loads no plugin, it stops at the first node that asks the warehouse anything.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Dbt, DbtResult } from "../../dbt/dbt.ts";
import { type Manifest, type ManifestNode, readManifest } from "../../dbt/manifest.ts";
import { exactSelection } from "../../dbt/selection.ts";
import { mentionsIn } from "../../jinja/mentions.ts";
import { filesIn } from "../../project/files-in.ts";
import type { Project } from "../../project/project.ts";
import type { Compiled } from "../compiled.ts";
import { createMacroSearch, writtenMacros } from "./querying.ts";

const MOST_STARTS = 5;
const ASKING =
  /^(run_query|statement|load_(cached_)?relation|get_relation|get_(missing_)?columns(_in_\w+)?|list_\w+|check_schema_exists)$/;
const MARKER = "dbt-ts-incremental:";
const OWN_DEFINITION = /\{%[-+]?\s*macro\s+is_incremental\b/;
/** It answers false, after it has rendered the model once more while answering true. `model` lasts for one render. */
const IS_INCREMENTAL = `{% macro is_incremental() %}
  {%- if not execute or "incremental" not in model.config.materialized %}{{ return(false) }}{% endif %}
  {%- if "dbt_ts_answer" not in model %}
    {%- do model.update({"dbt_ts_answer": true}) %}
    {%- do print("${MARKER}" ~ tojson([model.unique_id, render(model.raw_code)]) ~ "\\n") %}
    {%- do model.update({"dbt_ts_answer": false}) %}
  {%- endif %}
  {{- return(model.dbt_ts_answer) }}
{%- endmacro %}`;

/** `compile` starts dbt with flags that leave nodes out. Only a project that `isCopy` gets a macro of ours. */
export async function compileWithoutPlugin(
  dbt: Dbt,
  targetPath: string,
  isCopy: boolean,
  compile: (exclusion?: readonly string[]) => Promise<DbtResult>,
): Promise<Map<string, Compiled>> {
  const macroFile = isCopy ? addMacro(dbt.project) : undefined;
  const compiled = new Map<string, Compiled>();
  try {
    let exclusion: string[] | undefined;
    for (let start = 1; start <= MOST_STARTS; start += 1) {
      const { exitCode, stdout } = await compile(exclusion);
      const manifest = readManifest(targetPath);
      const nodes = Object.values(manifest.nodes);
      if (exitCode === 0) {
        const later = new Map<string, string>(
          [...stdout.matchAll(new RegExp(`${MARKER}(\\[.*\\])`, "g"))].map(([, json = ""]) => JSON.parse(json)),
        );
        for (const { unique_id: id, compiled_code: sql } of nodes.filter((node) => node.compiled_code != null)) {
          compiled.set(id, { full: { sql }, later: later.has(id) ? { sql: later.get(id) } : undefined, doubts: [] });
        }
        break;
      }
      const known = compiled.size;
      for (const { unique_id } of nodesThatAsk(manifest, macroFile === undefined)) {
        compiled.set(unique_id, { full: { queried: true }, doubts: [] });
      }
      // dbt writes "in model orders (models/orders.sql)".
      const named = nodes.find(({ name, original_file_path }) => stdout.includes(` ${name} (${original_file_path})`));
      const error = /Compilation Error in .*/s.exec(stdout)?.[0].trim();
      if (named && !compiled.has(named.unique_id))
        compiled.set(named.unique_id, { full: error ? { error } : { queried: true }, doubts: [] });
      const [first, ...others] = nodes.filter(({ unique_id }) => compiled.has(unique_id));
      if (first === undefined || compiled.size === known) break;
      exclusion = exactSelection([first, ...others], dbt.version, manifest).map((word) =>
        word === "--select" ? "--exclude" : word,
      );
    }
  } finally {
    if (macroFile) rmSync(macroFile);
  }
  return compiled;
}

/** Not where the project has an `is_incremental` of its own. */
function addMacro({ dir, macroPaths }: Project): string | undefined {
  const [folder] = macroPaths;
  const hasOwn = filesIn(dir, macroPaths, [".sql"]).some((file) => OWN_DEFINITION.test(readFileSync(file, "utf8")));
  if (folder === undefined || hasOwn) return undefined;
  const file = join(folder, "dbt_ts_is_incremental.sql");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, IS_INCREMENTAL, { flag: "wx" });
  return file;
}

function nodesThatAsk(manifest: Manifest, incrementalAsks: boolean): ManifestNode[] {
  const asks = createMacroSearch(writtenMacros(manifest), (text) =>
    [...mentionsIn(text).names].some((name) => ASKING.test(name) || (incrementalAsks && name === "is_incremental")),
  );
  return Object.values(manifest.nodes).filter(({ raw_code }) => asks(raw_code ?? ""));
}
