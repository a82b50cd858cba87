import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Dbt } from "./dbt.ts";
import { describeFailure } from "./failure.ts";
import { makeTargetPath, PLAIN_OUTPUT } from "./selection.ts";

const MARKER = "dbt-ts-answer:";
const INPUT_VARIABLE = "DBT_TS_QUERY_INPUT_";
/** Windows holds 32,767 units of UTF-16 in one variable, and a character takes up to two. */
const PART_LENGTH = 16_000;

export interface QueryOptions {
  /** Plain data, which the Jinja reads as `input`. It stays data: nothing in it is rendered. */
  readonly input?: unknown;
  /** From an earlier call, to save parsing the project again. */
  readonly targetPath?: string;
}

export interface QueryResult<Answer> {
  /** All that was emitted, also before a failure. */
  readonly answers: Answer[];
  /** Any SQL or Jinja error ends the whole call. */
  readonly failure?: Diagnostic;
}

/**
 * Runs Jinja through dbt's connection, with no macro installed and no hook run. The Jinja may use `adapter`,
 * `run_query` and `graph`, though not `ref`, and answers with `{% do emit(value) %}`. Its line breaks become spaces.
 */
export async function queryThroughDbt<Answer>(
  dbt: Dbt,
  jinja: string,
  options: QueryOptions = {},
): Promise<QueryResult<Answer>> {
  const parts = JSON.stringify(options.input ?? null).match(new RegExp(`.{1,${PART_LENGTH}}`, "gsu")) ?? [];
  const env = Object.fromEntries(parts.map((part, index) => [INPUT_VARIABLE + index, part]));
  const inputText = Object.keys(env).map((name) => `env_var("${name}")`);
  const inline = [
    "{% if execute %}",
    `{% set input = fromjson(${inputText.join(" ~ ")}) %}`,
    `{% macro emit(value) %}{{ print("${MARKER}" ~ tojson(value)) }}{% endmacro %}`,
    // dbt-core renames every macro as it parses it.
    "{% set emit = dbt_macro__emit if dbt_macro__emit is defined else emit %}",
    jinja,
    "{% endif %}",
  ]
    .join(" ")
    // A batch file on Windows cannot be passed a line break.
    .replace(/\s*\n\s*/g, " ");
  const result = await dbt.run(["compile", "--inline", inline, "--no-populate-cache", ...PLAIN_OUTPUT], {
    targetPath: options.targetPath ?? makeTargetPath(dbt.project),
    env,
  });

  const lines = result.stdout.split(/\r?\n/);
  const answers = lines.filter((line) => line.startsWith(MARKER)).map((line) => JSON.parse(line.slice(MARKER.length)));
  if (result.exitCode === 0) return { answers };
  const stdout = lines.filter((line) => !line.startsWith(MARKER)).join("\n");
  return { answers, failure: describeFailure({ ...result, stdout }, dbt.project) };
}
